package books

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

// BlockerKind is a sort of unfinished business.
type BlockerKind string

// The kinds of blocker.
const (
	DaysNotTied     BlockerKind = "days_not_tied"
	OpenReviews     BlockerKind = "open_reviews"
	UnknownCases    BlockerKind = "unknown_cases"
	MoneyInSuspense BlockerKind = "suspense"
	BrokenBooks     BlockerKind = "books_do_not_hold"
)

// Blocker is what stands in the way of a close, summed up by kind, source and currency.
type Blocker struct {
	Kind     BlockerKind       `json:"kind"`
	Source   string            `json:"source,omitempty"`
	Count    int               `json:"count"`
	Amount   int64             `json:"amount,omitempty"`
	Currency adapters.Currency `json:"currency,omitempty"`
	// First is the earliest day, review or case.
	First string `json:"first,omitempty"`
}

// Close ends a month and those before it.
type Close struct {
	Month Month  `json:"month"`
	Zone  string `json:"zone"`
	// SealedAt parts the month's entries from those that came too late.
	SealedAt   time.Time `json:"closed_at"`
	ClosedBy   string    `json:"closed_by"`
	SecondedBy string    `json:"seconded_by,omitempty"`
	Reason     string    `json:"reason,omitempty"`
	Carried    []Blocker `json:"carried" gorm:"serializer:json"`
}

// Closes are all that were made, oldest first.
type Closes []Close

// Of returns the close that has ended the month, if one has.
func (c Closes) Of(month Month) (Close, bool) {
	at := slices.IndexFunc(c, func(made Close) bool { return made.Month >= month })
	if at < 0 {
		return Close{}, false
	}
	return c[at], true
}

// FirstOpen is the first day that no close covers. It is empty if there has been none.
func (c Closes) FirstOpen() Day {
	if len(c) == 0 {
		return ""
	}
	return c[len(c)-1].Month.Add(1).First()
}

// Cut holds the entries up to a month's end: their money moved before MovedBefore, and they were booked before BookedBefore.
// An entry's accounting month is the first whose cut holds it. So one that comes too late is in the first open month.
type Cut struct {
	MovedBefore, BookedBefore time.Time
	Zone                      Zone
}

var never = time.Date(9999, 1, 1, 0, 0, 0, 0, time.UTC)

// Cut returns the month's. A closed month keeps the zone in which it was closed.
func (c Closes) Cut(month Month, zone Zone) (Cut, error) {
	made, closed := c.Of(month)
	if !closed {
		return Cut{MovedBefore: month.End(zone), BookedBefore: never, Zone: zone}, nil
	}
	if err := zone.UnmarshalText([]byte(made.Zone)); err != nil {
		return Cut{}, err
	}
	return Cut{MovedBefore: month.End(zone), BookedBefore: made.SealedAt, Zone: zone}, nil
}

// Case names the month in the review that asks for a second operator.
func (m Month) Case() Case { return Case{Topic: CloseTopic, Source: BooksSource, Reference: string(m)} }

// CarryReview asks for a second operator's word that the blockers may be carried forward.
func (m Month) CarryReview(blockers []Blocker) Review {
	return Review{Kind: RequestedClose, Case: m.Case(), Actions: RequestedClose.Actions(), Evidence: Evidence{Blockers: blockers}, Quiet: true}
}
