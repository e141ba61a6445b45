package books

import (
	"cmp"
	"fmt"
	"reflect"
	"time"

	"github.com/tieout/tieout/adapters"
)

// PaymentChange is a payment after something happened to it. Reports, answers and decisions all settle through
// the steps in this file.
type PaymentChange struct {
	Payment Payment
	Effects
	// Refunds are the gateway's own ids and times, to attach to what is booked.
	Refunds []adapters.Refund
	// WaitUntil is a time before which the gateway cannot be expected to give a final answer.
	WaitUntil time.Time
	// Outdated says that the payment changed while the answer was on its way, and that the two disagree.
	Outdated bool

	before Payment
	by     Prompt
	now    time.Time
}

func changePayment(payment Payment, by Prompt, now time.Time) *PaymentChange {
	return &PaymentChange{Payment: payment, before: payment, by: by, now: now}
}

func (c *PaymentChange) settle(status PaymentStatus) {
	p := &c.Payment
	p.Status, p.SettledBy, p.SettledAt = status, c.by, &c.now
	if c.before.Status == Unknown && c.before.Version > 0 {
		c.Ends = append(c.Ends, p.Work(InquireWork))
	}
	c.closeReview()
}

func (c *PaymentChange) fail() { c.settle(Failed) }

func (c *PaymentChange) approve(at time.Time, gatewayRef string) {
	p := &c.Payment
	at = firstPossible(c.now, at, p.RequestedAt)
	p.ApprovedAt, p.GatewayRef = &at, cmp.Or(gatewayRef, p.GatewayRef)
	c.post(ApprovalEntry, Inward, p.Amount, at, "")
	c.settle(Approved)
}

// refundUpTo books the increase of a cumulative figure over what is booked. Where the gateway's latest refunds add
// up to exactly that increase, each is booked under its own id and time.
func (c *PaymentChange) refundUpTo(total int64, at time.Time, listed []adapters.Refund) {
	p := &c.Payment
	increase := total - p.CancelledAmount
	if increase <= 0 {
		return
	}
	if len(listed) > 0 {
		at = firstTime(listed[len(listed)-1].At, at)
	}
	parts := []adapters.Refund{{Amount: increase, At: at}}
	var sum int64
	for i := len(listed) - 1; i >= 0 && listed[i].Amount > 0; i-- {
		if sum += listed[i].Amount; sum == increase {
			parts = listed[i:]
		}
	}
	for _, part := range parts {
		refundedAt := firstPossible(c.now, part.At, at)
		p.CancelledAmount, p.CancelledAt = p.CancelledAmount+part.Amount, &refundedAt
		c.post(RefundEntry, Backward, -part.Amount, refundedAt, part.ID)
	}
	if p.CancelledAmount == p.Amount {
		p.Status = Cancelled
	}
}

// lowerRefundTo reverses what was booked as refunded beyond the total.
func (c *PaymentChange) lowerRefundTo(total int64) {
	p := &c.Payment
	if total >= p.CancelledAmount {
		return
	}
	c.post(RefundReversalEntry, Backward, p.CancelledAmount-total, timeOrZero(p.CancelledAt), "")
	p.Corrections++
	p.Status, p.CancelledAmount = Approved, total
	if total == 0 {
		p.CancelledAt = nil
	}
}

// reverseApproval takes the approval and its refunds out of the books, by new entries.
func (c *PaymentChange) reverseApproval() {
	p := &c.Payment
	c.lowerRefundTo(0)
	c.post(ApprovalReversalEntry, Inward, -p.Amount, timeOrZero(p.ApprovedAt), "")
	p.Corrections++
	p.ApprovedAt = nil
	c.fail()
}

func (c *PaymentChange) post(kind EntryKind, movement Movement, amount int64, at time.Time, recordID string) {
	p := c.Payment
	c.Effects.post(Entry{
		Key:  fmt.Sprintf("%s:%s:%s:%d:%d", kind, p.Gateway, p.OrderID, p.Corrections, p.CancelledAmount),
		Kind: kind, Movement: movement, Reference: p.OrderID, RecordID: recordID, Currency: p.Currency, OccurredAt: at,
		Lines: []Line{{Account: GatewayAccount, Holder: p.Gateway, Amount: amount}, {Account: SalesAccount, Amount: -amount}},
	}, c.now)
}

// dispute puts the outside's claim before a person, unless one has overruled that very claim already.
func (c *PaymentChange) dispute(kind ReviewKind, code string, outside Side, actions ...Action) {
	if claim(kind, outside) != c.Payment.Overruled {
		c.openReview(Review{Kind: kind, Code: code, Evidence: Evidence{Outside: outside}, Actions: actions})
	}
}

func claim(kind ReviewKind, outside Side) string {
	return fmt.Sprint(kind, outside.Status, outside.Reference, outside.Money, outside.Refunded, outside.ProviderRef)
}

func (c *PaymentChange) openReview(review Review) {
	p := &c.Payment
	p.InReview, p.Review = true, review.Kind
	review.Case, review.Amount, review.Currency, review.Evidence.Ours = p.Case(), p.Amount, p.Currency, p.side()
	c.Opens = append(c.Opens, review)
}

func (c *PaymentChange) closeReview() {
	if c.Payment.InReview {
		c.Payment.InReview, c.Payment.Review = false, ""
		c.Closes = append(c.Closes, Closing{Case: c.Payment.Case(), By: ClosedByAgreement})
	}
}

// finish gives a payment that changed its next version, and works out its events.
func (c *PaymentChange) finish() PaymentChange {
	p := &c.Payment
	c.before.Attempts = p.Attempts
	if p.Version > 0 && reflect.DeepEqual(c.before, *p) {
		return *c
	}
	p.Version, p.ChangedAt = p.Version+1, c.now
	if p.InReview && len(c.Opens) == 0 {
		c.Revisions = append(c.Revisions, Revision{Case: p.Case(), Ours: p.side()})
	}
	for _, event := range paymentEvents(c.before, *p) {
		c.Events = append(c.Events, Event{Type: event, Data: *p, Stream: p.Case().Stream()})
	}
	return *c
}

func paymentEvents(before, after Payment) []EventType {
	restated := before.Money() != after.Money() || after.CancelledAmount < before.CancelledAmount
	switch {
	case after.Status == Failed && before.Status != Failed:
		return []EventType{PaymentFailed}
	// A payment that is already cancelled is not announced as approved first, lest the producer ship the order.
	case after.Status == Cancelled && (before.Status != Cancelled || restated):
		return []EventType{PaymentCancelled}
	case after.Status != Approved:
		return nil
	}
	var events []EventType
	if !before.Paid() || restated {
		events = append(events, PaymentApproved)
	}
	if after.CancelledAmount > before.CancelledAmount {
		events = append(events, PaymentRefunded)
	}
	return events
}
