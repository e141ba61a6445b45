package stripe

import (
	"context"
	"net/http"
	"net/url"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

var cancelCodes = rest.CancelCodes{
	"succeeded":               adapters.CancelAccepted,
	"pending":                 adapters.CancelAccepted,
	"requires_action":         adapters.CancelAccepted,
	"charge_already_refunded": adapters.CancelAccepted,

	"failed":                          adapters.CancelRefused,
	"canceled":                        adapters.CancelRefused,
	"charge_disputed":                 adapters.CancelRefused,
	"refund_disputed_payment":         adapters.CancelRefused,
	"charge_not_refundable":           adapters.CancelRefused,
	"balance_insufficient":            adapters.CancelRefused,
	"payment_intent_unexpected_state": adapters.CancelRefused,
	"resource_missing":                adapters.CancelRefused,
	"idempotency_error":               adapters.CancelRefused,

	"idempotency_key_in_use": adapters.CancelUnclear,
}

// cancelReply is all that is kept of the refund or the error.
type cancelReply struct {
	ID            string      `json:"id,omitempty"`
	Status        string      `json:"status,omitempty"`
	Amount        int64       `json:"amount,omitempty"`
	Currency      string      `json:"currency,omitempty"`
	Created       int64       `json:"created,omitempty"`
	PendingReason string      `json:"pending_reason,omitempty"`
	FailureReason string      `json:"failure_reason,omitempty"`
	Error         errorObject `json:"error,omitzero"`
}

func (r cancelReply) Code() string { return r.Status }

// Cancel refunds whatever remains of the intent. Our reason goes into the metadata: Stripe's own field takes one of
// three words, and one of those blocks the buyer's card.
func (g *gateway) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	if request.Lookup.GatewayRef == "" {
		return rest.RefuseCancel(rest.NoGatewayRef), nil
	}
	form := url.Values{
		"payment_intent":                 {request.Lookup.GatewayRef},
		"metadata[" + g.orderIDKey + "]": {request.Lookup.OrderID},
		"metadata[tieout_reason]":        {request.Reason},
	}
	response, err := g.api.WithHeader("Idempotency-Key", request.Key).PostForm(ctx, "/v1/refunds", form)
	if err != nil {
		return adapters.CancelReply{}, err
	}
	reply, err := rest.ReadCancel[cancelReply](response, apiErrors, cancelCodes)
	if err != nil {
		return adapters.CancelReply{}, err
	}
	// A restricted key may read and not refund. As a rejected key, that would hold up the lookups too.
	if response.Status == http.StatusForbidden {
		reply.Outcome = adapters.CancelRefused
	}
	return reply, nil
}
