package work

import (
	"context"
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
