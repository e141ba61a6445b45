package recon

import (
	"slices"
)

// Stage 6, results: list the findings, and tally the day.

// tallyBothSides takes the two totals straight from the day. The other tallies come from the findings, so their adding
// up is a real check.
func (m *matcher) tallyBothSides(output *MatchOutput) {
	for position := range m.lineCount() {
		l := m.lineAt(position)
		if !m.isOfDay(&l) || !m.countsInDay(&l) {
			continue
		}
		key := TallyKey{Currency: l.currency, Class: OutsideTotal}
		if l.isLedger() {
			key.Class = LedgerTotal
		}
		output.tally(key, Tally{Count: l.weight, Amount: l.amount})
	}
}

// addResult adds a classed remainder, and the shares that its lines have in the day.
func (m *matcher) addResult(output *MatchOutput, r remainder, lines []*line) {
	for _, l := range lines {
		if !l.counts || !m.countsInDay(l) {
			continue
		}
		key := TallyKey{Currency: l.currency, Class: Paired}
		if l.isOpen() {
			key.Class, key.Rule = r.Class, r.Rule
		}
		output.tally(key, Tally{Count: l.side * l.weight, Amount: int64(l.side) * l.amount})
	}
	// Where only timeouts are reported, nearly every line is not reported. Those are only tallied.
	if r.Rule != excuseNotReported {
		r.Listed = m.isListed(r, lines)
		output.Findings = append(output.Findings, r.DayFinding)
	}
}

// isListed reports whether the finding belongs in the day's report.
func (m *matcher) isListed(r remainder, lines []*line) bool {
	if r.Class == Paired {
		crossesDays := !m.day.Contains(r.FirstAt) || !m.day.Contains(r.LastAt)
		return crossesDays && slices.ContainsFunc(lines, m.touchesDay)
	}
	if slices.ContainsFunc(filter(lines, (*line).isOpen), m.touchesDay) {
		return true
	}
	return r.Class == Awaited && isWithinAny(*r.LedgerAt, m.Earlier.Days)
}

func (o *MatchOutput) tally(key TallyKey, share Tally) {
	if key.Currency != plantedCurrency {
		o.Tallies[key] = o.Tallies[key].Add(share)
	}
}
