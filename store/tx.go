package store

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/gorm"
	"gorm.io/gorm/clause"

	"github.com/tieout/tieout/internal/books"
)

const (
	uniqueViolation  = "23505"
	deadlock         = "40P01"
	lockNotAvailable = "55P03"
	// Two transactions that insert the same new row collide once; the loser then finds the row and locks it.
	collisionTries  = 4
	rollbackTimeout = 5 * time.Second
)

var errMaybeCommitted = errors.New("the outcome of the commit is unknown")

// ForChange locks rows, and lets rows that refer to them be inserted meanwhile.
var ForChange = clause.Locking{Strength: "NO KEY UPDATE"}

// Tx is a transaction under way. Rows that are added to it wait until the next read or the commit, and then go out
// together.
type Tx struct {
	// Now is the time of all that it writes.
	Now    time.Time
	Second books.SecondOperator
	// Events is false where no events are to be written.
	Events bool

	ctx  context.Context
	db   *DB
	gorm *gorm.DB
	// conn is nil outside a transaction.
	conn *sql.Conn

	waiting   []waiting
	scheduled map[books.WorkKey]bool
	// news is told to the observer after the commit.
	news []func(Observer)
	// lockTimeout bounds each wait for a lock by a flush outside a transaction. Zero is no bound.
	lockTimeout time.Duration
	err         error
}

// On returns a Tx for a method that needs no transaction around its statements.
func (db *DB) On(ctx context.Context) *Tx { return db.begin(ctx, db.gorm.WithContext(ctx), nil) }

func (db *DB) begin(ctx context.Context, session *gorm.DB, conn *sql.Conn) *Tx {
	return &Tx{Now: db.Now(), Second: db.config.SecondOperator, Events: db.config.Events, ctx: ctx, db: db, gorm: session, conn: conn}
}

// Transact runs change in a transaction, and again if it collided with another or did not get a lock soon.
func (db *DB) Transact(ctx context.Context, change func(*Tx) error) error {
	return db.lockWaits.until(ctx, func(lockTimeout time.Duration) error { return db.transact(ctx, lockTimeout, change) })
}

func (db *DB) transact(ctx context.Context, lockTimeout time.Duration, change func(*Tx) error) error {
	conn, err := db.pool.Conn(ctx)
	if err != nil {
		return err
	}
	defer conn.Close()
	session := db.gorm.WithContext(ctx)
	session.Statement.ConnPool = conn
	for range collisionTries {
		err = db.begin(ctx, session, conn).run(lockTimeout, change)
		if !hasCode(err, uniqueViolation, deadlock) {
			break
		}
	}
	return err
}

// run sends BEGIN itself, where database/sql would, so that the transaction's settings need no round trip of their own.
func (tx *Tx) run(lockTimeout time.Duration, change func(*Tx) error) error {
	defer tx.rollBackIfOpen()
	begin := "BEGIN"
	if lockTimeout > 0 {
		begin += "; SET LOCAL lock_timeout = " + milliseconds(lockTimeout)
	}
	if tx.db.connector.pooled.Load() {
		begin += "; " + transactionSettings
	}
	if _, err := tx.conn.ExecContext(tx.ctx, begin); err != nil {
		return err
	}
	if err := change(tx); err != nil {
		return err
	}
	if err := tx.Flush(); err != nil {
		return err
	}
	if err := tx.WithConn(commit); err != nil {
		return err
	}
	for _, tell := range tx.news {
		tell(tx.db.observer)
	}
	return nil
}

func commit(ctx context.Context, conn *pgx.Conn) error {
	tag, err := conn.Exec(ctx, "COMMIT")
	switch {
	case err != nil && !isRefusal(err):
		return fmt.Errorf("%w: %w", errMaybeCommitted, err)
	case err == nil && tag.String() != "COMMIT":
		return pgx.ErrTxCommitRollback
	}
	return err
}

// rollBackIfOpen leaves the connection idle, or has it dropped from the pool.
func (tx *Tx) rollBackIfOpen() {
	_ = tx.conn.Raw(func(raw any) error {
		conn := raw.(*stdlib.Conn).Conn()
		if conn.IsClosed() {
			return driver.ErrBadConn
		}
		if conn.PgConn().TxStatus() == 'I' {
			return nil
		}
		ctx, cancel := context.WithTimeout(context.WithoutCancel(tx.ctx), rollbackTimeout)
		defer cancel()
		if _, err := conn.Exec(ctx, "ROLLBACK"); err != nil {
			return driver.ErrBadConn
		}
		return nil
	})
}

func milliseconds(d time.Duration) string { return strconv.FormatInt(d.Milliseconds(), 10) }

// Change is [DB.Transact] for a change that has a result.
func Change[T any](ctx context.Context, db *DB, change func(*Tx) (T, error)) (T, error) {
	var result, none T
	err := db.Transact(ctx, func(tx *Tx) (err error) {
		result, err = change(tx)
		return err
	})
	if err != nil {
		return none, err
	}
	return result, nil
}

// Savepoint runs change, and undoes it if it fails or if it is not to be kept. The transaction goes on either way.
func (tx *Tx) Savepoint(keep bool, change func() error) error {
	if _, err := tx.Exec(`SAVEPOINT trial`); err != nil {
		return err
	}
	news := tx.news
	failure := change()
	if failure == nil {
		failure = tx.Flush()
	}
	if failure != nil || !keep {
		tx.waiting, tx.scheduled, tx.news, tx.err = nil, nil, news, nil
		if _, err := tx.Exec(`ROLLBACK TO trial`); err != nil {
			return err
		}
	}
	// One that is left would stand in for an outer one of its name.
	if _, err := tx.Exec(`RELEASE trial`); err != nil {
		return err
	}
	return failure
}

// IsDuplicate reports whether PostgreSQL refused a row because it has one with that key.
func IsDuplicate(err error) bool { return hasCode(err, uniqueViolation) }

// isRefusal tells a statement that PostgreSQL refused from a connection that broke.
func isRefusal(err error) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && refusal.SeverityUnlocalized == "ERROR"
}

func hasCode(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// JSON encodes a value for a column. A failure fails the transaction.
func (tx *Tx) JSON(value any) string {
	encoded, err := json.Marshal(value)
	tx.err = cmp.Or(tx.err, err)
	return string(encoded)
}

// Imported is what came of one row of an import.
type Imported struct {
	IsNew bool
	// Refusal says what is wrong with the row.
	Refusal error
}
