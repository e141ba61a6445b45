package payment

import (
	"github.com/tieout/tieout/internal/books"
)

// Decide carries out a decision on one of the payment's own reviews.
func Decide(payment Payment, review books.Review, decision books.Decision) (Change, error) {
	c := newChange(payment, books.ByPerson, decision.DecidedAt)
	c.closeReview()
	outside := review.Evidence.Outside
	switch decision.Action {
	case books.AskAgain:
		c.Schedule(payment.Work(books.InquireWork), c.now)
	case books.BookOutside:
		c.restate(outside)
	case books.ReverseOurs:
		c.reverseApproval()
	case books.MarkSucceeded:
		c.approve(books.TimeOrZero(decision.OccurredAt), decision.ProviderRef)
		c.Payment.Overruled = fingerprint(review.Kind, outside)
	case books.MarkFailed:
		c.fail()
		c.Payment.Overruled = fingerprint(review.Kind, outside)
	case books.Accept:
		c.Payment.Overruled = fingerprint(review.Kind, outside)
	default:
		return Change{}, review.Kind.Undeclared(decision.Action)
	}
	return c.finish(), nil
}

// restate makes the books say what the outside says of an approved payment.
func (c *Change) restate(outside books.Side) {
	p := &c.Payment
	approvedAt := books.FirstTime(outside.At, books.TimeOrZero(p.ApprovedAt))
	refundedAt := books.TimeOrZero(p.CancelledAt)
	if p.Paid() && outside.Money != p.Money() {
		c.reverseApproval()
	}
	if !p.Paid() {
		p.Amount, p.Currency = outside.Money.Amount, outside.Money.Currency
		c.approve(approvedAt, outside.ProviderRef)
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
		check.NotBefore("occurred_at", books.TimeOrZero(decision.OccurredAt), earliest, "the request")
	}
	check.That(takenBy == "", "provider_ref", "%q is the id of the order %s", decision.ProviderRef, takenBy)
	return check.Err()
}
