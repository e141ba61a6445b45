package statement

import (
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/phrase"
)

// signCounts counts a column's negative amounts, and its positive ones by what their rows say of them.
type signCounts struct{ negative, out, in int }

// learnSigns finds out whether money going out is written with a minus. Whichever way most of it is written, the
// other sign marks a cancellation; where that is open to doubt, a running balance has to bear it out.
func (a *amounts) learnSigns() error {
	column := a.columns[len(a.columns)-1]
	if column != debitColumn && len(a.sides) == 0 {
		return nil
	}
	counts, header := a.countSigns(column), a.rows.Header(column)
	unchecked := !a.rows.Has(balanceColumn) && counts.out > 0
	if column == debitColumn {
		if a.unsigned = counts.out >= counts.negative; !a.unsigned && unchecked {
			return phrase.New("%s has both signs and is mostly negative, and no balance tells which is money out; "+
				"write debits as positive numbers", header)
		}
		return nil
	}

	definite, side := a.sides[0] == directionColumn, a.rows.Header(a.sides[0])
	switch {
	case unchecked && counts.negative > 0:
		return phrase.New("%s has negative amounts, and positive ones that %s calls money out; "+
			"if the amounts' own signs are right, use --column direction=", header, side)
	case unchecked && counts.in == 0 && !definite:
		// A list of direct debits can be what we collected as well as what we paid.
		return phrase.New("%s has only positive amounts, and %s calls them debits; "+
			"use --column direction=%q if they went out, or --column direction= if they came in", header, side, side)
	}
	a.unsigned = counts.out > counts.negative || counts.negative == 0 && definite
	return nil
}

func (a *amounts) countSigns(column string) (counts signCounts) {
	for row := range preview(a.rows) {
		// What cannot be read is reported when its row's turn comes. A row with no date is a total.
		currency, _ := a.currencyOf(row)
		amount, err := a.optional(row, column, currency)
		switch side := a.sideOf(row); {
		case err != nil || amount == nil || *amount == 0 || !hasDigit(row.Text(dateColumn)):
		case *amount < 0:
			counts.negative++
		case column == debitColumn || side < 0:
			counts.out++
		case side > 0:
			counts.in++
		}
	}
	return counts
}

var sideWords = map[string]int64{
	"입금": 1, "credit": 1, "deposit": 1, "cr": 1, "c": 1, "crdt": 1, "in": 1, "incoming": 1,
	"출금": -1, "지급": -1, "debit": -1, "withdrawal": -1, "dr": -1, "d": -1, "dbit": -1, "out": -1, "outgoing": -1,
}

// sideEndings also tell in a longer name, such as 체크카드출금 or "Direct debit".
var sideEndings = []string{"입금", "출금", "credit", "debit", "deposit", "withdrawal"}

// sideOf returns 1 for money in, -1 for money out, and 0 if the row does not say.
func (a *amounts) sideOf(row table.Row) int64 {
	for _, column := range a.sides {
		text := row.Text(column)
		switch text {
		case "+":
			return 1
		case "-":
			if column == directionColumn {
				return -1
			}
		}
		word := letters(text)
		if at := slices.IndexFunc(sideEndings, func(ending string) bool { return strings.HasSuffix(word, ending) }); at >= 0 {
			word = sideEndings[at]
		}
		if side := sideWords[word]; side != 0 {
			return side
		}
	}
	return 0
}
