package cli

import (
	"testing"
	"time"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/reconcile"
	"github.com/tieout/tieout/internal/books"
)

func configWithHolidays(t *testing.T, text string) *config {
	t.Helper()
	c := &config{
		Timezone: books.DefaultZone(),
		gateways: map[string]*gatewayConfig{}, banks: map[string]*bankConfig{}, reconciles: map[string]*reconcile.Config{},
	}
	settings, err := adapters.ParseSettings(text)
	require.NoError(t, err)
	require.NoError(t, settings.Decode(c))
	require.NoError(t, c.decodeSections())
	return c
}

func TestTopLevelHolidaysAreTheDefaultOfEachSection(t *testing.T) {
	c := configWithHolidays(t, `
holidays: [KR, 2026-12-31]
gateways: {a: {reconcile: {}}, b: {reconcile: {holidays: [2026-07-04]}}, c: {reconcile: {holidays: []}}}
banks: {main: {}}
collection: {bank: main, mode: live}`)
	assert.Equal(t, books.Holidays{books.Korea, "2026-12-31"}, c.collection.Holidays)
	assert.Equal(t, books.Holidays{books.Korea, "2026-12-31"}, c.reconciles["a"].Holidays)
	assert.Equal(t, books.Holidays{"2026-07-04"}, c.reconciles["b"].Holidays)
	assert.Empty(t, c.reconciles["c"].Holidays)
}

func TestHolidaysAreReadFromAFlag(t *testing.T) {
	var flags struct{ Holidays books.Holidays }
	parser := kong.Must(&flags)
	_, err := parser.Parse([]string{"--holidays", "kr,2026-12-31"})
	require.NoError(t, err)
	assert.Equal(t, books.Holidays{books.Korea, "2026-12-31"}, flags.Holidays)
	_, err = parser.Parse([]string{"--holidays", "KR,12-31"})
	require.ErrorContains(t, err, `"12-31" is not a day`)
}

func TestDoctorWarnsOfHolidaysThatAreMissingOrRunOut(t *testing.T) {
	examine := func(section string, month time.Month) []check {
		c := configWithHolidays(t, "gateways: {a: {reconcile: "+section+"}}")
		return examineHolidays(c.calendars(), time.Date(2027, month, 15, 0, 0, 0, 0, time.UTC))
	}
	assert.Equal(t, []check{passed("holidays", "are known until 2027-12-31")}, examine("{holidays: [KR]}", time.June))
	assert.Empty(t, examine("{timezone: UTC}", time.June))
	for section, detail := range map[string]string{
		"{holidays: [KR]}": "under 6 months left for gateways.a.reconcile (2027-12-31)",
		"{}":               "none are listed for gateways.a.reconcile",
	} {
		checks := examine(section, time.July)
		require.Len(t, checks, 1)
		assert.Equal(t, checkWarned, checks[0].Result)
		assert.Contains(t, checks[0].Detail, detail)
	}
}
