package cli

import (
	"crypto/tls"
	"crypto/x509"
	"errors"
	"fmt"
	"net/url"
	"os"

	"github.com/redis/go-redis/v9"
	"github.com/redis/go-redis/v9/logging"

	"github.com/tieout/tieout/adapters"
)

// The client would print each failed dial to standard error, beside the error that we log.
func init() { logging.Disable() }

// A parser's own message would repeat the URL.
var errRedisURL = errors.New("redis_url: not a Redis URL such as redis://:password@host:6379/0, or it has an unknown option")

// openRedis takes a redis:// or rediss:// URL. One with master_name in its query names sentinels.
func openRedis(secretURL adapters.Secret) (redis.UniversalClient, error) {
	address, err := url.Parse(string(secretURL))
	if err != nil {
		return nil, errRedisURL
	}
	// The client's parser knows none of our own options.
	query := address.Query()
	var trust redisTrust
	for name, value := range map[string]*string{
		"tls_ca": &trust.authority, "tls_cert": &trust.certificate, "tls_key": &trust.key, "tls_server_name": &trust.serverName,
	} {
		*value = query.Get(name)
		query.Del(name)
	}
	address.RawQuery = query.Encode()

	if query.Has("master_name") {
		options, err := redis.ParseFailoverURL(address.String())
		if err != nil {
			return nil, errRedisURL
		}
		if err := trust.apply(options.TLSConfig); err != nil {
			return nil, err
		}
		return redis.NewFailoverClient(options), nil
	}
	options, err := redis.ParseURL(address.String())
	if err != nil {
		return nil, errRedisURL
	}
	if err := trust.apply(options.TLSConfig); err != nil {
		return nil, err
	}
	return redis.NewClient(options), nil
}

// redisTrust is the files and the name by which Redis and we know each other.
type redisTrust struct{ authority, certificate, key, serverName string }

func (t redisTrust) apply(config *tls.Config) error {
	if config == nil {
		if t != (redisTrust{}) {
			return errors.New("redis_url: the tls_ options need rediss://")
		}
		return nil
	}
	// Without a name, each server must prove the one it was dialled by. The parser would hold all to the first sentinel's.
	config.ServerName = t.serverName
	if t.authority != "" {
		text, err := os.ReadFile(t.authority)
		if err != nil {
			return fmt.Errorf("redis_url: tls_ca: %w", err)
		}
		if config.RootCAs = x509.NewCertPool(); !config.RootCAs.AppendCertsFromPEM(text) {
			return fmt.Errorf("redis_url: tls_ca: %s holds no PEM certificate", t.authority)
		}
	}
	if t.certificate != "" || t.key != "" {
		pair, err := tls.LoadX509KeyPair(t.certificate, t.key)
		if err != nil {
			return fmt.Errorf("redis_url: tls_cert and tls_key: %w", err)
		}
		config.Certificates = []tls.Certificate{pair}
	}
	return nil
}
