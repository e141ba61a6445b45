package books

import (
	"cmp"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/phrase"
)

// Month is written 2026-09.
type Month string

// UnmarshalText refuses anything else.
func (m *Month) UnmarshalText(text []byte) error {
	first, err := time.Parse("2006-01", string(text))
	if err != nil || first.Year() < 2000 || first.Year() >= 3000 {
		return phrase.New("%.20q is not a month such as 2026-09", text)
	}
	*m = Month(text)
	return nil
}

// Month is the day's.
func (d Day) Month() Month { return Month(d[:len("2026-09")]) }

// First is the month's first day.
func (m Month) First() Day { return Day(m + "-01") }

// Add returns a later or an earlier month.
func (m Month) Add(months int) Month { return DayOf(m.First().date().AddDate(0, months, 0)).Month() }

// End is the first moment after the month.
func (m Month) End(zone Zone) time.Time { return m.Add(1).First().At(0, zone) }

// Turnover is what was posted to one account in a time. Debits and Credits are both positive.
type Turnover struct {
	Account                  Account
	Holder                   string
	Currency                 adapters.Currency
	Opening, Debits, Credits int64
	// Day is set where the time is one day, and BelongsTo where the money moved in a month that was closed by then.
	Day       Day
	BelongsTo Month
}

// Closing is the balance at the end of that time.
func (t Turnover) Closing() int64 { return t.Opening + t.Debits - t.Credits }

// AccountCodes are a company's own codes, by "account" or "account/holder".
type AccountCodes map[string]string

// Of returns the code of the holder's account, or else of the account. It is empty if neither has one.
func (c AccountCodes) Of(account Account, holder string) string {
	return cmp.Or(c[string(account)+"/"+holder], c[string(account)])
}
