package toss

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

const (
	done              = "DONE"
	partialCanceled   = "PARTIAL_CANCELED"
	canceled          = "CANCELED"
	waitingForDeposit = "WAITING_FOR_DEPOSIT"
)

// lastDepositLag is how long after the due date a deposit that was made in time is still waited for.
const lastDepositLag = 10 * time.Minute

var cancelStates = map[string]rest.RefundState{
	"DONE": rest.Completed,
	// Older versions of the API have no status, and list only completed cancels.
	"": rest.Completed,
	// An overseas wallet refunds later, and may yet refuse.
	"IN_PROGRESS": rest.UnderWay,
	"ABORTED":     rest.Aborted,
}

// transferStates reads a virtual account's refundStatus.
var transferStates = map[string]rest.RefundState{
	"":               rest.Completed,
	"NONE":           rest.Completed,
	"COMPLETED":      rest.Completed,
	"PENDING":        rest.UnderWay,
	"FAILED":         rest.Returned,
	"PARTIAL_FAILED": rest.Returned,
}

var outcomes = map[string]adapters.Outcome{
	"READY": adapters.Pending,
	// Toss is waiting for the merchant's confirm call here, not working on the payment.
	"IN_PROGRESS":     adapters.Pending,
	waitingForDeposit: adapters.Pending,
	done:              adapters.Approved,
	partialCanceled:   adapters.Approved,
	// With a time of approval it was paid and refunded. Without one it is a virtual account that nobody paid.
	canceled:  adapters.Cancelled,
	"ABORTED": adapters.Failed,
	"EXPIRED": adapters.Failed,
}

// notFound is the only code that can fail a payment. A plain NOT_FOUND does not say what is missing.
const notFound = "NOT_FOUND_PAYMENT"

var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var problem struct {
			Code string `json:"code"`
		}
		_ = json.Unmarshal(response.Body, &problem) // Any other body has no code.
		return problem.Code
	},
	Faults: map[string]adapters.FaultKind{
		"UNAUTHORIZED_KEY":            adapters.KeyRejected,
		"INVALID_API_KEY":             adapters.KeyRejected,
		"INCORRECT_BASIC_AUTH_FORMAT": adapters.KeyRejected,
		// This comes with 403, yet the key is fine.
		"FORBIDDEN_CONSECUTIVE_REQUEST":             adapters.RateLimited,
		"PROVIDER_ERROR":                            adapters.Unavailable,
		"COMMON_ERROR":                              adapters.Unavailable,
		"FAILED_INTERNAL_SYSTEM_PROCESSING":         adapters.Unavailable,
		"FAILED_PAYMENT_INTERNAL_SYSTEM_PROCESSING": adapters.Unavailable,
	},
}

func (p payment) Verdict(status int) adapters.Verdict {
	if status == http.StatusNotFound && p.ErrorCode == notFound {
		return adapters.Verdict{Outcome: adapters.NotFound, Code: notFound}
	}
	if status != http.StatusOK || p.ErrorCode != "" {
		return adapters.Verdict{Code: p.Code()}
	}
	verdict := adapters.Verdict{
		Outcome:    outcomes[p.Status],
		Code:       p.Status,
		OrderID:    p.OrderID,
		GatewayRef: p.PaymentKey,
		Money:      money(p.TotalAmount, p.Currency),
	}
	switch {
	case verdict.Outcome == adapters.Approved, p.Status == canceled && p.ApprovedAt != "":
		return p.approval(verdict)
	case p.Status == canceled && len(p.Cancels) > 0:
		verdict.At = korea.Time(p.Cancels[len(p.Cancels)-1].CanceledAt)
	case !p.AskedAt.IsZero():
		return p.overdue(verdict)
	case verdict.Outcome == adapters.Pending:
		verdict.Deadline = korea.Time(p.VirtualAccount.DueDate)
	}
	return verdict
}

func (p payment) overdue(verdict adapters.Verdict) adapters.Verdict {
	due := korea.Time(p.VirtualAccount.DueDate)
	if final := due.Add(lastDepositLag); p.AskedAt.Before(final) {
		verdict.Deadline = final
		return verdict
	}
	verdict.Outcome, verdict.Code, verdict.At, verdict.Deadline = adapters.Failed, p.Status+":expired", due, due
	return verdict
}

func (c cancel) state() rest.RefundState { return cancelStates[c.CancelStatus] }

func (c cancel) in(currency string) adapters.Refund {
	return adapters.Refund{ID: c.TransactionKey, Amount: money(c.CancelAmount, currency).Amount, At: korea.Time(c.CanceledAt)}
}

func (p payment) transfer() rest.RefundState { return transferStates[p.VirtualAccount.RefundStatus] }

func (p payment) approval(verdict adapters.Verdict) adapters.Verdict {
	verdict = korea.WithTransfer(p.withCompletedCancels(verdict), p.transfer())
	for _, cancel := range p.Cancels {
		verdict = rest.AddUnfinished(verdict, cancel.in(p.Currency), cancel.state())
	}
	return verdict
}

func (p payment) withCompletedCancels(verdict adapters.Verdict) adapters.Verdict {
	verdict.At = korea.Time(p.ApprovedAt)
	var refunds []adapters.Refund
	for _, cancel := range p.Cancels {
		if cancel.state() == rest.Completed {
			refunds = append(refunds, cancel.in(p.Currency))
		}
	}
	refunded := rest.Sum(refunds)
	switch {
	case p.Status == canceled && len(refunds) == len(p.Cancels):
		refunded = verdict.Money.Amount
	case p.Status == partialCanceled && len(p.Cancels) == 0:
		balance := money(p.BalanceAmount, p.Currency)
		if balance.Currency == "" {
			return rest.Doubt(verdict, "unreadable_refund")
		}
		refunded = verdict.Money.Amount - balance.Amount
	}
	return rest.Approve(verdict, refunded, refunds)
}
