package debt

import (
	"github.com/tieout/tieout/internal/books"
)

// TransferFacts is what a producer says of one transfer with which a seller repays advances.
type TransferFacts struct {
	Amount     int64  `json:"amount"`
	Reason     string `json:"reason"`
	OccurredAt string `json:"occurred_at,omitempty" format:"date-time" doc:"The time under which it is booked (default now). A repeat cannot change it."`
}

// Adjustment is the whole transfer as a repayment.
func (f TransferFacts) Adjustment() Adjustment {
	return Adjustment{Kind: Repayment, Amount: f.Amount, Reason: f.Reason, OccurredAt: f.OccurredAt}
}

// SplitTransfer is a transfer as it was divided among the seller's advances.
type SplitTransfer struct {
	SellerID string  `json:"seller_id"`
	Key      string  `json:"key"`
	Amount   int64   `json:"amount"`
	Advances []Share `json:"advances" doc:"Each has a repayment under the transfer's key."`
}

// Split returns the transfer as it is stored. It refuses one that differs from what the seller's advances have under its key.
func (f TransferFacts) Split(sellerID string, stored []MadeAdjustment) (SplitTransfer, error) {
	split := SplitTransfer{SellerID: sellerID, Key: stored[0].Key}
	for _, part := range stored {
		if part.Whole > 0 {
			split.Amount, split.Advances = part.Whole, append(split.Advances, Share{AdvanceID: part.AdvanceID, Amount: part.Amount})
		}
	}
	switch split.Amount {
	case 0:
		return SplitTransfer{}, books.Conflict("key", "the advance %s has an adjustment under this key", stored[0].AdvanceID)
	case f.Amount:
		return split, nil
	}
	return SplitTransfer{}, books.Conflict("amount", "%d differs from the stored %d", f.Amount, split.Amount)
}

// Repay divides a repayment among the advances, oldest first. The money has moved, so nothing holds it back, and the
// last advance takes what is beyond the seller's debt.
func (p Portfolio) Repay(whole MadeAdjustment, rules Rules, second books.SecondOperator) ([]Change, error) {
	var shares []Share
	rest, room := whole.Amount, int64(0)
	for _, debt := range p.Debts {
		if amount := min(rest, debt.Advance.Outstanding); amount > 0 {
			shares = append(shares, Share{AdvanceID: debt.Advance.ID, Amount: amount})
			rest, room = rest-amount, debt.Advance.Amount-amount
		}
	}
	if rest > room {
		return nil, books.Conflict("amount", "the seller owes only %d; if %d did come, record it on the advances that it was meant for",
			p.Seller.Balance, whole.Amount)
	}
	shares[len(shares)-1].Amount += rest
	return p.each(shares, func(debt Debt, amount int64) (Change, error) {
		part := whole
		part.AdvanceID, part.Amount, part.Whole = debt.Advance.ID, amount, whole.Amount
		return part.Apply(debt, rules, second, whole.MadeAt)
	})
}
