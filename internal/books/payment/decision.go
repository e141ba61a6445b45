package payment

import (
	"cmp"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// actions lists those that a review of the kind has at this gateway.
func (r Rules) actions(kind books.ReviewKind) []books.Action {
	if kind == books.ApprovedAfterFailed && !r.Cancels {
		return []books.Action{books.BookOutside, books.Accept}
	}
	return kind.Actions()
}

// Decide carries out a decision on one of the payment's own reviews.
func Decide(payment Payment, rules Rules, review books.Review, decision books.Decision) (Change, error) {
	if decision.Action == books.CancelPayment && !rules.Cancels {
		return Change{}, errCancelsOff("action", payment.Gateway)
	}
	if _, err := review.Kind.Action(decision.Action); err != nil {
		return Change{}, err
	}
	c := newChange(payment, rules, books.ByPerson, decision.DecidedAt)
	c.endReview(books.ClosedByDecision)
	switch subject, _ := c.Payment.nextConcern(); {
	case !isOfConcern(review.Kind):
		c.decideOrder(review, decision)
	case subject.kind != review.Kind:
		return Change{}, books.Conflict("version", "the case has changed")
	case review.Kind == books.UnresolvedRefund:
		if err := c.decideRefund(c.Payment.refund(subject.refund), decision); err != nil {
			return Change{}, err
		}
	default:
		c.decideTry(c.Payment.try(subject.try), decision)
	}
	return c.finish(), nil
}

func (c *Change) decideOrder(review books.Review, decision books.Decision) {
	p, outside := &c.Payment, review.Evidence.Outside
	switch decision.Action {
	case books.AskAgain:
		// Closing the review is enough to start the inquiries again.
	case books.BookOutside:
		c.restate(outside)
	case books.ReverseOurs:
		c.reverseApproval()
	case books.CancelPayment:
		// The lookup that follows books the approval, and no event tells of it.
		try := c.tryFor(outside.ProviderRef, outside.Money.Amount)
		try.abandon()
		try.Unchecked, try.Cancel.Decisions = true, try.Cancel.Decisions+1
		c.ask(c.now)
	case books.MarkSucceeded:
		c.approve(c.tryFor(decision.ProviderRef, p.Amount), books.TimeOrZero(decision.OccurredAt))
		p.Overruled = fingerprint(review.Kind, outside)
	case books.MarkFailed:
		for i, try := range p.Tries {
			if try.Status == Unknown || try.Status == Failed {
				p.Tries[i].end(Failed)
			}
		}
		p.Overruled = fingerprint(review.Kind, outside)
	case books.Accept:
		p.Overruled = fingerprint(review.Kind, outside)
	}
}

// tryFor returns the attempt that a person says was approved, and gives it the id.
func (c *Change) tryFor(ref string, amount int64) *Try {
	p := &c.Payment
	try := p.tryOfApproval(ref, amount)
	if try == nil && len(p.Tries) == 1 && !p.Tries[0].Abandoned {
		try = &p.Tries[0]
	}
	if try == nil {
		try = c.addTry(Try{RequestedAt: p.RequestedAt, Amount: amount})
	}
	try.GatewayRef = cmp.Or(ref, try.GatewayRef)
	return try
}

func (c *Change) decideTry(try *Try, decision books.Decision) {
	concern := try.Concern
	try.Concern = Concern{}
	switch decision.Action {
	case books.CancelPayment:
		try.Kept, try.Cancel = false, Cancel{
			Since: books.FirstTime(try.Cancel.Since, c.now), Decisions: try.Cancel.Decisions + 1,
			ForGroup: concern.Rival != books.Side{} || try.Cancel.ForGroup && concern.Cause != GroupPaidOnce,
			ForOrder: !try.Main && !try.Abandoned && c.Payment.Stands(),
		}
	case books.Accept:
		try.Kept, try.Cancel.Since = true, time.Time{}
	case books.MarkFailed:
		try.end(Failed)
	case books.MarkSucceeded:
		if try.Main {
			// The order counts as paid after all, and the producer is told.
			try.Abandoned, try.Cancel.Since, c.newApproval = false, time.Time{}, true
			return
		}
		c.takeApproval(try, books.TimeOrZero(decision.OccurredAt), decision.ProviderRef, false)
		if !try.isBooked() {
			try.Concern.Kind = books.PaidTwice
			c.ask(c.now)
		}
	}
}

func (c *Change) decideRefund(refund *ReportedRefund, decision books.Decision) error {
	switch decision.Action {
	case books.MarkSucceeded:
		return c.settleRefund(refund, RefundSucceeded)
	case books.MarkFailed:
		return c.settleRefund(refund, RefundFailed)
	default:
		c.askAboutRefund(refund, c.now)
		return nil
	}
}

// restate makes the books say what the outside says of an approved payment.
func (c *Change) restate(outside books.Side) {
	p := &c.Payment
	approvedAt := books.FirstTime(outside.At, books.TimeOrZero(p.ApprovedAt))
	refundedAt := books.TimeOrZero(p.CancelledAt)
	try := p.mainTry()
	if try != nil && outside.Money != p.Money() {
		c.reverseApproval()
	}
	if !p.Paid() {
		if try == nil {
			try = c.tryFor(outside.ProviderRef, outside.Money.Amount)
		}
		try.Amount, try.GatewayRef, p.Currency = outside.Money.Amount, cmp.Or(outside.ProviderRef, try.GatewayRef), outside.Money.Currency
		c.approve(try, approvedAt)
	}
	c.restateRefunds(outside, refundedAt)
}

// CheckOutcome refuses a provider's time or id that cannot be this payment's. takenBy is the order that has the id.
func (p Payment) CheckOutcome(decision books.Decision, takenBy string) error {
	if decision.Action != books.MarkSucceeded {
		return nil
	}
	var check books.Checker
	earliest := p.RequestedAt
	if p.Renewed {
		// An earlier attempt may be the one that was approved.
		earliest = earliest.Add(-longestDeadline)
	}
	if p.RequestStated && books.IsPossible(p.RequestedAt, decision.DecidedAt) {
		check.NotBefore("occurred_at", books.TimeOrZero(decision.OccurredAt), earliest, phrase.New("the request"))
	}
	check.That(takenBy == "", "provider_ref", "%q is the id of the order %s", decision.ProviderRef, takenBy)
	return check.Err()
}
