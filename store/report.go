package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

type storedReport struct {
	Report recon.Report `gorm:"serializer:json"`
}

func (t *tx) report(source string, day books.Day) (recon.Report, bool, error) {
	stored, found, err := maybe[storedReport](t, `SELECT report FROM reconciliations WHERE source = ? AND day = ?`, source, day)
	return stored.Report, found, err
}

// Report returns a day's latest run.
func (s *Store) Report(ctx context.Context, source string, day books.Day) (recon.Report, error) {
	report, found, err := s.on(ctx).report(books.Printable(source), day)
	if err == nil && !found {
		err = books.ErrNotFound
	}
	return report, err
}

// saveReport stores a run as its day's latest. One that proves nothing does not displace one that did.
func (t *tx) saveReport(report *recon.Report) {
	report.FinishedAt = t.now
	t.write(`INSERT INTO reconciliations VALUES (?, ?, ?, ?, ?) ON CONFLICT (source, day) DO UPDATE
		SET result = excluded.result, report = excluded.report, finished_at = excluded.finished_at
		WHERE excluded.result <> 'incomplete' OR reconciliations.result = 'incomplete'`,
		report.Source, report.Day, report.Result, t.json(report), t.now)
}

func (t *tx) saveIncomplete(report *recon.Report) error {
	t.saveReport(report)
	return t.alert(report.Alert())
}

// RecordIncomplete stores and announces a run that could not be made.
func (s *Store) RecordIncomplete(ctx context.Context, report recon.Report) (recon.Report, error) {
	err := s.transact(ctx, func(t *tx) error { return t.saveIncomplete(&report) })
	return report, err
}

// EachFinding streams a day's findings of the classes, largest first. A limit of zero is none.
func (s *Store) EachFinding(ctx context.Context, report recon.Report, classes []recon.Class, limit int, visit func(recon.Finding) error) error {
	if report.Result == recon.Incomplete {
		return nil
	}
	return each(s.on(ctx), func(f recon.Finding) error { return visit(f.Shown()) }, `
		SELECT *, `+reviewOfFinding("f")+` AS review_id FROM (
			SELECT * FROM findings WHERE source = ? AND day = ? AND class = ANY(?) ORDER BY `+largestFirst+` LIMIT nullif(?, 0)) f`,
		report.Source, report.Day, column(classes, func(c recon.Class) string { return string(c) }), limit)
}

// AwaitedTimes returns when the ledger rows that a source still awaits occurred, to the minute, and on which days they count.
func (s *Store) AwaitedTimes(ctx context.Context, source string) ([]time.Time, error) {
	return all[time.Time](s.on(ctx), `SELECT DISTINCT date_trunc('minute', unnest(ARRAY[ledger_at, last_at])) FROM findings
		WHERE source = ? AND class = 'awaited'`, source)
}

// DayResult is how one of a source's days ended.
type DayResult struct {
	Source     string
	Day        books.Day
	Result     recon.RunResult
	FinishedAt time.Time
}

// DayResults lists the runs of all sources from a day on.
func (s *Store) DayResults(ctx context.Context, from books.Day) ([]DayResult, error) {
	return all[DayResult](s.on(ctx), `SELECT source, day, result, finished_at FROM reconciliations WHERE day >= ? ORDER BY source, day`, from)
}

// LastPeriod returns the subject of the latest period of a job that has been started, or nothing.
func (s *Store) LastPeriod(ctx context.Context, lane Lane) (string, error) {
	return one[string](s.on(ctx), `SELECT coalesce(max(subject), '') FROM periods WHERE kind = ? AND source = ?`, lane.Kind, lane.Source)
}

// FirstLiving returns the lane's living work that has the lowest subject.
func (s *Store) FirstLiving(ctx context.Context, lane Lane) (books.Work, bool, error) {
	return maybe[books.Work](s.on(ctx), `
		SELECT * FROM (
			SELECT `+workColumns+` FROM work WHERE kind = ? AND source = ? AND dead_at IS NULL AND NOT queued
			UNION ALL SELECT `+workColumns+` FROM work WHERE kind = ? AND source = ? AND dead_at IS NULL AND queued) living
		ORDER BY subject LIMIT 1`, lane.Kind, lane.Source, lane.Kind, lane.Source)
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
