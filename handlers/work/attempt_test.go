package work

import (
	"errors"
	"fmt"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/queue"
)

func minute(n int) time.Time { return time.Date(2026, 3, 3, 1, n, 0, 0, time.UTC) }

func TestARowFollowsItsScheduleUntilItsAttemptsOrItsTimeRunOut(t *testing.T) {
	job := Job{Schedule: []time.Duration{0, 2 * time.Minute, 5 * time.Minute}, GiveUpAfter: time.Hour}
	// Times are minutes since the work began. Each row has had one error since its last answer.
	type state struct{ attempts, faults, ageFrom, due int }
	unsettled := NotYet("pending", time.Time{})
	for name, c := range map[string]struct {
		attempts, now int
		dead          bool
		result        Result
		// want is nil for work that is given up.
		want *state
	}{
		"the first answer":  {now: 10, result: unsettled, want: &state{1, 0, 0, 12}},
		"the second answer": {attempts: 1, now: 10, result: unsettled, want: &state{2, 0, 0, 15}},
		"the last answer":   {attempts: 2, now: 10, result: unsettled},
		"expected sooner":   {now: 10, result: NotYet("", minute(11)), want: &state{1, 0, 11, 11}},
		"expected later":    {now: 10, result: NotYet("", minute(90)), want: &state{1, 0, 90, 12}},
		"expected after the last": {
			attempts: 2, now: 10, result: NotYet("", minute(90)), want: &state{3, 0, 90, 90},
		},
		"expected in the past": {attempts: 2, now: 10, result: NotYet("", minute(9))},
		"nearly too old":       {now: 59, result: unsettled, want: &state{1, 0, 0, 60}},
		"too old":              {now: 60, result: unsettled},
		"an error uses no attempt": {
			now: 10, result: Result{next: failed, until: minute(11)}, want: &state{0, 2, 0, 11},
		},
		"the case's own error does": {now: 10, result: Result{next: blamed}, want: &state{1, 2, 0, 12}},
		"even the last":             {attempts: 2, now: 10, result: Result{next: blamed}},
		"waiting uses none":         {attempts: 2, now: 10, result: Wait("", minute(20)), want: &state{2, 1, 0, 20}},
		"waiting ages it":           {now: 10, result: Wait("", minute(90)), want: &state{0, 1, 0, 60}},
		"progress starts it afresh": {attempts: 2, now: 70, result: Again(minute(75)), want: &state{0, 0, 75, 75}},
		"given up":                  {now: 10, result: GiveUp("refused")},
		"a dead letter dies again":  {dead: true, now: 10, result: unsettled},
	} {
		t.Run(name, func(t *testing.T) {
			row := books.Work{Attempts: c.attempts, Faults: 1, AgeFrom: minute(0)}
			if c.dead {
				row.DeadAt = new(minute(1))
			}
			row, goesOn := advance(job, row, c.result, minute(c.now))
			require.Equal(t, c.want != nil, goesOn)
			assert.Equal(t, c.result.reason, row.LastResult)
			if goesOn {
				ageFrom, due := row.AgeFrom.Sub(minute(0)), row.DueAt.Sub(minute(0))
				assert.Equal(t, *c.want, state{row.Attempts, row.Faults, int(ageFrom.Minutes()), int(due.Minutes())})
			}
		})
	}
}

func TestErrorsBackOffUpToAMinuteAndOnlyOurOwnAreGivenUp(t *testing.T) {
	// Only the store's clock is used, so it never connects.
	db, err := store.Open(store.Config{Now: func() time.Time { return minute(0) }})
	require.NoError(t, err)
	t.Cleanup(func() { assert.NoError(t, db.Close()) })
	loop := &Loop{store: queue.New(db), log: slog.New(slog.DiscardHandler)}

	ours := errors.New("broken")
	theirs := func(retryAfter time.Duration) error {
		return fmt.Errorf("ask: %w", &adapters.Fault{RetryAfter: retryAfter, Err: ours})
	}
	for name, c := range map[string]struct {
		longestWait time.Duration
		faults      int
		err         error
		want        time.Duration
	}{
		"the first":              {time.Hour, 0, ours, time.Second},
		"the fourth":             {time.Hour, 3, ours, 8 * time.Second},
		"the ninth":              {time.Hour, 8, ours, time.Minute},
		"a short schedule":       {200 * time.Millisecond, 1, ours, 400 * time.Millisecond},
		"a schedule of no waits": {0, 0, ours, 50 * time.Millisecond},
		"a long outage":          {time.Hour, 1000, theirs(0), time.Minute},
		"a longer Retry-After":   {time.Hour, 0, theirs(5 * time.Minute), 5 * time.Minute},
		"a Retry-After of a day": {time.Hour, 0, theirs(24 * time.Hour), time.Second},
		"a shorter Retry-After":  {time.Hour, 3, theirs(time.Second), 8 * time.Second},
	} {
		job := Job{Schedule: []time.Duration{0, c.longestWait}}
		result := loop.afterError(job, books.Work{Faults: c.faults}, c.err)
		assert.Equal(t, failed, result.next, name)
		assert.Equal(t, c.want, result.until.Sub(minute(0)), name)
	}
	tenth := loop.afterError(Job{Schedule: []time.Duration{0}}, books.Work{Faults: 9}, ours)
	assert.Equal(t, GiveUp("broken"), tenth)
}

func TestALongRetryGetsASecondMoreSoThatAsynqDoesNotBringItEarly(t *testing.T) {
	for name, c := range map[string]struct {
		err  error
		want time.Duration
	}{
		"unplanned": {errors.New("the database is away"), 2 * time.Second},
		"short":     {retry{after: 1100 * time.Millisecond}, 1100 * time.Millisecond},
		"long":      {retry{after: 1200 * time.Millisecond}, 2200 * time.Millisecond},
		"wrapped":   {fmt.Errorf("lease: %w", retry{after: time.Minute}), 61 * time.Second},
	} {
		assert.Equal(t, c.want, retryDelay(7, c.err, nil), name)
	}
}
