// Package debts stores sellers, advances and withdrawals, the banks' stop switches and the cutover.
//
// The package is not part of the offered Go API, and may change in any release.
package debts

import (
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Store is collection's part of the database.
type Store struct {
	db    *store.DB
	rules debt.Rules
	// banks names the configured banks.
	banks []string

	jobs    *store.Group[string, *WithdrawalJob]
	answers *store.Group[debt.BankAnswer, debt.Withdrawal]
}

// New returns the store that collects by the rules.
func New(db *store.DB, rules debt.Rules) *Store {
	s := &Store{db: db, rules: rules, banks: slices.Collect(maps.Keys(rules.Banks))}
	s.jobs = store.NewBatchGroup(db, s.readJobs)
	s.answers = store.NewTransactionGroup(db, s.takeAnswers)
	return s
}

// Rules are those by which it collects.
func (s *Store) Rules() debt.Rules { return s.rules }

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return s.db.Now() }
