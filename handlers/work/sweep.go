package work

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
)

const mostSwept = 20_000

// Duties are the scheduler's passes over the queues.
func (l *Loop) Duties() []Duty {
	return []Duty{
		{Name: "sweep", Every: l.sweepEvery, Pass: l.Sweep},
		{Name: "find unread queues", Every: l.sweepEvery, Pass: l.findUnreadQueues},
		{Name: "tidy the archive", Every: 4 * l.sweepEvery, Pass: l.tidyArchives},
		{Name: "find stalled work", Every: 10 * l.sweepEvery, Pass: l.findStalledWork},
	}
}

// Sweep makes one pass: it gives a new generation to each overdue row whose task is lost, and enqueues what is due.
func (l *Loop) Sweep(ctx context.Context) error {
	rows, err := l.store.Overdue(ctx, l.store.Now().Add(-2*l.tick()), mostSwept)
	if err != nil {
		return err
	}
	lost, err := l.lost(ctx, rows)
	if err != nil {
		return err
	}
	if len(lost) > 0 {
		l.log.Info("enqueueing overdue work anew", "rows", len(lost))
		if err := l.store.Orphan(ctx, lost); err != nil {
			return err
		}
	}
	return l.Feed(ctx)
}

// lost returns the overdue rows whose tasks are not about to run. A task that is merely far back in a long queue is
// not lost. One that is active without holding its row belongs to a worker that died.
func (l *Loop) lost(ctx context.Context, rows []books.Work) ([]books.Work, error) {
	pipeline := l.redis.Pipeline()
	states, retries := make([]*redis.StringCmd, len(rows)), make([]*redis.FloatCmd, len(rows))
	for i, row := range rows {
		if q := l.queueOf(row.Source); q != nil {
			states[i] = pipeline.HGet(ctx, queueKey(q.Name, "t:"+taskID(row)), "state")
			retries[i] = pipeline.ZScore(ctx, queueKey(q.Name, "retry"), taskID(row))
		}
	}
	if _, err := pipeline.Exec(ctx); err != nil && !errors.Is(err, redis.Nil) {
		return nil, fmt.Errorf("look for tasks: %w", err)
	}
	soon := float64(time.Now().Add(troubleDelay).Unix())
	var lost []books.Work
	for i, row := range rows {
		coming := states[i] != nil && (states[i].Val() == "pending" || states[i].Val() == "retry" && retries[i].Val() <= soon)
		if !coming {
			lost = append(lost, row)
		}
	}
	return lost, nil
}
