package months

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// bounds are a month's cut, and that of the month before.
type bounds struct {
	Baseline
	Until, BookedUntil, From, BookedFrom time.Time
	Zone                                 string
	Closing                              books.Month
	First                                books.Day
}

const (
	untilItsEnd = `occurred_at < @Until AND booked_at < @BookedUntil`
	beforeIt    = `(occurred_at < @From AND booked_at < @BookedFrom)`
	turnover    = `coalesce(sum(amount) FILTER (WHERE NOT ` + beforeIt + ` AND amount > 0), 0) AS debits,
		coalesce(-sum(amount) FILTER (WHERE NOT ` + beforeIt + ` AND amount < 0), 0) AS credits`
)

func (s *Store) each(ctx context.Context, month books.Month, visit func(books.Turnover) error, query string) error {
	tx := s.db.On(ctx)
	closes, err := readCloses(tx)
	if err != nil {
		return err
	}
	cut, err := closes.Cut(month, s.zone)
	if err != nil {
		return err
	}
	before, err := closes.Cut(month.Add(-1), s.zone)
	if err != nil {
		return err
	}
	base, err := baselineBefore(tx, month)
	if err != nil {
		return err
	}
	return store.Each(tx, visit, query, bounds{
		Baseline: base, Until: cut.MovedBefore, BookedUntil: cut.BookedBefore, From: before.MovedBefore, BookedFrom: before.BookedBefore,
		Zone: cut.Zone.String(), First: month.First(),
	})
}

// EachTurnover streams a month's trial balance. It leaves out an account that begins at zero and is not posted to.
func (s *Store) EachTurnover(ctx context.Context, month books.Month, visit func(books.Turnover) error) error {
	return s.each(ctx, month, visit, `SELECT * FROM (
			SELECT account, holder, currency, coalesce(sum(amount) FILTER (WHERE `+beforeIt+`), 0) AS opening, `+turnover+`
			FROM `+ledger+` WHERE `+untilItsEnd+` GROUP BY account, holder, currency) t
		WHERE (opening, debits, credits) <> (0, 0, 0) ORDER BY account, holder, currency`)
}

// EachDailyTurnover streams what was posted to each account on each of a month's accounting days.
func (s *Store) EachDailyTurnover(ctx context.Context, month books.Month, visit func(books.Turnover) error) error {
	return s.each(ctx, month, visit, `
		SELECT greatest(moved, first) AS day, CASE WHEN moved < first THEN to_char(moved, 'YYYY-MM') ELSE '' END AS belongs_to,
			currency, account, holder, `+turnover+`
		FROM `+ledger+`, LATERAL (SELECT CAST(occurred_at AT TIME ZONE @Zone AS date) AS moved, CAST(@First AS date) AS first) d
		WHERE `+untilItsEnd+` AND NOT `+beforeIt+` GROUP BY 1, 2, 3, 4, 5 ORDER BY 1, 2, 3, 4, 5`)
}
