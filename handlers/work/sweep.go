package work

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/tasks"
)

const (
	mostSwept = 20_000
	// Work that has been due for this long is not being read, or not fast enough.
	stalledAfter = time.Hour
	archivePage  = 200
)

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

// findUnreadQueues notices reports that were enqueued for a gateway that is not configured.
func (l *Loop) findUnreadQueues(ctx context.Context) error {
	names, err := l.redis.SMembers(ctx, registeredQueuesKey).Result()
	if err != nil {
		return err
	}
	for _, name := range names {
		read := slices.ContainsFunc(l.queues, func(q *queue) bool { return q.Name == name })
		if read || !strings.HasPrefix(name, tasks.GatewayQueue("")) {
			continue
		}
		waiting, err := l.redis.LLen(ctx, queueKey(name, "pending")).Result()
		if err == nil && waiting > 0 {
			alert := books.Alert{Kind: books.UnreadQueueAlert, Subject: books.Printable(name), Count: int(waiting)}
			err = l.store.Raise(ctx, alert.Daily(l.store.Now()))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// findStalledWork notices a queue that is paused, overwhelmed or no longer configured. It must find it so twice
// running, since all work is overdue for a moment when a system comes back.
func (l *Loop) findStalledWork(ctx context.Context) error {
	now := l.store.Now()
	backlogs, err := l.store.Backlogs(ctx, now.Add(-stalledAfter))
	suspects := l.stalled
	l.stalled = backlogs
	for _, backlog := range backlogs {
		again := slices.ContainsFunc(suspects, func(b store.Backlog) bool { return b.Lane == backlog.Lane })
		if q := l.queueOf(backlog.Source); again && (q == nil || q.Gate.Outage() == nil) {
			alert := books.Alert{Kind: books.StalledAlert, Source: backlog.Source, Subject: string(backlog.Kind), Count: backlog.Due}
			err = errors.Join(err, l.store.Raise(ctx, alert.Daily(now)))
		}
	}
	return err
}

// tidyArchives takes from Asynq's archives, a page at a time, the tasks that are no longer dead letters.
func (l *Loop) tidyArchives(ctx context.Context) (err error) {
	for _, q := range l.queues {
		err = errors.Join(err, l.tidyArchive(ctx, q))
	}
	return err
}

func (l *Loop) tidyArchive(ctx context.Context, q *queue) error {
	page, err := l.inspector.ListArchivedTasks(q.Name, asynq.PageSize(archivePage), asynq.Page(q.archivePage+1))
	if errors.Is(err, asynq.ErrQueueNotFound) {
		return nil
	}
	if q.archivePage++; len(page) < archivePage {
		q.archivePage = 0
	}
	var rows []books.Work
	for _, task := range page {
		if row, ours := parseTaskID(task.Type, task.ID); ours {
			rows = append(rows, row)
		}
	}
	if err != nil || len(rows) == 0 {
		return err
	}
	superseded, err := l.store.Superseded(ctx, rows)
	for _, row := range superseded {
		if failure := l.inspector.DeleteTask(q.Name, taskID(row)); !errors.Is(failure, asynq.ErrTaskNotFound) {
			err = errors.Join(err, failure)
		}
	}
	return err
}
