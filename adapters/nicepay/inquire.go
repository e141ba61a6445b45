package nicepay

import (
	"context"
	"net/url"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/rest"
)

const (
	maxOrderIDBytes = 64
	dateLayout      = "20060102"
	// midnightMargin is how far NICEPAY's time of an order may lie from the producer's.
	midnightMargin = time.Hour
)

// Inquire looks in each place where the payment may be filed, and stops at the first approval.
func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	if lookup.ByRef && lookup.GatewayRef != "" {
		return g.askByTransactionID(ctx, lookup.GatewayRef)
	}
	if len(lookup.OrderID) > maxOrderIDBytes {
		return rest.Remark(0, rest.ImpossibleID), nil
	}
	var best adapters.Answer
	bestRank := -1
	for _, place := range g.places(lookup) {
		answer, err := rest.Ask[payment](ctx, g.api, place.path, place.id, place.query)
		if err != nil {
			return adapters.Answer{}, err
		}
		outcome := g.Interpret(answer).Outcome
		if outcome == adapters.Approved {
			return answer, nil
		}
		if rank := slices.Index(precedence, outcome); rank > bestRank {
			best, bestRank = answer, rank
		}
	}
	return best, nil
}

// precedence is in rising order: an attempt that may still be paid outweighs one that is over.
var precedence = []adapters.Outcome{adapters.NotFound, adapters.Failed, adapters.Cancelled, adapters.Unclear, adapters.Pending}

type place struct {
	path, id string
	query    url.Values
}

func (g *gateway) places(lookup adapters.Lookup) []place {
	requestedAt := lookup.RequestedAt
	if requestedAt.IsZero() {
		requestedAt = g.now()
	}
	var places []place
	var dates []string
	for _, shift := range []time.Duration{0, midnightMargin, -midnightMargin} {
		if date := requestedAt.Add(shift).In(korea.Zone).Format(dateLayout); !slices.Contains(dates, date) {
			dates = append(dates, date)
			places = append(places, place{"/v1/payments/find/", lookup.OrderID, url.Values{"orderDate": {date}}})
		}
	}
	// The transaction id comes last, since it may be that of an earlier attempt.
	if lookup.GatewayRef != "" {
		places = append(places, place{path: byTransactionID, id: lookup.GatewayRef})
	}
	return places
}

// byTransactionID is followed by the id. A POST to that path, with nothing after the id, approves the payment.
const byTransactionID = "/v1/payments/"

func (g *gateway) askByTransactionID(ctx context.Context, id string) (adapters.Answer, error) {
	return rest.Ask[payment](ctx, g.api, byTransactionID, id, nil)
}

func (*gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	return rest.Interpret[payment](answer)
}

// payment is all that is kept of an answer. A time that has not come is the text "0".
type payment struct {
	ResultCode     string   `json:"resultCode"`
	TID            string   `json:"tid,omitempty"`
	OrderID        string   `json:"orderId,omitempty"`
	Status         string   `json:"status,omitempty"`
	PayMethod      string   `json:"payMethod,omitempty"`
	Currency       string   `json:"currency,omitempty"`
	Amount         int64    `json:"amount,omitempty"`
	Balance        *int64   `json:"balanceAmt,omitempty"`
	PaidAt         string   `json:"paidAt,omitempty"`
	FailedAt       string   `json:"failedAt,omitempty"`
	CancelledAt    string   `json:"cancelledAt,omitempty"`
	Cancels        []cancel `json:"cancels,omitempty"`
	VirtualAccount struct {
		ExpiresAt string `json:"vbankExpDate"`
	} `json:"vbank,omitzero"`
}

type cancel struct {
	TID         string `json:"tid,omitempty"`
	Amount      int64  `json:"amount"`
	CancelledAt string `json:"cancelledAt,omitempty"`
}

func (p payment) Code() string {
	if p.ResultCode == succeeded && p.Status != "" {
		return p.Status
	}
	return p.ResultCode
}
