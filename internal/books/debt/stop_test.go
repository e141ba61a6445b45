package debt_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

var (
	annsStop = books.Stop{By: "ann", Cause: books.PausedByPerson, Reason: "the bank called", At: now}
	bobsStop = books.Stop{By: "bob", Cause: books.PausedByPerson, Reason: "an audit", At: now}
)

func TestASecondPauseAddsItsReasonAndOnlyARestoreAlertsAgain(t *testing.T) {
	restore := books.Stop{Cause: books.PausedByRestore, Reason: "restored", At: now}
	pause := books.Pause{Source: "b", Version: 1}
	for i, step := range []struct {
		stop            books.Stop
		alerts, version int
		shown           string
	}{
		{annsStop, 1, 2, "the bank called"},
		{annsStop, 0, 2, "the bank called"},
		{bobsStop, 0, 3, "the bank called"},
		{restore, 1, 4, "restored"},
		{books.Stop{Cause: books.PausedByRestore, Reason: "in other words"}, 0, 4, "restored"},
	} {
		var effects books.Effects
		pause, effects = pause.Set(step.stop)
		assert.NotNil(t, pause.PausedAt, i)
		assert.Len(t, effects.Alerts, step.alerts, i)
		assert.Equal(t, step.version, pause.Version, i)
		assert.Equal(t, step.shown, pause.Reason, i)
	}
	assert.Equal(t, []books.Stop{annsStop, bobsStop, restore}, pause.Stops)
}

func TestAPauseIsLiftedOnlyAsItWasSeenOrWithoutAVersion(t *testing.T) {
	pause, _ := books.Pause{Source: "b", Version: 1, Streaks: books.Streaks{Unclear: 3}}.Set(annsStop)
	pause, _ = pause.Set(bobsStop)
	_, _, err := pause.Lift(2, "db-2", annsStop)
	require.ErrorAs(t, err, new(books.ConflictError))

	for _, seen := range []int{3, 0} {
		lifted, effects, err := pause.Lift(seen, "db-2", annsStop)
		require.NoError(t, err)
		assert.Equal(t, books.Pause{Source: "b", Version: 4, Identity: "db-2", ResumedAt: &now}, lifted)
		assert.Len(t, effects.Alerts, 1)

		again, effects, err := lifted.Lift(seen, "db-3", annsStop)
		require.NoError(t, err)
		assert.Equal(t, lifted, again)
		assert.Empty(t, effects.Alerts)
	}
}

func TestTheSwitchTripsAfterARunOfUnclearAnswersOrOfOurOwnFaults(t *testing.T) {
	type verdicts = []adapters.BankVerdict
	var unclear adapters.BankVerdict
	ourFault := adapters.BankVerdict{Outcome: adapters.Failed, Refusal: adapters.OurFault}
	for name, c := range map[string]struct {
		verdicts verdicts
		cause    books.PauseCause
		alerts   int
	}{
		"two unclear":             {verdicts{unclear, unclear}, "", 0},
		"three unclear":           {verdicts{unclear, unclear, unclear}, books.PausedByUnclear, 1},
		"four alert once":         {verdicts{unclear, unclear, unclear, unclear}, books.PausedByUnclear, 1},
		"a success between":       {verdicts{unclear, unclear, paid, unclear}, "", 0},
		"two of our faults":       {verdicts{ourFault, ourFault}, books.PausedByOurFault, 1},
		"no funds between":        {verdicts{ourFault, noFunds, ourFault}, "", 0},
		"the runs count apart":    {verdicts{unclear, unclear, ourFault}, "", 0},
		"a success lifts nothing": {verdicts{ourFault, ourFault, paid}, books.PausedByOurFault, 1},
	} {
		var answers []debt.BankAnswer
		for _, verdict := range c.verdicts {
			answers = append(answers, debt.BankAnswer{Trigger: books.BySending, Verdict: verdict})
		}
		pause, effects := debt.BankRules{PauseAfterUnclear: 3, PauseAfterOurFault: 2}.Count(books.Pause{}, answers, now)
		assert.Equal(t, c.cause, pause.Cause, name)
		assert.Equal(t, c.cause != "", pause.PausedAt != nil, name)
		assert.Len(t, effects.Alerts, c.alerts, name)
	}
}

func TestARestoreIsNoticedByFewerWithdrawalsOrAnotherIdentity(t *testing.T) {
	for name, c := range map[string]struct {
		cause    books.PauseCause
		identity string
		sent     int64
		noticed  bool
	}{
		"as Redis knows it":  {"", "db-1", 10, false},
		"ahead of Redis":     {"", "db-1", 11, false},
		"behind Redis":       {"", "db-1", 9, true},
		"another identity":   {"", "db-2", 10, true},
		"paused by a person": {books.PausedByPerson, "db-2", 10, true},
		"noticed already":    {books.PausedByRestore, "db-2", 9, false},
	} {
		state := books.DatabaseState{PresentIdentity: c.identity, Sent: c.sent}
		stop, noticed := books.Pause{Identity: "db-1", Cause: c.cause}.NoticeRestore(state, 10, now)
		assert.Equal(t, c.noticed, noticed, name)
		assert.Equal(t, books.PausedByRestore, stop.Cause, name)
	}
}

func TestAHoldKeepsEveryReasonUntilSomeoneWhoSawThemAllReleasesIt(t *testing.T) {
	seller := debt.Seller{HoldVersion: 1}
	_, err := seller.Hold(books.Stop{By: "ann"})
	require.ErrorContains(t, err, "reason")
	for _, stop := range []books.Stop{annsStop, bobsStop, annsStop} {
		seller, err = seller.Hold(stop)
		require.NoError(t, err)
	}
	want := debt.Seller{OnHold: true, HoldReason: "an audit", Holds: []books.Stop{annsStop, bobsStop}, HoldVersion: 3}
	assert.Equal(t, want, seller)

	_, err = seller.Release(2)
	require.ErrorAs(t, err, new(books.ConflictError))
	for range 2 {
		seller, err = seller.Release(3)
		require.NoError(t, err)
		assert.Equal(t, debt.Seller{HoldVersion: 4}, seller)
	}
}
