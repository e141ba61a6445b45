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
