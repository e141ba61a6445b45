package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
)

// Pile is a number of things that wait at one source, and since when the oldest does. Piles are counted on
// every scrape, so each query reads only unfinished rows, and none grows with what has been settled.
type Pile struct {
	Source string
	Count  int
	Oldest time.Time
}

// UnknownPayments piles up the unknown payments by gateway.
func (s *Store) UnknownPayments(ctx context.Context) ([]Pile, error) {
	return all[Pile](s.on(ctx), `
		SELECT gateway AS source, count(*) AS count, min(requested_at) AS oldest FROM payments
		WHERE status = 'unknown' GROUP BY gateway`)
}

// UnsettledWithdrawals piles up, by bank, the withdrawals that were sent and whose outcome is not in the books.
func (s *Store) UnsettledWithdrawals(ctx context.Context) ([]Pile, error) {
	return all[Pile](s.on(ctx), `
		SELECT bank AS source, count(*) AS count, min(coalesce(sent_at, planned_at)) AS oldest FROM withdrawals
		WHERE state IN ('sending', 'confirmed') GROUP BY bank`)
}

// OpenReviewPiles piles up the open reviews by source.
func (s *Store) OpenReviewPiles(ctx context.Context) ([]Pile, error) {
	return all[Pile](s.on(ctx), `
		SELECT source, count(*) AS count, min(opened_at) AS oldest FROM reviews WHERE status = 'open' GROUP BY source`)
}

// DueWork piles up, by source, the work that is due and that no attempt holds.
func (s *Store) DueWork(ctx context.Context) ([]Pile, error) {
	t := s.on(ctx)
	return all[Pile](t, `
		SELECT source, count(*) AS count, min(due_at) AS oldest FROM work
		WHERE dead_at IS NULL AND due_at <= ? AND (lease_until IS NULL OR lease_until <= ?) GROUP BY source`, t.now, t.now)
}

// DeadLetterPiles piles up the dead letters by source.
func (s *Store) DeadLetterPiles(ctx context.Context) ([]Pile, error) {
	return all[Pile](s.on(ctx), `
		SELECT source, count(*) AS count, min(dead_at) AS oldest FROM work WHERE dead_at IS NOT NULL GROUP BY source`)
}

// UndeliveredMessages piles up the outbox by channel. A stream that has something to deliver has a row of work, living
// or dead, so the delivered ones are never read.
func (s *Store) UndeliveredMessages(ctx context.Context) ([]Pile, error) {
	return all[Pile](s.on(ctx), `
		SELECT work.source, sum(waiting.count)::bigint AS count, min(waiting.oldest) AS oldest
		FROM work, LATERAL (SELECT count(*) AS count, min(created_at) AS oldest FROM outbox
			WHERE stream = work.subject AND channel = work.source AND delivered_at IS NULL) AS waiting
		WHERE work.kind = ? AND waiting.count > 0 GROUP BY work.source`, books.DeliverWork)
}

// PausedBanks lists the banks that take no new withdrawals.
func (s *Store) PausedBanks(ctx context.Context) ([]debt.Pause, error) {
	return all[debt.Pause](s.on(ctx), `SELECT * FROM banks WHERE paused_at IS NOT NULL`)
}

// LastGoodRun returns when the latest day that has a complete run was compared, or [books.ErrNotFound]. Running an
// earlier day again does not move it.
func (s *Store) LastGoodRun(ctx context.Context, source string) (time.Time, error) {
	run, err := one[struct{ FinishedAt time.Time }](s.on(ctx), `
		SELECT finished_at FROM reconciliations WHERE source = ? AND result <> 'incomplete' ORDER BY day DESC LIMIT 1`, source)
	return run.FinishedAt, err
}

// RecoveredBy counts how unknown payments were settled.
type RecoveredBy struct {
	Notification int `json:"notification"`
	Asking       int `json:"asking"`
	Person       int `json:"person"`
}

// RecoveredLately counts those of a gateway and origin within [books.DriftWindow].
func (s *Store) RecoveredLately(ctx context.Context, gateway string, origin adapters.Origin) (RecoveredBy, error) {
	t := s.on(ctx)
	return one[RecoveredBy](t, `
		SELECT count(*) FILTER (WHERE settled_by = 'notification') AS notification,
			count(*) FILTER (WHERE settled_by = 'asking') AS asking, count(*) FILTER (WHERE settled_by = 'person') AS person
		FROM payments WHERE gateway = ? AND origin = ? AND settled_by IN ('notification', 'asking', 'person') AND settled_at > ?`,
		gateway, origin, t.now.Add(-payment.DriftWindow))
}
