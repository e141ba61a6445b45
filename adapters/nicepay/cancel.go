package nicepay

import (
	"context"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

var cancelCodes = rest.CancelCodes{
	succeeded: adapters.CancelAccepted,
	"2001":    adapters.CancelAccepted, // cancelled
	"2211":    adapters.CancelAccepted, // refunded
	"2013":    adapters.CancelAccepted, // cancelled before
	"2015":    adapters.CancelAccepted, // requested before

	// A required field is missing. The only ones that we leave out are those of a virtual account's refund.
	"U100": adapters.CancelNeedsAccount,
	"A117": adapters.CancelNeedsAccount,
	"9000": adapters.CancelNeedsAccount,

	"2003": adapters.CancelRefused, // failed
	"2012": adapters.CancelRefused, // no such transaction
	"U107": adapters.CancelRefused,
	"U122": adapters.CancelRefused,
	"2014": adapters.CancelRefused, // not cancellable
	"2016": adapters.CancelRefused, // too late
	"2017": adapters.CancelRefused, // not for this merchant
	"2018": adapters.CancelRefused,
	"2019": adapters.CancelRefused,
	"2023": adapters.CancelRefused, // over a limit
	"2026": adapters.CancelRefused, // over the merchant's deposits
	"2027": adapters.CancelRefused, // escrow
	"2031": adapters.CancelRefused, // no full cancel is possible
	"2032": adapters.CancelRefused, // more than the balance
	"U123": adapters.CancelRefused,
	"U318": adapters.CancelRefused,

	// An earlier request had this orderId. It may have failed, or may still be running.
	"U112": adapters.CancelUnclear,
}

// cancelBody has no amount, so it cancels the whole payment.
type cancelBody struct {
	Reason string `json:"reason"`
	// OrderID names the cancel request, not the order. NICEPAY has no other idempotency key.
	OrderID string `json:"orderId"`
}

// cancelReply is the payment after the cancel, or an error.
type cancelReply struct{ payment }

func (r cancelReply) Code() string { return r.ResultCode }

func (g *gateway) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	tid, possible := rest.PathSegment(request.Lookup.GatewayRef)
	if !possible {
		return rest.RefuseCancel(rest.NoGatewayRef), nil
	}
	response, err := g.api.PostJSON(ctx, byTransactionID+tid+"/cancel", cancelBody{Reason: request.Reason, OrderID: request.Key})
	if err != nil {
		return adapters.CancelReply{}, err
	}
	return rest.ReadCancel[cancelReply](response, apiErrors, cancelCodes)
}
