package views

import (
	"context"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// An entry's accounting day is the one on which its money moved.

const turnoverColumns = `coalesce(sum(amount) FILTER (WHERE occurred_at >= @From AND amount > 0), 0) AS debits,
	coalesce(-sum(amount) FILTER (WHERE occurred_at >= @From AND amount < 0), 0) AS credits`

// EachTurnover streams a month's trial balance. It leaves out an account that begins at zero and is not posted to.
func (s *Store) EachTurnover(ctx context.Context, month books.Month, zone books.Zone, visit func(books.Turnover) error) error {
	return store.Each(s.db.On(ctx), visit, `SELECT * FROM (
			SELECT account, holder, currency, coalesce(sum(amount) FILTER (WHERE occurred_at < @From), 0) AS opening, `+turnoverColumns+`
			FROM journal WHERE occurred_at < @Until GROUP BY account, holder, currency) t
		WHERE (opening, debits, credits) <> (0, 0, 0) ORDER BY account, holder, currency`, month.Period(zone))
}

// EachDailyTurnover streams what was posted to each account on each of a month's days, in the order of days and currencies.
func (s *Store) EachDailyTurnover(ctx context.Context, month books.Month, zone books.Zone, visit func(books.Turnover) error) error {
	days := struct {
		adapters.Period
		Zone string
	}{month.Period(zone), zone.String()}
	return store.Each(s.db.On(ctx), visit, `SELECT CAST(occurred_at AT TIME ZONE @Zone AS date) AS day, currency, account, holder, `+turnoverColumns+`
		FROM journal WHERE occurred_at >= @From AND occurred_at < @Until GROUP BY 1, 2, 3, 4 ORDER BY 1, 2, 3, 4`, days)
}
