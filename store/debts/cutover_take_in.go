package debts

import (
	"fmt"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

type oldWithdrawalRow struct {
	Day books.Day
	debt.OldWithdrawal
}

var oldWithdrawals = store.NewTable[oldWithdrawalRow]("old_withdrawals")

func workOutIntake(tx *store.Tx, file cutover.File) (none cutover.Intake, err error) {
	var taken cutover.TakenIn
	if taken.Rows, err = store.Find[debt.OldWithdrawal](oldWithdrawals.In(tx).Where("day = ?", file.Day)); err != nil {
		return none, err
	}
	if taken.Booked, err = findWithdrawals(withdrawals.In(tx).Where("by_old_batch AND day = ?", file.Day)); err != nil {
		return none, err
	}
	if taken.SettledLater, err = store.All[string](tx, `SELECT reference FROM old_withdrawals WHERE settles AND day > ?`, file.Day); err != nil {
		return none, err
	}
	taken.Unclear, err = store.All[cutover.UnclearRow](tx, `SELECT o.advance_id, o.amount, reference, state, outstanding,
			NOT EXISTS (SELECT FROM old_withdrawals WHERE advance_id = o.advance_id AND day > o.day AND day < ?) AS latest
		FROM old_withdrawals o JOIN withdrawals w USING (reference) JOIN advances a ON a.id = o.advance_id
		WHERE o.day < ? AND outcome = 'unclear' AND NOT settles
			AND NOT EXISTS (SELECT FROM old_withdrawals WHERE settles AND reference = o.reference AND outcome <> 'unclear' AND day <> ?)
		ORDER BY o.day, position`, file.Day, file.Day, file.Day)
	if err != nil {
		return none, err
	}
	// A row that moved money is stored only once the books have its advance.
	cell := func(at int) store.List[string] {
		return store.Column(file.Rows, func(row cutover.StageRow) string { return row[at] })
	}
	taken.SameDays, err = store.All[books.Day](tx, `
		SELECT day FROM old_withdrawals GROUP BY day
		HAVING array_agg(ARRAY[advance_id, amount::text, outcome] ORDER BY advance_id, amount, outcome) = (
			SELECT array_agg(ARRAY[advance_id, amount, outcome] ORDER BY advance_id COLLATE "C", amount::bigint, outcome)
			FROM unnest(?::text[], ?::text[], ?::text[]) file (advance_id, amount, outcome)
			WHERE outcome = 'failed' OR EXISTS (SELECT FROM advances WHERE id = advance_id))
		ORDER BY day`, cell(0), cell(1), cell(2))
	if err != nil {
		return none, err
	}
	return file.Intake(taken)
}

// takeIn makes the books follow a day's file, and reports whether all its rows are now in them. One of an advance that
// the books do not have waits for that advance.
func (s *Store) takeIn(tx *store.Tx, file cutover.File, intake cutover.Intake) (whole bool, err error) {
	for _, row := range intake.Retracted {
		_, err := s.changeWithdrawal(tx, row.Reference, func(locked debt.Debt) (debt.Change, error) {
			return row.Retract(locked, intake.Sums[row.AdvanceID], s.rules, tx.Second, tx.Now)
		})
		if err != nil {
			return false, err
		}
	}
	if _, err := tx.Exec(`DELETE FROM old_withdrawals WHERE day = ?`, file.Day); err != nil {
		return false, err
	}
	whole = true
	for _, row := range intake.Rows {
		followed, found, err := store.Optional(s.follow(tx, file.Day, row))
		if err != nil {
			return false, err
		}
		if whole = whole && found; found {
			oldWithdrawals.Insert.Add(tx, oldWithdrawalRow{Day: file.Day, OldWithdrawal: followed})
		}
	}
	tx.Audit(file.Who, "cutover.take_in", string(file.Day), fmt.Sprintf("%d rows, %d taken back", len(intake.Rows), len(intake.Retracted)))
	return whole, s.reconcileAgain(tx, file.Day)
}

// follow applies one of the old batch's rows, through a withdrawal that it first adds if the row has none.
func (s *Store) follow(tx *store.Tx, day books.Day, row cutover.IntakeRow) (debt.OldWithdrawal, error) {
	old := row.OldWithdrawal
	if row.Follow == "" {
		return old, nil
	}
	if old.Reference == "" {
		advance, err := byID[advanceRow](advances.In(tx), "id", old.AdvanceID)
		if err != nil {
			return old, err
		}
		references, err := newReferences(tx, 1)
		if err != nil {
			return old, err
		}
		old.Reference = references[0]
		withdrawals.Insert.Add(tx, withdrawalRow(old.Withdrawal(debt.Advance(advance), day, s.rules)))
	}
	_, err := s.changeWithdrawal(tx, old.Reference, func(locked debt.Debt) (debt.Change, error) {
		return debt.OldWithdrawal{Outcome: row.Follow}.Apply(locked, s.rules, tx.Now)
	})
	return old, err
}

// reconcileAgain has a day reconciled again if it has been already, since its ledger has changed.
func (s *Store) reconcileAgain(tx *store.Tx, day books.Day) error {
	var runs int64
	err := tx.Table("reconciliations").Where("source = ? AND day = ?", s.rules.Bank, day).Count(&runs).Error
	if runs > 0 {
		tx.Schedule(books.Schedule{WorkKey: books.WorkKey{Kind: books.ReconcileWork, Source: s.rules.Bank, Subject: string(day)}, DueAt: tx.Now})
	}
	return err
}
