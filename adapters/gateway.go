package adapters

import (
	"context"
	"errors"
	"net/http"
	"time"
)

// Gateway asks a payment gateway what became of a payment. It only ever reads; see [Canceller] for the one write.
type Gateway interface {
	// Inquire returns an error only when the gateway said nothing about the payment: see [Fault].
	// "Not found" is an answer.
	Inquire(ctx context.Context, lookup Lookup) (Answer, error)
	// Interpret is a pure function of the answer. Whatever it does not recognise is [Unclear].
	Interpret(answer Answer) Verdict
}

// Origin says how a payment was made.
type Origin string

// The origins of a payment.
const (
	Checkout  Origin = "checkout"
	Recurring Origin = "recurring"
)

// Lookup is what is known of a payment when the gateway is asked about it.
type Lookup struct {
	OrderID string
	// GatewayRef is the gateway's own id, if the producer or an earlier answer gave it.
	GatewayRef string
	// ByRef asks about the one attempt that has GatewayRef, where the order has or may have others. A gateway that can
	// be asked only by order id may ignore it: an answer settles only the attempt whose id it carries.
	ByRef       bool
	Money       Money
	Origin      Origin
	RequestedAt time.Time
}

// Obstacle is why a payment cannot be asked about.
type Obstacle string

// The obstacles.
const (
	NoObstacle Obstacle = ""
	// NeedsGatewayRef means that the gateway can be asked once its own id of the payment is known.
	NeedsGatewayRef Obstacle = "needs_gateway_ref"
	// NeverAskable means that no lookup can ever find the payment.
	NeverAskable Obstacle = "never_askable"
)

// Screener is a gateway that cannot be asked about some payments. Those go to a person at once.
type Screener interface {
	// Screen is a pure function of the lookup.
	Screen(lookup Lookup) Obstacle
}

// Outcome is what an answer says became of a payment or a withdrawal.
type Outcome string

// The outcomes. The zero value settles nothing.
const (
	// Unclear is an unlisted status, or an answer that could not be read.
	Unclear Outcome = ""
	// Pending means that the provider has the case and has not finished it.
	Pending Outcome = "pending"
	// NotFound means that the provider has no such case at this moment.
	NotFound Outcome = "not_found"
	// Approved means that the money moved. It holds for a payment that was refunded afterwards too.
	Approved Outcome = "approved"
	// Failed means that no money moved, and none will.
	Failed Outcome = "failed"
	// Declined is a failure that the same payment can still recover from. It is final after a quiet period.
	Declined Outcome = "declined"
	// Cancelled means wholly cancelled with no sign in the answer of an earlier approval.
	Cancelled Outcome = "cancelled"
)

// Verdict is an answer about a payment in tieout's terms.
type Verdict struct {
	Outcome Outcome `json:"outcome,omitempty"`
	// Code is the provider's own status or error code. Earlier decisions are found by it.
	Code       string `json:"code,omitempty"`
	OrderID    string `json:"order_id,omitempty"`
	GatewayRef string `json:"gateway_ref,omitempty"`
	// Money is the order's amount before discounts and refunds. An approval without it is not believed.
	Money Money `json:"money,omitzero"`
	// At is the provider's time of the approval, failure or cancel. A quiet period runs from it.
	At time.Time `json:"at,omitzero"`
	// Refunded is the sum of all completed refunds. Refunds lists them, oldest first, where the provider does.
	Refunded int64    `json:"refunded,omitempty"`
	Refunds  []Refund `json:"refunds,omitempty"`
	// RefundPending is the sum of the refunds that are under way. The payment is asked about again until it is zero.
	RefundPending int64 `json:"refund_pending,omitempty"`
	// FailedRefunds did not reach the buyer. They are no part of Refunded.
	FailedRefunds []FailedRefund `json:"failed_refunds,omitempty"`
	// Deadline is the time until which a pending payment may still be paid, as for a virtual account.
	// Beside Failed, it says that the provider named no failure: this time has passed by [Env.Now].
	Deadline time.Time `json:"deadline,omitzero"`
}

// Refund is one completed refund. ID is the [Record.ID] that it has in the gateway's daily list, or else empty.
type Refund struct {
	ID     string    `json:"id,omitempty"`
	Amount int64     `json:"amount"`
	At     time.Time `json:"at,omitzero"`
}

// FailedRefund is a refund that did not reach the buyer.
type FailedRefund struct {
	Amount int64 `json:"amount"`
	// At is when it was made.
	At time.Time `json:"at,omitzero"`
	// Listed says that it failed after the money had left, so that the daily list has it as a refund.
	Listed bool `json:"listed,omitempty"`
}

// NotFoundBounder is a gateway that documents how long after its request a payment can still come into being.
type NotFoundBounder interface {
	// NotFoundBound returns zero for an origin whose "not found" never becomes final.
	NotFoundBound(origin Origin) time.Duration
}

// ErrForged marks a notification whose signature is missing, wrong or too old.
var ErrForged = errors.New("the notification's signature does not verify")

// Notifier is a gateway that posts notifications.
type Notifier interface {
	// ReadNotification verifies what the provider signs, and returns [ErrForged] if that fails.
	// A genuine notification about something other than a payment has no OrderID, no GatewayRef and no error.
	ReadNotification(header http.Header, body []byte) (Notification, error)
}

// Notification is a hint that a payment changed. Nothing in it is believed: it prompts an inquiry.
type Notification struct {
	// ID is the same for each delivery of one notification, and differs for the payment's next change.
	ID      string
	OrderID string
	// GatewayRef names the payment by the gateway's own id, where the notification lacks the order id.
	GatewayRef string
	// Code is the provider's name for the event, which operators see in the payment's timeline.
	Code string
	// Reply and ReplyType are the body and content type that the provider expects with status 200, if any.
	Reply     string
	ReplyType string
}
