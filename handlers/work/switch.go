package work

import (
	"context"
	"errors"
	"fmt"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// A restored database has forgotten what it sent, and would send it again. So Redis keeps the number of the last
// withdrawal or cancel that was sent to each source, and a database that trails it pauses.
const sentKey = "tieout:sent"

// Switch is a source's stop switch, with the count in Redis that trips it after a restore.
type Switch struct {
	store.Switch
	db    *store.DB
	redis redis.UniversalClient
}

// NewSwitch returns the switch.
func NewSwitch(of store.Switch, db *store.DB, client redis.UniversalClient) *Switch {
	return &Switch{Switch: of, db: db, redis: client}
}

// SentBefore returns the highest number that Redis has seen.
func (s *Switch) SentBefore(ctx context.Context) (int64, error) {
	number, err := s.redis.ZScore(ctx, sentKey, s.Source).Result()
	if err != nil && !errors.Is(err, redis.Nil) {
		return 0, fmt.Errorf("read the count of requests from Redis: %w", err)
	}
	return int64(number), nil
}

// NoteSent must succeed before the request with the number is sent.
func (s *Switch) NoteSent(ctx context.Context, number int64) error {
	return s.redis.ZAddGT(ctx, sentKey, redis.Z{Member: s.Source, Score: float64(number)}).Err()
}

func (s *Switch) watch(ctx context.Context) (watch store.Watch, sentBefore int64, err error) {
	if sentBefore, err = s.SentBefore(ctx); err != nil {
		return watch, 0, err
	}
	watch, err = store.Change(ctx, s.db, func(tx *store.Tx) (store.Watch, error) { return s.Watch(tx, sentBefore) })
	return watch, sentBefore, err
}

// WatchForRestore makes one pass: it pauses after a restore, and gives a flushed Redis its copy back.
func (s *Switch) WatchForRestore(ctx context.Context) error {
	watch, sentBefore, err := s.watch(ctx)
	if err != nil || watch.Sent <= sentBefore {
		return err
	}
	return s.NoteSent(ctx, watch.Sent)
}

// State returns the switch as it stands.
func (s *Switch) State(ctx context.Context) (books.Pause, error) { return s.db.Pause(ctx, s.Switch) }

// Pause holds new requests.
func (s *Switch) Pause(ctx context.Context, reason, who string) error {
	return s.db.SetPause(ctx, s.Switch, reason, who)
}

// Resume lifts the pause of the version that the person saw, or with zero any. A restore that nobody has been told of yet
// is not waved through with it.
func (s *Switch) Resume(ctx context.Context, seen int, reason, who string) error {
	watch, _, err := s.watch(ctx)
	if err != nil {
		return err
	}
	stale := watch.CheckLift(seen)
	switch {
	case watch.Restored:
		return books.Conflict("bank",
			"it stays paused, because the database seems to have been restored: %s; reconcile the gap, then resume again", watch.Reason)
	case stale != nil || watch.PausedAt == nil:
		return stale
	case watch.Cause == books.PausedByRestore:
		if err := s.redis.ZAdd(ctx, sentKey, redis.Z{Member: s.Source, Score: float64(watch.Sent)}).Err(); err != nil {
			return err
		}
	}
	return s.db.LiftPause(ctx, s.Switch, watch, reason, who)
}
