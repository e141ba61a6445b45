package console

import (
	"context"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// debtor is the seller whom a review concerns, with the advance's withdrawals that the bank has refused.
type debtor struct {
	debt.Seller
	Refused []debt.Withdrawal
}

// debtorOf returns nil for a review that concerns no advance.
func (c *console) debtorOf(ctx context.Context, review books.Review) (*debtor, error) {
	advanceID, err := c.advanceOf(ctx, review)
	if err != nil || advanceID == "" {
		return nil, err
	}
	advance, err := c.Store.Debts.Advance(ctx, advanceID)
	if err != nil {
		return nil, err
	}
	seller, err := c.Store.Debts.Seller(ctx, advance.SellerID)
	if err != nil {
		return nil, err
	}
	withdrawals, err := c.Store.Debts.Withdrawals(ctx, advanceID)
	if err != nil {
		return nil, err
	}
	refused := slices.DeleteFunc(withdrawals, func(w debt.Withdrawal) bool { return w.Refusal == "" })
	return &debtor{Seller: seller, Refused: refused}, nil
}

func (c *console) advanceOf(ctx context.Context, review books.Review) (string, error) {
	switch {
	case review.Topic == books.AdvanceTopic, review.Topic == books.ExcessTopic:
		return review.Reference, nil
	case review.Topic == books.AdjustmentTopic:
		return review.Evidence.Adjustment.AdvanceID, nil
	case review.Topic == books.WithdrawalTopic, slices.Contains(c.Banks, review.Source):
		withdrawal, _, err := store.Optional(c.Store.Debts.Withdrawal(ctx, review.Reference))
		return withdrawal.AdvanceID, err
	}
	return "", nil
}
