package stripe

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"time"

	sdk "github.com/stripe/stripe-go/v85"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/rest"
)

// signs lists the balance transactions that belong to payments. Payouts, fees, transfers and disputes are left out.
var signs = map[sdk.BalanceTransactionType]int64{
	"charge":         +1,
	"payment":        +1,
	"refund":         -1,
	"payment_refund": -1,
	// These undo an earlier line.
	"refund_failure":         +1,
	"payment_failure_refund": -1,
	"payment_reversal":       -1,
}

// Records lists balance transactions. A list of intents would miss refunds, and payments completed on a later day.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	return rest.Records(period, []adapters.Period{period}, func(window adapters.Period, cursor string) (rest.Page, error) {
		return g.page(ctx, window, cursor)
	})
}

func (g *gateway) page(ctx context.Context, window adapters.Period, cursor string) (rest.Page, error) {
	params := &sdk.BalanceTransactionListParams{
		ListParams: sdk.ListParams{Limit: new(int64(100))},
		CreatedRange: &sdk.RangeQueryParams{
			GreaterThanOrEqual: window.From.Unix(),
			LesserThan:         window.Until.Add(time.Second - time.Nanosecond).Unix(),
		},
		Expand: sdk.StringSlice([]string{"data.source", "data.source.payment_intent"}),
	}
	if cursor != "" {
		params.StartingAfter = &cursor
	}
	list := g.client.V1BalanceTransactions.List(ctx, params)
	if list.Err() != nil {
		return rest.Page{}, unwrap(list.Err())
	}
	if list.Data() == nil {
		return rest.Page{}, rest.Foreign(http.StatusOK)
	}
	page := rest.Page{More: list.Meta().HasMore}
	for _, row := range list.Data() {
		page.Cursor = row.ID
		if signs[row.Type] == 0 {
			continue
		}
		record, err := g.record(ctx, row)
		if err != nil {
			return rest.Page{}, fmt.Errorf("line %.80q: %w", row.ID, err)
		}
		page.Records = append(page.Records, record)
	}
	return page, nil
}

// record takes its amount from the row's source, because the row's own is converted to the balance's currency.
func (g *gateway) record(ctx context.Context, row *sdk.BalanceTransaction) (adapters.Record, error) {
	record := adapters.Record{ID: row.ID, OccurredAt: unixTime(row.Created), Status: string(row.Type)}
	var parent *sdk.PaymentIntent
	switch source := cmp.Or(row.Source, &sdk.BalanceTransactionSource{}); {
	case source.Charge != nil:
		record.Money = money(cmp.Or(source.Charge.AmountCaptured, source.Charge.Amount), string(source.Charge.Currency))
		parent = source.Charge.PaymentIntent
	case source.Refund != nil:
		record.Money = money(source.Refund.Amount, string(source.Refund.Currency))
		parent = source.Refund.PaymentIntent
	default:
		return record, errors.New("its source is neither a charge nor a refund")
	}
	record.Money.Amount *= signs[row.Type]

	// Money without an order id is listed under Stripe's own id, so that it shows as a difference.
	if parent == nil {
		record.Reference = row.Source.ID
		return record, nil
	}
	if expanded := parent.Metadata != nil; !expanded {
		var err error
		if parent, err = g.retrieve(ctx, parent.ID); err != nil {
			return record, err
		}
	}
	record.Reference = cmp.Or(parent.Metadata[g.orderIDKey], parent.ID)
	return record, nil
}
