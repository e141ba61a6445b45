package statement

import (
	"regexp"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// Labels are compared as whole cells, by their letters alone.
var (
	subtotalLabel = regexp.MustCompile(`^(subtotals?|(소계|일계|월계)건?)$`)
	openingLabel  = regexp.MustCompile(`^((opening|beginning|starting|previous)balance(asof)?|기초잔액|시작잔액)$`)
	closingLabel  = regexp.MustCompile(`^((closing|ending)balance(asof)?|기말잔액|최종잔액)$`)
	carriedLabel  = regexp.MustCompile(`^((balance)?(brought|carried)forward|balance(forward|bf|cf)|(전[기월일])?이월(잔액|금액)?|전일잔액)$`)
)

func hasLabel(row table.Row, label *regexp.Regexp) bool {
	return slices.ContainsFunc(row.Cells(), func(cell string) bool {
		return cell != "" && label.MatchString(letters(cell))
	})
}

// readOther takes a row that cannot be read as an entry. It returns the cause unless the row is plainly something
// else: a total, a balance or a footnote.
func (r *tableReader) readOther(row table.Row, cause error, aligned bool) error {
	date := row.Text(dateColumn)
	if date != "" && hasDigit(date[:1]) {
		return cause
	}
	switch {
	case hasLabel(row, subtotalLabel):
		return nil
	case slices.ContainsFunc(row.Cells(), table.IsTotalLabel):
		if len(r.totals) == budget.TotalRows {
			return budget.Exceeded("row %d: the file has more than the limit of %d total rows",
				row.Number, budget.TotalRows)
		}
		if aligned {
			r.totals = append(r.totals, row)
		}
		return nil
	case aligned:
		if isBalance, err := r.readBalanceRow(row); isBalance || err != nil {
			return err
		}
	}
	if !r.amounts.areBlank(row) || !isBlank(row.Text(balanceColumn)) || !isFootnote(row) {
		return cause
	}
	if r.strayRow == nil {
		r.strayRow = cause
	}
	return nil
}

// isFootnote reports whether a row is one passage of prose, rather than an entry that is cut off or has another separator.
func isFootnote(row table.Row) bool {
	cells := slices.DeleteFunc(row.Cells(), isBlank)
	text := strings.Join(cells, " ")
	return len(cells) <= 2 && !strings.ContainsAny(text, ";|\t") && strings.Count(text, ",") < 2 &&
		(!hasDigit(text) || strings.Contains(text, " "))
}

// readBalanceRow takes a row that only states a balance. An entry that has merely lost its amount is not one.
func (r *tableReader) readBalanceRow(row table.Row) (bool, error) {
	opens, closes := hasLabel(row, openingLabel), hasLabel(row, closingLabel)
	dashes := !slices.ContainsFunc(r.amounts.columns, func(column string) bool { return !isDash(row.Text(column)) })
	if !opens && !closes && !dashes && !hasLabel(row, carriedLabel) {
		return false, nil
	}
	column := balanceColumn
	if isBlank(row.Text(column)) {
		column = amountColumn
	}
	if isBlank(row.Text(column)) {
		return false, nil
	}
	currency, err := r.amounts.currencyOf(row)
	if err != nil {
		return false, err
	}
	book, err := r.bookFor(currency)
	if err != nil {
		return false, err
	}
	balance, err := r.amounts.optional(row, column, currency)
	switch {
	case err != nil:
		return false, err
	case opens && book.Opening == nil:
		book.Opening = balance
	case closes:
		book.Closing = balance
	default:
		book.running.add(row.Number, 0, balance)
	}
	return true, nil
}

// checkTotals holds each total row against the entries. A total of several currencies proves nothing.
func (r *tableReader) checkTotals(book *book) error {
	// Exports differ in what they add up, so any of these is right. The first is the one to report.
	sums := map[string][]int64{
		amountColumn: {book.Credits - book.Debits, book.written.amount, book.Credits, book.Debits},
		creditColumn: {book.written.credit, book.Credits},
		debitColumn:  {book.written.debit, book.Debits},
	}
	for _, row := range r.totals {
		if len(r.books) > 1 && !strings.EqualFold(row.Text(currencyColumn), string(book.Currency)) {
			continue
		}
		for _, column := range r.amounts.columns {
			// A cell in words is the label or a count, as in 합계 or 3건.
			if cell := row.Text(column); !hasDigit(cell) || strings.Contains(cell, "건") || book.Currency == "" {
				continue
			}
			total, err := r.amounts.read(row, column, book.Currency)
			if err != nil {
				return err
			}
			if !slices.Contains(sums[column], total) && !slices.Contains(sums[column], -total) {
				book.compare(phrase.New("the total of %s in row %d", r.rows.Header(column), row.Number), total, sums[column][0])
			}
		}
	}
	return nil
}
