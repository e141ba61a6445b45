package debt

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
)

// Portfolio is what is locked to change several of a seller's advances together: the seller, and then those advances,
// oldest first.
type Portfolio struct {
	Seller Seller
	// Debts leave their Seller blank.
	Debts []Debt
}

// Share is one advance's part of an offset or a transfer.
type Share struct {
	AdvanceID string `json:"advance_id"`
	Amount    int64  `json:"amount"`
}

func sumOf(shares []Share) (sum int64) {
	for _, share := range shares {
		sum += share.Amount
	}
	return sum
}

// checkShares validates shares that a producer states. It returns what they leave of a total, or -1 if they exceed it.
func checkShares(check *books.Checker, shares []Share, total int64) int64 {
	named := map[string]bool{}
	for _, share := range shares {
		check.ID("advances", share.AdvanceID)
		check.Amount("advances", share.Amount, 1)
		check.That(!named[share.AdvanceID], "advances", "%.60q is named twice", share.AdvanceID)
		named[share.AdvanceID], total = true, max(total-share.Amount, -1)
	}
	return total
}

// each applies a rule to the advance of each share. Each change starts from the seller as the one before left it.
func (p Portfolio) each(shares []Share, rule func(Debt, int64) (Change, error)) ([]Change, error) {
	changes := make([]Change, len(shares))
	for i, share := range shares {
		at := slices.IndexFunc(p.Debts, func(d Debt) bool { return d.Advance.ID == share.AdvanceID })
		if at < 0 {
			return nil, books.Invalid("advances", "the seller has no advance with the id %q", share.AdvanceID)
		}
		debt := p.Debts[at]
		debt.Seller = p.Seller
		change, err := rule(debt, share.Amount)
		if err != nil {
			return nil, err
		}
		changes[i], p.Seller = change, change.Seller
	}
	return changes, nil
}
