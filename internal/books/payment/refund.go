package payment

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// takeRefunds books the completed refunds of an approval, and has those under way asked about again.
func (a Answer) takeRefunds(c *Change, v adapters.Verdict, refundedAt time.Time) {
	p := &c.Payment
	if v.Refunded >= p.CancelledAmount {
		c.refundUpTo(v.Refunded, refundedAt, v.Refunds)
		c.Refunds = v.Refunds
	}
	c.claimRefunds(v)
	if len(v.FailedRefunds) > 0 {
		p.RefundHasFailed = true
	}
	if v.RefundPending > 0 && !a.FollowsRefund {
		c.Schedule(p.Work(books.RefundWork), c.now.Add(c.rules.FirstAsk))
	}
}

// withoutReturnedRefunds corrects a verdict that counts a refund as made although its return is booked. A lookup can
// lag behind the daily list, and of a virtual account's refunds a gateway shows only whether the latest arrived.
func (p Payment) withoutReturnedRefunds(v adapters.Verdict) adapters.Verdict {
	isOld := func(at time.Time) bool { return !at.After(books.TimeOrZero(p.ReturnedBy).Add(providerClockSlack)) }
	hidden := p.ReturnedAmount
	for _, failed := range v.FailedRefunds {
		if failed.Listed && isOld(failed.At) {
			hidden -= failed.Amount
		}
	}
	if hidden <= 0 {
		return v
	}
	listed := slices.Clone(v.Refunds)
	if len(listed) == 0 && v.Refunded > 0 {
		listed = []adapters.Refund{{Amount: min(hidden, v.Refunded)}}
	}
	for i, refund := range slices.Backward(listed) {
		if isOld(refund.At) && refund.Amount <= min(hidden, v.Refunded) {
			hidden, v.Refunded = hidden-refund.Amount, v.Refunded-refund.Amount
			v.FailedRefunds = append(v.FailedRefunds, adapters.FailedRefund{Amount: refund.Amount, At: refund.At, Listed: true})
			listed = slices.Delete(listed, i, i+1)
		}
	}
	v.Refunds = listed
	return v
}

// refundsDisagree reports whether a person must hear of an approval's refunds: more is booked than the gateway has
// completed or under way, or a refund has newly failed. A failure is no news once the whole order is refunded anyway.
// The failure of our own cancel gets a review of its own.
func (p Payment) refundsDisagree(v adapters.Verdict) bool {
	expected := v.Refunded + v.RefundPending
	hasFailed := books.SumFailedRefunds(v.FailedRefunds).Amount > p.FailedRefundAmount
	return expected < p.CancelledAmount || hasFailed && expected < p.Amount && !p.mainTry().owesCancel()
}

// restateRefunds makes the refunds what a lookup said of them.
func (c *Change) restateRefunds(outside books.Side, refundedAt time.Time) {
	p := &c.Payment
	most := outside.Refunded + outside.RefundPending
	failed := max(outside.FailedRefunds.Amount-p.FailedRefundAmount, 0)
	returned := min(max(outside.FailedRefunds.Returned-p.ReturnedAmount, 0), failed)
	if returned > 0 {
		// The daily list has the refund, so the ledger must have it too, beside its failure.
		unbooked := adapters.Refund{Amount: max(outside.Refunded+returned-p.CancelledAmount, 0), At: outside.FailedRefunds.At}
		c.failRefund(returned, c.now, outside.FailedRefunds.At, unbooked)
	}
	if failed > returned {
		c.failReportedRefund(failed - returned)
		p.FailedRefundAmount, p.RefundHasFailed = p.FailedRefundAmount+failed-returned, true
	}
	c.lowerRefundTo(most)
	c.refundUpTo(outside.Refunded, refundedAt, nil)
}

// bookFailedRefund books the record's line of a refund that came back.
func (c *Change) bookFailedRefund(correction recon.Correction) {
	p := &c.Payment
	failed := correction.Money().Amount
	unbooked := correction.UnbookedRefund()
	unbooked.Amount = min(unbooked.Amount, failed)
	if lacking := failed - p.CancelledAmount; lacking > unbooked.Amount {
		// The failure proves a refund that no stored record has, such as one from before the books began.
		unbooked = adapters.Refund{Amount: lacking, At: books.FirstTime(unbooked.At, books.TimeOrZero(p.ApprovedAt))}
	}
	c.failRefund(failed, correction.At(), correction.At(), unbooked)
	// The refund may have been made again since, and a review of the payment may now be settled.
	c.Schedule(p.Work(books.NotifiedWork), c.now)
}

// failRefund books a refund's money coming back. Refunds that the ledger lacks are booked in the same step, so that the
// producer never hears of the failed one as made. If 30 is refunded, fails and is refunded again, the total stays 30.
// The refund was made no later than madeBy.
func (c *Change) failRefund(amount int64, at, madeBy time.Time, unbooked adapters.Refund) {
	p := &c.Payment
	c.post(books.RefundFailureEntry, books.RefundFailureMovement, amount, at, "")
	p.Corrections++
	p.CancelledAmount += unbooked.Amount - amount
	p.FailedRefundAmount, p.RefundHasFailed = p.FailedRefundAmount+amount, true
	p.ReturnedAmount += amount
	c.failReportedRefund(amount)
	p.ReturnedBy = new(books.Latest(books.TimeOrZero(p.ReturnedBy), books.FirstPossible(c.now, madeBy)))
	if unbooked.Amount > 0 {
		refundedAt := books.FirstPossible(c.now, unbooked.At)
		p.CancelledAt = &refundedAt
		c.post(books.RefundEntry, books.Backward, -unbooked.Amount, refundedAt, "")
	}
	if p.CancelledAmount < p.Amount {
		p.Status = Approved
	} else {
		p.Status = Cancelled
	}
	if p.CancelledAmount == 0 {
		p.CancelledAt = nil
	}
}

// takeReportedRefunds books the total that the producer reports, unless that may include a refund which has failed.
func (c *Change) takeReportedRefunds(total int64, at time.Time) {
	p := c.Payment
	if !p.RefundHasFailed {
		c.refundUpTo(total, at, nil)
	} else if total > p.CancelledAmount {
		c.askOnce()
	}
}
