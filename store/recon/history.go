package recon

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// nextRevision is the number that a day's report gets when it is displaced.
const nextRevision = `(SELECT coalesce(max(revision), 0) + 1 FROM earlier_reports WHERE source = @Source AND day = @Day)`

// keepFindings stores how the day's findings differ from those in the table found, which are about to replace them.
// So a day that is matched again after each decision grows by one row each time. If rules have a day matched twice
// for one report, the first change of a finding is the one that is kept.
//
// What is kept already is read once. Looked up for each row, an empty table would be scanned while this fills it.
const keepFindings = `
	WITH was AS (SELECT ` + findingColumns + ` FROM findings WHERE source = @Source AND day = @Day AND class <> 'paired'),
		now AS (SELECT ` + findingColumns + ` FROM found WHERE listed AND class <> 'paired')
	INSERT INTO earlier_findings (` + findingColumns + `, present, revision)
	SELECT ` + findingColumns + `, present, ` + nextRevision + ` FROM (
		SELECT *, bool_or(stored) OVER (PARTITION BY reference, movement) AS kept FROM (
			SELECT *, true AS present, false AS stored FROM (TABLE was EXCEPT TABLE now) gone
			UNION ALL SELECT *, false, false FROM (TABLE now EXCEPT TABLE was) new
			UNION ALL SELECT ` + findingColumns + `, present, true FROM earlier_findings
				WHERE source = @Source AND day = @Day AND revision = ` + nextRevision + `) changes) changed
	WHERE NOT kept AND EXISTS (SELECT FROM reconciliations WHERE source = @Source AND day = @Day)`

// findingsOf is a subquery of a report's findings, with its source, day and revision for parameters. An earlier report
// had each finding as the first change since then says, or else as it is now.
func findingsOf(report recon.Report) string {
	const latest = `SELECT ` + findingColumns + `, true AS present, NULL::integer AS revision FROM findings WHERE source = @Source AND day = @Day`
	if report.Revision == 0 {
		return `(` + latest + `)`
	}
	return `(SELECT * FROM (SELECT DISTINCT ON (reference, movement) * FROM (
			SELECT ` + findingColumns + `, present, revision FROM earlier_findings WHERE source = @Source AND day = @Day AND revision >= @Revision
			UNION ALL ` + latest + `) versions
		ORDER BY reference, movement, revision, present DESC) first WHERE present)`
}

// Revision returns a report of a day that a later one has displaced, or for zero the latest.
func (s *Store) Revision(ctx context.Context, source string, day books.Day, revision int) (recon.Report, error) {
	if revision == 0 {
		return s.Report(ctx, source, day)
	}
	row, err := store.First[reportRow](s.db.On(ctx).Table("earlier_reports").
		Where("source = ? AND day = ? AND revision = ?::bigint", books.Printable(source), day, revision))
	row.Report.Revision = revision
	return row.Report, err
}

// EarlierReports lists a day's displaced reports, the latest first.
func (s *Store) EarlierReports(ctx context.Context, source string, day books.Day) ([]recon.EarlierReport, error) {
	return store.All[recon.EarlierReport](s.db.On(ctx), `SELECT revision, report->>'result' AS result,
			(report->>'difference_count')::integer AS difference_count, (report->>'finished_at')::timestamptz AS finished_at
		FROM earlier_reports WHERE source = ? AND day = ? ORDER BY revision DESC`, source, day)
}

// Decided lists the closed reviews of the differences that a day has had, the latest first. A limit of zero is none.
func (s *Store) Decided(ctx context.Context, report recon.Report, limit int) ([]recon.ClosedDifference, error) {
	if report.Result == recon.Incomplete {
		return []recon.ClosedDifference{}, nil
	}
	return store.All[recon.ClosedDifference](s.db.On(ctx), `
		WITH listed AS (
			SELECT reference, movement, kind, signature FROM earlier_findings
			WHERE source = @Source AND day = @Day AND present AND class IN ('difference', 'awaited', 'raised')
			-- What a rule books within a run is in no report.
			UNION SELECT reference, substr(topic, length('difference_') + 1), kind, evidence->>'signature'
				FROM rule_decisions JOIN reviews ON id = review_id WHERE day = @Day AND source = @Source
			UNION (SELECT reference, movement, kind, signature FROM findings
				WHERE source = @Source AND day = @Day AND class IN ('difference', 'ignored') ORDER BY `+largestFirst+` LIMIT @Most))
		SELECT DISTINCT r.id AS review_id, r.kind, r.amount, r.currency, r.closed_by, r.closed_at, r.evidence->>'ignored_by' AS rule,
			coalesce(CASE WHEN starts_with(r.reference, 'row:') THEN r.evidence->'outside'->>'reference' END, r.reference) AS reference,
			d.action, d.decided_by, d.reason, EXISTS (SELECT FROM unpairings WHERE review_id = r.id) AS undone
		FROM listed f, LATERAL (
			SELECT id, kind, reference, amount, currency, closed_by, closed_at, evidence FROM reviews
			WHERE reference = f.reference AND source = @Source AND status = 'closed' AND closed_by <> 'superseded' AND (
				topic = 'difference_' || f.movement AND (evidence->>'signature' = f.signature
					OR CAST(coalesce(evidence->'outside'->>'at', evidence->'ours'->>'at') AS timestamptz) BETWEEN @From AND @Until)
				OR f.kind = 'missing_in_ledger' AND kind IN ('unresolved_payment', 'unresolved_withdrawal')) OFFSET 0) r
			LEFT JOIN decisions d ON d.review_id = r.id
		ORDER BY r.id DESC LIMIT nullif(@Limit, 0)`, newReportQuery(report, limit))
}

// Listed counts a report's findings by currency and class.
func (s *Store) Listed(ctx context.Context, report recon.Report) ([]recon.Listed, error) {
	if report.Result == recon.Incomplete {
		return nil, nil
	}
	return store.All[recon.Listed](s.db.On(ctx), `SELECT coalesce(nullif(outside_currency, ''), ledger_currency) AS currency, class, count(*)
		FROM `+findingsOf(report)+` f WHERE class <> 'paired' GROUP BY 1, 2 ORDER BY 1, 2`, newReportQuery(report, 0))
}
