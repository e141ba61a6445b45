package recon

import (
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Stage 1, lines: put both sides in one shape.

// A line's side is also its sign in "the outside minus the ledger".
const (
	outsideSide = 1
	ledgerSide  = -1
)

// plantedCurrency is the code that ISO 4217 keeps for tests.
const plantedCurrency adapters.Currency = "XTS"

// line is a line of either side.
type line struct {
	side      int
	reference string
	// total is the reference of the day's sum, if the line is compared as a part of it.
	total    string
	movement books.Movement
	amount   int64
	currency adapters.Currency
	// weight is -1 for a reversing entry, and otherwise 1.
	weight int
	// recordID is empty unless the line can be paired by it.
	recordID            string
	status, label, text string
	// counts is false if the basis leaves out the line's status.
	counts bool
	// at is when it occurred, and countedAt decides the day on which it counts.
	at, countedAt time.Time
	// state is set by stage 3.
	state lineState
}

func (l *line) isOutside() bool { return l.side == outsideSide }
func (l *line) isLedger() bool  { return l.side == ledgerSide }

// lineCount is the number of positions: the outside's lines, then the ledger's, then the planted ones. A line is shaped
// each time that it is needed, so that the input is never held twice.
func (m *matcher) lineCount() int { return len(m.Outside) + len(m.Ledger) + len(m.Planted) }

func (m *matcher) lineAt(position int) line {
	var l line
	switch {
	case position < len(m.Outside):
		l = m.shapeOutside(m.Outside[position])
	case position < len(m.Outside)+len(m.Ledger):
		l = m.shapeLedger(m.Ledger[position-len(m.Outside)])
	default:
		l = m.shapePlanted(m.Planted[position-len(m.Outside)-len(m.Ledger)])
	}
	l.countedAt = l.at
	if l.movement == books.Backward {
		original, found := m.originals[sideReference{l.side, l.reference}]
		if found {
			l.countedAt = original
		}
	}
	return l
}

func (m *matcher) linesAt(positions []int) []*line {
	lines := make([]*line, len(positions))
	for i, position := range positions {
		lines[i] = new(m.lineAt(position))
	}
	return lines
}

func (m *matcher) shapeOutside(from OutsideLine) line {
	l := line{
		side: outsideSide, reference: from.Reference, movement: books.Backward, weight: 1,
		amount: from.Amount, currency: from.Currency, at: from.At,
		status: from.Status, label: from.Label, text: from.Text, counts: !from.Void,
	}
	if from.Amount > 0 {
		l.movement = books.Inward
	}
	if from.Amount < 0 && m.pairsByID() {
		l.recordID = from.RecordID
	}
	if from.Kind != "" {
		l.movement = books.Movement(from.Kind)
	} else if len(m.Basis.Statuses) > 0 {
		l.counts = slices.Contains(m.Basis.Statuses, from.Status)
	}
	return l
}

func (m *matcher) shapeLedger(from LedgerLine) line {
	l := line{
		side: ledgerSide, reference: from.Reference, movement: from.Movement, weight: 1,
		amount: from.Amount, currency: from.Currency, at: from.At, counts: true,
	}
	if from.Movement.IsOrdinary() && (from.Amount > 0) != (from.Movement == books.Inward) {
		l.weight = -1
	}
	if m.pairsByID() {
		l.recordID = from.RecordID
	}
	// An entry that was booked from one of the outside's lines is compared with that line.
	if slices.Contains(m.Totalled, from.Kind) && !books.IsRow(from.Reference) {
		l.total = TotalReference(m.Basis.Day(from.At))
	}
	return l
}

func (m *matcher) shapePlanted(from PlantedRow) line {
	return line{
		side: from.Side, reference: from.Reference, movement: from.Movement, weight: 1,
		amount: from.Amount, currency: plantedCurrency, at: m.day.From.UTC(), counts: true,
	}
}

// pairsByID is false for a file, whose ids need not be those that the gateway's answers have.
func (m *matcher) pairsByID() bool { return m.Basis.From == FromAPI }

type sideReference struct {
	side      int
	reference string
}

func (m *matcher) findOriginals() map[sideReference]time.Time {
	originals := map[sideReference]time.Time{}
	for position := range m.lineCount() {
		l := m.lineAt(position)
		key := sideReference{l.side, l.reference}
		first, found := originals[key]
		if l.movement == books.Inward && (!found || l.at.Before(first)) {
			originals[key] = l.at
		}
	}
	return originals
}

// countsInDay reports whether the day is the one on which the line counts.
func (m *matcher) countsInDay(l *line) bool { return m.day.Contains(l.countedAt) }

// touchesDay reports whether the line counts in the day or occurred in it.
func (m *matcher) touchesDay(l *line) bool { return m.countsInDay(l) || m.day.Contains(l.at) }

// isOfDay reports whether the pass over the day sees the line. That pass starts at the day's start.
func (m *matcher) isOfDay(l *line) bool {
	return l.counts && !l.at.Before(m.day.From) && m.touchesDay(l)
}

// ignoreRuleOf returns the name of the first ignore rule that fits a line of the outside, or "".
func (m *matcher) ignoreRuleOf(l *line) string {
	direction := "debit"
	if l.amount > 0 {
		direction = "credit"
	}
	for _, rule := range m.Basis.Ignore {
		hasText := strings.Contains(strings.ToLower(l.reference+" "+l.label+" "+l.text), strings.ToLower(rule.Text))
		hasStatus := rule.Status == "" || rule.Status == l.status
		hasDirection := rule.Direction == "" || rule.Direction == direction
		if hasText && hasStatus && hasDirection {
			return rule.Name
		}
	}
	return ""
}

func filter(lines []*line, keep func(*line) bool) []*line {
	var kept []*line
	for _, l := range lines {
		if keep(l) {
			kept = append(kept, l)
		}
	}
	return kept
}

// groupBy keeps the order of the lines within each group.
func groupBy[Key comparable](lines []*line, keyOf func(*line) Key) map[Key][]*line {
	groups := map[Key][]*line{}
	for _, l := range lines {
		key := keyOf(l)
		groups[key] = append(groups[key], l)
	}
	return groups
}
