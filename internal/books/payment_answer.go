package books

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

const (
	// A deadline that a gateway names is waited for, but not for longer than this after the request.
	longestDeadline = 62 * 24 * time.Hour
	// Providers round their times to seconds, and their clocks are not the producer's.
	providerClockSlack = 2 * time.Second
)

// PaymentAnswer is a gateway's answer, with the payment as it stood when the gateway was asked.
type PaymentAnswer struct {
	Asked   Payment
	AskedAt time.Time
	Prompt  Prompt
	Answer  adapters.Answer
	Verdict adapters.Verdict
}

// Inquiry is the answer as evidence.
func (a PaymentAnswer) Inquiry() Inquiry {
	return Inquiry{
		Source: a.Asked.Gateway, Reference: a.Asked.OrderID, Prompt: a.Prompt, AskedAt: a.AskedAt,
		Outcome: a.Verdict.Outcome, Code: Printable(a.Verdict.Code), Answer: &a.Answer,
	}
}

// Apply settles the payment if the answer is final, and disputes it if the two disagree.
func (a PaymentAnswer) Apply(payment Payment, rules RecoveryRules, now time.Time) PaymentChange {
	c := changePayment(payment, a.Prompt, now)
	if a.Prompt == ByAsking {
		c.Payment.Attempts++
	}
	verdict := believable(a.Verdict, now)
	switch {
	case verdict.Outcome == adapters.Unclear:
	case !isAbout(verdict, payment):
		c.disputeOrder(verdict)
	case payment.Status == Unknown:
		a.settleUnknown(c, verdict, rules)
	case payment.Status == Failed:
		a.checkFailed(c, verdict)
	default:
		a.checkPaid(c, verdict)
	}
	return c.finish()
}

// believable takes from a verdict what no adapter should have said.
func believable(v adapters.Verdict, now time.Time) adapters.Verdict {
	if !isPossible(v.At, now) {
		v.At = time.Time{}
	}
	v.Refunds = slices.Clone(v.Refunds)
	for i, refund := range v.Refunds {
		if !isPossible(refund.At, now) {
			v.Refunds[i].At = time.Time{}
		}
	}
	v.Code, v.OrderID, v.GatewayRef = Printable(v.Code), Printable(v.OrderID), Printable(v.GatewayRef)
	impossible := v.Money.Amount <= 0 || v.Money.Amount > MaxAmount || v.Refunded < 0 || v.Refunded > v.Money.Amount
	if v.Outcome == adapters.Approved && impossible {
		v.Outcome = adapters.Unclear
	}
	return v
}

func isAbout(v adapters.Verdict, p Payment) bool {
	return (v.OrderID == "" || v.OrderID == p.OrderID) && (v.Money == adapters.Money{} || v.Money == p.Money())
}

func verdictSide(v adapters.Verdict) Side {
	return Side{
		Status: string(v.Outcome), Reference: v.OrderID, Money: v.Money, Refunded: v.Refunded, At: firstTime(v.At),
		ProviderRef: v.GatewayRef,
	}
}

func (c *PaymentChange) disputeOrder(v adapters.Verdict) {
	actions := []Action{Accept}
	if c.Payment.Status == Unknown {
		actions = []Action{MarkSucceeded, MarkFailed, AskAgain}
	}
	if v.Outcome == adapters.Approved && cmp.Or(v.OrderID, c.Payment.OrderID) == c.Payment.OrderID {
		actions = append([]Action{BookOutside}, actions...)
	}
	c.dispute(PaymentMismatch, v.Code, verdictSide(v), actions...)
}

func (a PaymentAnswer) settleUnknown(c *PaymentChange, v adapters.Verdict, rules RecoveryRules) {
	p := c.Payment
	if v.Outcome == adapters.Approved {
		c.approve(v.At, v.GatewayRef)
		c.refundUpTo(v.Refunded, time.Time{}, v.Refunds)
		c.Refunds = v.Refunds
		return
	}
	aboutEarlierAttempt := !a.Asked.RequestedAt.Equal(p.RequestedAt) ||
		p.Renewed && !v.At.IsZero() && v.At.Add(providerClockSlack).Before(p.RequestedAt)
	if aboutEarlierAttempt {
		return
	}
	switch v.Outcome {
	case adapters.Failed, adapters.Cancelled:
		c.fail()
	case adapters.Declined:
		if quiet := Latest(v.At, p.RequestedAt).Add(rules.QuietPeriod); a.AskedAt.Before(quiet) {
			c.WaitUntil = Earliest(quiet, p.RequestedAt.Add(longestDeadline))
		} else {
			c.fail()
		}
	case adapters.NotFound:
		if bound := rules.NotFoundAfter[p.Origin]; bound > 0 && a.AskedAt.Sub(p.RequestedAt) >= bound {
			c.fail()
		}
	case adapters.Pending:
		c.WaitUntil = Earliest(v.Deadline, p.RequestedAt.Add(longestDeadline))
	}
}

func (a PaymentAnswer) checkFailed(c *PaymentChange, v adapters.Verdict) {
	switch v.Outcome {
	case adapters.Approved:
		c.dispute(ApprovedAfterFailed, v.Code, verdictSide(v), BookOutside, Accept)
	case adapters.Failed, adapters.Cancelled:
		if a.isCurrent(c) {
			c.closeReview()
		}
	}
}

func (a PaymentAnswer) checkPaid(c *PaymentChange, v adapters.Verdict) {
	p := &c.Payment
	var refundedAt time.Time
	if v.Outcome == adapters.Cancelled {
		// The books have the sign of an approval that the answer lacks.
		v.Outcome, v.Refunded, refundedAt = adapters.Approved, p.Amount, v.At
	}
	switch {
	case v.Outcome == adapters.NotFound:
	case v.Outcome == adapters.Approved && v.Refunded >= p.CancelledAmount:
		p.GatewayRef = cmp.Or(p.GatewayRef, v.GatewayRef)
		c.refundUpTo(v.Refunded, refundedAt, v.Refunds)
		c.Refunds = v.Refunds
		if !p.InReview || a.isCurrent(c) {
			c.closeReview()
		}
	case !a.isCurrent(c):
	case v.Outcome == adapters.Approved:
		c.dispute(RefundMismatch, v.Code, verdictSide(v), BookOutside, Accept)
	default:
		c.dispute(ApprovalTakenBack, v.Code, verdictSide(v), ReverseOurs, Accept)
	}
}

// isCurrent reports whether the payment is as it was when the gateway was asked. An older answer may move a
// payment forward, but can neither contradict it nor close its review; the gateway is asked again for that.
func (a PaymentAnswer) isCurrent(c *PaymentChange) bool {
	c.Outdated = a.Asked.Version != c.before.Version
	return !c.Outdated
}

// HandOverPayment gives a payment that is still unknown to a person. last is the gateway's last answer, if any.
func HandOverPayment(payment Payment, last Inquiry, handOver HandOver, now time.Time) PaymentChange {
	c := changePayment(payment, ByAsking, now)
	if payment.Status == Unknown && (!payment.InReview || payment.Review == UnresolvedPayment) {
		c.openReview(Review{
			Kind: UnresolvedPayment, Code: last.Code, Actions: []Action{MarkSucceeded, MarkFailed, AskAgain}, HandOver: handOver,
			Evidence: Evidence{
				Outside: Side{Status: string(last.Outcome), At: last.AskedAt}, Cause: handOver.Cause, Attempts: payment.Attempts,
			},
		})
	}
	return c.finish()
}
