package toss

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/rest"
)

type transaction struct {
	TransactionKey string      `json:"transactionKey"`
	PaymentKey     string      `json:"paymentKey"`
	OrderID        string      `json:"orderId"`
	Status         string      `json:"status"`
	TransactionAt  string      `json:"transactionAt"`
	Currency       string      `json:"currency"`
	Amount         json.Number `json:"amount"`
}

// listing is one call of Records.
type listing struct {
	*gateway
	payments *rest.Lookups[adapters.Answer]
}

// Records asks for a day at a time, because Toss has refused its own cursors on long ranges.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	l := listing{gateway: g, payments: rest.NewLookups(g.askByKey)}
	return rest.Records(period, rest.KoreanDays(period), func(day adapters.Period, cursor string) (rest.Page, error) {
		return l.page(ctx, day, cursor)
	})
}

func (l listing) page(ctx context.Context, day adapters.Period, cursor string) (rest.Page, error) {
	query := url.Values{
		"startDate": {day.From.Format(rest.LocalTime)},
		// The range includes the whole of its last second.
		"endDate": {day.Until.Add(-time.Nanosecond).Format(rest.LocalTime)},
		"limit":   {"5000"},
	}
	if cursor != "" {
		query.Set("startingAfter", cursor)
	}
	rows, err := rest.Fetch[[]transaction](ctx, l.api, "/v1/transactions", query)
	if err != nil {
		return rest.Page{}, err
	}
	if rows == nil {
		return rest.Page{}, errors.New("the response holds no list")
	}
	// Nothing marks the last page, so only an empty one ends the list.
	page := rest.Page{More: len(rows) > 0}
	for _, row := range rows {
		record, err := l.record(ctx, row)
		if err != nil {
			return rest.Page{}, err
		}
		page.Records, page.Cursor = append(page.Records, record), row.TransactionKey
	}
	return page, nil
}

func (l listing) record(ctx context.Context, row transaction) (adapters.Record, error) {
	record := adapters.Record{
		ID:         row.TransactionKey,
		Reference:  row.OrderID,
		Money:      money(row.Amount, row.Currency),
		OccurredAt: rest.Time(row.TransactionAt),
		Status:     row.Status,
	}
	if _, listed := outcomes[row.Status]; !listed {
		return record, rest.UnlistedStatus(row.TransactionKey, row.Status)
	}
	if row.Status != canceled && row.Status != partialCanceled {
		record.Void = row.Status != done
		return record, nil
	}
	answer, err := l.payments.Get(ctx, row.PaymentKey)
	if err != nil {
		return record, fmt.Errorf("look up the cancelled order %.80q: %w", row.OrderID, err)
	}
	return cancelledRecord(record, l.Interpret(answer)), nil
}

// cancelledRecord reads a row with a cancelled status in the light of its payment. Toss documents neither the sign of
// such a row, nor whether its amount is the cancelled part, nor whether an approval's row keeps its status.
func cancelledRecord(record adapters.Record, payment adapters.Verdict) adapters.Record {
	for _, refund := range payment.Refunds {
		if refund.ID == record.ID {
			record.Money.Amount = -refund.Amount
			return record
		}
	}
	refundsAreNamed := len(payment.Refunds) > 0 && payment.Refunds[0].ID != ""
	if refundsAreNamed && record.Money == payment.Money && record.OccurredAt.Equal(payment.At) {
		return record // It is the approval's own row.
	}
	record.Money.Amount = min(record.Money.Amount, -record.Money.Amount)
	record.Void = payment.Outcome == adapters.Cancelled
	return record
}
