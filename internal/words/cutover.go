package words

import (
	"fmt"
	"strings"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
)

// Blocker says what stands in the way of a promotion.
func (v Voice) Blocker(b cutover.Blocker) string {
	if b.Kind == cutover.TooFewCleanDays {
		return v.Plural(b.Count, "it needs %s more clean day in a row", "it needs %s more clean days in a row")
	}
	days := strings.Trim(fmt.Sprint(b.Days), "[]")
	if b.Kind == cutover.DaysInDispute {
		return v.T("the bank has credits in review that the old batch does not explain, on %s", days)
	}
	return v.T("the old batch's withdrawals have not been taken in for %s", days)
}

// RowDifference says how tieout and the old batch disagree on one row.
func (v Voice) RowDifference(d books.RowDifference) string {
	switch {
	case d.Field != "":
		return v.T("%s: %s is %s in the old batch and %s here", d.Key, d.Field, d.There, d.Here)
	case d.There != "":
		return v.T("%s: only in the old batch (%s)", d.Key, d.There)
	default:
		return v.T("%s: only here (%s)", d.Key, d.Here)
	}
}

// StageChange says what a promotion or a rollback does.
func (v Voice) StageChange(h cutover.StageChange) string {
	switch stage := v.Word(string(h.Stage)); {
	case h.To == cutover.OldBatch:
		return v.T("%s: rolled back. tieout has stopped, and the old batch resumes on %s", stage, h.FromDay)
	case h.Forced:
		return v.T("%s: promoted by force. tieout takes over on %s", stage, h.FromDay)
	default:
		return v.T("%s: promoted. tieout takes over on %s", stage, h.FromDay)
	}
}

func (v Voice) stageChangeAlert(a StoredAlert) Notice {
	h := a.StageChange
	advice := v.T("have the old batch stop this stage before that day, and take its input from `tieout cutover export`.")
	if h.To == cutover.OldBatch {
		advice = v.T("have the old batch resume on that day, without the %s advances that `tieout cutover status --json` lists as unresolved.", Count(a.Count))
	}
	return v.notice("/cutover", v.T("Open the cutover"), v.StageChange(h), h.Who+": "+books.Printable(h.Reason), v.next(advice))
}

func (v Voice) rowDifferences(e books.Evidence) string {
	var rows []string
	for _, row := range e.Rows {
		rows = append(rows, v.RowDifference(row))
	}
	if more := e.Outside.Count - len(rows); more > 0 {
		rows = append(rows, v.T("and %s more", Count(more)))
	}
	return strings.Join(rows, "; ")
}
