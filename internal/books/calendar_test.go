package books_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
)

func moment(t *testing.T, text string) time.Time {
	t.Helper()
	parsed, err := time.Parse(time.RFC3339, text)
	require.NoError(t, err)
	return parsed
}

func TestOnlyARealDateSince1970IsADay(t *testing.T) {
	for text, valid := range map[string]bool{
		"2026-03-02": true, "2028-02-29": true, "1970-01-01": true,
		"2026-02-29": false, "1969-12-31": false, "2026-3-2": false, "2026-03-02T00:00:00Z": false, "": false,
	} {
		_, err := books.ParseDay(text)
		assert.Equal(t, valid, err == nil, text)
	}
}

func TestDaysAddAcrossMonthsYearsAndLeapDays(t *testing.T) {
	assert.Equal(t, books.Day("2026-03-01"), books.Day("2026-02-28").Add(1))
	assert.Equal(t, books.Day("2028-02-29"), books.Day("2028-02-28").Add(1))
	assert.Equal(t, books.Day("2025-12-31"), books.Day("2026-01-01").Add(-1))
}

func TestSeoulsDayBeginsAtThreeInTheAfternoonUTC(t *testing.T) {
	assert.Equal(t, books.Day("2026-03-02"), books.DefaultZone().Day(moment(t, "2026-03-02T14:59:59Z")))
	assert.Equal(t, books.Day("2026-03-03"), books.DefaultZone().Day(moment(t, "2026-03-02T15:00:00Z")))
}

func TestAZoneThatDependsOnTheMachineOrDoesNotExistIsRefused(t *testing.T) {
	for _, name := range []string{"Local", "", "Asia/Nowhere"} {
		assert.Error(t, new(books.Zone).UnmarshalText([]byte(name)), name)
	}
}

func TestHoursIncludeTheirStartExcludeTheirEndAndMayCrossMidnight(t *testing.T) {
	// The times are in March 2026, in Seoul. An empty end means outside the hours.
	for _, c := range []struct{ hours, at, end string }{
		{"09:00-17:00", "02T08:59:59", ""},
		{"09:00-17:00", "02T09:00:00", "02T17:00:00"},
		{"09:00-17:00", "02T17:00:00", ""},
		{"23:30-00:30", "02T23:29:59", ""},
		{"23:30-00:30", "02T23:30:00", "03T00:30:00"},
		{"23:30-00:30", "03T00:29:59", "03T00:30:00"},
		{"23:30-00:30", "03T00:30:00", ""},
		{"22:00-24:00", "02T23:59:59", "03T00:00:00"},
		{"22:00-24:00", "03T00:00:00", ""},
		{"00:00-24:00", "02T00:00:00", "03T00:00:00"},
		{"06:00-06:00", "02T05:00:00", "02T06:00:00"},
	} {
		t.Run(c.hours+" at "+c.at, func(t *testing.T) {
			var hours books.Hours
			require.NoError(t, hours.UnmarshalText([]byte(c.hours)))
			end, inside := hours.End(moment(t, "2026-03-"+c.at+"+09:00").UTC(), books.DefaultZone())
			require.Equal(t, c.end != "", inside)
			if inside {
				assert.WithinDuration(t, moment(t, "2026-03-"+c.end+"+09:00"), end, 0)
			}
		})
	}
}

func TestMalformedHoursAreRefused(t *testing.T) {
	for _, text := range []string{"", "09:00", "9-17", "09:00-25:00", "24:00-01:00"} {
		assert.Error(t, new(books.Hours).UnmarshalText([]byte(text)), text)
	}
}

func TestTimesOfDayFollowTheClockThroughDaylightSaving(t *testing.T) {
	var newYork books.Zone
	require.NoError(t, newYork.UnmarshalText([]byte("America/New_York")))
	// Its clocks go forward on 8 March 2026, and back on 1 November.
	for day, want := range map[books.Day]string{
		"2026-03-07": "2026-03-07T11:00:00Z", "2026-03-08": "2026-03-08T10:00:00Z",
		"2026-10-31": "2026-10-31T10:00:00Z", "2026-11-01": "2026-11-01T11:00:00Z",
	} {
		assert.WithinDuration(t, moment(t, want), day.At(6*3600, newYork), 0, day)
	}
	night := books.Hours{From: 23 * 3600, Until: 4 * 3600}
	start := moment(t, "2026-03-07T23:00:00-05:00")
	end, inside := night.End(start, newYork)
	assert.True(t, inside)
	assert.Equal(t, 4*time.Hour, end.Sub(start))
}

func TestBusinessDaysLeaveOutHolidaysAndWeekendsIfAsked(t *testing.T) {
	const friday books.Day = "2026-03-06"
	monday := books.Holidays{"2026-03-09"}
	for name, c := range map[string]struct {
		calendar books.Calendar
		from     books.Day
		days     int
		want     books.Day
	}{
		"every day counts": {books.Calendar{}, friday, 1, "2026-03-07"},
		"a weekend":        {books.Calendar{SkipWeekends: true}, friday, 1, "2026-03-09"},
		"a holiday":        {books.Calendar{Holidays: monday}, friday, 3, "2026-03-10"},
		"both":             {books.Calendar{SkipWeekends: true, Holidays: monday}, friday, 2, "2026-03-11"},
		"from a Saturday":  {books.Calendar{SkipWeekends: true}, "2026-03-07", 1, "2026-03-09"},
		"no days":          {books.Calendar{SkipWeekends: true}, "2026-03-07", 0, "2026-03-07"},
	} {
		assert.Equal(t, c.want, c.calendar.After(c.from, c.days), name)
	}
}
