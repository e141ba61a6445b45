// Package words says things to people, in English or Korean. English sentences stand in the code, and are the keys
// of the Korean catalogue.
package words

import (
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Language is a language that tieout speaks.
type Language string

// The languages.
const (
	English Language = "en"
	Korean  Language = "ko"
)

// Voice is how things are said to one reader.
type Voice struct {
	Language Language
	// PublicURL is the console's address, for links.
	PublicURL string
	// Zones holds each source's time zone, and Zone is for all else.
	Zones map[string]*time.Location
	Zone  *time.Location
	// CollectingBank is the bank at which sellers are debited.
	CollectingBank string
	// OnPage says that the reader has a page of the console, with its forms and with folds for raw text.
	OnPage bool
}

// T translates a sentence and fills it in as [fmt.Sprintf] does.
func (v Voice) T(english string, args ...any) string {
	return fmt.Sprintf(v.translate(english), args...)
}

func (v Voice) translate(english string) string {
	if translated, ok := korean[english]; ok && v.Language == Korean {
		return translated
	}
	return english
}

// Plural is T for a sentence whose first argument is a count.
func (v Voice) Plural(count int, one, many string, args ...any) string {
	if count == 1 && v.Language != Korean {
		many = one
	}
	return v.T(many, append([]any{Count(count)}, args...)...)
}

// Count writes a number with thousands separators.
func Count(n int) string {
	text := adapters.Money{Amount: int64(n)}.String()
	return text[:len(text)-1]
}

// Money writes an amount in its currency's digits.
func (v Voice) Money(money adapters.Money) string {
	if v.Language == Korean && money.Currency == "KRW" {
		return Count(int(money.Amount)) + "원"
	}
	return money.String()
}

// Signed is Money with a plus before a positive amount.
func (v Voice) Signed(money adapters.Money) string {
	if money.Amount > 0 {
		return "+" + v.Money(money)
	}
	return v.Money(money)
}

// In returns a moment in a source's time zone.
func (v Voice) In(source string, moment time.Time) time.Time {
	if zone, ok := v.Zones[source]; ok {
		return moment.In(zone)
	}
	return moment.In(v.Zone)
}

// Time writes a moment in a source's time zone.
func (v Voice) Time(source string, moment time.Time) string {
	return v.In(source, moment).Format("2006-01-02 15:04:05 MST")
}

// Age writes a duration in its two largest units.
func (v Voice) Age(age time.Duration) string {
	minutes := int(age.Minutes())
	switch {
	case age < time.Minute:
		return v.T("%d s", int(max(age, 0).Seconds()))
	case age < time.Hour:
		return v.T("%d min", minutes)
	case age < 48*time.Hour:
		return v.T("%d h %d min", minutes/60, minutes%60)
	default:
		return v.T("%d days %d h", minutes/60/24, minutes/60%24)
	}
}
