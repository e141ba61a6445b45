package store

import (
	"context"
	"fmt"
	"sync/atomic"
	"time"

	"github.com/tieout/tieout/internal/phrase"
)

const (
	// A first try waits this long for a lock, which outlasts any ordinary transaction.
	firstWait = 200 * time.Millisecond
	// While some lock is known to be held for long, a try without a slot hardly waits at all.
	briefWait = 5 * time.Millisecond
	// A try with a slot waits this long, and then lets the next have the slot.
	slotWait = 500 * time.Millisecond
	// A lock is known to be held for long until this much time after a wait for it ran out.
	contentionMemory = 2 * time.Second
	// Those without a slot try again after a pause that doubles, so that their own lock's end is not missed.
	firstPause, longestPause = 50 * time.Millisecond, 5 * time.Second
)

// ErrBusy says that a transaction gave up waiting for a lock, and stored nothing.
var ErrBusy = phrase.New("another change, such as an import, holds what this one needs")

type (
	lockLimitKey struct{}
	lengthyKey   struct{}
)

// WithLockLimit returns a context in which a transaction waits for locks about that long, and then fails with [ErrBusy].
func WithLockLimit(ctx context.Context, limit time.Duration) context.Context {
	return context.WithValue(ctx, lockLimitKey{}, limit)
}

// Lengthy returns a context for a transaction that costs too much to begin again, such as an import or a day's
// matching. It keeps its connection while it waits for a lock, so only few may run at once.
func Lengthy(ctx context.Context) context.Context { return context.WithValue(ctx, lengthyKey{}, true) }

// lockWaits is the gate that keeps waiting transactions from filling the pool. One that does not get a lock soon is
// rolled back and gives up its connection. It then waits for one of a few slots, in which it may wait for longer.
type lockWaits struct {
	slots chan struct{}
	// contendedUntil is in Unix nanoseconds.
	contendedUntil atomic.Int64
}

// attempt is one try of a transaction. It waits at most lockTimeout for each lock, or without a limit if that is zero.
type attempt func(lockTimeout time.Duration) error

func newLockWaits(connections int) *lockWaits {
	return &lockWaits{slots: make(chan struct{}, max(1, connections/4))}
}

// once makes a first try.
func (w *lockWaits) once(try attempt) error {
	if time.Now().UnixNano() < w.contendedUntil.Load() {
		return try(briefWait)
	}
	return w.noting(try(firstWait))
}

func (w *lockWaits) noting(err error) error {
	if hasCode(err, lockNotAvailable) {
		w.contendedUntil.Store(time.Now().Add(contentionMemory).UnixNano())
	}
	return err
}

// until tries until an attempt gets its locks, or until the context or its limit ends.
func (w *lockWaits) until(ctx context.Context, try attempt) error {
	limit, _ := ctx.Value(lockLimitKey{}).(time.Duration)
	if ctx.Value(lengthyKey{}) != nil {
		return asBusy(try(limit))
	}
	began := time.Now()
	err := w.once(try)
	for pause := firstPause; hasCode(err, lockNotAvailable); pause = min(2*pause, longestPause) {
		if limit > 0 {
			left := limit - time.Since(began)
			if left <= 0 {
				return asBusy(err)
			}
			pause = min(pause, left)
		}
		err = w.again(ctx, pause, try)
	}
	return err
}

// again makes a further try: with a slot if one comes free within the pause, and else a brief one.
func (w *lockWaits) again(ctx context.Context, pause time.Duration, try attempt) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(pause):
		return try(briefWait)
	case w.slots <- struct{}{}:
		defer func() { <-w.slots }()
		return w.noting(try(slotWait))
	}
}

func asBusy(err error) error {
	if hasCode(err, lockNotAvailable) {
		return fmt.Errorf("%w: %w", ErrBusy, err)
	}
	return err
}
