package debts

import (
	_ "embed"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

//go:embed concerns.sql
var selectConcerns string

// fact is what other tables hold about an advance, and about the one of its withdrawals that was named.
type fact struct {
	debt.Concerns
	beside int64
}

// queueFacts returns a map by advance, which the next flush fills for the advances and for those of the withdrawals.
func (s *Store) queueFacts(tx *store.Tx, advanceIDs, references []string) map[string]fact {
	facts := map[string]fact{}
	tx.Queue(func(rows pgx.Rows) error {
		var id string
		var f fact
		err := rows.Scan(&id, &f.Differences, &f.AwaitsRecord, &f.Returns, &f.beside)
		facts[id] = f
		return err
	}, selectConcerns, advanceIDs, references, s.banks)
	return facts
}

// findAdvances returns the advances that a query chooses, each with what speaks against debiting it.
func (s *Store) findAdvances(tx *store.Tx, query *gorm.DB) ([]debt.Advance, error) {
	rows, err := advances.Find(query)
	if err != nil || len(rows) == 0 {
		return nil, err
	}
	facts := s.queueFacts(tx, store.Map(rows, func(r advanceRow) string { return r.ID }), nil)
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	return store.Map(rows, func(r advanceRow) debt.Advance { return debt.Advance(r).With(facts[r.ID].Concerns) }), nil
}
