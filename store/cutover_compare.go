package store

import (
	"context"
	"errors"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// CompareStage holds the old batch's rows against what tieout would have done, stores the result and has differences
// reviewed. Withdrawals are also taken into the books, each once.
func (s *Store) CompareStage(ctx context.Context, stage books.Stage, day books.Day, there []books.StageRow) (comparison books.Comparison, err error) {
	rules := *s.config.Collection
	err = s.inCutover(ctx, func(t *tx, cutover books.Cutover) error {
		here, err := t.shadowRows(cutover, stage, day, there, rules)
		if err != nil {
			return err
		}
		comparison = books.Compare(stage, day, there, here, t.now)
		takenIn := false
		if stage == books.WithdrawalsStage {
			if takenIn, err = t.takeIn(day, books.OldWithdrawals(there), rules); err != nil {
				return err
			}
			if err := t.runAgain(rules.Bank, day); err != nil {
				return err
			}
		}
		return t.saveComparison(&comparison, takenIn, rules)
	})
	return comparison, err
}

func (t *tx) shadowRows(cutover books.Cutover, stage books.Stage, day books.Day, there []books.StageRow, rules books.CollectionRules) ([]books.StageRow, error) {
	ours := cutover.OwnerOn(stage, day) == books.Tieout
	switch {
	case day > rules.Zone.Day(t.now):
		return nil, books.Conflict("date", "%s has not come", day)
	// If the old batch withdrew on a day of ours, every row is a difference, and its money must be booked all the same.
	case ours && stage == books.WithdrawalsStage:
		return nil, nil
	case ours:
		return nil, books.Conflict("stage", "on %s tieout owns %s", day, stage)
	case stage == books.LedgerStage:
		return t.ledgerRows(cutover, day, rules)
	}
	plan, err := t.shadowPlan(day, rules)
	if stage == books.TargetsStage {
		return plan.TargetRows(), err
	}
	t.keepShadowPlan(plan)
	return rules.WithdrawalRows(plan, there), err
}

// runAgain has a day reconciled again if it has been already, since its ledger has changed.
func (t *tx) runAgain(bank string, day books.Day) error {
	_, ran, err := t.report(bank, day)
	if ran {
		t.wake(books.Wake{WorkKey: books.WorkKey{Kind: books.ReconcileWork, Source: bank, Subject: string(day)}, DueAt: t.now})
	}
	return err
}

// takeIn books the old batch's withdrawals that are not booked yet, and reports whether all now are. One of an advance
// that the books do not have waits for that advance.
func (t *tx) takeIn(day books.Day, rows []books.OldWithdrawal, rules books.CollectionRules) (whole bool, err error) {
	stored, err := all[books.OldWithdrawal](t, `SELECT * FROM old_withdrawals WHERE day = ?`, day)
	type key struct {
		advanceID string
		position  int
	}
	now, earlier := map[key]books.OldWithdrawal{}, map[key]books.OldWithdrawal{}
	for _, row := range rows {
		now[key{row.AdvanceID, row.Position}] = row
	}
	for _, row := range stored {
		earlier[key{row.AdvanceID, row.Position}] = row
		err = errors.Join(err, now[key{row.AdvanceID, row.Position}].Restates(row))
	}
	whole = true
	for i := 0; i < len(rows) && err == nil; i++ {
		row, before := rows[i], earlier[key{rows[i].AdvanceID, rows[i].Position}]
		if row.Reference = before.Reference; row == before {
			continue
		}
		if row.Reference != "" || row.Outcome != books.FailedOutcome {
			if err = t.follow(day, &row, rules); errors.Is(err, books.ErrNotFound) {
				whole, err = false, nil
				continue
			}
		}
		t.write(`INSERT INTO old_withdrawals VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (day, advance_id, position)
			DO UPDATE SET amount = excluded.amount, outcome = excluded.outcome, reference = excluded.reference`,
			day, row.AdvanceID, row.Position, row.Amount, row.Outcome, row.Reference)
		err = errors.Join(err, t.flush())
	}
	return whole, err
}

// follow applies one of the old batch's rows, through a withdrawal that it first adds if the row has none.
func (t *tx) follow(day books.Day, row *books.OldWithdrawal, rules books.CollectionRules) error {
	if row.Reference == "" {
		debt, err := t.lockAdvance(row.AdvanceID)
		if err != nil {
			return err
		}
		references, err := t.newReferences(1)
		if err != nil {
			return err
		}
		row.Reference = references[0]
		if err := t.addWithdrawal(row.Withdrawal(debt.Advance, day, rules)); err != nil {
			return err
		}
	}
	debt, err := t.lockWithdrawal(row.Reference)
	if err != nil {
		return err
	}
	return t.saveDebt(row.Apply(debt, rules, t.now))
}

// saveComparison stores a result. The same differences again keep their review, or its decision.
func (t *tx) saveComparison(c *books.Comparison, takenIn bool, rules books.CollectionRules) error {
	earlier, found, err := maybe[books.Comparison](t, `SELECT * FROM comparisons WHERE stage = ? AND day = ?`, c.Stage, c.Day)
	if err != nil {
		return err
	}
	same := found && slices.Equal(earlier.Differences, c.Differences)
	c.Excused = same && earlier.Excused
	t.write(`INSERT INTO comparisons VALUES (?, ?, ?, ?, ?, ?, ?) ON CONFLICT (stage, day) DO UPDATE
		SET (rows, differences, excused, taken_in, compared_at) = (excluded.rows, excluded.differences, excluded.excused, excluded.taken_in, excluded.compared_at)`,
		c.Stage, c.Day, c.Rows, t.json(c.Differences), c.Excused, takenIn, t.now)
	if len(c.Differences) == 0 {
		t.closeReview(books.Closing{Case: c.Case(), By: books.ClosedByAgreement})
		return nil
	}
	if !same {
		t.closeReview(books.Closing{Case: c.Case(), By: books.ClosedBySuccessor})
		if err := t.openReview(c.Review(rules)); err != nil {
			return err
		}
	}
	c.ReviewID, err = one[int64](t, `SELECT max(id) FROM reviews WHERE topic = ? AND reference = ?`, books.CutoverTopic, c.Case().Reference)
	return err
}

func (t *tx) lockComparisonCase(about books.Case) (carryOut, error) {
	_, err := t.cutover(` FOR UPDATE`)
	return func(_ books.Review, decision books.Decision) error {
		stage, day, _ := strings.Cut(about.Reference, ":")
		t.write(`UPDATE comparisons SET excused = ? WHERE stage = ? AND day = ?`, decision.Action == books.OldBatchFault, stage, books.Day(day))
		return nil
	}, err
}
