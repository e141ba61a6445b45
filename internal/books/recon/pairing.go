package recon

import (
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// Partner is how the ledger row that a person names for a line stands before they are paired.
type Partner struct {
	Reference string
	// HasLine says that the outside has a line of the same movement under it already.
	HasLine bool
	// InTotal says that it is compared as a part of its day's sum.
	InTotal bool
	// Open is what is left of it, if the ledger has rows under it that found no line.
	Open Finding
}

// CheckPartner refuses a partner that has no room for the line. Pairing with it would make a double charge of two
// different payments, and the advice would be to refund one.
func (c Correction) CheckPartner(partner Partner) error {
	if partner.InTotal {
		return books.Invalid("partner", "%s is compared as a part of its day's sum; name that, as %sYYYY-MM-DD", partner.Reference, totalPrefix)
	}
	// Refunds and a day's total are compared by sum, so they take lines until the sum is reached.
	bySum := c.Movement == books.Backward || IsTotal(partner.Reference)
	short := magnitude(partner.Open.OutsideAmount) < magnitude(partner.Open.LedgerAmount)
	if !partner.HasLine || bySum && short {
		return nil
	}
	if partner.Open.LedgerCurrency == "" {
		return books.Invalid("partner", "%s is already tied to a line of the record; name a ledger row that has none", partner.Reference)
	}
	return books.Invalid("partner", "%s already has a line of the record, of another amount; decide that difference", partner.Reference)
}

// CheckFormerPartners keeps a line from being booked twice. Its money was booked under each of these partners while
// they were paired, and undoing that left the entry. Until the entry is reversed or has a line of its own, this line can
// only go back to that partner, or be accepted.
func (c Correction) CheckFormerPartners(former []Partner) error {
	for _, partner := range former {
		stands := partner.Open.LedgerAmount != 0 && partner.Open.OutsideCount == 0
		goesBack := c.Decision.Action == books.Pair && c.Decision.Partner == partner.Reference
		if stands && !goesBack && c.Decision.Action != books.Accept {
			return books.Conflict("action", "this line was booked under %s while they were paired; reverse that entry first, "+
				"or pair them again", partner.Reference)
		}
	}
	return nil
}

// Unpairing undoes a decision to pair.
type Unpairing struct {
	ReviewID int64     `json:"review_id"`
	UndoneBy string    `json:"undone_by"`
	UndoneAt time.Time `json:"undone_at"`
	Reason   string    `json:"reason"`
}

// PairedWith returns the partner that a review's decision paired its line with, or nothing.
func PairedWith(review books.Review) string {
	for _, decision := range review.Decisions {
		if decision.Action == books.Pair {
			return decision.Partner
		}
	}
	return ""
}

// MovementOf is the movement of the rows that the review of a difference is about.
func MovementOf(review books.Review) books.Movement {
	return books.Movement(strings.TrimPrefix(string(review.Topic), "difference_"))
}
