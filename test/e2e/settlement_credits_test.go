package e2e_test

import (
	"fmt"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

// paidOut has the gateway pay for one sale, which ties.
func paidOut(r *rig.Rig) {
	r.T.Helper()
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	credited(r, payday, 96810)
	checkSettlement(r, "toss", recon.Tied)
}

func TestCreditThatCouldBeADoubtfulWithdrawalIsNoPayoutUntilAPersonSaysSo(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate, `gateways: {toss: {settlement: {from: file, bank: main, depositor: 토스}}}`).Start()
	failedInDoubt(r)
	importLines(r, "A,sale,2026-02-24 12:00:00,100000,2900,290,96810,"+today)
	record(r, "main", today, today, "토스 김판매,50000,2026-03-03 10:10:00")
	r.UntilIdle()
	require.Empty(t, dryRun(r).Targets)
	assert.Zero(t, r.Count("payout_credits"))

	r.Decide(reviewOf(r, "토스 김판매"), books.Accept)
	reconcile(r, "main", today, recon.Tied)
	assert.Len(t, dryRun(r).Targets, 1)
	assert.Equal(t, []string{"payout_mismatch " + today + " -46810"}, causes(checkSettlement(r, "toss", recon.Differences)))
}

func TestPayoutThatAnIgnoreRuleFitsIsNoDifferenceOfTheBanksDay(t *testing.T) {
	r := settlingRig(t, `banks: {operating: {reconcile: {ignore: [{name: payouts, text: 토스페이먼츠}]}}}`)
	paidOut(r)
	reconcile(r, "operating", payday, recon.Tied)
}

func TestCreditThatTheBankCorrectsIsBookedAtItsNewAmount(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	for _, amount := range []int{9681, 96810} {
		file := r.File(fmt.Sprintf("id,reference,amount,occurred_at\nb1,토스페이먼츠,%d,%s 10:00:00\n", amount, payday))
		r.Must("statement", "import", "operating", file, "--currency", "KRW", "--from", payday)
		r.Run("settlement", "check", "toss")
		assert.Equal(t, amount, r.Balance(books.BankAccount, "operating"))
	}
	checkSettlement(r, "toss", recon.Tied)
	reconcile(r, "operating", payday, recon.Tied)
}

func TestEarlierPayoutsStayBookedWhenTheDepositorOrTheBankChanges(t *testing.T) {
	for name, c := range map[string]struct{ layer, bank, depositor string }{
		"depositor": {`gateways: {toss: {settlement: {depositor: TOSS}}}`, "operating", "TOSS"},
		"bank": {`{gateways: {toss: {settlement: {bank: second}}},
			banks: {second: {adapter: file, settings: null, reconcile: {from: file, late_days: 0}}}}`, "second", "토스페이먼츠"},
	} {
		t.Run(name, func(t *testing.T) {
			r := settlingRig(t)
			paidOut(r)
			r.Configure(c.layer)
			r.Advance(24 * time.Hour)
			book(r, "B,1000000,2026-09-18 12:00:00")
			importLines(r, "B,sale,2026-09-18 12:00:00,1000000,29000,2900,968100,2026-09-29")
			record(r, c.bank, "2026-09-29", "2026-09-29", c.depositor+",968100,2026-09-29 10:00:00")
			assert.Equal(t, int64(1064910), checkSettlement(r, "toss", recon.Tied).Received)
			reconcile(r, "operating", payday, recon.Tied)
		})
	}
}

func TestTwoGatewaysGetTheirOwnCreditsOnceSwappedDepositorsAreCorrected(t *testing.T) {
	const depositors = `gateways: {toss: {settlement: {depositor: %s}},
		stripe: {settlement: {from: file, bank: operating, since: "2026-09-20", depositor: %s}}}`
	r := settlingRig(t, fmt.Sprintf(depositors, "STRIPE", "TOSS"))
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	r.Must("settlement", "import", "stripe", linesFile(r, lineB), "--currency", "KRW")
	record(r, "operating", payday, payday, "TOSS,96810,"+payday+" 10:00:00", "STRIPE,968100,"+payday+" 11:00:00")
	checkSettlement(r, "toss", recon.Differences)
	checkSettlement(r, "stripe", recon.Differences)

	r.Configure(fmt.Sprintf(depositors, "TOSS", "STRIPE"))
	checkSettlement(r, "toss", recon.Differences)
	checkSettlement(r, "stripe", recon.Tied)
	checkSettlement(r, "toss", recon.Tied)
	assert.Equal(t, 1064910, r.Balance(books.BankAccount, "operating"))
}

func TestCommandsAtOnceBookEachLineAndCreditOnce(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "B,1000000,"+soldAt)
	credited(r, payday, 1064910)
	file := linesFile(r, lineA, lineB)
	var running sync.WaitGroup
	for range 3 {
		running.Go(func() {
			assert.Zero(t, r.Run("settlement", "import", "toss", file, "--currency", "KRW").Status)
			assert.Zero(t, r.Run("settlement", "check", "toss").Status)
		})
		running.Go(func() { assert.NotEqual(t, 2, r.Run("reconcile", "operating", "--date", payday).Status) })
	}
	running.Wait()
	checkSettlement(r, "toss", recon.Tied)
	assert.Equal(t, []int{31900, 1064910}, []int{r.Balance(books.FeesAccount, "toss"), r.Balance(books.BankAccount, "operating")})
	assert.Empty(t, r.Reviews())
}

func TestPayoutThatWasBookedToSuspenseLeavesItWhenItsCreditComes(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	credited(r, payday)
	checkSettlement(r, "toss", recon.Differences)
	r.Decide(openReview(r, books.PayoutMissing), books.BookOutside)
	require.Equal(t, 96810, r.Balance(books.SuspenseAccount, ""))

	r.Advance(24 * time.Hour)
	credited(r, "2026-09-29", 96810)
	reconcile(r, "operating", "2026-09-29", recon.Tied)
	assert.Equal(t, []int{0, 0}, []int{r.Balance(books.SuspenseAccount, ""), r.Balance(books.PayoutsDueAccount, "toss")})

	r.Must("statement", "withdraw", "operating", "2", "--reason", "another account's file")
	checkSettlement(r, "toss", recon.Tied, "--to", payday)
	assert.Equal(t, []int{96810, 0}, []int{r.Balance(books.SuspenseAccount, ""), r.Balance(books.BankAccount, "operating")})
}

func TestDecisionOnAPayoutBooksNothingUntilItIsSeconded(t *testing.T) {
	r := settlingRig(t, `second_operator_above: {KRW: 40000}`)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	credited(r, payday)
	checkSettlement(r, "toss", recon.Differences)
	r.Decide(openReview(r, books.PayoutMissing), books.BookOutside)
	checkSettlement(r, "toss", recon.Differences)
	assert.Zero(t, r.Balance(books.SuspenseAccount, ""))
	assert.NotNil(t, openReview(r, books.PayoutMissing).Pending)
}

func TestCreditThatWasBookedAsAPayoutBeforeItsWithdrawalWasFailedKeepsTheDoubt(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate, `gateways: {toss: {settlement: {from: file, bank: main, depositor: 토스}}}`).Start()
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	r.Advance(time.Hour)
	unresolved := r.UntilReview(books.UnresolvedWithdrawal)
	r.Advance(day)
	importLines(r, "A,sale,2026-02-24 12:00:00,100000,2900,290,96810,"+today)
	record(r, "main", today, today, "토스 김판매,50000,2026-03-03 10:10:00")
	r.UntilIdle()
	require.Equal(t, 1, r.Count("payout_credits WHERE count > 0"))

	r.Decide(reviewOf(r, unresolved.Reference), books.MarkFailed)
	r.UntilIdle()
	reconcile(r, "main", today, recon.Differences)
	assert.Empty(t, dryRun(r).Targets)
}

func TestPayoutsStayBookedWhenTheBankIsTakenOutOfTheConfiguration(t *testing.T) {
	r := settlingRig(t)
	paidOut(r)
	r.Configure(`gateways: {toss: {settlement: {bank: "", depositor: ""}}}`)
	checkSettlement(r, "toss", recon.Incomplete)
	reconcile(r, "operating", payday, recon.Tied)
}
