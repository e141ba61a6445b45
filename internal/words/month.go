package words

import (
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// CloseBlocker says what stands in the way of a close.
func (v Voice) CloseBlocker(b books.Blocker) string {
	source, money := v.SourceName(b.Source), adapters.Money{Amount: b.Amount, Currency: b.Currency}
	switch b.Kind {
	case books.DaysNotTied:
		return v.Plural(b.Count, "%[2]s: %[1]s day is not tied, %[3]s.", "%[2]s: %[1]s days are not tied, the first being %[3]s.", source, b.First)
	case books.OpenReviews:
		return v.Plural(b.Count, "%[2]s: %[1]s review is open, number %[3]s.", "%[2]s: %[1]s reviews are open, the first being number %[3]s.", source, b.First)
	case books.UnknownCases:
		return v.Plural(b.Count, "%[2]s: %[1]s case of %[3]s has no outcome, %[4]s.", "%[2]s: %[1]s cases of %[3]s in all have no outcome, such as %[4]s.",
			source, v.Money(money), b.First)
	case books.BrokenBooks:
		return v.T("The books do not hold at %s. Run `tieout verify`.", v.checked(b.First))
	default:
		return v.T("The suspense account holds %s.", v.Signed(money))
	}
}

func (v Voice) closeFinding(r books.Review) string {
	parts := []string{v.T("Closing %s would carry these forward.", r.Reference)}
	if len(r.Evidence.Blockers) == 0 {
		return v.T("Nothing blocks the close of %s.", r.Reference)
	}
	for _, blocker := range r.Evidence.Blockers {
		parts = append(parts, v.CloseBlocker(blocker))
	}
	return strings.Join(parts, " ")
}

func (v Voice) entryFinding(e books.EntryRequest) string {
	var lines []string
	for _, line := range e.Lines {
		account := strings.TrimSuffix(v.name(string(line.Account))+"/"+line.Holder, "/")
		lines = append(lines, account+" "+v.Signed(adapters.Money{Amount: line.Amount, Currency: e.Currency}))
	}
	return v.T("On %s, with debits positive: %s.", e.Day, strings.Join(lines, "; "))
}
