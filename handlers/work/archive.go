package work

import (
	"context"
	"errors"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/internal/books"
)

const archivePage = 200

// tidyArchives takes from Asynq's archives, a page at a time, the tasks that are no longer dead letters.
func (l *Loop) tidyArchives(ctx context.Context) (err error) {
	for _, q := range l.queues {
		err = errors.Join(err, l.tidyArchive(ctx, q))
	}
	return err
}

func (l *Loop) tidyArchive(ctx context.Context, q *runningQueue) error {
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
