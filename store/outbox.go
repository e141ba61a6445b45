package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
)

const insertMessages = `INSERT INTO outbox (channel, stream, type, body, created_at) VALUES `

// emit writes events in one statement, so that their ids are in their order.
func (t *tx) emit(events []books.Event) {
	if !t.events || len(events) == 0 {
		return
	}
	var args []any
	for _, event := range events {
		event.Timestamp = t.now
		args = append(args, books.EventChannel, event.Stream, event.Type, t.json(event), t.now)
		t.deliver(books.EventChannel, event.Stream)
	}
	t.write(insertMessages+tuples(len(events), 5), args...)
}

func (t *tx) alert(news books.Announcement) error {
	alert := news.Head()
	if alert.Key != "" {
		added, err := t.exec(`INSERT INTO alert_keys VALUES (?) ON CONFLICT DO NOTHING`, alert.Key)
		if err != nil || added == 0 {
			return err
		}
	}
	t.write(insertMessages+tuples(1, 5), books.AlertChannel, alert.Stream(), alert.Kind, t.json(news), t.now)
	t.deliver(books.AlertChannel, alert.Stream())
	return t.flush()
}

func (t *tx) deliver(channel, stream string) {
	t.wake(books.Schedule{WorkKey: books.WorkKey{Kind: books.DeliverWork, Source: channel, Subject: stream}, DueAt: t.now})
}

// Undelivered returns a stream's oldest messages that have yet to be delivered.
func (s *Store) Undelivered(ctx context.Context, channel, stream string, limit int) ([]books.Message, error) {
	return all[books.Message](s.on(ctx), `
		SELECT id, uid, type, body, created_at FROM outbox
		WHERE stream = ? AND channel = ? AND delivered_at IS NULL ORDER BY id LIMIT ?`, stream, channel, limit)
}

// MarkDelivered records that the messages went out together.
func (s *Store) MarkDelivered(ctx context.Context, messages ...books.Message) error {
	ids := column(messages, func(m books.Message) int64 { return m.ID })
	t := s.on(ctx)
	_, err := t.exec(`UPDATE outbox SET delivered_at = ? WHERE id = ANY(?)`, t.now, ids)
	return err
}

// Deliveries returns the times, newest first, at which a stream of alerts has been delivered since a moment.
func (s *Store) Deliveries(ctx context.Context, stream string, since time.Time) ([]time.Time, error) {
	return all[time.Time](s.on(ctx), `
		SELECT DISTINCT delivered_at FROM outbox WHERE stream = ? AND delivered_at > ? ORDER BY 1 DESC`, stream, since)
}
