package recon

import (
	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// assignTotals pairs the credits that name no case with the totals of the days that are compared by total. It looks
// ahead as far as the day's own total may be posted.
func assignTotals(tx *store.Tx, c *comparison) error {
	for day := c.Day; len(c.Totalled) > 0 && day <= c.source.LastAwaited(c.Day); day = day.Add(1) {
		period := c.source.Period(day)
		_, err := tx.Exec(`DELETE FROM pairings WHERE source = ? AND NOT by_person
			AND record IN (SELECT reference FROM records WHERE source = ? AND occurred_at >= ? AND occurred_at < ?)`,
			c.Source, c.Source, period.From, period.Until)
		if err != nil {
			return err
		}
		open, err := uncreditedTotals(tx, *c, day)
		if err != nil {
			return err
		}
		if len(open) == 0 {
			continue
		}
		credits, err := unassignedCredits(tx, *c, period)
		if err != nil {
			return err
		}
		var records, totals, exact store.List[string]
		for _, credit := range recon.AssignCredits(credits, open) {
			records, totals = append(records, credit.Reference), append(totals, recon.TotalReference(credit.Total.Day))
			if credit.Amount == credit.Total.Amount {
				exact = append(exact, recon.TotalReference(credit.Total.Day))
			}
		}
		// A credit that was only held against an earlier day's total, for want of a better one, now stands alone.
		displaced, err := store.All[string](tx, `DELETE FROM pairings WHERE source = ? AND NOT by_person AND reference = ANY(?) RETURNING record`, c.Source, exact)
		if err != nil {
			return err
		}
		c.References = append(c.References, displaced...)
		_, err = tx.Exec(`INSERT INTO pairings (source, record, movement, reference, by_person)
			SELECT ?, unnest(?::text[]), 'in', unnest(?::text[]), false`, c.Source, records, totals)
		if err != nil {
			return err
		}
	}
	return nil
}

func unassignedCredits(tx *store.Tx, c comparison, period adapters.Period) ([]recon.Credit, error) {
	c.From, c.Until, c.Planted = period.From, period.Until, "[]"
	type creditRow struct {
		Reference string
		Amount    int64
	}
	rows, err := store.All[creditRow](tx, creditsQuery, c)
	return store.Map(rows, func(r creditRow) recon.Credit { return recon.Credit{Reference: r.Reference, Amount: r.Amount} }), err
}

func uncreditedTotals(tx *store.Tx, c comparison, credited books.Day) (open []recon.DayTotal, err error) {
	for day := max(credited.Add(-c.source.Neighbourhood(credited)), c.source.Since); day <= credited; day = day.Add(1) {
		period := c.source.Period(day)
		sums, err := store.One[struct{ Booked, Credited int64 }](tx, `SELECT coalesce(sum(amount), 0) AS booked,
				(SELECT coalesce(sum(amount), 0) FROM pairings p, LATERAL (
					SELECT amount FROM records WHERE source = p.source AND reference = p.record OFFSET 0) r
					WHERE p.source = ? AND p.reference = ?) AS credited
			FROM journal WHERE account = 'bank' AND holder = ? AND occurred_at >= ? AND occurred_at < ? AND kind = ANY(?) AND reference NOT LIKE 'row:%'`,
			c.Source, recon.TotalReference(day), c.Source, period.From, period.Until, c.Totalled)
		if err != nil {
			return nil, err
		}
		if sums.Booked != 0 && (day == credited || sums.Credited < sums.Booked) {
			open = append(open, recon.DayTotal{Day: day, Amount: sums.Booked})
		}
	}
	return open, nil
}
