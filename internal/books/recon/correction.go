package recon

import (
	"cmp"
	"fmt"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Correction is a decision to make the ledger agree with the outside on one difference.
type Correction struct {
	Finding
	Source   string
	Account  books.Account
	Decision books.Decision
	// InSuspense is what the suspense account holds under the reference, and Booked all that the source's account does.
	InSuspense, Booked int64
	// OriginalIsOpen says that the approval or withdrawal behind a reversal is itself a difference still.
	OriginalIsOpen bool
	// Open holds all the differences of the reference.
	Open map[books.Movement]Finding
}

// UnbookedRefund is what the outside has refunded beyond the ledger, in the correction's currency, and when.
func (c Correction) UnbookedRefund() adapters.Refund {
	refund := c.Open[books.Backward]
	if refund.Kind != books.UnrecordedReversal || refund.Gap().Currency != c.Money().Currency {
		return adapters.Refund{}
	}
	return adapters.Refund{Amount: -refund.Gap().Amount, At: refund.At()}
}

// Money is what to add to the source's account. Of several outside rows it is the earliest: the others stay a difference.
func (c Correction) Money() adapters.Money {
	if c.Movement == books.Inward && c.LedgerCurrency == "" && !IsTotal(c.Reference) {
		return adapters.Money{Amount: c.FirstAmount, Currency: c.OutsideCurrency}
	}
	return c.Gap()
}

// Check refuses a correction that has to wait for another, or that no entry can make.
func (c Correction) Check() error {
	if c.Movement != books.Inward && c.OriginalIsOpen {
		return books.Conflict("action", "decide the difference about the original %s first", c.Reference)
	}
	if c.Movement == books.DisputeReversalMovement && c.Open[books.DisputeMovement].Kind == books.Dispute {
		return books.Conflict("action", "decide the dispute of %s before its reversal", c.Reference)
	}
	// Booked alone, the refund would be announced to the producer as made.
	if c.Kind == books.UnrecordedReversal && c.Open[books.RefundFailureMovement].Kind == books.RefundFailed {
		return books.Conflict("action", "a refund of %s has failed; decide that difference first", c.Reference)
	}
	if c.Movement != books.Inward && c.LedgerCurrency != "" && c.Gap().Currency != c.LedgerCurrency {
		return books.Conflict("action", "the reversal is in another currency than the ledger's; accept it with a reason")
	}
	return nil
}

// Unattached books the correction against no case. Unless the decision names an account, a reversal of something from
// before the books began goes to the opening account, a dispute to its own, and anything else to suspense.
func (c Correction) Unattached() (effects books.Effects) {
	other := books.SuspenseAccount
	if c.Account == books.GatewayAccount && c.Kind == books.UnrecordedReversal && !c.Known {
		other = books.OpeningAccount
	}
	if c.IsOfDispute() {
		other = books.DisputesAccount
	}
	entry := c.Entry(books.EntryKind(other), cmp.Or(c.Decision.Account, other))
	if c.Decision.Account == books.SuspenseAccount {
		entry.Kind = books.EntryKind(books.SuspenseAccount)
	} else if c.Decision.Account != "" {
		entry.Kind = books.AssignedEntry
	}
	effects.Post(entry, c.Decision.DecidedAt)
	return effects
}

// IsOfDispute reports whether the correction books a dispute or its reversal.
func (c Correction) IsOfDispute() bool { return kindOfMovement[c.Movement] == books.Dispute }

// Entry moves the correction's money between the source's account and another.
func (c Correction) Entry(kind books.EntryKind, other books.Account) books.Entry {
	money := c.Money()
	return books.Entry{
		Key: fmt.Sprintf("difference:%d", c.Decision.ReviewID), Kind: kind, Movement: c.Movement, Reference: c.Reference,
		Currency: money.Currency, OccurredAt: c.At(),
		Lines: []books.Line{{Account: c.Account, Holder: c.Source, Amount: money.Amount}, {Account: other, Amount: -money.Amount}},
	}
}
