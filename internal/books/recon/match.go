// Package recon holds the rules of reconciliation. It does no I/O.
package recon

import (
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Match compares one day of a source's record with its ledger account. It is the specification of the store's SQL,
// which has the same six stages:
//
//  1. lines: put both sides in one shape.
//  2. candidates: drop the references that simply tie, and gather all the lines of the others.
//  3. pairs: take out the lines that cancel each other or have a partner.
//  4. remainders: sum up what is left of each reference and movement.
//  5. classes: say what kind of finding that is, and whether it is a difference.
//  6. results: list the findings, and tally the day.
//
// The order of the input's lines does not matter. Stages 3 to 6 hold the lines of one reference at a time.
func Match(input MatchInput) MatchOutput {
	m := newMatcher(input)
	candidates := m.candidates()
	output := MatchOutput{Findings: make([]DayFinding, 0, len(candidates)), Tallies: map[TallyKey]Tally{}}
	m.tallyBothSides(&output)

	for _, reference := range slices.Sorted(maps.Keys(candidates)) {
		lines := m.linesAt(candidates[reference])
		known := slices.ContainsFunc(lines, (*line).isLedger)
		for _, movement := range books.Movements {
			moved := filter(lines, func(l *line) bool { return l.movement == movement })
			if len(moved) == 0 {
				continue
			}
			m.pair(moved)
			left := m.remainderOf(reference, known, moved)
			m.classify(&left)
			m.addResult(&output, left, moved)
		}
	}
	return output
}

// matcher is the input, with what is looked up in it often.
type matcher struct {
	MatchInput
	// day is empty if only the References are compared.
	day adapters.Period
	// ripe is the times whose ledger lines have been awaited long enough.
	ripe Coverage
	// neighbourhood is how many days from a line its partner can lie.
	neighbourhood int
	start         time.Time
	// originals is the time of each reference's first inward line. It is filled only if cancels count on that day.
	originals map[sideReference]time.Time
}

func newMatcher(input MatchInput) *matcher {
	m := &matcher{
		MatchInput:    input,
		day:           input.Basis.Period(input.Day),
		ripe:          input.Coverage.PastGracePeriod(input.Basis),
		neighbourhood: input.Basis.Neighbourhood(input.Day) + 1,
		start:         input.Basis.Start(),
	}
	if input.OnlyReferences {
		m.day.Until = m.day.From
	}
	if input.Basis.CancelDay == OriginalDay {
		m.originals = m.findOriginals()
	}
	return m
}

func isWithinAny(at time.Time, periods Coverage) bool {
	return slices.ContainsFunc(periods, func(period adapters.Period) bool { return period.Contains(at) })
}
