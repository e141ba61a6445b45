package cli

import (
	"errors"
	"strings"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"github.com/tieout/tieout/adapters"
)

// The client would print each failed dial to standard error, beside the error that we log.
func init() { logging.Disable() }

// openRedis takes a redis:// or rediss:// URL. One with master_name in its query names sentinels.
func openRedis(secretURL adapters.Secret) (redis.UniversalClient, error) {
	// The parser's own message would repeat the URL.
	invalid := errors.New("redis_url: not a Redis URL such as redis://:password@host:6379/0")
	url := string(secretURL)
	if strings.Contains(url, "master_name=") {
		options, err := redis.ParseFailoverURL(url)
		if err != nil {
			return nil, invalid
		}
		return redis.NewFailoverClient(options), nil
	}
	options, err := redis.ParseURL(url)
	if err != nil {
		return nil, invalid
	}
	return redis.NewClient(options), nil
}
