// Package rig starts the whole system for a test: its own database and Redis, the simulated world, a clock that the
// test moves, and tieout's commands run as a user runs them.
package rig

import (
	"context"
	"database/sql"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/cmd/cli"
	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

// Seoul is the zone in which the tests' days run.
var Seoul = time.FixedZone("KST", 9*60*60)

// Every test's clock starts on this Tuesday morning.
var start = time.Date(2026, 3, 3, 10, 0, 0, 0, Seoul)

var (
	postgres  *local.Postgres
	databases atomic.Int64
)

// Main runs a package's tests with one PostgreSQL server, from whose migrated template each test's database is copied.
func Main(m *testing.M) {
	dir, err := os.MkdirTemp("", "tieout-test-")
	if err == nil {
		postgres, err = local.StartPostgres(context.Background(), filepath.Join(dir, "postgres"), "fsync=off", "max_connections=400")
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
	status := migrateTemplate(dir)
	if status == 0 {
		status = m.Run()
	}
	postgres.Close()
	_ = os.RemoveAll(dir)
	os.Exit(status)
}

func migrateTemplate(dir string) int {
	path := filepath.Join(dir, "tieout.yaml")
	_ = os.WriteFile(path, fmt.Appendf(nil, "{database_url: %q, redis_url: redis://127.0.0.1}", postgres.URL("template1")), 0o600)
	return cli.Run(context.Background(), []string{"migrate", "--config", path}, nil, io.Discard, os.Stderr)
}

// Rig is one test's system.
type Rig struct {
	*world.World
	T testing.TB
	// API has an operator's token once a server has been started.
	API         world.Client
	DB          *sql.DB
	DatabaseURL string
	Redis       *local.Redis
	Queues      *asynq.Inspector
	RedisClient *redis.Client
	ConfigPath  string
	// Providers are given to every command beside the built-in ones.
	Providers []adapters.Provider

	address string
	layers  []string
	offset  atomic.Int64
	logs    logs
}

// New prepares a system whose configuration is the layers, as [world.World.Config] takes them. It starts no process.
func New(t testing.TB, layers ...string) *Rig {
	t.Helper()
	r := &Rig{T: t, ConfigPath: filepath.Join(t.TempDir(), "tieout.yaml")}
	r.offset.Store(int64(time.Until(start)))
	r.World = world.New(r.Now)
	t.Cleanup(r.Close)

	name := fmt.Sprint("test_", databases.Add(1))
	require.NoError(t, postgres.Exec(t.Context(), "CREATE DATABASE "+name))
	r.DatabaseURL = postgres.URL(name)
	var err error
	r.DB, err = sql.Open("pgx", r.DatabaseURL)
	require.NoError(t, err)
	r.Redis, err = local.StartRedis(t.Context(), t.TempDir())
	require.NoError(t, err)
	options, err := redis.ParseURL(r.Redis.URL())
	require.NoError(t, err)
	r.RedisClient = redis.NewClient(options)
	r.Queues = asynq.NewInspectorFromRedisClient(r.RedisClient)
	r.address, err = local.FreeAddress()
	require.NoError(t, err)
	r.API.URL = "http://" + r.address

	t.Cleanup(func() {
		assert.NoError(t, r.DB.Close())
		assert.NoError(t, r.RedisClient.Close())
		r.Redis.Close()
		assert.NoError(t, postgres.Exec(context.Background(), "DROP DATABASE "+name+" WITH (FORCE)"))
		r.checkLogs(options.Password)
	})
	r.Configure(fmt.Sprintf("{database_url: %q, redis_url: %q, listen: %q}", r.DatabaseURL, r.Redis.URL(), r.address))
	r.Configure(layers...)
	return r
}

// Configure lays more over the configuration, for the commands and processes that start from now on.
func (r *Rig) Configure(layers ...string) {
	r.T.Helper()
	r.layers = append(r.layers, layers...)
	text, err := r.Config(r.layers...)
	require.NoError(r.T, err)
	require.NoError(r.T, os.WriteFile(r.ConfigPath, []byte(text), 0o600))
}

// checkLogs holds every test to the rule that no secret is logged. The simulators' secrets all say that they are.
func (r *Rig) checkLogs(redisPassword string) {
	logged := r.Logs()
	for _, secret := range []string{redisPassword, r.DatabaseURL, world.SlackPath, world.EventsSecret, world.SecretKey, "made-up", "simulated"} {
		assert.False(r.T, strings.Contains(logged, secret), "the log holds the secret %q", secret)
	}
	if r.T.Failed() {
		r.T.Log(logged[max(0, len(logged)-6000):])
	}
}

// Now is the time by the test's clock, which runs like a real one between moves.
func (r *Rig) Now() time.Time { return time.Now().Add(time.Duration(r.offset.Load())) }

// SetTime moves the clock to a moment.
func (r *Rig) SetTime(moment time.Time) { r.Advance(moment.Sub(r.Now())) }

// Advance moves the clock on. Leases move with it: an attempt that is running has not been frozen for that long.
func (r *Rig) Advance(duration time.Duration) {
	r.T.Helper()
	r.Exec(`UPDATE work SET lease_until = lease_until + make_interval(secs => $1)
		WHERE id IN (SELECT id FROM work WHERE lease_until IS NOT NULL FOR UPDATE SKIP LOCKED)`, duration.Seconds())
	r.offset.Add(int64(duration))
}

// At reads a time in Seoul, written "2026-03-03 10:00:00".
func At(text string) time.Time {
	moment, err := time.ParseInLocation(time.DateTime, text, Seoul)
	if err != nil {
		panic(err)
	}
	return moment
}

// File writes a file for the test, and returns its path.
func (r *Rig) File(content string) string {
	r.T.Helper()
	path := filepath.Join(r.T.TempDir(), "file.csv")
	require.NoError(r.T, os.WriteFile(path, []byte(content), 0o600))
	return path
}
