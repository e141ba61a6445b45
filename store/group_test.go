package store_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/store"
)

// groupOf returns a group that runs one statement for each of its inputs, and a count of the inputs it was given.
func groupOf(db *store.DB, sql string) (*store.Group[string, string], *atomic.Int64) {
	var given atomic.Int64
	return store.NewTransactionGroup(db, func(tx *store.Tx, inputs []string) ([]string, error) {
		given.Add(int64(len(inputs)))
		for _, input := range inputs {
			tx.Queue(func(pgx.Rows) error { return nil }, sql, input)
		}
		return inputs, nil
	}), &given
}

func TestACallThatWasGivenUpBeforehandIsNotMade(t *testing.T) {
	_, db := open(t)
	group, given := groupOf(db.DB, `SELECT $1::text`)
	ended, end := context.WithCancel(t.Context())
	end()
	_, err := group.Do(ended, "late")
	require.ErrorIs(t, err, context.Canceled)
	_, err = group.Do(t.Context(), "next")
	require.NoError(t, err)
	assert.EqualValues(t, 1, given.Load())
}

func TestACommitWhoseOutcomeIsUnknownIsNotMadeAgain(t *testing.T) {
	r, db := open(t)
	r.Exec(`CREATE TABLE notes (text text);
		CREATE FUNCTION hang_up() RETURNS trigger LANGUAGE plpgsql AS $$
			BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); PERFORM pg_sleep(5); RETURN NULL; END $$;
		CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON notes INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION hang_up()`)
	group, given := groupOf(db.DB, `INSERT INTO notes VALUES ($1)`)
	_, err := group.Do(t.Context(), "once")
	require.Error(t, err)
	assert.EqualValues(t, 1, given.Load())
}

func TestCallsThatWaitForOneLockLeaveConnectionsToOthers(t *testing.T) {
	r, db := open(t)
	r.Exec(`CREATE TABLE notes AS SELECT unnest(ARRAY['busy', 'free']) AS text`)
	holder, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = holder.ExecContext(t.Context(), `SELECT FROM notes WHERE text = 'busy' FOR UPDATE`)
	require.NoError(t, err)
	group, _ := groupOf(db.DB, `SELECT FROM notes WHERE text = $1 FOR UPDATE`)
	var waiting sync.WaitGroup
	for range 8 {
		waiting.Go(func() {
			_, err := group.Do(t.Context(), "busy")
			assert.NoError(t, err)
		})
	}
	untilWaitingInSlot(r)
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Second)
	defer cancel()
	_, err = group.Do(ctx, "free")
	require.NoError(t, holder.Rollback())
	waiting.Wait()
	assert.NoError(t, err)
}
