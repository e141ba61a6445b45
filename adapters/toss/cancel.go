package toss

import (
	"context"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

var cancelCodes = rest.CancelCodes{
	canceled:                   adapters.CancelAccepted,
	"cancel:DONE":              adapters.CancelAccepted,
	"cancel:IN_PROGRESS":       adapters.CancelAccepted,
	"ALREADY_CANCELED_PAYMENT": adapters.CancelAccepted,
	"ALREADY_REFUND_PAYMENT":   adapters.CancelAccepted,

	"INVALID_REFUND_ACCOUNT_INFO":   adapters.CancelNeedsAccount,
	"INVALID_REFUND_ACCOUNT_NUMBER": adapters.CancelNeedsAccount,
	"INVALID_BANK":                  adapters.CancelNeedsAccount,
	"FORBIDDEN_BANK_REFUND_REQUEST": adapters.CancelNeedsAccount,

	// Some of these come with 403, yet the key is fine.
	"NOT_CANCELABLE_PAYMENT":                  adapters.CancelRefused,
	"NOT_CANCELABLE_AMOUNT":                   adapters.CancelRefused,
	"NOT_CANCELABLE_PAYMENT_FOR_DORMANT_USER": adapters.CancelRefused,
	"EXCEED_MAX_REFUND_DUE":                   adapters.CancelRefused,
	"EXCEED_CANCEL_LIMIT":                     adapters.CancelRefused,
	"REFUND_REJECTED":                         adapters.CancelRefused,
	"INVALID_REQUEST":                         adapters.CancelRefused,
	notFound:                                  adapters.CancelRefused,
	"cancel:ABORTED":                          adapters.CancelRefused,

	"IDEMPOTENT_REQUEST_PROCESSING": adapters.CancelUnclear,
	"NOT_AVAILABLE_BANK":            adapters.CancelUnclear,
	"FAILED_REFUND_PROCESS":         adapters.CancelUnclear,
	"FAILED_METHOD_HANDLING_CANCEL": adapters.CancelUnclear,
}

// cancelBody has no amount, so it cancels whatever remains.
type cancelBody struct {
	Reason string `json:"cancelReason"`
}

// cancelReply is the payment after the cancel, or an error.
type cancelReply struct{ payment }

// Code prefers the latest cancel's own status, since the payment's is undocumented while a cancel is under way.
func (r cancelReply) Code() string {
	if last := len(r.Cancels) - 1; last >= 0 && r.Cancels[last].CancelStatus != "" {
		return "cancel:" + r.Cancels[last].CancelStatus
	}
	return r.payment.Code()
}

func (g *gateway) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	paymentKey, possible := rest.PathSegment(request.Lookup.GatewayRef)
	if !possible {
		return rest.RefuseCancel(rest.NoGatewayRef), nil
	}
	api := g.api.WithHeader("Idempotency-Key", request.Key)
	response, err := api.PostJSON(ctx, "/v1/payments/"+paymentKey+"/cancel", cancelBody{Reason: request.Reason})
	if err != nil {
		return adapters.CancelReply{}, err
	}
	return rest.ReadCancel[cancelReply](response, apiErrors, cancelCodes)
}
