package collection

import (
	"context"
	"errors"
	"fmt"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// A restored database has forgotten withdrawals, and would send them again. So Redis keeps the number of the last
// one sent to each bank, and a database that trails it pauses.
const sentKey = "tieout:sent"

func (c *Collection) sentBefore(ctx context.Context) (int64, error) {
	number, err := c.redis.ZScore(ctx, sentKey, c.gate.Source()).Result()
	if err != nil && !errors.Is(err, redis.Nil) {
		return 0, fmt.Errorf("read the count of withdrawals from Redis: %w", err)
	}
	return int64(number), nil
}

func (c *Collection) noteSent(ctx context.Context, number int64) error {
	return c.redis.ZAddGT(ctx, sentKey, redis.Z{Member: c.gate.Source(), Score: float64(number)}).Err()
}

// WatchForRestore makes one pass: it pauses after a restore, and gives a flushed Redis its copy back.
func (c *Collection) WatchForRestore(ctx context.Context) error {
	sentBefore, err := c.sentBefore(ctx)
	if err != nil {
		return err
	}
	watch, err := c.store.WatchBank(ctx, c.gate.Source(), sentBefore)
	if err != nil || watch.Sent <= sentBefore {
		return err
	}
	return c.noteSent(ctx, watch.Sent)
}

// Resume lifts the pause of the version that the person saw, or with zero any. A restore that nobody has been told of yet is not waved through with it.
func (c *Collection) Resume(ctx context.Context, seen int, reason, who string) error {
	sentBefore, err := c.sentBefore(ctx)
	if err != nil {
		return err
	}
	watch, err := c.store.WatchBank(ctx, c.gate.Source(), sentBefore)
	if err != nil {
		return err
	}
	stale := watch.CheckLift(seen)
	switch {
	case watch.Restored:
		return books.Conflict("bank", "it stays paused, because the database seems to have been restored: %s; reconcile the gap, then resume again", watch.Reason)
	case stale != nil || watch.PausedAt == nil:
		return stale
	case watch.Cause == debt.PausedByRestore:
		if err := c.redis.ZAdd(ctx, sentKey, redis.Z{Member: c.gate.Source(), Score: float64(watch.Sent)}).Err(); err != nil {
			return err
		}
	}
	return c.store.ResumeBank(ctx, watch, reason, who)
}
