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

// cause says what made a report.
type cause int

const (
	byRun cause = iota
	// byRematch leaves the time of the day's last run as it is.
	byRematch
)

// saveReport stores a report as its day's latest, and keeps the one that it displaces. The caller has locked the source.
func saveReport(tx *store.Tx, report recon.Report, by cause, announce bool) (recon.Report, error) {
	report.FinishedAt = tx.Now
	_, err := tx.Exec(`INSERT INTO earlier_reports (source, day, revision, report)
		SELECT source, day, `+nextRevision+`, report FROM reconciliations WHERE source = @Source AND day = @Day`, newReportQuery(report, 0))
	if err != nil {
		return report, err
	}
	_, err = tx.Exec(`INSERT INTO reconciliations AS r (source, day, result, report, finished_at) VALUES (?, ?, ?, ?, ?)
		ON CONFLICT (source, day) DO UPDATE SET result = excluded.result, report = excluded.report, finished_at = excluded.finished_at,
			ran_at = CASE WHEN ? THEN coalesce(r.ran_at, r.finished_at) END`,
		report.Source, report.Day, report.Result, tx.JSON(report), tx.Now, by == byRematch)
	if err != nil || !announce {
		return report, err
	}
	return report, tx.Alert(report.Alert())
}

// saveIncomplete announces a run that proves nothing. It does not displace one that did.
func saveIncomplete(tx *store.Tx, report recon.Report) (recon.Report, error) {
	earlier, ran, err := store.Optional(latestReport(tx, report.Source, report.Day))
	if err != nil {
		return report, err
	}
	if !ran || earlier.Result == recon.Incomplete {
		return saveReport(tx, report, byRun, true)
	}
	report.FinishedAt = tx.Now
	return report, tx.Alert(report.Alert())
}

// voidReport makes a day incomplete, because lines that its report rests on are gone. Its findings stay stored, and so
// go on holding advances back.
func voidReport(tx *store.Tx, source Source, day books.Day, shortfall recon.Shortfall) error {
	earlier, ran, err := store.Optional(latestReport(tx, source.Name, day))
	if err != nil || !ran || earlier.Shortfall == shortfall {
		return err
	}
	_, err = saveReport(tx, recon.Report{Source: source.Name, Day: day, Basis: source.Basis}.Shortened(shortfall, ""), byRematch, false)
	return err
}

// RecordIncomplete stores and announces a run that could not be made.
func (s *Store) RecordIncomplete(ctx context.Context, report recon.Report) (recon.Report, error) {
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (recon.Report, error) {
		if err := lockSource(tx, report.Source); err != nil {
			return report, err
		}
		return saveIncomplete(tx, report)
	})
}

// reportQuery is the parameters of the queries about one report.
type reportQuery struct {
	Source      string
	Day         books.Day
	From, Until time.Time
	Revision    int
	Classes     store.List[string]
	// Limit is zero for no limit. Most is the most differences of a day that have reviews.
	Limit, Most int
}

func newReportQuery(report recon.Report, limit int) reportQuery {
	period := report.Basis.Period(report.Day)
	return reportQuery{
		Source: report.Source, Day: report.Day, From: period.From, Until: period.Until, Revision: report.Revision, Limit: limit, Most: mostReviews,
	}
}

// EachFinding streams a report's findings of the classes, largest first. A limit of zero is none.
func (s *Store) EachFinding(ctx context.Context, report recon.Report, classes []recon.Class, limit int, visit func(recon.Finding) error) error {
	if report.Result == recon.Incomplete {
		return nil
	}
	query := newReportQuery(report, limit)
	query.Classes = store.Column(classes, func(c recon.Class) string { return string(c) })
	return store.Each(s.db.On(ctx), func(f recon.Finding) error { return visit(f.Shown()) }, `
		SELECT *, `+reviewOfFinding("f")+` AS review_id FROM (
			SELECT `+findingColumns+` FROM `+findingsOf(report)+` listed WHERE class = ANY(@Classes) ORDER BY `+largestFirst+` LIMIT nullif(@Limit, 0)
		) f `+firstBookingOf("f")+` ORDER BY `+largestFirst, query)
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

// selectCompleteRuns gives each day the time of its last run, however often it has been matched again since.
const selectCompleteRuns = `SELECT source, day, result, coalesce(ran_at, finished_at) AS finished_at FROM reconciliations
	WHERE source = ? AND result <> 'incomplete'`

// DayResults lists a source's runs from one day to another.
func (s *Store) DayResults(ctx context.Context, source string, first, last books.Day) ([]DayResult, error) {
	return store.Find[DayResult](s.db.On(ctx).Table("reconciliations").Where("source = ? AND day BETWEEN ? AND ?", source, first, last))
}

// LastGoodRun returns when the latest day that has a complete run was compared, or [books.ErrNotFound]. Running an
// earlier day again does not move it.
func (s *Store) LastGoodRun(ctx context.Context, source string) (time.Time, error) {
	run, err := store.One[DayResult](s.db.On(ctx), selectCompleteRuns+` ORDER BY day DESC LIMIT 1`, source)
	return run.FinishedAt, err
}
