package payment

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

const (
	mostReportedRefunds = 1000
	// A refund that is reported without its time is taken to have been requested at most this long before.
	unstatedRequestAge = time.Hour
)

// RefundStatus is where a refund stands.
type RefundStatus string

// The statuses of a refund.
const (
	RefundUnknown   RefundStatus = "unknown"
	RefundSucceeded RefundStatus = "succeeded"
	RefundFailed    RefundStatus = "failed"
)

// ReportedRefund is a refund that the producer has sent to the gateway, under an id of its own. It is stored as JSON.
type ReportedRefund struct {
	ID            string       `json:"id"`
	Amount        int64        `json:"amount"`
	Status        RefundStatus `json:"status"`
	RequestedAt   time.Time    `json:"requested_at"`
	RequestStated bool         `json:"request_stated,omitempty"`
	// Try is the attempt whose approval it refunds, and BookedBefore what was refunded of that when it was reported.
	Try          int     `json:"try"`
	BookedBefore int64   `json:"booked_before,omitempty"`
	Concern      Concern `json:"concern,omitzero"`
}

// PaymentRefund is a refund as the API and the events show it.
type PaymentRefund struct { //nolint:revive // The OpenAPI document has it under this name.
	Gateway         string            `json:"gateway"`
	OrderID         string            `json:"order_id"`
	ID              string            `json:"id,omitempty" doc:"The producer's. A failed refund that was not reported has none."`
	Amount          int64             `json:"amount"`
	Currency        adapters.Currency `json:"currency"`
	Status          RefundStatus      `json:"status" enum:"unknown,succeeded,failed"`
	RequestedAt     time.Time         `json:"requested_at,omitzero"`
	InReview        bool              `json:"in_review"`
	CancelledAmount int64             `json:"cancelled_amount" doc:"All of the payment's refunds so far."`
	Group           string            `json:"group,omitempty"`
	Metadata        Metadata          `json:"metadata,omitempty"`
}

// View shows one of the payment's refunds.
func (p Payment) View(r ReportedRefund) PaymentRefund {
	return PaymentRefund{
		Gateway: p.Gateway, OrderID: p.OrderID, ID: r.ID, Amount: r.Amount, Currency: p.Currency, Status: r.Status,
		RequestedAt: r.RequestedAt, InReview: r.Concern.Kind != "", CancelledAmount: p.CancelledAmount, Group: p.Group, Metadata: p.Metadata,
	}
}

// Refund returns the refund that the producer reported under the id.
func (p Payment) Refund(id string) (PaymentRefund, error) {
	if refund := p.refund(id); refund != nil {
		return p.View(*refund), nil
	}
	return PaymentRefund{}, books.ErrNotFound
}

func (p Payment) refund(id string) *ReportedRefund {
	if at := slices.IndexFunc(p.Refunds, func(r ReportedRefund) bool { return r.ID == id }); at >= 0 {
		return &p.Refunds[at]
	}
	return nil
}

// HasUnknownRefunds reports whether the gateway is still to be asked about a refund.
func (p Payment) HasUnknownRefunds() bool {
	return slices.ContainsFunc(p.Refunds, func(r ReportedRefund) bool { return r.Status == RefundUnknown })
}

// RefundFacts is what a producer says of a refund.
type RefundFacts struct {
	Amount      int64        `json:"amount" doc:"Of this refund alone, in minor units."`
	Status      RefundStatus `json:"status,omitempty" doc:"unknown (default), succeeded or failed."`
	RequestedAt string       `json:"requested_at,omitempty" format:"date-time" doc:"When the gateway was called."`
}

// Apply takes a producer's report of the refund with the id.
func (f RefundFacts) Apply(id string, payment Payment, rules Rules, now time.Time) (Change, error) {
	var check books.Checker
	status := cmp.Or(f.Status, RefundUnknown)
	check.ID("id", id)
	check.Amount("amount", f.Amount, 1)
	books.OneOf(&check, "status", status, RefundUnknown, RefundSucceeded, RefundFailed)
	requestedAt := check.PastTime("requested_at", f.RequestedAt, now)
	if err := check.Err(); err != nil {
		return Change{}, err
	}

	c := newChange(payment, rules, books.ByProducer, now)
	p := &c.Payment
	refund := p.refund(id)
	switch {
	case refund == nil && !p.Paid():
		return Change{}, books.Conflict("status", "a payment that is %s has no refunds; report its approval first", p.Status)
	case refund == nil && f.Amount > p.Amount:
		return Change{}, books.Invalid("amount", "%d is more than the payment's %d", f.Amount, p.Amount)
	case refund == nil && len(p.Refunds) >= mostReportedRefunds:
		return Change{}, books.Conflict("id", "a payment has at most %d refunds", mostReportedRefunds)
	case refund == nil:
		p.Refunds = append(p.Refunds, ReportedRefund{
			ID: id, Amount: f.Amount, Status: RefundUnknown, RequestedAt: now, Try: p.mainTry().Number, BookedBefore: p.CancelledAmount,
		})
		refund = p.refund(id)
		if status == RefundUnknown {
			c.askAboutRefund(refund, now.Add(rules.FirstAsk))
		}
	case refund.Amount != f.Amount:
		return Change{}, books.Conflict("amount", "%d differs from the stored %d", f.Amount, refund.Amount)
	case status != RefundUnknown && refund.Status != RefundUnknown && status != refund.Status:
		return refuseReport(c, phrase.New("%s contradicts the stored %s", status, refund.Status))
	}
	if !refund.RequestStated && !requestedAt.IsZero() {
		refund.RequestedAt, refund.RequestStated = requestedAt, true
	}
	if status != RefundUnknown && refund.Status == RefundUnknown {
		if err := c.settleRefund(refund, status); err != nil {
			return Change{}, err
		}
	}
	return c.finish(), nil
}

func (c *Change) askAboutRefund(refund *ReportedRefund, due time.Time) {
	refund.Concern = Concern{}
	if cause := c.rules.Obstacle(c.Payment, MainTry); cause != "" {
		refund.Concern = Concern{Kind: books.UnresolvedRefund, Cause: cause}
	} else {
		c.Schedule(c.Payment.Work(books.RefundInquiryWork), due)
	}
}

// settleRefund takes the producer's or a person's word. The refunds that have succeeded are a total beside
// cancelled_amount, never an addition to it: the same refund may be in both.
func (c *Change) settleRefund(refund *ReportedRefund, status RefundStatus) error {
	p := &c.Payment
	refund.Status, refund.Concern = status, Concern{}
	if main := p.mainTry(); status != RefundSucceeded || main == nil || main.Number != refund.Try {
		return nil
	}
	var total int64
	for _, other := range p.Refunds {
		if other.Status == RefundSucceeded && other.Try == refund.Try {
			total += other.Amount
		}
	}
	if total > p.Amount {
		return books.Conflict("amount", "the refunds that succeeded would add up to %d, more than the payment's %d", total, p.Amount)
	}
	if total-refund.Amount < p.CancelledAmount {
		// Only the gateway knows whether this is one of the refunds that are booked already.
		c.askOnce()
	}
	if c.by == books.ByPerson {
		c.refundUpTo(total, refund.RequestedAt, nil)
	} else {
		c.takeReportedRefunds(total, refund.RequestedAt)
	}
	return nil
}

// EscalateRefunds gives the refunds that are still unknown to a person.
func EscalateRefunds(payment Payment, last books.Inquiry, escalation books.Escalation, now time.Time) Change {
	c := newChange(payment, Rules{}, books.ByAsking, now)
	c.escalation = escalation
	for i, refund := range c.Payment.Refunds {
		if refund.Status == RefundUnknown && refund.Concern.Kind == "" {
			c.Payment.Refunds[i].Concern = Concern{Kind: books.UnresolvedRefund, Cause: escalation.Cause, Code: last.Code}
		}
	}
	return c.finish()
}
