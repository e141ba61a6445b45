package payment

import (
	"github.com/tieout/tieout/internal/books"
)

// addEvents tells the producer of what has changed.
func (c *Change) addEvents() {
	p := &c.Payment
	types := c.paymentEvents()
	for _, event := range types {
		if event == books.PaymentApproved {
			p.mainTry().Announced = true
		}
	}
	add := func(event books.EventType, data any) {
		c.Events = append(c.Events, books.Event{Type: event, Data: data, Stream: p.Case().Stream()})
	}
	for _, event := range types {
		add(event, *p)
	}

	unclaimed := p.FailedRefundAmount - c.before.FailedRefundAmount
	for _, refund := range p.Refunds {
		was := c.before.refund(refund.ID)
		switch {
		case refund.Status == RefundUnknown, was != nil && was.Status == refund.Status:
		case refund.Status == RefundSucceeded:
			add(books.RefundSucceededEvent, p.View(refund))
		default:
			add(books.RefundFailedEvent, p.View(refund))
			unclaimed -= refund.Amount
		}
	}
	if unclaimed > 0 {
		add(books.RefundFailedEvent, p.View(ReportedRefund{Amount: unclaimed, Status: RefundFailed}))
	}
}

func (c *Change) paymentEvents() []books.EventType {
	before, after := c.before, c.Payment
	if after.FailedRefundAmount > before.FailedRefundAmount {
		// The buyer still wants the money back, so the lower total is not announced as an approval.
		before.CancelledAmount = min(before.CancelledAmount, after.CancelledAmount)
	}
	isNews := c.newApproval || before.Money() != after.Money() || after.CancelledAmount < before.CancelledAmount
	switch {
	case after.DisputedAmount != before.DisputedAmount:
		return []books.EventType{books.PaymentDisputed}
	case after.Status == Failed && before.Status != Failed:
		return []books.EventType{books.PaymentFailed}
	// A payment that is already cancelled is not announced as approved first, lest the producer ship the order.
	case after.Status == Cancelled && (before.Status != Cancelled || isNews):
		return []books.EventType{books.PaymentCancelled}
	case after.Status != Approved:
		return nil
	}
	var events []books.EventType
	if isNews && !after.mainTry().Abandoned {
		events = append(events, books.PaymentApproved)
	}
	if after.CancelledAmount > before.CancelledAmount {
		events = append(events, books.PaymentRefunded)
	}
	return events
}
