package adapters

import (
	"fmt"
	"math/big"
	"regexp"
	"strings"

	"github.com/bojanz/currency"
	withdrawn "golang.org/x/text/currency"

	"github.com/tieout/tieout/internal/phrase"
)

// Currency is an ISO 4217 code in capitals.
type Currency string

// ParseCurrency reads a code in any letter case. Withdrawn currencies are accepted, since old statements hold them.
func ParseCurrency(code string) (Currency, error) {
	parsed := Currency(strings.ToUpper(code))
	if _, known := parsed.digits(); !known {
		return "", phrase.New("%.20q is not an ISO 4217 currency code", code)
	}
	return parsed, nil
}

// Digits is the number of decimals between the currency's major and minor unit: 0 for KRW, 2 for USD.
func (c Currency) Digits() int {
	digits, _ := c.digits()
	return digits
}

func (c Currency) digits() (int, bool) {
	if digits, current := currency.GetDigits(string(c)); current {
		return int(digits), true
	}
	// ISO keeps the X codes for metals, tests and "no currency", which have no minor unit.
	unit, err := withdrawn.ParseISO(string(c))
	if err != nil || strings.HasPrefix(string(c), "X") {
		return 0, false
	}
	digits, _ := withdrawn.Standard.Rounding(unit)
	return digits, true
}

// Money is an integer of minor units with its currency.
type Money struct {
	Amount   int64    `json:"amount"`
	Currency Currency `json:"currency"`
}

var plainDecimal = regexp.MustCompile(`^[-+]?(\d{1,40}(\.\d{0,40})?|\.\d{1,40})$`)

// ParseMoney reads a decimal in major units, such as "726.24". It refuses what it would have to round.
func ParseMoney(decimal string, unit Currency) (Money, error) {
	digits, known := unit.digits()
	if !known {
		return Money{}, phrase.New("%.20q is not an ISO 4217 currency code", unit)
	}
	if !plainDecimal.MatchString(decimal) {
		return Money{}, phrase.New("%.40q is not an amount", decimal)
	}
	minor, _ := new(big.Rat).SetString(fmt.Sprintf("%se%d", decimal, digits))
	if !minor.IsInt() {
		return Money{}, phrase.New("%q has more decimals than the %d of %s", decimal, digits, unit)
	}
	if !minor.Num().IsInt64() {
		return Money{}, phrase.New("%q is too large an amount", decimal)
	}
	return Money{Amount: minor.Num().Int64(), Currency: unit}, nil
}

// Decimal writes the amount in major units without separators: "-1234.50".
func (m Money) Decimal() string {
	digits := m.Currency.Digits()
	scale := new(big.Int).Exp(big.NewInt(10), big.NewInt(int64(digits)), nil)
	return new(big.Rat).SetFrac(big.NewInt(m.Amount), scale).FloatString(digits)
}

// String writes the amount for people: "-1,234.50 USD".
func (m Money) String() string {
	text := m.Decimal()
	whole, _, _ := strings.Cut(text, ".")
	first := strings.IndexAny(text, "0123456789")
	for at := len(whole) - 3; at > first; at -= 3 {
		text = text[:at] + "," + text[at:]
	}
	return text + " " + string(m.Currency)
}
