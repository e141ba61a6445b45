package main

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"syscall"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/sim"
)

const (
	// Both outlast a lease and the sweep after it, and so overlap the faults that follow.
	freezeFor = callTimeout + 1500*time.Millisecond
	outageFor = callTimeout + 500*time.Millisecond
	// A fault that is aimed strikes after this long even if no transaction has come its way.
	longestAim = 15 * time.Second
)

// fault is one way to break the system. Whatever it breaks, it also fixes.
type fault struct {
	name string
	// aim, if set, is a table. Workers' transactions are held where they write to it until the fault strikes.
	aim    string
	strike func(*storm, blow)
}

// blow is what a fault has to work with.
type blow struct {
	random *rand.Rand
	// release lets go of the transactions that the fault was aimed at.
	release func()
}

var faults = []fault{
	{name: "worker killed", strike: func(s *storm, b blow) { s.killOne(b, s.workers) }},
	{name: "scheduler killed", strike: func(s *storm, b blow) { s.killOne(b, s.schedulers) }},
	{name: "server killed", strike: func(s *storm, b blow) { s.killOne(b, s.servers) }},
	{name: "worker frozen past its lease", strike: (*storm).freeze},
	{name: "worker frozen as it commits to send", aim: "sends", strike: (*storm).freeze},
	{name: "Redis flushed", strike: func(s *storm, _ blow) { s.flushRedis() }},
	{name: "single keys lost by Redis", strike: (*storm).loseKeys},
	{name: "Redis killed and restarted", strike: (*storm).crashRedis},
	{name: "Redis's connections cut", strike: func(s *storm, b blow) { s.stallAndCut(b, s.redisLink) }},
	{name: "Postgres's connections cut", strike: func(s *storm, b blow) { s.stallAndCut(b, s.postgresLink) }},
	{name: "Postgres stopped abruptly in an apply", aim: "wallet", strike: (*storm).crashPostgres},
	{name: "commit of a send left unacknowledged", aim: "sends", strike: (*storm).loseAcknowledgements},
	{name: "commit of an apply left unacknowledged", aim: "wallet", strike: (*storm).loseAcknowledgements},
	{name: "a gateway down", strike: func(s *storm, b blow) { s.outage(pick(b, s.providers()[:len(gateways)])) }},
	{name: "the bank down", strike: func(s *storm, _ blow) { s.outage(&s.Bank.Faults) }},
	{name: "Slack and the producer down", strike: func(s *storm, _ blow) { s.outage(&s.Slack.Faults, &s.events.Faults) }},
}

func pick[T any](b blow, choices []T) T { return choices[b.random.IntN(len(choices))] }

// moment is a short while.
func (b blow) moment() time.Duration { return time.Duration(20+b.random.IntN(200)) * time.Millisecond }

// deal returns that many faults. Like cards, each comes once before any comes again.
func deal(random *rand.Rand, count int) (dealt []fault) {
	for len(dealt) < count {
		for _, index := range random.Perm(len(faults)) {
			dealt = append(dealt, faults[index])
		}
	}
	return dealt[:count]
}

// inject starts the work that the fault is to disturb, and strikes while that is under way.
func (s *storm) inject(f fault, random *rand.Rand, startWork func() (planned <-chan struct{})) {
	b := blow{random: random, release: func() {}}
	s.struck[f.name]++
	if f.aim == "" {
		<-startWork()
		s.sleep(b.moment())
		f.strike(s, b)
		return
	}
	s.connected(func(connection *pgx.Conn) error {
		if _, err := connection.Exec(s.ctx, "BEGIN; LOCK TABLE "+f.aim+" IN EXCLUSIVE MODE"); err != nil {
			return err
		}
		b.release = func() { _ = connection.Close(s.ctx) }
		// The plan is not waited for, since it may queue behind the transactions that are held.
		startWork()
		s.caught["transactions held for a fault to strike"] += s.watch(longestAim, fmt.Sprintf(`SELECT count(*) FROM pg_locks JOIN pg_stat_activity USING (pid)
			WHERE NOT granted AND relation = '%s'::regclass AND application_name = 'worker'`, f.aim), some)
		f.strike(s, b)
		return nil
	})
}

func (s *stage) killOne(b blow, processes []*process) {
	victim := pick(b, processes)
	s.kill(victim)
	s.sleep(b.moment())
	s.start(victim)
}

func (s *storm) freeze(b blow) {
	victim := pick(b, s.workers)
	victim.mutex.Lock()
	s.do(func() error { victim.running.Signal(syscall.SIGSTOP); return nil })
	s.background.Go(func() {
		defer victim.mutex.Unlock()
		s.sleep(freezeFor)
		s.do(func() error { victim.running.Signal(syscall.SIGCONT); return nil })
	})
}

func (s *stage) flushRedis() {
	s.withRedis(func(client *redis.Client) error { return client.FlushAll(s.ctx).Err() })
}

// loseKeys takes two keys from each queue: a list in which its tasks wait, and one of Asynq's other records.
func (s *storm) loseKeys(b blow) {
	s.withRedis(func(client *redis.Client) error {
		queues, err := client.SMembers(s.ctx, "asynq:queues").Result()
		if err != nil {
			return err
		}
		for _, name := range queues {
			for _, part := range []string{pick(b, []string{"pending", "retry"}), pick(b, []string{"active", "lease", "t:*"})} {
				keys, err := client.Keys(s.ctx, "asynq:{"+name+"}:"+part).Result()
				if err != nil {
					return err
				}
				if len(keys) > 0 {
					s.caught["keys lost by Redis"] += int(client.Del(s.ctx, pick(b, keys)).Val())
				}
			}
		}
		return nil
	})
}

func (s *stage) withRedis(use func(*redis.Client) error) {
	s.do(func() error {
		options, err := redis.ParseURL(s.redis.URL())
		if err != nil {
			return err
		}
		client := redis.NewClient(options)
		return errors.Join(use(client), client.Close())
	})
}

// crashRedis brings it back empty, since it keeps nothing on disk.
func (s *storm) crashRedis(b blow) {
	s.redis.Stop(syscall.SIGKILL)
	s.sleep(b.moment())
	s.do(func() error { return s.redis.Restart(s.ctx) })
}

// crashPostgres is an immediate shutdown: no checkpoint is written, and the next start recovers from the log.
func (s *storm) crashPostgres(blow) {
	s.postgres.Stop(syscall.SIGQUIT)
	s.do(func() error { return s.postgres.Restart(s.ctx) })
}

func (s *storm) stallAndCut(b blow, l link) {
	l.stall()
	s.sleep(b.moment())
	l.cut(b.moment())
}

// loseAcknowledgements cuts connections between a commit and its acknowledgement. That gap is too short to hit by
// luck, so Postgres is made to wait in it, for a standby that does not exist, until the link has been stalled.
func (s *storm) loseAcknowledgements(b blow) {
	const inTheGap = `SELECT count(*) FROM pg_stat_activity WHERE wait_event = 'SyncRep'`
	s.execute(`ALTER SYSTEM SET synchronous_standby_names = 'nobody'`, `SELECT pg_reload_conf()`)
	s.watch(time.Second, inTheGap, some)
	b.release()
	s.caught["transactions committed and never acknowledged"] += s.watch(time.Second, inTheGap+` AND query ILIKE 'commit'`, some)
	s.postgresLink.stall()
	s.execute(`ALTER SYSTEM RESET synchronous_standby_names`, `SELECT pg_reload_conf()`)
	s.watch(s.patience, inTheGap, none)
	s.postgresLink.cut(b.moment())
}

func (s *storm) outage(parties ...*sim.Faults) {
	for _, party := range parties {
		bringBack := s.outside.takeDown(party)
		s.background.Go(func() {
			s.sleep(outageFor)
			bringBack()
		})
	}
}
