package months

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// Baseline is the close from whose stored balances a query starts. The zero value starts from nothing.
type Baseline struct {
	Month                     books.Month
	MovedBefore, BookedBefore time.Time
	// RestFrom is when the first line was booked that the balances lack, or else the month's end.
	RestFrom time.Time
}

// ledger is the journal, with one line for each balance of the [Baseline] in place of the lines that make it up.
const ledger = `(
	SELECT account, holder, currency, amount, timestamptz '-infinity' AS occurred_at, timestamptz '-infinity' AS booked_at
	FROM close_balances WHERE month = @Month
	UNION ALL
	SELECT account, holder, currency, amount, occurred_at, booked_at FROM journal
	WHERE booked_at >= @RestFrom AND NOT (occurred_at < @MovedBefore AND booked_at < @BookedBefore)) ledger`

const anyMonth = books.Month("9999-12")

func baselineBefore(tx *store.Tx, month books.Month) (Baseline, error) {
	base, _, err := store.Optional(store.First[Baseline](tx.Table("baselines").Where("month < ?", month).Order("month DESC")))
	return base, err
}

// KeepBalances stores the balances of the last close, unless that has been done. It comes after the close's commit, when
// no line can join the month any more, so that posting does not wait for the sums.
func (s *Store) KeepBalances(ctx context.Context) error {
	return s.db.Transact(store.Lengthy(ctx), func(tx *store.Tx) error {
		closes, err := lockCloses(tx)
		if err != nil || len(closes) == 0 {
			return err
		}
		month := closes[len(closes)-1].Month
		base, err := baselineBefore(tx, anyMonth)
		if err != nil || base.Month == month {
			return err
		}
		cut, err := closes.Cut(month, s.zone)
		if err != nil {
			return err
		}
		_, err = tx.Exec(`
			WITH balances AS (INSERT INTO close_balances SELECT CAST(@Closing AS text), account, holder, currency, sum(amount) FROM `+ledger+`
				WHERE `+untilItsEnd+` GROUP BY account, holder, currency HAVING sum(amount) <> 0)
			INSERT INTO baselines SELECT CAST(@Closing AS text), CAST(@Until AS timestamptz), CAST(@BookedUntil AS timestamptz),
				least(min(booked_at), CAST(@Until AS timestamptz))
			FROM `+ledger+` WHERE NOT (`+untilItsEnd+`)`,
			bounds{Baseline: base, Closing: month, Until: cut.MovedBefore, BookedUntil: cut.BookedBefore})
		return err
	})
}
