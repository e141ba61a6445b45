package debts

import (
	"context"
	"slices"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Repay books one transfer as repayments of a seller's advances, once however often it is sent under its key, and
// reports whether it is new.
func (s *Store) Repay(ctx context.Context, sellerID, key string, facts debt.TransferFacts, who string) (split debt.SplitTransfer, isNew bool, err error) {
	if err := facts.Check(key, s.db.Now()); err != nil {
		return split, false, err
	}
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		seller, err := lockSeller(tx, sellerID)
		if err != nil {
			return err
		}
		parts, err := adjustmentsUnder(tx, sellerID, key)
		if err != nil {
			return err
		}
		if isNew = len(parts) == 0; isNew {
			parts, err = s.repay(tx, seller, facts, debt.MadeAdjustment{Key: key, Adjustment: facts.Adjustment(), MadeBy: who, MadeAt: tx.Now})
		}
		if err != nil {
			return err
		}
		split, err = facts.Split(sellerID, parts)
		return err
	})
	return split, isNew, err
}

// adjustmentsUnder returns what a seller's advances have under a key, oldest advance first.
func adjustmentsUnder(tx *store.Tx, sellerID, key string) ([]debt.MadeAdjustment, error) {
	rows, err := store.All[adjustmentRow](tx, `SELECT advance_id, key, adjustments.amount, whole FROM adjustments
		JOIN advances ON id = advance_id WHERE seller_id = ? AND key = ? ORDER BY advances.due_on, id`, sellerID, key)
	return store.Map(rows, adjustmentRow.made), err
}

func (s *Store) repay(tx *store.Tx, seller debt.Seller, facts debt.TransferFacts, whole debt.MadeAdjustment) ([]debt.MadeAdjustment, error) {
	portfolio, err := s.lockPortfolio(tx, seller, facts.Advances)
	if err != nil {
		return nil, err
	}
	shares, err := facts.Divide(portfolio)
	if err != nil {
		return nil, err
	}
	if err := refuseWaitingKey(tx, shares, whole.Key); err != nil {
		return nil, err
	}
	earlier, err := store.All[debt.Transfer](tx, selectTransfers+` AND seller_id = ? ORDER BY made_at`, seller.ID)
	if err != nil {
		return nil, err
	}
	credits, err := bookedCredits(tx, seller.ID)
	if err != nil {
		return nil, err
	}
	for i := range portfolio.Debts {
		locked := &portfolio.Debts[i]
		locked.Transfers = slices.DeleteFunc(slices.Clone(earlier), func(t debt.Transfer) bool { return t.AdvanceID != locked.Advance.ID })
		locked.Withdrawals = credits
	}
	changes, err := portfolio.Repay(whole, shares, s.rules, tx.Second)
	if err != nil {
		return nil, err
	}
	return store.Map(changes, func(c debt.Change) debt.MadeAdjustment { return *c.Adjusted }), save(tx, changes...)
}

// bookedCredits are the bank's lines that named no withdrawal, and that operators booked to the seller's advances.
func bookedCredits(tx *store.Tx, sellerID string) ([]debt.Withdrawal, error) {
	return findWithdrawals(withdrawals.In(tx).Where("seller_id = ? AND starts_with(reference, 'row:')", sellerID))
}

// refuseWaitingKey keeps a transfer from the key of an adjustment that waits for approval, since they would share a review.
func refuseWaitingKey(tx *store.Tx, shares []debt.Share, key string) error {
	for _, share := range shares {
		part := debt.MadeAdjustment{AdvanceID: share.AdvanceID, Key: key}
		waiting, err := store.FindReviews(tx.OpenReviewsOf(part.Case()))
		if err != nil {
			return err
		}
		if len(waiting) > 0 {
			return debt.KeyTakenBy(share.AdvanceID)
		}
	}
	return nil
}

// pairOtherParts gives the rest of a transfer the credit that one part of it was paired with.
func (s *Store) pairOtherParts(tx *store.Tx, paired debt.Transfer) error {
	if paired.Whole == 0 {
		return nil
	}
	parts, err := adjustmentsUnder(tx, paired.SellerID, paired.Key)
	if err != nil {
		return err
	}
	for _, part := range parts {
		if part.AdvanceID == paired.AdvanceID || part.Whole == 0 {
			continue
		}
		locked, err := s.lockAdvance(tx, part.AdvanceID)
		if err != nil {
			return err
		}
		change, err := debt.PairPart(locked, paired, s.rules, tx.Now)
		if err != nil {
			return err
		}
		if err := save(tx, change); err != nil {
			return err
		}
	}
	return nil
}
