package e2e_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// These tests make the slips of a hurried operator, and of a bank that answers wrongly.

const (
	secondAbove40000 = `second_operator_above: {KRW: 40000}`
	bankNeverLate    = `banks: {main: {reconcile: {from: file, late_days: 0}}}`
	tomorrow         = "2026-03-04"
)

// openReview returns the first review of a kind or topic, which must be open already.
func openReview[Name books.ReviewKind | books.Topic](r *rig.Rig, name Name) books.Review {
	r.T.Helper()
	reviews := r.Reviews()
	at := slices.IndexFunc(reviews, func(review books.Review) bool { return Name(review.Kind) == name || Name(review.Topic) == name })
	require.NotEqual(r.T, -1, at, "no review of %s among %+v", name, reviews)
	return reviews[at]
}

// decideOpen decides that review under a token, and returns the status.
func decideOpen[Name books.ReviewKind | books.Topic](r *rig.Rig, token string, name Name, action books.Action, more ...string) int {
	r.T.Helper()
	return statusOf(decideAs(r, token, openReview(r, name), action, more...))
}

// adjustFirst sends an adjustment of a-1, and returns the status.
func adjustFirst(r *rig.Rig, key, fields string) int {
	r.T.Helper()
	return statusOf(r.Send(http.MethodPut, "/v1/advances/a-1/adjustments/"+key, `{"reason":"checked",`+fields+`}`))
}

func reverseRepayment(r *rig.Rig, key string) int {
	r.T.Helper()
	return adjustFirst(r, "undo-"+key, fmt.Sprintf(`"kind":"repayment_reversal","reverses":%q`, key))
}

// endDay moves on to the next day, and reconciles the bank's day that has ended, whatever comes of that.
func endDay(r *rig.Rig) {
	date := dayOf(r)
	r.Advance(day)
	r.Run("reconcile", "main", "--date", date)
}

func TestPairingThatWaitsForASecondOperatorHoldsTheAdvanceBack(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI, secondAbove40000).Start()
	oneAdvance(r)
	r.Bank.Open(banksim.Account(1), 0)
	collect(r)
	r.Bank.Post("Shop 1", 50000, r.Now())
	r.Bank.Open(banksim.Account(1), 10_000_000)
	endDay(r)
	partner := fmt.Sprintf(`"partner":%q`, firstReference(r))
	require.Equal(t, http.StatusAccepted, decideOpen(r, r.API.Token, books.MissingInLedger, books.Pair, partner))

	assert.Empty(t, collect(r).Targets)
	assert.Empty(t, r.Bank.Debits())
}

func TestAskingAgainDoesNotHideTheBanksCredit(t *testing.T) {
	r := newRig(t, collecting, bankFromFile).Start()
	oneAdvance(r)
	r.Bank.Open(banksim.Account(1), 0)
	r.Bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{HiddenFor: 2 * time.Hour} })
	failWithdrawals(r, sim.ActThenDrop)
	collect(r)
	r.UntilReview(books.UnresolvedWithdrawal)
	r.Bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{} })
	r.Advance(day)
	record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30")
	r.Run("reconcile", "main", "--date", today)
	r.UntilIdle()
	failWithdrawals(r, sim.NoFault)
	r.Decide(openReview(r, books.UnresolvedWithdrawal), books.AskAgain)
	r.UntilIdle()

	r.Bank.Open(banksim.Account(1), 10_000_000)
	r.Advance(day)
	assert.Empty(t, collect(r).Targets)
	assert.Empty(t, r.Bank.Debits())
}

func TestReportedReturnDoesNotDisplaceALateRefusal(t *testing.T) {
	r := newRig(t, cuttingOver, secondAbove40000).Start()
	twoOldDays(r)
	takeIn(r, today, "", "--replace")
	require.Contains(t, openReview(r, books.LateRefusal).NeedsSecond, books.Accept)

	status, _ := r.Send(http.MethodPut, "/v1/withdrawals/"+firstReference(r)+"/return", `{"reason":"the bank called"}`)
	assert.Equal(t, http.StatusConflict, status)
	openReview(r, books.LateRefusal)
	assert.True(t, advance(r, "a-1").InReview)
}

func TestReplacingAFileLeavesALargeUnclearRowInReview(t *testing.T) {
	r := newRig(t, cuttingOver, secondAbove40000).Start()
	oneAdvance(r)
	takeIn(r, today, "a-1,50000,unclear")
	require.Contains(t, openReview(r, books.OldBatchUnclear).NeedsSecond, books.MarkFailed)
	takeIn(r, today, "", "--replace")
	force(r)
	force(r)
	r.Advance(day)

	assert.Empty(t, collect(r).Targets)
	openReview(r, books.OldBatchUnclear)
}

func TestRowsThatAreTakenBackOneByOneCountTogether(t *testing.T) {
	r := newRig(t, cuttingOver, secondAbove40000).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 90000)
	const row = "a-1,30000,succeeded\n"
	takeIn(r, today, strings.Repeat(row, 3))
	for _, left := range []int{2, 1, 0} {
		takeIn(r, today, strings.Repeat(row, left), "--replace")
	}
	assert.True(t, advance(r, "a-1").InReview)
	assert.Equal(t, int64(30000), advance(r, "a-1").Outstanding)
}

func TestRowThatIsTakenBackAndPutBackIsBookedOnce(t *testing.T) {
	r := newRig(t, cuttingOver, secondAbove40000).Start()
	twoOldDays(r)
	takeIn(r, today, "", "--replace")
	takeIn(r, today, "a-1,50000,succeeded", "--replace")

	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
	assert.False(t, advance(r, "a-1").InReview)
	assert.Equal(t, 1, r.Count("withdrawals"))
}

func TestUnclearRowThatAPersonSettledIsNotBookedAgainByTheNextFile(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 100000)
	takeIn(r, today, "a-1,50000,unclear")
	r.Decide(openReview(r, books.OldBatchUnclear), books.MarkSucceeded)
	r.Advance(day)
	takeIn(r, tomorrow, "a-1,50000,succeeded")
	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
}

func TestUnclearRowIsBookedOnceWhenTheNextFileHasAFailureAndASuccess(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	oneAdvance(r)
	takeIn(r, today, "a-1,50000,unclear")
	r.Advance(day)
	takeIn(r, tomorrow, "a-1,50000,failed\na-1,50000,succeeded")
	assert.Zero(t, advance(r, "a-1").Outstanding)
	assert.Zero(t, seller(r, 1).Owed)
}

func TestSettlingRowThatIsTakenBackAndGivenAgainIsBookedOnce(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 100000)
	takeIn(r, today, "a-1,50000,unclear")
	r.Advance(day)
	takeIn(r, tomorrow, "a-1,50000,succeeded")
	// The first day's file is exported again, now without the row, since it has moved to the second.
	takeIn(r, today, "", "--replace")
	takeIn(r, tomorrow, "", "--replace")
	takeIn(r, tomorrow, "a-1,50000,succeeded", "--replace")
	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
	r.Must("verify")
}

func TestUnreadableFileLeavesItsDayNotTakenIn(t *testing.T) {
	r := newRig(t, cuttingOver).Start()
	twoOldDays(r)
	takeIn(r, tomorrow, "a-1,50000,succeeded", "--confirm")
	r.Advance(day)
	assert.NotZero(t, takeIn(r, tomorrow, "a-2,70000,paid?", "--replace").Status)
	assert.Equal(t, []books.Day{tomorrow}, daysNotTakenIn(r))
}

func TestDebitAndReturnThatTheBankBothLacksReopenTheDebtOnce(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	oneAdvance(r)
	collect(r)
	r.Put("/v1/withdrawals/"+firstReference(r)+"/return", `{"reason":"the bank says it never went through"}`)
	r.Advance(day)
	record(r, "main", today, today)
	r.Run("reconcile", "main", "--date", today, "--trust-empty")
	// Each difference is tried in turn, and again if it was refused.
	for range 2 {
		for _, review := range r.Reviews() {
			decideAs(r, r.API.Token, review, books.ReverseOurs)
		}
	}
	assert.Empty(t, r.Reviews())
	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
	assert.Zero(t, r.Balance(books.BankAccount, "main"))
	r.Must("verify")
}

func TestReversalThatWaitedIsRefusedOnceItsRepaymentHasACredit(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI, secondAbove40000).Start()
	oneAdvance(r)
	second, third := secondToken(r), r.Must("token", "create", "operator-3", "--role", "operator")
	repay(r, "a-1", "march", 50000)
	require.Equal(t, http.StatusConflict, reverseRepayment(r, "march"))
	decideOpen(r, r.API.Token, books.RequestedAdjustment, books.Approve)
	seen := openReview(r, books.RequestedAdjustment)
	r.Bank.Post("Shop 1", 50000, r.Now())
	endDay(r)
	decideOpen(r, r.API.Token, books.MissingInLedger, books.Pair)
	require.Equal(t, http.StatusOK, decideOpen(r, third, books.MissingInLedger, books.Pair))

	assert.Equal(t, http.StatusConflict, statusOf(decideAs(r, second, seen, books.Approve)))
	assert.Zero(t, advance(r, "a-1").Outstanding)
}

func TestRepaymentThatIsReversedWhileItsCreditIsInReviewIsNotDebited(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	oneAdvance(r)
	repay(r, "a-1", "march", 50000)
	r.Bank.Post("Shop 1", 50000, r.Now())
	endDay(r)
	reverseRepayment(r, "march")
	r.Advance(day)

	assert.Empty(t, collect(r).Targets)
	assert.Empty(t, r.Bank.Debits())
}

func TestRepaymentThatIsRecordedAfterItsCreditWasBookedIsReviewed(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 100000)
	grant(r, "a-2", 1, 100000)
	r.Bank.Post("Shop 1", 30000, r.Now())
	endDay(r)
	require.Equal(t, http.StatusOK, decideOpen(r, r.API.Token, books.MissingInLedger, books.BookOutside, `"advance_id":"a-1"`))
	for _, id := range []string{"a-1", "a-2"} {
		repay(r, id, "march", 30000)
		assert.Equal(t, debt.CreditBookedAlready, reviewOf(r, id+"/march").Evidence.Ours.Status)
	}
}

func TestSellerIsNotDebitedForAWriteOffThatReversedRepaymentsHadUndone(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	adjustFirst(r, "insolvent", `"kind":"write_off"`)
	for _, key := range []string{"march", "march-again"} {
		repay(r, "a-1", key, 50000)
	}
	for _, key := range []string{"march", "march-again"} {
		require.Equal(t, http.StatusCreated, reverseRepayment(r, key))
	}
	r.Advance(day)

	assert.Empty(t, collect(r).Targets)
	assert.Equal(t, int64(50000), advance(r, "a-1").WrittenOffAmount)
	r.Must("verify")
}

func TestRepaymentThatCameInTwoCreditsIsNotBookedAgain(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 100000)
	repay(r, "a-1", "march", 30000)
	r.Bank.Post("Shop 1", 10000, r.Now())
	r.Bank.Post("Shop 1", 20000, r.Now())
	endDay(r)
	credits := r.Reviews()
	require.Len(t, credits, 2)
	for _, credit := range credits {
		assert.Equal(t, http.StatusUnprocessableEntity, statusOf(decideAs(r, r.API.Token, credit, books.Pair, `"partner":"a-1"`)))
		assert.Equal(t, http.StatusConflict, statusOf(decideAs(r, r.API.Token, credit, books.BookOutside, `"advance_id":"a-1"`)))
	}
	assert.Equal(t, int64(70000), advance(r, "a-1").Outstanding)
}

func TestRepaymentsCreditCannotBeBookedToTheSellersOtherAdvance(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	credit := repaidByTransfer(r)
	grant(r, "a-2", 1, 50000)
	assert.Equal(t, http.StatusConflict, statusOf(decideAs(r, r.API.Token, credit, books.BookOutside, `"advance_id":"a-2"`)))
}

func TestCreditIsPairedWithTheRepaymentThatWasShown(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 100000)
	repay(r, "a-1", "january", 30000)
	r.Exec("ALTER TABLE adjustments DISABLE TRIGGER ALL")
	r.Exec("UPDATE adjustments SET made_at = made_at - interval '60 days'")
	repay(r, "a-1", "march", 30000)
	r.Bank.Post("Shop 1", 30000, r.Now())
	endDay(r)
	r.Decide(openReview(r, books.MissingInLedger), books.Pair)
	assert.Equal(t, 1, r.Count("repayments WHERE key = 'march' AND credit <> ''"))
}

func TestReversingARepaymentBringsBackTheWriteOffThatItUndid(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	require.Equal(t, http.StatusCreated, adjustFirst(r, "off", `"kind":"write_off"`))
	repay(r, "a-1", "wrong", 50000)
	require.Equal(t, http.StatusCreated, reverseRepayment(r, "wrong"))
	r.Advance(day)

	assert.Empty(t, collect(r).Targets)
	assert.Equal(t, int64(50000), advance(r, "a-1").WrittenOffAmount)
	r.Must("verify")
}

func TestReversalsOfSmallRepaymentsCountTogether(t *testing.T) {
	r := newRig(t, collecting, secondAbove40000).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 90000)
	keys := []string{"first", "second", "third"}
	for _, key := range keys {
		repay(r, "a-1", key, 30000)
	}
	var statuses []int
	for _, key := range keys {
		statuses = append(statuses, reverseRepayment(r, key))
	}
	assert.Equal(t, []int{http.StatusCreated, http.StatusConflict, http.StatusConflict}, statuses)
	r.Advance(day)
	assert.Empty(t, collect(r).Targets)
}

func TestAdvanceThatKeepsBeingReturnedGoesToAPerson(t *testing.T) {
	r := newRig(t, collecting, `collection: {retry_after_days: [1], skip_weekends: false}`).Start()
	oneAdvance(r)
	for range 4 {
		collect(r)
		for _, w := range rig.Get[struct{ Items []debt.Withdrawal }](r, "/v1/advances/a-1/withdrawals").Items {
			r.Put("/v1/withdrawals/"+w.Reference+"/return", `{"reason":"the seller disputes it"}`)
		}
		r.Advance(day)
	}
	assert.Len(t, r.Bank.Debits(), 2)
	openReview(r, books.CollectionRefused)
}

func TestDoubtEndsOnceTheCreditUnderItsReferenceIsAccepted(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	failWithdrawals(r, sim.NoFault)
	r.Advance(time.Hour)
	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkFailed)
	r.Bank.Post(firstReference(r), 50000, r.Now())
	endDay(r)
	require.Empty(t, collect(r).Targets)
	r.Decide(openReview(r, books.MissingInLedger), books.Accept)
	for range 6 {
		endDay(r)
	}
	assert.Len(t, collect(r).Targets, 1)
}

func TestAdvanceIsFreedOnceTheCreditUnderItsReferenceIsPairedWithAnother(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	oneAdvance(r)
	addSeller(r, 2)
	grant(r, "a-2", 2, 50000)
	r.Bank.Open(banksim.Account(1), 0)
	collect(r)
	r.Bank.Open(banksim.Account(1), 10_000_000)
	r.Advance(day)
	// The bank shows a-2's money under a-1's reference.
	record(r, "main", today, today, firstReference(r)+",50000,2026-03-03 10:00:30")
	r.Run("reconcile", "main", "--date", today)
	r.UntilIdle()
	r.Decide(openReview(r, books.MissingInLedger), books.Pair)
	reconcile(r, "main", today, recon.Tied)
	assert.Len(t, collect(r).Targets, 1)
}

func TestIncompleteRunDoesNotReviveADecidedDifference(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	refusedYetTaken(r)
	reconcile(r, "main", today, recon.Differences)
	r.Decide(openReview(r, books.MissingInLedger), books.Accept)
	r.Advance(time.Minute)
	r.Bank.RejectKey(true)
	assert.NotZero(t, r.Run("reconcile", "main", "--date", today).Status)
	assert.False(t, advance(r, "a-1").InReview)
}

func TestSecondOperatorSeesAllOfAProposalOnEitherPage(t *testing.T) {
	r := newRig(t, tossOnly, `second_operator_above: {KRW: 1}`).Start()
	seen := handedOver(r, order)
	require.Equal(t, http.StatusAccepted,
		statusOf(decideAs(r, r.API.Token, seen, books.MarkSucceeded, `"provider_ref":"pay-7"`, `"occurred_at":"2026-03-03T09:41:00+09:00"`)))
	v := signedIn(r, "on-call", books.Operator)
	for _, path := range []string{fmt.Sprint("/decisions?review=", seen.ID), reviewPath(seen)} {
		page := v.read(path)
		assert.Contains(t, page, "pay-7", path)
		assert.Contains(t, page, "09:41", path)
	}
}
