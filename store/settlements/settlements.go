// Package settlements stores gateways' settlement lines, books them and their payouts, and keeps each gateway's report.
//
// The package is not part of the offered Go API, and may change in any release.
package settlements

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

// Store is settlement's part of the database.
type Store struct {
	db       *store.DB
	gateways map[string]settlement.Rules
	banks    Banks
}

// Banks is the reconciliation of the accounts that receive the payouts.
type Banks interface {
	// LockRecord keeps a bank's record and its differences from changing, and says what the record covers.
	LockRecord(tx *store.Tx, bank string) (recon.Basis, recon.Coverage, error)
	// LockHolding locks likewise, and returns the references of the lines that keep an advance from being debited again.
	LockHolding(tx *store.Tx, bank string) ([]string, error)
	// Rebooked brings the bank's reviews and days up to date with what was booked under the references, at those times.
	Rebooked(tx *store.Tx, bank string, references []string, times []time.Time) error
}

// New returns the store for the gateways that are settled, by name.
func New(db *store.DB, gateways map[string]settlement.Rules, banks Banks) *Store {
	return &Store{db: db, gateways: gateways, banks: banks}
}

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return s.db.Now() }

// lock lets one transaction at a time change a gateway's settlement, and returns its rules.
func (s *Store) lock(tx *store.Tx, gateway string) (settlement.Rules, error) {
	rules, err := s.Rules(gateway)
	if err == nil {
		_, err = tx.Exec(`SELECT pg_advisory_xact_lock(hashtext('tieout settlement'), hashtext(?))`, gateway)
	}
	return rules, err
}

// Rules returns a gateway's rules.
func (s *Store) Rules(gateway string) (settlement.Rules, error) {
	rules, configured := s.gateways[gateway]
	if !configured {
		return rules, books.Conflict("gateway", "%s has no settlement section in the configuration", gateway)
	}
	return rules, nil
}

// Report returns a gateway's latest report, which lists the differences of all days.
func (s *Store) Report(ctx context.Context, gateway string) (settlement.Report, error) {
	stored, err := readState(s.db.On(ctx), gateway)
	if err == nil && stored.Report.CheckedAt.IsZero() {
		err = books.ErrNotFound
	}
	return stored.Report, err
}
