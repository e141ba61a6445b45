package recon

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Stage 4, remainders: sum up what is left of each reference and movement.

// remainder is a finding that has no kind or class yet, with the facts that decide them.
type remainder struct {
	DayFinding
	anyOpen, hadMatch, planted bool
	// bySum says that the sides may split one amount differently, as with refunds and a day's total.
	bySum bool
	// These are said of the open lines.
	allHaveIDs, oneCurrency bool
	// ignoreRule is set if the ignore rules set all the open lines aside.
	ignoreRule string
}

// remainderOf takes the lines of one movement as stage 3 left them. known says that the ledger has the reference.
func (m *matcher) remainderOf(reference string, known bool, lines []*line) remainder {
	open := filter(lines, (*line).isOpen)
	r := remainder{
		anyOpen:     len(open) > 0,
		hadMatch:    slices.ContainsFunc(lines, (*line).isMatched),
		planted:     every(lines, func(l *line) bool { return l.currency == plantedCurrency }),
		bySum:       slices.ContainsFunc(open, func(l *line) bool { return l.total != "" }),
		allHaveIDs:  every(open, (*line).hasID),
		oneCurrency: every(open, func(l *line) bool { return l.currency == open[0].currency }),
	}
	r.Day, r.Reference, r.Movement, r.Known = m.Day, reference, lines[0].movement, known
	if r.Movement != books.Inward {
		r.bySum = true
	}
	byCountedAt := func(a, b *line) int { return a.countedAt.Compare(b.countedAt) }
	r.FirstAt = slices.MinFunc(lines, byCountedAt).countedAt
	r.LastAt = slices.MaxFunc(lines, byCountedAt).countedAt

	// Without an open line outside, the status of a line that does not count tells why the ledger's is alone.
	uncounted := filter(lines, func(l *line) bool { return !l.counts })
	r.Status = least(uncounted, func(l *line) string { return l.status })
	r.sumOutside(filter(open, (*line).isOutside))
	r.sumLedger(filter(open, (*line).isLedger))
	r.Signature = signatureOf(r.Finding)
	if r.anyOpen && !known {
		r.ignoreRule = m.commonIgnoreRule(lines)
	}
	return r
}

func (r *remainder) sumOutside(open []*line) {
	if len(open) == 0 {
		return
	}
	for _, l := range open {
		r.OutsideCount++
		r.OutsideAmount += l.amount
	}
	first := slices.MinFunc(open, func(a, b *line) int {
		return cmp.Or(a.at.Compare(b.at), cmp.Compare(a.amount, b.amount))
	})
	r.OutsideAt = new(first.at)
	r.FirstAmount = first.amount
	r.OutsideCurrency = least(open, func(l *line) adapters.Currency { return l.currency })
	r.Status = least(open, func(l *line) string { return l.status })
	r.Label = least(open, func(l *line) string { return l.label })
	r.Text = least(open, func(l *line) string { return l.text })
}

func (r *remainder) sumLedger(open []*line) {
	if len(open) == 0 {
		return
	}
	for _, l := range open {
		r.LedgerCount += l.weight
		r.LedgerAmount += l.amount
	}
	r.LedgerAt = new(open[len(open)-1].at)
	r.LedgerCurrency = least(open, func(l *line) adapters.Currency { return l.currency })
}

// commonIgnoreRule returns "" if an open line fits no rule. Of several rules, it names the first by name.
func (m *matcher) commonIgnoreRule(lines []*line) string {
	var names []string
	for _, l := range lines {
		name := m.ignoreRuleOf(l)
		if name != "" && l.currency != plantedCurrency {
			names = append(names, name)
		} else if l.isOpen() {
			return ""
		}
	}
	return slices.Min(names)
}

// signatureOf is stored with acceptances and reviews, so its form must not change.
func signatureOf(f Finding) string {
	sums := fmt.Sprintf("%d %d %s %d %d %s",
		f.OutsideCount, f.OutsideAmount, f.OutsideCurrency, f.LedgerCount, f.LedgerAmount, f.LedgerCurrency)
	return sums + signedTime(f.OutsideAt) + signedTime(f.LedgerAt)
}

// signedTime is a time's part of a signature.
func signedTime(at *time.Time) string {
	if at == nil {
		return ""
	}
	return fmt.Sprintf(" %d.%06d", at.Unix(), at.Nanosecond()/1000)
}

// least returns the smallest value of a field, or "" if there are no lines.
func least[Text ~string](lines []*line, field func(*line) Text) Text {
	if len(lines) == 0 {
		return ""
	}
	return field(slices.MinFunc(lines, func(a, b *line) int { return cmp.Compare(field(a), field(b)) }))
}
