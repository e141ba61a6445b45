package books

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

const precedentsShown = 5

// Precedent is an earlier decision, with what its review was about.
type Precedent struct {
	Decision
	Amount int64
	// Label and Text are the outside's words for its line.
	Label, Text string
}

// wording is what two cases of one sort share: their words, without the numbers.
func (p Precedent) wording() string {
	words := strings.ToLower(cmp.Or(p.Label, p.Reference) + "\n" + p.Text)
	return strings.Join(strings.FieldsFunc(words, unicode.IsDigit), "")
}

// MostSimilar chooses among the precedents, which come newest first: those with the review's own words, and of these
// the nearest in amount.
func (r Review) MostSimilar(precedents []Precedent) []Decision {
	own := Precedent{Decision: Decision{Reference: r.Reference}, Label: r.Evidence.Outside.Reference, Text: r.Evidence.Outside.Text}.wording()
	distance := func(p Precedent) (words, amount int64) {
		if p.wording() != own {
			words = 1
		}
		return words, max(p.Amount-r.Amount, r.Amount-p.Amount)
	}
	sorted := slices.SortedStableFunc(slices.Values(precedents), func(a, b Precedent) int {
		aWords, aAmount := distance(a)
		bWords, bAmount := distance(b)
		return cmp.Or(cmp.Compare(aWords, bWords), cmp.Compare(aAmount, bAmount))
	})
	chosen := []Decision{}
	for _, p := range sorted[:min(len(sorted), precedentsShown)] {
		chosen = append(chosen, p.Decision)
	}
	return chosen
}
