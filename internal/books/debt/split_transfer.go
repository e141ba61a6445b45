package debt

import (
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// TransferFacts is what a producer says of one transfer with which a seller repays advances.
type TransferFacts struct {
	Amount     int64   `json:"amount"`
	Reason     string  `json:"reason"`
	OccurredAt string  `json:"occurred_at,omitempty" format:"date-time" doc:"The time under which it is booked (default now). A repeat cannot change it."`
	Advances   []Share `json:"advances,omitempty" doc:"How to divide it (default oldest first). After a restore: the advances of its first answer."`
}

// Check validates the request in itself.
func (f TransferFacts) Check(key string, now time.Time) error {
	if err := f.Adjustment().Check(key, now); err != nil {
		return err
	}
	var check books.Checker
	rest := checkShares(&check, f.Advances, f.Amount)
	check.That(rest == 0 || len(f.Advances) == 0, "advances", "they do not add up to the amount")
	return check.Err()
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
	switch {
	case split.Amount == 0:
		return SplitTransfer{}, KeyTakenBy(stored[0].AdvanceID)
	case split.Amount != f.Amount:
		return SplitTransfer{}, books.Conflict("amount", "%d differs from the stored %d", f.Amount, split.Amount)
	case slices.ContainsFunc(f.Advances, func(share Share) bool { return !slices.Contains(split.Advances, share) }):
		return SplitTransfer{}, books.Conflict("advances", "they differ from the stored ones")
	}
	return split, nil
}

// KeyTakenBy refuses a transfer whose key an adjustment of the advance has, made or waiting for approval.
func KeyTakenBy(advanceID string) error {
	return books.Conflict("key", "the advance %s has an adjustment under this key", advanceID)
}

// Divide returns the shares that the producer states, or else divides the transfer among the advances, oldest first.
// The money has moved, so nothing holds it back, and the last advance takes what is beyond the seller's debt.
func (f TransferFacts) Divide(p Portfolio) ([]Share, error) {
	if len(f.Advances) > 0 {
		return f.Advances, nil
	}
	var shares []Share
	rest, room := f.Amount, int64(0)
	for _, debt := range p.Debts {
		if amount := min(rest, debt.Advance.Outstanding); amount > 0 {
			shares = append(shares, Share{AdvanceID: debt.Advance.ID, Amount: amount})
			rest, room = rest-amount, debt.Advance.Amount-amount
		}
	}
	if rest > room {
		return nil, books.Conflict("amount", "the seller owes only %d; if %d did come, record it on the advances that it was meant for",
			p.Seller.Balance, f.Amount)
	}
	shares[len(shares)-1].Amount += rest
	return shares, nil
}

// Repay books each share of a transfer as a repayment.
func (p Portfolio) Repay(whole MadeAdjustment, shares []Share, rules Rules, second books.SecondOperator) ([]Change, error) {
	return p.each(shares, func(debt Debt, amount int64) (Change, error) {
		part := whole
		part.AdvanceID, part.Amount, part.Whole = debt.Advance.ID, amount, whole.Amount
		return part.Apply(debt, rules, second, whole.MadeAt)
	})
}
