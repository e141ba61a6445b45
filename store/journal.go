package store

import (
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// JournalRow is a line of the journal.
type JournalRow struct {
	Entry      string
	Kind       books.EntryKind
	Account    books.Account
	Holder     string
	Amount     int64
	Currency   adapters.Currency
	Movement   books.Movement
	Reference  string
	RecordID   string
	OccurredAt time.Time
	BookedAt   time.Time
}

// JournalColumns are those of a [JournalRow].
var JournalColumns = NewTable[JournalRow]("journal").Columns

// postLines takes all lines of an entry in one statement, which is how Postgres checks that they balance. It reads the seal
// only once it holds its lock on the journal, and [DB.Seal] rests on that.
var postLines = NewStatement[JournalRow](`INSERT INTO journal (` + JournalColumns + `)
	SELECT unnest($1::text[]), unnest($2::text[]), unnest($3::text[]), unnest($4::text[]), unnest($5::bigint[]), unnest($6::text[]),
		unnest($7::text[]), unnest($8::text[]), unnest($9::text[]), unnest($10::timestamptz[]),
		greatest(unnest($11::timestamptz[]), (SELECT booked_from FROM journal_seal WHERE only_row))`)

func (tx *Tx) post(entry books.Entry) {
	for _, line := range entry.Lines {
		postLines.Add(tx, JournalRow{
			Entry: entry.Key, Kind: entry.Kind, Account: line.Account, Holder: line.Holder, Amount: line.Amount,
			Currency: entry.Currency, Movement: entry.Movement, Reference: entry.Reference, RecordID: entry.RecordID,
			OccurredAt: entry.OccurredAt, BookedAt: tx.Now,
		})
	}
}

// mostClockSkew keeps one line that was booked by a clock far ahead from moving the seal, and so every later line, there.
const mostClockSkew = time.Hour

// SealMoment is the present as the journal has it: not before the last seal, and after the lines that a process with a
// faster clock has booked.
func (tx *Tx) SealMoment() (time.Time, error) {
	moment, err := One[struct{ At time.Time }](tx, `SELECT greatest(booked_from, ?, (SELECT max(booked_at) + interval '1 microsecond'
		FROM journal WHERE booked_at >= ? AND booked_at < ?)) AS at FROM journal_seal`,
		tx.Now, tx.Now, tx.Now.Add(mostClockSkew))
	return moment.At, err
}

// SealNow makes final all that has been booked, and returns the moment from which later lines are booked. It commits by
// itself, on another connection, so whatever the transaction reads afterwards is complete up to that moment. It holds all
// posting back until then, and gives up if a transaction that has posted does not end soon.
func (tx *Tx) SealNow() (time.Time, error) {
	return Change(tx.ctx, tx.db, func(tx *Tx) (time.Time, error) {
		for _, statement := range []string{`SET LOCAL lock_timeout = ` + milliseconds(slotWait), `LOCK TABLE journal IN SHARE MODE`} {
			_, err := tx.Exec(statement)
			if hasCode(err, lockNotAvailable) {
				// Without PostgreSQL's code the transaction is not tried again, which would hold posting back again.
				return time.Time{}, ErrBusy
			}
			if err != nil {
				return time.Time{}, err
			}
		}
		moment, err := tx.SealMoment()
		if err != nil {
			return time.Time{}, err
		}
		_, err = tx.Exec(`UPDATE journal_seal SET booked_from = greatest(booked_from, ?), final_until = greatest(final_until, ?)`, moment, moment)
		return moment, err
	})
}

const selectPosting = `SELECT virtualtransaction FROM pg_locks WHERE relation = 'journal'::regclass AND mode = 'RowExclusiveLock'
	AND database = (SELECT oid FROM pg_database WHERE datname = current_database())`

// Seal makes final what was booked before a moment, if that has passed. A transaction that began earlier and posts later
// is booked at that moment, and one that has posted already is waited for. Nobody is held back meanwhile. A database
// that is read-only is left as it is.
func (db *DB) Seal(ctx context.Context, until time.Time) error {
	tx := db.On(ctx)
	final, err := One[bool](tx, `SELECT final_until >= ? FROM journal_seal`, until)
	if err != nil || final || until.After(tx.Now) {
		return err
	}
	if err := db.CheckWritable(ctx); errors.Is(err, ErrReadOnly) {
		return nil
	}
	if _, err := tx.Exec(`UPDATE journal_seal SET booked_from = greatest(booked_from, ?)`, until); err != nil {
		return err
	}
	posting, err := All[string](tx, selectPosting)
	for err == nil && len(posting) > 0 {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(50 * time.Millisecond):
			posting, err = All[string](tx, selectPosting+` AND virtualtransaction = ANY(?)`, List[string](posting))
		}
	}
	if err == nil {
		_, err = tx.Exec(`UPDATE journal_seal SET final_until = greatest(final_until, ?)`, until)
	}
	return err
}
