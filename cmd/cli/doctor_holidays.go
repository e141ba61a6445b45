package cli

import (
	"fmt"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// holidayMonths is how far ahead holidays must be known. Korea publishes a year's list about that long before it.
const holidayMonths = 6

// sectionCalendar is a section of the configuration that counts business days.
type sectionCalendar struct {
	path     string
	zone     books.Zone
	calendar books.Calendar
}

func (c *config) calendars() (calendars []sectionCalendar) {
	if c.CollectionSection != nil {
		calendars = append(calendars, sectionCalendar{"collection", c.collection.Timezone, c.collection.Calendar})
	}
	for _, name := range sortedKeys(c.reconciles) {
		group, section := "gateways", c.reconciles[name]
		if c.banks[name] != nil {
			group = "banks"
		}
		calendars = append(calendars, sectionCalendar{group + "." + name + ".reconcile", section.Timezone, section.Calendar})
	}
	rules := c.settlementRules()
	for _, name := range sortedKeys(rules) {
		calendars = append(calendars, sectionCalendar{"gateways." + name + ".settlement", rules[name].Zone, rules[name].Calendar})
	}
	return calendars
}

// examineHolidays says nothing where no section has holidays or needs them.
func examineHolidays(calendars []sectionCalendar, now time.Time) []check {
	const name = "holidays"
	var lacking, ending []string
	var soonest books.Day
	for _, section := range calendars {
		until := section.calendar.Holidays.KnownUntil()
		if until == "" {
			if section.zone.String() == books.DefaultZone().String() {
				lacking = append(lacking, section.path)
			}
			continue
		}
		if until < section.zone.Day(now.AddDate(0, holidayMonths, 0)) {
			ending = append(ending, fmt.Sprintf("%s (%s)", section.path, until))
		}
		if soonest == "" || until < soonest {
			soonest = until
		}
	}
	var checks []check
	if lacking != nil {
		checks = append(checks, check{
			Name: name, Result: checkWarned,
			Detail: "none are listed for " + strings.Join(lacking, ", ") + ", so Korea's public holidays count as business days",
			Fix:    "add `holidays: [KR]` at the top level of the configuration.",
		})
	}
	if ending != nil {
		checks = append(checks, check{
			Name: name, Result: checkWarned,
			Detail: fmt.Sprintf("the list has under %d months left for %s", holidayMonths, strings.Join(ending, ", ")),
			Fix:    "add the next year's days to `holidays`, or install a release whose KR list has them.",
		})
	}
	if checks == nil && soonest != "" {
		return []check{passed(name, "are known until "+string(soonest))}
	}
	return checks
}
