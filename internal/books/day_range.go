package books

import "github.com/tieout/tieout/adapters"

// DayRange is the days from First to Last. An end that is empty is open.
type DayRange struct{ First, Last Day }

// Period is the time that the days take in a zone. An open end is the zero time.
func (r DayRange) Period(zone Zone) adapters.Period {
	var period adapters.Period
	if r.First != "" {
		period.From = r.First.At(0, zone)
	}
	if r.Last != "" {
		period.Until = r.Last.At(24*60*60, zone)
	}
	return period
}

// Days reads either one day, or a first and a last of which each may be left out.
func (c *Checker) Days(day, from, to string) DayRange {
	for _, given := range [][2]string{{"day", day}, {"from", from}, {"to", to}} {
		if given[1] != "" {
			c.Day(given[0], given[1])
		}
	}
	if day != "" {
		c.That(from == "" && to == "", "day", "cannot be given with from or to")
		return DayRange{First: Day(day), Last: Day(day)}
	}
	c.That(to == "" || from <= to, "to", "is before from")
	return DayRange{First: Day(from), Last: Day(to)}
}
