package korea

import (
	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// WithTransfer corrects an approval by the state of the bank transfer that pays its latest refund out. A virtual
// account's cancel is done at once, and that transfer can still fail days later.
func WithTransfer(verdict adapters.Verdict, state rest.RefundState) adapters.Verdict {
	if state == rest.Completed || verdict.Refunded == 0 {
		return verdict
	}
	latest := adapters.Refund{Amount: verdict.Refunded}
	if last := len(verdict.Refunds) - 1; last >= 0 {
		latest, verdict.Refunds = verdict.Refunds[last], verdict.Refunds[:last]
	}
	verdict.Refunded -= latest.Amount
	return rest.AddUnfinished(verdict, latest, state)
}

// TransferLines returns a refund's line, and if its transfer came back a line for that, at the same time.
func TransferLines(refund adapters.Record, state rest.RefundState) []adapters.Record {
	refund.Pending = state == rest.UnderWay
	if state != rest.Returned {
		return []adapters.Record{refund}
	}
	failure := refund
	failure.ID, failure.Kind, failure.Money.Amount = refund.ID+":failed", adapters.RefundFailureRecord, -refund.Money.Amount
	return []adapters.Record{refund, failure}
}
