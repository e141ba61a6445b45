package console

import (
	"slices"
	"strconv"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
)

const differencesPerPage = 500

type cutoverPage struct {
	cutover.Status
	Bank string
}

// Unclean is the next stage's latest comparison that has differences and is not excused, if any.
func (p cutoverPage) Unclean() *cutover.Comparison {
	at := slices.IndexFunc(p.Comparisons, func(c cutover.Comparison) bool { return c.Stage == p.Next && len(c.Differences) > 0 && !c.Excused })
	if at < 0 {
		return nil
	}
	return &p.Comparisons[at]
}

func (c *console) cutover(v *visit) error {
	status, err := c.Store.Debts.CutoverStatus(v.r.Context())
	if err != nil {
		return err
	}
	return v.show("cutover.html", v.T("Cutover"), cutoverPage{Status: status, Bank: c.Collection.Bank})
}

// rowDifferences is what the table of a comparison's differences shows.
type rowDifferences struct {
	listing[books.RowDifference]
	Stage    cutover.Stage
	Currency adapters.Currency
}

// RowDifferences are those of a comparison's differences that its review holds.
func (p reviewPage) RowDifferences() rowDifferences {
	return rowDifferences{listing: listing[books.RowDifference]{Rows: p.Evidence.Rows}, Stage: cutover.Stage(p.Code), Currency: p.Currency}
}

func (c *console) comparison(v *visit) error {
	day, err := books.ParseDay(v.r.PathValue("day"))
	if err != nil {
		return books.ErrNotFound
	}
	comparison, err := c.Store.Debts.Comparison(v.r.Context(), cutover.Stage(v.r.PathValue("stage")), day)
	if err != nil {
		return err
	}
	all := comparison.Differences
	first := min(max(int(v.page().After), 0), len(all))
	end, next := min(first+differencesPerPage, len(all)), ""
	if end < len(all) {
		next = strconv.Itoa(end)
	}
	return v.show("comparison.html", v.Term(comparison.Stage)+", "+string(day), struct {
		cutover.Comparison
		Shown rowDifferences
	}{comparison, rowDifferences{listing: pageOf(v, all[first:end], "after", next), Stage: comparison.Stage, Currency: c.Collection.Currency}})
}
