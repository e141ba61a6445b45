package nicepay

import (
	"encoding/json"
	"net/http"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

const (
	// succeeded says that the call worked, not that the payment did.
	succeeded        = "0000"
	paid             = "paid"
	partialCancelled = "partialCancelled"
	cancelled        = "cancelled"
)

var outcomes = map[string]adapters.Outcome{
	// A virtual account that nobody has paid, even if its paidAt is set.
	"ready":          adapters.Pending,
	paid:             adapters.Approved,
	partialCancelled: adapters.Approved,
	cancelled:        adapters.Cancelled,
	"failed":         adapters.Failed,
	"expired":        adapters.Failed,
}

// NICEPAY does not say which of these a lookup gives.
var notFoundCodes = []string{"U107", "U126", "U111", "A118", "A251"}

// Most errors come with status 200, and a 404 can be about the merchant's settings, so only the code counts.
var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var result struct {
			Code string `json:"resultCode"`
		}
		if json.Unmarshal(response.Body, &result) != nil || result.Code == succeeded {
			return ""
		}
		return result.Code
	},
	Faults: map[string]adapters.FaultKind{
		"A114": adapters.KeyRejected,
		"U102": adapters.KeyRejected,
		"U103": adapters.KeyRejected,
		"U104": adapters.KeyRejected,
		"U116": adapters.KeyRejected,
		"U118": adapters.KeyRejected,
		"U304": adapters.KeyRejected,
		"U305": adapters.KeyRejected,
		"U307": adapters.KeyRejected,
		"U313": adapters.KeyRejected,
		"U315": adapters.KeyRejected,
		"U316": adapters.KeyRejected,
		"U317": adapters.KeyRejected,
		"A246": adapters.RateLimited,
		"A299": adapters.Unavailable,
		"U303": adapters.Unavailable,
		"U501": adapters.Unavailable,
		"U508": adapters.Unavailable,
		"2000": adapters.Unavailable,
		"9002": adapters.Unavailable,
		"9999": adapters.Unavailable,
	},
}

func (p payment) Verdict(status int) adapters.Verdict {
	if (status == http.StatusOK || status == http.StatusNotFound) && slices.Contains(notFoundCodes, p.ResultCode) {
		return adapters.Verdict{Outcome: adapters.NotFound, Code: p.ResultCode}
	}
	if status != http.StatusOK || p.ResultCode != succeeded {
		return adapters.Verdict{Code: p.Code()}
	}
	verdict := adapters.Verdict{
		Outcome:    outcomes[p.Status],
		Code:       p.Code(),
		OrderID:    p.OrderID,
		GatewayRef: p.TID,
		Money:      rest.MinorUnits(p.Amount, p.Currency),
	}
	// A virtual account may have its paidAt from the moment it is issued, so there it takes a refund as well.
	wasPaid := !korea.Time(p.PaidAt).IsZero() && (p.PayMethod != "vbank" || len(p.Cancels) > 0)
	switch {
	case verdict.Outcome == adapters.Approved, p.Status == cancelled && wasPaid:
		return p.approval(verdict)
	case verdict.Outcome == adapters.Cancelled:
		verdict.At = korea.Time(p.CancelledAt)
	case verdict.Outcome == adapters.Failed:
		verdict.At = korea.Time(p.FailedAt)
	case verdict.Outcome == adapters.Pending:
		verdict.Deadline = korea.Time(p.VirtualAccount.ExpiresAt)
	}
	return verdict
}

func (p payment) approval(verdict adapters.Verdict) adapters.Verdict {
	verdict.At = korea.Time(p.PaidAt)
	// The refunds get no ids, because a cancel can share its transaction id with the approval.
	var refunds []adapters.Refund
	for _, cancel := range p.Cancels {
		refunds = append(refunds, adapters.Refund{Amount: cancel.Amount, At: korea.Time(cancel.CancelledAt)})
	}
	refunded := rest.Sum(refunds)
	switch {
	case p.Status == cancelled:
		refunded = p.Amount
	case p.Status == partialCancelled && p.Balance != nil:
		// An answer about one cancel may list only that one. The balance covers them all.
		refunded = p.Amount - *p.Balance
	case p.Status == partialCancelled && len(refunds) == 0:
		return rest.Doubt(verdict, "unreadable_refund")
	}
	return rest.Approve(verdict, refunded, refunds)
}
