// Package tasks lets a Go producer report payments by enqueueing them into Asynq.
//
// A task is only as durable as Redis until a worker has stored it. The HTTP API answers after the commit, so
// prefer it where a lost report would matter.
package tasks

import "time"

// TypePaymentReport is the type of the task whose payload is a [PaymentReport] as JSON.
const TypePaymentReport = "payment:report"

// GatewayQueue is the queue of the gateway that has this name in the configuration.
func GatewayQueue(gateway string) string { return "gateway-" + gateway }

// BankQueue is the queue of the bank that has this name in the configuration.
func BankQueue(bank string) string { return "bank-" + bank }

// Status is what a producer knows of a payment's outcome.
type Status string

// The statuses that a producer can report.
const (
	Unknown  Status = "unknown"
	Approved Status = "approved"
	Failed   Status = "failed"
	// Cancelled is approved, then wholly refunded.
	Cancelled Status = "cancelled"
)

// Origin says how a payment was made.
type Origin string

// The origins of a payment.
const (
	Checkout  Origin = "checkout"
	Recurring Origin = "recurring"
)

// PaymentReport is what a producer knows of a payment. Reports may be repeated, and may arrive in any order.
type PaymentReport struct {
	Gateway string `json:"gateway"`
	OrderID string `json:"order_id"`
	// Amount is in minor units of Currency, an ISO 4217 code.
	Amount   int64  `json:"amount"`
	Currency string `json:"currency"`
	// Status defaults to Unknown, and Origin to Checkout.
	Status Status `json:"status,omitempty"`
	Origin Origin `json:"origin,omitempty"`
	// RequestedAt is when the gateway was called. Another time names another attempt.
	RequestedAt time.Time `json:"requested_at,omitzero"`
	ApprovedAt  time.Time `json:"approved_at,omitzero"`
	GatewayRef  string    `json:"gateway_ref,omitempty"`
	// CancelledAmount is the sum of all refunds so far.
	CancelledAmount int64     `json:"cancelled_amount,omitempty"`
	CancelledAt     time.Time `json:"cancelled_at,omitzero"`
	// IfApproved is [Cancel] if the buyer was shown a failure of this attempt.
	IfApproved IfApproved `json:"if_approved,omitempty"`
	// Group names payments of which only one should be paid.
	Group string `json:"group,omitempty"`
	// Metadata is a pointer so that reports can be compared.
	Metadata *Metadata `json:"metadata,omitempty"`
}

// IfApproved says what to do with an attempt that turns out approved.
type IfApproved string

// Cancel has tieout cancel it in full. The gateway must be configured with `cancels: true`.
const Cancel IfApproved = "cancel"

// Metadata is up to 20 strings of the producer's own, which answers and events repeat.
type Metadata map[string]string
