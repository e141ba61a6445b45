package work

import (
	"context"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/redis/go-redis/v9"
)

// Asynq's inspector answers for one task per round trip and samples memory with every count, which is too slow for
// passes that run several times a second. So this file, and no other, reads Asynq's keys directly.
const registeredQueuesKey = "asynq:queues"

// Only producers' reports can make a queue this long. It is not searched until it has shrunk.
const longestSearched = 50_000

func queueKey(name, part string) string { return "asynq:{" + name + "}:" + part }

func (l *Loop) registeredQueues(ctx context.Context) ([]string, error) {
	return l.redis.SMembers(ctx, registeredQueuesKey).Result()
}

// Paused lists the queues that a person has paused.
func (b ByHand) Paused(ctx context.Context) (paused []string, err error) {
	names, err := b.Redis.SMembers(ctx, registeredQueuesKey).Result()
	if err != nil {
		return nil, err
	}
	for _, name := range slices.Sorted(slices.Values(names)) {
		marks, err := b.Redis.Exists(ctx, queueKey(name, "paused")).Result()
		if err != nil {
			return nil, err
		}
		if marks > 0 {
			paused = append(paused, name)
		}
	}
	return paused, nil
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

// comingTasks returns a test for whether a task is about to run: it is in the queue, however far back, or its retry
// is due. The task's own record of its state is not believed, since that outlives a list which Redis has lost.
func (l *Loop) comingTasks(ctx context.Context, name string) (func(id string) bool, error) {
	soon := strconv.FormatInt(time.Now().Add(troubleDelay).Unix(), 10)
	pipeline := l.redis.Pipeline()
	// Tasks move from the first of these to the second.
	retries := pipeline.ZRangeArgs(ctx, redis.ZRangeArgs{
		Key: queueKey(name, "retry"), ByScore: true, Start: "-inf", Stop: soon, Count: longestSearched,
	})
	pending := pipeline.LRange(ctx, queueKey(name, "pending"), -longestSearched, -1)
	if _, err := pipeline.Exec(ctx); err != nil {
		return nil, fmt.Errorf("look for the tasks of queue %s: %w", name, err)
	}
	if max(len(retries.Val()), len(pending.Val())) == longestSearched {
		return func(string) bool { return true }, nil
	}
	ids := slices.Concat(retries.Val(), pending.Val())
	slices.Sort(ids)
	return func(id string) bool {
		_, found := slices.BinarySearch(ids, id)
		return found
	}, nil
}
