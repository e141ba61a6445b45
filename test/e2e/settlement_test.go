package e2e_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/test/rig"
)

const (
	operatingBank = `{holidays: [KR], banks: {operating: {adapter: file, settings: null, reconcile: {from: file, late_days: 0}}}}`
	tossSettles   = `gateways: {toss: {settlement: {from: file, bank: operating, depositor: 토스페이먼츠, since: "2026-08-01",
		contract: [{since: "2026-01-01", rate: "2.9%", vat: "10%", business_days: 5}]}}}`
	// The sales of the 17th are paid on the 28th, since the 24th and the 25th are holidays.
	soldAt, payday = "2026-09-17 12:00:00", "2026-09-28"
	lineA          = "A,sale," + soldAt + ",100000,2900,290,96810," + payday
	lineB          = "B,sale," + soldAt + ",1000000,29000,2900,968100," + payday
)

func settlingRig(t *testing.T, layers ...string) *rig.Rig {
	t.Helper()
	r := newRig(t, append([]string{operatingBank, tossSettles}, layers...)...)
	r.SetTime(rig.At("2026-09-29 06:00:00"))
	r.Process("server")
	return r
}

// linesFile has lines that are written "order,kind,time,gross,fee,vat,net,payout day".
func linesFile(r *rig.Rig, rows ...string) string {
	return r.File("order_id,kind,occurred_at,gross,fee,vat,net,payout_date\n" + strings.Join(rows, "\n") + "\n")
}

func importLines(r *rig.Rig, rows ...string) string {
	r.T.Helper()
	return r.Must("settlement", "import", "toss", linesFile(r, rows...), "--currency", "KRW")
}

// credited imports the operating bank's whole day, with the gateway's credits.
func credited(r *rig.Rig, day string, amounts ...int) {
	r.T.Helper()
	var rows []string
	for i, amount := range amounts {
		rows = append(rows, fmt.Sprintf("토스페이먼츠,%d,%s 10:0%d:00", amount, day, i))
	}
	record(r, "operating", day, day, rows...)
}

// checkSettlement checks that the exit status fits the result, that the report adds up, and that the books hold.
func checkSettlement(r *rig.Rig, gateway string, want recon.RunResult, flags ...string) settlement.Report {
	r.T.Helper()
	status := map[recon.RunResult]int{recon.Tied: 0, recon.Differences: 1, recon.Incomplete: 2}[want]
	report := rig.RunJSON[settlement.Report](r, status, append([]string{"settlement", "check", gateway}, flags...)...)
	require.Equal(r.T, want, report.Result)
	require.NoError(r.T, report.AddsUp())
	r.Must("verify")
	return report
}

// causes lists a report's differences as "kind reference amount".
func causes(report settlement.Report) (all []string) {
	for _, d := range report.Differences {
		all = append(all, fmt.Sprint(d.Kind, " ", d.Reference, " ", d.Amount))
	}
	return all
}

func TestSettlementIsBookedOnceAndEachCauseIsOneReview(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "B,1000000,"+soldAt, "C,200000,2026-08-03 12:00:00,200000,"+soldAt)
	lines := []string{
		lineA, "B,sale," + soldAt + ",1000000,34000,3400,962600," + payday, "C,refund," + soldAt + ",-200000,-5800,-580,-193620," + payday,
		",withheld," + soldAt + ",-50000,0,0,-50000," + payday,
	}
	assert.Contains(t, importLines(r, lines...), "4 lines read, 4 of them new")
	assert.Equal(t, []string{"fee_mismatch 3.4% -5500"}, causes(checkSettlement(r, "toss", recon.Differences)))
	credited(r, payday, 805790)

	report := checkSettlement(r, "toss", recon.Differences)
	assert.Equal(t, []int64{871290, 805790, 50000, 0}, []int64{report.Owed, report.Received, report.Held, report.NotYetDue})
	assert.ElementsMatch(t, []string{"fee_mismatch 3.4% -5500", "payout_mismatch 2026-09-28 -10000"}, causes(report))
	for account, want := range map[books.Account]int{
		books.GatewayAccount: 200000, books.FeesAccount: 31100, books.FeeVATAccount: 3110, books.HeldAccount: 50000, books.PayoutsDueAccount: 10000,
	} {
		assert.Equal(t, want, r.Balance(account, "toss"), account)
	}
	assert.Equal(t, 805790, r.Balance(books.BankAccount, "operating"))
	reconcile(r, "operating", payday, recon.Tied)

	entries := r.Count("journal")
	assert.Contains(t, importLines(r, lines...), "0 of them new and 0 changed")
	assert.Equal(t, causes(report), causes(checkSettlement(r, "toss", recon.Differences)))
	assert.Equal(t, entries, r.Count("journal"))
	require.Len(t, r.Reviews(), 2)

	r.Decide(openReview(r, books.FeeMismatch), books.Accept)
	r.Decide(openReview(r, books.PayoutMismatch), books.BookOutside)
	assert.Equal(t, int64(-15500), checkSettlement(r, "toss", recon.Tied).Accepted)
	assert.Equal(t, []int{0, 10000}, []int{r.Balance(books.PayoutsDueAccount, "toss"), r.Balance(books.SuspenseAccount, "")})
	assert.Empty(t, r.Reviews())
}

func TestSettlementIsIncompleteWhereLinesOrStatementLackDays(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	checkSettlement(r, "toss", recon.Incomplete)
	importLines(r, lineA)
	assert.Equal(t, int64(96810), checkSettlement(r, "toss", recon.Incomplete).NotYetDue)
	credited(r, payday, 96810)
	checkSettlement(r, "toss", recon.Tied)
	checkSettlement(r, "toss", recon.Tied, "--from", "2026-09-23")
	book(r, "due-on-the-23rd,5000,2026-09-16 12:00:00")
	assert.Len(t, checkSettlement(r, "toss", recon.Incomplete, "--from", "2026-09-23").Gaps, 1)
}

func TestPayoutThatArrivesLateClosesItsReview(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	importLines(r, lineA)
	credited(r, payday)
	assert.Equal(t, []string{"payout_missing 2026-09-28 -96810"}, causes(checkSettlement(r, "toss", recon.Differences)))
	require.Len(t, r.Reviews(), 1)

	r.Advance(24 * time.Hour)
	credited(r, "2026-09-29", 90000, 6810)
	reconcile(r, "operating", "2026-09-29", recon.Tied)
	assert.Empty(t, r.Reviews())
	assert.Equal(t, int64(96810), checkSettlement(r, "toss", recon.Tied, "--to", payday).Received)
	assert.Zero(t, r.Balance(books.PayoutsDueAccount, "toss"))
}

func TestCreditInSuspenseIsMovedAndMovesBackWithAWithdrawnFile(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt)
	credited(r, payday, 96810)
	reconcile(r, "operating", payday, recon.Differences)
	r.Decide(openReview(r, books.MissingInLedger), books.BookOutside)
	balances := func() []int {
		return []int{r.Balance(books.SuspenseAccount, ""), r.Balance(books.BankAccount, "operating"), r.Balance(books.GatewayAccount, "toss")}
	}
	require.Equal(t, []int{-96810, 96810, 100000}, balances())

	importLines(r, lineA)
	checkSettlement(r, "toss", recon.Tied)
	assert.Equal(t, []int{0, 96810, 0}, balances())
	reconcile(r, "operating", payday, recon.Tied)

	r.Must("settlement", "withdraw", "toss", "1", "--reason", "another shop's file")
	assert.Equal(t, []int{-96810, 96810, 100000}, balances())
	r.Must("verify")
}

func TestLinesThatFitNoOrderGoToSuspenseOrOpeningUntilTheOrderIsKnown(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "unpaid,7000,"+soldAt)
	r.Configure(tossFromFile)
	record(r, "toss", "2026-09-17", "2026-09-17", "A,100000,"+soldAt, "unpaid,7000,"+soldAt)
	importLines(r, lineA, lineB, "july,refund,"+soldAt+",-100000,-2900,-290,-96810,"+payday)
	credited(r, payday, 968100)

	report := checkSettlement(r, "toss", recon.Differences)
	assert.Equal(t, []string{"missing_in_ledger B 1000000", "not_settled unpaid -7000"}, causes(report))
	assert.Equal(t, -1000000, r.Balance(books.SuspenseAccount, ""))

	book(r, "B,1000000,"+soldAt)
	assert.Equal(t, []string{"not_settled unpaid -7000"}, causes(checkSettlement(r, "toss", recon.Differences)))
	assert.Equal(t, []int{0, 7000}, []int{r.Balance(books.SuspenseAccount, ""), r.Balance(books.GatewayAccount, "toss")})
	assert.Len(t, r.Reviews(), 1)
}

func TestLineThatTheGatewayChangesIsADifferenceAndIsBookedOnlyByDecision(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "B,1000000,"+soldAt)
	importLines(r, lineA, lineB)
	credited(r, payday, 1064910)
	checkSettlement(r, "toss", recon.Tied)

	assert.Contains(t, importLines(r, "A,sale,"+soldAt+",100000,3900,390,95710,"+payday, lineB), "0 of them new and 1 changed")
	assert.Equal(t, []string{"amount_mismatch A -1100"}, causes(checkSettlement(r, "toss", recon.Differences)))
	assert.Equal(t, 31900, r.Balance(books.FeesAccount, "toss"))
	r.Decide(openReview(r, books.ChangedLines), books.BookOutside)
	assert.Equal(t, 32900, r.Balance(books.FeesAccount, "toss"))
	assert.ElementsMatch(t, []string{"fee_mismatch 3.9% -1100", "payout_mismatch 2026-09-28 1100"}, causes(checkSettlement(r, "toss", recon.Differences)))
}

func TestVerifyProvesTheReceivableFromItsOpenItems(t *testing.T) {
	r := settlingRig(t)
	book(r, "A,100000,"+soldAt, "B,1000000,"+soldAt)
	importLines(r, lineA, lineB)
	credited(r, payday, 1064910)
	checkSettlement(r, "toss", recon.Tied)

	r.Exec("DELETE FROM settlement_lines WHERE reference = 'A'")
	r.Exec("DELETE FROM payout_credits")
	output := r.Run("verify")
	assert.Equal(t, 1, output.Status)
	assert.Contains(t, output.Stdout, "its open items")
	assert.Contains(t, output.Stdout, "the payouts and their credits")
}
