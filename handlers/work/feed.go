package work

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/queue"
)

const (
	// However large the backlog, a queue in Redis holds at most this many tasks that are due and this many retries.
	mostPending  = 2_000
	mostRetrying = 10_000
	// Asynq insists on a limit. Attempts bound their own calls.
	taskTimeout = 12 * time.Hour
)

// Feed makes one pass: it enqueues the rows that are due and have no task, as far as their queues have room.
func (l *Loop) Feed(ctx context.Context) error {
	outages, err := l.store.Outages(ctx)
	if err != nil {
		return err
	}
	var lanes []queue.Lane
	for _, q := range l.queues {
		q.Gate.learn(outages)
		for _, job := range q.Jobs {
			lanes = append(lanes, q.lane(job))
		}
	}
	due, err := l.store.DueLanes(ctx, lanes)
	if err != nil {
		return err
	}
	for _, q := range l.queues {
		outage := q.Gate.Outage()
		jobs := slices.DeleteFunc(slices.Clone(q.Jobs), func(job Job) bool {
			return !slices.Contains(due, q.lane(job)) || outage != nil && !job.Offline
		})
		err = errors.Join(err, l.feedQueue(ctx, q, jobs))
	}
	return err
}

func (l *Loop) feedQueue(ctx context.Context, q *runningQueue, jobs []Job) error {
	if len(jobs) == 0 {
		return nil
	}
	room, err := l.room(ctx, q)
	// The jobs take turns to go first, so that a backlog of one does not keep the others out.
	first := int(q.passes.Add(1))
	for i := 0; i < len(jobs) && room > 0 && err == nil; i++ {
		job := jobs[(first+i)%len(jobs)]
		var rows []books.Work
		if rows, err = l.store.TakeDue(ctx, q.lane(job), room); err == nil {
			err = l.enqueue(ctx, q, job, rows, false)
		}
		room -= len(rows)
	}
	return err
}

// room is how many more tasks the queue should hold. Behind a rate limit that is a few seconds' worth, so that a
// notification's inquiry does not wait long behind a backlog.
func (l *Loop) room(ctx context.Context, q *runningQueue) (int, error) {
	size, err := l.measure(ctx, q.Name)
	if err != nil {
		return 0, err
	}
	q.crowded.Store(size.retrying >= mostRetrying)
	most := mostPending
	if rate := q.Gate.config.RatePerSecond; rate > 0 {
		most = int(min(max(3*rate, 20), mostPending))
	}
	return most - size.pending, nil
}

func (l *Loop) enqueue(ctx context.Context, q *runningQueue, job Job, rows []books.Work, probe bool) error {
	for i, row := range rows {
		payload, err := json.Marshal(ticket{Source: row.Source, Subject: row.Subject, Probe: probe})
		if err == nil {
			_, err = l.client.EnqueueContext(ctx, asynq.NewTask(string(row.Kind), payload),
				asynq.Queue(q.Name), asynq.TaskID(taskID(row)), asynq.MaxRetry(len(job.Schedule)), asynq.Timeout(taskTimeout))
		}
		// An id that is taken is not "already queued": after a restore it may be an old task's. The next generation is free.
		if err != nil {
			return errors.Join(fmt.Errorf("enqueue %s: %w", taskID(row), err), l.store.Orphan(context.WithoutCancel(ctx), rows[i:]))
		}
	}
	return nil
}
