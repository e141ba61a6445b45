package payment

import (
	"cmp"
	"fmt"
	"reflect"
	"slices"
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
	rules  Rules
	by     books.Trigger
	now    time.Time
	// newApproval says that the order's approval is news to the producer, and reopens that attempts are open again.
	newApproval, reopens bool
	// escalation is set if the change is made because automation stopped.
	escalation books.Escalation
}

// newChange begins a change. A step that asks the gateway nothing needs no rules.
func newChange(payment Payment, rules Rules, by books.Trigger, now time.Time) *Change {
	c := &Change{before: payment.WithTries(), rules: rules, by: by, now: now}
	c.Payment = c.before
	c.Payment.Tries, c.Payment.Refunds = slices.Clone(c.before.Tries), slices.Clone(c.before.Refunds)
	return c
}

func (c *Change) settle(status Status) {
	p := &c.Payment
	p.Status, p.SettledBy, p.SettledAt = status, c.by, &c.now
	c.closeReview()
}

// approve books the approval of an attempt as the one that pays the order.
func (c *Change) approve(try *Try, at time.Time) {
	p := &c.Payment
	at = books.FirstPossible(c.now, at, try.RequestedAt)
	try.end(Approved)
	try.Main, try.Dropped, c.newApproval = true, false, true
	// Attempts that share an id are one payment at the gateway, which is approved once.
	c.failTry(try)
	p.Amount, p.ApprovedAt, p.GatewayRef = try.Amount, &at, try.GatewayRef
	c.post(books.ApprovalEntry, books.Inward, p.Amount, at, "")
	c.settle(Approved)
}

// refundUpTo books the increase of a cumulative figure over what is booked.
func (c *Change) refundUpTo(total int64, at time.Time, listed []adapters.Refund) {
	p := &c.Payment
	if total <= p.CancelledAmount {
		return
	}
	for _, part := range latestRefunds(total-p.CancelledAmount, at, listed) {
		refundedAt := books.FirstPossible(c.now, part.At)
		p.CancelledAmount, p.CancelledAt = p.CancelledAmount+part.Amount, &refundedAt
		c.post(books.RefundEntry, books.Backward, -part.Amount, refundedAt, part.ID)
	}
	if p.CancelledAmount == p.Amount {
		p.Status = Cancelled
	}
}

// latestRefunds returns the gateway's latest refunds if they add up to exactly the increase, so that each is booked under
// its own id and time. Otherwise it returns the increase as one.
func latestRefunds(increase int64, at time.Time, listed []adapters.Refund) []adapters.Refund {
	if len(listed) > 0 {
		at = books.FirstTime(listed[len(listed)-1].At, at)
	}
	parts := []adapters.Refund{{Amount: increase}}
	var sum int64
	for i := len(listed) - 1; i >= 0 && listed[i].Amount > 0; i-- {
		if sum += listed[i].Amount; sum == increase {
			parts = slices.Clone(listed[i:])
		}
	}
	for i, part := range parts {
		parts[i].At = books.FirstTime(part.At, at)
	}
	return parts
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
	main := p.mainTry()
	main.Main, main.Confirmed = false, false
	main.end(Failed)
	c.settle(Failed)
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
	review.Case, review.Amount, review.Currency, review.Evidence.Ours = p.Case(), cmp.Or(review.Amount, p.Amount), p.Currency, p.side()
	c.Open(review)
}

// closeReview closes the order's own review, if it has one.
func (c *Change) closeReview() {
	if c.Payment.hasOwnReview() {
		c.endReview(books.ClosedByAgreement)
	}
}

func (c *Change) endReview(by books.ClosedBy) {
	c.Payment.InReview, c.Payment.Review = false, ""
	c.Closes = append(c.Closes, books.Closing{Case: c.Payment.Case(), By: by})
}

// finish works out all that follows from the steps. A payment that changed gets its next version, and its events.
func (c *Change) finish() Change {
	p := &c.Payment
	c.sumUpTries()
	c.sumUpInquiries()
	c.sumUpCancels()
	p.OwedToBuyer = p.owedToBuyer()
	if c.before.HasUnknownRefunds() && !p.HasUnknownRefunds() {
		c.Ends = append(c.Ends, p.Work(books.RefundInquiryWork))
	}
	c.before.Attempts = p.Attempts
	if p.Version > 0 && reflect.DeepEqual(c.before, *p) {
		return *c
	}
	p.Version, p.ChangedAt = p.Version+1, c.now
	c.reviewConcerns()
	if p.InReview && len(c.Opens) == 0 {
		c.Revisions = append(c.Revisions, books.Revision{Case: p.Case(), Ours: p.side()})
	}
	c.addEvents()
	return *c
}
