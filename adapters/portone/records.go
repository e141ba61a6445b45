package portone

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"iter"
	"net/url"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/rest"
)

type eventQuery struct {
	StoreID string    `json:"storeId,omitempty"`
	From    time.Time `json:"from"`
	Until   time.Time `json:"until"`
	Size    int       `json:"size"`
	Cursor  string    `json:"cursor,omitempty"`
}

type eventList struct {
	Items []struct {
		Cursor string `json:"cursor"`
		Event  event  `json:"paymentEvent"`
	} `json:"items"`
}

type event struct {
	Type        string  `json:"type"`
	ID          string  `json:"id"`
	PaymentID   string  `json:"paymentId"`
	CreatedAt   string  `json:"createdAt"`
	Channel     channel `json:"channel"`
	Currency    string  `json:"currency"`
	TotalAmount amount  `json:"totalAmount"`
	EventAmount int64   `json:"eventAmount"`
}

// Records lists payment events. PortOne's lists of payments would miss today's refund of an older payment.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	// PortOne does not say whether a range includes its ends, so ask for a little more.
	wider := adapters.Period{From: period.From.Add(-time.Second), Until: period.Until.Add(time.Second)}
	return rest.Records(period, []adapters.Period{wider}, func(window adapters.Period, cursor string) (rest.Page, error) {
		return g.page(ctx, eventQuery{StoreID: g.storeID, From: window.From.UTC(), Until: window.Until.UTC(), Size: 1000, Cursor: cursor})
	})
}

func (g *gateway) page(ctx context.Context, query eventQuery) (rest.Page, error) {
	requestBody, err := json.Marshal(query)
	if err != nil {
		return rest.Page{}, err
	}
	list, err := rest.Fetch[eventList](ctx, g.api, "/payment-events-by-cursor", url.Values{"requestBody": {string(requestBody)}})
	if err != nil {
		return rest.Page{}, err
	}
	if list.Items == nil {
		return rest.Page{}, errors.New("the response holds no list")
	}
	// Nothing marks the last page, so only an empty one ends the list.
	page := rest.Page{More: len(list.Items) > 0}
	for _, item := range list.Items {
		amount, listed := item.Event.orderAmount()
		if !listed {
			return rest.Page{}, rest.UnlistedStatus(item.Event.ID, item.Event.Type)
		}
		page.Cursor = item.Cursor
		page.Records = append(page.Records, adapters.Record{
			ID:         item.Event.ID,
			Reference:  item.Event.PaymentID,
			Money:      rest.MinorUnits(amount, item.Event.Currency),
			OccurredAt: rest.Time(item.Event.CreatedAt),
			Status:     item.Event.Type,
			Void:       g.isPlayMoney(item.Event.Channel),
		})
	}
	return page, nil
}

// orderAmount is the event's signed amount before discounts, which is how a verdict counts it.
func (e event) orderAmount() (amount int64, listed bool) {
	refund := min(e.EventAmount, -e.EventAmount)
	switch e.Type {
	case paid:
		return cmp.Or(e.TotalAmount.Total, e.EventAmount), true
	case partialCancelled:
		return refund, true
	case cancelled:
		return refund - e.TotalAmount.lapsedDiscount(e.TotalAmount.Cancelled), true
	default:
		return 0, false
	}
}
