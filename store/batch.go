package store

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/stdlib"
)

// The statements of a batch find their rows by key. Each is planned once, and with its index even while its table is
// tiny, since a plan that scans the table would be kept while the table grows. Both settings end with the transaction.
const planByKey = `SELECT set_config('enable_seqscan', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)`

const giveUpOnLocks = `SELECT set_config('lock_timeout', $1, true)`

// waiting is a statement that has not been sent yet.
type waiting interface{ addTo(*Tx, *pgx.Batch) }

type query struct {
	sql   string
	args  []any
	visit func(pgx.Rows) error
}

func (q query) addTo(_ *Tx, batch *pgx.Batch) {
	batch.Queue(q.sql, q.args...).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			if err := q.visit(rows); err != nil {
				return err
			}
		}
		return rows.Err()
	})
}

// Queue adds a fixed statement of a hot path, with placeholders written $1, to those that the next flush sends. visit
// is then called for each of its rows. Each statement sees what was committed before it began.
func (tx *Tx) Queue(visit func(pgx.Rows) error, sql string, args ...any) {
	tx.waiting = append(tx.waiting, query{sql: sql, args: args, visit: visit})
}

// Flush sends all that waits, in order and in one round trip. Outside a transaction, that commits as a whole.
func (tx *Tx) Flush() error {
	if tx.err != nil || len(tx.waiting) == 0 {
		return tx.err
	}
	batch := &pgx.Batch{}
	batch.Queue(planByKey)
	if tx.lockTimeout > 0 {
		batch.Queue(giveUpOnLocks, milliseconds(tx.lockTimeout))
	}
	if tx.conn == nil && tx.db.connector.pooled.Load() {
		batch.Queue(transactionSettings)
	}
	for _, statement := range tx.waiting {
		statement.addTo(tx, batch)
	}
	tx.waiting, tx.scheduled = nil, nil
	if tx.err == nil {
		tx.err = tx.WithConn(func(ctx context.Context, conn *pgx.Conn) error { return conn.SendBatch(ctx, batch).Close() })
	}
	return tx.err
}

// WithConn lends the transaction's connection, for what database/sql cannot do.
func (tx *Tx) WithConn(use func(context.Context, *pgx.Conn) error) (err error) {
	conn := tx.conn
	if conn == nil {
		if conn, err = tx.db.pool.Conn(tx.ctx); err != nil {
			return err
		}
		defer conn.Close()
	}
	return conn.Raw(func(driver any) error {
		// Nothing is sent, and so nothing committed, for a caller that has given up.
		if err := tx.ctx.Err(); err != nil {
			return err
		}
		return use(tx.ctx, driver.(*stdlib.Conn).Conn())
	})
}
