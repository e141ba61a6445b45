package payment

import (
	"cmp"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

const (
	// A deadline that a gateway names is waited for, but not for longer than this after the request.
	longestDeadline = 62 * 24 * time.Hour
	// Providers round their times to seconds, and their clocks are not the producer's.
	providerClockSlack = 2 * time.Second
)

// Answer is a gateway's answer, with the payment as it stood when the gateway was asked.
type Answer struct {
	Asked    Payment
	Question Question
	AskedAt  time.Time
	Trigger  books.Trigger
	// Uncounted says that it adds nothing to the payment's count of scheduled inquiries.
	Uncounted bool
	// FollowsRefund says that it was asked for by the work that follows a refund under way.
	FollowsRefund bool
	Answer        adapters.Answer
	Verdict       adapters.Verdict
	// OfOrder is the verdict of the lookup by order id, if this inquiry has made one before.
	OfOrder *adapters.Verdict
	// Skew is that of the clock by which AskedAt was taken. A clock that is off cannot tell that a time has passed.
	Skew books.Skew
}

// Inquiry is the answer as evidence.
func (a Answer) Inquiry() books.Inquiry {
	return books.Inquiry{
		Source: a.Asked.Gateway, Reference: a.Asked.OrderID, Trigger: a.Trigger, AskedAt: a.AskedAt,
		Outcome: a.Verdict.Outcome, Code: a.Verdict.Code, Answer: &a.Answer,
	}.Clean()
}

// Apply settles the attempt that the answer is about if the answer is final, and disputes it if the two disagree.
func (a Answer) Apply(payment Payment, rules Rules, now time.Time) Change {
	c := newChange(payment, rules, a.Trigger, now)
	if a.Trigger == books.ByAsking && !a.Uncounted {
		c.Payment.Attempts++
	}
	switch v := books.CleanVerdict(a.Verdict, now); v.Outcome {
	case adapters.Unclear:
	case adapters.NotFound:
		a.takeNotFound(c)
	default:
		a.take(c, v)
	}
	return c.finish()
}

func (a Answer) take(c *Change, v adapters.Verdict) {
	p := &c.Payment
	try := a.tryOf(*p, v)
	if try == nil && v.Outcome == adapters.Approved && !p.Paid() {
		// The gateway has approved an attempt that nobody has reported.
		try = cmp.Or(p.latest(func(t Try) bool { return p.isAbout(v, t) }), p.latest(anyTry))
		switch {
		case !p.isAbout(v, *try):
		case p.Status == Failed:
			c.dispute(books.ApprovedAfterFailed, v.Code, verdictSide(v), c.rules.actions(books.ApprovedAfterFailed)...)
			return
		default:
			try = c.addTry(Try{RequestedAt: try.RequestedAt, Amount: try.Amount})
		}
	}
	switch {
	case try == nil:
	case !p.isAbout(v, *try):
		if try.Main || !p.Paid() {
			c.disputeOrder(v)
		}
	case try.Main:
		a.checkPaid(c, try, v)
	case try.Second:
		c.followSecond(try, v)
	case v.Outcome == adapters.Approved:
		a.takeApproval(c, try, v)
	case try.isOpen() || try.Status == Unknown:
		a.takeOtherOutcome(c, try, v)
	case len(p.Tries) == 1 && (v.Outcome == adapters.Failed || v.Outcome == adapters.Cancelled) && a.isCurrent(c):
		c.closeReview()
	}
}

func (p Payment) isAbout(v adapters.Verdict, try Try) bool {
	return (v.OrderID == "" || v.OrderID == p.OrderID) && (v.Money == adapters.Money{} || v.Money == p.moneyOf(try))
}

func verdictSide(v adapters.Verdict) books.Side {
	return books.Side{
		Status: string(v.Outcome), Reference: v.OrderID, Money: v.Money, Refunded: v.Refunded, At: books.FirstTime(v.At),
		ProviderRef: v.GatewayRef, RefundPending: v.RefundPending, FailedRefunds: books.SumFailedRefunds(v.FailedRefunds),
	}
}

func (c *Change) disputeOrder(v adapters.Verdict) {
	actions := []books.Action{books.Accept}
	if c.Payment.Status == Unknown {
		actions = []books.Action{books.MarkSucceeded, books.MarkFailed, books.AskAgain}
	}
	if v.Outcome == adapters.Approved && cmp.Or(v.OrderID, c.Payment.OrderID) == c.Payment.OrderID {
		actions = append([]books.Action{books.BookOutside}, actions...)
	}
	c.dispute(books.PaymentMismatch, v.Code, verdictSide(v), actions...)
}

func (a Answer) takeApproval(c *Change, try *Try, v adapters.Verdict) {
	if c.Payment.Status == Failed && try.Status == Failed && !try.Abandoned {
		c.dispute(books.ApprovedAfterFailed, v.Code, verdictSide(v), c.rules.actions(books.ApprovedAfterFailed)...)
		return
	}
	c.takeApproval(try, v.At, v.GatewayRef, v.GatewayRef != "")
	switch {
	case try.Second:
		c.followSecond(try, v)
	case try.Main:
		a.takeRefunds(c, v, time.Time{})
		a.dropIndistinct(c, *try)
		if c.Payment.refundsDisagree(v) {
			c.dispute(books.RefundMismatch, v.Code, verdictSide(v))
		}
	}
}

// dropIndistinct stops asking about the attempts on whose behalf the gateway has only shown the order's approval. They
// stay unknown, and the daily record shows if one was charged. Where a cancel may be owed, a person is asked instead.
func (a Answer) dropIndistinct(c *Change, main Try) {
	for i, try := range c.Payment.Tries {
		wasAskedFor := try.Number == a.Question.Try || a.Question.Try == 0 && try.GatewayRef == ""
		if wasAskedFor && try.Status == Unknown && !try.Abandoned && !main.Abandoned {
			c.Payment.Tries[i].Dropped, c.Payment.Tries[i].Concern = true, Concern{}
		}
	}
}

// missedAnAttempt reports whether the producer has told of another attempt while the answer was on its way.
func (a Answer) missedAnAttempt(p Payment) bool {
	return len(a.Asked.WithTries().Tries) != len(p.Tries) || !a.Asked.RequestedAt.Equal(p.RequestedAt)
}

func (a Answer) takeOtherOutcome(c *Change, try *Try, v adapters.Verdict) {
	isFromBefore := c.Payment.Renewed && !v.At.IsZero() && v.At.Add(providerClockSlack).Before(try.RequestedAt)
	// An id that is this attempt's alone outweighs the two clocks.
	isItsOwn := try.RefStated && v.GatewayRef == try.GatewayRef &&
		nil == c.Payment.latest(func(t Try) bool { return t.Number != try.Number && cmp.Or(t.GatewayRef, v.GatewayRef) == v.GatewayRef })
	if a.missedAnAttempt(c.Payment) || isFromBefore && !isItsOwn {
		return
	}
	latest := try.RequestedAt.Add(longestDeadline)
	switch v.Outcome {
	case adapters.Failed, adapters.Cancelled:
		// With a deadline, it is the adapter's clock that found the payment expired.
		if v.Deadline.IsZero() || !a.Skew.IsLarge() {
			c.failTry(try)
		}
	case adapters.Declined:
		if quiet := books.Latest(v.At, try.RequestedAt).Add(c.rules.QuietPeriod); a.AskedAt.Before(quiet) {
			c.WaitUntil = books.Earliest(quiet, latest)
		} else if c.rules.QuietPeriod == 0 || !a.Skew.IsLarge() {
			c.failTry(try)
		}
	case adapters.Pending:
		c.WaitUntil = books.Earliest(v.Deadline, latest)
	}
}

// takeNotFound fails the attempts that were asked for, once they are too old to come into being.
func (a Answer) takeNotFound(c *Change) {
	p := &c.Payment
	bound := c.rules.NotFoundAfter[p.Origin]
	if bound <= 0 || a.Skew.IsLarge() || a.missedAnAttempt(*p) || a.orderMayYetBePaid(*p) {
		return
	}
	for i, try := range p.Tries {
		wasAskedFor := try.Number == a.Question.Try || a.Question.Try == 0 && !p.Paid() && (len(p.Tries) == 1 || try.GatewayRef == "")
		if wasAskedFor && try.isOpen() && try.Status != Approved && !p.mayBeMain(try) && a.AskedAt.Sub(try.RequestedAt) >= bound {
			p.Tries[i].end(Failed)
		}
	}
}

// orderMayYetBePaid reports whether the gateway has, or may have, an unfinished payment of the order under an id that no
// attempt has. The producer's ids may then be of another sort, and it proves nothing that they are not found.
func (a Answer) orderMayYetBePaid(p Payment) bool {
	v := a.OfOrder
	if v == nil || p.Paid() || v.Outcome == adapters.NotFound || v.Outcome == adapters.Failed || v.Outcome == adapters.Cancelled {
		return false
	}
	return v.GatewayRef == "" || p.latest(func(t Try) bool { return t.GatewayRef == v.GatewayRef }) == nil
}

func (a Answer) checkPaid(c *Change, main *Try, v adapters.Verdict) {
	p := &c.Payment
	var refundedAt time.Time
	if v.Outcome == adapters.Cancelled {
		// The books have the sign of an approval that the answer lacks.
		v.Outcome, v.Refunded, refundedAt = adapters.Approved, p.Amount, v.At
	}
	v = p.withoutReturnedRefunds(v)
	switch {
	case v.Outcome != adapters.Approved:
		if a.isCurrent(c) {
			c.dispute(books.ApprovalTakenBack, v.Code, verdictSide(v))
		}
	case p.RefundHasFailed && v.Refunded > p.CancelledAmount && !a.isCurrent(c):
		// The answer may be from before the failure.
	default:
		p.GatewayRef = cmp.Or(p.GatewayRef, v.GatewayRef)
		if len(p.Tries) > 1 || main.Abandoned {
			main.Confirmed = main.Confirmed || v.GatewayRef != "" && v.GatewayRef == p.GatewayRef
			a.dropIndistinct(c, *main)
		}
		a.takeRefunds(c, v, refundedAt)
		a.judgeRefunds(c, v)
	}
}

func (a Answer) judgeRefunds(c *Change, v adapters.Verdict) {
	switch disagree := c.Payment.refundsDisagree(v); {
	case disagree && a.isCurrent(c):
		c.dispute(books.RefundMismatch, v.Code, verdictSide(v))
	case !disagree && c.Payment.hasOwnReview() && a.isCurrent(c):
		c.closeReview()
	}
}

// isCurrent reports whether the payment is as it was when the gateway was asked. An older answer may move a
// payment forward, but can neither contradict it nor close its review; the gateway is asked again for that.
func (a Answer) isCurrent(c *Change) bool {
	c.Outdated = a.Asked.Version != c.before.Version
	return !c.Outdated
}
