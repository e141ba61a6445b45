package sim

import "time"

// State is what has become of a payment, in no provider's words.
type State string

// The states. A refunded payment is Paid and has Refunds.
const (
	Pending         State = "pending"
	AwaitingDeposit State = "awaiting_deposit"
	Paid            State = "paid"
	// Failed is the provider's ordinary failure, which at some providers can still turn into a success.
	Failed State = "failed"
	// Cancelled was closed before any money moved.
	Cancelled State = "cancelled"
)

// What every simulated answer says about the buyer and the payment's secret. None of it may be kept as evidence.
const (
	CardNumber    = "53275011****222*"
	BuyerName     = "Simulated Buyer"
	BuyerEmail    = "buyer@example.com"
	BuyerAccount  = "70212345678901"
	PaymentSecret = "ps_made_up_payment_secret"
)

// Payment is one order at a simulated gateway.
type Payment struct {
	OrderID string
	// Amount is in minor units.
	Amount    int64
	Currency  string
	State     State
	Recurring bool
	// At is when the payment reached its state. Zero means now.
	At time.Time
	// Deadline is the time by which an awaited deposit must come.
	Deadline time.Time
	// VisibleAt is the time before which lookups say "not found".
	VisibleAt time.Time
	// ListedAt is the time before which the daily list lacks the payment and its refunds.
	ListedAt time.Time
	// RawStatus replaces the provider's word for the state in lookups and notifications.
	RawStatus string
	Refunds   []Refund
}

// Refund is a completed refund. An empty ID is filled in, and a zero time means now.
type Refund struct {
	ID     string
	Amount int64
	At     time.Time
}

// Refunded is the sum of the payment's refunds.
func (p Payment) Refunded() int64 {
	var sum int64
	for _, refund := range p.Refunds {
		sum += refund.Amount
	}
	return sum
}

// ChangedAt is the time of the payment's latest change.
func (p Payment) ChangedAt() time.Time {
	if len(p.Refunds) > 0 {
		return p.Refunds[len(p.Refunds)-1].At
	}
	return p.At
}

// Vocabulary is a provider's status words.
type Vocabulary struct {
	States         map[State]string
	PartlyRefunded string
	WhollyRefunded string
}

// Status is the provider's word for the payment.
func (v Vocabulary) Status(payment Payment) string {
	switch {
	case payment.RawStatus != "":
		return payment.RawStatus
	case payment.State != Paid || len(payment.Refunds) == 0:
		return v.States[payment.State]
	case payment.Refunded() < payment.Amount:
		return v.PartlyRefunded
	default:
		return v.WhollyRefunded
	}
}
