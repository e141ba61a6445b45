// Package views reads across subjects, for pages, metrics, exports and checks. It changes nothing.
//
// The package is not part of the offered Go API, and may change in any release.
package views

import (
	"time"

	"github.com/tieout/tieout/store"
)

// Store reads the database.
type Store struct{ db *store.DB }

// New returns the store.
func New(db *store.DB) *Store { return &Store{db: db} }

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return s.db.Now() }
