// Package settlement holds the rules by which a gateway's lines are held against the ledger, the contract and the bank.
// It does no I/O.
package settlement

import (
	"cmp"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Rules is what the checks need to know of one gateway.
type Rules struct {
	Gateway string
	// Bank is the source whose statement shows the payouts, and Depositor the text on their lines.
	Bank, Depositor string
	Contract        Contract
	Calendar        books.Calendar
	Zone            books.Zone
	// GoLive is the first day whose payments the ledger is expected to have. Empty means the day of its first entry.
	GoLive books.Day
	// OnlyReported says that the ledger has only the payments that the producer reported.
	OnlyReported bool
	// QuietWhenTied says that a check which finds nothing is not announced.
	QuietWhenTied bool
}

// Cause names one kind of difference about one thing. Lines that share a cause are one difference.
type Cause struct {
	Kind books.ReviewKind `json:"kind"`
	Key  string           `json:"key"`
}

// Acceptance is a person's decision to leave a cause as they saw it.
type Acceptance struct {
	// ThroughBatch is the last batch whose lines they saw, and Amount what they saw of an order, a payout or a credit.
	ThroughBatch, Amount int64
	// ToSuspense says that a payout's difference is booked there.
	ToSuspense bool
}

// Acceptances are all of a gateway's.
type Acceptances map[Cause]Acceptance

func (a Acceptances) covers(cause Cause, amount int64) bool {
	accepted, found := a[cause]
	return found && accepted.Amount == amount
}

// Difference is one cause. Amount is positive where we got more than the ledger or the contract says.
type Difference struct {
	Kind      books.ReviewKind `json:"kind"`
	Reference string           `json:"reference"`
	Count     int              `json:"count"`
	Amount    int64            `json:"amount"`
	// Since is the day of its first line, or the payout's or the credit's.
	Since books.Day `json:"since"`
	// Expected is what the ledger, the contract or the lines say.
	Expected int64 `json:"expected"`
	// DaysLate is, for payout_late, by how many business days.
	DaysLate int   `json:"days_late,omitempty"`
	ReviewID int64 `json:"review_id,omitempty"`
	// Changed marks a line that the gateway has changed since it was stored.
	Changed bool `json:"changed,omitempty"`
	// Keys are those of the causes that it stands for.
	Keys []string `json:"keys,omitempty"`
}

// IsOfOrder reports whether the difference is about one order. Those stand outside the sum from owed to received.
func (d Difference) IsOfOrder() bool {
	return d.Kind == books.NotSettled || d.Kind.Rule().Carrier == books.DifferenceCarrier
}

// IsOfPayout reports whether it is about what reached the bank for one payout.
func (d Difference) IsOfPayout() bool {
	return d.Kind == books.PayoutMissing || d.Kind == books.PayoutMismatch
}

func largestFirst(a, b Difference) int {
	return cmp.Or(cmp.Compare(magnitude(b.Amount), magnitude(a.Amount)), cmp.Compare(a.Reference, b.Reference), cmp.Compare(a.Kind, b.Kind))
}

func magnitude(amount int64) int64 { return max(amount, -amount) }

// Days is the days from First to Last.
type Days struct {
	First books.Day `json:"first"`
	Last  books.Day `json:"last"`
}

// Contains reports whether the day is one of them. The zero value has none.
func (d Days) Contains(day books.Day) bool { return d.First != "" && d.First <= day && day <= d.Last }

// With returns the days stretched to hold one more.
func (d Days) With(day books.Day) Days {
	return Days{First: min(cmp.Or(d.First, day), day), Last: max(d.Last, day)}
}

// Result is how a check ended.
type Result = recon.RunResult
