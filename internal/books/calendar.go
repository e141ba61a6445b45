package books

import (
	"database/sql/driver"
	"fmt"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/phrase"
)

// Day is a date, written YYYY-MM-DD. Days compare as text.
type Day string

// ParseDay reads a date.
func ParseDay(text string) (Day, error) {
	date, err := time.Parse(time.DateOnly, text)
	if err != nil || date.Year() < 1970 {
		return "", phrase.New("%.40q is not a day such as 2026-03-02", text)
	}
	return Day(text), nil
}

// DayOf is the date of a moment in its own time zone.
func DayOf(moment time.Time) Day { return Day(moment.Format(time.DateOnly)) }

// UnmarshalText reads a date from the configuration or a flag.
func (d *Day) UnmarshalText(text []byte) (err error) {
	if *d = ""; len(text) > 0 {
		*d, err = ParseDay(string(text))
	}
	return err
}

// Scan reads a date column.
func (d *Day) Scan(value any) error {
	if *d = ""; value == nil {
		return nil
	}
	date, ok := value.(time.Time)
	if !ok {
		return fmt.Errorf("a %T is not a date", value)
	}
	*d = DayOf(date)
	return nil
}

// Value writes a date column. The empty day is NULL.
func (d Day) Value() (driver.Value, error) {
	if d == "" {
		return nil, nil
	}
	return string(d), nil
}

// date reads the digits itself, because settlement asks for the business days of a million lines.
func (d Day) date() time.Time {
	if len(d) != len(time.DateOnly) {
		return time.Time{}
	}
	number := func(digits Day) (value int) {
		for index := range len(digits) {
			value = value*10 + int(digits[index]-'0')
		}
		return value
	}
	return time.Date(number(d[:4]), time.Month(number(d[5:7])), number(d[8:]), 0, 0, 0, 0, time.UTC)
}

// Add returns the day that is a number of days later.
func (d Day) Add(days int) Day { return DayOf(d.date().AddDate(0, 0, days)) }

// Weekday is the day of the week.
func (d Day) Weekday() time.Weekday { return d.date().Weekday() }

// At is the moment at which the zone's clocks show a time on this day.
func (d Day) At(clock TimeOfDay, zone Zone) time.Time {
	year, month, day := d.date().Date()
	return time.Date(year, month, day, 0, 0, int(clock), 0, zone.Location)
}

// Zone is a time zone, written by its name.
type Zone struct{ *time.Location }

// DefaultZone is Korea's.
func DefaultZone() Zone {
	location, err := time.LoadLocation("Asia/Seoul")
	if err != nil {
		return Zone{time.FixedZone("Asia/Seoul", 9*60*60)}
	}
	return Zone{location}
}

// UnmarshalText reads a zone's name.
func (z *Zone) UnmarshalText(name []byte) (err error) {
	// "Local" would make a day depend on the machine.
	if z.Location, err = time.LoadLocation(string(name)); err != nil || len(name) == 0 || string(name) == "Local" {
		return fmt.Errorf("%q is not a time zone such as Asia/Seoul", name)
	}
	return nil
}

// MarshalText writes the zone's name.
func (z Zone) MarshalText() ([]byte, error) { return []byte(z.String()), nil }

// Day is the date of a moment in the zone.
func (z Zone) Day(moment time.Time) Day { return DayOf(moment.In(z.Location)) }

// TimeOfDay is what a clock shows, in seconds since midnight. It is written 06:00 or 06:00:30.
type TimeOfDay int

// UnmarshalText reads a time of day.
func (t *TimeOfDay) UnmarshalText(text []byte) error {
	for _, layout := range []string{"15:04", time.TimeOnly} {
		if parsed, err := time.Parse(layout, string(text)); err == nil {
			*t = timeOfDay(parsed)
			return nil
		}
	}
	return fmt.Errorf("%q is not a time of day such as 06:00", text)
}

// MarshalText writes a time of day.
func (t TimeOfDay) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

func (t TimeOfDay) String() string {
	return strings.TrimSuffix(fmt.Sprintf("%02d:%02d:%02d", t/3600, t/60%60, t%60), ":00")
}

func timeOfDay(moment time.Time) TimeOfDay {
	hour, minute, second := moment.Clock()
	return TimeOfDay(hour*3600 + minute*60 + second)
}

// Hours is a part of every day, written 23:30-00:30. It may run across midnight, and excludes its end.
type Hours struct{ From, Until TimeOfDay }

// UnmarshalText reads hours.
func (h *Hours) UnmarshalText(text []byte) error {
	from, until, _ := strings.Cut(string(text), "-")
	if until == "24:00" {
		until = "00:00"
	}
	if h.From.UnmarshalText([]byte(from)) != nil || h.Until.UnmarshalText([]byte(until)) != nil {
		return fmt.Errorf("%q is not hours such as 23:30-00:30", text)
	}
	return nil
}

// End reports whether the moment falls in the hours, and if so when they end. Hours that end where they begin last
// all day.
func (h Hours) End(moment time.Time, zone Zone) (time.Time, bool) {
	day, clock := zone.Day(moment), timeOfDay(moment.In(zone.Location))
	switch {
	case h.From < h.Until:
		return day.At(h.Until, zone), clock >= h.From && clock < h.Until
	case clock >= h.From:
		return day.Add(1).At(h.Until, zone), true
	default:
		return day.At(h.Until, zone), clock < h.Until
	}
}

// Calendar says which days are business days.
type Calendar struct {
	SkipWeekends bool     `yaml:"skip_weekends" json:"skip_weekends"`
	Holidays     Holidays `yaml:"holidays" json:"holidays"`
}

// IsBusinessDay reports whether the day counts.
func (c Calendar) IsBusinessDay(day Day) bool {
	if c.SkipWeekends {
		if weekday := day.Weekday(); weekday == time.Saturday || weekday == time.Sunday {
			return false
		}
	}
	return !c.Holidays.Contains(day)
}

// After returns the day that is a number of business days after a day.
func (c Calendar) After(day Day, businessDays int) Day {
	for businessDays > 0 {
		if day = day.Add(1); c.IsBusinessDay(day) {
			businessDays--
		}
	}
	return day
}
