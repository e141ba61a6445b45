package views

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const (
	// MostCounted is where a count for a page stops, so that a backlog does not slow down the page that shows it.
	MostCounted = 1000
	// RecoveriesSampled is how many of the latest recovered payments are looked at, per gateway and origin.
	RecoveriesSampled = 100
)

// Sum is the rows that share a name and a currency.
type Sum struct {
	Name string
	adapters.Money
	Count  int
	Oldest time.Time
}

// UnknownSums sums up a gateway's oldest unknown payments, up to [MostCounted].
func (s *Store) UnknownSums(ctx context.Context, gateway string) ([]Sum, error) {
	return store.All[Sum](s.db.On(ctx), `SELECT currency, count(*), sum(amount) AS amount, min(requested_at) AS oldest
		FROM (SELECT amount, currency, requested_at FROM payments WHERE gateway = ? AND status = 'unknown' ORDER BY requested_at LIMIT ?) oldest
		GROUP BY currency ORDER BY oldest`, gateway, MostCounted)
}

// ReviewSums sums up the oldest open reviews, up to [MostCounted].
func (s *Store) ReviewSums(ctx context.Context) ([]Sum, error) {
	return store.All[Sum](s.db.On(ctx), `SELECT currency, count(*), sum(amount) AS amount, min(opened_at) AS oldest
		FROM (SELECT amount, currency, opened_at FROM reviews WHERE status = 'open' ORDER BY id LIMIT ?) oldest GROUP BY currency ORDER BY oldest`, MostCounted)
}

// WithdrawalSums sums up a day's withdrawals by their state.
func (s *Store) WithdrawalSums(ctx context.Context, day books.Day) ([]Sum, error) {
	return store.All[Sum](s.db.On(ctx), `SELECT state AS name, currency, count(*), sum(amount) AS amount FROM withdrawals WHERE day = ?
		GROUP BY state, currency ORDER BY array_position('{applied,confirmed,sending,planned,failed,returned}', state)`, day)
}

// CountDeadLetters counts the dead letters, up to [MostCounted].
func (s *Store) CountDeadLetters(ctx context.Context) (int, error) {
	return store.One[int](s.db.On(ctx), `SELECT count(*) FROM (SELECT FROM work WHERE dead_at IS NOT NULL ORDER BY id LIMIT ?) dead`, MostCounted)
}

// Recoveries counts what settled a gateway's latest recovered payments of one origin.
type Recoveries struct {
	Gateway                            string
	Origin                             adapters.Origin
	ByNotification, ByAsking, ByPerson int
}

// Recoveries samples each gateway's recovered payments. An origin that has none is left out.
func (s *Store) Recoveries(ctx context.Context, gateways []string) ([]Recoveries, error) {
	return store.All[Recoveries](s.db.On(ctx), `
		SELECT g.gateway, o.origin, count(*) FILTER (WHERE settled_by = 'notification') AS by_notification,
			count(*) FILTER (WHERE settled_by = 'asking') AS by_asking, count(*) FILTER (WHERE settled_by = 'person') AS by_person
		FROM unnest(?::text[]) g (gateway), unnest(?::text[]) o (origin), LATERAL (
			SELECT settled_by FROM payments p
			WHERE p.gateway = g.gateway AND p.origin = o.origin AND settled_by IN ('notification', 'asking', 'person')
			ORDER BY settled_at DESC LIMIT ?) latest
		GROUP BY 1, 2 ORDER BY 1, 2`,
		store.List[string](gateways), store.List[string]{string(adapters.Checkout), string(adapters.Recurring)}, RecoveriesSampled)
}
