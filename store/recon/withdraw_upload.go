package recon

import (
	"context"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
)

// Withdraw takes an upload back: its lines go, what it had dropped or changed returns, and its days prove nothing until
// they are run on what is left. It books nothing, and frees no advance on the strength of a record that is gone.
func (s *Store) Withdraw(ctx context.Context, name string, id int64, reason, who string) (recon.Withdrawn, error) {
	var check books.Checker
	check.Text("reason", reason)
	if err := check.Err(); err != nil {
		return recon.Withdrawn{}, err
	}
	source, err := s.source(name)
	if err != nil {
		return recon.Withdrawn{}, err
	}
	if source.From != recon.FromFile {
		return recon.Withdrawn{}, books.Invalid("source", "%s is reconciled from its API now; run its days again to replace the file's rows", name)
	}
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (none recon.Withdrawn, err error) {
		if err := lockSource(tx, name); err != nil {
			return none, err
		}
		upload, err := store.First[recon.Upload](tx.Table("uploads").Where("source = ? AND id = ?", name, id))
		if err != nil {
			return none, err
		}
		if upload.WithdrawnAt != nil {
			cause := books.FieldError{Field: "upload", Cause: phrase.New("%s has withdrawn it already", upload.WithdrawnBy)}
			return none, books.ConflictError{FieldError: cause, Repeat: true}
		}
		err = tx.Table("uploads").Where("id = ?", id).Updates(&recon.Upload{WithdrawnAt: &tx.Now, WithdrawnBy: who, Reason: reason}).Error
		if err != nil {
			return none, err
		}
		tx.Audit(who, "statement.withdraw", name, upload.Name+": "+reason)
		return keepingHolds(tx, source, func() (recon.Withdrawn, error) { return withdraw(tx, source, upload) })
	})
}

const uploadedLines = ` FROM records r WHERE source = @Source AND upload_id = @Upload AND occurred_at >= @From AND occurred_at < @Until`

func withdraw(tx *store.Tx, source Source, upload recon.Upload) (none recon.Withdrawn, err error) {
	in := intake{Source: source.Name, Upload: upload.ID, From: upload.StartsAt, Until: upload.EndsAt}
	span := adapters.Period{From: in.From, Until: in.Until}
	if err := holdForLostLines(tx, source, uploadedLines, in, recon.Gaps{span}); err != nil {
		return none, err
	}
	removal, err := store.One[struct {
		Removed, Restored int64
		First, Last       *time.Time
	}](tx, removeLines, in)
	if err != nil {
		return none, err
	}
	for _, statement := range []string{
		`DELETE FROM displaced_records WHERE source = @Source AND upload_id = @Upload`,
		`UPDATE coverage SET uploads = array_remove(uploads, CAST(@Upload AS bigint)) WHERE source = @Source AND @Upload = ANY(uploads)`,
		`DELETE FROM coverage WHERE source = @Source AND uploads = '{}'`,
	} {
		if _, err := tx.Exec(statement, in); err != nil {
			return none, err
		}
	}
	if removal.First != nil {
		span = recon.Span(span, adapters.Period{From: *removal.First, Until: removal.Last.Add(time.Microsecond)})
	}
	withdrawn, err := voidDaysOf(tx, source, span)
	if err != nil {
		return none, err
	}
	withdrawn.Removed, withdrawn.Restored = removal.Removed, removal.Restored
	return withdrawn, closeWithdrawn(tx, source, span)
}

// removeLines takes out an upload's lines. Of each displaced line it brings back the latest upload's version, unless a
// later replacement that still stands has dropped that.
var removeLines = `
	WITH latest AS (
		SELECT DISTINCT ON (reference, digest, occurrence) ` + recordColumns + ` FROM displaced_records
		WHERE source = @Source AND upload_id <> @Upload ORDER BY reference, digest, occurrence, upload_id DESC
	), replacements AS MATERIALIZED (
		SELECT id, p."from", p.until FROM uploads, jsonb_to_recordset(replaces) AS p ("from" timestamptz, until timestamptz)
		WHERE source = @Source AND withdrawn_at IS NULL
	), back AS (
		SELECT d.*, r.same FROM latest d LEFT JOIN LATERAL (
			SELECT upload_id, ` + recordState("records") + ` = ` + recordState("d") + ` AS same
			FROM records WHERE (reference, source, digest, occurrence) = (d.reference, d.source, d.digest, d.occurrence) OFFSET 0) r ON true
		WHERE coalesce(r.upload_id, @Upload) = @Upload
			AND NOT EXISTS (SELECT FROM replacements WHERE id > d.upload_id AND d.occurred_at >= "from" AND d.occurred_at < until)
	), removed AS (
		DELETE` + uploadedLines + ` RETURNING 1
	), undisplaced AS (
		DELETE FROM displaced_records d USING back b
		WHERE (d.source, d.reference, d.digest, d.occurrence, d.upload_id) = (b.source, b.reference, b.digest, b.occurrence, b.upload_id)
	), restored AS (
		-- Counting the removed lines first has them gone before any takes their place.
		INSERT INTO records (` + recordColumns + `) SELECT ` + recordColumns + ` FROM back WHERE (SELECT count(*) FROM removed) >= 0
	)
	SELECT (SELECT count(*) FROM removed) - count(*) FILTER (WHERE same) AS removed, count(*) FILTER (WHERE same IS NOT TRUE) AS restored,
		min(occurred_at) AS first, max(occurred_at) AS last FROM back`

// voidDaysOf voids the complete reports of the days that a period touches, and has those run that are still covered.
func voidDaysOf(tx *store.Tx, source Source, span adapters.Period) (recon.Withdrawn, error) {
	withdrawn := recon.Withdrawn{Days: []books.Day{}, Uncovered: []books.Day{}}
	covered, err := coverage(tx, source.Name)
	if err != nil {
		return withdrawn, err
	}
	first, last := source.DaysOf(span)
	days, err := store.All[books.Day](tx, `SELECT day FROM reconciliations WHERE source = ? AND day BETWEEN ? AND ? ORDER BY day`, source.Name, first, last)
	if err != nil {
		return withdrawn, err
	}
	for _, day := range days {
		shortfall := recon.NoRecord
		if covered.Covers(source.Period(day)) {
			shortfall, withdrawn.Days = recon.RecordChanged, append(withdrawn.Days, day)
			scheduleRun(tx, source.Name, day)
		} else {
			withdrawn.Uncovered = append(withdrawn.Uncovered, day)
		}
		if err := voidReport(tx, source, day, shortfall); err != nil {
			return withdrawn, err
		}
	}
	return withdrawn, nil
}

// closeWithdrawn closes the reviews that rested on the withdrawn lines alone, and brings the neighbouring days up to date.
func closeWithdrawn(tx *store.Tx, source Source, span adapters.Period) error {
	c, err := newComparison(tx, source, source.Day(span.From))
	if err != nil {
		return err
	}
	open, err := openDifferences(tx, c)
	if err != nil {
		return err
	}
	open = slices.DeleteFunc(open, func(review books.Review) bool { return !source.RestsOn(review, recon.Gaps{span}) })
	c = c.only(store.Map(open, func(review books.Review) string { return review.Reference })...)
	c.closedBy = books.ClosedByWithdrawnUpload
	if err := match(tx, c); err != nil {
		return err
	}
	closed, err := closeSettled(tx, c, open)
	if err != nil {
		return err
	}
	listing, err := daysListing(tx, source.Name, closed...)
	if err != nil {
		return err
	}
	paired, err := store.All[books.Day](tx, `SELECT DISTINCT day FROM findings WHERE source = ? AND class = 'paired' AND last_at >= ? AND first_at < ?`,
		source.Name, span.From, span.Until)
	scheduleRematch(tx, source.Name, append(listing, paired...))
	return err
}

// gaps returns the times that withdrawn uploads have left without a record.
func gaps(tx *store.Tx, c comparison) (recon.Gaps, error) {
	withdrawn, err := store.Find[recon.Upload](tx.Table("uploads").Where("source = ? AND withdrawn_at IS NOT NULL", c.Source))
	return c.source.Gaps(withdrawn, c.coverage), err
}
