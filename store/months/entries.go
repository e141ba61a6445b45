package months

import (
	"context"
	"reflect"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

type entryRow struct {
	Key     string             `gorm:"primaryKey"`
	Request books.EntryRequest `gorm:"serializer:json"`
	Status  books.EntryStatus
	MadeBy  string
	MadeAt  time.Time
}

var entries = store.NewTable[entryRow]("manual_entries")

func readEntry(tx *store.Tx, key string) (books.Manual, error) {
	row, err := entries.First(entries.In(tx).Where("key = ?", books.Printable(key)))
	manual := books.Manual{Key: row.Key, EntryRequest: row.Request, Status: row.Status, MadeBy: row.MadeBy, MadeAt: row.MadeAt}
	if err != nil || manual.Status != books.EntryWaiting {
		return manual, err
	}
	review, err := store.FirstReview(tx.OpenReviewsOf(manual.Case()))
	manual.ReviewID = review.ID
	return manual, err
}

func saveEntry(tx *store.Tx, m books.Manual) error {
	entries.Update.Add(tx, entryRow{Key: m.Key, Request: m.EntryRequest, Status: m.Status, MadeBy: m.MadeBy, MadeAt: m.MadeAt})
	return tx.Flush()
}

// Entry returns a manual entry.
func (s *Store) Entry(ctx context.Context, key string) (books.Manual, error) {
	return readEntry(s.db.On(ctx), key)
}

// PutEntry books a manual entry once, or has it wait for a second operator.
func (s *Store) PutEntry(ctx context.Context, key string, request books.EntryRequest, who string) (manual books.Manual, isNew bool, err error) {
	if request, err = request.Checked(key, s.zone.Day(s.db.Now())); err != nil {
		return manual, false, err
	}
	manual, err = store.Change(ctx, s.db, func(tx *store.Tx) (books.Manual, error) {
		closes, err := lockCloses(tx)
		if err != nil {
			return books.Manual{}, err
		}
		stored, found, err := store.Optional(readEntry(tx, key))
		switch isNew = !found; {
		case err != nil:
		case isNew:
			stored = books.Manual{Key: key, EntryRequest: request, Status: books.EntryWaiting, MadeBy: who, MadeAt: tx.Now}
			tx.Audit(who, "entry.make", key, request.Reason)
			err = saveEntry(tx, stored)
		case !reflect.DeepEqual(stored.EntryRequest, request):
			err = books.Conflict("key", "another entry is stored under it")
		case stored.Status == books.EntryRejected:
			err = books.Conflict("key", "this entry was rejected; a new one needs a new key")
		}
		if err != nil || stored.Status != books.EntryWaiting {
			return stored, err
		}
		if carryOut := s.decideEntry(tx, stored, closes); isNew && !tx.Second.Needs(stored.Money()) {
			err = carryOut(books.Review{}, books.Decision{Action: books.Approve})
		} else {
			_, err = tx.Request(stored.Review(), request.Reason, who, carryOut)
		}
		if err != nil {
			return stored, err
		}
		return readEntry(tx, key)
	})
	return manual, isNew, err
}

// LockEntry is the [store.Carrier] of manual entries that wait for a second operator.
func (s *Store) LockEntry(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	closes, err := lockCloses(tx)
	if err != nil {
		return nil, err
	}
	manual, err := readEntry(tx, review.Reference)
	return s.decideEntry(tx, manual, closes), err
}

func (s *Store) decideEntry(tx *store.Tx, waiting books.Manual, closes books.Closes) store.CarryOut {
	return func(_ books.Review, decision books.Decision) error {
		decided, effects, err := waiting.Decided(decision.Action, closes.FirstOpen(), s.zone, tx.Now)
		if err == nil {
			err = tx.Apply(effects)
		}
		if err != nil {
			return err
		}
		return saveEntry(tx, decided)
	}
}
