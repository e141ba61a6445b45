package kakaopay

import (
	"context"
	"encoding/json"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// Screen tells a checkout, whose tid the producer had before it asked for the approval, from a recurring charge, whose
// tid was only in the answer that was lost.
func (*gateway) Screen(lookup adapters.Lookup) adapters.Obstacle {
	switch {
	case lookup.GatewayRef != "":
		return adapters.NoObstacle
	case lookup.Origin == adapters.Recurring:
		return adapters.NeverAskable
	default:
		return adapters.NeedsGatewayRef
	}
}

// paymentName names a payment in a request.
type paymentName struct {
	CID string `json:"cid"`
	TID string `json:"tid"`
}

func (g *gateway) nameOf(lookup adapters.Lookup) paymentName {
	return paymentName{CID: g.cidOf(lookup), TID: lookup.GatewayRef}
}

// Inquire sends a POST, which here only reads.
func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	if lookup.GatewayRef == "" {
		return rest.Remark(0, rest.NoGatewayRef), nil
	}
	askedAt := g.now()
	response, err := g.api.PostJSON(ctx, "/online/v1/payment/order", g.nameOf(lookup))
	if err != nil {
		return adapters.Answer{}, err
	}
	answer, err := rest.ReadAnswer[payment](response, apiErrors)
	if err != nil {
		return adapters.Answer{}, err
	}
	var p payment
	if json.Unmarshal(answer.Body, &p) == nil && outcomes[p.Status] == adapters.Pending {
		// KakaoPay has no status for a tid that has expired, so the evidence needs the times that show it.
		p.RequestedAt, p.AskedAt = lookup.RequestedAt.UTC(), askedAt.UTC()
		return rest.Keep(answer.Status, p), nil
	}
	return answer, nil
}

func (*gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	return rest.Interpret[payment](answer)
}

// payment is all that is kept of a payment or an error.
type payment struct {
	ErrorCode int `json:"error_code,omitempty"`
	Extras    struct {
		MethodResultCode string `json:"method_result_code"`
	} `json:"extras,omitzero"`
	TID        string   `json:"tid,omitempty"`
	CID        string   `json:"cid,omitempty"`
	OrderID    string   `json:"partner_order_id,omitempty"`
	Status     string   `json:"status,omitempty"`
	Amount     amount   `json:"amount,omitzero"`
	Canceled   amount   `json:"canceled_amount,omitzero"`
	CreatedAt  string   `json:"created_at,omitempty"`
	ApprovedAt string   `json:"approved_at,omitempty"`
	CanceledAt string   `json:"canceled_at,omitempty"`
	Actions    []action `json:"payment_action_details,omitempty"`
	// RequestedAt and AskedAt are ours, not KakaoPay's.
	RequestedAt time.Time `json:"tieout_requested_at,omitzero"`
	AskedAt     time.Time `json:"tieout_asked_at,omitzero"`
}

// amount is in won.
type amount struct {
	Total   int64 `json:"total"`
	TaxFree int64 `json:"tax_free"`
}

type action struct {
	AID        string `json:"aid,omitempty"`
	Type       string `json:"payment_action_type"`
	Amount     int64  `json:"amount"`
	ApprovedAt string `json:"approved_at,omitempty"`
}

func (p payment) Code() string {
	if p.ErrorCode != 0 {
		return strconv.Itoa(p.ErrorCode)
	}
	return p.Status
}
