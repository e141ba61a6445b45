// Package lookups keeps a listing from asking twice about one payment.
package lookups

import (
	"context"

	"github.com/tieout/tieout/adapters/internal/ratelimit"
)

// maxLookups is enough for a day of a million lines of which a tenth are refunds.
const maxLookups = 100_000

// Cache remembers the payments that one listing has looked up, since several lines can belong to one payment.
// Make one for each listing: a payment may have a new refund by the next.
type Cache[T any] struct {
	ask   func(ctx context.Context, id string) (T, error)
	known map[string]T
}

// New returns a cache that gets each payment from ask.
func New[T any](ask func(ctx context.Context, id string) (T, error)) *Cache[T] {
	return &Cache[T]{ask: ask, known: map[string]T{}}
}

// Get asks about a payment unless it is remembered, and waits out a rate limit.
func (l *Cache[T]) Get(ctx context.Context, id string) (T, error) {
	payment, remembered := l.known[id]
	if remembered {
		return payment, nil
	}
	payment, err := ratelimit.Retry(ctx, func() (T, error) { return l.ask(ctx, id) })
	if err != nil {
		return payment, err
	}
	if len(l.known) == maxLookups {
		clear(l.known)
	}
	l.known[id] = payment
	return payment, nil
}
