package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/jackc/pgx/v5/pgconn"
	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
)

const (
	uniqueViolation = "23505"
	deadlock        = "40P01"
	// Two transactions that insert the same new row collide once; the loser then finds the row and locks it.
	collisionTries = 4
)

// tx is a transaction under way. Its writes are collected and sent as one statement, which costs one round trip
// in place of one each. They cannot see one another, so no two may touch the same row.
type tx struct {
	db  *gorm.DB
	now time.Time
	// events is false where no events are to be written.
	events bool
	second books.SecondOperator
	// bank is the one that collects.
	bank string
	// unlocked says that no transaction is open, so that all writes must wait for one statement.
	unlocked bool

	writes []string
	args   []any
	woken  []books.WorkKey
	err    error
}

// on returns a tx for a method that is a single statement, and so a transaction by itself.
func (s *Store) on(ctx context.Context) *tx {
	return s.begin(s.db.WithContext(ctx))
}

func (s *Store) begin(db *gorm.DB) *tx {
	return &tx{db: db, now: s.Now(), events: s.config.Events, second: s.config.SecondOperator, bank: s.config.Collection.Bank}
}

// transact runs change in a transaction, and again if it collided with another.
func (s *Store) transact(ctx context.Context, change func(*tx) error) error {
	return s.transactOn(s.db.WithContext(ctx), change)
}

func (s *Store) transactOn(db *gorm.DB, change func(*tx) error) (err error) {
	for range collisionTries {
		err = db.Transaction(func(db *gorm.DB) error {
			t := s.begin(db)
			if err := change(t); err != nil {
				return err
			}
			return t.flush()
		})
		if !hasCode(err, uniqueViolation, deadlock) {
			break
		}
	}
	return err
}

func hasCode(err error, codes ...string) bool {
	refusal, ok := errors.AsType[*pgconn.PgError](err)
	return ok && slices.Contains(codes, refusal.Code)
}

// write adds an INSERT, UPDATE or DELETE to those that the next flush sends.
func (t *tx) write(statement string, args ...any) {
	t.writes = append(t.writes, statement)
	t.args = append(t.args, args...)
}

// flush sends the collected writes. Every read flushes first, and so does the commit.
func (t *tx) flush() error {
	if t.unlocked {
		t.err = errNeedsLock
	}
	if t.err != nil || len(t.writes) == 0 {
		return t.err
	}
	statement, args := t.withWrites("SELECT")
	t.err = t.db.Exec(statement, args...).Error
	return t.err
}

// withWrites puts the collected writes before a last statement, to be sent as one.
func (t *tx) withWrites(last string, lastArgs ...any) (string, []any) {
	var statement strings.Builder
	separator := "WITH"
	for i, write := range t.writes {
		fmt.Fprintf(&statement, "%s w%d AS (%s)", separator, i, write)
		separator = ","
	}
	args := append(t.args, lastArgs...) //nolint:gocritic // t.args is given up on the next line.
	t.writes, t.args, t.woken = nil, nil, nil
	return statement.String() + " " + last, args
}

// exec runs a statement now, and returns how many rows it changed.
func (t *tx) exec(statement string, args ...any) (int64, error) {
	if err := t.flush(); err != nil {
		return 0, err
	}
	result := t.db.Exec(statement, args...)
	return result.RowsAffected, result.Error
}

// execNamed is exec for a statement that may name the fields of a struct, as @Field.
func (t *tx) execNamed(statement string, fields any) (int64, error) {
	if !strings.Contains(statement, "@") {
		return t.exec(statement)
	}
	return t.exec(statement, fields)
}
