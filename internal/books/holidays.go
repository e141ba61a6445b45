package books

import (
	_ "embed" // The lists of holidays are data.
	"strings"

	"github.com/tieout/tieout/internal/phrase"
)

// Holiday is a day, or the name of a built-in list of days. A name is stored as it is, so that a release which
// extends its list does not change a stored basis.
type Holiday string

// Korea names the list of Korea's public holidays.
const Korea Holiday = "KR"

//go:embed holidays_kr.txt
var koreanList string

var koreanHolidays, lastKoreanYear = readHolidayList(koreanList)

func readHolidayList(list string) (days map[Day]bool, lastYear string) {
	days = map[Day]bool{}
	for line := range strings.Lines(list) {
		fields := strings.Fields(line)
		if len(fields) == 0 || strings.HasPrefix(line, "#") {
			continue
		}
		lastYear = max(lastYear, fields[0])
		for _, day := range fields[1:] {
			days[Day(fields[0]+"-"+day)] = true
		}
	}
	return days, lastYear
}

// UnmarshalText reads a day or a list's name.
func (h *Holiday) UnmarshalText(text []byte) error {
	if strings.EqualFold(string(text), string(Korea)) {
		*h = Korea
		return nil
	}
	var day Day
	if day.UnmarshalText(text) != nil {
		return phrase.New("%.40q is not a day such as 2026-03-02, or %s for Korea's public holidays", text, Korea)
	}
	*h = Holiday(day)
	return nil
}

// Holidays are the days on which no business is done. A flag of this type takes KR,2026-12-31.
type Holidays []Holiday

// ParseHolidays reads a list with commas, such as KR,2026-12-31.
func ParseHolidays(list string) (Holidays, error) {
	var holidays Holidays
	for text := range strings.FieldsFuncSeq(list, func(r rune) bool { return r == ',' || r == ' ' }) {
		var holiday Holiday
		if err := holiday.UnmarshalText([]byte(text)); err != nil {
			return nil, err
		}
		holidays = append(holidays, holiday)
	}
	return holidays, nil
}

// Contains reports whether the day is a holiday.
func (h Holidays) Contains(day Day) bool {
	for _, holiday := range h {
		if Day(holiday) == day || holiday == Korea && koreanHolidays[day] {
			return true
		}
	}
	return false
}

// KnownUntil is the end of the last year that the list covers, or empty if it covers none. A year counts as covered
// once it has a holiday after January, so that 2028-01-01 alone does not pass for all of 2028.
func (h Holidays) KnownUntil() Day {
	var until Day
	for _, holiday := range h {
		switch {
		case holiday == Korea:
			until = max(until, Day(lastKoreanYear+"-12-31"))
		case holiday == "":
		case holiday[5:7] == "01":
			until = max(until, Day(holiday))
		default:
			until = max(until, Day(holiday[:4]+"-12-31"))
		}
	}
	return until
}
