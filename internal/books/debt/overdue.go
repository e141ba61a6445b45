package debt

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// DueSum is what is outstanding of the advances that are due on one day.
type DueSum struct {
	DueOn    books.Day
	Currency adapters.Currency
	Count    int
	Amount   int64
}

// AgeBand is the advances that are overdue by From to Through days. The first band is not overdue, and the last has no end.
type AgeBand struct {
	From, Through int
	Count         int
	adapters.Money
}

// Ageing sums what is outstanding by how long it is overdue, for each currency.
func (r Rules) Ageing(sums []DueSum, now time.Time) (bands []AgeBand) {
	today := r.Zone.Day(now)
	for _, sum := range sums {
		if !slices.ContainsFunc(bands, func(band AgeBand) bool { return band.Currency == sum.Currency }) {
			for _, days := range [][2]int{{0, 0}, {1, 30}, {31, 60}, {61, 90}, {91, 0}} {
				bands = append(bands, AgeBand{From: days[0], Through: days[1], Money: adapters.Money{Currency: sum.Currency}})
			}
		}
		at := slices.IndexFunc(bands, func(band AgeBand) bool {
			return band.Currency == sum.Currency && (band.From > band.Through || sum.DueOn >= today.Add(-band.Through))
		})
		bands[at].Count += sum.Count
		bands[at].Amount += sum.Amount
	}
	return bands
}
