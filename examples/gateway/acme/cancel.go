package acme

import (
	"context"
	"net/url"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

var cancelCodes = rest.CancelCodes{
	"refunded":         adapters.CancelAccepted,
	"already_refunded": adapters.CancelAccepted,
	"too_late":         adapters.CancelRefused,
}

// Cancel is optional. It names no amount, so Acme refunds whatever remains and a repeat has nothing to refund.
func (g *gateway) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	form := url.Values{"charge": {request.Lookup.GatewayRef}, "reason": {request.Reason}}
	response, err := g.api.WithHeader("Idempotency-Key", request.Key).PostForm(ctx, "/refunds", form)
	if err != nil {
		return adapters.CancelReply{}, err
	}
	return rest.ReadCancel[charge](response, apiErrors, cancelCodes)
}
