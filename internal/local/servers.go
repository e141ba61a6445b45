package local

import (
	"context"
	"errors"
	"os"
	"path/filepath"
)

// Servers is a private PostgreSQL and a private Redis.
type Servers struct {
	DatabaseURL string `json:"database_url"`
	RedisURL    string `json:"redis_url"`
	// InProcess says that miniredis stands in for a redis-server that is not installed.
	InProcess bool `json:"-"`

	stops []func()
}

// StartServers starts both, with their data in dir.
func StartServers(ctx context.Context, dir string) (*Servers, error) {
	if err := os.MkdirAll(dir, 0o711); err != nil { //nolint:gosec // PostgreSQL's user has to pass through.
		return nil, err
	}
	postgres, err := StartPostgres(ctx, filepath.Join(dir, "postgres"))
	if err != nil {
		return nil, err
	}
	servers := &Servers{DatabaseURL: postgres.URL("postgres"), stops: []func(){postgres.Close}}

	var stopRedis func()
	redis, err := StartRedis(ctx, filepath.Join(dir, "redis"), "appendonly yes")
	if servers.InProcess = errors.Is(err, ErrNoRedis); servers.InProcess {
		servers.RedisURL, stopRedis, err = startMiniredis()
	} else if err == nil {
		servers.RedisURL, stopRedis = redis.URL(), redis.Close
	}
	if err != nil {
		servers.Close()
		return nil, err
	}
	servers.stops = append(servers.stops, stopRedis)
	return servers, nil
}

// Close stops both.
func (s *Servers) Close() {
	for _, stop := range s.stops {
		stop()
	}
}
