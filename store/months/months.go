// Package months closes months, takes manual entries, reads the books by accounting day, and verifies them.
//
// The package is not part of the offered Go API, and may change in any release.
package months

import (
	"context"
	"slices"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// Store is the months' part of the database.
type Store struct {
	db      *store.DB
	zone    books.Zone
	sources []recon.Source
}

// New returns the store for months in the zone, whose days the sources must have tied.
func New(db *store.DB, zone books.Zone, sources []recon.Source) *Store {
	// One process stores a close's blockers and another compares them, so their order must not vary.
	byName := slices.SortedFunc(slices.Values(sources), func(a, b recon.Source) int { return strings.Compare(a.Name, b.Name) })
	return &Store{db: db, zone: zone, sources: byName}
}

// Closes lists the closes, oldest first.
func (s *Store) Closes(ctx context.Context) (books.Closes, error) { return readCloses(s.db.On(ctx)) }

func readCloses(tx *store.Tx) (books.Closes, error) {
	return store.Find[books.Close](tx.Table("closes").Order("month"))
}

// lockCloses lets one transaction at a time close a month or make a manual entry.
func lockCloses(tx *store.Tx) (books.Closes, error) {
	if _, err := tx.Exec(`SELECT pg_advisory_xact_lock(hashtext('tieout close'))`); err != nil {
		return nil, err
	}
	return readCloses(tx)
}
