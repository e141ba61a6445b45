package adapters

import (
	"context"
	"iter"
	"time"
)

// Settler is a gateway that lists what it pays out, line by line.
type Settler interface {
	// Settlements yields each line that is paid out on the days from first to last, once. The days are written
	// YYYY-MM-DD. If it cannot reach the end, cannot read a line, or knows that a payout's lines are not ready, it yields
	// an error and stops: half a payout must not pass for a whole one.
	Settlements(ctx context.Context, first, last string) iter.Seq2[SettlementLine, error]
}

// SettlementLine is one thing for which a gateway pays us, or that it takes off a payout.
type SettlementLine struct {
	// ID is the provider's id of this one line. Most files have none.
	ID   string
	Kind SettlementKind
	// Reference is the order id, or else the gateway's own id of the payment. For a [ReturnedPayoutLine] it is the
	// PayoutID of the payout that failed.
	Reference string
	Currency  Currency
	// Gross and Net are positive where the line is in our favour. Fee and VAT are positive where we are charged, so a
	// line adds up if Net is Gross less both. Net is as the gateway states it, even if it does not add up.
	Gross, Fee, VAT, Net int64
	// FeeHasVAT says that Fee includes any VAT, which the gateway does not state apart.
	FeeHasVAT bool
	// Method is the provider's word for how the buyer paid, by which a contract can have several rates.
	Method string
	// OccurredAt is the time of the sale or of the refund itself. It may be zero for a line that names no order.
	OccurredAt time.Time
	// PayoutOn is the day on which the line is paid out, written YYYY-MM-DD.
	PayoutOn string
	// PayoutID is empty where a payout has only its day.
	PayoutID string
}

// SettlementKind says what a line settles.
type SettlementKind string

// The kinds.
const (
	// SaleLine has a positive Gross, and RefundLine a negative one.
	SaleLine   SettlementKind = "sale"
	RefundLine SettlementKind = "refund"
	// These three settle the lines of the daily record that have the same kind.
	DisputeLine         = SettlementKind(DisputeRecord)
	DisputeReversalLine = SettlementKind(DisputeReversalRecord)
	RefundFailureLine   = SettlementKind(RefundFailureRecord)
	// HoldLine is negative where the gateway keeps money back, and positive where it releases it.
	HoldLine SettlementKind = "hold"
	// ChargeLine is a fee that belongs to no sale, such as a monthly one. Its Gross is negative, or its Fee positive.
	ChargeLine SettlementKind = "charge"
	// ReturnedPayoutLine is positive: an earlier payout did not reach the bank, and is paid with this one.
	ReturnedPayoutLine SettlementKind = "returned_payout"
	// UnclassifiedLine has either sign: the adapter does not know what it is.
	UnclassifiedLine = SettlementKind(UnclassifiedRecord)
)
