package debt

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// A worker that has not begun its call this long after the commit of sending must not make it.
const sendWithin = 10 * time.Second

// Delay says why a planned withdrawal cannot be sent yet.
type Delay struct {
	Reason books.Cause
	Until  time.Time
	// Expired says that its day is over, so that it must not be sent at all.
	Expired bool
}

// Delay returns what holds a planned withdrawal back, if anything does.
func (r Rules) Delay(w Withdrawal, paused bool, now time.Time) *Delay {
	var delay *Delay
	for _, closed := range r.Banks[w.Bank].Closed {
		if until, isClosed := closed.End(now, r.Zone); isClosed {
			delay = &Delay{Reason: books.BankClosed, Until: until}
		}
	}
	if paused {
		// Resuming wakes it sooner.
		delay = &Delay{Reason: books.CollectionPaused, Until: now.Add(10 * time.Minute)}
	}
	if _, inHours := r.Hours.End(now, r.Zone); w.Scheduled && (!inHours || r.Zone.Day(now) != w.Day) {
		if delay == nil {
			return &Delay{Reason: books.HoursOver, Expired: true}
		}
		delay.Expired = true
	}
	return delay
}

// Send is the facts that the commit of sending checks, read under the debt's lock.
type Send struct {
	BankRef string
	// SentToday is what has been taken from the seller today, or may have been.
	SentToday int64
	// BlockedReason says why tieout may send nothing, such as that the old batch owns withdrawals.
	BlockedReason books.Cause
}

// Apply commits a planned withdrawal to being sent, for no more than is still owed and allowed, or drops it.
func (s Send) Apply(debt Debt, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	w, advance, bank := &c.Withdrawal, &c.Advance, rules.Banks[debt.Withdrawal.Bank]
	amount := bank.FirstPart(within(bank.MaxPerSellerPerDay, s.SentToday, min(w.Amount, advance.Outstanding)))
	switch obstacle := rules.BlockedReason(*advance, c.Seller.OnHold, w.Day); {
	case s.BlockedReason != "":
		c.drop(s.BlockedReason)
	case rules.Bank != w.Bank:
		c.drop(books.BankReplaced)
	case obstacle != "":
		c.drop(books.Cause(obstacle))
	case amount == 0:
		c.drop(books.Cause(CapReached))
	default:
		deadline := now.Add(min(sendWithin, bank.Timeout))
		w.State, w.Amount, w.BankRef, w.SentAt, w.SendDeadline = Sending, amount, s.BankRef, &now, &deadline
		// If this worker dies on the next line, another asks the bank once the call would have timed out.
		c.Ends = append(c.Ends, w.Work(books.WithdrawWork))
		c.Schedule(w.Work(books.ConfirmWork), now.Add(bank.Timeout))
	}
	return c.finish()
}

// within returns as much of the amount as fits under a cap of which some is used. A cap of zero is none.
func within(limit, used, amount int64) int64 {
	if limit == 0 {
		return amount
	}
	return max(0, min(amount, limit-used))
}

func (c *Change) drop(why books.Cause) {
	c.Withdrawal.State, c.Withdrawal.Code, c.Advance.InFlight = Dropped, string(why), false
	c.Ends = append(c.Ends, c.Withdrawal.Work(books.WithdrawWork))
}

// RefuseUnsent ends a planned withdrawal that the adapter knows the bank would refuse.
func RefuseUnsent(debt Debt, refused adapters.Refused, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	if c.Withdrawal.State == Planned {
		c.Ends = append(c.Ends, c.Withdrawal.Work(books.WithdrawWork))
		c.Withdrawal.Code = books.Printable(refused.Code)
		c.refuse(refused.Refusal)
	}
	return c.finish()
}

// Escalate gives a person a withdrawal that is unclear, cannot be applied, or is in doubt and cannot be asked about.
// One that was never sent is dropped instead, with one alert a day for all such, and the next run plans it again.
func Escalate(debt Debt, last books.Inquiry, handOver books.Escalation, now time.Time) (Change, error) {
	c := newChange(debt, Rules{}, now)
	w := c.Withdrawal
	evidence := books.Evidence{Outside: books.Side{Status: string(last.Outcome), At: last.AskedAt}, Cause: handOver.Cause, Attempts: handOver.Attempts}
	switch w.State {
	case Planned:
		c.drop(handOver.Cause)
		c.Alerts = append(c.Alerts, UnsentRun(w.Bank, w.Day, handOver.Cause))
	case Sending:
		c.dispute(books.Review{Kind: books.UnresolvedWithdrawal, Evidence: evidence, Escalation: handOver})
	case Confirmed:
		c.dispute(books.Review{Kind: books.UnappliedWithdrawal, Evidence: evidence, Escalation: handOver})
	case NotPaid:
		c.disputeUnchecked(handOver.Cause)
	}
	return c.finish()
}

// UnsentRun is the one alert that some or all of a day's withdrawals were not sent.
func UnsentRun(bank string, day books.Day, cause books.Cause) books.Alert {
	return books.Alert{Kind: books.UnsentAlert, Source: bank, Subject: string(day), Cause: cause, Key: fmt.Sprintf("%s:%s:%s", books.UnsentAlert, bank, day)}
}

// dispute opens a review on the withdrawal, which keeps its advance from being collected.
func (c *Change) dispute(review books.Review) {
	w := &c.Withdrawal
	w.Unchecked = ""
	if !w.InReview {
		w.InReview = true
		c.Advance.Disputes++
	}
	review.Case, review.Code, review.Amount, review.Currency, review.Evidence.Ours = w.Case(), w.Code, w.Amount, w.Currency, w.side()
	c.Open(review)
}

func (c *Change) endDispute() {
	if w := &c.Withdrawal; w.InReview {
		w.InReview, w.Unchecked = false, ""
		c.Advance.Disputes--
		c.Closes = append(c.Closes, books.Closing{Case: w.Case(), By: books.ClosedByAgreement})
	}
}
