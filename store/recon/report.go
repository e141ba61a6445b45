package recon

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

type reportRow struct {
	Report recon.Report `gorm:"serializer:json"`
}

func latestReport(tx *store.Tx, source string, day books.Day) (recon.Report, error) {
	row, err := store.First[reportRow](tx.Table("reconciliations").Where("source = ? AND day = ?", source, day))
	return row.Report, err
}

// Report returns a day's latest run.
func (s *Store) Report(ctx context.Context, source string, day books.Day) (recon.Report, error) {
	return latestReport(s.db.On(ctx), books.Printable(source), day)
}

// saveReport stores a run as its day's latest. One that proves nothing does not displace one that did.
func saveReport(tx *store.Tx, report recon.Report, announce bool) (recon.Report, error) {
	report.FinishedAt = tx.Now
	_, err := tx.Exec(`INSERT INTO reconciliations (source, day, result, report, finished_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (source, day) DO UPDATE SET result = excluded.result, report = excluded.report, finished_at = excluded.finished_at
		WHERE excluded.result <> 'incomplete' OR reconciliations.result = 'incomplete'`,
		report.Source, report.Day, report.Result, tx.JSON(report), tx.Now)
	if err != nil || !announce {
		return report, err
	}
	return report, tx.Alert(report.Alert())
}

// RecordIncomplete stores and announces a run that could not be made.
func (s *Store) RecordIncomplete(ctx context.Context, report recon.Report) (recon.Report, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (recon.Report, error) { return saveReport(tx, report, true) })
}

// EachFinding streams a day's findings of the classes, largest first. A limit of zero is none.
func (s *Store) EachFinding(ctx context.Context, report recon.Report, classes []recon.Class, limit int, visit func(recon.Finding) error) error {
	if report.Result == recon.Incomplete {
		return nil
	}
	return store.Each(s.db.On(ctx), func(f recon.Finding) error { return visit(f.Shown()) }, `
		SELECT *, `+reviewOfFinding("f")+` AS review_id FROM (
			SELECT `+findingColumns+` FROM findings WHERE source = ? AND day = ? AND class = ANY(?) ORDER BY `+largestFirst+` LIMIT nullif(?, 0)) f`,
		report.Source, report.Day, store.Column(classes, func(c recon.Class) string { return string(c) }), limit)
}

// Findings returns a day's largest findings of the classes.
func (s *Store) Findings(ctx context.Context, report recon.Report, limit int, classes ...recon.Class) ([]recon.Finding, error) {
	findings := []recon.Finding{}
	err := s.EachFinding(ctx, report, classes, limit, func(finding recon.Finding) error {
		findings = append(findings, finding)
		return nil
	})
	return findings, err
}

// AwaitedTimes returns when the ledger rows that a source still awaits occurred, to the minute, and on which days they count.
// It adds the times of the record's own lines that may still change.
func (s *Store) AwaitedTimes(ctx context.Context, source string) ([]time.Time, error) {
	return store.All[time.Time](s.db.On(ctx), `SELECT DISTINCT date_trunc('minute', unnest(ARRAY[ledger_at, last_at])) FROM findings
		WHERE source = ? AND class = 'awaited'
		UNION SELECT date_trunc('minute', occurred_at) FROM records WHERE source = ? AND pending AND occurred_at > ?`,
		source, source, s.db.Now().Add(-recon.LongestPending))
}

// DayResult is how one of a source's days ended.
type DayResult struct {
	Source     string
	Day        books.Day
	Result     recon.RunResult
	FinishedAt time.Time
}

// DayResults lists a source's runs from one day to another.
func (s *Store) DayResults(ctx context.Context, source string, first, last books.Day) ([]DayResult, error) {
	return store.Find[DayResult](s.db.On(ctx).Table("reconciliations").Where("source = ? AND day BETWEEN ? AND ?", source, first, last))
}

// LastGoodRun returns when the latest day that has a complete run was compared, or [books.ErrNotFound]. Running an
// earlier day again does not move it.
func (s *Store) LastGoodRun(ctx context.Context, source string) (time.Time, error) {
	run, err := store.First[DayResult](s.db.On(ctx).Table("reconciliations").Where("source = ? AND result <> 'incomplete'", source).Order("day DESC"))
	return run.FinishedAt, err
}
