package e2e_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

// These tests are about what happens to a day after it has been run.

func decideWith(r *rig.Rig, review books.Review, flags ...string) {
	r.T.Helper()
	r.Must(append([]string{"review", "decide", fmt.Sprintf("%d@%d", review.ID, review.Version), "--reason", "checked"}, flags...)...)
}

func TestRowBookedIntoADayThatWasRunIsComparedByTheNext(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	handedOver(r, "order-unpaid")
	r.Advance(24 * time.Hour)
	record(r, "toss", today, today)
	r.UntilIdle()
	reconcile(r, "toss", today, recon.Tied)
	r.Decide(reviewOf(r, "order-unpaid"), books.MarkSucceeded)
	book(r, "phantom,700,2026-03-03 12:00:00")
	r.Advance(24 * time.Hour)
	record(r, "toss", "2026-03-04", "2026-03-04")
	r.UntilIdle()
	assert.Equal(t, []string{"order-unpaid missing_outside", "phantom missing_outside"}, reconcile(r, "toss", "2026-03-04", recon.Differences).kinds())
}

func TestRecordedPaymentThatAPersonFailsBecomesADifference(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	handedOver(r, "order-paid")
	r.Advance(24 * time.Hour)
	record(r, "toss", today, today, "order-paid,48000,2026-03-03 10:00:05")
	r.UntilIdle()
	reconcile(r, "toss", today, recon.Differences)
	r.Decide(reviewOf(r, "order-paid"), books.MarkFailed)
	r.Advance(24 * time.Hour)
	record(r, "toss", "2026-03-04", "2026-03-04")
	r.UntilIdle()
	assert.Equal(t, books.MissingInLedger, reviewOf(r, "order-paid").Kind)
}

func TestCreditPairedWithAnUnclearWithdrawalKeepsItsAdvanceFromBeingDebitedAgain(t *testing.T) {
	r := newRig(t, collecting, `banks: {main: {reconcile: {from: file, late_days: 0}}}`).Start()
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	failWithdrawals(r, sim.NoFault)
	r.Advance(24 * time.Hour)
	w := r.UntilReview(books.UnresolvedWithdrawal)
	record(r, "main", today, today, "오픈뱅킹,50000,2026-03-03 10:00:30")
	r.UntilIdle()
	assert.Empty(t, reconcile(r, "main", today, recon.Differences).HandedOver[0].Proposed, "an unexplained credit may be this one")
	decideWith(r, reviewOf(r, "오픈뱅킹"), "--action", "pair", "--partner", w.Reference)
	assert.Equal(t, books.MarkSucceeded, reconcile(r, "main", today, recon.Differences).HandedOver[0].Proposed)
	r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkFailed)
	r.Advance(24 * time.Hour)
	record(r, "main", "2026-03-04", "2026-03-04")
	r.Until("run", func() bool { return r.Count("reconciliations") == 2 })
	assert.Empty(t, rig.RunJSON[debt.Plan](r, 0, "collect", "--dry-run").Targets)
}

func TestCreditBookedToAnAdvanceIsNoPartOfTheDailySum(t *testing.T) {
	r := newRig(t, collecting, bankFromFile, `banks: {main: {reconcile: {daily_sum: true}}}`)
	r.Process("server")
	oneAdvance(r)
	r.Advance(24 * time.Hour)
	record(r, "main", today, today, "Shop 1,20000,2026-03-03 11:00:00")
	reconcile(r, "main", today, recon.Differences)
	decideWith(r, reviewOf(r, "Shop 1"), "--action", "book_outside", "--advance", "a-1")
	assert.Empty(t, r.Reviews())
	reconcile(r, "main", today, recon.Tied)
	assert.EqualValues(t, 30000, seller(r, 1).Balance)
}

func TestStrayCreditIsOneDifferenceAmongDailySumsThatPostLate(t *testing.T) {
	r := newRig(t, collecting, bankFromFile, `banks: {main: {reconcile: {daily_sum: true}}}`).Start()
	addSeller(r, 1)
	for day := range 4 {
		grant(r, fmt.Sprint("a-", day), 1, 1000*(day+1))
		collect(r)
		r.Advance(24 * time.Hour)
	}
	r.Advance(24 * time.Hour)
	record(r, "main", today, "2026-03-07", "이자,7,2026-03-03 05:00:00", "정산,1000,2026-03-04 01:00:00", "정산,2000,2026-03-05 01:00:00",
		"정산,3000,2026-03-06 01:00:00", "정산,4000,2026-03-07 01:00:00")
	r.UntilIdle()
	assert.Len(t, r.Reviews(), 1)
	assert.Equal(t, int64(7), reviewOf(r, "이자").Amount)
}

func TestAcceptedDifferenceDoesNotHideALaterDoubleCharge(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	record(r, "toss", yesterday, yesterday, "o,100,2026-03-02 12:00:00")
	reconcile(r, "toss", yesterday, recon.Differences)
	r.Decide(reviewOf(r, "o"), books.Accept)
	book(r, "o,100,2026-03-02 12:00:00")
	r.Advance(24 * time.Hour)
	record(r, "toss", today, today, "o,100,2026-03-03 12:00:00")
	assert.Equal(t, []string{"o duplicate"}, reconcile(r, "toss", today, recon.Differences).kinds())
}

func TestListThatComesBackEmptyErasesNothing(t *testing.T) {
	r := newRig(t, tossFromAPI)
	r.Process("server")
	put := func(listed time.Time) {
		for _, o := range []string{"order-fine", "order-lost"} {
			r.Gateways["toss"].Put(sim.Payment{OrderID: o, Amount: 100, Currency: "KRW", State: sim.Paid, At: rig.At("2026-03-02 12:00:00"), ListedAt: listed})
		}
	}
	put(time.Time{})
	book(r, "order-fine,100,2026-03-02 12:00:00")
	reconcile(r, "toss", yesterday, recon.Differences)
	put(rig.At("2026-03-03 20:00:00"))
	reconcile(r, "toss", yesterday, recon.Incomplete)
	r.Advance(24 * time.Hour)
	reconcile(r, "toss", today, recon.Tied)
	assert.Len(t, r.Reviews(), 1)
}
