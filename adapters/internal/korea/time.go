// Package korea holds what only the Korean gateways share: their clock, and the refunds of virtual accounts.
package korea

import (
	"time"

	"github.com/tieout/tieout/adapters"
)

// Zone is the zone of the times that Korean providers write without an offset. It has no daylight saving time.
var Zone = time.FixedZone("KST", 9*60*60)

// LocalTime is the layout of such a time.
const LocalTime = "2006-01-02T15:04:05"

// Time reads the first of the texts that is a time: RFC 3339, that with no colon in the offset, or Korean time with
// no offset. It is zero if none is.
func Time(texts ...string) time.Time {
	for _, text := range texts {
		for _, layout := range []string{time.RFC3339, LocalTime + "Z0700", LocalTime} {
			if moment, err := time.ParseInLocation(layout, text, Zone); err == nil {
				return moment.UTC()
			}
		}
	}
	return time.Time{}
}

// Days cuts a period at each Korean midnight.
func Days(period adapters.Period) []adapters.Period {
	var days []adapters.Period
	for from := period.From.In(Zone); from.Before(period.Until); {
		until := time.Date(from.Year(), from.Month(), from.Day()+1, 0, 0, 0, 0, Zone)
		if period.Until.Before(until) {
			until = period.Until.In(Zone)
		}
		days = append(days, adapters.Period{From: from, Until: until})
		from = until
	}
	return days
}
