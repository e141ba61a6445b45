package table

import (
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table/budget"
)

// figure is a number whose sign and unit have been taken off, and whose marks are yet to be understood.
type figure struct {
	body     string
	negative bool
	unit     string
	// scientific says that it was written with an exponent, which body has worked in.
	scientific bool
}

var (
	typography = strings.NewReplacer("−", "-", "–", "-", "\u202f", " ", "\u2009", " ", "’", "'")
	scientific = regexp.MustCompile(`^(-?)(\d(?:\.\d+)?)[Ee]([-+]?\d\d?)$`)
)

func parseFigure(text string) (figure, bool) {
	if len(text) > budget.ValueBytes {
		return figure{}, false
	}
	if body, negative := strings.CutPrefix(text, "-"); body != "" && strings.Trim(body, "0123456789.,") == "" {
		return figure{body: body, negative: negative}, true
	}
	if found := scientific.FindStringSubmatch(text); found != nil {
		return expand(found[1] == "-", found[2], found[3])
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

// expand takes 4.8000E+04, which spells out each digit, and refuses 4.8E+04, which is how Excel shortens 48,001 too.
func expand(negative bool, mantissa, exponent string) (figure, bool) {
	shift, _ := strconv.Atoi(exponent)
	digits := strings.Replace(mantissa, ".", "", 1)
	decimals := len(digits) - 1 - shift
	if decimals < 0 {
		return figure{}, false
	}
	digits = padded(digits, decimals+1)
	point := len(digits) - decimals
	return figure{body: digits[:point] + "." + digits[point:], negative: negative, scientific: true}, true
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
