package recon_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// span is the time between two hours, counted from the start of Monday.
func span(from, until int) adapters.Period {
	return adapters.Period{From: hour(from), Until: hour(until)}
}

func weekdayBasis(lateDays int) recon.Basis {
	utc := books.Zone{Location: time.UTC}
	return recon.Basis{Timezone: utc, LateDays: lateDays, Calendar: books.Calendar{SkipWeekends: true}}
}

func TestADayRunsFromItsCutoffToTheNext(t *testing.T) {
	// 18:00 in Seoul is 09:00 UTC.
	basis := recon.Basis{Timezone: books.DefaultZone(), Cutoff: 18 * 3600}
	assert.WithinDuration(t, hour(9), basis.Period(monday).From, 0)
	assert.WithinDuration(t, hour(33), basis.Period(monday).Until, 0)
	for hours, day := range map[int]books.Day{8: "2026-03-01", 9: monday, 16: monday, 32: monday, 33: "2026-03-03"} {
		assert.Equal(t, day, basis.Day(hour(hours)), hours)
	}
}

func TestADayIsShorterOrLongerWhenTheClocksChange(t *testing.T) {
	var basis recon.Basis
	require.NoError(t, basis.Timezone.UnmarshalText([]byte("America/New_York")))
	for day, hours := range map[books.Day]float64{"2026-03-07": 24, "2026-03-08": 23, "2026-11-01": 25} {
		period := basis.Period(day)
		assert.InDelta(t, hours, period.Until.Sub(period.From).Hours(), 0, day)
	}
}

func TestARowIsAwaitedForBusinessDays(t *testing.T) {
	assert.Equal(t, monday, weekdayBasis(0).LastAwaited(monday))
	assert.Equal(t, books.Day("2026-03-04"), weekdayBasis(2).LastAwaited(monday))
	assert.Equal(t, monday, weekdayBasis(1).LastAwaited("2026-02-27"))
}

func TestTheNeighbourhoodReachesTheEarliestDayThatIsStillAwaited(t *testing.T) {
	assert.Equal(t, 1, weekdayBasis(0).Neighbourhood(monday), "rows across midnight")
	assert.Equal(t, 1, weekdayBasis(1).Neighbourhood("2026-03-04"), "Tuesday's rows")
	assert.Equal(t, 3, weekdayBasis(1).Neighbourhood(monday), "Friday's rows")
	assert.Equal(t, 4, weekdayBasis(2).Neighbourhood(monday), "Thursday's rows")
}

func TestCoverageJoinsPeriodsThatTouchOrOverlapAndKeepsGaps(t *testing.T) {
	covered := recon.Cover([]adapters.Period{span(0, 24), span(24, 48), span(30, 36), span(40, 50), span(51, 72)})
	assert.Equal(t, recon.Coverage{span(0, 50), span(51, 72)}, covered)
	assert.True(t, covered.Covers(span(0, 50)))
	assert.False(t, covered.Covers(span(48, 72)))
	assert.False(t, covered.Covers(span(-1, 24)))
}

func TestTheGracePeriodEndsOnceTheRecordCoversTheLateDays(t *testing.T) {
	for name, c := range map[string]struct {
		lateDays      int
		covered, want recon.Coverage
	}{
		"no late days":              {0, recon.Coverage{span(0, 48)}, recon.Coverage{span(0, 48)}},
		"half a day does not count": {0, recon.Coverage{span(0, 36)}, recon.Coverage{span(0, 24)}},
		"Monday waits for Tuesday":  {1, recon.Coverage{span(0, 24)}, recon.Coverage{}},
		"Tuesday has come":          {1, recon.Coverage{span(0, 48)}, recon.Coverage{span(0, 24)}},
		"Friday waits for Monday":   {1, recon.Coverage{span(0, 7*24)}, recon.Coverage{span(0, 4*24)}},
		"Monday has come":           {1, recon.Coverage{span(0, 8*24)}, recon.Coverage{span(0, 7*24)}},
		"Tuesday is missing":        {1, recon.Coverage{span(0, 24), span(48, 96)}, recon.Coverage{span(48, 72)}},
	} {
		assert.Equal(t, c.want, c.covered.PastGracePeriod(weekdayBasis(c.lateDays)), name)
	}
}

func TestAChangedBasisListsItsChangesByKey(t *testing.T) {
	changes, err := weekdayBasis(1).ChangesSince(weekdayBasis(1))
	require.NoError(t, err)
	assert.Empty(t, changes)

	changed := recon.Basis{Timezone: books.DefaultZone(), Cutoff: 6 * 3600, LateDays: 2}
	changes, err = changed.ChangesSince(weekdayBasis(1))
	require.NoError(t, err)
	assert.Equal(t, []recon.BasisChange{
		{Key: "cutoff", Was: `"00:00"`, Is: `"06:00"`},
		{Key: "late_days", Was: "1", Is: "2"},
		{Key: "skip_weekends", Was: "true", Is: "false"},
		{Key: "timezone", Was: `"UTC"`, Is: `"Asia/Seoul"`},
	}, changes)
}

func TestASourceSaysWhichAccountItComparesAndWhatByTotal(t *testing.T) {
	gateway, err := recon.Gateway("g", recon.Basis{Scope: recon.ScopeReported})
	require.NoError(t, err)
	assert.Equal(t, books.GatewayAccount, gateway.Account)
	assert.Empty(t, gateway.Totalled)

	bank, err := recon.Bank("b", recon.Basis{})
	require.NoError(t, err)
	assert.Equal(t, books.BankAccount, bank.Account)
	assert.Equal(t, []books.EntryKind{books.OldBatchEntry}, bank.Totalled)

	summing, err := recon.Bank("b", recon.Basis{DailySum: true})
	require.NoError(t, err)
	want := []books.EntryKind{books.OldBatchEntry, books.CollectionEntry, books.CollectionReversalEntry}
	assert.ElementsMatch(t, want, summing.Totalled)
}

func TestASourceRefusesAKeyThatIsForTheOtherSort(t *testing.T) {
	_, err := recon.Gateway("g", recon.Basis{DailySum: true})
	require.ErrorContains(t, err, "daily_sum")
	_, err = recon.Bank("b", recon.Basis{Scope: recon.ScopeReported})
	require.ErrorContains(t, err, "scope")
}
