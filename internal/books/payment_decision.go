package books

// DecidePayment carries out a decision on one of the payment's own reviews.
func DecidePayment(payment Payment, review Review, decision Decision) PaymentChange {
	c := changePayment(payment, ByPerson, decision.DecidedAt)
	c.closeReview()
	outside := review.Evidence.Outside
	switch decision.Action {
	case AskAgain:
		c.wake(payment.Work(InquireWork), c.now)
	case BookOutside:
		c.restate(outside)
	case ReverseOurs:
		c.reverseApproval()
	case MarkSucceeded:
		c.approve(timeOrZero(decision.OccurredAt), decision.ProviderRef)
		c.Payment.Overruled = claim(review.Kind, outside)
	case MarkFailed:
		c.fail()
		c.Payment.Overruled = claim(review.Kind, outside)
	case Accept:
		c.Payment.Overruled = claim(review.Kind, outside)
	}
	return c.finish()
}

// restate makes the books say what the outside says of an approved payment.
func (c *PaymentChange) restate(outside Side) {
	p := &c.Payment
	approvedAt := firstTime(outside.At, timeOrZero(p.ApprovedAt))
	refundedAt := timeOrZero(p.CancelledAt)
	if p.Paid() && outside.Money != p.Money() {
		c.reverseApproval()
	}
	if !p.Paid() {
		p.Amount, p.Currency = outside.Money.Amount, outside.Money.Currency
		c.approve(approvedAt, outside.ProviderRef)
	}
	c.lowerRefundTo(outside.Refunded)
	c.refundUpTo(outside.Refunded, refundedAt, nil)
}

// CheckOutcome refuses a provider's time or id that cannot be this payment's. takenBy is the order that has the id.
func (p Payment) CheckOutcome(decision Decision, takenBy string) error {
	if decision.Action != MarkSucceeded {
		return nil
	}
	var check checker
	earliest := p.RequestedAt
	if p.Renewed {
		// An earlier attempt may be the one that was approved.
		earliest = earliest.Add(-longestDeadline)
	}
	if p.RequestStated && isPossible(p.RequestedAt, decision.DecidedAt) {
		check.notBefore("occurred_at", timeOrZero(decision.OccurredAt), earliest, "the request")
	}
	check.that(takenBy == "", "provider_ref", "%q is the id of the order %s", decision.ProviderRef, takenBy)
	return check.err()
}
