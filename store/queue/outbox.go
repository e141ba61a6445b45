package queue

import (
	"context"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

type stream struct {
	channel, name string
	limit         int64
}

// Undelivered returns a stream's oldest messages that have yet to be delivered.
func (s *Store) Undelivered(ctx context.Context, channel, name string, limit int) ([]books.Message, error) {
	return s.undelivered.Do(ctx, stream{channel: channel, name: name, limit: int64(limit)})
}

// The inner query keeps the planner from reading the outbox in the order of its ids.
const selectUndelivered = `
	SELECT ordinality, m.* FROM unnest($1::text[], $2::text[], $3::bigint[]) WITH ORDINALITY AS key (channel, stream, most), LATERAL (
		SELECT * FROM (SELECT id, uid::text, type, body, created_at FROM outbox
			WHERE stream = key.stream AND channel = key.channel AND delivered_at IS NULL OFFSET 0) waiting
		ORDER BY id LIMIT key.most) m`

func readUndelivered(tx *store.Tx, streams []stream) ([][]books.Message, error) {
	messages := make([][]books.Message, len(streams))
	tx.Queue(func(rows pgx.Rows) error {
		var position int
		var m books.Message
		err := rows.Scan(&position, &m.ID, &m.UID, &m.Type, &m.Body, &m.CreatedAt)
		if err == nil {
			messages[position-1] = append(messages[position-1], m)
		}
		return err
	}, selectUndelivered, store.Map(streams, func(s stream) string { return s.channel }),
		store.Map(streams, func(s stream) string { return s.name }), store.Map(streams, func(s stream) int64 { return s.limit }))
	return messages, tx.Flush()
}

// MarkDelivered records that the messages went out together.
func (s *Store) MarkDelivered(ctx context.Context, messages ...books.Message) error {
	_, err := s.delivered.Do(ctx, store.Map(messages, func(m books.Message) int64 { return m.ID }))
	return err
}

func markDelivered(tx *store.Tx, ids [][]int64) ([]struct{}, error) {
	tx.Queue(ignore, `UPDATE outbox SET delivered_at = $1 WHERE id = ANY($2)`, tx.Now, slices.Concat(ids...))
	return make([]struct{}, len(ids)), nil
}

// Deliveries returns the times, newest first, at which a stream of alerts has been delivered since a moment.
func (s *Store) Deliveries(ctx context.Context, stream string, since time.Time) ([]time.Time, error) {
	return store.All[time.Time](s.db.On(ctx), `
		SELECT DISTINCT delivered_at FROM outbox WHERE stream = ? AND delivered_at > ? ORDER BY 1 DESC`, stream, since)
}
