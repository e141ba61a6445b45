package work

import (
	"context"
	"errors"
	"strings"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/internal/books"
)

const (
	archivePage = 200
	// The last error of a task that was refused, and alerted then, begins with this.
	refusedPrefix = "refused: "
)

// tidyArchives takes from Asynq's archives, a page at a time, the tasks that are no longer dead letters. It also
// alerts the producers' tasks that ran out of retries, which cannot be done while the database is what fails them.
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
	if err != nil {
		return err
	}
	var rows []books.Work
	for _, task := range page {
		if row, ours := parseTaskID(task.Type, task.ID); ours {
			rows = append(rows, row)
		} else if err := l.alertFailedTask(ctx, q, task); err != nil {
			return err
		}
	}
	if len(rows) == 0 {
		return nil
	}
	superseded, err := l.store.Superseded(ctx, rows)
	for _, row := range superseded {
		if failure := l.inspector.DeleteTask(q.Name, taskID(row)); !errors.Is(failure, asynq.ErrTaskNotFound) {
			err = errors.Join(err, failure)
		}
	}
	return err
}

// alertFailedTask passes over a task that has no error, which a person has archived.
func (l *Loop) alertFailedTask(ctx context.Context, q *runningQueue, task *asynq.TaskInfo) error {
	if task.LastErr == "" || strings.HasPrefix(task.LastErr, refusedPrefix) {
		return nil
	}
	alert := books.Alert{
		Kind: books.FailedTaskAlert, Source: q.Gate.source, Subject: books.Printable(task.ID), Cause: books.Cause(books.Printable(task.LastErr)),
	}
	return l.store.Raise(ctx, alert.Daily(task.LastFailedAt))
}
