package words

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters"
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

// RowDifference says how tieout and the old batch disagree on one row of a stage.
func (v Voice) RowDifference(stage cutover.Stage, currency adapters.Currency, d books.RowDifference) string {
	there, here := v.RowValue(stage, currency, d.Field, d.There), v.RowValue(stage, currency, d.Field, d.Here)
	switch {
	case d.Field != "":
		return v.T("%s: %s is %s in the old batch and %s in tieout", d.Key, v.FieldName(d.Field), there, here)
	case d.There != "":
		return v.T("%s: only in the old batch (%s)", d.Key, there)
	default:
		return v.T("%s: only in tieout (%s)", d.Key, here)
	}
}

// RowValue writes one side of a row's difference, with its amounts in the currency. A difference that names no field has
// all the columns that the stage compares.
func (v Voice) RowValue(stage cutover.Stage, currency adapters.Currency, field, value string) string {
	if field != "" {
		return v.cell(currency, field, value)
	}
	cells, columns := strings.Split(value, ", "), cutover.StageColumns[stage]
	if value == "" || len(cells) >= len(columns) {
		return value
	}
	for i, cell := range cells {
		column := columns[i+1] // The first column is the key.
		cells[i] = v.FieldName(column) + " " + v.cell(currency, column, cell)
	}
	return strings.Join(cells, ", ")
}

// cell writes the values that the rows of one key have in a column.
func (v Voice) cell(currency adapters.Currency, column, values string) string {
	if currency == "" || column == "seller_id" {
		return values
	}
	parts := strings.Split(values, " + ")
	for i, part := range parts {
		amount, err := strconv.ParseInt(part, 10, 64)
		if err != nil {
			return values
		}
		parts[i] = v.Money(adapters.Money{Amount: amount, Currency: currency})
	}
	return strings.Join(parts, " + ")
}

// StageReason is a person's reason for a promotion or a rollback as it is, and the one that tieout gives in words.
func (v Voice) StageReason(reason string) string {
	var days int
	if scans(reason, "%d clean days", &days) {
		return v.Plural(days, "%s clean day", "%s clean days")
	}
	return books.Printable(reason)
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
	advice := v.T("stop this stage in the old batch before that day. From then on, the old batch must take its input from `tieout cutover export`.")
	if h.To == cutover.OldBatch {
		advice = v.T("start this stage in the old batch again on that day. Leave out the advances that `tieout cutover status --json` lists as unresolved (now %s).", Count(a.Count))
	}
	return v.notice("/cutover", v.T("Open the cutover"), v.StageChange(h), h.Who+": "+v.StageReason(h.Reason), v.next(advice))
}

func (v Voice) rowDifferences(r books.Review) string {
	e := r.Evidence
	stage, _, _ := strings.Cut(r.Reference, ":")
	var rows []string
	for _, row := range e.Rows {
		rows = append(rows, v.RowDifference(cutover.Stage(stage), r.Currency, row))
	}
	if more := e.Outside.Count - len(rows); more > 0 {
		rows = append(rows, v.T("and %s more", Count(more)))
	}
	return strings.Join(rows, "; ")
}
