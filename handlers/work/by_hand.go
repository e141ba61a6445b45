package work

import (
	"context"
	"strings"

	"github.com/hibiken/asynq"
	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/store/queue"
)

// Asynq's archive holds no more tasks than this.
const mostRunByHand = 10_000

// ByHand follows up what people do to the queues in Asynqmon.
type ByHand struct {
	Store *queue.Store
	Redis redis.UniversalClient
}

// Run has the cases of these tasks run now, even if a task is outdated or its case is not due.
func (b ByHand) Run(ctx context.Context, taskIDs ...string) error {
	for _, id := range taskIDs {
		parts := strings.Split(id, ":")
		kind := strings.Join(parts[:max(len(parts)-2, 0)], ":")
		if task, ours := parseTaskID(kind, id); ours {
			if err := b.Store.RunByHand(ctx, task); err != nil {
				return err
			}
		}
	}
	return nil
}

// RunAll is Run for a queue's archived tasks, or else for those that wait for a retry.
func (b ByHand) RunAll(ctx context.Context, queue string, archived bool) error {
	inspector := asynq.NewInspectorFromRedisClient(b.Redis)
	list := inspector.ListRetryTasks
	if archived {
		list = inspector.ListArchivedTasks
	}
	tasks, err := list(queue, asynq.PageSize(mostRunByHand))
	if err != nil {
		return err
	}
	for _, task := range tasks {
		if err := b.Run(ctx, task.ID); err != nil {
			return err
		}
	}
	return nil
}
