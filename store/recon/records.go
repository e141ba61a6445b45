package recon

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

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
	// Upload is set if a person imported it.
	Upload *recon.Upload
	// Digest is its file's.
	Digest string
}

// ErrEmptied refuses an empty list that would replace stored lines.
var ErrEmptied = errors.New("the list is empty")

// StoreRecords adds the spool's lines that are not stored yet, and says what that changed. Lines that have an id
// are one line however often they come. Equal lines without one are all real if they come together.
func (s *Store) StoreRecords(ctx context.Context, batch RecordBatch, spool *Spool) (recon.Imported, error) {
	source, err := s.source(batch.Source)
	if err != nil {
		return recon.Imported{}, err
	}
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (recon.Imported, error) {
		if err := spool.Stage(tx, stagedColumns); err != nil {
			return recon.Imported{}, err
		}
		return takeStaged(tx, source, batch)
	})
}

// intake is the parameters of the statements that store lines, and that take an upload's out again.
type intake struct {
	Source string
	Parts  store.List[int64]
	// Upload is zero for a fetch.
	Upload int64
	// Periods are those for which the lines are complete, as JSON. From and Until span them.
	Periods     string
	From, Until time.Time
	Replacing   bool
}

func takeStaged(tx *store.Tx, source Source, batch RecordBatch) (none recon.Imported, err error) {
	if err := lockSource(tx, batch.Source); err != nil {
		return none, err
	}
	periods := batch.Covers
	if len(batch.Replaces) > 0 {
		periods = batch.Replaces
	}
	span := recon.Span(periods...)
	in := intake{
		Source: batch.Source, Parts: batch.Parts, Periods: tx.JSON(append([]adapters.Period{}, periods...)),
		From: span.From, Until: span.Until, Replacing: len(batch.Replaces) > 0,
	}
	if err := keepIdentities(tx, in); err != nil {
		return none, err
	}
	if err := holdForNewCredits(tx, source, in); err != nil {
		return none, err
	}
	var imported recon.Imported
	if batch.Upload == nil {
		err = takeFetched(tx, source, in, batch)
	} else {
		imported, err = keepingHolds(tx, source, func() (recon.Imported, error) { return takeUploaded(tx, source, in, *batch.Upload, batch.Digest) })
	}
	if err != nil {
		return none, err
	}
	for _, period := range batch.Covers {
		_, err := tx.Exec(`INSERT INTO coverage (source, starts_at, ends_at, origin, obtained_at, uploads) VALUES (?, ?, ?, ?, ?, ARRAY[?::bigint])
			ON CONFLICT (source, starts_at, ends_at) DO UPDATE SET origin = excluded.origin, obtained_at = excluded.obtained_at,
				uploads = array_remove(coverage.uploads, excluded.uploads[1]) || excluded.uploads`,
			batch.Source, period.From, period.Until, books.Printable(batch.Origin), tx.Now, imported.Upload)
		if err != nil {
			return none, err
		}
	}
	tx.Schedule(batch.Schedules...)
	return imported, nil
}

// unfetchedLines are the stored lines under the references that a fetch no longer has.
const unfetchedLines = ` FROM records r WHERE source = @Source AND reference = ANY(ARRAY(
	SELECT reference FROM records WHERE source = @Source AND occurred_at >= @From AND occurred_at < @Until
	EXCEPT SELECT reference FROM staged)) AND occurred_at >= @From AND occurred_at < @Until`

func takeFetched(tx *store.Tx, source Source, in intake, batch RecordBatch) error {
	if err := holdForLostLines(tx, source, unfetchedLines, in, nil); err != nil {
		return err
	}
	for _, period := range batch.Replaces {
		dropped, err := tx.Exec(`DELETE FROM records WHERE source = ? AND occurred_at >= ? AND occurred_at < ?`, batch.Source, period.From, period.Until)
		if err != nil {
			return err
		}
		if dropped > 0 && batch.Distrusted {
			return fmt.Errorf("%w, and had %d lines before", ErrEmptied, dropped)
		}
	}
	_, err := addStaged(tx, in)
	return err
}

const recordColumns = `source, reference, digest, occurrence, amount, occurred_at, void, pending, kind, currency, record_id, status, label, text,
	balance, upload_id`

// recordState is what can change of a line that has an id.
func recordState(table string) string {
	return strings.ReplaceAll(`(r.amount, r.occurred_at, r.void, r.pending, r.kind, r.currency, r.status)`, "r.", table+".")
}

const selectStaged = `
	SELECT CAST(@Source AS text) COLLATE "C" AS source, reference, digest, occurrence, amount, occurred_at, void, pending, kind, currency,
		record_id, status, label, text, balance, CAST(@Upload AS bigint) AS upload_id
	FROM (SELECT *, row_number() OVER (PARTITION BY reference, digest) AS occurrence FROM staged WHERE part = ANY(@Parts) AND amount <> 0) s
	WHERE occurrence = 1 OR record_id = ''`

// addStaged returns how many lines are new or changed. It first tries a plain insert, which is twice as fast and is
// all that a new day needs.
func addStaged(tx *store.Tx, in intake) (int64, error) {
	var added int64
	err := tx.Savepoint(true, func() (err error) {
		added, err = tx.Exec(`INSERT INTO records (`+recordColumns+`) `+selectStaged, in)
		return err
	})
	if !store.IsDuplicate(err) {
		return added, err
	}
	return store.One[int64](tx, `
		WITH lines AS (`+selectStaged+`), stored AS (
			SELECT r.*, `+recordState("r")+` = `+recordState("l")+` AS same FROM lines l, LATERAL (
				SELECT `+recordColumns+` FROM records
				WHERE (reference, source, digest, occurrence) = (l.reference, l.source, l.digest, l.occurrence) OFFSET 0) r
		), displaced AS (
			INSERT INTO displaced_records (`+recordColumns+`) SELECT `+recordColumns+` FROM stored WHERE CAST(@Upload AS bigint) <> 0 ON CONFLICT DO NOTHING
		), written AS (
			INSERT INTO records (`+recordColumns+`) TABLE lines ON CONFLICT (reference, source, digest, occurrence) DO UPDATE
			SET (amount, occurred_at, void, pending, kind, currency, status) = `+recordState("excluded")+`,
				label = excluded.label, text = excluded.text, balance = excluded.balance, upload_id = excluded.upload_id
		)
		SELECT (SELECT count(*) FROM lines) - count(*) FILTER (WHERE same) FROM stored`, in)
}

// Coverage returns the times for which a source's record is complete.
func (s *Store) Coverage(ctx context.Context, source string) (recon.Coverage, error) {
	return coverage(s.db.On(ctx), source)
}
