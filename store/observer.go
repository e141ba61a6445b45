package store

import (
	"time"

	"github.com/tieout/tieout/internal/books"
)

// Observer hears what this process has committed, for its metrics.
type Observer interface {
	// Outcome is something that an event announces, whether or not events are written.
	Outcome(source string, outcome books.EventType)
	// Settled is a payment that was stored as unknown and now has its outcome, that long after its request.
	Settled(gateway string, by books.Trigger, took time.Duration)
}

// Observe sets the observer. Call it before the first transaction.
func (db *DB) Observe(observer Observer) { db.observer = observer }

// Tell has the observer told something if the transaction commits, so that one which is run again counts once.
func (tx *Tx) Tell(tell func(Observer)) {
	if tx.db.observer != nil {
		tx.news = append(tx.news, tell)
	}
}
