package books

import (
	"fmt"
	"time"
)

// ApplyCollection books a confirmed withdrawal, and plans the next part of a split advance. Applying twice is
// applying once.
func ApplyCollection(debt Debt, rules CollectionRules, now time.Time) (DebtChange, error) {
	c := changeDebt(debt, rules, now)
	if c.Withdrawal.State == Confirmed {
		c.applyConfirmed()
	}
	return c.finish()
}

func (c *DebtChange) applyConfirmed() {
	c.Advance.InFlight, c.Advance.Refusals = false, 0
	c.Ends = append(c.Ends, c.Withdrawal.Work(ApplyWork))
	c.apply()
	c.planNext(c.Withdrawal.Rest, 0)
}

func (c *DebtChange) apply() {
	w := &c.Withdrawal
	w.State, w.Doubtful, w.OccurredAt = Applied, false, new(firstTime(timeOrZero(w.OccurredAt), timeOrZero(w.SentAt), c.now))
	c.endDispute()
	c.receive(c.bankEntry(CollectionEntry, Inward, *w.OccurredAt), Line{Account: BankAccount, Holder: w.Bank}, w.Amount)
}

func (c *DebtChange) bankEntry(kind EntryKind, movement Movement, at time.Time) Entry {
	w := c.Withdrawal
	key := fmt.Sprintf("%s:%s:%d", kind, w.Reference, w.Corrections)
	if w.ByOldBatch && movement == Inward {
		kind = OldBatchEntry
	}
	return Entry{Key: key, Kind: kind, Movement: movement, Reference: w.Reference, OccurredAt: at}
}

// Return is a person's word that the bank gave a withdrawal back.
type Return struct {
	Reason     string `json:"reason"`
	OccurredAt string `json:"occurred_at,omitempty" format:"date-time" doc:"The bank's time of the return (default now)."`
}

// Apply undoes an applied withdrawal by a reversing entry. Returning twice is returning once. A return frees the
// advance to be debited again, so one that needs a second operator opens a review instead.
func (r Return) Apply(debt Debt, rules CollectionRules, second SecondOperator, now time.Time) (DebtChange, error) {
	w := debt.Withdrawal
	var check checker
	check.text("reason", r.Reason)
	at := check.pastTime("occurred_at", r.OccurredAt, now)
	check.notBefore("occurred_at", at, timeOrZero(w.SentAt), "the withdrawal")
	if err := check.err(); err != nil {
		return DebtChange{}, err
	}
	c := changeDebt(debt, rules, now)
	if w.State == Returned {
		return c.finish()
	}
	if w.State != Applied {
		return DebtChange{}, Conflict("status", "only a withdrawal that is applied can be returned, and this one is %s", w.State)
	}
	c.bookReturn(firstTime(at, now))
	booked, err := c.finish()
	if err != nil || !second.Needs(w.Money()) {
		return booked, err
	}
	kept := changeDebt(debt, rules, now)
	said := Side{Status: string(Returned), Money: w.Money(), At: firstTime(at, now), Text: Printable(r.Reason)}
	kept.dispute(Review{Kind: ReportedReturn, Actions: []Action{BookOutside, Reject}, Evidence: Evidence{Outside: said}})
	return kept.finish()
}

func (c *DebtChange) bookReturn(at time.Time) {
	w := &c.Withdrawal
	w.State = Returned
	c.endDispute()
	c.giveBack(c.bankEntry(ReturnEntry, Backward, at), Line{Account: BankAccount, Holder: w.Bank}, w.Amount)
	c.retryLater(string(Returned), false)
}
