package store

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"
)

// ErrHookFailed says that the adopter's function failed or took too long, and so undid its transaction.
var ErrHookFailed = errors.New("on_wallet_change failed")

// A hook has one limit for its work and its waits for locks together. It is planned as it would be
// anywhere else. The transaction's own settings are put back afterwards.
const (
	limitHook = `SELECT set_config('tieout.lock_timeout', current_setting('lock_timeout'), true),
		set_config('tieout.statement_timeout', current_setting('statement_timeout'), true),
		set_config('lock_timeout', '0', true), set_config('statement_timeout', '5s', true),
		set_config('enable_seqscan', 'on', true), set_config('plan_cache_mode', 'auto', true)`
	unlimitHook = `SELECT set_config('lock_timeout', current_setting('tieout.lock_timeout'), true),
		set_config('statement_timeout', current_setting('tieout.statement_timeout'), true)`
)

type hookCalls struct {
	sql   string
	calls [][]any
}

// QueueHook is [Tx.Queue] for a statement that runs the adopter's code, once with each list of arguments.
func (tx *Tx) QueueHook(sql string, calls [][]any) {
	if len(calls) > 0 {
		tx.waiting = append(tx.waiting, hookCalls{sql: sql, calls: calls})
	}
}

func (h hookCalls) addTo(_ *Tx, batch *pgx.Batch) {
	batch.Queue(limitHook)
	for _, args := range h.calls {
		batch.Queue(h.sql, args...).Fn = hookResult
	}
	batch.Queue(unlimitHook)
	batch.Queue(planByKey)
}

// hookResult drops PostgreSQL's code, so that a duplicate in the adopter's table is not taken for one in ours. Only a
// deadlock keeps it, and so is tried again at once.
func hookResult(results pgx.BatchResults) error {
	_, err := results.Exec()
	switch {
	case hasCode(err, deadlock):
		return fmt.Errorf("%w: %w", ErrHookFailed, err)
	case isRefusal(err):
		return fmt.Errorf("%w: %s", ErrHookFailed, err.Error())
	}
	return err
}
