package recon

import (
	"context"
	"fmt"
	"io"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// RecordBatch says what a spool holds.
type RecordBatch struct {
	Source string
	// Origin is "api" or the file's name.
	Origin string
	// Parts are those of the spool to take.
	Parts []int64
	// Covers are the periods for which the record is complete.
	Covers []adapters.Period
	// Replaces are the periods whose stored lines give way to these.
	Replaces []adapters.Period
	// Distrusted says that a spool without lines must not replace stored ones.
	Distrusted bool
	// Schedules are started in the same transaction.
	Schedules []books.Schedule
	// Who is set if a person imported it.
	Who string
}

// StoreRecords adds the spool's lines that are not stored yet, and returns how many those are. Lines that have an id
// are one line however often they come. Equal lines without one are all real if they come together.
func (s *Store) StoreRecords(ctx context.Context, batch RecordBatch, spool *Spool) (int64, error) {
	if err := spool.writer.Flush(); err != nil {
		return 0, err
	}
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (int64, error) {
		if err := stage(tx, spool); err != nil {
			return 0, err
		}
		return takeStaged(tx, batch)
	})
}

func stage(tx *store.Tx, spool *Spool) error {
	_, err := tx.Exec(`SET LOCAL work_mem = '192MB'; CREATE TEMPORARY TABLE staged (part bigint, digest bigint, amount bigint, occurred_at timestamptz,
		void boolean, pending boolean, kind text, reference text COLLATE "C", currency text, record_id text, status text, label text, text text) ON COMMIT DROP`)
	if err != nil {
		return err
	}
	if _, err := spool.file.Seek(0, io.SeekStart); err != nil {
		return err
	}
	return tx.WithConn(func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.PgConn().CopyFrom(ctx, spool.file, `COPY staged FROM STDIN`)
		return err
	})
}

func takeStaged(tx *store.Tx, batch RecordBatch) (int64, error) {
	if err := lockSource(tx, batch.Source); err != nil {
		return 0, err
	}
	for _, period := range batch.Replaces {
		dropped, err := tx.Exec(`DELETE FROM records WHERE source = ? AND occurred_at >= ? AND occurred_at < ?`, batch.Source, period.From, period.Until)
		if dropped > 0 && batch.Distrusted {
			err = fmt.Errorf("the list is empty, and had %d lines before; if that is the truth, run the day with --trust-empty", dropped)
		}
		if err != nil {
			return 0, err
		}
	}
	added, err := addStaged(tx, batch)
	for i := 0; i < len(batch.Covers) && err == nil; i++ {
		_, err = tx.Exec(`INSERT INTO coverage (source, starts_at, ends_at, origin, obtained_at) VALUES (?, ?, ?, ?, ?) ON CONFLICT (source, starts_at, ends_at)
			DO UPDATE SET origin = excluded.origin, obtained_at = excluded.obtained_at`,
			batch.Source, batch.Covers[i].From, batch.Covers[i].Until, books.Printable(batch.Origin), tx.Now)
	}
	if batch.Who != "" {
		tx.Audit(batch.Who, "statement.import", batch.Source, batch.Origin)
	}
	tx.Schedule(batch.Schedules...)
	return added, err
}

// addStaged first tries a plain insert, which is twice as fast and is all that a new day needs.
func addStaged(tx *store.Tx, batch RecordBatch) (int64, error) {
	const insert = `INSERT INTO records (source, reference, digest, occurrence, amount, occurred_at, void, pending, kind, currency, record_id, status, label, text)
		SELECT ?, reference, digest, occurrence, amount, occurred_at, void, pending, kind, currency, record_id, status, label, text
		FROM (SELECT *, row_number() OVER (PARTITION BY reference, digest) AS occurrence FROM staged WHERE part = ANY(?) AND amount <> 0) s
		WHERE occurrence = 1 OR record_id = ''`
	var added int64
	err := tx.Savepoint(true, func() (err error) {
		added, err = tx.Exec(insert, batch.Source, store.List[int64](batch.Parts))
		return err
	})
	if !store.IsDuplicate(err) {
		return added, err
	}
	return tx.Exec(insert+` ON CONFLICT (reference, source, digest, occurrence) DO UPDATE
		SET (amount, occurred_at, void, pending, kind, currency, status)
			= (excluded.amount, excluded.occurred_at, excluded.void, excluded.pending, excluded.kind, excluded.currency, excluded.status)
		WHERE (records.amount, records.occurred_at, records.void, records.pending, records.kind, records.currency, records.status)
			<> (excluded.amount, excluded.occurred_at, excluded.void, excluded.pending, excluded.kind, excluded.currency, excluded.status)`, batch.Source, store.List[int64](batch.Parts))
}

// Coverage returns the times for which a source's record is complete.
func (s *Store) Coverage(ctx context.Context, source string) (recon.Coverage, error) {
	return coverage(s.db.On(ctx), source)
}
