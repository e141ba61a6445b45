package payment

import (
	"cmp"
	"fmt"
	"reflect"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Change is a payment after something happened to it. Reports, answers and decisions all settle through
// the steps in this file.
type Change struct {
	Payment Payment
	books.Effects
	// Refunds are the gateway's own ids and times, to attach to what is booked.
	Refunds []adapters.Refund
	// WaitUntil is a time before which the gateway cannot be expected to give a final answer.
	WaitUntil time.Time
	// Outdated says that the payment changed while the answer was on its way, and that the two disagree.
	Outdated bool

	before Payment
	by     books.Trigger
	now    time.Time
}

func newChange(payment Payment, by books.Trigger, now time.Time) *Change {
	return &Change{Payment: payment, before: payment, by: by, now: now}
}

func (c *Change) settle(status Status) {
	p := &c.Payment
	p.Status, p.SettledBy, p.SettledAt = status, c.by, &c.now
	if c.before.Status == Unknown && c.before.Version > 0 {
		c.Ends = append(c.Ends, p.Work(books.InquireWork))
	}
	c.closeReview()
}

func (c *Change) fail() { c.settle(Failed) }

func (c *Change) approve(at time.Time, gatewayRef string) {
	p := &c.Payment
	at = books.FirstPossible(c.now, at, p.RequestedAt)
	p.ApprovedAt, p.GatewayRef = &at, cmp.Or(gatewayRef, p.GatewayRef)
	c.post(books.ApprovalEntry, books.Inward, p.Amount, at, "")
	c.settle(Approved)
}

// refundUpTo books the increase of a cumulative figure over what is booked. Where the gateway's latest refunds add
// up to exactly that increase, each is booked under its own id and time.
func (c *Change) refundUpTo(total int64, at time.Time, listed []adapters.Refund) {
	p := &c.Payment
	increase := total - p.CancelledAmount
	if increase <= 0 {
		return
	}
	if len(listed) > 0 {
		at = books.FirstTime(listed[len(listed)-1].At, at)
	}
	parts := []adapters.Refund{{Amount: increase, At: at}}
	var sum int64
	for i := len(listed) - 1; i >= 0 && listed[i].Amount > 0; i-- {
		if sum += listed[i].Amount; sum == increase {
			parts = listed[i:]
		}
	}
	for _, part := range parts {
		refundedAt := books.FirstPossible(c.now, part.At, at)
		p.CancelledAmount, p.CancelledAt = p.CancelledAmount+part.Amount, &refundedAt
		c.post(books.RefundEntry, books.Backward, -part.Amount, refundedAt, part.ID)
	}
	if p.CancelledAmount == p.Amount {
		p.Status = Cancelled
	}
}

// lowerRefundTo reverses what was booked as refunded beyond the total.
func (c *Change) lowerRefundTo(total int64) {
	p := &c.Payment
	if total >= p.CancelledAmount {
		return
	}
	c.post(books.RefundReversalEntry, books.Backward, p.CancelledAmount-total, books.TimeOrZero(p.CancelledAt), "")
	p.Corrections++
	p.Status, p.CancelledAmount = Approved, total
	if total == 0 {
		p.CancelledAt = nil
	}
}

// reverseApproval takes the approval and its refunds out of the books, by new entries.
func (c *Change) reverseApproval() {
	p := &c.Payment
	c.lowerRefundTo(0)
	c.post(books.ApprovalReversalEntry, books.Inward, -p.Amount, books.TimeOrZero(p.ApprovedAt), "")
	p.Corrections++
	p.ApprovedAt = nil
	c.fail()
}

func (c *Change) post(kind books.EntryKind, movement books.Movement, amount int64, at time.Time, recordID string) {
	p, other := c.Payment, books.SalesAccount
	if kind == books.DisputeEntry || kind == books.DisputeReversalEntry {
		other = books.DisputesAccount
	}
	c.Post(books.Entry{
		Key:  fmt.Sprintf("%s:%s:%s:%d:%d", kind, p.Gateway, p.OrderID, p.Corrections, p.CancelledAmount),
		Kind: kind, Movement: movement, Reference: p.OrderID, RecordID: recordID, Currency: p.Currency, OccurredAt: at,
		Lines: []books.Line{{Account: books.GatewayAccount, Holder: p.Gateway, Amount: amount}, {Account: other, Amount: -amount}},
	}, c.now)
}

// dispute puts the outside's claim before a person, unless one has overruled that very claim already.
func (c *Change) dispute(kind books.ReviewKind, code string, outside books.Side, actions ...books.Action) {
	if fingerprint(kind, outside) != c.Payment.Overruled {
		c.openReview(books.Review{Kind: kind, Code: code, Evidence: books.Evidence{Outside: outside}, Actions: actions})
	}
}

// fingerprint is stored, so its form must not change.
func fingerprint(kind books.ReviewKind, outside books.Side) string {
	claim := fmt.Sprintf("%s\t%s\t%s\t%d\t%s\t%d\t%s",
		kind, outside.Status, outside.Reference, outside.Money.Amount, outside.Money.Currency, outside.Refunded, outside.ProviderRef)
	if failed := outside.FailedRefunds.Amount; failed > 0 {
		claim += fmt.Sprintf("\t%d", failed)
	}
	return claim
}

func (c *Change) openReview(review books.Review) {
	p := &c.Payment
	p.InReview, p.Review = true, review.Kind
	review.Case, review.Amount, review.Currency, review.Evidence.Ours = p.Case(), p.Amount, p.Currency, p.side()
	c.Open(review)
}

func (c *Change) closeReview() {
	if c.Payment.InReview {
		c.Payment.InReview, c.Payment.Review = false, ""
		c.Closes = append(c.Closes, books.Closing{Case: c.Payment.Case(), By: books.ClosedByAgreement})
	}
}

// finish gives a payment that changed its next version, and works out its events.
func (c *Change) finish() Change {
	p := &c.Payment
	c.before.Attempts = p.Attempts
	if p.Version > 0 && reflect.DeepEqual(c.before, *p) {
		return *c
	}
	p.Version, p.ChangedAt = p.Version+1, c.now
	if p.InReview && len(c.Opens) == 0 {
		c.Revisions = append(c.Revisions, books.Revision{Case: p.Case(), Ours: p.side()})
	}
	for _, event := range paymentEvents(c.before, *p) {
		c.Events = append(c.Events, books.Event{Type: event, Data: *p, Stream: p.Case().Stream()})
	}
	return *c
}

func paymentEvents(before, after Payment) []books.EventType {
	if after.DisputedAmount != before.DisputedAmount {
		return []books.EventType{books.PaymentDisputed}
	}
	if after.FailedRefundAmount == before.FailedRefundAmount {
		return outcomeEvents(before, after)
	}
	// The buyer still wants the money back, so the lower total is not announced as an approval.
	before.CancelledAmount = min(before.CancelledAmount, after.CancelledAmount)
	return append(outcomeEvents(before, after), books.RefundFailedEvent)
}

func outcomeEvents(before, after Payment) []books.EventType {
	restated := before.Money() != after.Money() || after.CancelledAmount < before.CancelledAmount
	switch {
	case after.Status == Failed && before.Status != Failed:
		return []books.EventType{books.PaymentFailed}
	// A payment that is already cancelled is not announced as approved first, lest the producer ship the order.
	case after.Status == Cancelled && (before.Status != Cancelled || restated):
		return []books.EventType{books.PaymentCancelled}
	case after.Status != Approved:
		return nil
	}
	var events []books.EventType
	if !before.Paid() || restated {
		events = append(events, books.PaymentApproved)
	}
	if after.CancelledAmount > before.CancelledAmount {
		events = append(events, books.PaymentRefunded)
	}
	return events
}
