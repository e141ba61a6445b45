package stripe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/lookups"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
	"github.com/tieout/tieout/adapters/rest"
)

// listing is one call of Records or Settlements.
type listing struct {
	*gateway
	orderIDs *lookups.Cache[string]
}

// Records lists balance transactions. A list of intents would miss refunds, and payments completed on a later day.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	l := listing{gateway: g, orderIDs: lookups.New(g.fetchOrderID)}
	return rest.Records(period, []adapters.Period{period}, func(window adapters.Period, cursor string) (rest.Page, error) {
		return l.page(ctx, window, cursor)
	})
}

func (l listing) page(ctx context.Context, window adapters.Period, cursor string) (rest.Page, error) {
	query := expanding("data.source", "data.source.payment_intent")
	query.Set("limit", "100")
	query.Set("created[gte]", strconv.FormatInt(window.From.Unix(), 10))
	query.Set("created[lt]", strconv.FormatInt(window.Until.Add(time.Second-time.Nanosecond).Unix(), 10))
	if cursor != "" {
		query.Set("starting_after", cursor)
	}
	rows, err := ratelimit.Retry(ctx, func() (list[balanceRow], error) {
		return get[list[balanceRow]](ctx, l.api, "/v1/balance_transactions", query)
	})
	if err != nil {
		return rest.Page{}, err
	}
	if rows.Data == nil {
		return rest.Page{}, rest.Foreign(http.StatusOK)
	}
	page := rest.Page{More: rows.HasMore}
	for _, row := range rows.Data {
		page.Cursor = row.ID
		record, listed, err := l.record(ctx, row)
		if err != nil {
			return rest.Page{}, fmt.Errorf("line %.80q: %w", row.ID, err)
		}
		if listed {
			page.Records = append(page.Records, record)
		}
	}
	return page, nil
}

// record returns the row's line, or false if the row is left out.
func (l listing) record(ctx context.Context, row balanceRow) (adapters.Record, bool, error) {
	name, source := row.category(), row.Source.object
	if slices.Contains(leftOut, name) {
		return adapters.Record{}, false, nil
	}
	category, known := categories[name]
	ordinary := known && category.kind == ""
	switch {
	case ordinary && source.Kind != "charge" && source.Kind != "refund":
		return adapters.Record{}, false, errors.New("its source is neither a charge nor a refund")
	case !ordinary && row.Amount == 0:
		// Only a fee was charged.
		return adapters.Record{}, false, nil
	case !ordinary && !category.fits(row):
		return row.unclassified(), true, nil
	}
	reference, err := l.reference(ctx, source)
	if err != nil {
		return adapters.Record{}, false, err
	}
	record := adapters.Record{
		ID:         row.ID,
		Reference:  reference,
		Money:      category.money(row),
		OccurredAt: unixTime(row.Created),
		Status:     cmp.Or(string(category.kind), row.Type),
		Kind:       category.kind,
	}
	if state := row.uncollected(); state != "" {
		// The status differs too, since a basis that lists statuses counts void lines.
		record.Status, record.Void, record.Pending = row.Type+":"+state, true, state == "pending"
	}
	return record, true, nil
}

// reference lists money without an order id under Stripe's own id, so that it shows as a difference.
func (l listing) reference(ctx context.Context, source sourceObject) (string, error) {
	orderID, err := l.orderID(ctx, source.PaymentIntent.object)
	if err != nil {
		return "", err
	}
	return cmp.Or(orderID, source.PaymentIntent.object.ID, source.ID), nil
}

// orderID fetches the intent if the list has only its id.
func (l listing) orderID(ctx context.Context, listed intentObject) (string, error) {
	if listed.ID == "" || listed.Metadata != nil {
		return listed.Metadata[l.orderIDKey], nil
	}
	return l.orderIDs.Get(ctx, listed.ID)
}

func (g *gateway) fetchOrderID(ctx context.Context, id string) (string, error) {
	found, err := g.retrieve(ctx, id)
	if err != nil {
		return "", err
	}
	return found.Metadata[g.orderIDKey], nil
}
