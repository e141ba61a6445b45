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
	Asked   Payment
	AskedAt time.Time
	Trigger books.Trigger
	Answer  adapters.Answer
	Verdict adapters.Verdict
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

// Apply settles the payment if the answer is final, and disputes it if the two disagree.
func (a Answer) Apply(payment Payment, rules Rules, now time.Time) Change {
	c := newChange(payment, a.Trigger, now)
	if a.Trigger == books.ByAsking {
		c.Payment.Attempts++
	}
	verdict := books.CleanVerdict(a.Verdict, now)
	switch {
	case verdict.Outcome == adapters.Unclear:
	case !isAbout(verdict, payment):
		c.disputeOrder(verdict)
	case payment.Status == Unknown:
		a.settleUnknown(c, verdict, rules)
	case payment.Status == Failed:
		a.checkFailed(c, verdict)
	default:
		a.checkPaid(c, verdict, rules)
	}
	return c.finish()
}

func isAbout(v adapters.Verdict, p Payment) bool {
	return (v.OrderID == "" || v.OrderID == p.OrderID) && (v.Money == adapters.Money{} || v.Money == p.Money())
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

func (a Answer) settleUnknown(c *Change, v adapters.Verdict, rules Rules) {
	p := c.Payment
	if v.Outcome == adapters.Approved {
		c.approve(v.At, v.GatewayRef)
		a.takeRefunds(c, v, time.Time{}, rules)
		if refundsDisagree(v, c.Payment) {
			c.dispute(books.RefundMismatch, v.Code, verdictSide(v))
		}
		return
	}
	aboutEarlierAttempt := !a.Asked.RequestedAt.Equal(p.RequestedAt) ||
		p.Renewed && !v.At.IsZero() && v.At.Add(providerClockSlack).Before(p.RequestedAt)
	if aboutEarlierAttempt {
		return
	}
	switch v.Outcome {
	case adapters.Failed, adapters.Cancelled:
		// With a deadline, it is the adapter's clock that found the payment expired.
		if v.Deadline.IsZero() || !a.Skew.IsLarge() {
			c.fail()
		}
	case adapters.Declined:
		if quiet := books.Latest(v.At, p.RequestedAt).Add(rules.QuietPeriod); a.AskedAt.Before(quiet) {
			c.WaitUntil = books.Earliest(quiet, p.RequestedAt.Add(longestDeadline))
		} else if rules.QuietPeriod == 0 || !a.Skew.IsLarge() {
			c.fail()
		}
	case adapters.NotFound:
		if bound := rules.NotFoundAfter[p.Origin]; bound > 0 && !a.Skew.IsLarge() && a.AskedAt.Sub(p.RequestedAt) >= bound {
			c.fail()
		}
	case adapters.Pending:
		c.WaitUntil = books.Earliest(v.Deadline, p.RequestedAt.Add(longestDeadline))
	}
}

func (a Answer) checkFailed(c *Change, v adapters.Verdict) {
	switch v.Outcome {
	case adapters.Approved:
		c.dispute(books.ApprovedAfterFailed, v.Code, verdictSide(v))
	case adapters.Failed, adapters.Cancelled:
		if a.isCurrent(c) {
			c.closeReview()
		}
	}
}

func (a Answer) checkPaid(c *Change, v adapters.Verdict, rules Rules) {
	p := &c.Payment
	var refundedAt time.Time
	if v.Outcome == adapters.Cancelled {
		// The books have the sign of an approval that the answer lacks.
		v.Outcome, v.Refunded, refundedAt = adapters.Approved, p.Amount, v.At
	}
	v = p.withoutReturnedRefunds(v)
	switch {
	case v.Outcome == adapters.NotFound:
	case v.Outcome != adapters.Approved:
		if a.isCurrent(c) {
			c.dispute(books.ApprovalTakenBack, v.Code, verdictSide(v))
		}
	case p.RefundHasFailed && v.Refunded > p.CancelledAmount && !a.isCurrent(c):
		// The answer may be from before the failure.
	default:
		p.GatewayRef = cmp.Or(p.GatewayRef, v.GatewayRef)
		a.takeRefunds(c, v, refundedAt, rules)
		a.judgeRefunds(c, v)
	}
}

func (a Answer) judgeRefunds(c *Change, v adapters.Verdict) {
	switch disagree := refundsDisagree(v, c.Payment); {
	case disagree && a.isCurrent(c):
		c.dispute(books.RefundMismatch, v.Code, verdictSide(v))
	case !disagree && c.Payment.InReview && a.isCurrent(c):
		c.closeReview()
	}
}

// isCurrent reports whether the payment is as it was when the gateway was asked. An older answer may move a
// payment forward, but can neither contradict it nor close its review; the gateway is asked again for that.
func (a Answer) isCurrent(c *Change) bool {
	c.Outdated = a.Asked.Version != c.before.Version
	return !c.Outdated
}

// Escalate gives a payment that is still unknown to a person. last is the gateway's last answer, if any.
func Escalate(payment Payment, last books.Inquiry, handOver books.Escalation, now time.Time) Change {
	c := newChange(payment, books.ByAsking, now)
	if payment.Status == Unknown && (!payment.InReview || payment.Review == books.UnresolvedPayment) {
		c.openReview(books.Review{
			Kind: books.UnresolvedPayment, Code: last.Code, Escalation: handOver,
			Evidence: books.Evidence{
				Outside: books.Side{Status: string(last.Outcome), At: last.AskedAt}, Cause: handOver.Cause, Attempts: payment.Attempts,
			},
		})
	}
	return c.finish()
}
