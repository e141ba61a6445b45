package portone

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/internal/lookups"
	"github.com/tieout/tieout/adapters/rest"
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
	Type      string `json:"type"`
	ID        string `json:"id"`
	PaymentID string `json:"paymentId"`
	StoreID   string `json:"storeId"`
	Method    struct {
		Type string `json:"type"`
	} `json:"method"`
	CreatedAt   string  `json:"createdAt"`
	Channel     channel `json:"channel"`
	Currency    string  `json:"currency"`
	TotalAmount amount  `json:"totalAmount"`
	EventAmount int64   `json:"eventAmount"`
}

// listing is one call of Records.
type listing struct {
	*gateway
	payments *lookups.Cache[payment]
	stores   storeCheck
}

// Records lists payment events. PortOne's lists of payments would miss today's refund of an older payment.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	// PortOne does not say whether a range includes its ends, so ask for a little more.
	wider := adapters.Period{From: period.From.Add(-time.Second), Until: period.Until.Add(time.Second)}
	payments := g.lookupsIn(g.storeID)
	l := &listing{gateway: g, payments: payments, stores: storeCheck{gateway: g, own: payments}}
	return rest.Records(period, []adapters.Period{wider}, func(window adapters.Period, cursor string) (rest.Page, error) {
		return l.page(ctx, eventQuery{StoreID: g.storeID, From: window.From.UTC(), Until: window.Until.UTC(), Size: 1000, Cursor: cursor})
	})
}

func (l *listing) page(ctx context.Context, query eventQuery) (rest.Page, error) {
	requestBody, err := json.Marshal(query)
	if err != nil {
		return rest.Page{}, err
	}
	list, err := rest.Fetch[eventList](ctx, l.api, "/payment-events-by-cursor", url.Values{"requestBody": {string(requestBody)}})
	if err != nil {
		return rest.Page{}, err
	}
	if list.Items == nil {
		return rest.Page{}, errors.New("the response holds no list")
	}
	// Nothing marks the last page, so only an empty one ends the list.
	page := rest.Page{More: len(list.Items) > 0}
	for _, item := range list.Items {
		if err := l.stores.admit(ctx, item.Event); err != nil {
			return rest.Page{}, err
		}
		records, err := l.records(ctx, item.Event)
		if err != nil {
			return rest.Page{}, err
		}
		page.Records, page.Cursor = append(page.Records, records...), item.Cursor
	}
	return page, nil
}

func (g *gateway) lookupsIn(storeID string) *lookups.Cache[payment] {
	return lookups.New(func(ctx context.Context, id string) (payment, error) { return g.find(ctx, storeID, id) })
}

// find returns a payment with no status if the store has none of this id.
func (g *gateway) find(ctx context.Context, storeID, paymentID string) (payment, error) {
	answer, err := g.ask(ctx, storeID, paymentID)
	if err != nil {
		return payment{}, fmt.Errorf("look up the order %.80q: %w", paymentID, err)
	}
	var found payment
	err = json.Unmarshal(answer.Body, &found)
	return found, err
}

func (l *listing) records(ctx context.Context, e event) ([]adapters.Record, error) {
	amount, listed := e.orderAmount()
	if !listed {
		return nil, rest.UnlistedStatus(e.ID, e.Type)
	}
	record := adapters.Record{
		ID:         e.ID,
		Reference:  e.PaymentID,
		Money:      rest.MinorUnits(amount, e.Currency),
		OccurredAt: korea.Time(e.CreatedAt),
		Status:     e.Type,
		Void:       l.isPlayMoney(e.Channel),
	}
	if !e.mayBeRefundedByTransfer() {
		return []adapters.Record{record}, nil
	}
	p, err := l.payments.Get(ctx, e.PaymentID)
	if err != nil {
		return nil, err
	}
	if !p.isLatestRefund(record.OccurredAt) {
		return []adapters.Record{record}, nil
	}
	return korea.TransferLines(record, p.transfer()), nil
}

// mayBeRefundedByTransfer holds for a cancel of a virtual account, or of a store's payment whose method is not given.
func (e event) mayBeRefundedByTransfer() bool {
	return e.Type != paid && (e.Method.Type == "PaymentMethodVirtualAccount" || e.Method.Type == "" && e.StoreID != "")
}

// isLatestRefund reports whether the cancellation that is nearest to an event's time is the payment's latest.
func (p payment) isLatestRefund(at time.Time) bool {
	refunds := p.succeededCancellations()
	if len(refunds) == 0 {
		return true
	}
	nearest := slices.MinFunc(refunds, func(a, b adapters.Refund) int { return cmp.Compare(a.At.Sub(at).Abs(), b.At.Sub(at).Abs()) })
	return !slices.ContainsFunc(refunds, func(r adapters.Refund) bool { return r.At.After(nearest.At) })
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
