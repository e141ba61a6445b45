package rest

import (
	"math/big"
	"time"

	"github.com/tieout/tieout/adapters"
)

// MinorUnits pairs an amount with its currency. It is zero if the currency is unknown.
func MinorUnits(amount int64, code string) adapters.Money {
	currency, err := adapters.ParseCurrency(code)
	if err != nil {
		return adapters.Money{}
	}
	return adapters.Money{Amount: amount, Currency: currency}
}

// MajorUnits converts a decimal amount. It is zero unless that makes a whole number of minor units.
func MajorUnits(major *big.Rat, currency adapters.Currency) adapters.Money {
	decimals, exact := major.FloatPrec()
	money, err := adapters.ParseMoney(major.FloatString(decimals), currency)
	if !exact || err != nil {
		return adapters.Money{}
	}
	return money
}

// Korea is the zone of the times that Korean providers write without an offset. It has no daylight saving time.
var Korea = time.FixedZone("KST", 9*60*60)

// LocalTime is the layout of such a time.
const LocalTime = "2006-01-02T15:04:05"

// Time reads the first of the texts that is a time: RFC 3339, that with no colon in the offset, or Korean time with
// no offset. It is zero if none is.
func Time(texts ...string) time.Time {
	for _, text := range texts {
		for _, layout := range []string{time.RFC3339, LocalTime + "Z0700", LocalTime} {
			if moment, err := time.ParseInLocation(layout, text, Korea); err == nil {
				return moment.UTC()
			}
		}
	}
	return time.Time{}
}
