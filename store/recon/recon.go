// Package recon stores the outside's records, matches them with the ledger, and keeps each day's report.
//
// The package is not part of the offered Go API, and may change in any release.
package recon

import (
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// Store is reconciliation's part of the database.
type Store struct {
	db      *store.DB
	sources map[string]Source
}

// Source is a source with the cases that its references name.
type Source struct {
	recon.Source
	Cases Cases
	// Debits is nil at a gateway.
	Debits Debits
	// Depositors are the texts of the gateways' payouts to a bank.
	Depositors []string
}

// Cases is the payments of a gateway, or the withdrawals and repayments of a bank.
type Cases interface {
	// Lock locks the case that a reference names, if there is one.
	Lock(tx *store.Tx, source, reference string) error
	// Correct makes the ledger agree with the outside.
	Correct(*store.Tx, recon.Correction) error
	// Pair reports whether the line is to be matched under its partner's reference, or else does the pairing itself.
	Pair(*store.Tx, recon.Correction) (matchUnderPartner bool, err error)
	// Partners suggests partners that are not on the source's account, by the findings' references.
	Partners(*store.Tx, []recon.Finding) (map[string][]recon.Finding, error)
	// NeedsPerson reports whether the difference concerns a case so closely that no standing rule may take the action.
	NeedsPerson(*store.Tx, books.Review, books.Action) (bool, error)
}

// Debits is the withdrawals of a bank, whose record decides whether their advances may be debited again.
type Debits interface {
	// Reconciled follows each complete run.
	Reconciled(*store.Tx, recon.Source, recon.Gaps) error
	// RenewDoubts puts failed withdrawals in doubt again: the named, and those that the unproven times proved absent.
	RenewDoubts(tx *store.Tx, source recon.Source, named []string, unproven recon.Gaps) error
	// Holding returns the references of the lines that hold an advance back.
	Holding(tx *store.Tx, source string) ([]string, error)
}

// New returns the store for the sources, by name.
func New(db *store.DB, sources map[string]Source) *Store { return &Store{db: db, sources: sources} }

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return s.db.Now() }

func (s *Store) source(name string) (Source, error) {
	source, configured := s.sources[name]
	if !configured {
		return Source{}, books.Conflict("source", "%s has no reconcile section in the configuration", name)
	}
	return source, nil
}
