package sim

import (
	"slices"
	"time"
)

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

// Payment is one attempt to pay an order at a simulated gateway.
type Payment struct {
	OrderID string
	// Ref is the gateway's own id of the attempt. See [Gateway.Put] for an empty one.
	Ref string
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
	// Setbacks holds, by id, the refunds that are not completed.
	Setbacks map[string]Setback
	Method   Method
	// Store is the merchant's store, if it is not the credential's.
	Store string
	// Released is what was authorized beyond Amount and given back at the capture, as a refund.
	Released int64
	// Adjustments are disputes and other lines, at a gateway that lists them.
	Adjustments []Adjustment
	// TaxFree is the part of Amount that bears no VAT.
	TaxFree int64
	// OnCancel is what the gateway does with a cancel that it could carry out.
	OnCancel CancelBehaviour
}

// Method is how the buyer pays. The zero value is a card, or for an awaited deposit a virtual account.
type Method string

// The methods.
const (
	VirtualAccount   Method = "virtual_account"
	ConvenienceStore Method = "convenience_store"
	// BankDebit is in the daily list from its start, before it is known to succeed.
	BankDebit Method = "bank_debit"
)

// RefundState is why a refund is not completed.
type RefundState string

// The states.
const (
	RefundUnderWay RefundState = "under_way"
	// RefundAborted never left.
	RefundAborted RefundState = "aborted"
	// RefundReturned left, and came back.
	RefundReturned RefundState = "returned"
)

// Setback is a refund's state and since when it holds. The zero value is a completed refund.
type Setback struct {
	State RefundState
	At    time.Time
}

// Adjustment is a line that is neither an approval nor a refund. Amount is signed.
type Adjustment struct {
	Category string
	Amount   int64
	At       time.Time
}

// LastSetback is the state of the latest refund.
func (p Payment) LastSetback() RefundState {
	if len(p.Refunds) == 0 {
		return ""
	}
	return p.Setbacks[p.Refunds[len(p.Refunds)-1].ID].State
}

// Refund is a refund, which is completed unless it has a [Setback]. An empty ID is filled in, and a zero time means now.
type Refund struct {
	ID     string
	Amount int64
	At     time.Time
}

// Refunded is the sum of the payment's refunds, completed or not.
func (p Payment) Refunded() int64 {
	var sum int64
	for _, refund := range p.Refunds {
		sum += refund.Amount
	}
	return sum
}

// WithoutAborted is the payment as a gateway shows it that keeps no trace of a refund that never left.
func (p Payment) WithoutAborted() Payment {
	p.Refunds = slices.DeleteFunc(slices.Clone(p.Refunds), func(refund Refund) bool {
		return p.Setbacks[refund.ID].State == RefundAborted
	})
	return p
}

// Balance is what can still be refunded.
func (p Payment) Balance() int64 { return p.Amount - p.WithoutAborted().Refunded() }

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
