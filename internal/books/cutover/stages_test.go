package cutover_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

const (
	mon     books.Day = "2026-03-02"
	tue     books.Day = "2026-03-03"
	wed     books.Day = "2026-03-04"
	thu     books.Day = "2026-03-05"
	fri     books.Day = "2026-03-06"
	nextMon books.Day = "2026-03-09"

	targets     = cutover.TargetsStage
	withdrawals = cutover.WithdrawalsStage
	ledger      = cutover.LedgerStage
)

var rules = debt.Rules{
	Bank: "b", Zone: books.DefaultZone(), Calendar: books.Calendar{SkipWeekends: true}, CleanDays: 2,
	Banks: map[string]debt.BankRules{"b": {MaxPerWithdrawal: 40}},
}

func noon(day books.Day) time.Time { return day.At(12*3600, rules.Zone) }

func promoted(stage cutover.Stage, from books.Day) cutover.StageChange {
	return cutover.StageChange{Stage: stage, To: cutover.Tieout, FromDay: from}
}

func rolledBack(stage cutover.Stage, from books.Day) cutover.StageChange {
	return cutover.StageChange{Stage: stage, To: cutover.OldBatch, FromDay: from}
}

// history began on Monday, and has Monday and Tuesday taken in.
func history(changes ...cutover.StageChange) cutover.History {
	return cutover.History{Since: mon, StageChanges: changes, TakenIn: []books.Day{mon, tue}}
}

// withdrawing has handed targets over on Tuesday, and withdrawals on Wednesday.
func withdrawing(later ...cutover.StageChange) cutover.History {
	h := history(promoted(targets, tue), promoted(withdrawals, wed))
	h.StageChanges = append(h.StageChanges, later...)
	return h
}

func assertRefusal(t *testing.T, want string, err error, name string) {
	t.Helper()
	if want == "" {
		assert.NoError(t, err, name)
		return
	}
	assert.ErrorContains(t, err, want, name)
	assert.True(t, books.IsRefusal(err), name)
}

func TestAStageHasOneOwnerADayAndTieoutLetsGoAtOnceOnARollback(t *testing.T) {
	h := withdrawing(rolledBack(withdrawals, fri))
	for day, want := range map[books.Day]cutover.Owner{
		tue: cutover.OldBatch, wed: cutover.Tieout, thu: cutover.Tieout, fri: cutover.OldBatch,
	} {
		assert.Equal(t, want, h.OwnerOn(withdrawals, day), day)
	}
	assert.Equal(t, cutover.Nobody, h.OwnerNow(withdrawals, thu))
	assert.Equal(t, cutover.OldBatch, h.OwnerNow(withdrawals, fri))
	assert.Equal(t, cutover.Tieout, h.OwnerNow(targets, thu))
	assert.Equal(t, cutover.OldBatch, h.OwnerNow(ledger, thu))
}

func TestAStreakCountsTheCleanDaysInARow(t *testing.T) {
	// A letter a day from Monday: c is clean, d has differences, 0 has no rows, and - was not compared.
	for name, c := range map[string]struct {
		days    string
		today   books.Day
		history cutover.History
		want    int
	}{
		"all clean":                   {"ccc", wed, history(), 3},
		"differences break it":        {"cdc", wed, history(), 1},
		"an empty day does not count": {"c0c", wed, history(), 2},
		"a missed day breaks it":      {"c-c", wed, history(), 1},
		"a weekend does not":          {"---cc--c", nextMon, history(), 3},
		"yesterday may still come":    {"cc", thu, history(), 2},
		"the day before may not":      {"cc", fri, history(), 0},
		"a rollback breaks it":        {"cccc", thu, history(promoted(targets, tue), rolledBack(targets, thu)), 1},
		"a promotion keeps it":        {"cc", nextMon, history(promoted(targets, wed)), 2},
	} {
		compared := []cutover.ComparedDay{{Stage: ledger, Day: c.today, Rows: 1}}
		for i, letter := range c.days {
			day := cutover.ComparedDay{Stage: targets, Day: mon.Add(i), Rows: 1, Clean: letter != 'd'}
			if letter == '0' {
				day.Rows = 0
			}
			if letter != '-' {
				compared = append(compared, day)
			}
		}
		assert.Equal(t, c.want, c.history.Status(compared, rules, noon(c.today)).Stages[0].Streak, name)
	}
}

func TestPromotionIsBlockedByAShortStreakMissingDaysAndUnexplainedCredits(t *testing.T) {
	compared := []cutover.ComparedDay{
		{Stage: targets, Day: mon, Rows: 1, Clean: true}, {Stage: targets, Day: tue, Rows: 1, Clean: true},
	}
	assert.Empty(t, history().Status(compared, rules, noon(wed)).Blockers)

	h := history()
	h.Unexplained = []time.Time{noon(tue), noon(tue), noon("2026-02-27")}
	status := h.Status(compared, rules, noon(nextMon))
	assert.Equal(t, targets, status.Next)
	assert.Equal(t, []cutover.Blocker{
		{Kind: cutover.TooFewCleanDays, Count: 2},
		{Kind: cutover.DaysNotTakenIn, Count: 3, Days: []books.Day{wed, thu, fri}},
		{Kind: cutover.DaysInDispute, Count: 1, Days: []books.Day{tue}},
	}, status.Blockers)
}

func TestTieoutSendsOnlyWhenItOwnsWithdrawalsAndKnowsAllThatTheOldBatchDid(t *testing.T) {
	missing, disputed, ownCredit := withdrawing(), withdrawing(), withdrawing()
	missing.TakenIn = []books.Day{mon}
	disputed.Unexplained = []time.Time{noon(tue)}
	ownCredit.Unexplained = []time.Time{noon(wed)}
	for name, c := range map[string]struct {
		history cutover.History
		blocked bool
	}{
		"no cutover":              {cutover.History{}, false},
		"live mode set too early": {history(), true},
		"handed over":             {withdrawing(), false},
		"rolled back today":       {withdrawing(rolledBack(withdrawals, fri)), true},
		"a day is missing":        {missing, true},
		"a credit on its day":     {disputed, true},
		"a credit on our day":     {ownCredit, false},
	} {
		assert.Equal(t, c.blocked, c.history.BlockedReason(rules, noon(thu)) != "", name)
	}
	inCutover := rules
	inCutover.InCutover = true
	assert.NotEmpty(t, cutover.History{}.BlockedReason(inCutover, noon(thu)))
}

func TestStagesMoveInOrderFromTheNextBusinessDay(t *testing.T) {
	exported := history(promoted(targets, tue))
	exported.PlannedThrough = nextMon
	promote, back := cutover.Move{To: cutover.Tieout}, cutover.Move{To: cutover.OldBatch, Reason: "r"}
	force := cutover.Move{To: cutover.Tieout, Force: true, Reason: "r"}
	skip := cutover.Move{Stage: ledger, To: cutover.Tieout, Force: true, Reason: "r"}
	for name, c := range map[string]struct {
		history cutover.History
		move    cutover.Move
		blocked bool
		want    cutover.StageChange
		refusal string
	}{
		"the first":              {history: history(), move: promote, want: promoted(targets, nextMon)},
		"after exported targets": {history: exported, move: promote, want: promoted(withdrawals, "2026-03-10")},
		"blocked":                {history: history(), move: promote, blocked: true, refusal: "not ready"},
		"forced":                 {history: history(), move: force, blocked: true, want: promoted(targets, nextMon)},
		"out of order":           {history: history(), move: skip, refusal: "only targets"},
		"none is left":           {history: withdrawing(promoted(ledger, thu)), move: force, refusal: "handed over"},
		"the last goes back": {
			history: withdrawing(), move: back, blocked: true, want: rolledBack(withdrawals, nextMon),
		},
		"none to give back": {history: history(), move: back, refusal: "has every stage"},
		"back without a reason": {
			history: withdrawing(), move: cutover.Move{To: cutover.OldBatch}, refusal: "reason",
		},
	} {
		t.Run(name, func(t *testing.T) {
			status := cutover.Status{Stages: make([]cutover.StageStatus, 3)}
			if c.blocked {
				status.Blockers = []cutover.Blocker{{Kind: cutover.TooFewCleanDays}}
			}
			change, err := c.history.Move(c.move, status, rules, noon(fri))
			if c.refusal != "" {
				require.ErrorContains(t, err, c.refusal)
				return
			}
			require.NoError(t, err)
			assert.Equal(t, c.want, cutover.StageChange{Stage: change.Stage, To: change.To, FromDay: change.FromDay})
			assert.Equal(t, c.move.Force, change.Forced)
		})
	}
}

func TestOnlyTheOldBatchsStagesAreComparedButItsWithdrawalsAlwaysAre(t *testing.T) {
	h := withdrawing()
	require.NoError(t, h.CheckCompare(targets, mon, thu))
	require.NoError(t, h.CheckCompare(withdrawals, thu, thu))
	require.ErrorContains(t, h.CheckCompare(targets, tue, thu), "tieout owns")
	require.ErrorContains(t, h.CheckCompare(ledger, fri, thu), "has not come")
}

func TestNothingIsExportedThatTheOldBatchWouldCollectTwice(t *testing.T) {
	targetsOnly := history(promoted(targets, tue))
	for name, c := range map[string]struct {
		history cutover.History
		stage   cutover.Stage
		day     books.Day
		refusal string
	}{
		"our targets":         {targetsOnly, targets, wed, ""},
		"its own targets":     {targetsOnly, targets, mon, "the old batch owns"},
		"a day is missing":    {targetsOnly, targets, thu, "not been taken in"},
		"we withdraw now":     {withdrawing(), targets, tue, "withdraws these itself"},
		"its own withdrawals": {targetsOnly, withdrawals, wed, "no withdrawals"},
		"a day to come":       {withdrawing(), withdrawals, fri, "has not come"},
		"after a rollback":    {withdrawing(rolledBack(withdrawals, thu)), withdrawals, thu, ""},
		"our ledger":          {withdrawing(promoted(ledger, thu)), ledger, thu, ""},
	} {
		assertRefusal(t, c.refusal, c.history.CheckExport(c.stage, c.day, rules, noon(thu)), name)
	}
}

func TestACreditIsNotBookedWhileItMayBeOneOfTheOldBatchsWithdrawals(t *testing.T) {
	check := func(movement books.Movement, day books.Day) error {
		finding := recon.Finding{Movement: movement, OutsideAt: new(noon(day))}
		return history().CheckCorrection(recon.Correction{Finding: finding}, rules)
	}
	require.ErrorContains(t, check(books.Inward, wed), "not been taken in")
	require.NoError(t, check(books.Inward, tue))
	require.NoError(t, check(books.Backward, wed))
}
