package table

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

const (
	pointMark readings = 1 << iota
	commaMark
)

const (
	groupDigits = 3
)

var decimalMarks = map[string]readings{"point": pointMark, "comma": commaMark}

// symbols lists the currencies that each sign can stand for. Korean Windows shows a backslash as the won sign.
var symbols = map[string][]adapters.Currency{
	"₩": {"KRW"}, "원": {"KRW"}, `\`: {"KRW"}, "€": {"EUR"}, "£": {"GBP"}, "¥": {"JPY", "CNY"}, "円": {"JPY"},
	"$": {"USD", "AUD", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"}, "US$": {"USD"},
}

var (
	errNotAmount = phrase.New("is not an amount")
	errTooLarge  = phrase.New("is too large an amount")
	errFraction  = phrase.New("is not a whole number of minor units")
	errTwoMarks  = phrase.New("could have decimals or thousands; say which with --decimal point or --decimal comma")
)

// Integer reads a whole number, such as an amount in minor units. An empty cell is an error.
func (r Row) Integer(column string) (int64, error) {
	amount, unit, err := r.scaled(column, 0)
	// $12 means major units. With the won sign that makes no difference.
	if err == nil && unit != "" && !standsFor(unit, "KRW") {
		err = errFraction
	}
	if err != nil {
		return 0, r.refuse(column, err)
	}
	return amount, nil
}

// Money reads an amount in major units. It refuses an empty cell, and what it would have to round.
func (r Row) Money(column string, currency adapters.Currency) (adapters.Money, error) {
	currency, err := adapters.ParseCurrency(string(currency))
	if err != nil {
		return adapters.Money{}, phrase.New("row %d: %w", r.Number, err)
	}
	amount, unit, err := r.scaled(column, currency.Digits())
	switch {
	case errors.Is(err, errFraction):
		err = phrase.New("has more decimals than the %d of %s", currency.Digits(), currency)
	case err == nil && unit != "" && !standsFor(unit, currency):
		err = phrase.New("is not an amount in %s", currency)
	}
	if err != nil {
		return adapters.Money{}, r.refuse(column, err)
	}
	return adapters.Money{Amount: amount, Currency: currency}, nil
}

func standsFor(unit string, currency adapters.Currency) bool {
	return unit == string(currency) || slices.Contains(symbols[unit], currency)
}

// scaled returns a cell's number with its decimal mark moved right by so many digits, and the unit written beside it.
func (r Row) scaled(column string, digits int) (int64, string, error) {
	cell := r.cell(column)
	if digits == 0 && isDigits(cell.text) {
		if amount, err := strconv.ParseInt(cell.text, 10, 64); err == nil {
			return amount, "", nil
		}
	}
	number, ok := parseFigure(cell.text)
	if !ok {
		return 0, "", errNotAmount
	}
	mark := pointMark
	if !cell.numeric && !number.scientific && strings.ContainsAny(number.body, ".,") {
		var err error
		if mark, err = r.reader.decimalMark(number, digits); err != nil {
			return 0, "", err
		}
	}
	whole, fraction, ok := number.split(mark)
	if !ok || number.scientific && len(fraction) < digits && whole+fraction != "0" {
		return 0, "", errNotAmount
	}
	if fraction = strings.TrimRight(fraction, "0"); len(fraction) > digits {
		return 0, "", errFraction
	}
	amount, err := strconv.ParseInt("0"+whole+fraction+strings.Repeat("0", digits-len(fraction)), 10, 64)
	if err != nil {
		return 0, "", errTooLarge
	}
	if number.negative {
		amount = -amount
	}
	return amount, number.unit, nil
}

// decimalMark chooses how to read a figure that has a point or a comma, in a unit with so many decimals.
func (r *Reader) decimalMark(number figure, digits int) (readings, error) {
	fits := number.fits()
	left := fits & r.marks.possible
	switch {
	case fits == 0:
		return 0, errNotAmount
	case r.marks.conflict != nil:
		return 0, phrase.New("is in doubt, because %s; correct one, or use --decimal point or --decimal comma", r.marks.conflict)
	case left == 0:
		return 0, phrase.New("does not have the decimal mark that the file or --decimal gives")
	case fits != pointMark|commaMark || r.marks.stated:
		return left, nil
	}

	// What remains has one mark with three digits after it, as 48,000 and 1.234 have.
	asThousands := commaMark
	if strings.Contains(number.body, ",") {
		asThousands = pointMark
	}
	switch {
	case left == asThousands:
		return left, nil
	case left == fits && asThousands == pointMark && digits < groupDigits:
		// Nobody writes won or dollars with a comma and three decimals.
		return pointMark, nil
	case left != fits && digits > 0:
		return left, nil
	case left != fits:
		// One slip such as 48,00 must not turn each 48,000 won of the file into 48.
		return 0, phrase.New("is in doubt, because %s; correct one, or use --decimal point or --decimal comma", r.marks.witness)
	}
	return 0, errTwoMarks
}

// surveyNumber notes a cell's decimals, and returns the marks under which it makes sense.
func (c *column) surveyNumber(text string, numeric bool) readings {
	if isDigits(text) || !strings.ContainsAny(text, ".,．，") {
		return 0
	}
	number, ok := parseFigure(text)
	if !ok {
		return 0
	}
	_, afterPoint, _ := number.split(pointMark)
	_, afterComma, _ := number.split(commaMark)
	c.pointDecimals = max(c.pointDecimals, len(afterPoint))
	if numeric || number.scientific {
		c.commaDecimals = max(c.commaDecimals, len(afterPoint))
		return 0
	}
	c.commaDecimals = max(c.commaDecimals, len(afterComma))
	return number.fits()
}
