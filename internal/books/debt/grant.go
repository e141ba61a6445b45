package debt

import (
	"time"

	"github.com/tieout/tieout/internal/books"
)

// AdvanceFacts is what a producer says of an advance.
type AdvanceFacts struct {
	SellerID  string `json:"seller_id"`
	Amount    int64  `json:"amount" doc:"In minor units of the seller's currency."`
	Fee       int64  `json:"fee,omitempty" doc:"The seller receives amount less fee, and owes amount."`
	DueOn     string `json:"due_on" format:"date"`
	GrantedAt string `json:"granted_at,omitempty" format:"date-time" doc:"When the money was paid out (default now). A repeat cannot change it."`
}

// Grant is a request for an advance.
type Grant struct {
	ID string
	AdvanceFacts
	// Opening takes an advance that is out already: it may be partly Collected, and may exceed the limit.
	Opening   bool
	Collected int64
}

// Check validates a grant in itself.
func (g Grant) Check(now time.Time) error {
	var check books.Checker
	check.ID("id", g.ID)
	check.ID("seller_id", g.SellerID)
	check.Amount("amount", g.Amount, 1)
	check.That(g.Fee == 0 || g.Fee > 0 && g.Fee < g.Amount, "fee", "%d must be at least 0, and less than the amount", g.Fee)
	check.Day("due_on", g.DueOn)
	check.PastTime("granted_at", g.GrantedAt, now)
	check.That(g.Collected == 0 || g.Opening, "collected_amount", "only an import with --opening can state it")
	check.That(g.Collected == 0 || g.Collected > 0 && g.Collected <= g.Amount, "collected_amount", "%d is not between 0 and the amount", g.Collected)
	return check.Err()
}

// Repeats refuses a grant that differs from the advance already stored under its id.
func (g Grant) Repeats(stored Advance) error {
	switch {
	case g.SellerID != stored.SellerID:
		return books.Conflict("seller_id", "%q differs from the stored %q", g.SellerID, stored.SellerID)
	case g.Amount != stored.Amount:
		return books.Conflict("amount", "%d differs from the stored %d", g.Amount, stored.Amount)
	case g.Fee != stored.Fee:
		return books.Conflict("fee", "%d differs from the stored %d", g.Fee, stored.Fee)
	case books.Day(g.DueOn) != stored.FirstDueOn && books.Day(g.DueOn) != stored.DueOn:
		return books.Conflict("due_on", "%s differs from the stored %s; move it with a reschedule adjustment", g.DueOn, stored.DueOn)
	case g.Collected > stored.CollectedAmount:
		return books.Conflict("collected_amount", "%d is more than the stored %d; book the rest as a repayment", g.Collected, stored.CollectedAmount)
	}
	return nil
}

// Apply grants a new advance.
func (g Grant) Apply(seller Seller, now time.Time) (Change, error) {
	owed := g.Amount - g.Collected
	switch {
	case !g.Opening && g.Amount > seller.AvailableLimit:
		return Change{}, books.Conflict("amount", "%d is beyond the seller's available limit of %d", g.Amount, seller.AvailableLimit)
	case seller.Balance+owed > books.MaxAmount:
		return Change{}, books.Conflict("amount", "%d would overflow the seller's balance", g.Amount)
	}
	c := newChange(Debt{Seller: seller, Advance: Advance{
		ID: g.ID, SellerID: seller.ID, Amount: g.Amount, Currency: seller.Currency, DueOn: books.Day(g.DueOn), FirstDueOn: books.Day(g.DueOn),
		Fee: g.Fee, CollectedAmount: g.Collected,
	}}, Rules{}, now)
	c.date(g.GrantedAt)
	if g.Opening {
		// Its fee was earned before these books began.
		c.book(c.ownEntry(books.OpeningEntry), books.Line{Account: books.OpeningAccount}, owed, 0)
	} else {
		entry := c.ownEntry(books.AdvanceEntry)
		entry.Lines = []books.Line{{Account: books.FeeIncomeAccount, Amount: -g.Fee}}
		c.book(entry, books.Line{Account: books.PayoutsAccount}, owed, 0)
	}
	change, err := c.finish()
	change.Events = nil
	return change, err
}

// GrantBook is locked sellers, with those of their advances that some grants name.
type GrantBook struct {
	Sellers  map[string]Seller
	Advances map[string]Advance
}

// Take grants an advance unless it has been granted, and reports whether it is new. Later grants see it.
func (b GrantBook) Take(grant Grant, now time.Time) (Change, bool, error) {
	if err := grant.Check(now); err != nil {
		return Change{}, false, err
	}
	seller, known := b.Sellers[grant.SellerID]
	if !known {
		return Change{}, false, books.Invalid("seller_id", "no seller has the id %q", grant.SellerID)
	}
	if stored, granted := b.Advances[grant.ID]; granted {
		return Change{}, false, grant.Repeats(stored)
	}
	change, err := grant.Apply(seller, now)
	if err != nil {
		return Change{}, false, err
	}
	b.Sellers[seller.ID], b.Advances[grant.ID] = change.Seller, change.Advance
	return change, true, nil
}
