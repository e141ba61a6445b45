package months

import (
	"context"
	"embed"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// Each file is one statement, and so sees one moment. It gives a subject, a figure's name and value as it is stored, and
// the name and value of the same figure worked out from elsewhere. It checks the cases that are open or have changed
// since @RestFrom, each with all its history. "balances" has each account's.
//
//go:embed invariants/*.sql
var invariants embed.FS

const mostDiscrepancies = "100"

// Verified is what came of checking the books.
type Verified struct {
	OK            bool                `json:"ok"`
	Discrepancies []books.Discrepancy `json:"discrepancies"`
	// After is the last month that was not read again.
	After books.Month `json:"after,omitempty"`
}

// Verify checks the books' invariants from the last close on, or else all of them, and returns the first discrepancies
// of each.
func (s *Store) Verify(ctx context.Context, all bool) (result Verified, err error) {
	tx := s.db.On(ctx)
	var base Baseline
	if !all {
		if base, err = baselineBefore(tx, anyMonth); err != nil {
			return result, err
		}
	}
	found, err := verify(tx, base)
	if err != nil {
		return result, err
	}
	return Verified{OK: len(found) == 0, Discrepancies: found, After: base.Month}, nil
}

func verify(tx *store.Tx, base Baseline) ([]books.Discrepancy, error) {
	files, err := invariants.ReadDir("invariants")
	if err != nil {
		return nil, err
	}
	found := []books.Discrepancy{}
	for _, file := range files {
		query, err := invariants.ReadFile("invariants/" + file.Name())
		if err != nil {
			return nil, err
		}
		broken, err := store.All[books.Discrepancy](tx, `
			WITH balances AS NOT MATERIALIZED (SELECT account, holder, sum(amount) AS total FROM `+ledger+` GROUP BY account, holder)
			SELECT subject, figure, coalesce(stored, 0) AS stored, against, coalesce(expected, 0) AS expected
			FROM (`+string(query)+`) AS figures (subject, figure, stored, against, expected)
			WHERE coalesce(stored, 0) <> coalesce(expected, 0) ORDER BY subject, figure, against LIMIT `+mostDiscrepancies, base)
		if err != nil {
			return nil, err
		}
		found = append(found, broken...)
	}
	return found, nil
}
