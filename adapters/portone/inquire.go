package portone

import (
	"cmp"
	"context"
	"encoding/json"
	"net/url"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	if lookup.ByRef && lookup.GatewayRef != "" {
		return g.askAboutAttempt(ctx, lookup)
	}
	return g.ask(ctx, g.storeID, lookup.OrderID)
}

func (g *gateway) ask(ctx context.Context, storeID, paymentID string) (adapters.Answer, error) {
	return rest.Ask[payment](ctx, g.api, "/payments/", paymentID, inStore(storeID))
}

// inStore is the query of a lookup in a store, or with none in the credential's.
func inStore(storeID string) url.Values {
	if storeID == "" {
		return nil
	}
	return url.Values{"storeId": {storeID}}
}

func (g *gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	verdict := rest.Interpret[payment](answer)
	var paid payment
	if verdict.Outcome == adapters.Approved && json.Unmarshal(answer.Body, &paid) == nil && g.isPlayMoney(paid.Channel) {
		return rest.Doubt(verdict, "test_channel")
	}
	return verdict
}

// isPlayMoney matters because one secret sees live and test channels alike, and the buyer's browser names the channel.
func (g *gateway) isPlayMoney(through channel) bool {
	return through.Type == "TEST" && !g.acceptTestChannels
}

// payment is all that is kept of a payment or an error.
type payment struct {
	ErrorType       string         `json:"type,omitempty"`
	Status          string         `json:"status,omitempty"`
	ID              string         `json:"id,omitempty"`
	TransactionID   string         `json:"transactionId,omitempty"`
	StoreID         string         `json:"storeId,omitempty"`
	Channel         channel        `json:"channel,omitzero"`
	Currency        string         `json:"currency,omitempty"`
	Amount          amount         `json:"amount,omitzero"`
	RequestedAt     string         `json:"requestedAt,omitempty"`
	StatusChangedAt string         `json:"statusChangedAt,omitempty"`
	PaidAt          string         `json:"paidAt,omitempty"`
	FailedAt        string         `json:"failedAt,omitempty"`
	CancelledAt     string         `json:"cancelledAt,omitempty"`
	Cancellations   []cancellation `json:"cancellations,omitempty"`
	Method          struct {
		Type      string `json:"type,omitempty"`
		ExpiredAt string `json:"expiredAt,omitempty"`
		// PaymentDeadline is a convenience store's name for the same time.
		PaymentDeadline string `json:"paymentDeadline,omitempty"`
		RefundStatus    string `json:"refundStatus,omitempty"`
	} `json:"method,omitzero"`
	Failure struct {
		PGCode string `json:"pgCode"`
	} `json:"failure,omitzero"`
	// Successes is ours, not PortOne's: how many of the payment's attempts were paid, if more than one.
	Successes int `json:"tieout_successes,omitempty"`
}

type channel struct {
	Type       string `json:"type,omitempty"`
	PGProvider string `json:"pgProvider,omitempty"`
}

type amount struct {
	Total     int64 `json:"total"`
	Discount  int64 `json:"discount"`
	Paid      int64 `json:"paid"`
	Cancelled int64 `json:"cancelled"`
}

type cancellation struct {
	Status      string `json:"status,omitempty"`
	ID          string `json:"id,omitempty"`
	TotalAmount int64  `json:"totalAmount"`
	RequestedAt string `json:"requestedAt,omitempty"`
	CancelledAt string `json:"cancelledAt,omitempty"`
}

func (p payment) Code() string { return cmp.Or(p.Status, p.ErrorType) }

// lapsedDiscount is what the last cancel of a wholly cancelled order undoes beyond the buyer's own money. The order is
// booked before discounts, so without it the refunds would fall short of the approval.
func (a amount) lapsedDiscount(refunded int64) int64 {
	if refunded+a.Discount == a.Total {
		return a.Discount
	}
	return 0
}
