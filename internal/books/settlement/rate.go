package settlement

import (
	"math"
	"math/bits"
	"regexp"
	"strconv"
	"strings"

	"github.com/tieout/tieout/internal/phrase"
)

// Rate is a share in millionths. It is written as a percentage: 2.9%.
type Rate int64

const (
	whole   Rate = 1_000_000
	percent      = whole / 100
)

var percentage = regexp.MustCompile(`^(\d{1,2})(?:\.(\d{1,4}))? ?%$`)

// UnmarshalText reads a percentage. The sign is required, since 0.5 could mean half a percent or half.
func (r *Rate) UnmarshalText(text []byte) error {
	parts := percentage.FindStringSubmatch(strings.TrimSpace(string(text)))
	if parts == nil {
		return phrase.New("%.20q is not a rate such as 2.9%%, with its sign and at most four decimals", text)
	}
	millionths, err := strconv.ParseInt(parts[1]+(parts[2] + "0000")[:4], 10, 64)
	*r = Rate(millionths)
	return err
}

func (r Rate) String() string {
	return strconv.FormatFloat(float64(r)/float64(percent), 'f', -1, 64) + "%"
}

// Rounding says what becomes of a part of a minor unit.
type Rounding string

// The roundings. Each treats a refund like a sale of that size.
const (
	RoundDown    Rounding = "down"
	RoundNearest Rounding = "nearest"
	RoundUp      Rounding = "up"
)

// of returns the rate's share of an amount.
func (r Rate) of(amount int64, rounding Rounding) int64 {
	return scaled(amount, int64(r), int64(whole), rounding)
}

// scaled returns amount * by / over without overflow on the way. by must be from 0 to over.
func scaled(amount, by, over int64, rounding Rounding) int64 {
	high, low := bits.Mul64(uint64(magnitude(amount)), uint64(by))                             //nolint:gosec // None is negative.
	quotient, rest := bits.Div64(high, low, uint64(over))                                      //nolint:gosec // Likewise.
	if rounding == RoundUp && rest > 0 || rounding == RoundNearest && 2*rest >= uint64(over) { //nolint:gosec // Likewise.
		quotient++
	}
	if amount < 0 {
		return -int64(quotient) //nolint:gosec // It is at most the amount.
	}
	return int64(quotient) //nolint:gosec // Likewise.
}

// RateOf returns a part's share of a total, to a hundredth of a percent. It is only ever shown.
func RateOf(part, total int64) Rate { return roundedRate(part, total, percent/100) }

func roundedRate(part, total int64, step Rate) Rate {
	if total == 0 {
		return 0
	}
	return Rate(math.Round(float64(part)/float64(total)*float64(whole/step))) * step
}
