package e2e_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

func debited(r *rig.Rig) (amounts []int64) {
	for _, debit := range r.Bank.Debits() {
		amounts = append(amounts, debit.Amount)
	}
	return amounts
}

func TestCapsSplitAnAdvanceIntoPartsAndOverDays(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {max_per_withdrawal: 20000, max_per_seller_per_day: 45000}}`).Start()
	oneAdvance(r)
	grant(r, "a-2", 1, 1000)
	plan := collect(r)
	assert.Equal(t, debt.Target{AdvanceID: "a-1", SellerID: "seller-1", SellerName: "Shop 1", DueOn: today,
		Outstanding: 50000, Amount: 45000, Parts: 3, Why: debt.IsCapped}, plan.Targets[0])
	assert.Empty(t, collect(r).Targets)
	assert.Equal(t, []int64{20000, 20000, 5000}, debited(r))

	r.Advance(24 * time.Hour)
	collect(r)
	assert.Zero(t, seller(r, 1).Balance)
	assertBooksEqualBank(r)
}

func TestSendingChecksDebtHoldAndDueDateAgain(t *testing.T) {
	r := newRig(t, collecting)
	r.Process("server")
	for n := range 4 {
		addSeller(r, n)
		grant(r, fmt.Sprint("a-", n), n, 50000)
	}
	r.Must("collect")
	repay(r, "a-0", "t", 50000)
	repay(r, "a-1", "t", 20000)
	r.Must("seller", "hold", "seller-2", "--reason", "in dispute")
	r.Put("/v1/advances/a-3/adjustments/t", `{"kind":"reschedule","due_on":"2026-04-01","reason":"agreed"}`)
	r.Process("worker")
	r.UntilIdle()
	assert.Equal(t, []int64{30000}, debited(r))

	r.Must("seller", "release", "seller-2")
	collect(r)
	assert.Equal(t, []int64{30000, 50000}, debited(r))
	assert.Equal(t, 2, r.Run("collect", "--date", "2026-04-01").Status, "a day that has not come")
	assertBooksEqualBank(r)
}

func TestNothingIsSentWhileTheBankIsClosed(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	r.SetTime(rig.At("2026-03-03 23:45:00"))
	collect(r)
	assert.Empty(t, r.Bank.Requests())
	r.SetTime(rig.At("2026-03-04 00:30:00"))
	r.UntilCount(1, "advances WHERE status = 'collected'")
}

func TestScheduledRunStartsOnceKeepsToItsHoursAndNeverCatchesUp(t *testing.T) {
	r := newRig(t, collecting, `collection: {at: "11:00", hours: "11:00-15:00", holidays: ["2026-03-05"]}`).Start()
	r.Process("scheduler")
	oneAdvance(r)
	for _, idle := range []string{"2026-03-04 16:00:00", "2026-03-05 12:00:00", "2026-03-07 12:00:00"} {
		r.SetTime(rig.At(idle))
		r.UntilCount(1, "periods WHERE kind = 'books:verify' AND subject = $1", idle[:10])
	}
	r.Must("pause", "main")
	r.SetTime(rig.At("2026-03-09 11:00:00"))
	r.UntilCount(1, "work WHERE last_result = 'collection is paused'")
	assert.Equal(t, 1, r.Count("periods WHERE kind = 'collection:plan'"))

	r.SetTime(rig.At("2026-03-09 15:00:00"))
	assert.Contains(t, r.UntilAlert("were not sent"), "collection is paused")
	r.Must("resume", "main")
	r.UntilIdle()
	assert.Empty(t, r.Bank.Requests())

	r.SetTime(rig.At("2026-03-10 11:00:00"))
	r.UntilCount(1, "advances WHERE status = 'collected'")
	assert.Len(t, r.Bank.Requests(), 1)
}

func TestRunAboveTheLimitWaitsForApprovalOfItsTotal(t *testing.T) {
	r := newRig(t, collecting, `collection: {max_run_total: 40000}`).Start()
	oneAdvance(r)
	assert.True(t, collect(r).NeedsApproval)
	review := r.UntilReview(books.RunAboveLimit)
	grant(r, "a-2", 1, 9000)
	r.Decide(review, books.Approve)
	r.UntilIdle()
	assert.Empty(t, r.Bank.Requests(), "the run has grown since it was approved")

	review = r.UntilReview(books.RunAboveLimit)
	assert.Equal(t, int64(59000), review.Amount)
	r.Decide(review, books.Approve)
	r.UntilCount(2, "advances WHERE status = 'collected'")
}

func TestPauseHoldsNewWithdrawalsWhileConfirmingAndApplyingGoOn(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {timeout: 5m}}`).Start()
	oneAdvance(r)
	arrived, release := holdRequests(r, &r.Bank.Faults, banksim.IsWithdrawal)
	r.Must("collect")
	<-arrived
	r.Must("pause", "main", "--reason", "checking something", "--by", "on-call")
	release()
	grant(r, "a-2", 1, 9000)
	collect(r)
	r.UntilCount(1, "advances WHERE status = 'collected'")
	assert.Equal(t, []int64{50000}, debited(r))
	assert.Contains(t, r.UntilAlert("paused by on-call"), "checking something")

	r.Must("resume", "main")
	r.UntilCount(2, "advances WHERE status = 'collected'")
}

func TestStopSwitchTripsAfterARunOfUnclearAnswersOrOfRefusalsThatAreOurFault(t *testing.T) {
	garble := func(r *rig.Rig, _ int) { failWithdrawals(r, sim.ActThenRubbish) }
	refuse := func(r *rig.Rig, n int) { r.Bank.Refuse(banksim.Account(n), "A0103") }
	for _, c := range []struct {
		language, headline, says string
		spoil                    func(*rig.Rig, int)
	}{
		{"en", "unclear answers", "For 3 withdrawals in a row, the bank did not say whether it took the money. Last answer: the answer could not be read.", garble},
		{"en", "our fault", "The bank refused 3 withdrawals in a row because of a fault on our side, such as our limit or our contract. Last answer: A0103.", refuse},
		{"ko", "자동으로 일시 중지", "은행이 출금 3건을 연달아 거절했습니다. 마지막 응답: `A0103`.", refuse},
	} {
		t.Run(c.headline, func(t *testing.T) {
			r := newRig(t, collecting, "language: "+c.language, `banks: {main: {concurrency: 1, pause_after_unclear: 3, pause_after_our_fault: 3}}`).Start()
			for n := range 6 {
				addSeller(r, n)
				grant(r, fmt.Sprint("a-", n), n, 1000)
				c.spoil(r, n)
			}
			collect(r)
			assert.Contains(t, r.UntilAlert(c.headline), c.says)
			assert.Len(t, r.Bank.Requests(), 3)
			assertBooksEqualBank(r)
		})
	}
}

func TestCollectionPausesItselfAfterARestore(t *testing.T) {
	for name, restore := range map[string]func(*rig.Rig){
		"Redis knows of more": func(r *rig.Rig) {
			require.NoError(r.T, r.RedisClient.ZIncrBy(r.T.Context(), "tieout:sent", 5, "main").Err())
		},
		"another database": func(r *rig.Rig) { r.Exec("UPDATE banks SET identity = 'elsewhere'") },
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting)
			r.Process("server")
			r.Process("worker")
			oneAdvance(r)
			collect(r)
			r.Must("pause", "main")
			restore(r)
			refused := r.Run("resume", "main")
			assert.Equal(t, 2, refused.Status)
			assert.Contains(t, refused.Stderr, "restored")
			r.Must("resume", "main")

			restore(r)
			grant(r, "a-2", 1, 9000)
			collect(r)
			assert.Len(t, r.Alerts("seems to have been restored"), 2)
			assert.Len(t, r.Bank.Requests(), 1)
			r.Must("resume", "main")
			r.UntilCount(2, "advances WHERE status = 'collected'")
		})
	}
}

func TestPostgresRefusesASecondWithdrawalInFlightAndAStepBackToSending(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	collect(r)
	const planned = `INSERT INTO withdrawals (reference, bank, advance_id, seller_id, currency, day, planned_at, rest, scheduled, unsent, amount, state)
		SELECT n::text, 'main', 'a-1', 'seller-1', 'KRW', now(), now(), 0, false, 0, 1, 'planned' FROM generate_series(1, 2) n`
	for statement, cause := range map[string]string{
		planned: "withdrawals_one_in_flight",
		`UPDATE withdrawals SET state = 'sending'`:                     "history",
		`INSERT INTO sends SELECT reference, bank, 'other' FROM sends`: "duplicate key",
		`UPDATE wallet SET amount = 1`:                                 "history",
		`DELETE FROM wallet`:                                           "history",
		`UPDATE sellers SET balance = 1`:                               "limit_adds_up",
	} {
		_, err := r.DB.ExecContext(t.Context(), statement)
		assert.ErrorContains(t, err, cause, statement)
	}
}

func TestEarlierDateDoesNotGoRoundTheRunLimit(t *testing.T) {
	r := newRig(t, collecting, `collection: {max_run_total: 60000}`).Start()
	oneAdvance(r)
	r.Put("/v1/advances/a-0", `{"seller_id":"seller-1","amount":50000,"due_on":"2026-03-01"}`)
	r.Must("collect", "--date", yesterday)
	assert.True(t, collect(r).NeedsApproval)
	assert.Len(t, r.Bank.Debits(), 1)
}

// failedThoughPaid has the bank take a-1, lose its answer and deny it for a while, until tieout has failed it.
func failedThoughPaid(t *testing.T, hiddenFor time.Duration) *rig.Rig {
	t.Helper()
	r := newRig(t, collecting, `banks: {main: {not_found_after: 1h, ask_after: [20ms, 2h]}}`).Start()
	oneAdvance(r)
	r.Bank.Open(banksim.Account(1), 50000)
	r.Bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{HiddenFor: hiddenFor} })
	failWithdrawals(r, sim.ActThenDrop)
	r.Must("collect")
	r.UntilCount(1, "work WHERE kind = 'collection:confirm' AND attempts = 1")
	failWithdrawals(r, sim.NoFault)
	r.Bank.ChooseBehaviour(nil)
	r.Advance(2 * time.Hour)
	r.UntilCount(1, "withdrawals WHERE state = 'failed'")
	return r
}

func TestWithdrawalFailedInDoubtIsAskedAboutAgainWithoutAReplacement(t *testing.T) {
	r := failedThoughPaid(t, 150*time.Minute)
	r.Advance(time.Hour)
	r.UntilReview(books.LateSuccess)
}

func TestDoubtOutlivesAReplacementThatWasRefused(t *testing.T) {
	r := failedThoughPaid(t, 30*time.Hour)
	r.Exec("DELETE FROM work WHERE kind = 'collection:recheck'")
	r.Advance(22 * time.Hour)
	collect(r)
	assert.Equal(t, 1, r.Count("withdrawals WHERE refusal = 'no_funds'"))

	r.Advance(24 * time.Hour)
	r.Bank.Open(banksim.Account(1), 50000)
	collect(r)
	assert.Len(t, r.Bank.Debits(), 1)
	r.UntilReview(books.LateSuccess)
}
