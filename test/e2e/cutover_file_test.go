package e2e_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/test/rig"
)

// takeIn compares a withdrawals file under a date.
func takeIn(r *rig.Rig, date, rows string, flags ...string) rig.Output {
	file := r.File("advance_id,amount,outcome\n" + rows + "\n")
	return r.Run(append([]string{"cutover", "compare", "withdrawals", file, "--date", date}, flags...)...)
}

// twoOldDays has the old batch collect half of a-1 today, and moves on to the day on which it collects a-2.
func twoOldDays(r *rig.Rig) {
	addSeller(r, 1)
	grant(r, "a-1", 1, 100000)
	grant(r, "a-2", 1, 70000)
	takeIn(r, today, "a-1,50000,succeeded")
	r.Advance(day)
}

func daysNotTakenIn(r *rig.Rig) []books.Day {
	for _, blocker := range rig.RunJSON[cutover.Status](r, 0, "cutover", "status").Blockers {
		if blocker.Kind == cutover.DaysNotTakenIn {
			return blocker.Days
		}
	}
	return nil
}

func TestYesterdaysFileIsRefusedUnderTodaysDate(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	twoOldDays(r)
	assert.Contains(t, takeIn(r, "2026-03-04", "a-1,50000,succeeded").Stderr, "the same rows as the file of 2026-03-03")
	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
	r.Advance(day)
	assert.Equal(t, []books.Day{"2026-03-04"}, daysNotTakenIn(r))
}

func TestDaysFileCanBeReplacedAndARefusedOneLeavesTheDayNotTakenIn(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	twoOldDays(r)
	takeIn(r, "2026-03-04", "a-1,50000,succeeded", "--confirm")
	require.Zero(t, advance(r, "a-1").Outstanding)
	r.Advance(day)

	assert.Contains(t, takeIn(r, "2026-03-04", "a-2,70000,succeeded").Stderr, "--replace")
	assert.Equal(t, []books.Day{"2026-03-04"}, daysNotTakenIn(r))
	for range 2 {
		assert.Empty(t, takeIn(r, "2026-03-04", "a-2,70000,succeeded", "--replace").Stderr)
	}
	assert.Equal(t, []int64{50000, 0}, []int64{advance(r, "a-1").Outstanding, advance(r, "a-2").Outstanding})
	assert.Empty(t, daysNotTakenIn(r))
	r.Must("verify")
}

func TestReplacingAFileDoesNotGoRoundTheSecondOperator(t *testing.T) {
	r := newRig(t, cuttingOver, `second_operator_above: {KRW: 40000}`).Start()
	twoOldDays(r)
	takeIn(r, today, "", "--replace")
	r.UntilReview(books.LateRefusal)
	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
}

func TestNextDaysFileSettlesAnUnclearRow(t *testing.T) {
	for outcome, outstanding := range map[string]int64{"succeeded": 0, "failed": 50000} {
		t.Run(outcome, func(t *testing.T) {
			r := newRig(t, cuttingOver).Start()
			oneAdvance(r)
			takeIn(r, today, "a-1,50000,unclear")
			r.Advance(day)
			for range 2 {
				assert.Zero(t, takeIn(r, "2026-03-04", "a-1,50000,"+outcome).Status)
				assert.Zero(t, takeIn(r, today, "a-1,50000,unclear").Status)
			}
			assert.Equal(t, 1, r.Count("withdrawals"))
			assert.Equal(t, outstanding, advance(r, "a-1").Outstanding)
			assert.Empty(t, r.Reviews())
			r.Must("verify")
		})
	}
}
