package recon

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// A bank's record decides whether an advance may be debited again. When the record changes, this file holds back the
// advances that the old record freed, until a run has compared the new one.

// matchedUnder is the reference under which the line r is matched.
const matchedUnder = `coalesce((SELECT reference FROM pairings WHERE source = r.source AND record = r.reference
	AND movement = CASE WHEN r.amount > 0 THEN 'in' ELSE 'back' END), r.reference)`

// holdForLostLines is called before lines go, which are given as a FROM and WHERE clause about r. A failed withdrawal
// that they show as paid is in doubt, and so is one that the unproven times proved absent. A return that they show
// is unproven.
func holdForLostLines(tx *store.Tx, source Source, lines string, in intake, unproven recon.Gaps) error {
	if source.Debits == nil {
		return nil
	}
	_, err := tx.Exec(`INSERT INTO unproven_returns (source, reference)
		SELECT @Source, reference FROM (SELECT `+matchedUnder+` AS reference`+lines+` AND amount < 0) debits
		WHERE NOT starts_with(reference, 'row:') ON CONFLICT DO NOTHING`, in)
	if err != nil {
		return err
	}
	credited, err := store.All[string](tx, `SELECT DISTINCT `+matchedUnder+lines+` AND amount > 0`, in)
	if err != nil {
		return err
	}
	return source.Debits.RenewDoubts(tx, source.Source, slices.DeleteFunc(credited, books.IsRow), unproven)
}

// holdForNewCredits is called before the staged lines are stored. A new credit that names no case may be a withdrawal
// that its day had proved absent.
func holdForNewCredits(tx *store.Tx, source Source, in intake) error {
	if source.Debits == nil {
		return nil
	}
	minutes, err := store.All[time.Time](tx, `SELECT min(occurred_at) FROM staged s
		WHERE part = ANY(@Parts) AND amount > 0 AND NOT void AND starts_with(reference, 'row:')
			AND occurred_at < (SELECT max(ends_at) FROM coverage WHERE source = @Source)
			AND NOT EXISTS (SELECT FROM records WHERE reference = s.reference AND source = @Source AND NOT void OFFSET 0)
		GROUP BY date_trunc('minute', occurred_at)`, in)
	if err != nil || len(minutes) == 0 {
		return err
	}
	days := store.Map(minutes, func(minute time.Time) adapters.Period { return source.Period(source.Day(minute)) })
	return source.Debits.RenewDoubts(tx, source.Source, nil, days)
}

func unprovenReturns(tx *store.Tx, source string) ([]string, error) {
	return store.All[string](tx, `SELECT reference FROM unproven_returns WHERE source = ?`, source)
}

// releaseReturns ends the hold of the unproven returns of which the table found leaves nothing open.
func releaseReturns(tx *store.Tx, source string) error {
	_, err := tx.Exec(`DELETE FROM unproven_returns WHERE source = ? AND reference NOT IN (
		SELECT reference FROM found WHERE movement = 'back' AND class IN ('difference', 'awaited'))`, source)
	return err
}
