package views

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// EachJournalLine streams the lines that were booked in a period. A period that has ended is sealed first, and so
// never changes.
func (s *Store) EachJournalLine(ctx context.Context, period adapters.Period, visit func(books.JournalLine) error) error {
	if err := s.db.Seal(ctx, period.Until); err != nil {
		return err
	}
	return store.Each(s.db.On(ctx), visit, `SELECT `+store.JournalColumns+` FROM journal
		 WHERE booked_at >= ? AND booked_at < ? ORDER BY booked_at, entry, amount DESC`,
		period.From, period.Until)
}

// EachBalance streams every account's balance, of what was booked before a moment.
func (s *Store) EachBalance(ctx context.Context, before time.Time, visit func(books.JournalLine) error) error {
	if err := s.db.Seal(ctx, before); err != nil {
		return err
	}
	return store.Each(s.db.On(ctx), visit, `SELECT account, holder, currency, sum(amount) AS amount FROM journal WHERE booked_at < ?
		GROUP BY account, holder, currency ORDER BY account, holder, currency`, before)
}
