package debts

import (
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Each step needs the one before it, so the rows are locked in the order seller, advance, withdrawal.
var lockDebts = `
	SELECT s.*, a.*, w.* FROM unnest($1::text[]) key (reference),
		LATERAL (SELECT seller_id, advance_id FROM withdrawals WHERE reference = key.reference LIMIT 1) ids,
		LATERAL (SELECT ` + sellers.Columns + ` FROM sellers WHERE id = ids.seller_id FOR NO KEY UPDATE) s,
		LATERAL (SELECT ` + advances.Columns + ` FROM advances WHERE id = ids.advance_id AND s.id IS NOT NULL FOR NO KEY UPDATE) a,
		LATERAL (SELECT ` + withdrawals.Columns + ` FROM withdrawals WHERE reference = key.reference AND a.id IS NOT NULL FOR NO KEY UPDATE) w`

// lockWithdrawals locks the debt of each withdrawal, in the order given, and returns them in that order.
func (s *Store) lockWithdrawals(tx *store.Tx, references []string) ([]debt.Debt, error) {
	var locked []debt.Debt
	tx.Queue(func(rows pgx.Rows) error {
		var seller sellerRow
		var advance advanceRow
		var withdrawal withdrawalRow
		err := rows.Scan(slices.Concat(sellers.Targets(&seller), advances.Targets(&advance), withdrawals.Targets(&withdrawal))...)
		locked = append(locked, debt.Debt{Seller: debt.Seller(seller), Advance: debt.Advance(advance), Withdrawal: debt.Withdrawal(withdrawal)})
		return err
	}, lockDebts, references)
	// This is a statement of its own, since one that has waited for a lock does not see what was committed meanwhile.
	facts := s.queueFacts(tx, nil, references)
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	if len(locked) < len(references) {
		return nil, books.ErrNotFound
	}
	for i, d := range locked {
		locked[i].Advance = d.Advance.With(facts[d.Advance.ID].Concerns)
		locked[i].Withdrawal.Beside = facts[d.Advance.ID].beside
	}
	return locked, nil
}

func (s *Store) lockWithdrawal(tx *store.Tx, reference string) (debt.Debt, error) {
	if !books.IsID(reference) {
		return debt.Debt{}, books.ErrNotFound
	}
	locked, err := s.lockWithdrawals(tx, []string{reference})
	if err != nil {
		return debt.Debt{}, err
	}
	return locked[0], nil
}

// lockAdvance locks the seller and then the advance, and reads the advance's repayments and withdrawals.
func (s *Store) lockAdvance(tx *store.Tx, id string) (debt.Debt, error) {
	unlocked, err := byID[advanceRow](advances.In(tx), "id", id)
	if err != nil {
		return debt.Debt{}, err
	}
	seller, err := lockSeller(tx, unlocked.SellerID)
	if err != nil {
		return debt.Debt{}, err
	}
	found, err := s.findAdvances(tx, advances.In(tx).Where("id = ?", id).Clauses(store.ForChange))
	if err != nil {
		return debt.Debt{}, err
	}
	locked := debt.Debt{Seller: seller, Advance: found[0]}
	locked.Transfers, err = store.All[debt.Transfer](tx, selectTransfers+` AND advance_id = ? ORDER BY made_at`, id)
	if err != nil {
		return debt.Debt{}, err
	}
	locked.Withdrawals, err = findWithdrawals(withdrawals.In(tx).Where("advance_id = ?", id))
	return locked, err
}

func lockSeller(tx *store.Tx, id string) (debt.Seller, error) {
	row, err := byID[sellerRow](sellers.In(tx).Clauses(store.ForChange), "id", id)
	return debt.Seller(row), err
}

// lockPortfolio locks, after their seller, the advances that are outstanding and those that have a share. Planning
// locks advances in the same order.
func (s *Store) lockPortfolio(tx *store.Tx, seller debt.Seller, shares []debt.Share) (debt.Portfolio, error) {
	named := store.Column(shares, func(share debt.Share) string { return share.AdvanceID })
	found, err := s.findAdvances(tx, advances.In(tx).Where("seller_id = ? AND (outstanding > 0 OR id = ANY(?))", seller.ID, named).
		Order("due_on, id").Clauses(store.ForChange))
	debts := store.Map(found, func(advance debt.Advance) debt.Debt { return debt.Debt{Advance: advance} })
	return debt.Portfolio{Seller: seller, Debts: debts}, err
}

const selectTransfers = `
	SELECT advance_id, key, kind, adjustments.amount, whole, reason, made_by, made_at, seller_id, currency,
		coalesce(credit, '') AS credit, accepted IS TRUE AS accepted, reversed IS TRUE AS reversed, repayments.in_review IS TRUE AS in_review
	FROM adjustments LEFT JOIN repayments USING (advance_id, key) JOIN advances ON advances.id = advance_id WHERE kind = 'repayment'`
