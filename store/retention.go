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
	FailedCalls Prunable = `DELETE FROM failed_calls WHERE ctid = ANY(ARRAY(
		SELECT ctid FROM failed_calls f WHERE last_at < ?
			AND NOT EXISTS (SELECT FROM reviews WHERE reference = f.reference AND source = f.source AND status = 'open') LIMIT ?))`
	Notifications Prunable = `DELETE FROM notifications WHERE ctid = ANY(ARRAY(
		SELECT ctid FROM notifications WHERE received_at < ? LIMIT ?))`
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

// An event that is removed before it had a position is one that every reader has missed. One position stands for all such.
const pruneOutbox = `
	WITH removed AS (
		DELETE FROM outbox WHERE id = ANY(ARRAY(SELECT id FROM outbox WHERE created_at < ? AND delivered_at IS NOT NULL LIMIT ?))
		RETURNING channel, feed_position
	), batch AS (
		SELECT count(*) AS count, max(feed_position) AS position, bool_or(channel = 'events' AND feed_position IS NULL) AS unread FROM removed)
	UPDATE event_feed SET last_position = CASE WHEN unread THEN last_position + 1 ELSE last_position END,
		pruned_through = CASE WHEN unread THEN last_position + 1 ELSE greatest(pruned_through, position) END
	FROM batch RETURNING count`

// PruneOutbox is [DB.Prune] for the events and alerts that were delivered. It notes how far the feed has been cut.
func (db *DB) PruneOutbox(ctx context.Context, age time.Duration) error {
	for age > 0 {
		removed, err := Change(ctx, db, func(tx *Tx) (int64, error) {
			if _, err := tx.lockFeed(); err != nil {
				return 0, err
			}
			return One[int64](tx, pruneOutbox, tx.Now.Add(-age), pruneBatch)
		})
		if err != nil || removed < pruneBatch {
			return err
		}
	}
	return nil
}
