package debt_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

func TestAWithdrawalIsProvenAbsentOnlyByCompleteRunsOfEveryDayItCouldBePosted(t *testing.T) {
	fridayToMonday := []books.Day{"2026-03-06", "2026-03-07", "2026-03-08", "2026-03-09"}
	for name, c := range map[string]struct {
		complete    []books.Day
		unexplained []time.Time
		gaps        recon.Gaps
		since       books.Day
		proven      bool
	}{
		"every day":                 {complete: fridayToMonday, proven: true},
		"without its own day":       {complete: fridayToMonday[1:]},
		"without the late day":      {complete: fridayToMonday[:3]},
		"without the weekend":       {complete: []books.Day{"2026-03-06", "2026-03-09"}},
		"a credit that could be it": {complete: fridayToMonday, unexplained: []time.Time{inSeoul(6, 0)}},
		"a credit of the day before": {
			complete: fridayToMonday, unexplained: []time.Time{inSeoul(5, 23)}, proven: true,
		},
		"a later statement was withdrawn":    {complete: fridayToMonday, gaps: recon.Gaps{{From: inSeoul(11, 0), Until: inSeoul(12, 0)}}},
		"an earlier statement was withdrawn": {complete: fridayToMonday, gaps: recon.Gaps{{From: inSeoul(5, 0), Until: inSeoul(6, 0)}}, proven: true},
		"before anything is compared":        {since: "2026-03-07", proven: true},
		"on the first day compared":          {since: "2026-03-06"},
	} {
		basis := recon.Basis{Timezone: books.DefaultZone(), LateDays: 1, Since: c.since}
		basis.SkipWeekends = true
		proof := debt.AbsenceProof{Basis: basis, CompleteDays: c.complete, Unexplained: c.unexplained, Gaps: c.gaps}
		assert.Equal(t, c.proven, proof.Covers(debt.Withdrawal{SentAt: new(inSeoul(6, 10))}), name)
		assert.Equal(t, c.proven, proof.Covers(debt.Withdrawal{State: debt.Dropped, PlannedAt: inSeoul(6, 10)}), name)
	}
}
