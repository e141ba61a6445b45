// Package payment holds the rules of recovery: how reports, answers and decisions settle a payment.
package payment

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Status is where a payment stands.
type Status string

// The statuses of a payment.
const (
	Unknown  Status = "unknown"
	Approved Status = "approved"
	Failed   Status = "failed"
	// Cancelled is approved, then wholly refunded.
	Cancelled Status = "cancelled"
)

// Payment is one order at one gateway.
type Payment struct {
	Gateway            string            `json:"gateway"`
	OrderID            string            `json:"order_id"`
	Amount             int64             `json:"amount"`
	Currency           adapters.Currency `json:"currency"`
	Status             Status            `json:"status" enum:"unknown,approved,failed,cancelled"`
	Origin             adapters.Origin   `json:"origin"`
	RequestedAt        time.Time         `json:"requested_at"`
	ApprovedAt         *time.Time        `json:"approved_at,omitempty"`
	GatewayRef         string            `json:"gateway_ref,omitempty"`
	CancelledAmount    int64             `json:"cancelled_amount"`
	CancelledAt        *time.Time        `json:"cancelled_at,omitempty"`
	FailedRefundAmount int64             `json:"failed_refund_amount,omitempty" doc:"All refunds that did not reach the buyer. They are no part of cancelled_amount."`
	DisputedAmount     int64             `json:"disputed_amount,omitempty" doc:"What disputes have taken, less what was won back. It is negative while a win is booked before its dispute."`
	Attempts           int               `json:"attempts" doc:"Answers to scheduled inquiries."`
	InReview           bool              `json:"in_review"`
	SettledBy          books.Trigger     `json:"settled_by,omitempty" enum:"producer,notification,asking,person"`
	SettledAt          *time.Time        `json:"settled_at,omitempty"`
	Group              string            `json:"group,omitempty"`
	Metadata           Metadata          `json:"metadata,omitempty"`
	Tries              []Try             `json:"tries" doc:"The attempts, in the order of their requests."`
	Cancelling         bool              `json:"cancelling" doc:"A cancel of one of its approvals is owed."`
	CancellingSince    *time.Time        `json:"cancelling_since,omitempty"`
	CancellingAmount   int64             `json:"cancelling_amount,omitempty"`
	OwedToBuyer        int64             `json:"owed_to_buyer,omitempty" doc:"Second approvals that are booked and not yet paid back."`

	// Version is zero for a payment that is not stored yet.
	Version   int       `json:"-"`
	ChangedAt time.Time `json:"-"`
	// RequestStated says that RequestedAt is the producer's own word, not a default.
	RequestStated bool `json:"-"`
	// Renewed says that the producer has tried this order more than once.
	Renewed bool `json:"-"`
	// Overtaken says that it was tried again while an earlier attempt was unknown, before attempts were stored.
	Overtaken bool `json:"-"`
	// Review is the kind of its open review.
	Review books.ReviewKind `json:"-"`
	// Corrections counts reversing entries, so that what is booked again after one has a new key.
	Corrections int `json:"-"`
	// Overruled is the fingerprint of the outside's claim that a person last decided against. It opens no second review.
	Overruled string `json:"-"`
	// RefundHasFailed says that only the gateway can raise CancelledAmount. The producer's total may include the failure.
	RefundHasFailed bool `json:"-"`
	// ReturnedAmount is the part of FailedRefundAmount that left and came back. All of it was refunded by ReturnedBy.
	ReturnedAmount int64      `json:"-"`
	ReturnedBy     *time.Time `json:"-"`
	// Refunds are those that the producer has reported one by one.
	Refunds []ReportedRefund `json:"-"`
}

// Money is the order's amount.
func (p Payment) Money() adapters.Money {
	return adapters.Money{Amount: p.Amount, Currency: p.Currency}
}

// Paid reports whether an approval is in the books.
func (p Payment) Paid() bool { return p.Status == Approved || p.Status == Cancelled }

// Case names the payment in reviews and the outbox.
func (p Payment) Case() books.Case {
	return books.Case{Topic: books.PaymentTopic, Source: p.Gateway, Reference: p.OrderID}
}

// Work names the payment's work of the given kind.
func (p Payment) Work(kind books.WorkKind) books.WorkKey {
	return books.WorkKey{Kind: kind, Source: p.Gateway, Subject: p.OrderID}
}

func (p Payment) side() books.Side {
	return books.Side{
		Status: string(p.Status), Reference: p.OrderID, Money: p.Money(), Refunded: p.CancelledAmount,
		At: books.FirstTime(books.TimeOrZero(p.ApprovedAt), p.RequestedAt), ProviderRef: p.GatewayRef,
	}
}

// Rules is what the rules need to know of one gateway.
type Rules struct {
	// Notifies lists the origins for which the gateway is declared to notify.
	Notifies            []adapters.Origin
	WaitForNotification time.Duration
	FirstAsk            time.Duration
	// NotFoundAfter is, per origin, the age of a request at which "not found" is final. Zero means never.
	NotFoundAfter map[adapters.Origin]time.Duration
	QuietPeriod   time.Duration
	// FilesOnly says that the gateway cannot be asked.
	FilesOnly bool
	// Screen says which payments cannot be asked about, if the adapter knows of any.
	Screen func(adapters.Lookup) adapters.Obstacle
	// Cancels says that tieout may cancel payments there.
	Cancels      bool
	CancelLimits CancelLimits
}

// Gateways holds the rules of each configured gateway, by name.
type Gateways map[string]Rules
