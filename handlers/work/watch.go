package work

import (
	"context"
	"errors"
	"os"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/queue"
	"github.com/tieout/tieout/tasks"
)

// Work that has been due for this long is not being read, or not fast enough.
const stalledAfter = time.Hour

// compareClocks alerts a worker whose clock is far from the database's.
func (l *Loop) compareClocks(ctx context.Context) error {
	skew, err := l.store.Skew(ctx)
	if err != nil || !skew.IsLarge() {
		return err
	}
	host, err := os.Hostname()
	if err != nil {
		return err
	}
	alert := books.Alert{Kind: books.ClockAlert, Subject: books.Printable(host), Count: int(time.Duration(skew).Seconds())}
	return l.store.Raise(ctx, alert.Daily(l.store.Now()))
}

// findUnreadQueues notices reports that were enqueued for a gateway that is not configured.
func (l *Loop) findUnreadQueues(ctx context.Context) error {
	names, err := l.registeredQueues(ctx)
	if err != nil {
		return err
	}
	for _, name := range names {
		read := slices.ContainsFunc(l.queues, func(q *runningQueue) bool { return q.Name == name })
		if read || !strings.HasPrefix(name, tasks.GatewayQueue("")) {
			continue
		}
		size, err := l.measure(ctx, name)
		if err == nil && size.pending > 0 {
			alert := books.Alert{Kind: books.UnreadQueueAlert, Subject: books.Printable(name), Count: size.pending}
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
		again := slices.ContainsFunc(suspects, func(b queue.LaneBacklog) bool { return b.Lane == backlog.Lane })
		if q := l.queueOf(backlog.Source); again && (q == nil || q.Gate.Outage() == nil) {
			alert := books.Alert{Kind: books.StalledAlert, Source: backlog.Source, Subject: string(backlog.Kind), Count: backlog.Due}
			err = errors.Join(err, l.store.Raise(ctx, alert.Daily(now)))
		}
	}
	return err
}
