package debt

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// AdvanceStatus is where an advance stands.
type AdvanceStatus string

// The statuses of an advance.
const (
	AdvanceOpen       AdvanceStatus = "open"
	AdvanceCollecting AdvanceStatus = "collecting"
	AdvanceRepaid     AdvanceStatus = "collected"
	AdvanceWrittenOff AdvanceStatus = "written_off"
)

// Advance is money paid to a seller early.
type Advance struct {
	ID               string            `json:"id"`
	SellerID         string            `json:"seller_id"`
	Amount           int64             `json:"amount"`
	Currency         adapters.Currency `json:"currency"`
	DueOn            books.Day         `json:"due_on" format:"date"`
	Status           AdvanceStatus     `json:"status" enum:"open,collecting,collected,written_off"`
	CollectedAmount  int64             `json:"collected_amount" doc:"Withdrawn or repaid, less what the bank returned."`
	ReducedAmount    int64             `json:"reduced_amount"`
	WrittenOffAmount int64             `json:"written_off_amount"`
	Outstanding      int64             `json:"outstanding"`
	Owed             int64             `json:"owed_to_seller" doc:"What was received beyond the debt."`
	RetryOn          books.Day         `json:"retry_on,omitempty" format:"date" doc:"It is not planned again before this day."`
	InReview         bool              `json:"in_review" doc:"An open review or an undecided difference holds it back."`

	FirstDueOn books.Day `json:"-"`
	// InFlight says that it has a withdrawal whose outcome is not yet in the books.
	InFlight bool `json:"-"`
	// Refusals counts the bank's refusals since the last success or decision.
	Refusals int `json:"-"`
	// Refused says that its own review is open, and Disputes counts the open reviews of its withdrawals and adjustments.
	Refused  bool `json:"-"`
	Disputes int  `json:"-"`
	// Entries counts its journal entries.
	Entries  int      `json:"-"`
	Concerns Concerns `json:"-" gorm:"embedded"`
}

// Money is an amount in the advance's currency.
func (a Advance) Money(amount int64) adapters.Money {
	return adapters.Money{Amount: amount, Currency: a.Currency}
}

func (a Advance) about(topic books.Topic) books.Case {
	return books.Case{Topic: topic, Source: books.CollectionSource, Reference: a.ID}
}

// Stream names the advance's events in the outbox.
func (a Advance) Stream() string { return a.about(books.AdvanceTopic).Stream() }

// AdvanceFacts is what a producer says of an advance.
type AdvanceFacts struct {
	SellerID string `json:"seller_id"`
	Amount   int64  `json:"amount" doc:"In minor units of the seller's currency."`
	DueOn    string `json:"due_on" format:"date"`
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
func (g Grant) Check() error {
	var check books.Checker
	check.ID("id", g.ID)
	check.ID("seller_id", g.SellerID)
	check.Amount("amount", g.Amount, 1)
	check.Day("due_on", g.DueOn)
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
		CollectedAmount: g.Collected,
	}}, Rules{}, now)
	if g.Opening {
		c.book(c.ownEntry(books.OpeningEntry), books.Line{Account: books.OpeningAccount}, owed, 0)
	} else {
		c.book(c.ownEntry(books.AdvanceEntry), books.Line{Account: books.PayoutsAccount}, owed, 0)
	}
	change, err := c.finish()
	change.Events = nil
	return change, err
}

func (a Advance) status() AdvanceStatus {
	switch {
	case a.Outstanding == 0 && a.WrittenOffAmount > 0:
		return AdvanceWrittenOff
	case a.Outstanding == 0:
		return AdvanceRepaid
	case a.InFlight:
		return AdvanceCollecting
	default:
		return AdvanceOpen
	}
}

func (a Advance) side() books.Side {
	return books.Side{
		Status: string(a.status()), Reference: a.SellerID, Money: a.Money(a.Outstanding),
		Forgiven: a.ReducedAmount + a.WrittenOffAmount,
	}
}
