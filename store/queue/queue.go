// Package queue stores the rows of work, the outages of their sources, and what the outbox has yet to deliver.
//
// The package is not part of the offered Go API, and may change in any release.
package queue

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

const workColumns = `id, kind, source, subject, generation, claims AS leases, due_at, attempts, faults, age_from,
	lease_until, dead_at, last_result, failing_since`

// Store is the work loop's part of the database. The steps that every attempt takes share their statements.
type Store struct {
	db *store.DB

	leases      *store.Group[leaseRequest, *books.Work]
	finished    *store.Group[books.Work, struct{}]
	undelivered *store.Group[stream, []books.Message]
	delivered   *store.Group[[]int64, struct{}]
}

// New returns the store.
func New(db *store.DB) *Store {
	return &Store{
		db: db, leases: store.NewBatchGroup(db, grantLeases), finished: store.NewBatchGroup(db, finish),
		undelivered: store.NewBatchGroup(db, readUndelivered), delivered: store.NewBatchGroup(db, markDelivered),
	}
}

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return s.db.Now() }

// Skew compares this process's clock with the database's.
func (s *Store) Skew(ctx context.Context) (books.Skew, error) {
	tx := s.db.On(ctx)
	skew := tx.QueueSkew()
	err := tx.Flush()
	return *skew, err
}

// Raise puts an alert in the outbox.
func (s *Store) Raise(ctx context.Context, alert books.Announcement) error {
	return s.db.Raise(ctx, alert)
}

// StartPeriod starts a period's work unless it has been started before, by this process or any other.
func (s *Store) StartPeriod(ctx context.Context, key books.WorkKey) error {
	tx := s.db.On(ctx)
	_, err := tx.Exec(`
		WITH first AS (INSERT INTO periods (kind, source, subject) VALUES (?, ?, ?) ON CONFLICT DO NOTHING RETURNING kind, source, subject)
		INSERT INTO work (kind, source, subject, due_at, age_from) SELECT kind, source, subject, ?, ? FROM first
		ON CONFLICT DO NOTHING`, key.Kind, key.Source, key.Subject, tx.Now, tx.Now)
	return err
}

// LastPeriod returns the subject of the latest period of a job that has been started, or nothing.
func (s *Store) LastPeriod(ctx context.Context, lane Lane) (string, error) {
	return store.One[string](s.db.On(ctx), `SELECT coalesce(max(subject), '') FROM periods WHERE kind = ? AND source = ?`, lane.Kind, lane.Source)
}

// DeadLetters lists the work that was given up, oldest first.
func (s *Store) DeadLetters(ctx context.Context, page store.Page) ([]books.Work, error) {
	return store.All[books.Work](s.db.On(ctx), `SELECT `+workColumns+` FROM work WHERE dead_at IS NOT NULL AND id > ? ORDER BY id LIMIT ?`,
		page.After, page.Limit)
}

// RetryDeadLetter has a dead letter tried once more. Its count and age stand, so it dies again unless that settles it.
func (s *Store) RetryDeadLetter(ctx context.Context, id int64, who string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		work, err := store.One[books.Work](tx, `UPDATE work SET due_at = ?, `+store.NextGeneration+`, `+store.Alive+`
			WHERE id = ? AND dead_at IS NOT NULL RETURNING `+workColumns, tx.Now, id)
		tx.Audit(who, "dead_letter.retry", work.Subject, string(work.Kind)+" "+work.Source)
		return err
	})
}

// RunByHand makes due the row of a task that a person runs. A task of an earlier generation can no longer lease the
// row, so the row gets a new task. A dead letter's own task runs it without help.
//
// An early run repeats the last attempt. If it used the next, a few clicks would end days of rechecks within a minute.
func (s *Store) RunByHand(ctx context.Context, task books.Work) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		_, err := tx.Exec(`UPDATE work SET due_at = ?, attempts = greatest(attempts - 1, 0) WHERE id = ? AND kind = ? AND due_at > ?`,
			tx.Now, task.ID, task.Kind, tx.Now)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`UPDATE work SET `+store.NextGeneration+`, `+store.Alive+` WHERE id = ? AND kind = ? AND generation <> ?`,
			task.ID, task.Kind, task.Generation)
		return err
	})
}

// FirstLiving returns the lane's living work that has the lowest subject.
func (s *Store) FirstLiving(ctx context.Context, lane Lane) (books.Work, bool, error) {
	return store.Optional(store.One[books.Work](s.db.On(ctx), `
		SELECT * FROM (
			SELECT `+workColumns+` FROM work WHERE kind = ? AND source = ? AND dead_at IS NULL AND NOT queued
			UNION ALL SELECT `+workColumns+` FROM work WHERE kind = ? AND source = ? AND dead_at IS NULL AND queued) living
		ORDER BY subject LIMIT 1`, lane.Kind, lane.Source, lane.Kind, lane.Source))
}
