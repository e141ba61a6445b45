package table

import (
	"cmp"
	"math"
	"regexp"
	"strconv"
	"strings"

	"golang.org/x/text/width"

	"github.com/tieout/tieout/internal/phrase"
)

const (
	secondsPerHour = 60 * 60
	secondsPerDay  = 24 * secondsPerHour
)

// clock is a time of day. Its zero value is that of a cell which has none.
type clock struct {
	stated      bool
	seconds     int
	nanoseconds int
	// zoned says that the cell gives its offset, which is in seconds east of UTC.
	zoned  bool
	offset int
}

// zoneNames holds only abbreviations with one meaning. CST and IST have three each.
var zoneNames = map[string]string{"Z": "+00:00", "z": "+00:00", "utc": "+00:00", "gmt": "+00:00", "kst": "+09:00", "jst": "+09:00"}

func newClock(hour, minute, second int, fraction, zone string) (clock, bool) {
	const nanosecondDigits = 9
	at := clock{stated: true, seconds: hour*secondsPerHour + minute*60 + second, zoned: zone != ""}
	if fraction != "" {
		at.nanoseconds = digitsValue((fraction + "00000000")[:nanosecondDigits])
	}
	if at.zoned {
		if len(zone) < len("+00:00") {
			zone = zoneNames[zone]
		}
		if len(zone) != len("+00:00") || zone[0] != '+' && zone[0] != '-' || zone[3] != ':' {
			return clock{}, false
		}
		hours, minutes := digitsValue(zone[1:3]), digitsValue(zone[4:])
		if !isTimeOfDay(hours, minutes, 0) {
			return clock{}, false
		}
		if at.offset = hours*secondsPerHour + minutes*60; zone[0] == '-' {
			at.offset = -at.offset
		}
	}
	return at, isTimeOfDay(hour, minute, second)
}

func isTimeOfDay(hour, minute, second int) bool {
	return min(hour, minute, second) >= 0 && hour < 24 && minute < 60 && second < 60
}

// isoClock reads what follows the date in RFC 3339, where the zone or the whole time may be missing.
func isoClock(text string) (clock, bool) {
	const length = len("T15:04:05")
	if len(text) < length || text[0] != 'T' && text[0] != ' ' || text[3] != ':' || text[6] != ':' {
		return clock{}, text == ""
	}
	fraction, zone := "", text[length:]
	if digits, cut := strings.CutPrefix(zone, "."); cut {
		zone = strings.TrimLeft(digits, "0123456789")
		fraction = digits[:len(digits)-len(zone)]
	}
	return newClock(digitsValue(text[1:3]), digitsValue(text[4:6]), digitsValue(text[7:9]), fraction, zone)
}

var (
	compactClock = regexp.MustCompile(`^(\d\d)(\d\d)(\d\d)?(\D|$)`)
	anyClock     = regexp.MustCompile(`^(오전|오후|am|pm)? *(\d{1,2})(?::|시 *)(\d{1,2})분?(?::? *(\d{1,2})초?(?:[.,](\d+))?)? *(am|pm)?` +
		` *(z|utc|gmt|kst|jst)?(?:([-+])(\d\d?):?(\d\d)?)?$`)
)

// spelledClock reads a time in lower case, such as 2:15 pm, 오후 2시 15분 or 141501+0900.
func spelledClock(text string) (clock, bool) {
	if digits := compactClock.FindStringSubmatch(text); digits != nil {
		text = digits[1] + ":" + digits[2] + ":" + cmp.Or(digits[3], "00") + text[len(digits[0])-len(digits[4]):]
	}
	found := anyClock.FindStringSubmatch(text)
	if found == nil {
		return clock{}, false
	}
	hour, half, zone := digitsValue(found[2]), found[1]+found[6], found[7]
	switch {
	case half == "오후" || half == "pm":
		if hour < 12 {
			hour += 12
		}
	case half != "" && hour > 12:
		return clock{}, false
	case half != "":
		hour %= 12
	}
	if sign := found[8]; sign != "" {
		zone = sign + padded(found[9], 2) + ":" + padded(found[10], 2)
	}
	return newClock(hour, digitsValue(found[3]), digitsValue(padded(found[4], 2)), found[5], zone)
}

func padded(digits string, length int) string {
	return strings.Repeat("0", max(length-len(digits), 0)) + digits
}

var dayFraction = regexp.MustCompile(`^0[.,]\d+$`)

// readClock reads a time that has a cell of its own: 05:48:54, 054854, the number 54854, or Excel's part of a day.
func readClock(cell cell) (clock, error) {
	const hhmmss = len("150405")
	text := cell.text
	if at, ok := isoClock("T" + text); ok {
		return at, nil
	}
	switch {
	case dayFraction.MatchString(text):
		part, _ := strconv.ParseFloat("0."+text[2:], 64)
		return clock{stated: true, seconds: min(int(math.Round(part*secondsPerDay)), secondsPerDay-1)}, nil
	case !isDigits(text):
	case cell.sixDigitClocks || cell.numeric || strings.Trim(text, "0") == "":
		text = padded(text, hhmmss)
	default:
		return clock{}, phrase.New("could be hours and minutes, or minutes and seconds; write it as 14:15:01")
	}
	at, ok := spelledClock(strings.ToLower(width.Fold.String(text)))
	if !ok {
		return clock{}, phrase.New("is not a time of day")
	}
	return at, nil
}
