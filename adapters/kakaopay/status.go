package kakaopay

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

const (
	partlyCancelled = "PART_CANCEL_PAYMENT"
	cancelled       = "CANCEL_PAYMENT"
)

const (
	// tidLife is how long a tid can be approved.
	tidLife = 15 * time.Minute
	// expiryMargin is how much longer an approval is waited for, since that life is known only at second hand.
	expiryMargin = 15 * time.Minute
)

var outcomes = map[string]adapters.Outcome{
	"READY":         adapters.Pending,
	"SEND_TMS":      adapters.Pending,
	"OPEN_PAYMENT":  adapters.Pending,
	"SELECT_METHOD": adapters.Pending,
	"ARS_WAITING":   adapters.Pending,
	// Not paid: the merchant has yet to ask for the approval.
	"AUTH_PASSWORD": adapters.Pending,
	// The buyer may be able to try again.
	"FAIL_AUTH_PASSWORD": adapters.Pending,
	"SUCCESS_PAYMENT":    adapters.Approved,
	partlyCancelled:      adapters.Approved,
	// Paid and refunded. A buyer who backs out gives QUIT_PAYMENT.
	cancelled:      adapters.Approved,
	"QUIT_PAYMENT": adapters.Failed,
	"FAIL_PAYMENT": adapters.Failed,
	// Only a key for recurring charges was issued.
	"ISSUED_SID": adapters.Failed,
}

// The code for a bad request, -400, is no fault here: one malformed tid must not hold up the other payments.
var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var problem struct {
			Code json.Number `json:"error_code"`
		}
		_ = json.Unmarshal(response.Body, &problem) // Any other body has no code.
		return problem.Code.String()
	},
	Faults: map[string]adapters.FaultKind{
		"-401": adapters.KeyRejected,
		"-403": adapters.KeyRejected, // the API is not enabled
		"-404": adapters.KeyRejected, // a wrong base_url
		"-731": adapters.KeyRejected, // a wrong cid
		"-733": adapters.KeyRejected, // a wrong cid_secret
		"-798": adapters.KeyRejected, // our IP address is not allowed
		"-429": adapters.RateLimited,
		"-500": adapters.Unavailable,
		"-503": adapters.Unavailable,
	},
}

// Verdict never says "not found". KakaoPay issued the tid, so one that it does not know suggests the wrong cid or key.
func (p payment) Verdict(status int) adapters.Verdict {
	if status != http.StatusOK || p.ErrorCode != 0 {
		return adapters.Verdict{Code: p.Code()}
	}
	verdict := adapters.Verdict{Outcome: outcomes[p.Status], Code: p.Status, OrderID: p.OrderID, GatewayRef: p.TID}
	if p.Amount.Total != 0 {
		verdict.Money = rest.MinorUnits(p.Amount.Total, "KRW")
	}
	switch verdict.Outcome {
	case adapters.Approved:
		return p.approval(verdict)
	case adapters.Pending:
		return p.untilExpiry(verdict)
	default:
		return verdict
	}
}

func (p payment) approval(verdict adapters.Verdict) adapters.Verdict {
	verdict.At = korea.Time(p.ApprovedAt)
	var refunds []adapters.Refund
	for _, action := range p.Actions {
		if action.Type == "CANCEL" {
			refunds = append(refunds, adapters.Refund{Amount: action.Amount, At: korea.Time(action.ApprovedAt)})
		}
	}
	refunded := max(p.Canceled.Total, rest.Sum(refunds))
	switch {
	case p.Status == cancelled:
		refunded = p.Amount.Total
	case p.Status == partlyCancelled && refunded == 0:
		return rest.Doubt(verdict, "unreadable_refund")
	}
	return rest.Approve(verdict, refunded, refunds)
}

// untilExpiry counts from the later of KakaoPay's time and the producer's, because the zone of KakaoPay's is a guess.
func (p payment) untilExpiry(verdict adapters.Verdict) adapters.Verdict {
	start := korea.Time(p.CreatedAt)
	if p.RequestedAt.After(start) {
		start = p.RequestedAt
	}
	if start.IsZero() {
		return verdict
	}
	expiry := start.Add(tidLife)
	if final := expiry.Add(expiryMargin); p.AskedAt.Before(final) {
		verdict.Deadline = final
		return verdict
	}
	verdict.Outcome, verdict.Code, verdict.At, verdict.Deadline = adapters.Failed, p.Status+":expired", expiry, expiry
	return verdict
}
