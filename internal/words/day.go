package words

import (
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Sum is one currency's totals, as the sum that they are.
type Sum struct {
	Currency adapters.Currency
	Parts    []Part
}

// Part is one line of a sum. Its count is that of the rows listed under its name. A part without a list is not Counted.
type Part struct {
	Name string
	recon.Tally
	Counted bool
}

// Rows writes the part's count.
func (p Part) Rows() string {
	if !p.Counted {
		return ""
	}
	return Count(p.Count)
}

// Sums lists a report's totals, leaving out what is zero. The stored tallies count what the outside has more than the
// ledger, so a missing row cancels an extra one there. People are shown how many rows each list has.
func (v Voice) Sums(r recon.Report, listed []recon.Listed) (sums []Sum) {
	if r.Result == recon.Incomplete {
		return nil
	}
	totals := slices.Clone(r.Totals)
	for _, l := range listed {
		if !slices.ContainsFunc(totals, func(t recon.Totals) bool { return t.Currency == l.Currency }) {
			totals = append(totals, recon.Totals{Currency: l.Currency})
		}
	}
	for _, t := range totals {
		part := func(name string, amount int64, count int, classes ...recon.Class) Part {
			for _, l := range listed {
				if l.Currency == t.Currency && slices.Contains(classes, l.Class) {
					count += l.Count
				}
			}
			return Part{Name: name, Tally: recon.Tally{Count: count, Amount: amount}, Counted: true}
		}
		between := slices.DeleteFunc([]Part{
			part(v.T("+ differences"), t.Differences.Amount, 0, recon.Difference),
			{Name: v.T("+ paired with another day or by sum"), Tally: t.OtherDays},
			part(v.T("+ awaited"), t.Awaited.Amount, 0, recon.Awaited, recon.Cleared, recon.Raised),
			part(v.T("+ set aside"), t.Ignored.Amount, r.Unreported(t.Currency), recon.Ignored),
		}, func(p Part) bool { return p.Tally == recon.Tally{} })
		parts := slices.Concat([]Part{{v.T("ledger"), t.Ledger, true}}, between, []Part{{v.T("= outside"), t.Outside, true}})
		sums = append(sums, Sum{Currency: t.Currency, Parts: parts})
	}
	return sums
}

// Title is what a review or a finding is about, and where to look before deciding it.
type Title struct{ Heading, Advice string }

// About is [Voice.Kind] and [Voice.Advice] for one review.
func (v Voice) About(r books.Review) Title {
	return v.AboutFinding(recon.Finding{Kind: r.Kind, Reference: r.Reference}.Shown())
}

// AboutFinding tells a cancel of one of our cases from a debit that names none, such as a bank's fee.
func (v Voice) AboutFinding(f recon.Finding) Title {
	switch {
	case f.Kind != books.UnrecordedReversal:
		return Title{v.Kind(f.Kind), v.Advice(f.Kind)}
	case f.NoCase:
		return Title{v.T("a debit that is not booked"), v.T("find out what it paid for, then book it or accept it. An ignore rule sets regular fees aside.")}
	}
	return Title{v.T("a cancel or return that is not booked"), v.T("find who cancelled or returned it in the provider's console, and book it.")}
}

// KindTerm names a finding's kind in a word or two.
func (v Voice) KindTerm(f recon.Finding) string {
	if f.Kind == books.UnrecordedReversal && f.NoCase {
		return v.T("unbooked debit")
	}
	return v.Word(string(f.Kind))
}

// ClosedBy says how a review ended that nobody decided.
func (v Voice) ClosedBy(by books.ClosedBy, rule string) string {
	if by == books.ClosedByIgnoreRule {
		return v.T("Closed by the ignore rule %s. It opens again if that rule is removed.", rule)
	}
	return v.T("Closed without a decision: %s.", v.Word(string(by)))
}

// Outcome says what became of a day's difference.
func (v Voice) Outcome(d recon.ClosedDifference) string {
	switch {
	case d.Action == "":
		return v.ClosedBy(d.ClosedBy, d.Rule)
	case d.Undone:
		return v.T("%s, by %s, and undone", v.Word(string(d.Action)), v.Decider(d.DecidedBy))
	}
	return v.T("%s, by %s", v.Word(string(d.Action)), v.Decider(d.DecidedBy))
}

// Dropped says what a replacement dropped, a line at a time.
func (v Voice) Dropped(source string, imported recon.Imported) (lines []string) {
	if imported.Dropped == 0 {
		return nil
	}
	lines = []string{v.T("Rows dropped: %s. Withdrawing this upload brings them back.", Count(int(imported.Dropped)))}
	for _, row := range imported.DroppedRows {
		lines = append(lines, row.Reference+"  "+v.Money(row.Money)+"  "+v.Time(source, row.OccurredAt))
	}
	if more := int(imported.Dropped) - len(imported.DroppedRows); more > 0 {
		lines = append(lines, v.T("and %s more", Count(more)))
	}
	return lines
}

// Withdrawn says what came of withdrawing an upload.
func (v Voice) Withdrawn(w recon.Withdrawn) []string {
	lines := []string{v.T("The upload is withdrawn. Rows removed: %s. Restored: %s.", Count(int(w.Removed)), Count(int(w.Restored)))}
	if days := w.Days; len(days) > 0 {
		lines = append(lines, v.T("Days that are being run again: %s, from %s to %s.", Count(len(days)), days[0], days[len(days)-1]))
	}
	if days := w.Uncovered; len(days) > 0 {
		lines = append(lines, v.T("Days that now need a statement: %s, from %s to %s.", Count(len(days)), days[0], days[len(days)-1]))
	}
	return lines
}
