package views

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// EachJournalLine streams the lines that were booked in a period. Our own time is what counts, so that a period that
// has ended never changes.
func (s *Store) EachJournalLine(ctx context.Context, period adapters.Period, visit func(books.JournalLine) error) error {
	return store.Each(s.db.On(ctx), visit, `SELECT `+store.Journal.Columns+` FROM journal
		 WHERE booked_at >= ? AND booked_at < ? ORDER BY booked_at, entry, amount DESC`,
		period.From, period.Until)
}

// EachBalance streams every account's balance, of what was booked before a moment.
func (s *Store) EachBalance(ctx context.Context, before time.Time, visit func(books.JournalLine) error) error {
	return store.Each(s.db.On(ctx), visit, `SELECT account, holder, currency, sum(amount) AS amount FROM journal WHERE booked_at < ?
		GROUP BY account, holder, currency ORDER BY account, holder, currency`, before)
}
