package debt_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

const tuesday books.Day = "2026-03-03"

// inSeoul is a whole hour of March 2026, whose 2nd is a Monday.
func inSeoul(day, hour int) time.Time {
	return time.Date(2026, 3, day, hour, 0, 0, 0, books.DefaultZone().Location)
}

func rulesOf(bank debt.BankRules) debt.Rules {
	return debt.Rules{
		Bank: "b", Currency: "KRW", Zone: books.DefaultZone(), Banks: map[string]debt.BankRules{"b": bank},
	}
}

func TestTheGateNamesWhatHoldsAnAdvanceBack(t *testing.T) {
	unproven := debt.Concerns{AwaitsRecord: true}
	for name, c := range map[string]struct {
		advance            debt.Advance
		onHold, reconciled bool
		want               debt.Why
	}{
		"due today":      {advance: debt.Advance{DueOn: tuesday}},
		"due tomorrow":   {advance: debt.Advance{DueOn: "2026-03-04"}, want: debt.NotDue},
		"on hold":        {onHold: true, want: debt.SellerOnHold},
		"refused":        {advance: debt.Advance{Refused: true}, want: debt.UnderReview},
		"disputed":       {advance: debt.Advance{Disputes: 1}, want: debt.UnderReview},
		"owed back":      {advance: debt.Advance{Owed: 1}, want: debt.UnderReview},
		"a difference":   {advance: debt.Advance{Concerns: debt.Concerns{Differences: 1}}, want: debt.UnderReview},
		"retry today":    {advance: debt.Advance{RetryOn: tuesday}},
		"retry tomorrow": {advance: debt.Advance{RetryOn: "2026-03-04"}, want: debt.WaitsForRetry},
		"no proof yet":   {advance: debt.Advance{Concerns: unproven}, reconciled: true, want: debt.WaitsForProof},
		"not reconciled": {advance: debt.Advance{Concerns: unproven}},
	} {
		c.advance.Outstanding = 100
		gate := rulesOf(debt.BankRules{Reconciled: c.reconciled})
		assert.Equal(t, c.want, gate.BlockedReason(c.advance, c.onHold, tuesday), name)
	}
	assert.Equal(t, debt.NothingOwed, rulesOf(debt.BankRules{}).BlockedReason(debt.Advance{}, false, tuesday))
}

func TestAPlanTakesTheOldestAdvancesFirstWithinEachSellersCap(t *testing.T) {
	type line struct {
		id            string
		amount, parts int64
		why           debt.Why
	}
	lines := func(targets []debt.Target) (all []line) {
		for _, target := range targets {
			all = append(all, line{target.AdvanceID, target.Amount, target.Parts, target.Why})
		}
		return all
	}
	capped := rulesOf(debt.BankRules{MaxPerWithdrawal: 40, MaxPerSellerPerDay: 100})
	plan := capped.PlanDay(tuesday, []debt.Candidate{
		{Advance: debt.Advance{ID: "disputed", SellerID: "s", Outstanding: 90, Disputes: 1}},
		{Advance: debt.Advance{ID: "oldest", SellerID: "s", Outstanding: 81}},
		{Advance: debt.Advance{ID: "second", SellerID: "s", Outstanding: 50}},
		{Advance: debt.Advance{ID: "third", SellerID: "s", Outstanding: 5}},
		{Advance: debt.Advance{ID: "retried", SellerID: "t", Outstanding: 80, RetryOn: tuesday}},
		{Advance: debt.Advance{ID: "sent", SellerID: "t", Outstanding: 10, InFlight: true}},
		{Advance: debt.Advance{ID: "second run", SellerID: "u", Outstanding: 50}, TakenToday: 70},
		{Advance: debt.Advance{ID: "over the cap", SellerID: "v", Outstanding: 50}, TakenToday: 120},
		{Advance: debt.Advance{ID: "held", SellerID: "w", Outstanding: 50}, OnHold: true},
	})
	assert.Equal(t, []line{
		{"oldest", 81, 3, debt.IsDue}, {"second", 19, 1, debt.IsCapped},
		{"retried", 80, 2, debt.IsRetry}, {"second run", 30, 1, debt.IsCapped},
	}, lines(plan.Targets))
	assert.Equal(t, []line{
		{"disputed", 0, 0, debt.UnderReview}, {"third", 0, 0, debt.CapReached}, {"sent", 0, 0, debt.UnderWay},
		{"over the cap", 0, 0, debt.CapReached}, {"held", 0, 0, debt.SellerOnHold},
	}, lines(plan.Skipped))
	assert.Equal(t, int64(210), plan.Total)

	withdrawals := capped.Withdrawals(plan, true, now)
	require.Len(t, withdrawals, 4)
	assert.Equal(t, debt.Withdrawal{
		Bank: "b", AdvanceID: "oldest", SellerID: "s", Amount: 40, Rest: 41, Currency: "KRW",
		Day: tuesday, State: debt.Planned, Scheduled: true, PlannedAt: now,
	}, withdrawals[0])
}

func TestWithoutCapsAnAdvanceGoesWholeInOneWithdrawal(t *testing.T) {
	due := []debt.Candidate{{Advance: debt.Advance{Outstanding: 9_000_000}, TakenToday: 5_000_000}}
	assert.Equal(t, []debt.Target{{Outstanding: 9_000_000, Amount: 9_000_000, Parts: 1, Why: debt.IsDue}},
		rulesOf(debt.BankRules{}).PlanDay(tuesday, due).Targets)
}

func TestTheDailyCapCountsWhatWasOrMayHaveBeenTakenToday(t *testing.T) {
	midnight, yesterday := inSeoul(3, 0), inSeoul(2, 23)
	for name, c := range map[string]struct {
		withdrawal     debt.Withdrawal
		sent, reserved int64
	}{
		"planned":           {debt.Withdrawal{State: debt.Planned}, 0, 100},
		"sending":           {debt.Withdrawal{State: debt.Sending, SentAt: &midnight}, 60, 40},
		"confirmed":         {debt.Withdrawal{State: debt.Confirmed, SentAt: &midnight}, 60, 40},
		"applied":           {debt.Withdrawal{State: debt.Applied, SentAt: &midnight}, 60, 0},
		"sent yesterday":    {debt.Withdrawal{State: debt.Applied, SentAt: &yesterday}, 0, 0},
		"dropped":           {debt.Withdrawal{State: debt.Dropped}, 0, 0},
		"refused":           {debt.Withdrawal{State: debt.NotPaid, SentAt: &midnight}, 0, 0},
		"failed in doubt":   {debt.Withdrawal{State: debt.NotPaid, SentAt: &midnight, Doubtful: true}, 60, 0},
		"failed, in review": {debt.Withdrawal{State: debt.NotPaid, SentAt: &midnight, InReview: true}, 60, 0},
	} {
		w := c.withdrawal
		w.SellerID, w.Amount, w.Rest = "s", 60, 40
		other := debt.Withdrawal{SellerID: "t", State: debt.Planned, Amount: 7}
		used := debt.CapUsed([]debt.Withdrawal{w, other, w}, midnight)
		assert.Equal(t, debt.CapUse{Sent: 2 * c.sent, Reserved: 2 * c.reserved}, used["s"], name)
		assert.Equal(t, int64(7), used["t"].Total(), name)
	}
}

func TestADaysRunsNeedApprovalOnceTogetherTheyExceedTheLimit(t *testing.T) {
	for name, c := range map[string]struct {
		limit, earlier, approved, plan int64
		waits                          bool
	}{
		"no limit":               {plan: 5000},
		"at the limit":           {limit: 100, plan: 100},
		"above it":               {limit: 100, plan: 101, waits: true},
		"with an earlier run":    {limit: 100, earlier: 60, plan: 41, waits: true},
		"approved":               {limit: 100, approved: 150, plan: 150},
		"more than was approved": {limit: 100, approved: 150, earlier: 150, plan: 1, waits: true},
		"nothing more to plan":   {limit: 100, earlier: 150},
	} {
		run := debt.Run{Day: tuesday, PlannedTotal: c.earlier, ApprovedTotal: c.approved}
		review, waits := debt.Rules{MaxRunTotal: c.limit}.Approval(debt.Plan{Total: c.plan}, run)
		assert.Equal(t, c.waits, waits, name)
		assert.Equal(t, c.earlier+c.plan, review.Amount, name)
	}
}

func TestAWithdrawalWaitsForTheBankAndThePauseAndExpiresWithItsRun(t *testing.T) {
	const closed, paused, over = "the bank is closed", "collection is paused", "the hours of collection are over"
	timed := rulesOf(debt.BankRules{Closed: []books.Hours{{From: 23 * 3600, Until: 3600}}})
	timed.Hours = books.Hours{From: 9 * 3600, Until: 17 * 3600}
	for name, c := range map[string]struct {
		at                time.Time
		scheduled, paused bool
		want              *debt.Delay
	}{
		"in its hours":         {at: inSeoul(3, 9), scheduled: true},
		"after its hours":      {at: inSeoul(3, 17), scheduled: true, want: &debt.Delay{Reason: over, Expired: true}},
		"the next day":         {at: inSeoul(4, 10), scheduled: true, want: &debt.Delay{Reason: over, Expired: true}},
		"by hand, at any hour": {at: inSeoul(4, 20)},
		"the bank is closed":   {at: inSeoul(3, 23), want: &debt.Delay{Reason: closed, Until: inSeoul(4, 1)}},
		"closed after its hours": {
			at: inSeoul(3, 23), scheduled: true,
			want: &debt.Delay{Reason: closed, Until: inSeoul(4, 1), Expired: true},
		},
		"paused": {
			at: inSeoul(3, 9), paused: true,
			want: &debt.Delay{Reason: paused, Until: inSeoul(3, 9).Add(10 * time.Minute)},
		},
	} {
		w := debt.Withdrawal{Bank: "b", Day: tuesday, Scheduled: c.scheduled}
		assert.Equal(t, c.want, timed.Delay(w, c.paused, c.at), name)
	}
}
