package table

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tieout/tieout/adapters"
)

const (
	pointMark readings = 1 << iota
	commaMark
)

const (
	groupDigits  = 3
	decimalFlags = "--decimal point or --decimal comma"
)

var decimalMarks = map[string]readings{"point": pointMark, "comma": commaMark}

// symbols lists the currencies that each sign can stand for. Korean Windows shows a backslash as the won sign.
var symbols = map[string][]adapters.Currency{
	"₩": {"KRW"}, "원": {"KRW"}, `\`: {"KRW"}, "€": {"EUR"}, "£": {"GBP"}, "¥": {"JPY", "CNY"}, "円": {"JPY"},
	"$": {"USD", "AUD", "CAD", "HKD", "MXN", "NZD", "SGD", "TWD"}, "US$": {"USD"},
}

var (
	errNotAmount = errors.New("is not an amount")
	errTooLarge  = errors.New("is too large an amount")
	errFraction  = errors.New("is not a whole number of minor units")
	errTwoMarks  = errors.New("could have decimals or thousands; say which with " + decimalFlags)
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
		return adapters.Money{}, fmt.Errorf("row %d: %w", r.Number, err)
	}
	amount, unit, err := r.scaled(column, currency.Digits())
	switch {
	case errors.Is(err, errFraction):
		err = fmt.Errorf("has more decimals than the %d of %s", currency.Digits(), currency)
	case err == nil && unit != "" && !standsFor(unit, currency):
		err = fmt.Errorf("is not an amount in %s", currency)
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
	number, ok := parseFigure(cell.text)
	if !ok {
		return 0, "", errNotAmount
	}
	mark := pointMark
	if !cell.numeric && strings.ContainsAny(number.body, ".,") {
		var err error
		if mark, err = r.reader.decimalMark(number, digits); err != nil {
			return 0, "", err
		}
	}
	whole, fraction, ok := number.split(mark)
	if !ok {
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
	case r.marks.conflict != "":
		return 0, fmt.Errorf("is in doubt, because %s; correct one, or use %s", r.marks.conflict, decimalFlags)
	case left == 0:
		return 0, errors.New("does not have the decimal mark that the file or --decimal gives")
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
		return 0, fmt.Errorf("is in doubt, because %s; correct one, or use %s", r.marks.witness, decimalFlags)
	}
	return 0, errTwoMarks
}

// surveyNumber notes a cell's decimals, and returns the marks under which it makes sense.
func (c *column) surveyNumber(text string, numeric bool) readings {
	if !strings.ContainsAny(text, ".,．，") {
		return 0
	}
	number, ok := parseFigure(text)
	if !ok {
		return 0
	}
	_, afterPoint, _ := number.split(pointMark)
	_, afterComma, _ := number.split(commaMark)
	c.pointDecimals = max(c.pointDecimals, len(afterPoint))
	if numeric {
		c.commaDecimals = max(c.commaDecimals, len(afterPoint))
		return 0
	}
	c.commaDecimals = max(c.commaDecimals, len(afterComma))
	return number.fits()
}

// figure is a number whose sign and unit have been taken off, and whose marks are yet to be understood.
type figure struct {
	body     string
	negative bool
	unit     string
}

var typography = strings.NewReplacer("−", "-", "–", "-", "\u202f", " ", "\u2009", " ", "’", "'")

func parseFigure(text string) (figure, bool) {
	if body, negative := strings.CutPrefix(text, "-"); body != "" && isDigits(body[:1]) && isDigits(body[len(body)-1:]) &&
		strings.Trim(body, "0123456789.,") == "" {
		return figure{body: body, negative: negative}, true
	}
	text = typography.Replace(width.Fold.String(text))
	first, last := strings.IndexAny(text, "0123456789.,"), strings.LastIndexAny(text, "0123456789.,")
	if first < 0 {
		return figure{}, false
	}
	number := figure{body: text[first : last+1]}
	before, after := text[:first], strings.TrimSpace(text[last+1:])

	signs := 0
	if strings.Contains(before, "(") && strings.Contains(after, ")") {
		before, after = strings.Replace(before, "(", "", 1), strings.Replace(after, ")", "", 1)
		signs, number.negative = 1, true
	}
	if side := strings.ToUpper(after); side == "DR" || side == "CR" {
		signs, number.negative, after = signs+1, side == "DR", ""
	}
	around := before + " " + after
	signs += strings.Count(around, "-") + strings.Count(around, "+")
	number.negative = number.negative || strings.Contains(around, "-")
	number.unit = strings.Trim(around, "+- ")
	if _, known := symbols[number.unit]; !known && number.unit != "" {
		code, err := adapters.ParseCurrency(number.unit)
		if number.unit = string(code); err != nil {
			return figure{}, false
		}
	}
	return number, signs <= 1
}

func (f figure) fits() (fits readings) {
	for _, mark := range []readings{pointMark, commaMark} {
		if _, _, ok := f.split(mark); ok {
			fits |= mark
		}
	}
	return fits
}

// split returns the digits on either side of the decimal mark, if every other mark stands between thousands.
func (f figure) split(mark readings) (whole, fraction string, ok bool) {
	decimal, grouping := ".", ", '"
	if mark == commaMark {
		decimal, grouping = ",", ". '"
	}
	whole, fraction, _ = strings.Cut(f.body, decimal)
	if at := strings.IndexAny(whole, grouping); at >= 0 {
		if at == 0 || at > groupDigits || whole[0] == '0' || (len(whole)-at)%(groupDigits+1) != 0 {
			return "", "", false
		}
		separator := whole[at : at+1]
		for next := at; next < len(whole); next++ {
			if (whole[next] == whole[at]) != ((next-at)%(groupDigits+1) == 0) {
				return "", "", false
			}
		}
		whole = strings.ReplaceAll(whole, separator, "")
	}
	if !isDigits(whole + fraction) {
		return "", "", false
	}
	return whole, fraction, true
}
