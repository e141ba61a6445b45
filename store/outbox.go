package store

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
)

type messageRow struct {
	Channel, Stream, Type, Body string
	CreatedAt                   time.Time
	DeliveredAt                 *time.Time
}

// The rows of one statement get their ids in their order.
var outbox = NewTable[messageRow]("outbox")

func (tx *Tx) send(message messageRow) {
	message.CreatedAt = tx.Now
	if message.Channel == books.EventChannel && tx.db.config.FeedOnly {
		// Its delivery is to be in the feed. So retention removes it, and a URL that is configured later does not get it.
		message.DeliveredAt = &tx.Now
		outbox.Insert.Add(tx, message)
		return
	}
	outbox.Insert.Add(tx, message)
	delivery := books.WorkKey{Kind: books.DeliverWork, Source: message.Channel, Subject: message.Stream}
	tx.Schedule(books.Schedule{WorkKey: delivery, DueAt: tx.Now})
}

func (tx *Tx) emit(events []books.Event) {
	for _, event := range events {
		outcome, source := event.Type, books.SourceOfStream(event.Stream)
		tx.Tell(func(o Observer) { o.Outcome(source, outcome) })
		if !tx.Events {
			continue
		}
		event.Timestamp = tx.Now
		tx.send(messageRow{Channel: books.EventChannel, Stream: event.Stream, Type: string(event.Type), Body: tx.JSON(event)})
	}
}

// Alert puts an alert in the outbox, unless its key has been there before.
func (tx *Tx) Alert(news books.Announcement) error {
	alert := news.Head()
	if alert.Key != "" {
		added, err := tx.Exec(`INSERT INTO alert_keys (key) VALUES (?) ON CONFLICT DO NOTHING`, alert.Key)
		if err != nil || added == 0 {
			return err
		}
	}
	tx.send(messageRow{Channel: books.AlertChannel, Stream: alert.Stream(), Type: string(alert.Kind), Body: tx.JSON(news)})
	return nil
}

// Raise puts an alert that belongs to no other change in the outbox.
func (db *DB) Raise(ctx context.Context, alert books.Announcement) error {
	return db.Transact(ctx, func(tx *Tx) error { return tx.Alert(alert) })
}
