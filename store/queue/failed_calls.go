package queue

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// NoteFailedCall keeps, for the timeline of the work's case, that a call got no answer.
func (s *Store) NoteFailedCall(ctx context.Context, work books.WorkKey, cause books.Cause, at time.Time) error {
	kind, _ := cause.Split()
	tx := s.db.On(ctx)
	_, err := tx.Exec(`
		INSERT INTO failed_calls (reference, source, kind, cause, count, first_at, last_at) VALUES (?, ?, ?, ?, 1, ?, ?)
		ON CONFLICT (reference, source, kind) DO UPDATE
		SET cause = excluded.cause, count = failed_calls.count + 1, last_at = excluded.last_at`,
		work.Subject, work.Source, kind, cause, at, at)
	return err
}
