package portone

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

const (
	paid             = "PAID"
	partialCancelled = "PARTIAL_CANCELLED"
	cancelled        = "CANCELLED"
	notFound         = "PAYMENT_NOT_FOUND"
)

var outcomes = map[string]adapters.Outcome{
	"READY":                  adapters.Pending,
	"PAY_PENDING":            adapters.Pending,
	"VIRTUAL_ACCOUNT_ISSUED": adapters.Pending,
	paid:                     adapters.Approved,
	partialCancelled:         adapters.Approved,
	// With a time of payment it was paid and refunded. Without one, nothing shows that money moved.
	cancelled: adapters.Cancelled,
	// Only an attempt failed. The next one, under the same id, can succeed.
	"FAILED": adapters.Declined,
}

var cancellationStates = map[string]rest.RefundState{
	"SUCCEEDED": rest.Completed,
	"REQUESTED": rest.UnderWay,
	"FAILED":    rest.Aborted,
}

// transferStates reads a virtual account's refundStatus.
var transferStates = map[string]rest.RefundState{
	"":                      rest.Completed,
	"COMPLETED":             rest.Completed,
	"PENDING":               rest.UnderWay,
	"FAILED":                rest.Returned,
	"PARTIAL_REFUND_FAILED": rest.Returned,
}

var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var problem struct {
			Type string `json:"type"`
		}
		if response.Status != http.StatusOK {
			_ = json.Unmarshal(response.Body, &problem) // Any other body has no code.
		}
		return problem.Type
	},
	Faults: map[string]adapters.FaultKind{
		"UNAUTHORIZED": adapters.KeyRejected,
		"FORBIDDEN":    adapters.KeyRejected,
	},
}

func (p payment) Verdict(status int) adapters.Verdict {
	if status == http.StatusNotFound && p.ErrorType == notFound || p.ErrorType == noSuchAttempt {
		return adapters.Verdict{Outcome: adapters.NotFound, Code: p.ErrorType}
	}
	if status != http.StatusOK {
		return adapters.Verdict{Code: p.Code()}
	}
	verdict := adapters.Verdict{
		Outcome:    outcomes[p.Status],
		Code:       p.Code(),
		OrderID:    p.ID,
		GatewayRef: p.TransactionID,
		Money:      rest.MinorUnits(p.Amount.Total, p.Currency),
	}
	switch {
	case p.Successes > 1:
		return rest.Doubt(verdict, "more_than_once")
	case verdict.Outcome == adapters.Approved, p.Status == cancelled && p.PaidAt != "":
		return p.approval(verdict)
	case verdict.Outcome == adapters.Cancelled:
		verdict.At = korea.Time(p.CancelledAt, p.StatusChangedAt)
	case verdict.Outcome == adapters.Declined:
		verdict.At = korea.Time(p.FailedAt, p.StatusChangedAt, p.RequestedAt)
	case verdict.Outcome == adapters.Pending:
		verdict.Deadline = korea.Time(p.Method.ExpiredAt, p.Method.PaymentDeadline)
	}
	return verdict
}

func (c cancellation) state() rest.RefundState { return cancellationStates[c.Status] }

// refund has no id, because the daily list knows a refund by the id of its event.
func (c cancellation) refund() adapters.Refund {
	return adapters.Refund{Amount: c.TotalAmount, At: korea.Time(c.CancelledAt, c.RequestedAt)}
}

func (p payment) transfer() rest.RefundState { return transferStates[p.Method.RefundStatus] }

func (p payment) succeededCancellations() (refunds []adapters.Refund) {
	for _, cancellation := range p.Cancellations {
		if cancellation.state() == rest.Completed {
			refunds = append(refunds, cancellation.refund())
		}
	}
	return refunds
}

func (p payment) approval(verdict adapters.Verdict) adapters.Verdict {
	verdict = korea.WithTransfer(p.withSucceededCancellations(verdict), p.transfer())
	for _, cancellation := range p.Cancellations {
		verdict = rest.AddUnfinished(verdict, cancellation.refund(), cancellation.state())
	}
	return verdict
}

func (p payment) withSucceededCancellations(verdict adapters.Verdict) adapters.Verdict {
	verdict.At = korea.Time(p.PaidAt)
	refunds := p.succeededCancellations()
	refunded := rest.Sum(refunds)
	underWay := slices.ContainsFunc(p.Cancellations, func(c cancellation) bool { return c.state() == rest.UnderWay })
	switch {
	case p.Status == cancelled && !underWay:
		verdict = rest.Approve(verdict, p.Amount.Total, refunds)
		if last := len(verdict.Refunds) - 1; last >= 0 {
			verdict.Refunds[last].Amount += p.Amount.lapsedDiscount(refunded)
		}
		return verdict
	case p.Status == partialCancelled && p.PaidAt == "" && p.Amount.Paid == 0:
		return rest.Doubt(verdict, "no_sign_of_payment")
	case p.Status == partialCancelled && len(p.Cancellations) == 0:
		if refunded = p.Amount.Cancelled; refunded == 0 {
			return rest.Doubt(verdict, "unreadable_refund")
		}
	}
	return rest.Approve(verdict, refunded, refunds)
}
