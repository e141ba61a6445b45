package debt

import (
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
	Fee              int64             `json:"fee" doc:"The part of the amount that the seller did not receive."`
	Currency         adapters.Currency `json:"currency"`
	DueOn            books.Day         `json:"due_on" format:"date"`
	Status           AdvanceStatus     `json:"status" enum:"open,collecting,collected,written_off"`
	CollectedAmount  int64             `json:"collected_amount" doc:"Withdrawn, repaid or withheld, less what the bank returned."`
	ReducedAmount    int64             `json:"reduced_amount"`
	WrittenOffAmount int64             `json:"written_off_amount"`
	Outstanding      int64             `json:"outstanding"`
	Owed             int64             `json:"owed_to_seller" doc:"What was received beyond the debt."`
	RetryOn          books.Day         `json:"retry_on,omitempty" format:"date" doc:"It is not planned again before this day."`
	InReview         bool              `json:"in_review" doc:"An open review or an undecided difference holds it back."`

	// RecoveredAmount is what money has undone of its write-offs. While there is any, nothing is outstanding.
	RecoveredAmount int64     `json:"-"`
	FirstDueOn      books.Day `json:"-"`
	// AnnouncedFor is the due day of which the producer has been told.
	AnnouncedFor books.Day `json:"-"`
	// InFlight says that it has a withdrawal whose outcome is not yet in the books.
	InFlight bool `json:"-"`
	// Refusals counts the bank's refusals since the last success or decision.
	Refusals int `json:"-"`
	// Refused says that its own review is open, and Disputes counts the open reviews of its withdrawals and adjustments.
	Refused  bool `json:"-"`
	Disputes int  `json:"-"`
	// Entries counts its journal entries.
	Entries  int      `json:"-"`
	Concerns Concerns `json:"-"`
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

// Planned returns the advance once a withdrawal has been planned for it.
func (a Advance) Planned() Advance {
	a.InFlight = true
	a.Status = a.status()
	return a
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

// Standing is the status as people are told it. The status "collected" also covers a debt that was reduced away.
func (a Advance) Standing() string {
	switch {
	case a.Status == AdvanceOpen:
		return "not_collected"
	case a.Status == AdvanceRepaid && a.CollectedAmount == 0:
		return "reduced_to_zero"
	case a.Status == AdvanceRepaid && a.ReducedAmount > 0:
		return "collected_and_reduced"
	}
	return string(a.Status)
}

func (a Advance) side() books.Side {
	return books.Side{
		Status: string(a.status()), Reference: a.SellerID, Money: a.Money(a.Outstanding),
		Forgiven: a.ReducedAmount + a.WrittenOffAmount,
	}
}
