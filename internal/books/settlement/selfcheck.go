package settlement

import (
	"crypto/rand"
	"errors"
	"fmt"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// PlantedItem is a made-up row that a check adds to its own matching. Side is 1 for a line and -1 for the ledger.
type PlantedItem struct {
	Side      int    `json:"side"`
	Reference string `json:"reference"`
	Amount    int64  `json:"amount"`
}

// Planting is made-up orders whose sums the matching must return, and one that ties and that it must not.
type Planting struct {
	Prefix string
	Rows   []PlantedItem
}

// Plant makes the rows. Their references are random, so that no real row can share one.
func Plant() Planting {
	prefix := "planted:" + rand.Text() + ":"
	return Planting{Prefix: prefix, Rows: []PlantedItem{
		{1, prefix + "ties", 700}, {-1, prefix + "ties", 700}, {1, prefix + "line", 700}, {-1, prefix + "ledger", 700},
		{1, prefix + "amount", 700}, {-1, prefix + "amount", 701},
	}}
}

// Check fails unless the matching returned exactly the planted orders that differ.
func (p Planting) Check(returned []string) error {
	if want := []string{p.Prefix + "amount", p.Prefix + "ledger", p.Prefix + "line"}; !slices.Equal(slices.Sorted(slices.Values(returned)), want) {
		return fmt.Errorf("of the 3 planted orders that differ, the matching returned %d", len(returned))
	}
	return nil
}

// SelfCheck holds the report's sums against each other, and has the rules find a planted fault of each kind under the
// gateway's own contract.
func (c Check) SelfCheck(today books.Day) error {
	return errors.Join(c.Report(AllDays, Days{}).AddsUp(), c.findPlanted(today))
}

func (c Check) findPlanted(today books.Day) error {
	const gross, daysAhead = 1_000_000, 400
	first := today.Add(daysAhead)
	tally := NewTally(c.Rules, c.Lines.Currency, nil)
	want := []books.ReviewKind{books.LineDoesNotAddUp, books.PayoutMismatch, books.PayoutMissing, books.UnexplainedCredit}
	for i := range 2 {
		line := Line{Kind: adapters.SaleLine, Gross: gross, Fee: gross - 7, Net: int64(10 + 1000*i), SoldOn: today, PayoutOn: first.Add(10 * i)}
		tally.Add(line)
		if judged := tally.Judge.Judge(line); judged.FeeChecked {
			want = append(want, books.FeeMismatch)
		}
	}
	if c.DueOn(today) != "" {
		want = append(want, books.PayoutLate)
	}
	statement := Statement{Credits: []Credit{{Amount: 9, On: first}, {Amount: 5, On: first.Add(5)}}, Covers: AllDays.Contains}
	planted := NewCheck(c.Rules, tally.Lines(), Batches{{Payouts: AllDays}}, statement, nil).Report(AllDays, Days{})
	for _, kind := range want {
		if !slices.ContainsFunc(planted.Differences, func(d Difference) bool { return d.Kind == kind }) {
			return fmt.Errorf("a planted %s was not found", kind)
		}
	}
	return planted.AddsUp()
}
