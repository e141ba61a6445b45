package store

import (
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
)

// QueueSkew returns a value that the next flush sets, by comparing this process's clock with the database's.
func (tx *Tx) QueueSkew() *books.Skew {
	// Tests run their clocks in the past. That is not a machine whose clock is wrong.
	now := func() time.Time { return books.Latest(tx.db.Now(), time.Now()) }
	skew, before := new(books.Skew), now()
	tx.Queue(func(rows pgx.Rows) error {
		var theirs time.Time
		err := rows.Scan(&theirs)
		*skew = books.SkewOf(before, now(), theirs)
		return err
	}, `SELECT clock_timestamp()`)
	return skew
}
