package toss

import (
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
	payments *lookups.Cache[adapters.Answer]
}

// Records asks for a day at a time, because Toss has refused its own cursors on long ranges.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	l := listing{gateway: g, payments: lookups.New(g.askByKey)}
	return rest.Records(period, korea.Days(period), func(day adapters.Period, cursor string) (rest.Page, error) {
		return l.page(ctx, day, cursor)
	})
}

func (l listing) page(ctx context.Context, day adapters.Period, cursor string) (rest.Page, error) {
	query := url.Values{
		"startDate": {day.From.Format(korea.LocalTime)},
		// The range includes the whole of its last second.
		"endDate": {day.Until.Add(-time.Nanosecond).Format(korea.LocalTime)},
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
		records, err := l.records(ctx, row)
		if err != nil {
			return rest.Page{}, err
		}
		page.Records, page.Cursor = append(page.Records, records...), row.TransactionKey
	}
	return page, nil
}

func (l listing) records(ctx context.Context, row transaction) ([]adapters.Record, error) {
	record := adapters.Record{
		ID:         row.TransactionKey,
		Reference:  row.OrderID,
		Money:      money(row.Amount, row.Currency),
		OccurredAt: korea.Time(row.TransactionAt),
		Status:     row.Status,
	}
	if _, listed := outcomes[row.Status]; !listed {
		return nil, rest.UnlistedStatus(row.TransactionKey, row.Status)
	}
	if row.Status != canceled && row.Status != partialCanceled {
		record.Void = row.Status != done
		return []adapters.Record{record}, nil
	}
	answer, err := l.payments.Get(ctx, row.PaymentKey)
	if err != nil {
		return nil, fmt.Errorf("look up the cancelled order %.80q: %w", row.OrderID, err)
	}
	var p payment
	_ = json.Unmarshal(answer.Body, &p) // Without its payment, the row stands as it is.
	return p.cancelledRecords(record, l.Interpret(answer)), nil
}

// cancelledRecords reads a row with a cancelled status in the light of its payment. Toss documents neither the sign of
// such a row, nor whether its amount is the cancelled part, nor whether an approval's row keeps its status.
func (p payment) cancelledRecords(record adapters.Record, verdict adapters.Verdict) []adapters.Record {
	if verdict.Outcome == adapters.Approved {
		own := slices.IndexFunc(p.Cancels, func(c cancel) bool { return c.TransactionKey == record.ID })
		if own >= 0 {
			return p.recordsOfCancel(record, p.Cancels[own])
		}
		cancelsAreNamed := len(p.Cancels) > 0 && p.Cancels[0].TransactionKey != ""
		if cancelsAreNamed && record.Money == verdict.Money && record.OccurredAt.Equal(verdict.At) {
			return []adapters.Record{record} // It is the approval's own row.
		}
	}
	record.Money.Amount = min(record.Money.Amount, -record.Money.Amount)
	record.Void = verdict.Outcome == adapters.Cancelled
	return []adapters.Record{record}
}

func (p payment) recordsOfCancel(record adapters.Record, own cancel) []adapters.Record {
	record.Money.Amount = -own.in(p.Currency).Amount
	if own.state() != rest.Completed {
		record.Status += ":" + own.CancelStatus
		record.Void, record.Pending = true, own.state() == rest.UnderWay
		return []adapters.Record{record}
	}
	completed := p.withCompletedCancels(adapters.Verdict{Money: money(p.TotalAmount, p.Currency)}).Refunds
	if completed[len(completed)-1].ID != own.TransactionKey {
		return []adapters.Record{record}
	}
	return korea.TransferLines(record, p.transfer())
}
