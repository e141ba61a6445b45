package rest

import (
	"math/big"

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
