package recon

import (
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// LockRecord keeps a bank's record and its differences from changing, and says what the record covers.
func (s *Store) LockRecord(tx *store.Tx, bank string) (recon.Basis, recon.Coverage, error) {
	source, err := s.source(bank)
	if err != nil {
		return recon.Basis{}, nil, err
	}
	if err := lockSource(tx, bank); err != nil {
		return recon.Basis{}, nil, err
	}
	covered, err := coverage(tx, bank)
	return source.Basis, covered, err
}

// LockHolding locks likewise, and returns the references of the lines that keep an advance from being debited again.
func (s *Store) LockHolding(tx *store.Tx, bank string) ([]string, error) {
	if err := lockSource(tx, bank); err != nil {
		return nil, err
	}
	debits := s.sources[bank].Debits
	if debits == nil {
		return nil, nil
	}
	return debits.Holding(tx, bank)
}

// Rebooked brings a bank's reviews and days up to date with what was booked under the references, at those times.
func (s *Store) Rebooked(tx *store.Tx, bank string, references []string, times []time.Time) error {
	source, configured := s.sources[bank]
	if !configured {
		return nil
	}
	days := store.Map(times, source.Day)
	c, err := newComparison(tx, source, slices.Max(days))
	if err != nil {
		return err
	}
	// A credit that is booked is no longer a part of a day's total.
	if _, err := tx.Exec(`DELETE FROM pairings WHERE source = ? AND record = ANY(?) AND NOT by_person`, bank, store.List[string](references)); err != nil {
		return err
	}
	outdated, err := reviewAfresh(tx, c.only(references...))
	if err != nil {
		return err
	}
	return rematchDays(tx, source, append(days, outdated...))
}
