package work

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
)

// Asynq's inspector answers for one task per round trip and samples memory with every count, which is too slow for
// passes that run several times a second. So this file, and no other, reads Asynq's keys directly.
const registeredQueuesKey = "asynq:queues"

func queueKey(name, part string) string { return "asynq:{" + name + "}:" + part }

func (l *Loop) registeredQueues(ctx context.Context) ([]string, error) {
	return l.redis.SMembers(ctx, registeredQueuesKey).Result()
}

// queueSize counts a queue's tasks that are due, and those that wait for a retry.
type queueSize struct{ pending, retrying int }

// measure also registers the queue. A client does that only once, so after a flush Asynqmon would not list it.
func (l *Loop) measure(ctx context.Context, name string) (queueSize, error) {
	pipeline := l.redis.Pipeline()
	pipeline.SAdd(ctx, registeredQueuesKey, name)
	pending := pipeline.LLen(ctx, queueKey(name, "pending"))
	retrying := pipeline.ZCard(ctx, queueKey(name, "retry"))
	if _, err := pipeline.Exec(ctx); err != nil {
		return queueSize{}, fmt.Errorf("measure queue %s: %w", name, err)
	}
	return queueSize{pending: int(pending.Val()), retrying: int(retrying.Val())}, nil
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
