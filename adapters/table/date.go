package table

import (
	"math"
	"regexp"
	"strconv"
	"strings"
	"time"

	"golang.org/x/text/width"

	"github.com/tieout/tieout/adapters/table/budget"
	"github.com/tieout/tieout/internal/phrase"
)

const (
	dayFirst readings = 1 << iota
	monthFirst
	yearFirst
)

const (
	firstYear, lastYear = 1900, 2200
	// centuryPivot is the first two-digit year that belongs to the last century, as in POSIX.
	centuryPivot = 69
)

var dateOrders = map[string]readings{"dmy": dayFirst, "mdy": monthFirst, "ymd": yearFirst}

var (
	errNotDate   = phrase.New("is not a date")
	errTwoOrders = phrase.New("could be more than one day; say which with --date-order dmy, mdy or ymd")
)

// Time reads a date with or without a time of day, and returns it in the zone of the options.
func (r Row) Time(column string) (time.Time, error) {
	moment, _, err := r.Moment(column, "")
	return moment, err
}

// Day reads a date as YYYY-MM-DD. Of a time it gives the day in the zone of the options.
func (r Row) Day(column string) (string, error) {
	moment, err := r.Time(column)
	if err != nil {
		return "", err
	}
	return moment.Format(time.DateOnly), nil
}

// Moment is like [Row.Time] for a table that may keep the time of day in a [Clock] column. It also reports whether
// the row has no time of day at all; the moment is then the start of its date.
func (r Row) Moment(dateColumn, clockColumn string) (moment time.Time, dateOnly bool, err error) {
	cell := r.cell(dateColumn)
	if cell.text == "" {
		return time.Time{}, false, r.refuse(dateColumn, errEmpty)
	}
	day, at, err := r.reader.readDate(cell)
	if err != nil {
		return time.Time{}, false, r.refuse(dateColumn, err)
	}
	utc := cell.utc
	if own := r.cell(clockColumn); own.text != "" && at.seconds == 0 {
		if at, err = readClock(own); err != nil {
			return time.Time{}, false, r.refuse(clockColumn, err)
		}
		utc = utc || own.utc
	}

	if !at.stated || !at.zoned && !utc {
		return time.Date(day.year, time.Month(day.month), day.day, 0, 0, at.seconds, at.nanoseconds, r.reader.zone), !at.stated, nil
	}
	moment = time.Date(day.year, time.Month(day.month), day.day, 0, 0, at.seconds-at.offset, at.nanoseconds, time.UTC)
	return moment.In(r.reader.zone), false, nil
}

// date is a day of the calendar.
type date struct{ year, month, day int }

func (d date) exists() bool {
	const shortestMonth = 28
	return d.year >= firstYear && d.year <= lastYear && d.month >= 1 && d.month <= 12 && d.day >= 1 &&
		(d.day <= shortestMonth || time.Date(d.year, time.Month(d.month), d.day, 0, 0, 0, 0, time.UTC).Day() == d.day)
}

// dateParts are the three parts of a date in the order in which they were written.
type dateParts [3]string

var monthNames = strings.Fields("january february march april may june july august september october november december")

func (p dateParts) in(order readings) (date, bool) {
	year, month, day := p[0], p[1], p[2]
	switch order {
	case dayFirst:
		day, month, year = p[0], p[1], p[2]
	case monthFirst:
		month, day, year = p[0], p[1], p[2]
	}
	found := date{digitsValue(year), digitsValue(month), digitsValue(day)}
	if len(month) > 2 {
		found.month = 0
		for index, name := range monthNames {
			if strings.HasPrefix(name, month) {
				found.month = index + 1
			}
		}
	}
	if len(year) == 2 && found.year >= 0 {
		if found.year < centuryPivot {
			found.year += 100
		}
		found.year += 1900
	}
	return found, len(day) <= 2 && found.exists()
}

// isPlain reports whether the date has one reading whatever the file's order: its year leads, or its month has a name.
func (p dateParts) isPlain() bool {
	return len(p[0]) == 4 && isDigits(p[0]) || len(p[2]) == 4 && !isDigits(p[0]+p[1])
}

// under returns the orders, of those given, in which the parts are a date, and that date if they all agree on it.
func (p dateParts) under(orders readings) (fits readings, agreed date) {
	for _, order := range []readings{yearFirst, dayFirst, monthFirst} {
		if orders&order == 0 {
			continue
		}
		if found, ok := p.in(order); ok {
			if fits != 0 && found != agreed {
				found = date{}
			}
			fits, agreed = fits|order, found
		}
	}
	return fits, agreed
}

const anyOrder = dayFirst | monthFirst | yearFirst

// surveyDate returns the orders under which a cell makes sense, or none if it says nothing about the order.
func (c *column) surveyDate(text string) readings {
	if hasISODate(text) {
		return 0
	}
	if serialNumber.MatchString(text) {
		c.timedSerials = c.timedSerials || !isDigits(text)
		return 0
	}
	parts, _, ok := splitDate(text)
	if !ok || parts.isPlain() {
		return 0
	}
	fits, _ := parts.under(anyOrder)
	return fits
}

func (r *Reader) readDate(cell cell) (date, clock, error) {
	if !hasISODate(cell.text) && serialNumber.MatchString(cell.text) {
		day, at := fromSerial(cell.text, r.grid.from1904)
		at.stated = at.seconds != 0 || cell.timedSerials
		return day, at, nil
	}
	parts, at, ok := splitDate(cell.text)
	if day, exists := parts.in(yearFirst); ok && exists && parts.isPlain() {
		return day, at, nil
	}
	fits, day := parts.under(anyOrder)
	switch {
	case !ok || fits == 0:
		return date{}, clock{}, errNotDate
	case parts.isPlain():
		return day, at, nil
	case r.orders.conflict != nil:
		return date{}, clock{}, phrase.New("is in doubt, because %s; correct one, or use --date-order dmy, mdy or ymd", r.orders.conflict)
	}
	switch fits, day = parts.under(r.orders.possible); {
	case fits == 0:
		return date{}, clock{}, phrase.New("is not a date in the order that the file or --date-order gives")
	case day == date{}:
		return date{}, clock{}, errTwoOrders
	}
	return day, at, nil
}

// serialNumber is Excel's count of days, from 1954 to 2091. A number outside that is more likely no date at all.
var serialNumber = regexp.MustCompile(`^[2-6]\d{4}([.,]\d+)?$`)

func fromSerial(text string, from1904 bool) (date, clock) {
	days, _ := strconv.ParseFloat(strings.Replace(text, ",", ".", 1), 64)
	epoch := time.Date(1899, time.December, 30, 0, 0, 0, 0, time.UTC)
	if from1904 {
		epoch = time.Date(1904, time.January, 1, 0, 0, 0, 0, time.UTC)
	}
	seconds := int(math.Round(days * secondsPerDay))
	year, month, day := epoch.AddDate(0, 0, seconds/secondsPerDay).Date()
	return date{year, int(month), day}, clock{seconds: seconds % secondsPerDay}
}

var (
	weekday     = regexp.MustCompile(`\([월화수목금토일]\)|[월화수목금토일]요일|\(?\b(mon|tues?|wed(nes)?|thu(rs)?|fri|sat(ur)?|sun)(day)?\b[,)]?`)
	compactDate = regexp.MustCompile(`^(\d{4})(\d\d)(\d\d)(?:[ t]*(\d\d:.*|\d{4}(?:\d\d)?(?:[z+-].*)?))?$`)
	spelledDate = regexp.MustCompile(`^(\d{1,4}|[a-z]{3,9})(?:st|nd|rd|th)?[-./ 년]+(\d{1,2}|[a-z]{3,9})(?:st|nd|rd|th)?` +
		`[-./, 월]+(\d{1,4}) ?[.일]?(?:[ ,t]+(.*))?$`)
)

// splitDate takes a cell apart without yet deciding which part is the day.
func splitDate(text string) (dateParts, clock, bool) {
	if len(text) > budget.ValueBytes {
		return dateParts{}, clock{}, false
	}
	if hasISODate(text) {
		if at, ok := isoClock(text[len(time.DateOnly):]); ok {
			return dateParts{text[:4], text[5:7], text[8:10]}, at, true
		}
	}
	text = strings.TrimSpace(weekday.ReplaceAllString(strings.ToLower(width.Fold.String(text)), " "))
	found := compactDate.FindStringSubmatch(text)
	if found == nil {
		if found = spelledDate.FindStringSubmatch(text); found == nil {
			return dateParts{}, clock{}, false
		}
	}
	parts := dateParts(found[1:4])
	if len(parts[0]) == 2 && strings.Contains(text, "년") {
		parts[0] = "20" + parts[0]
	}
	if found[4] == "" {
		return parts, clock{}, true
	}
	at, ok := spelledClock(found[4])
	return parts, at, ok
}

// hasISODate reports whether the text begins as 2026-03-02 or 2026.03.02 does. Most large files do, and are read
// without any regular expression.
func hasISODate(text string) bool {
	return len(text) >= len(time.DateOnly) && text[4] == text[7] && (text[4] == '-' || text[4] == '.' || text[4] == '/') &&
		isDigits(text[:4]) && isDigits(text[5:7]) && isDigits(text[8:10])
}

// digitsValue reads a few digits. It returns -1 for anything else.
func digitsValue(text string) int {
	if !isDigits(text) {
		return -1
	}
	value := 0
	for index := range len(text) {
		value = value*10 + int(text[index]-'0')
	}
	return value
}
