package debts

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// save is the one way in which locked debts are written. Several changes are all of one seller, in their order. The
// wallet comes last, so that the adopter's hook finds all else in place.
func save(tx *store.Tx, changes ...debt.Change) error {
	var lines []debt.WalletLine
	for _, change := range changes {
		if err := saveAdvance(tx, change); err != nil {
			return err
		}
		lines = append(lines, change.Wallet...)
	}
	if len(lines) > 0 {
		sellers.Update.Add(tx, sellerRow(changes[len(changes)-1].Seller))
		addToWallet(tx, lines)
	}
	return nil
}

func saveAdvance(tx *store.Tx, change debt.Change) error {
	before := change.Before
	if advance := rowOf(change.Advance); advance != rowOf(before.Advance) {
		advances.Update.Add(tx, advance)
	}
	if change.Withdrawal != before.Withdrawal {
		withdrawals.Update.Add(tx, withdrawalRow(change.Withdrawal))
	}
	if a := change.Adjusted; a != nil {
		adjustments.Insert.Add(tx, adjustmentRow{
			AdvanceID: a.AdvanceID, Key: a.Key, Kind: a.Kind, Amount: a.Amount, Whole: a.Whole, DueOn: a.DueOn, Reverses: a.Reverses,
			Reason: a.Reason, MadeBy: a.MadeBy, MadeAt: a.MadeAt,
		})
		tx.Audit(a.MadeBy, "advance."+string(a.Kind), a.AdvanceID, a.Reason)
	}
	if t := change.Transferred; t != nil {
		repayments.Update.Add(tx, repaymentRow{
			AdvanceID: t.AdvanceID, Key: t.Key, Credit: t.Credit, Accepted: t.Accepted, Reversed: t.Reversed, InReview: t.InReview,
		})
	}
	if err := tx.Apply(change.Effects); err != nil || change.Next == nil {
		return err
	}
	return addPlanned(tx, []debt.Withdrawal{*change.Next})
}

// addPlanned gives withdrawals their references, and stores them with their work.
func addPlanned(tx *store.Tx, planned []debt.Withdrawal) error {
	references, err := newReferences(tx, len(planned))
	if err != nil {
		return err
	}
	for i, w := range planned {
		w.Reference = references[i]
		withdrawals.Insert.Add(tx, withdrawalRow(w))
		tx.Schedule(books.Schedule{WorkKey: w.Work(books.WithdrawWork), DueAt: tx.Now})
	}
	return nil
}

// newReferences returns references that no withdrawal has. In a large run a few random ones would be taken.
func newReferences(tx *store.Tx, count int) ([]string, error) {
	var references store.List[string]
	for len(references) < count {
		for range count - len(references) {
			references = append(references, books.NewReference())
		}
		taken, err := store.All[string](tx, `SELECT reference FROM withdrawals WHERE reference = ANY(?)`, references)
		if err != nil {
			return nil, err
		}
		slices.Sort(references)
		references = slices.DeleteFunc(slices.Compact(references), func(reference string) bool { return slices.Contains(taken, reference) })
	}
	return references, nil
}

// changeWithdrawal locks a withdrawal's debt, calls the rule, and writes its changes.
func (s *Store) changeWithdrawal(tx *store.Tx, reference string, rule func(debt.Debt) (debt.Change, error)) (debt.Withdrawal, error) {
	locked, err := s.lockWithdrawal(tx, reference)
	if err != nil {
		return debt.Withdrawal{}, err
	}
	change, err := rule(locked)
	if err != nil {
		return debt.Withdrawal{}, err
	}
	return change.Withdrawal, save(tx, change)
}
