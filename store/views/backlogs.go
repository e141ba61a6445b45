package views

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// Backlog is a number of things that wait at one source, and since when the oldest does. Backlogs are counted on
// every scrape, so each query reads only unfinished rows, and none grows with what has been settled.
type Backlog struct {
	Source string
	Count  int
	Oldest time.Time
}

// UnknownPayments counts the unknown payments by gateway.
func (s *Store) UnknownPayments(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT gateway AS source, count(*) AS count, min(requested_at) AS oldest FROM payments
		WHERE status = 'unknown' GROUP BY gateway`)
}

// OwedCancels counts, by gateway, the payments that are owed a cancel.
func (s *Store) OwedCancels(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT gateway AS source, count(*) AS count, min(cancelling_since) AS oldest FROM payments
		WHERE cancelling_since IS NOT NULL GROUP BY gateway`)
}

// UnsettledWithdrawals counts, by bank, the withdrawals that were sent and whose outcome is not in the books.
func (s *Store) UnsettledWithdrawals(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT bank AS source, count(*) AS count, min(coalesce(sent_at, planned_at)) AS oldest FROM withdrawals
		WHERE state IN ('sending', 'confirmed') GROUP BY bank`)
}

// OpenReviews counts the open reviews by source.
func (s *Store) OpenReviews(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT source, count(*) AS count, min(opened_at) AS oldest FROM reviews WHERE status = 'open' GROUP BY source`)
}

// DueWork counts, by source, the work that is due and that no attempt holds.
func (s *Store) DueWork(ctx context.Context) ([]Backlog, error) {
	tx := s.db.On(ctx)
	return store.All[Backlog](tx, `
		SELECT source, count(*) AS count, min(due_at) AS oldest FROM work
		WHERE dead_at IS NULL AND due_at <= ? AND (lease_until IS NULL OR lease_until <= ?) GROUP BY source`, tx.Now, tx.Now)
}

// DeadLetters counts the dead letters by source.
func (s *Store) DeadLetters(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT source, count(*) AS count, min(dead_at) AS oldest FROM work WHERE dead_at IS NOT NULL GROUP BY source`)
}

// UndeliveredMessages counts the outbox by channel. A stream that has something to deliver has a row of work, living
// or dead, so the delivered ones are never read.
func (s *Store) UndeliveredMessages(ctx context.Context) ([]Backlog, error) {
	return store.All[Backlog](s.db.On(ctx), `
		SELECT work.source, sum(waiting.count)::bigint AS count, min(waiting.oldest) AS oldest
		FROM work, LATERAL (SELECT count(*) AS count, min(created_at) AS oldest FROM outbox
			WHERE stream = work.subject AND channel = work.source AND delivered_at IS NULL) AS waiting
		WHERE work.kind = ? AND waiting.count > 0 GROUP BY work.source`, books.DeliverWork)
}

// RecoveredBy counts how unknown payments were settled.
type RecoveredBy struct {
	Notification int `json:"notification"`
	Asking       int `json:"asking"`
	Person       int `json:"person"`
}

// RecoveredLately counts those of a gateway and origin within [books.DriftWindow].
func (s *Store) RecoveredLately(ctx context.Context, gateway string, origin adapters.Origin) (RecoveredBy, error) {
	tx := s.db.On(ctx)
	return store.One[RecoveredBy](tx, `
		SELECT count(*) FILTER (WHERE settled_by = 'notification') AS notification,
			count(*) FILTER (WHERE settled_by = 'asking') AS asking, count(*) FILTER (WHERE settled_by = 'person') AS person
		FROM payments WHERE gateway = ? AND origin = ? AND settled_by IN ('notification', 'asking', 'person') AND settled_at > ?`,
		gateway, origin, tx.Now.Add(-payment.DriftWindow))
}
