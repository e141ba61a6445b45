package debt

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// ApplyConfirmed books a confirmed withdrawal, and plans the next part of a split advance. Applying twice is
// applying once.
func ApplyConfirmed(debt Debt, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	if c.Withdrawal.State == Confirmed {
		c.applyConfirmed()
	}
	return c.finish()
}

func (c *Change) applyConfirmed() {
	c.Advance.InFlight, c.Advance.Refusals = false, 0
	c.Ends = append(c.Ends, c.Withdrawal.Work(books.ApplyWork))
	c.apply()
	c.planNext(c.Withdrawal.Rest, 0)
}

func (c *Change) apply() {
	w := &c.Withdrawal
	w.State, w.Doubtful, w.OccurredAt = Applied, false, new(books.FirstTime(books.TimeOrZero(w.OccurredAt), books.TimeOrZero(w.SentAt), c.now))
	c.endDispute()
	c.receive(c.bankEntry(books.CollectionEntry, books.Inward, *w.OccurredAt), books.Line{Account: books.BankAccount, Holder: w.Bank}, w.Amount)
}

func (c *Change) bankEntry(kind books.EntryKind, movement books.Movement, at time.Time) books.Entry {
	w := c.Withdrawal
	key := fmt.Sprintf("%s:%s:%d", kind, w.Reference, w.Corrections)
	if w.ByOldBatch && movement == books.Inward {
		kind = books.OldBatchEntry
	}
	return books.Entry{Key: key, Kind: kind, Movement: movement, Reference: w.Reference, OccurredAt: at}
}

// Return is a person's word that the bank gave a withdrawal back.
type Return struct {
	Reason     string `json:"reason"`
	OccurredAt string `json:"occurred_at,omitempty" format:"date-time" doc:"The bank's time of the return (default now)."`
}

// Apply undoes an applied withdrawal by a reversing entry. Returning twice is returning once. A return frees the
// advance to be debited again, so one that needs a second operator opens a review instead. open is the kind of the
// withdrawal's open review, if it has one.
func (r Return) Apply(debt Debt, open books.ReviewKind, rules Rules, second books.SecondOperator, now time.Time) (Change, error) {
	w := debt.Withdrawal
	var check books.Checker
	check.Text("reason", r.Reason)
	at := check.PastTime("occurred_at", r.OccurredAt, now)
	check.NotBefore("occurred_at", at, books.TimeOrZero(w.SentAt), phrase.New("the withdrawal"))
	if err := check.Err(); err != nil {
		return Change{}, err
	}
	c := newChange(debt, rules, now)
	if w.State == Returned {
		return c.finish()
	}
	if w.State != Applied {
		return Change{}, books.Conflict("status", "only a withdrawal that is applied can be returned, and this one is %s", w.State)
	}
	c.bookReturn(books.FirstTime(at, now))
	booked, err := c.finish()
	if err != nil || !second.Needs(w.Money()) {
		return booked, err
	}
	if open != "" && open != books.ReportedReturn {
		return Change{}, books.Conflict("status", "it is in review (%s); decide that first", open)
	}
	kept := newChange(debt, rules, now)
	said := books.Side{Status: string(Returned), Money: w.Money(), At: books.FirstTime(at, now), Text: books.Printable(r.Reason)}
	kept.dispute(books.Review{Kind: books.ReportedReturn, Evidence: books.Evidence{Outside: said}})
	return kept.finish()
}

func (c *Change) bookReturn(at time.Time) {
	w := &c.Withdrawal
	w.State = Returned
	c.endDispute()
	c.giveBack(c.bankEntry(books.ReturnEntry, books.Backward, at), books.Line{Account: books.BankAccount, Holder: w.Bank}, w.Amount)
	// Applying has reset the count of refusals, so earlier returns are counted here.
	c.Advance.Refusals = max(c.Advance.Refusals, c.Advance.Concerns.Returns)
	c.retryLater(string(Returned), false)
}
