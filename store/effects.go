package store

import (
	"context"

	"github.com/tieout/tieout/internal/books"
)

// apply writes a transition's effects.
func (t *tx) apply(effects books.Effects) error {
	for _, entry := range effects.Entries {
		t.post(entry)
	}
	for _, key := range effects.Ends {
		t.end(key)
	}
	for _, wake := range effects.Schedules {
		t.wake(wake)
	}
	for _, closing := range effects.Closes {
		t.closeReview(closing)
	}
	for _, revision := range effects.Revisions {
		if err := t.reviseReview(revision); err != nil {
			return err
		}
	}
	t.emit(effects.Events)
	for _, alert := range effects.Alerts {
		if err := t.alert(alert); err != nil {
			return err
		}
	}
	for _, review := range effects.Opens {
		if err := t.openReview(review); err != nil {
			return err
		}
	}
	return nil
}

// post writes all lines of an entry in one statement, which is how Postgres checks that they balance.
func (t *tx) post(entry books.Entry) {
	var args []any
	for _, line := range entry.Lines {
		args = append(args, entry.Key, line.Account, line.Holder, line.Amount, entry.Currency,
			entry.Kind, entry.Movement, entry.Reference, entry.RecordID, entry.OccurredAt, t.now)
	}
	t.write(`INSERT INTO journal (entry, account, holder, amount, currency, kind, movement, reference, record_id, occurred_at, booked_at)
		VALUES `+tuples(len(entry.Lines), 11), args...)
}

// Commit writes effects that belong to no row of their own, such as an alert.
func (s *Store) Commit(ctx context.Context, effects books.Effects) error {
	return s.transact(ctx, func(t *tx) error { return t.apply(effects) })
}

// Raise puts an alert in the outbox.
func (s *Store) Raise(ctx context.Context, alert books.Announcement) error {
	return s.Commit(ctx, books.Effects{Alerts: []books.Announcement{alert}})
}
