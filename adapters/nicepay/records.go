package nicepay

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"iter"
	"net/url"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/rest"
)

type transactionList struct {
	Pagination struct {
		HasMore      *bool       `json:"hasMore"`
		NextSequence json.Number `json:"nextSequence"`
	} `json:"pagination"`
	Transactions []transaction `json:"transactions"`
}

type transaction struct {
	TID         string `json:"tid"`
	OriginalTID string `json:"originalTid"`
	OrderID     string `json:"orderId"`
	Currency    string `json:"currency"`
	Amount      int64  `json:"amount"`
	Status      string `json:"transactionStatus"`
	At          string `json:"transactionAt"`
}

// listing is one call of Records.
type listing struct {
	*gateway
	payments *rest.Lookups[adapters.Answer]
}

// Records reads the list of each Korean date that the period touches.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	l := listing{gateway: g, payments: rest.NewLookups(g.askByTransactionID)}
	return rest.Records(period, rest.KoreanDays(period), func(day adapters.Period, cursor string) (rest.Page, error) {
		return l.page(ctx, day, cursor)
	})
}

func (g *gateway) askByTransactionID(ctx context.Context, id string) (adapters.Answer, error) {
	return rest.Ask[payment](ctx, g.api, byTransactionID, id, nil)
}

func (l listing) page(ctx context.Context, day adapters.Period, cursor string) (rest.Page, error) {
	query := url.Values{"date": {day.From.Format(dateLayout)}, "limit": {"500"}}
	if cursor != "" {
		query.Set("startingSequence", cursor)
	}
	list, err := rest.Fetch[transactionList](ctx, l.api, "/v1/transactions", query)
	if err != nil {
		return rest.Page{}, err
	}
	if list.Pagination.HasMore == nil {
		return rest.Page{}, errors.New("the response does not say whether the list goes on")
	}
	page := rest.Page{More: *list.Pagination.HasMore, Cursor: list.Pagination.NextSequence.String()}
	for _, row := range list.Transactions {
		records, err := l.records(ctx, row)
		if err != nil {
			return rest.Page{}, err
		}
		page.Records = append(page.Records, records...)
	}
	return page, nil
}

func (l listing) records(ctx context.Context, row transaction) ([]adapters.Record, error) {
	record := adapters.Record{
		ID:         row.TID,
		Reference:  row.OrderID,
		Money:      rest.MinorUnits(row.Amount, row.Currency),
		OccurredAt: rest.Time(row.At),
		Status:     row.Status,
	}
	// The other rows of a payment can repeat the approval's transaction id.
	if row.Status != paid && row.TID != "" {
		record.ID = row.TID + ":" + row.Status + ":" + row.At
	}
	switch row.Status {
	case paid:
		return []adapters.Record{record}, nil
	case "vbankCreate", "vbankCancelled":
		record.Void = true
		return []adapters.Record{record}, nil
	case cancelled, "canceled", partialCancelled:
		record.Money.Amount = min(record.Money.Amount, -record.Money.Amount)
		return l.completeCancel(ctx, row, record)
	default:
		return nil, rest.UnlistedStatus(row.TID, row.Status)
	}
}

// completeCancel settles from the payment what NICEPAY leaves open about a cancel's row: its order id may be that of
// the cancel request, its amount that of the order, and it may have taken the place of the approval's row.
func (l listing) completeCancel(
	ctx context.Context, row transaction, refund adapters.Record,
) ([]adapters.Record, error) {
	answer, err := l.payments.Get(ctx, cmp.Or(row.OriginalTID, row.TID))
	if err != nil {
		return nil, fmt.Errorf("look up the cancelled order %.80q: %w", row.OrderID, err)
	}
	verdict := l.Interpret(answer)
	refund.Reference = cmp.Or(verdict.OrderID, refund.Reference)
	var original payment
	if verdict.Outcome != adapters.Approved || json.Unmarshal(answer.Body, &original) != nil {
		return []adapters.Record{refund}, nil //nolint:nilerr // Without its payment, the row stands as it is.
	}
	if same := slices.DeleteFunc(original.Cancels, func(c cancel) bool { return c.TID != row.TID }); len(same) == 1 {
		refund.Money.Amount, refund.OccurredAt = -same[0].Amount, rest.Time(same[0].CancelledAt, row.At)
	}
	if verdict.At.In(rest.Korea).Format(dateLayout) != rest.Time(row.At).In(rest.Korea).Format(dateLayout) {
		return []adapters.Record{refund}, nil
	}
	// Where the approval has a row of its own after all, this one has the same id and is dropped as a repeat.
	approval := adapters.Record{ID: original.TID, Reference: refund.Reference, Money: verdict.Money, OccurredAt: verdict.At, Status: paid}
	return []adapters.Record{approval, refund}, nil
}
