package rest

import (
	"github.com/tieout/tieout/adapters"
)

// RefundState is what has become of a refund.
type RefundState int

// The states. A word that a provider's table lacks reads as the first, so that the refund is asked about again.
const (
	UnderWay RefundState = iota
	Completed
	// Aborted failed before any money left.
	Aborted
	// Returned failed after the money had left, so the daily list has it.
	Returned
)

// AddUnfinished adds to an approval a refund that is not completed.
func AddUnfinished(verdict adapters.Verdict, refund adapters.Refund, state RefundState) adapters.Verdict {
	switch {
	case verdict.Outcome != adapters.Approved || state == Completed:
	case refund.Amount <= 0:
		return Doubt(verdict, "unreadable_refund")
	case state == UnderWay:
		verdict.RefundPending += refund.Amount
	default:
		failed := adapters.FailedRefund{Amount: refund.Amount, At: refund.At, Listed: state == Returned}
		verdict.FailedRefunds = append(verdict.FailedRefunds, failed)
	}
	return verdict
}

// WithTransfer corrects an approval by the state of the bank transfer that pays its latest refund out. A virtual
// account's cancel is done at once, and that transfer can still fail days later.
func WithTransfer(verdict adapters.Verdict, state RefundState) adapters.Verdict {
	if state == Completed || verdict.Refunded == 0 {
		return verdict
	}
	latest := adapters.Refund{Amount: verdict.Refunded}
	if last := len(verdict.Refunds) - 1; last >= 0 {
		latest, verdict.Refunds = verdict.Refunds[last], verdict.Refunds[:last]
	}
	verdict.Refunded -= latest.Amount
	return AddUnfinished(verdict, latest, state)
}

// TransferLines returns a refund's line, and if its transfer came back a line for that, at the same time.
func TransferLines(refund adapters.Record, state RefundState) []adapters.Record {
	refund.Pending = state == UnderWay
	if state != Returned {
		return []adapters.Record{refund}
	}
	failure := refund
	failure.ID, failure.Kind, failure.Money.Amount = refund.ID+":failed", adapters.RefundFailureRecord, -refund.Money.Amount
	return []adapters.Record{refund, failure}
}
