package portone

import (
	"context"
	"encoding/json"
	"net/url"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

const invalidRequest = "INVALID_REQUEST"

var cancelCodes = rest.CancelCodes{
	"SUCCEEDED":                 adapters.CancelAccepted,
	"REQUESTED":                 adapters.CancelAccepted,
	"PAYMENT_ALREADY_CANCELLED": adapters.CancelAccepted,

	// This comes with status 200.
	"FAILED":                                   adapters.CancelRefused,
	"PAYMENT_NOT_PAID":                         adapters.CancelRefused,
	"CANCELLABLE_AMOUNT_CONSISTENCY_BROKEN":    adapters.CancelRefused,
	"CANCEL_AMOUNT_EXCEEDS_CANCELLABLE_AMOUNT": adapters.CancelRefused,
	"MAX_CANCEL_COUNT_REACHED":                 adapters.CancelRefused,
	invalidRequest:                             adapters.CancelRefused,
	notFound:                                   adapters.CancelRefused,

	"IDEMPOTENCY_OUTSTANDING_REQUEST": adapters.CancelUnclear,
	// The underlying gateway's refusal or timeout, with status 502.
	"PG_PROVIDER": adapters.CancelUnclear,
}

// cancelBody has no amount, so it cancels whatever remains. Nor has it the guard on the balance: PortOne does not say
// whether that counts a discount.
type cancelBody struct {
	StoreID string `json:"storeId,omitempty"`
	Reason  string `json:"reason"`
}

// cancelReply is all that is kept of the cancellation or the error.
type cancelReply struct {
	ErrorType    string       `json:"type,omitempty"`
	PGCode       string       `json:"pgCode,omitempty"`
	Cancellation cancellation `json:"cancellation,omitzero"`
}

func (r cancelReply) Code() string { return r.Cancellation.Status }

// Cancel first makes sure that the named attempt is the payment's one success, because the call names only the payment.
func (g *gateway) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	if request.Lookup.GatewayRef == "" {
		return rest.RefuseCancel(rest.NoGatewayRef), nil
	}
	answer, err := g.askAboutAttempt(ctx, request.Lookup)
	if err != nil {
		return adapters.CancelReply{}, err
	}
	if verdict := g.Interpret(answer); verdict.Outcome != adapters.Approved {
		return rest.WithholdCancel(answer, verdict), nil
	}
	// PortOne wants the key inside double quotes.
	api := g.api.WithHeader("Idempotency-Key", `"`+request.Key+`"`)
	path := "/payments/" + url.PathEscape(request.Lookup.OrderID) + "/cancel"
	response, err := api.PostJSON(ctx, path, cancelBody{StoreID: g.storeID, Reason: request.Reason})
	if err != nil {
		return adapters.CancelReply{}, err
	}
	reply, err := rest.ReadCancel[cancelReply](response, apiErrors, cancelCodes)
	if err != nil {
		return adapters.CancelReply{}, err
	}
	// A missing refund account has no code of its own.
	if reply.Code == invalidRequest && isVirtualAccount(answer) {
		reply.Outcome = adapters.CancelNeedsAccount
	}
	return reply, nil
}

func isVirtualAccount(answer adapters.Answer) bool {
	var paid payment
	return json.Unmarshal(answer.Body, &paid) == nil && paid.Method.Type == "PaymentMethodVirtualAccount"
}
