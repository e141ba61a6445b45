package store

import (
	"context"
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Reconcile compares a day's stored record with the ledger, brings the differences' reviews up to date, and
// announces what is news. A run that proves nothing touches no review.
func (s *Store) Reconcile(ctx context.Context, source string, day books.Day, trustEmpty bool) (report recon.Report, err error) {
	err = s.transact(ctx, func(t *tx) error {
		c, err := s.comparison(t, source, day)
		if err != nil {
			return err
		}
		earlier, _, err := t.report(source, day)
		if err != nil {
			return err
		}
		report = recon.Report{Source: source, Day: day, Basis: c.basis, TrustedEmpty: trustEmpty || earlier.TrustedEmpty}
		if report, err = t.compare(c, report); err != nil || report.Result == recon.Incomplete {
			return errors.Join(err, t.saveIncomplete(&report))
		}
		news, err := t.conclude(c, &report)
		if err != nil {
			return err
		}
		t.saveReport(&report)
		if err := t.clearDoubts(c); err != nil {
			return err
		}
		first := earlier.Result == "" || earlier.Result == recon.Incomplete
		if news || len(report.BasisChanges) > 0 || first && (report.Result != recon.Tied || !s.config.QuietWhenTied[source]) {
			return t.alert(report.Alert())
		}
		return nil
	})
	return report, err
}

// compare matches the day and checks the matching itself. It returns the report with its totals, or an incomplete one.
func (t *tx) compare(c comparison, report recon.Report) (recon.Report, error) {
	if !c.coverage.Covers(c.basis.Period(c.Day)) {
		return report.Shortened(recon.NoRecord, ""), nil
	}
	planting := recon.Plant()
	c.Planted = t.json(planting.Rows)
	if err := errors.Join(t.assignTotals(&c), t.match(c)); err != nil {
		return report, err
	}
	planted, err := all[recon.Finding](t, `DELETE FROM found WHERE starts_with(reference, ?) RETURNING *`, planting.Prefix)
	if err != nil {
		return report, err
	}
	if err := t.addTotals(&report); err != nil {
		return report, err
	}
	if broken := errors.Join(planting.Check(planted), report.AddsUp()); broken != nil {
		return report.Shortened(recon.SelfCheck, broken.Error()), nil
	}
	if report.IsSuspiciouslyEmpty() {
		return report.Shortened(recon.EmptyRecord, ""), nil
	}
	return report, nil
}

// conclude stores the findings of a run that can be believed, and reports whether any review is new or changed.
func (t *tx) conclude(c comparison, report *recon.Report) (news bool, err error) {
	if err := t.saveFindings(c); err != nil {
		return false, err
	}
	if news, err = t.reviewDifferences(c); err != nil {
		return false, err
	}
	if report.HandedOver, err = t.proposeDecisions(c); err != nil {
		return false, err
	}
	counts, err := one[struct{ Differences, Awaited int }](t, `SELECT count(*) FILTER (WHERE class = 'difference') AS differences,
		count(*) FILTER (WHERE class = 'awaited') AS awaited FROM found WHERE listed`)
	report.Result, report.DifferenceCount, report.AwaitedCount = recon.Tied, counts.Differences, counts.Awaited
	if counts.Differences > 0 {
		report.Result = recon.Differences
	}
	return news, errors.Join(err, t.addLargest(report), t.addDrift(c, report), t.addLimits(c, report), t.addBasisChanges(report))
}

// saveFindings replaces the day's findings. Beside those with rows in the day, it lists what earlier days awaited and
// any difference that nobody has heard of.
func (t *tx) saveFindings(c comparison) error {
	const sameFinding = `f.source = found.source AND f.reference = found.reference AND f.movement = found.movement`
	for _, statement := range []string{
		`UPDATE found SET listed = true WHERE NOT listed AND class IN ('difference', 'awaited') AND (
			EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.class = 'awaited' OFFSET 0)
			OR class = 'difference' AND (EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.day = found.day AND f.class = 'difference' OFFSET 0)
				OR ` + reviewOfFinding("found") + ` IS NULL))`,
		`UPDATE findings SET class = 'cleared' WHERE source = @Source AND class = 'awaited' AND (reference, movement) IN (
			SELECT reference, movement FROM findings WHERE source = @Source AND class = 'awaited'
			EXCEPT SELECT reference, movement FROM found WHERE class IN ('difference', 'awaited'))`,
		`UPDATE findings f SET class = 'raised' FROM found WHERE ` + sameFinding + ` AND f.class = 'awaited' AND found.class = 'difference'`,
		`DELETE FROM findings WHERE source = @Source AND day = @Day`,
		`INSERT INTO findings SELECT ` + findingColumns + ` FROM found WHERE listed`,
	} {
		if _, err := t.execNamed(statement, c); err != nil {
			return err
		}
	}
	return nil
}

const findingColumns = `source, day, reference, movement, class, kind, rule, outside_count, outside_amount, outside_currency, outside_at,
	first_amount, status, label, text, ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature`

const largestFirst = `abs(outside_amount - ledger_amount) DESC, reference, movement`
