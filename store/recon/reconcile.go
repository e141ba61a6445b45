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
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (recon.Report, error) { return reconcile(tx, source, day, trustEmpty) })
}

// ConfirmEmpty takes a person's word that a day's record really is empty, and has a worker run the day with it. That run
// fetches anew, so no doubtful withdrawal is cleared by an empty list that the bank has filled since.
func (s *Store) ConfirmEmpty(ctx context.Context, name string, day books.Day, reason, who string) error {
	source, err := s.source(name)
	if err != nil {
		return err
	}
	return s.db.Transact(store.Lengthy(ctx), func(tx *store.Tx) error {
		if err := lockSource(tx, name); err != nil {
			return err
		}
		latest, err := latestReport(tx, name, day)
		if err != nil {
			return err
		}
		if err := latest.CheckConfirmEmpty(reason); err != nil {
			return err
		}
		if err := checkStillEmpty(tx, source, day); err != nil {
			return err
		}
		latest.TrustedEmpty = true
		_, err = tx.Exec(`UPDATE reconciliations SET report = ? WHERE source = ? AND day = ?`, tx.JSON(latest), name, day)
		if err != nil {
			return err
		}
		tx.Audit(who, "reconciliation.trust_empty", name, string(day)+": "+reason)
		scheduleRun(tx, name, day)
		return nil
	})
}

// checkStillEmpty finds a statement that has come since the day's last run.
func checkStillEmpty(tx *store.Tx, source Source, day books.Day) error {
	c, err := newComparison(tx, source, day)
	if err != nil {
		return err
	}
	report, err := compare(tx, c, recon.Report{Source: source.Name, Day: day, Basis: source.Basis})
	if err != nil {
		return err
	}
	if report.Shortfall != recon.EmptyRecord {
		return books.Conflict("version", "the day has changed since its last run")
	}
	return nil
}

func reconcile(tx *store.Tx, source Source, day books.Day, trustEmpty bool) (none recon.Report, err error) {
	c, err := newComparison(tx, source, day)
	if err != nil {
		return none, err
	}
	earlier, _, err := store.Optional(latestReport(tx, source.Name, day))
	if err != nil {
		return none, err
	}
	if c.References, err = onceIgnored(tx, c); err != nil {
		return none, err
	}
	report, err := compare(tx, c, recon.Report{Source: source.Name, Day: day, Basis: source.Basis, TrustedEmpty: trustEmpty || earlier.TrustedEmpty})
	if err != nil {
		return none, err
	}
	if report.Result == recon.Incomplete {
		return saveIncomplete(tx, report)
	}
	changes, err := concludeWithRules(tx, c, &report)
	if err != nil {
		return none, err
	}
	report, err = saveReport(tx, report, byRun, len(changes.news) > 0 || report.IsNewsAfter(earlier, source.QuietWhenTied))
	if err != nil {
		return none, err
	}
	return report, followRun(tx, c, changes)
}

// followRun brings up to date the other days that a complete run has learned of, and then the bank's doubtful withdrawals.
func followRun(tx *store.Tx, c comparison, changes reviewChanges) error {
	outdated, err := outdatedDays(tx, c, changes.altered...)
	if err != nil {
		return err
	}
	if err := rematchDays(tx, c.source, without(outdated, c.Day)); err != nil || c.source.Debits == nil {
		return err
	}
	uncovered, err := gaps(tx, c)
	if err != nil {
		return err
	}
	return c.source.Debits.Reconciled(tx, c.source.Source, uncovered)
}

// compare matches the day and checks the matching itself. It returns the report with its totals, or an incomplete one.
func compare(tx *store.Tx, c comparison, report recon.Report) (recon.Report, error) {
	if !c.coverage.Covers(c.source.Period(c.Day)) {
		return report.Shortened(recon.NoRecord, ""), nil
	}
	returns, err := unprovenReturns(tx, c.Source)
	if err != nil {
		return report, err
	}
	planting := recon.Plant()
	c.Planted, c.References = tx.JSON(planting.Rows), append(returns, c.References...)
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
		return report.Shortened(recon.SelfCheck, books.CauseOf(broken)), nil
	}
	// A record that a run has taken for complete stays so when a row is booked into its day.
	if report.IsSuspiciouslyEmpty() && !c.again {
		return report.Shortened(recon.EmptyRecord, ""), nil
	}
	return report, nil
}

// conclude stores the findings of a matching that can be believed, and reports what that did to the reviews.
func conclude(tx *store.Tx, c comparison, report *recon.Report) (none reviewChanges, err error) {
	if err := saveFindings(tx, c); err != nil {
		return none, err
	}
	changes, err := reviewDifferences(tx, c)
	if err != nil {
		return none, err
	}
	if err := releaseReturns(tx, c.Source); err != nil {
		return none, err
	}
	if report.HandedOver, err = proposeDecisions(tx, c); err != nil {
		return none, err
	}
	counts, err := store.One[struct{ Differences, Awaited int }](tx, `SELECT count(*) FILTER (WHERE class = 'difference') AS differences,
		count(*) FILTER (WHERE class = 'awaited') AS awaited FROM found WHERE listed`)
	if err != nil {
		return none, err
	}
	report.Result, report.DifferenceCount, report.AwaitedCount = recon.Tied, counts.Differences, counts.Awaited
	if counts.Differences > 0 {
		report.Result = recon.Differences
	}
	for _, add := range []func(*store.Tx, comparison, *recon.Report) error{addLargest, addDrift, addLimits, addBasisChanges, addRuleTallies} {
		if err := add(tx, c, report); err != nil {
			return none, err
		}
	}
	return changes, nil
}

// saveFindings replaces the day's findings. Beside those with rows in the day, it keeps the differences that the day
// has listed before. Only a run also lists what earlier days awaited, and any difference that no run has listed.
func saveFindings(tx *store.Tx, c comparison) error {
	const sameFinding = `f.source = found.source AND f.reference = found.reference AND f.movement = found.movement`
	for _, step := range []struct {
		runOnly   bool
		statement string
	}{
		{false, `UPDATE found SET listed = true WHERE NOT listed AND class = 'difference'
			AND EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.day = @Day AND f.class = 'difference' OFFSET 0)`},
		{true, `UPDATE found SET listed = true WHERE source = @Source AND NOT listed AND class IN ('difference', 'awaited') AND (
			EXISTS (SELECT FROM findings f WHERE ` + sameFinding + ` AND f.class = 'awaited' OFFSET 0)
			OR class = 'difference' AND (EXISTS (SELECT FROM unlisted_differences f WHERE ` + sameFinding + ` OFFSET 0)
				OR ` + reviewOfFinding("found") + ` IS NULL))`},
		{true, `DELETE FROM unlisted_differences WHERE source = @Source`},
		// What a later day awaits is no part of this one.
		{false, `UPDATE found SET listed = false WHERE listed AND class = 'awaited' AND first_at >= @Until`},
		{false, keepFindings},
		{true, `UPDATE findings SET class = 'cleared' WHERE source = @Source AND class = 'awaited' AND (reference, movement) IN (
			SELECT reference, movement FROM findings WHERE source = @Source AND class = 'awaited'
			EXCEPT SELECT reference, movement FROM found WHERE class IN ('difference', 'awaited'))`},
		{true, `UPDATE findings f SET class = 'raised' FROM found
			WHERE ` + sameFinding + ` AND f.source = @Source AND f.class = 'awaited' AND found.class = 'difference'`},
		{false, `DELETE FROM findings WHERE source = @Source AND day = @Day`},
		{false, `INSERT INTO findings (` + findingColumns + `) SELECT ` + findingColumns + ` FROM found WHERE source = @Source AND listed`},
	} {
		if step.runOnly && c.again {
			continue
		}
		if _, err := tx.Exec(step.statement, c); err != nil {
			return err
		}
	}
	return nil
}

const findingColumns = `source, day, reference, movement, class, kind, rule, outside_count, outside_amount, outside_currency, outside_at,
	first_amount, status, label, text, ledger_count, ledger_amount, ledger_currency, ledger_at, known, first_at, last_at, signature`

const largestFirst = `abs(outside_amount - ledger_amount) DESC, reference, movement`
