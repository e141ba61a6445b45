package statement

import (
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

// totalledColumns are those in which a total row is checked.
var totalledColumns = [...]string{grossColumn, feeColumn, netColumn}

// columnSum adds up one column. Exports differ in what they add up, so a total may be any of the four.
type columnSum struct{ written, signed, in, out int64 }

func (s *columnSum) add(written, signed int64) {
	s.written += written
	s.signed += signed
	if signed < 0 {
		s.out -= signed
	} else {
		s.in += signed
	}
}

func (s columnSum) allows(total int64) bool {
	return slices.Contains([]int64{s.written, s.signed, s.in, s.out, -s.out}, total)
}

// lineSums has a sum for each of totalledColumns, of all the lines so far and of those since the last total row.
type lineSums struct {
	all, recent [len(totalledColumns)]columnSum
}

// lineTotals holds a settlement file's total rows against its lines.
type lineTotals struct {
	amounts *lineAmounts
	sums    map[adapters.Currency]*lineSums
	// open has the total rows that the lines above them do not explain. They may be the whole file's.
	open []table.Row
}

func newLineTotals(amounts *lineAmounts) *lineTotals {
	return &lineTotals{amounts: amounts, sums: map[adapters.Currency]*lineSums{}}
}

func (t *lineTotals) add(currency adapters.Currency, written, read figures) {
	sums := t.sums[currency]
	if sums == nil {
		sums = &lineSums{}
		t.sums[currency] = sums
	}
	if t.amounts.vatIsInFee {
		read.fee += read.vat
	}
	for index, pair := range [...][2]int64{{written.gross, read.gross}, {written.fee, read.fee}, {written.net, read.net}} {
		sums.all[index].add(pair[0], pair[1])
		sums.recent[index].add(pair[0], pair[1])
	}
}

func (t *lineTotals) take(row table.Row) error {
	currency, sums := t.sumsFor(row)
	if sums != nil && (t.compare(row, currency, sums.recent) == nil || t.compare(row, currency, sums.all) == nil) {
		sums.recent = lineSums{}.recent
		return nil
	}
	if len(t.open) == budget.TotalRows {
		return budget.Exceeded("row %d: the file has more than the limit of %d total rows", row.Number, budget.TotalRows)
	}
	t.open = append(t.open, row)
	return nil
}

// sumsFor returns nil for a total of several currencies, which proves nothing.
func (t *lineTotals) sumsFor(row table.Row) (adapters.Currency, *lineSums) {
	for currency, sums := range t.sums {
		if len(t.sums) == 1 || strings.EqualFold(row.Text(currencyColumn), string(currency)) {
			return currency, sums
		}
	}
	return "", nil
}

func (t *lineTotals) check() error {
	if len(t.sums) == 0 && t.amounts.currency != "" {
		t.sums[t.amounts.currency] = &lineSums{}
	}
	for _, row := range t.open {
		currency, sums := t.sumsFor(row)
		if sums == nil {
			continue
		}
		if err := t.compare(row, currency, sums.all); err != nil {
			return err
		}
	}
	return nil
}

func (t *lineTotals) compare(row table.Row, currency adapters.Currency, sums [len(totalledColumns)]columnSum) error {
	for index, column := range totalledColumns {
		// A cell in words is the label or a count, as in 합계 or 3건.
		if cell := row.Text(column); !hasDigit(cell) || strings.Contains(cell, "건") {
			continue
		}
		total, err := t.amounts.read(row, column, currency)
		if err != nil {
			return err
		}
		if !sums[index].allows(total) {
			money := func(amount int64) adapters.Money { return adapters.Money{Amount: amount, Currency: currency} }
			return phrase.New("the total of %s in row %d is %s, but the lines give %s: a difference of %s; download the file again",
				t.amounts.rows.Header(column), row.Number, money(total), money(sums[index].signed), money(total-sums[index].signed))
		}
	}
	return nil
}
