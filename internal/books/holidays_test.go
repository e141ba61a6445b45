package books_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
)

func TestKoreasHolidaysJoinTheListedDays(t *testing.T) {
	holidays, err := books.ParseHolidays("kr, 2026-12-31")
	require.NoError(t, err)
	calendar := books.Calendar{SkipWeekends: true, Holidays: holidays}
	assert.EqualValues(t, "2026-09-28", calendar.After("2026-09-17", 5), "Chuseok")
	assert.EqualValues(t, "2027-01-04", calendar.After("2026-12-30", 1))
	assert.EqualValues(t, "2027-02-10", calendar.After("2027-02-05", 1), "the lunar new year and its substitute day")

	perYear := map[books.Day]int{}
	for day := books.Day("2024-01-01"); day < "2028"; day = day.Add(1) {
		if (books.Holidays{books.Korea}).Contains(day) {
			perYear[day[:4]]++
		}
	}
	assert.Equal(t, map[books.Day]int{"2025": 19, "2026": 22, "2027": 24}, perYear)

	_, err = books.ParseHolidays("KR,US")
	require.ErrorContains(t, err, `"US" is not a day`)
}

func TestListOfHolidaysIsStoredByItsName(t *testing.T) {
	for _, stored := range []string{`null`, `["2026-03-02"]`, `["KR","2026-12-31"]`} {
		stored = `{"skip_weekends":true,"holidays":` + stored + `}`
		var calendar books.Calendar
		require.NoError(t, json.Unmarshal([]byte(stored), &calendar))
		again, err := json.Marshal(calendar)
		require.NoError(t, err)
		assert.JSONEq(t, stored, string(again))
	}
}

func TestHolidaysAreKnownUntilTheEndOfTheirLastYear(t *testing.T) {
	for list, want := range map[string]books.Day{
		"": "", "KR": "2027-12-31", "2026-03-02": "2026-12-31", "KR,2028-01-01": "2028-01-01", "2028-10-03,KR": "2028-12-31",
	} {
		holidays, err := books.ParseHolidays(list)
		require.NoError(t, err)
		assert.Equal(t, want, holidays.KnownUntil(), list)
	}
}
