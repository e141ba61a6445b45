package recon

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Stage 3, pairs: take out the lines that cancel each other or have a partner.

type lineState int

const (
	// An open line has found no partner.
	lineOpen lineState = iota
	// A matched line has a partner on the other side.
	lineMatched
	// A line that is out needs none.
	lineOut
)

func (l *line) isOpen() bool    { return l.state == lineOpen }
func (l *line) isMatched() bool { return l.state == lineMatched }
func (l *line) hasID() bool     { return l.recordID != "" }

// pair sets the state of the lines of one reference and movement. Where there is a choice, the earliest go first.
func (m *matcher) pair(lines []*line) {
	slices.SortFunc(lines, earliestFirst)
	netReversals(lines)
	m.dropUnseen(lines)
	for _, l := range lines {
		if !l.counts {
			l.state = lineOut
		}
	}
	pairByID(lines)
	pairByAmount(lines)
	// A line from before the basis's start can be a partner, but is never a finding.
	for _, l := range lines {
		if l.isOpen() && l.at.Before(m.start) {
			l.state = lineOut
		}
	}
}

// earliestFirst orders the lines of one moment by all else that can tell them apart.
func earliestFirst(a, b *line) int {
	return cmp.Or(
		a.at.Compare(b.at),
		cmp.Compare(a.reference, b.reference),
		cmp.Compare(a.recordID, b.recordID),
		cmp.Compare(a.status, b.status),
		cmp.Compare(a.label, b.label),
		cmp.Compare(a.text, b.text),
		cmp.Compare(a.total, b.total),
	)
}

// netReversals takes out each reversing entry together with an entry that it reverses.
func netReversals(lines []*line) {
	bySize := groupBy(filter(lines, (*line).isLedger), func(l *line) adapters.Money {
		return adapters.Money{Amount: magnitude(l.amount), Currency: l.currency}
	})
	for _, alike := range bySize {
		entries := filter(alike, func(l *line) bool { return l.weight > 0 })
		reversals := filter(alike, func(l *line) bool { return l.weight < 0 })
		pairOff(entries, reversals, lineOut)
	}
}

// dropUnseen takes out a ledger line from long before the outside's first, of a time for which there is no record.
// It had a partner that we cannot see.
func (m *matcher) dropUnseen(lines []*line) {
	first := slices.IndexFunc(lines, (*line).isOutside)
	if first < 0 {
		return
	}
	longBefore := lines[first].at.Add(-time.Duration(m.neighbourhood) * 24 * time.Hour)
	for _, l := range lines[:first] {
		if l.at.Before(longBefore) && !isWithinAny(l.at, m.Coverage) {
			l.state = lineOut
		}
	}
}

// pairByID pairs the lines that have the same id and amount.
func pairByID(lines []*line) {
	type identity struct {
		recordID string
		money    adapters.Money
	}
	withIDs := filter(lines, func(l *line) bool { return l.isOpen() && l.hasID() })
	for _, alike := range groupBy(withIDs, func(l *line) identity { return identity{l.recordID, l.money()} }) {
		pairSides(alike)
	}
}

// pairByAmount pairs the lines of one amount, unless each has an id: those are different movements.
func pairByAmount(lines []*line) {
	for _, alike := range groupBy(filter(lines, (*line).isOpen), (*line).money) {
		if !every(alike, (*line).hasID) {
			pairSides(alike)
		}
	}
}

func pairSides(lines []*line) {
	pairOff(filter(lines, (*line).isOutside), filter(lines, (*line).isLedger), lineMatched)
}

// pairOff gives the state to as many lines from the front of each list as the shorter list has.
func pairOff(these, those []*line, state lineState) {
	for i := range min(len(these), len(those)) {
		these[i].state = state
		those[i].state = state
	}
}

func (l *line) money() adapters.Money { return adapters.Money{Amount: l.amount, Currency: l.currency} }

func magnitude(amount int64) int64 { return max(amount, -amount) }

func every(lines []*line, holds func(*line) bool) bool {
	return !slices.ContainsFunc(lines, func(l *line) bool { return !holds(l) })
}
