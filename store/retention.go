package store

import (
	"context"
	"time"
)

const pruneBatch = 10_000

// Prunable is something that retention may remove. Its text is the statement that removes one batch.
type Prunable string

// What retention may remove. An answer's outcome and code stay, and so does all of it while its case is in review.
const (
	RawAnswers Prunable = `UPDATE inquiries SET answer = NULL WHERE ctid = ANY(ARRAY(
		SELECT ctid FROM inquiries i WHERE asked_at < ? AND answer IS NOT NULL
			AND NOT EXISTS (SELECT FROM reviews WHERE reference = i.reference AND source = i.source AND status = 'open') LIMIT ?))`
	Notifications Prunable = `DELETE FROM notifications WHERE ctid = ANY(ARRAY(
		SELECT ctid FROM notifications WHERE received_at < ? LIMIT ?))`
	DeliveredMessages Prunable = `DELETE FROM outbox WHERE id = ANY(ARRAY(
		SELECT id FROM outbox WHERE created_at < ? AND delivered_at IS NOT NULL LIMIT ?))`
)

// Prune removes what is older than the age, a batch to a transaction. An age of zero removes nothing.
func (db *DB) Prune(ctx context.Context, what Prunable, age time.Duration) error {
	tx := db.On(ctx)
	for age > 0 {
		if removed, err := tx.Exec(string(what), tx.Now.Add(-age), pruneBatch); err != nil || removed < pruneBatch {
			return err
		}
	}
	return nil
}
