package recon

import (
	"context"
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// Reconcile compares a day's stored record with the ledger, brings the differences' reviews up to date, and
// announces what is news. A run that proves nothing touches no review.
func (s *Store) Reconcile(ctx context.Context, name string, day books.Day, trustEmpty bool) (recon.Report, error) {
	source, err := s.source(name)
	if err != nil {
		return recon.Report{}, err
	}
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (none recon.Report, err error) {
		c, err := newComparison(tx, source, day)
		if err != nil {
			return none, err
		}
		earlier, _, err := store.Optional(latestReport(tx, name, day))
		if err != nil {
			return none, err
		}
		report, err := compare(tx, c, recon.Report{Source: name, Day: day, Basis: source.Basis, TrustedEmpty: trustEmpty || earlier.TrustedEmpty})
		if err != nil {
			return none, err
		}
		if report.Result == recon.Incomplete {
			return saveReport(tx, report, true)
		}
		news, err := conclude(tx, c, &report)
		if err != nil {
			return none, err
		}
		report, err = saveReport(tx, report, news || report.IsNewsAfter(earlier, source.QuietWhenTied))
		if err != nil {
			return none, err
		}
		return report, source.Cases.Reconciled(tx, source.Source)
	})
}

// compare matches the day and checks the matching itself. It returns the report with its totals, or an incomplete one.
func compare(tx *store.Tx, c comparison, report recon.Report) (recon.Report, error) {
	if !c.coverage.Covers(c.source.Period(c.Day)) {
		return report.Shortened(recon.NoRecord, ""), nil
	}
	planting := recon.Plant()
	c.Planted = tx.JSON(planting.Rows)
	if err := assignTotals(tx, &c); err != nil {
		return report, err
	}
	if err := match(tx, c); err != nil {
		return report, err
	}
	planted, err := store.All[recon.Finding](tx, `DELETE FROM found WHERE starts_with(reference, ?) RETURNING *`, planting.Prefix)
	if err != nil {
		return report, err
	}
	if err := addTotals(tx, &report); err != nil {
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
func conclude(tx *store.Tx, c comparison, report *recon.Report) (news bool, err error) {
	if err := saveFindings(tx, c); err != nil {
		return false, err
	}
	if news, err = reviewDifferences(tx, c); err != nil {
		return false, err
	}
	if report.HandedOver, err = proposeDecisions(tx, c); err != nil {
		return false, err
	}
	counts, err := store.One[struct{ Differences, Awaited int }](tx, `SELECT count(*) FILTER (WHERE class = 'difference') AS differences,
		count(*) FILTER (WHERE class = 'awaited') AS awaited FROM found WHERE listed`)
	if err != nil {
		return false, err
	}
	report.Result, report.DifferenceCount, report.AwaitedCount = recon.Tied, counts.Differences, counts.Awaited
	if counts.Differences > 0 {
		report.Result = recon.Differences
	}
	for _, add := range []func(*store.Tx, comparison, *recon.Report) error{addLargest, addDrift, addLimits, addBasisChanges} {
		if err := add(tx, c, report); err != nil {
			return false, err
		}
	}
	return news, nil
}

// saveFindings replaces the day's findings. Beside those with rows in the day, it lists what earlier days awaited and
// any difference that nobody has heard of.
func saveFindings(tx *store.Tx, c comparison) error {
	const sameFinding = `f.source = found.source AND f.reference = found.reference AND f.movement = found.movement`
	for _, statement := range []string{
		`UPDATE found SET listed = true WHERE source = @Source AND NOT listed AND class IN ('difference', 'awaited') AND (
			EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.class = 'awaited' OFFSET 0)
			OR class = 'difference' AND (EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.day = found.day AND f.class = 'difference' OFFSET 0)
				OR ` + reviewOfFinding("found") + ` IS NULL))`,
		`UPDATE findings SET class = 'cleared' WHERE source = @Source AND class = 'awaited' AND (reference, movement) IN (
			SELECT reference, movement FROM findings WHERE source = @Source AND class = 'awaited'
			EXCEPT SELECT reference, movement FROM found WHERE class IN ('difference', 'awaited'))`,
		`UPDATE findings f SET class = 'raised' FROM found WHERE ` + sameFinding + ` AND f.source = @Source AND f.class = 'awaited' AND found.class = 'difference'`,
		`DELETE FROM findings WHERE source = @Source AND day = @Day`,
		`INSERT INTO findings (` + findingColumns + `) SELECT ` + findingColumns + ` FROM found WHERE source = @Source AND listed`,
	} {
		if _, err := tx.Exec(statement, c); err != nil {
			return err
		}
	}
	return nil
}

const findingColumns = `source, day, reference, movement, class, kind, rule, outside_count, outside_amount, outside_currency, outside_at,
	first_amount, status, label, text, ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature`

const largestFirst = `abs(outside_amount - ledger_amount) DESC, reference, movement`
