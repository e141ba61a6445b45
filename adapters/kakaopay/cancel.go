package kakaopay

import (
	"context"
	"encoding/json"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

var cancelCodes = rest.CancelCodes{
	cancelled: adapters.CancelAccepted,

	"-400": adapters.CancelRefused, // a bad request
	"-721": adapters.CancelRefused, // no such tid
	"-784": adapters.CancelRefused, // the payment's state allows no cancel

	"-710": adapters.CancelUnclear, // the balance has changed
	"-711": adapters.CancelUnclear,
	"-781": adapters.CancelUnclear, // failed, or the bank's result is unknown
	"-785": adapters.CancelUnclear, // another request is running
}

// cancelBody must name both amounts, and there is no idempotency key. It asks for the whole balance, so a repeat asks
// for more than remains.
type cancelBody struct {
	paymentName
	Amount  int64 `json:"cancel_amount"`
	TaxFree int64 `json:"cancel_tax_free_amount"`
	Balance int64 `json:"cancel_available_amount"`
}

// Cancel looks the payment up first, since only KakaoPay knows how much of the balance is tax free.
func (g *gateway) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	if request.Lookup.GatewayRef == "" {
		return rest.RefuseCancel(rest.NoGatewayRef), nil
	}
	answer, err := g.Inquire(ctx, request.Lookup)
	if err != nil {
		return adapters.CancelReply{}, err
	}
	verdict := g.Interpret(answer)
	switch balance := verdict.Money.Amount - verdict.Refunded; {
	case verdict.Outcome != adapters.Approved:
		return rest.WithholdCancel(answer, verdict), nil
	case balance == 0:
		return adapters.CancelReply{Outcome: adapters.CancelAccepted, Code: verdict.Code, Answer: answer}, nil
	case balance != request.Remaining:
		return rest.WithholdCancel(answer, rest.Doubt(verdict, "balance_changed")), nil
	}
	response, err := g.api.PostJSON(ctx, "/online/v1/payment/cancel", cancelBody{
		paymentName: g.nameOf(request.Lookup),
		Amount:      request.Remaining, TaxFree: taxFreeBalance(answer), Balance: request.Remaining,
	})
	if err != nil {
		return adapters.CancelReply{}, err
	}
	return rest.ReadCancel[payment](response, apiErrors, cancelCodes)
}

func taxFreeBalance(approval adapters.Answer) int64 {
	var paid payment
	_ = json.Unmarshal(approval.Body, &paid) // It has just been read as an approval.
	return paid.Amount.TaxFree - paid.Canceled.TaxFree
}
