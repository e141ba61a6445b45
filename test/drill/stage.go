package main

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/local"
	"github.com/tieout/tieout/internal/sim/world"
)

const pollEvery = 50 * time.Millisecond

// stage is a whole system with the world around it. Its first error ends its context, and from then on every step
// does nothing, so that a scene reads as a story.
type stage struct {
	*world.World
	ctx      context.Context
	fail     context.CancelCauseFunc
	dir      string
	programs programs
	patience time.Duration
	// zone is one in which it is about noon, so that no run meets a midnight.
	zone *time.Location

	postgres                *local.Postgres
	database                string
	redis                   *local.Redis
	proxy                   *local.Process
	postgresLink, redisLink link

	workers, schedulers, servers []*process
	token                        string
	events                       *eventInbox
	background                   sync.WaitGroup
}

// newStage starts Postgres, Redis and the proxy, migrates, and starts the servers. The caller must close it.
func newStage(ctx context.Context, o options, programs programs, dir string) *stage {
	s := &stage{World: world.New(time.Now), dir: dir, programs: programs, patience: o.patience, database: "postgres", events: &eventInbox{}}
	s.ctx, s.fail = context.WithCancelCause(ctx)
	s.do(func() (err error) {
		s.zone, err = time.LoadLocation(fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12))
		return errors.Join(err, os.MkdirAll(dir, 0o711))
	})
	s.do(func() (err error) {
		s.postgres, err = local.StartPostgres(s.ctx, filepath.Join(dir, "postgres"), "fsync=on", "synchronous_commit=on", "max_connections=200")
		return err
	})
	s.do(func() (err error) {
		s.redis, err = local.StartRedis(s.ctx, filepath.Join(dir, "redis"))
		return err
	})
	s.startProxy()
	s.workers, s.schedulers, s.servers = s.pair("worker"), s.pair("scheduler"), s.pair("server")
	s.configure()
	s.command("migrate")
	s.token = s.command("token", "create", "drill", "--role", "producer")
	s.start(s.servers...)
	return s
}

// close stops all that was started, and returns the stage's first error.
func (s *stage) close() error {
	s.kill(s.processes()...)
	err := context.Cause(s.ctx)
	s.fail(nil)
	s.background.Wait()
	s.kill(s.processes()...)
	if s.proxy != nil {
		s.proxy.Stop(syscall.SIGKILL)
	}
	if s.redis != nil && s.redis.Process != nil {
		s.redis.Close()
	}
	if s.postgres != nil && s.postgres.Process != nil {
		s.postgres.Stop(syscall.SIGQUIT)
	}
	s.Close()
	return err
}

// do runs a step unless an earlier one failed.
func (s *stage) do(step func() error) {
	if s.ctx.Err() != nil {
		return
	}
	if err := step(); err != nil {
		s.fail(err)
	}
}

func (s *stage) freeAddress() (address string) {
	s.do(func() (err error) { address, err = local.FreeAddress(); return err })
	return address
}

func (s *stage) sleep(duration time.Duration) {
	select {
	case <-s.ctx.Done():
	case <-time.After(duration):
	}
}

// within reports whether the condition came to hold in time.
func (s *stage) within(limit time.Duration, holds func() bool) bool {
	for deadline := time.Now().Add(limit); s.ctx.Err() == nil && time.Now().Before(deadline); s.sleep(pollEvery) {
		if holds() {
			return true
		}
	}
	return false
}

// insist repeats a step that a fault may break, until it succeeds.
func (s *stage) insist(step func() error) {
	var err error
	if !s.within(s.patience, func() bool { err = step(); return err == nil }) {
		s.fail(fmt.Errorf("still failing after %s: %w", s.patience, err))
	}
}

// connected runs use on a connection of its own, since none outlives a crash of Postgres.
func (s *stage) connected(use func(*pgx.Conn) error) {
	s.do(func() error {
		connection, err := pgx.Connect(s.ctx, s.postgres.URL(s.database))
		if err != nil {
			return err
		}
		defer connection.Close(s.ctx)
		return use(connection)
	})
}

func (s *stage) execute(statements ...string) {
	s.connected(func(connection *pgx.Conn) error {
		for _, statement := range statements {
			if _, err := connection.Exec(s.ctx, statement); err != nil {
				return fmt.Errorf("%s: %w", statement, err)
			}
		}
		return nil
	})
}

// watch polls a count until it is enough or the time is up, and returns the last that it saw.
func (s *stage) watch(limit time.Duration, query string, enough func(count int) bool) (count int) {
	s.connected(func(connection *pgx.Conn) (err error) {
		s.within(limit, func() bool {
			err = connection.QueryRow(s.ctx, query).Scan(&count)
			return err != nil || enough(count)
		})
		return err
	})
	return count
}

func (s *stage) count(query string) int {
	return s.watch(s.patience, query, func(int) bool { return true })
}

func some(count int) bool { return count > 0 }
func none(count int) bool { return count == 0 }

// today is the start of the day in the stage's zone.
func (s *stage) today() time.Time {
	year, month, day := time.Now().In(s.zone).Date()
	return time.Date(year, month, day, 0, 0, 0, 0, s.zone)
}

func (s *stage) yesterday() time.Time { return s.today().AddDate(0, 0, -1) }
