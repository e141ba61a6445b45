package debt_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/debt"
)

var now = bookstest.Start

var rules = debt.Rules{
	Bank: "b", Zone: books.DefaultZone(), RetryAfterDays: []int{1},
	Banks: map[string]debt.BankRules{"b": {Timeout: time.Second, NotFoundAfter: time.Hour, MaxPerWithdrawal: 60}},
}

func must(change debt.Change, err error) debt.Change {
	if err != nil {
		panic(err)
	}
	return change
}

// sent is the first 60 of an advance of 100, planned for an earlier day and on its way to the bank.
func sent() debt.Debt {
	planned := debt.Debt{
		Seller:     debt.Seller{ID: "s", Balance: 100},
		Advance:    debt.Advance{ID: "a", Amount: 100, Outstanding: 100, InFlight: true},
		Withdrawal: debt.Withdrawal{Reference: "r", Bank: "b", Amount: 60, Rest: 40, State: debt.Planned, Day: "2026-02-01", PlannedAt: now.Add(-12 * time.Hour)},
	}
	return must(debt.Send{BankRef: "id"}.Apply(planned, rules, now)).Debt
}

func bankSays(d debt.Debt, verdict adapters.BankVerdict) debt.Change {
	later := now.Add(2 * time.Hour)
	return must(debt.BankAnswer{Trigger: books.ByAsking, AskedAt: later, Verdict: verdict}.Apply(d, rules, later))
}

func decided(t *testing.T, d debt.Debt, action books.Action) debt.Debt {
	t.Helper()
	change, err := debt.Decide(d, books.Review{}, books.Decision{Action: action, DecidedAt: now.Add(3 * time.Hour)}, rules)
	require.NoError(t, err)
	return change.Debt
}

var (
	notFound = adapters.BankVerdict{Outcome: adapters.NotFound}
	paid     = adapters.BankVerdict{Outcome: adapters.Approved}
	noFunds  = adapters.BankVerdict{Outcome: adapters.Failed, Refusal: adapters.NoFunds}
)

func TestAnySignOfSuccessForbidsAnAutomaticFailure(t *testing.T) {
	assert.Equal(t, debt.NotPaid, bankSays(sent(), notFound).Withdrawal.State)
	for _, sign := range []adapters.BankVerdict{{SignOfSuccess: true}, {Outcome: adapters.Approved, Amount: 59}} {
		hinted := bankSays(sent(), sign).Debt
		assert.Equal(t, debt.Sending, bankSays(hinted, notFound).Withdrawal.State)
		assert.Equal(t, debt.Sending, bankSays(hinted, noFunds).Withdrawal.State)
	}
	inProgress := bankSays(sent(), adapters.BankVerdict{Outcome: adapters.Pending}).Debt
	assert.Equal(t, debt.Sending, bankSays(inProgress, notFound).Withdrawal.State)
	assert.Equal(t, debt.NotPaid, bankSays(inProgress, noFunds).Withdrawal.State)
}

func TestEachStrongerClaimOnAFailedWithdrawalIsReviewedOnce(t *testing.T) {
	debt := bankSays(sent(), notFound).Debt
	for _, claim := range []adapters.BankVerdict{{Outcome: adapters.Pending}, {SignOfSuccess: true}, paid} {
		change := bankSays(debt, claim)
		require.Len(t, change.Opens, 1)
		assert.True(t, change.Advance.InReview)
		debt = decided(t, change.Debt, books.Accept)
		assert.Empty(t, bankSays(debt, claim).Opens)
	}
}

func TestRefusalThatComesAfterAPersonBookedItIsReviewed(t *testing.T) {
	change := bankSays(decided(t, sent(), books.MarkSucceeded), noFunds)
	require.Len(t, change.Opens, 1)
	assert.Equal(t, int64(100), decided(t, change.Debt, books.ReverseOurs).Seller.Balance)
}

func TestRetryAndNextPartCountFromTheDayOfSending(t *testing.T) {
	assert.Equal(t, books.Day("2026-03-04"), bankSays(sent(), noFunds).Advance.RetryOn)
	applied := must(debt.ApplyConfirmed(bankSays(sent(), paid).Debt, rules, now.Add(2*time.Hour)))
	require.NotNil(t, applied.Next)
	assert.Equal(t, int64(40), applied.Next.Amount)
	assert.Empty(t, must(debt.ApplyConfirmed(applied.Debt, rules, now)).Entries, "applying twice is applying once")
}

func TestMoneyThatComesAfterAWriteOffIsRecoveredNotOwedBack(t *testing.T) {
	writtenOff, err := debt.MadeAdjustment{Adjustment: debt.Adjustment{Kind: debt.WriteOff}}.Apply(sent(), rules, nil, now)
	require.NoError(t, err)
	applied := must(debt.ApplyConfirmed(bankSays(writtenOff.Debt, paid).Debt, rules, now))
	assert.Zero(t, applied.Seller.Owed+applied.Seller.Balance)
	assert.Equal(t, int64(40), applied.Advance.WrittenOffAmount)
}

func TestBankThatCannotBeReachedIsHeardOf(t *testing.T) {
	debt, unsent := sent(), debt.BankAnswer{Trigger: books.BySending, NotSent: true}
	assert.NotNil(t, must(unsent.Apply(debt, rules, now)).Next)
	debt.Withdrawal.Unsent = 3
	last := must(unsent.Apply(debt, rules, now))
	assert.Nil(t, last.Next)
	assert.Len(t, last.Alerts, 1)
}

func TestWrongClockFailsNoWithdrawalBecauseTimeHasPassed(t *testing.T) {
	later := now.Add(2 * time.Hour)
	answer := debt.BankAnswer{Trigger: books.ByAsking, AskedAt: later, Verdict: notFound, Skew: books.Skew(15 * time.Minute)}
	assert.Equal(t, debt.Sending, must(answer.Apply(sent(), rules, later)).Withdrawal.State)
	answer.Verdict = noFunds
	assert.Equal(t, debt.NotPaid, must(answer.Apply(sent(), rules, later)).Withdrawal.State, "a refusal needs no clock")
}

func TestUnclearAnswerAboutADoubtHoldsTheAdvanceBackUntilAClearOne(t *testing.T) {
	doubtful := bankSays(sent(), notFound).Debt
	for _, unclear := range []adapters.BankVerdict{{Code: "999"}, {Outcome: adapters.NotFound, BankRef: "another"}} {
		unchecked := bankSays(doubtful, unclear)
		require.Len(t, unchecked.Opens, 1)
		assert.Equal(t, books.UncheckedWithdrawal, unchecked.Opens[0].Kind)
		assert.True(t, unchecked.Advance.HasOwnReview())
		assert.Empty(t, bankSays(unchecked.Debt, unclear).Opens)

		assert.False(t, bankSays(unchecked.Debt, notFound).Advance.HasOwnReview())
		assert.False(t, must(debt.ClearDoubt(unchecked.Debt, rules, now)).Advance.HasOwnReview())
	}
}

func TestLateSuccessIsHeardWhateverBecameOfAnUncheckedReview(t *testing.T) {
	unchecked := bankSays(bankSays(sent(), notFound).Debt, adapters.BankVerdict{})
	require.Len(t, unchecked.Opens, 1)
	accepted := must(debt.Decide(unchecked.Debt, unchecked.Opens[0], books.Decision{Action: books.Accept, DecidedAt: now}, rules)).Debt
	assert.Empty(t, bankSays(accepted, adapters.BankVerdict{}).Opens, "nobody is asked the same twice")

	for _, d := range []debt.Debt{unchecked.Debt, accepted} {
		assert.True(t, d.Withdrawal.IsWorthAsking(now))
		paid := bankSays(d, adapters.BankVerdict{Outcome: adapters.Approved})
		require.Len(t, paid.Opens, 1)
		assert.Equal(t, books.LateSuccess, paid.Opens[0].Kind)
		assert.True(t, bankSays(paid.Debt, notFound).Advance.HasOwnReview())
	}
}
