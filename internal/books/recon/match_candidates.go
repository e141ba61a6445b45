package recon

import (
	"cmp"
	"maps"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Stage 2, candidates: drop the references that simply tie, and gather all the lines of the others.

// candidates returns the positions of the lines to look at, of any day, by the reference under which they are matched.
func (m *matcher) candidates() map[string][]int {
	positions := map[string][]int{}
	for position := range m.lineCount() {
		l := m.lineAt(position)
		reference := cmp.Or(l.total, l.reference)
		positions[reference] = append(positions[reference], position)
	}

	references := map[string]bool{}
	for _, reference := range m.References {
		references[reference] = true
	}
	if !m.OnlyReferences {
		for reference := range positions {
			if !m.simplyTies(m.linesAt(positions[reference])) {
				references[reference] = true
			}
		}
		m.addOpenEnds(references)
	}
	m.addPaired(references)

	gathered := make(map[string][]int, len(references))
	for reference := range references {
		for _, position := range positions[reference] {
			l := m.lineAt(position)
			key := reference
			if l.isOutside() {
				key = cmp.Or(m.Pairings[Subject{reference, l.movement}], reference)
			}
			gathered[key] = append(gathered[key], position)
		}
	}
	return gathered
}

// simplyTies reports whether a reference's lines of the day are, in each movement and currency, one equal line a side.
func (m *matcher) simplyTies(lines []*line) bool {
	type flow struct {
		movement books.Movement
		currency adapters.Currency
	}
	flows := groupBy(filter(lines, m.isOfDay), func(l *line) flow { return flow{l.movement, l.currency} })
	for _, group := range flows {
		if len(group) != 2 {
			return false
		}
		a, b := group[0], group[1]
		idsDiffer := a.recordID != "" && b.recordID != "" && a.recordID != b.recordID
		if a.side == b.side || a.amount != b.amount || idsDiffer || !m.countsInDay(a) || !m.countsInDay(b) {
			return false
		}
	}
	return true
}

// addOpenEnds adds what earlier runs left open, and what has been booked into another day since that day was run.
func (m *matcher) addOpenEnds(references map[string]bool) {
	for _, f := range m.Earlier.Findings {
		awaited := f.Class == Awaited
		// A twin in this day would otherwise tie with a partner that is already taken.
		pairedIntoDay := f.Class == Paired && !f.LastAt.Before(m.day.From) && f.FirstAt.Before(m.day.Until)
		differedInDay := f.Class == Difference && f.Day == m.Day
		if awaited || pairedIntoDay || differedInDay {
			references[f.Reference] = true
		}
	}
	for _, reference := range m.Earlier.Reviewed {
		references[reference] = true
	}
	for _, l := range m.Ledger {
		if l.BookedSinceLastRun && !m.day.Contains(l.At) && isWithinAny(l.At, m.Earlier.Days) {
			references[l.Reference] = true
		}
	}
}

// addPaired adds the ledger's references that these are paired with, and then all that is paired with any of them.
func (m *matcher) addPaired(references map[string]bool) {
	targets := map[string]bool{}
	for record, target := range m.Pairings {
		if references[record.Reference] {
			targets[target] = true
		}
	}
	maps.Copy(references, targets)

	records := map[string]bool{}
	for record, target := range m.Pairings {
		if references[target] {
			records[record.Reference] = true
		}
	}
	maps.Copy(references, records)
}
