package work

import (
	"context"
	"slices"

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

// lost returns the overdue rows whose tasks are not about to run. A task that is active without holding its row
// belongs to a worker that died.
func (l *Loop) lost(ctx context.Context, rows []books.Work) ([]books.Work, error) {
	for _, q := range l.queues {
		isOfQueue := func(row books.Work) bool { return row.Source == q.Gate.source }
		if !slices.ContainsFunc(rows, isOfQueue) {
			continue
		}
		isComing, err := l.comingTasks(ctx, q.Name)
		if err != nil {
			return nil, err
		}
		rows = slices.DeleteFunc(rows, func(row books.Work) bool { return isOfQueue(row) && isComing(taskID(row)) })
	}
	return rows, nil
}
