package store_test

import (
	"context"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/test/rig"
)

// untilWaitingInSlot waits until a transaction has waited for a lock for longer than a first try does.
func untilWaitingInSlot(r *rig.Rig) {
	r.Until("a transaction waits for a lock again", func() bool {
		return r.Count(`pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'
			AND query_start < clock_timestamp() - interval '300 milliseconds'`) > 0
	})
}

// lockCounter makes the counters busy and free, and locks the first until release is called.
func lockCounter(r *rig.Rig) (release func()) {
	r.Exec(`CREATE TABLE counters AS SELECT unnest(ARRAY['busy', 'free']) AS name, 0 AS n`)
	holder, err := r.DB.BeginTx(r.T.Context(), nil)
	require.NoError(r.T, err)
	_, err = holder.ExecContext(r.T.Context(), `SELECT FROM counters WHERE name = 'busy' FOR UPDATE`)
	require.NoError(r.T, err)
	return func() { require.NoError(r.T, holder.Rollback()) }
}

func count(ctx context.Context, db *store.DB, names ...string) error {
	return db.Transact(ctx, func(tx *store.Tx) error {
		for _, name := range names {
			if _, err := tx.Exec(`UPDATE counters SET n = n + 1 WHERE name = ?`, name); err != nil {
				return err
			}
		}
		return nil
	})
}

func TestMoreWaitersThanConnectionsLetOthersPassAndAreEachAppliedOnce(t *testing.T) {
	r, db := open(t)
	release := lockCounter(r)
	var waiting sync.WaitGroup
	for range 20 {
		waiting.Go(func() { assert.NoError(t, count(t.Context(), db.DB, "busy")) })
	}
	untilWaitingInSlot(r)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	assert.NoError(t, count(ctx, db.DB, "free"))
	release()
	waiting.Wait()
	assert.Equal(t, 20, r.Int(`SELECT n FROM counters WHERE name = 'busy'`))
}

func TestATransactionWithALimitGivesUpAndStoresNothing(t *testing.T) {
	r, db := open(t)
	defer lockCounter(r)()
	limited := store.WithLockLimit(t.Context(), 300*time.Millisecond)
	require.ErrorIs(t, count(limited, db.DB, "free", "busy"), store.ErrBusy)
	require.ErrorIs(t, count(store.Lengthy(limited), db.DB, "free", "busy"), store.ErrBusy)
	assert.Zero(t, r.Int(`SELECT sum(n) FROM counters`))
}

func TestALengthyTransactionIsNotBegunAgainForALock(t *testing.T) {
	r, db := open(t)
	release := lockCounter(r)
	begun, done := 0, make(chan error)
	go func() {
		done <- db.DB.Transact(store.Lengthy(t.Context()), func(tx *store.Tx) error {
			begun++
			_, err := tx.Exec(`UPDATE counters SET n = 1`)
			return err
		})
	}()
	untilWaitingInSlot(r)
	release()
	require.NoError(t, <-done)
	assert.Equal(t, 1, begun)
}

func TestATransactionThatDoesNotEndWellLeavesNothingBehind(t *testing.T) {
	r, db := open(t)
	r.Exec(`CREATE TABLE notes (n int)`)
	after := func(ctx context.Context, then func(*store.Tx)) error {
		return db.DB.Transact(ctx, func(tx *store.Tx) error {
			_, err := tx.Exec(`INSERT INTO notes VALUES (1)`)
			then(tx)
			return err
		})
	}
	assert.Panics(t, func() { _ = after(t.Context(), func(*store.Tx) { panic("a faulty rule") }) })
	require.Error(t, after(t.Context(), func(tx *store.Tx) { _, _ = tx.Exec(`SELECT 1 / 0`) }), "an error that was overlooked")
	ctx, cancel := context.WithCancel(t.Context())
	require.ErrorIs(t, after(ctx, func(*store.Tx) { cancel() }), context.Canceled)
	cancel()

	require.NoError(t, after(t.Context(), func(*store.Tx) {}))
	assert.Equal(t, 1, r.Count("notes"))
	assert.Zero(t, r.Count(`pg_stat_activity WHERE datname = current_database() AND state LIKE 'idle in%'`))
}
