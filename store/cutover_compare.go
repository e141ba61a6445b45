package store

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
)

// CompareStage holds the old batch's rows against what tieout would have done, stores the result and has differences
// reviewed. Withdrawals are also taken into the books, each once. A refused file leaves its day not taken in.
func (s *Store) CompareStage(ctx context.Context, file cutover.File) (comparison cutover.Comparison, err error) {
	rules, stage, day := *s.config.Collection, file.Stage, file.Day
	err = s.inCutover(ctx, func(t *tx, history cutover.History) error {
		there := file.Rows
		var intake cutover.Intake
		if stage == cutover.WithdrawalsStage {
			taken, err := t.takenIn(file)
			if err != nil {
				return err
			}
			if intake, err = file.Intake(taken); err != nil {
				return err
			}
			there = intake.OwnRows(file)
		}
		here, err := t.shadowRows(history, stage, day, there, rules)
		if err != nil {
			return err
		}
		comparison = cutover.Compare(stage, day, there, here, t.now)
		whole := false
		if stage == cutover.WithdrawalsStage {
			if whole, err = t.takeIn(day, intake, rules); err != nil {
				return err
			}
			t.audit(file.Who, "cutover.take_in", string(day), fmt.Sprintf("%d rows, %d taken back", len(intake.Rows), len(intake.Retracted)))
			if err := t.runAgain(rules.Bank, day); err != nil {
				return err
			}
		}
		return t.saveComparison(&comparison, whole, rules)
	})
	if books.IsRefusal(err) {
		_, failure := s.on(ctx).exec(`UPDATE comparisons SET taken_in = false WHERE stage = ? AND day = ?`, stage, day)
		return comparison, errors.Join(err, failure)
	}
	return comparison, err
}

func (t *tx) shadowRows(history cutover.History, stage cutover.Stage, day books.Day, there []cutover.StageRow, rules debt.Rules) ([]cutover.StageRow, error) {
	ours := history.OwnerOn(stage, day) == cutover.Tieout
	switch {
	case day > rules.Zone.Day(t.now):
		return nil, books.Conflict("date", "%s has not come", day)
	// If the old batch withdrew on a day of ours, every row is a difference, and its money must be booked all the same.
	case ours && stage == cutover.WithdrawalsStage:
		return nil, nil
	case ours:
		return nil, books.Conflict("stage", "on %s tieout owns %s", day, stage)
	case stage == cutover.LedgerStage:
		return t.ledgerRows(history, day, rules)
	}
	plan, err := t.shadowPlan(day, rules)
	if stage == cutover.TargetsStage {
		return cutover.TargetRows(plan), err
	}
	t.keepShadowPlan(plan)
	return cutover.WithdrawalRows(plan, there, rules), err
}

// runAgain has a day reconciled again if it has been already, since its ledger has changed.
func (t *tx) runAgain(bank string, day books.Day) error {
	_, ran, err := t.report(bank, day)
	if ran {
		t.wake(books.Schedule{WorkKey: books.WorkKey{Kind: books.ReconcileWork, Source: bank, Subject: string(day)}, DueAt: t.now})
	}
	return err
}

func (t *tx) takenIn(file cutover.File) (taken cutover.TakenIn, err error) {
	if taken.Rows, err = all[debt.OldWithdrawal](t, `SELECT * FROM old_withdrawals WHERE day = ?`, file.Day); err != nil {
		return taken, err
	}
	if taken.SettledLater, err = all[string](t, `SELECT reference FROM old_withdrawals WHERE settles AND day > ?`, file.Day); err != nil {
		return taken, err
	}
	taken.Unclear, err = all[cutover.UnclearRow](t, `SELECT o.*, state, outstanding
		FROM old_withdrawals o JOIN withdrawals w USING (reference) JOIN advances a ON a.id = o.advance_id
		WHERE o.day < ? AND outcome = 'unclear' AND NOT settles
			AND NOT EXISTS (SELECT FROM old_withdrawals WHERE settles AND reference = o.reference AND outcome <> 'unclear' AND day <> ?)
		ORDER BY o.day, position`, file.Day, file.Day)
	if err != nil {
		return taken, err
	}
	// A row that moved money is stored only once the books have its advance.
	cell := func(at int) list[string] {
		return column(file.Rows, func(row cutover.StageRow) string { return row[at] })
	}
	taken.SameDays, err = all[books.Day](t, `
		SELECT day FROM old_withdrawals GROUP BY day HAVING array_agg(ARRAY[advance_id, amount::text, outcome] ORDER BY advance_id, amount, outcome) = (
			SELECT array_agg(ARRAY[advance_id, amount, outcome] ORDER BY advance_id COLLATE "C", amount::bigint, outcome)
			FROM unnest(?::text[], ?::text[], ?::text[]) file (advance_id, amount, outcome)
			WHERE outcome = 'failed' OR EXISTS (SELECT FROM advances WHERE id = advance_id))
		ORDER BY day`, cell(0), cell(1), cell(2))
	return taken, err
}

// takeIn makes the books follow a day's file, and reports whether all its rows are now in them. One of an advance that
// the books do not have waits for that advance.
func (t *tx) takeIn(day books.Day, intake cutover.Intake, rules debt.Rules) (whole bool, err error) {
	for _, row := range intake.Retracted {
		debt, err := t.lockWithdrawal(row.Reference)
		if err != nil {
			return false, err
		}
		change, err := row.Retract(debt, intake.Sums[row.AdvanceID], rules, t.second, t.now)
		if err != nil {
			return false, err
		}
		if err := t.saveDebt(change); err != nil {
			return false, err
		}
	}
	stored, err := all[debt.OldWithdrawal](t, `DELETE FROM old_withdrawals WHERE day = ? RETURNING *`, day)
	if err != nil {
		return false, err
	}
	followed := map[debt.OldWithdrawal]bool{}
	for _, row := range stored {
		followed[row] = true
	}
	whole = true
	for _, row := range intake.Rows {
		if !followed[row] && (row.Reference != "" || row.Outcome != debt.FailedOutcome) {
			err := t.follow(day, &row, rules)
			if errors.Is(err, books.ErrNotFound) {
				whole = false
				continue
			}
			if err != nil {
				return false, err
			}
		}
		_, err := t.exec(`INSERT INTO old_withdrawals (day, advance_id, position, amount, outcome, reference, settles) VALUES `+tuples(1, 7),
			day, row.AdvanceID, row.Position, row.Amount, row.Outcome, row.Reference, row.Settles)
		if err != nil {
			return false, err
		}
	}
	return whole, nil
}

// follow applies one of the old batch's rows, through a withdrawal that it first adds if the row has none.
func (t *tx) follow(day books.Day, row *debt.OldWithdrawal, rules debt.Rules) error {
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
	change, err := row.Apply(debt, rules, t.now)
	if err != nil {
		return err
	}
	return t.saveDebt(change)
}

// saveComparison stores a result. The same differences again keep their review, or its decision.
func (t *tx) saveComparison(c *cutover.Comparison, takenIn bool, rules debt.Rules) error {
	earlier, found, err := maybe[cutover.Comparison](t, `SELECT * FROM comparisons WHERE stage = ? AND day = ?`, c.Stage, c.Day)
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
