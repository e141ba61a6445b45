package store

import (
	"errors"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
)

// ErrHookFailed says that the adopter's function failed or took too long, and so undid its transaction.
var ErrHookFailed = errors.New(string(books.HookFailed))

// A hook has one limit for its work and its waits for locks together. Only a lock_timeout under $1 stays in force, and
// the first column says whether one does. The hook is planned as it would be anywhere else. The transaction's own
// settings are put back afterwards.
const (
	limitHook = `SELECT set_config('lock_timeout', CASE WHEN lock_timeout::interval < $1 THEN lock_timeout ELSE '0' END, true) <> '0',
			set_config('tieout.lock_timeout', lock_timeout, true),
			set_config('tieout.search_path', current_setting('search_path'), true),
			set_config('tieout.statement_timeout', current_setting('statement_timeout'), true),
			set_config('statement_timeout', '5s', true),
			set_config('enable_seqscan', 'on', true), set_config('plan_cache_mode', 'auto', true)
		FROM current_setting('lock_timeout') lock_timeout`
	unlimitHook = `SELECT set_config('lock_timeout', current_setting('tieout.lock_timeout'), true),
		set_config('statement_timeout', current_setting('tieout.statement_timeout'), true)`
	// A search_path that a hook sets would outlast it, and our statements would then find the adopter's tables.
	restoreSearchPath = `SELECT set_config('search_path', current_setting('tieout.search_path'), false)`
)

// HookCall is one run of the adopter's code. About names it in an error.
type HookCall struct {
	About string
	Args  []any
}

type hookCalls struct {
	sql   string
	calls []HookCall
	// yields says that the calls wait only briefly for a lock, and that the transaction is then tried again.
	yields bool
}

// QueueHook is [Tx.Queue] for a statement that runs the adopter's code, once for each call.
func (tx *Tx) QueueHook(sql string, calls []HookCall) {
	if len(calls) > 0 {
		tx.waiting = append(tx.waiting, &hookCalls{sql: sql, calls: calls})
	}
}

func (h *hookCalls) addTo(tx *Tx, batch *pgx.Batch) {
	// Any number of requests may meet a lock of the adopter's, so they wait it out only in a slot of [lockWaits]. A
	// worker's concurrency is bounded already.
	yieldsUnder := slotWait
	if tx.ctx.Value(lockLimitKey{}) == nil {
		yieldsUnder = 0
	}
	batch.Queue(limitHook, yieldsUnder).QueryRow(func(row pgx.Row) error {
		return row.Scan(&h.yields, nil, nil, nil, nil, nil, nil)
	})
	for _, call := range h.calls {
		batch.Queue(h.sql, call.Args...).Fn = func(results pgx.BatchResults) error {
			_, err := results.Exec()
			return h.blame(call, err)
		}
		batch.Queue(restoreSearchPath)
	}
	batch.Queue(unlimitHook)
	batch.Queue(planByKey)
}

// blame drops PostgreSQL's code, so that a duplicate in the adopter's table is not taken for one in ours. A deadlock
// and a wait that yielded keep it, and so are tried again.
func (h *hookCalls) blame(call HookCall, err error) error {
	switch {
	case hasCode(err, deadlock), h.yields && hasCode(err, lockNotAvailable):
		return fmt.Errorf("%w for %s: %w", ErrHookFailed, call.About, err)
	case isRefusal(err):
		return fmt.Errorf("%w for %s: %s", ErrHookFailed, call.About, err.Error())
	}
	return err
}
