package work

import (
	"cmp"
	"context"
	"log/slog"
	"slices"
	"sync/atomic"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/queue"
)

// Loop runs the queues' work. A worker calls [Loop.Work], and a scheduler [Loop.Duties].
type Loop struct {
	store     *queue.Store
	redis     redis.UniversalClient
	client    *asynq.Client
	inspector *asynq.Inspector
	log       *slog.Logger
	// repeating is the log for what may happen to every task for a long time.
	repeating  *slog.Logger
	sweepEvery time.Duration
	queues     []*runningQueue
	// stalled is what the last look for stalled work found.
	stalled []queue.LaneBacklog
}

// runningQueue is a [Queue] with what the loop remembers of it between passes.
type runningQueue struct {
	Queue
	// crowded says that Redis holds so many of the queue's retries that further ones should wait in Postgres.
	crowded        atomic.Bool
	passes, probes atomic.Int64
	// archivePage is the page of the archive to tidy next.
	archivePage int
}

// NewLoop returns the loop for the queues.
func NewLoop(db *queue.Store, client redis.UniversalClient, log *slog.Logger, sweepEvery time.Duration, queues []Queue) *Loop {
	loop := &Loop{
		store: db, redis: client, log: log, repeating: withoutFloods(log), sweepEvery: sweepEvery,
		client: asynq.NewClientFromRedisClient(client), inspector: asynq.NewInspectorFromRedisClient(client),
	}
	for _, q := range queues {
		q.Jobs = slices.Clone(q.Jobs)
		for i := range q.Jobs {
			job := &q.Jobs[i]
			job.GiveUpAfter = cmp.Or(job.GiveUpAfter, q.Gate.config.GiveUpAfter)
			if job.Schedule == nil {
				job.Schedule = q.Gate.config.AskAfter
			}
			if job.Escalate == nil {
				job.Escalate = loop.alertDeadLetter
			}
		}
		loop.queues = append(loop.queues, &runningQueue{Queue: q})
	}
	return loop
}

func (l *Loop) alertDeadLetter(ctx context.Context, row books.Work, handOver books.Escalation) error {
	alert := books.Alert{Kind: books.DeadLetterAlert, Source: row.Source, Subject: string(row.Kind) + " " + row.Subject, Cause: handOver.Cause}
	return l.store.Raise(ctx, handOver.Alert(alert.Daily(l.store.Now())))
}

// tick is how often idle parts look for work.
func (l *Loop) tick() time.Duration {
	return min(max(l.sweepEvery/4, 20*time.Millisecond), 250*time.Millisecond)
}

func (l *Loop) queueOf(source string) *runningQueue {
	for _, q := range l.queues {
		if q.Gate.source == source {
			return q
		}
	}
	return nil
}
