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

// inMarch is an hour of a day in March 2026.
func inMarch(day, hour int) time.Time { return time.Date(2026, 3, day, hour, 0, 0, 0, time.UTC) }

func marchDays(first, last int) adapters.Period {
	return adapters.Period{From: inMarch(first, 0), Until: inMarch(last+1, 0)}
}

var inUTC = recon.Basis{Timezone: books.Zone{Location: time.UTC}, LateDays: 1}

func extentOf(stated adapters.Period, lines ...adapters.Record) recon.Extent {
	extent := recon.Extent{Stated: stated}
	for _, line := range lines {
		extent = extent.With(recon.Record{Record: line})
	}
	return extent
}

func TestDaysThatAPersonGivesMustHoldAllThatTheFileSaysAndShows(t *testing.T) {
	noon, none := adapters.Record{OccurredAt: inMarch(2, 12)}, adapters.Period{}
	untilAfternoon := adapters.Period{From: inMarch(2, 0), Until: inMarch(3, 15)}
	for name, c := range map[string]struct {
		statements []recon.Extent
		covered    adapters.Period
		refusal    string
	}{
		"a quiet day":           {statements: []recon.Extent{extentOf(none, noon)}, covered: marchDays(2, 3)},
		"a statement a day":     {statements: []recon.Extent{extentOf(marchDays(2, 2)), extentOf(marchDays(3, 3))}, covered: marchDays(2, 3)},
		"saved on the last day": {statements: []recon.Extent{extentOf(untilAfternoon, noon)}, covered: untilAfternoon},
		"a later refund in its sale's row": {
			statements: []recon.Extent{extentOf(none, noon, adapters.Record{OccurredAt: inMarch(9, 0), Incidental: true})}, covered: marchDays(2, 3),
		},
		"a row at the end":  {statements: []recon.Extent{extentOf(none, noon, adapters.Record{OccurredAt: inMarch(4, 0)})}, refusal: "its rows"},
		"a row before":      {statements: []recon.Extent{extentOf(none, adapters.Record{OccurredAt: inMarch(1, 23)})}, refusal: "its rows"},
		"a longer period":   {statements: []recon.Extent{extentOf(marchDays(1, 3), noon)}, refusal: "covers 2026-03-01 to 2026-03-03"},
		"a shorter period":  {statements: []recon.Extent{extentOf(marchDays(2, 2), noon)}, covered: marchDays(2, 2)},
		"empty, of another": {statements: []recon.Extent{extentOf(marchDays(7, 8))}, refusal: "covers 2026-03-07"},
	} {
		covered, err := inUTC.Covered(c.statements, "2026-03-02", "2026-03-03")
		if c.refusal != "" {
			assert.ErrorContains(t, err, c.refusal, name)
		} else if assert.NoError(t, err, name) {
			assert.Equal(t, []adapters.Period{c.covered}, covered, name)
		}
	}
}

func TestPersonIsToldWhenAFileCoversFewerDaysThanTheyGave(t *testing.T) {
	covered := []adapters.Period{marchDays(2, 2)}
	assert.Empty(t, inUTC.NoteOnDays(covered, "", ""))
	assert.Empty(t, inUTC.NoteOnDays(covered, "2026-03-02", ""))
	notes := inUTC.NoteOnDays(covered, "2026-03-02", "2026-03-03")
	require.Len(t, notes, 1)
	assert.ErrorContains(t, notes[0], "only 2026-03-02 to 2026-03-02")
}

func TestFileOfCalendarDaysCoversADayWithACutOffOnlyIfItHasNoTimes(t *testing.T) {
	basis := inUTC
	basis.Cutoff = 23 * 3600
	line := adapters.Record{OccurredAt: inMarch(2, 23), DateOnly: true}
	covered, err := basis.Covered([]recon.Extent{extentOf(marchDays(2, 2), line)}, "2026-03-02", "")
	require.NoError(t, err)
	assert.Equal(t, []adapters.Period{basis.Period("2026-03-02")}, covered)

	line.DateOnly = false
	_, err = basis.Covered([]recon.Extent{extentOf(marchDays(2, 2), line)}, "2026-03-02", "")
	assert.Error(t, err)
}

func TestWithdrawnUploadLeavesGapsWhereNoOtherRecordCovers(t *testing.T) {
	withdrawn := []recon.Upload{{StartsAt: inMarch(1, 0), EndsAt: inMarch(30, 0), WithdrawnAt: new(inMarch(9, 12))}}
	assert.Equal(t, recon.Gaps{marchDays(1, 2), marchDays(5, 9)}, inUTC.Gaps(withdrawn, recon.Coverage{marchDays(3, 4), marchDays(20, 21)}))
	assert.Empty(t, inUTC.Gaps(withdrawn, recon.Coverage{marchDays(1, 9)}))
}

func TestReviewThatMayStopADebitOutlastsItsWithdrawnUpload(t *testing.T) {
	basis := inUTC
	basis.Ignore = []recon.IgnoreRule{{Name: "fees"}}
	bank, gateway := recon.Source{Basis: basis, Account: books.BankAccount}, recon.Source{Basis: basis, Account: books.GatewayAccount}
	outside := func(reference string, movement books.Movement, day int) recon.Finding {
		return recon.Finding{Reference: reference, Movement: movement, OutsideCurrency: "KRW", OutsideAt: new(inMarch(day, 12))}
	}
	awaitedInGap := recon.Finding{Reference: "W1", Movement: books.Backward, LedgerCurrency: "KRW", LedgerAt: new(inMarch(1, 12))}
	for name, c := range map[string]struct {
		source  recon.Source
		finding recon.Finding
		rule    string
		want    books.ClosedBy
	}{
		"a credit":              {bank, outside("row:1", books.Inward, 2), "", ""},
		"a withdrawal's return": {bank, outside("W1", books.Backward, 2), "", ""},
		"a missing return":      {bank, awaitedInGap, "", ""},
		"a plain debit":         {bank, outside("row:1", books.Backward, 2), "", books.ClosedByWithdrawnUpload},
		"a sale":                {gateway, outside("order", books.Inward, 2), "", books.ClosedByWithdrawnUpload},
		"of another day":        {bank, outside("row:1", books.Inward, 5), "", books.ClosedByAgreement},
		"set aside":             {bank, outside("row:1", books.Backward, 5), "fees", books.ClosedByIgnoreRule},
	} {
		by, closes := c.source.Closing(c.finding.Review("main", nil), c.rule, recon.Gaps{marchDays(2, 2)}, books.ClosedByAgreement)
		assert.Equal(t, c.want, by, name)
		assert.Equal(t, c.want != "", closes, name)
	}
}
