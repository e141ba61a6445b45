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
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/korea"
	"github.com/tieout/tieout/adapters/internal/lookups"
	"github.com/tieout/tieout/adapters/rest"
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
	period   adapters.Period
	payments *lookups.Cache[adapters.Answer]
}

// Records reads the list of each Korean date that the period touches. It reads earlier dates too, because a full
// cancel keeps the approval's transaction id, and so may be listed under the approval's date.
func (g *gateway) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	l := listing{gateway: g, period: period, payments: lookups.New(g.askByTransactionID)}
	dates := korea.Days(period)
	for back := 1; back <= g.lookback; back++ {
		// Only the date of a window is sent, so these can be empty.
		earlier := period.From.In(korea.Zone).AddDate(0, 0, -back)
		dates = append(dates, adapters.Period{From: earlier, Until: earlier})
	}
	return rest.Records(period, dates, func(day adapters.Period, cursor string) (rest.Page, error) {
		return l.page(ctx, day, cursor)
	})
}

func (l listing) page(ctx context.Context, day adapters.Period, cursor string) (rest.Page, error) {
	query := url.Values{"date": {day.From.Format(dateLayout)}, "limit": {"500"}}
	if cursor != "" {
		query.Set("startingSequence", cursor)
	}
	list, err := rest.Fetch[transactionList](ctx, l.api, "/v1/transactions", query)
	if cursor == "" && list.isEmptyDate(err) {
		return rest.Page{}, nil
	}
	if err != nil {
		return rest.Page{}, err
	}
	if list.Pagination.HasMore == nil {
		return rest.Page{}, errors.New("the response does not say whether the list goes on")
	}
	page := rest.Page{More: *list.Pagination.HasMore, Cursor: list.Pagination.NextSequence.String()}
	for _, row := range list.Transactions {
		if day.From.Before(l.period.From) && !row.isCancel() {
			continue
		}
		records, err := l.records(ctx, row)
		if err != nil {
			return rest.Page{}, err
		}
		page.Records = append(page.Records, records...)
	}
	return page, nil
}

// isEmptyDate recognises the ways in which a date without rows may be answered, since NICEPAY documents none.
func (t transactionList) isEmptyDate(err error) bool {
	if refused, ok := errors.AsType[rest.RefusedError](err); ok {
		return slices.Contains(notFoundCodes, refused.Code)
	}
	return err == nil && t.Pagination.HasMore == nil && t.Transactions != nil && len(t.Transactions) == 0
}

func (t transaction) isCancel() bool {
	return t.Status == cancelled || t.Status == "canceled" || t.Status == partialCancelled
}

// record is the row as it stands. A time of exactly midnight is only a date, as in all the manual's examples.
func (t transaction) record() adapters.Record {
	record := adapters.Record{
		ID:         t.TID,
		Reference:  t.OrderID,
		Money:      rest.MinorUnits(t.Amount, t.Currency),
		OccurredAt: korea.Time(t.At),
		DateOnly:   strings.HasSuffix(t.At, "T00:00:00"),
		Status:     t.Status,
	}
	if record.DateOnly {
		record.OccurredAt = record.OccurredAt.In(korea.Zone)
	}
	// The other rows of a payment can repeat the approval's transaction id.
	if t.Status != paid && t.TID != "" {
		record.ID = t.TID + ":" + t.Status + ":" + t.At
	}
	if t.isCancel() {
		record.Money.Amount = min(record.Money.Amount, -record.Money.Amount)
	}
	return record
}

func (l listing) records(ctx context.Context, row transaction) ([]adapters.Record, error) {
	record := row.record()
	switch {
	case row.Status == "vbankCreate", row.Status == "vbankCancelled":
		record.Void = true
		return []adapters.Record{record}, nil
	case row.Status == paid && !record.DateOnly:
		return []adapters.Record{record}, nil
	case row.Status != paid && !row.isCancel():
		return nil, rest.UnlistedStatus(row.TID, row.Status)
	}
	answer, err := l.payments.Get(ctx, cmp.Or(row.OriginalTID, row.TID))
	if err != nil {
		return nil, fmt.Errorf("look up the order %.80q: %w", row.OrderID, err)
	}
	var original payment
	_ = json.Unmarshal(answer.Body, &original) // Without its payment, the row stands as it is.
	if row.isCancel() {
		return original.cancelRecords(row, l.Interpret(answer).Outcome), nil
	}
	return []adapters.Record{timed(record, original.PaidAt)}, nil
}

// timed gives a line the time that its payment has for it, if there is one.
func timed(record adapters.Record, at string) adapters.Record {
	if moment := korea.Time(at); !moment.IsZero() {
		record.OccurredAt, record.DateOnly = moment, false
	}
	return record
}

// cancelRecords settles from the payment what NICEPAY leaves open about a cancel's row: its order id may be that of
// the cancel request, its amount that of the order, and its time that of the approval, whose row it may have replaced.
// So it returns all the payment's lines. Those of other days, and repeats of other rows, are dropped later.
func (p payment) cancelRecords(row transaction, outcome adapters.Outcome) []adapters.Record {
	refund := row.record()
	refund.Reference = cmp.Or(p.OrderID, refund.Reference)
	if outcome != adapters.Approved && outcome != adapters.Cancelled {
		return []adapters.Record{refund}
	}
	var records []adapters.Record
	if paidAt := korea.Time(p.PaidAt); !paidAt.IsZero() {
		money := rest.MinorUnits(p.Amount, p.Currency)
		records = append(records, adapters.Record{ID: p.TID, Reference: refund.Reference, Money: money, OccurredAt: paidAt, Status: paid})
	} else if outcome == adapters.Cancelled {
		refund.Void = true
		return []adapters.Record{refund}
	}

	rowIsListed := false
	for _, c := range p.Cancels {
		if c.TID == row.TID || c.TID != "" && !korea.Time(c.CancelledAt).IsZero() {
			records = append(records, p.recordOfCancel(c, refund))
			rowIsListed = rowIsListed || c.TID == row.TID || row.TID == p.TID
		}
	}
	switch {
	case rowIsListed:
		return records
	case row.TID == p.TID:
		return append(records, timed(refund, p.CancelledAt))
	default:
		return append(records, refund)
	}
}

// recordOfCancel has the same id, whichever of the payment's rows led to it.
func (p payment) recordOfCancel(c cancel, row adapters.Record) adapters.Record {
	record := timed(row, c.CancelledAt)
	record.Money.Amount, record.Status = -c.Amount, partialCancelled
	if c.Amount == p.Amount {
		record.Status = cancelled
	}
	record.ID = c.TID + ":" + record.Status + ":" + record.OccurredAt.In(korea.Zone).Format(korea.LocalTime)
	if strings.HasPrefix(row.ID, c.TID+":") {
		record.Status = row.Status
	}
	return record
}
