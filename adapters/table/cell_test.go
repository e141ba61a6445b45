package table_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
)

// firstOf returns the first row of a one-column file whose cells are given with | between them.
func firstOf(t *testing.T, kind table.Kind, cells string, options table.Options) table.Row {
	t.Helper()
	content := "value\n\"" + strings.ReplaceAll(cells, "|", "\"\n\"") + "\"\n"
	return rowsOf(t, open(t, content, []table.Column{{Name: "value", Kind: kind}}, options))[0]
}

func TestAmountsAreReadInEverySpellingThatHasOneMeaning(t *testing.T) {
	for currency, cases := range map[adapters.Currency]map[string]int64{
		"KRW": {
			"48000": 48000, "48,000": 48000, "+48,000": 48000, "-39,000": -39000, "−39,000": -39000, "(39,000)": -39000,
			"39,000-": -39000, "48,000원": 48000, "-₩48,000": -48000, `\48,000`: 48000, "KRW 48,000": 48000, "４８，０００": 48000,
			"48 000": 48000, "48000.00": 48000, "1.234.567": 1234567, "48.000|1.234.567": 48000, "0048": 48,
			"4.8000E+04": 48000,
		},
		"USD": {
			"12": 1200, "12.5": 1250, ".5": 50, "1,234.56": 123456, "1.234,56": 123456, "1'234.56": 123456, "1,234": 123400,
			"($12.50)": -1250, "12.50 DR": -1250, "12.50CR": 1250, "1.230|0.50": 123, "1.230|0,50": 123000, "0.120": 12,
			"-1.48050E+03": -148050, "7E-02": 7, "0E+00": 0,
		},
		"KWD": {"1.234|0.5": 1234, "1,234|0.5": 1234000},
	} {
		for cells, minor := range cases {
			money, err := firstOf(t, table.Number, cells, table.Options{}).Money("value", currency)
			require.NoError(t, err, cells)
			assert.Equal(t, adapters.Money{Amount: minor, Currency: currency}, money, cells)
		}
	}
}

func TestAmountsThatWouldBeGuessedOrRoundedAreRefused(t *testing.T) {
	for currency, cases := range map[adapters.Currency]map[string]string{
		"KRW": {
			"48.000": "--decimal point or --decimal comma", "48,000|48,00": `row 3 has "48,00"`, "0.5": "more decimals than the 0 of KRW",
			"4,80,00": "not an amount", "1,0000,000": "not an amount", "--5": "not an amount", "(-5)": "not an amount", "(5": "not an amount",
			"-": "not an amount", ".": "not an amount", "about 5": "not an amount", "5만": "not an amount", "NaN": "not an amount",
			"$5": "not an amount in KRW", "5 USD": "not an amount in KRW", "9223372036854775808": "too large",
		},
		"USD": {
			"1.23457E+05": "not an amount", "1.234": "--decimal",
			"1.5|2,5": `row 2 has "1.5" but row 3 has "2,5"`, "0.125": "more decimals than the 2 of USD",
		},
		"KWD": {"1,234": "--decimal"},
	} {
		for cells, message := range cases {
			_, err := firstOf(t, table.Number, cells, table.Options{}).Money("value", currency)
			assert.ErrorContains(t, err, message, cells)
		}
	}
}

func TestDecimalOptionSettlesAndBinds(t *testing.T) {
	comma := table.Options{Decimal: "comma"}
	amount, err := firstOf(t, table.Number, "1.234", comma).Integer("value")
	require.NoError(t, err)
	assert.EqualValues(t, 1234, amount)

	_, err = firstOf(t, table.Number, "12.5", comma).Money("value", "EUR")
	require.ErrorContains(t, err, "does not have the decimal mark")
}

func TestIntegerTakesNothingThatLooksLikeMajorUnits(t *testing.T) {
	for _, cell := range []string{"12.50", "$12"} {
		_, err := firstOf(t, table.Number, cell, table.Options{}).Integer("value")
		assert.ErrorContains(t, err, "is not a whole number of minor units")
	}
}

func TestTimesAreReadInEverySpellingThatHasOneMeaning(t *testing.T) {
	for want, spellings := range map[string][]string{
		"2026-03-02T14:15:01+09:00": {
			"2026-03-02T14:15:01+09:00", "2026-03-02T05:15:01Z", "2026-03-02 10:45:01+0530", "2026-03-02 00:15:01 -05",
			"2026-03-02 05:15:01 UTC", "2026.03.02 14:15:01", "2026/3/2 14:15:01", "20260302141501", "20260302 141501",
			"20260302T051501Z", "2026. 3. 2. 오후 2:15:01", "2026년 3월 2일 (월) 14시 15분 1초", "26년 3월 2일 14:15:01",
			"Mon, 2 Mar 2026 14:15:01 +0900", "March 2nd, 2026, 2:15:01 PM", "3/2/2026 2:15:01 PM|3/14/2026", "46083.5937615741",
		},
		"2026-03-02T14:15:01.25+09:00": {"2026-03-02T14:15:01.25+09:00", "2026/3/2 14:15:01.250"},
		"2026-03-02T00:15:00+09:00":    {"2026-03-02 00:15", "2026-03-02 12:15 AM", "2026-03-02 오전 12:15", "202603020015"},
		"2026-03-02T00:00:00+09:00": {
			"2026-03-02", "20260302", "46083", "2-Mar-2026", "02.03.2026|31.03.2026", "3/2/26|3/14/26", "２０２６／０３／０２",
		},
		"2026-03-03T00:00:00+09:00": {"03/03/2026"},
	} {
		for _, cells := range spellings {
			moment, err := firstOf(t, table.Date, cells, table.Options{}).Time("value")
			require.NoError(t, err, cells)
			assert.Equal(t, want, moment.Format(time.RFC3339Nano), cells)
		}
	}
}

func TestDatesThatWouldBeGuessedAreRefused(t *testing.T) {
	for cells, message := range map[string]string{
		"03/04/2026":            "could be more than one day; say which with --date-order",
		"26.03.02":              "--date-order",
		"13/03/2026|03/14/2026": `row 2 has "13/03/2026" but row 3 has "03/14/2026"`,
		"2026-02-30":            "is not a date", "2026-03-02 24:00:00": "is not a date", "2026-03-02 14:15 CST": "is not a date",
		"2026-03-02 14:15 AM": "is not a date", "260302": "is not a date", "1772428501": "is not a date", "March": "is not a date",
	} {
		_, err := firstOf(t, table.Date, cells, table.Options{}).Time("value")
		assert.ErrorContains(t, err, message, cells)
	}
}

func TestDateOrderSettlesOnlyWhatIsInDoubt(t *testing.T) {
	for _, c := range []struct{ cell, order, day string }{
		{"03/04/2026", "dmy", "2026-04-03"},
		{"03/04/2026", "mdy", "2026-03-04"},
		{"26.03.02", "ymd", "2026-03-02"},
		{"2026-03-04", "dmy", "2026-03-04"},
	} {
		day, err := firstOf(t, table.Date, c.cell, table.Options{DateOrder: c.order}).Day("value")
		require.NoError(t, err)
		assert.Equal(t, c.day, day)
	}
	_, err := firstOf(t, table.Date, "03/14/2026", table.Options{DateOrder: "dmy"}).Day("value")
	require.ErrorContains(t, err, "is not a date in the order")
}

func TestTimesWithoutAnOffsetAreInTheGivenZoneUnlessTheHeaderSaysUTC(t *testing.T) {
	columns := []table.Column{{Name: "created", Kind: table.Date}, {Name: "created_utc", Kind: table.Date}}
	row := rowsOf(t, open(t, "created,created_utc\n2026-03-02 02:00,2026-03-02 02:00\n", columns,
		table.Options{Timezone: "America/New_York"}))[0]
	for column, want := range map[string]string{"created": "2026-03-02T02:00:00-05:00", "created_utc": "2026-03-01T21:00:00-05:00"} {
		moment, err := row.Time(column)
		require.NoError(t, err)
		assert.Equal(t, want, moment.Format(time.RFC3339))
	}
}

var dayAndClock = []table.Column{{Name: "day", Kind: table.Date}, {Name: "clock", Kind: table.Clock}}

func TestTimeOfDayInItsOwnColumnJoinsTheDate(t *testing.T) {
	for clock, want := range map[string]string{
		"05:48:54": "05:48:54", "054854": "05:48:54", "54854": "05:48:54", "0.2422916667": "05:48:54",
		"오후 2:15": "14:15:00", "854\n20260302,141501": "00:08:54", "": "00:00:00",
	} {
		moment, dateOnly, err := rowsOf(t, open(t, "day,clock\n20260302,"+clock, dayAndClock, table.Options{}))[0].Moment("day", "clock")
		require.NoError(t, err, clock)
		assert.Equal(t, "2026-03-02 "+want, moment.Format(time.DateTime), clock)
		assert.Equal(t, clock == "", dateOnly, clock)
	}
	_, _, err := rowsOf(t, open(t, "day,clock\n20260302,1415", dayAndClock, table.Options{}))[0].Moment("day", "clock")
	require.ErrorContains(t, err, `row 2, clock: "1415" could be hours and minutes`)
}

func TestWholeDateNumberIsMidnightAmongOnesWithTimes(t *testing.T) {
	for cells, want := range map[string]bool{"46083|46084": true, "46083|46084.5": false} {
		_, dateOnly, err := firstOf(t, table.Date, cells, table.Options{}).Moment("value", "")
		require.NoError(t, err)
		assert.Equal(t, want, dateOnly, cells)
	}
}
