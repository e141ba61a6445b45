package debt

import (
	"github.com/tieout/tieout/internal/books"
)

// Movement is what changed an advance's money.
type Movement struct {
	Kind books.EntryKind `json:"movement,omitempty"`
	// Amount is positive for what counts in the seller's favour, such as a collection, and negative for a return.
	// Where a correction makes several entries it is their sum, and Kind is the last one's.
	Amount     int64  `json:"movement_amount,omitempty"`
	Withdrawal string `json:"withdrawal,omitempty"`
}

// AdvanceNews is the data of an event about an advance.
type AdvanceNews struct {
	Advance
	Movement
	// DebitOn is the day of the first debit of an advance that is due soon.
	DebitOn books.Day `json:"debit_on,omitempty"`
}

// FailureNews is the data of the event about a withdrawal that failed.
type FailureNews struct {
	Withdrawal
	// NextTryOn is the earliest day of the next debit. It is empty if none will come without a person.
	NextTryOn books.Day `json:"next_try_on,omitempty"`
}

func (c *Change) addEvents() {
	a, before := c.Advance, c.Before.Advance
	if c.failed {
		news := FailureNews{Withdrawal: c.Withdrawal, NextTryOn: c.nextTry()}
		c.Events = append(c.Events, books.Event{Type: books.WithdrawalFailed, Data: news, Stream: a.Stream()})
	}
	news := AdvanceNews{Advance: a, Movement: c.moved}
	switch {
	case a.Status == AdvanceRepaid && before.Status != AdvanceRepaid && a.CollectedAmount > before.CollectedAmount:
		c.Events = append(c.Events, books.Event{Type: books.AdvanceCollected, Data: news, Stream: a.Stream()})
	case a.Entries != before.Entries || a.DueOn != before.DueOn:
		c.Events = append(c.Events, books.Event{Type: books.AdvanceChanged, Data: news, Stream: a.Stream()})
	}
}

func (c *Change) nextTry() books.Day {
	day := c.rules.Zone.Day(c.now)
	if c.Next == nil {
		day = c.rules.firstRunFrom(max(day.Add(1), c.Advance.RetryOn, c.Advance.DueOn))
	}
	if why := c.rules.BlockedReason(c.Advance, c.Seller.OnHold, day); why != "" && why != WaitsForProof {
		return ""
	}
	return day
}

// firstRunFrom returns the day if it is a business day, and else the next that is.
func (r Rules) firstRunFrom(day books.Day) books.Day { return r.Calendar.After(day.Add(-1), 1) }

// DueSoon returns the first and the last due day of the advances whose first debit is within notice_days, and has not
// passed.
func (r Rules) DueSoon(today books.Day) (from, through books.Day) {
	from = today
	for !r.Calendar.IsBusinessDay(from.Add(-1)) {
		from = from.Add(-1)
	}
	return from, r.Calendar.After(today, r.NoticeDays)
}

// Announce tells the producer of an advance that is due soon.
func (r Rules) Announce(debt Debt) Change {
	c := Change{Debt: debt, Before: debt}
	c.Advance.AnnouncedFor = c.Advance.DueOn
	news := AdvanceNews{Advance: c.Advance, DebitOn: r.firstRunFrom(max(c.Advance.DueOn, c.Advance.RetryOn))}
	c.Events = []books.Event{{Type: books.AdvanceDueSoon, Data: news, Stream: c.Advance.Stream()}}
	return c
}
