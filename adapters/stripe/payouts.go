package stripe

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/lookups"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
	"github.com/tieout/tieout/adapters/rest"
)

// maxListPages is ten million objects.
const maxListPages = 100_000

// Settlements lists the balance transactions of each payout that is to arrive on those days. A payout that has failed
// keeps its lines, and a later one has its return.
func (g *gateway) Settlements(ctx context.Context, first, last string) iter.Seq2[adapters.SettlementLine, error] {
	return rest.Settlements(first, last, func(first, last time.Time) iter.Seq2[[]adapters.SettlementLine, error] {
		return func(yield func([]adapters.SettlementLine, error) bool) {
			l := listing{gateway: g, orderIDs: lookups.New(g.fetchOrderID)}
			payouts, err := l.payouts(ctx, first, last.AddDate(0, 0, 1))
			if err != nil {
				yield(nil, err)
				return
			}
			for _, payout := range payouts {
				more, err := l.listPayout(ctx, payout, func(lines []adapters.SettlementLine) bool { return yield(lines, nil) })
				if err != nil {
					yield(nil, fmt.Errorf("payout %.80q of %s: %w", payout.ID, payout.day(), err))
					return
				}
				if !more {
					return
				}
			}
		}
	})
}

// day reads the arrival date, which Stripe writes as that day's midnight in UTC.
func (p payoutObject) day() string { return unixTime(p.ArrivalDate).Format(time.DateOnly) }

// payouts are oldest first.
func (l listing) payouts(ctx context.Context, from, until time.Time) ([]payoutObject, error) {
	query := url.Values{
		"arrival_date[gte]": {strconv.FormatInt(from.Unix(), 10)},
		"arrival_date[lt]":  {strconv.FormatInt(until.Unix(), 10)},
	}
	var payouts []payoutObject
	for page, err := range pages(ctx, l.api, "/v1/payouts", query, func(p payoutObject) string { return p.ID }) {
		if err != nil {
			return nil, err
		}
		payouts = append(payouts, page...)
	}
	slices.Reverse(payouts)
	return payouts, nil
}

// checkListable refuses a payout whose lines Stripe would not give in full.
func (p payoutObject) checkListable() error {
	switch {
	case p.ID == "" || p.ArrivalDate == 0:
		return errors.New("it has no id or no arrival date")
	case !p.Automatic, p.ReconciliationStatus == "not_applicable":
		return errors.New("its lines cannot be listed, because Stripe lists only those of automatic payouts")
	case p.ReconciliationStatus != "completed":
		return fmt.Errorf("its lines are not ready: reconciliation_status is %.40q", p.ReconciliationStatus)
	}
	return nil
}

// listPayout passes on each page of a payout's lines. It reports false if each wants no more.
func (l listing) listPayout(ctx context.Context, payout payoutObject, each func([]adapters.SettlementLine) bool) (bool, error) {
	if err := payout.checkListable(); err != nil {
		return false, err
	}
	query := expanding("data.source", "data.source.payment_intent")
	query.Set("payout", payout.ID)
	var net int64
	for rows, err := range pages(ctx, l.api, "/v1/balance_transactions", query, func(row payoutRow) string { return row.ID }) {
		if err != nil {
			return false, err
		}
		var lines []adapters.SettlementLine
		for _, row := range rows {
			if row.isOwnRowOf(payout) {
				continue
			}
			net += row.Net
			line, listed, err := l.settlementLine(ctx, row)
			if err != nil {
				return false, fmt.Errorf("line %.80q: %w", row.ID, err)
			}
			if listed {
				line.PayoutOn, line.PayoutID = payout.day(), payout.ID
				lines = append(lines, line)
			}
		}
		if !each(lines) {
			return false, nil
		}
	}
	if net != payout.Amount {
		return false, fmt.Errorf("it is %s, but its lines add up to %s", money(payout.Amount, payout.Currency), money(net, payout.Currency))
	}
	return true, nil
}

// pages yields each page of one of Stripe's lists.
func pages[T any](ctx context.Context, api rest.API, path string, query url.Values, id func(T) string) iter.Seq2[[]T, error] {
	return func(yield func([]T, error) bool) {
		query.Set("limit", "100")
		cursors := map[string]bool{}
		for range maxListPages {
			page, err := ratelimit.Retry(ctx, func() (list[T], error) { return get[list[T]](ctx, api, path, query) })
			if err == nil && (page.Data == nil || page.HasMore && len(page.Data) == 0) {
				err = rest.Foreign(http.StatusOK)
			}
			if err != nil {
				yield(nil, err)
				return
			}
			if !yield(page.Data, nil) || !page.HasMore {
				return
			}
			cursor := id(page.Data[len(page.Data)-1])
			if cursors[cursor] {
				break
			}
			cursors[cursor] = true
			query.Set("starting_after", cursor)
		}
		yield(nil, errors.New("the list has no end, or its cursor does not advance"))
	}
}
