package e2e_test

import (
	"fmt"
	"maps"
	"math/rand/v2"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

const (
	tossFromFile = `gateways: {toss: {reconcile: {from: file, late_days: 0}}}`
	tossFromAPI  = `gateways: {toss: {reconcile: {from: api}}}`
	yesterday    = "2026-03-02"
)

type run struct {
	recon.Report
	Differences, Awaited []recon.Finding
}

// kinds lists the run's differences as "reference kind".
func (r run) kinds() []string {
	kinds := []string{}
	for _, finding := range r.Differences {
		kinds = append(kinds, finding.Reference+" "+string(finding.Kind))
	}
	return kinds
}

// reconcile runs a day, and checks that its exit status fits its result and that it adds up.
func reconcile(r *rig.Rig, source, day string, want recon.RunResult, flags ...string) run {
	r.T.Helper()
	status := map[recon.RunResult]int{recon.Tied: 0, recon.Differences: 1, recon.Incomplete: 2}[want]
	report := rig.RunJSON[run](r, status, append([]string{"reconcile", source, "--date", day}, flags...)...)
	require.Equal(r.T, want, report.Result)
	for _, t := range report.Totals {
		assert.Equal(r.T, t.Outside.Amount, t.Ledger.Amount+t.Differences.Amount+t.OtherDays.Amount+t.Awaited.Amount+t.Ignored.Amount)
		assert.Equal(r.T, t.Outside.Count, t.Ledger.Count+t.Differences.Count+t.OtherDays.Count+t.Awaited.Count+t.Ignored.Count)
	}
	return report
}

// book imports approved payments, each written "order,amount,time" and perhaps ",refunded,time".
func book(r *rig.Rig, rows ...string) {
	r.T.Helper()
	var file strings.Builder
	file.WriteString("gateway,currency,status,order_id,amount,approved_at,cancelled_amount,cancelled_at\n")
	for _, row := range rows {
		file.WriteString("toss,KRW,approved," + row + strings.Repeat(",", 4-strings.Count(row, ",")) + "\n")
	}
	r.Must("import", "payments", "--opening", r.File(file.String()))
}

func statementFile(r *rig.Rig, rows ...string) string {
	return r.File("reference,amount,occurred_at\n" + strings.Join(rows, "\n") + "\n")
}

// record imports the outside's lines, each written "reference,amount,time", as the whole of the days.
func record(r *rig.Rig, source, first, last string, rows ...string) {
	r.T.Helper()
	r.Must("statement", "import", source, statementFile(r, rows...), "--currency", "KRW", "--from", first, "--to", last)
}

func reviewOf(r *rig.Rig, reference string) books.Review {
	r.T.Helper()
	for _, review := range r.Reviews() {
		if review.Reference == reference || review.Evidence.Outside.Reference == reference {
			return review
		}
	}
	require.Fail(r.T, "no open review of "+reference)
	return books.Review{}
}

func TestEachKindOfDifferenceIsFoundReviewedOnceAndFixedByItsDecision(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	const noon = ",2026-03-02 12:00:00"
	book(r, "fine,100"+noon, "absent,500"+noon, "other,300"+noon, "twice,400"+noon, "refunded,900"+noon, "unrefunded,800"+noon+",200"+noon)
	record(r, "toss", yesterday, yesterday, "fine,100"+noon, "lost,500"+noon, "other,350"+noon, "twice,400"+noon, "twice,400"+noon,
		"refunded,900"+noon, "refunded,-650"+noon, "unrefunded,800"+noon)
	want := []string{"refunded unrecorded_reversal", "absent missing_outside", "lost missing_in_ledger", "twice duplicate",
		"unrefunded missing_outside", "other amount_mismatch"}

	first := reconcile(r, "toss", yesterday, recon.Differences)
	assert.Equal(t, want, first.kinds())
	assert.Equal(t, first.Totals[0].Ledger.Amount, first.Totals[0].Outside.Amount, "the errors cancel out in the totals")
	assert.Equal(t, want, reconcile(r, "toss", yesterday, recon.Differences).kinds())
	r.Process("worker")
	r.UntilIdle()
	assert.Equal(t, 6, r.Count("reviews WHERE version = 1"))
	require.Len(t, r.Slack.Texts(), 1)
	for _, part := range []string{"toss, 2026-03-02: 6 differences", "provider has 2,800 KRW (rows: 8), and the ledger has 2,800 KRW (rows: 7)", "-650 KRW", "Next, for duplicate", "/runs/toss/2026-03-02"} {
		assert.Contains(t, r.Slack.Texts()[0], part)
	}
	assert.Contains(t, r.Run("reconcile", "toss", "--date", yesterday).Stdout, "+ differences")
	assert.Contains(t, r.Run("reconcile", "toss", "--date", yesterday, "--csv").Stdout, "difference,amount_mismatch,other,350,KRW,2026-03-02T12:00:00+09:00,300")

	for reference, action := range map[string]books.Action{"lost": books.BookOutside, "other": books.BookOutside, "twice": books.BookOutside,
		"refunded": books.BookOutside, "absent": books.ReverseOurs, "unrefunded": books.ReverseOurs} {
		r.Decide(reviewOf(r, reference), action)
	}
	assert.Empty(t, r.Reviews())
	fixed := reconcile(r, "toss", yesterday, recon.Tied).Totals[0]
	assert.Equal(t, fixed.Outside, fixed.Ledger)
	assert.Equal(t, payment.Approved, p(r, "toss", "lost").Status)
	assert.Equal(t, payment.Failed, p(r, "toss", "absent").Status)
	assert.Equal(t, int64(650), p(r, "toss", "refunded").CancelledAmount)
	assert.Equal(t, -400, r.Balance(books.SuspenseAccount, ""))

	// The refund of the second charge empties suspense, and leaves the order paid.
	r.Advance(24 * time.Hour)
	record(r, "toss", today, today, "twice,-400,2026-03-03 09:00:00")
	reconcile(r, "toss", today, recon.Differences)
	r.Decide(reviewOf(r, "twice"), books.BookOutside)
	assert.Zero(t, r.Balance(books.SuspenseAccount, ""))
	assert.Equal(t, payment.Approved, p(r, "toss", "twice").Status)
	r.Must("verify")
}

func TestRandomFaultsAreEachReportedUnderTheirKindAndNothingElseIs(t *testing.T) {
	for seed := range uint64(4) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 4))
			r := newRig(t, fmt.Sprintf(`gateways: {toss: {reconcile: {from: file, cutoff: "%02d:00", late_days: 1}}}`, random.IntN(24)))
			var ledger, outside, planted []string
			line := func(order string, amount int, at time.Time) string {
				return fmt.Sprintf("%s,%d,%s", order, amount, at.Format(time.RFC3339))
			}
			for n := range 400 {
				order, amount := orderNumber(n), 1000*(2+random.IntN(4))
				at := rig.At("2026-02-11 00:00:00").Add(time.Duration(random.IntN(5*86400)) * time.Second)
				later := at.Add(time.Duration(random.IntN(3*86400)) * time.Second)
				booked, listed, fault := line(order, amount, at), []string{line(order, amount, at)}, books.ReviewKind("")
				switch random.IntN(20) {
				case 0:
					booked, fault = "", books.MissingInLedger
				case 1:
					listed, fault = nil, books.MissingOutside
				case 2:
					listed, fault = []string{line(order, amount+1000, at)}, books.AmountMismatch
				case 3:
					listed, fault = append(listed, line(order, amount, later)), books.Duplicate
				case 4:
					listed, fault = append(listed, line(order, -1000, later)), books.UnrecordedReversal
				case 5, 6: // Posted up to a day late.
					listed = []string{line(order, amount, at.Add(time.Duration(random.IntN(86400))*time.Second))}
				case 7, 8: // Two refunds, booked as one.
					booked += line("", 2000, later)
					listed = append(listed, line(order, -500, at), line(order, -1500, later))
				}
				if outside = append(outside, listed...); booked != "" {
					ledger = append(ledger, booked)
				}
				if fault != "" {
					planted = append(planted, order+" "+string(fault))
				}
			}
			book(r, ledger...)
			record(r, "toss", "2026-02-09", "2026-02-21", outside...)

			found := map[string]bool{}
			for _, day := range random.Perm(11) {
				output := r.Run("reconcile", "toss", "--date", fmt.Sprintf("2026-02-%02d", 10+day), "--trust-empty")
				result := map[int]recon.RunResult{0: recon.Tied, 1: recon.Differences}[output.Status]
				for _, kind := range reconcile(r, "toss", fmt.Sprintf("2026-02-%02d", 10+day), result).kinds() {
					found[kind] = true
				}
			}
			assert.ElementsMatch(t, planted, slices.Collect(maps.Keys(found)))
			assert.Equal(t, len(planted), r.Count("reviews"))
		})
	}
}

func TestDaysRunFromCutOffToCutOff(t *testing.T) {
	for name, c := range map[string]struct{ basis, day, before, first, last, after string }{
		"midnight":        {`{}`, "2026-02-10", "2026-02-09T23:59:59+09:00", "2026-02-10T00:00:00+09:00", "2026-02-10T23:59:59+09:00", "2026-02-11T00:00:00+09:00"},
		"23:00":           {`{cutoff: "23:00"}`, "2026-02-10", "2026-02-10T22:59:59+09:00", "2026-02-10T23:00:00+09:00", "2026-02-11T22:59:59+09:00", "2026-02-11T23:00:00+09:00"},
		"a 25-hour day":   {`{timezone: America/New_York}`, "2025-11-02", "2025-11-02T03:59:59Z", "2025-11-02T04:00:00Z", "2025-11-03T04:59:59Z", "2025-11-03T05:00:00Z"},
		"and one of 23 h": {`{timezone: Europe/Berlin}`, "2025-03-30", "2025-03-29T22:59:59Z", "2025-03-29T23:00:00Z", "2025-03-30T21:59:59Z", "2025-03-30T22:00:00Z"},
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, tossFromFile, "gateways: {toss: {reconcile: "+c.basis+"}}")
			book(r, "before,1,"+c.before, "first,20,"+c.first, "last,300,"+c.last, "after,4000,"+c.after, "across,50000,"+c.last)
			record(r, "toss", string(books.Day(c.day).Add(-1)), string(books.Day(c.day).Add(1)), "before,1,"+c.before, "first,20,"+c.first, "last,300,"+c.last, "after,4000,"+c.after, "across,50000,"+c.after)
			totals := reconcile(r, "toss", c.day, recon.Tied).Totals[0]
			assert.Equal(t, recon.Tally{Count: 2, Amount: 320}, totals.Outside)
			assert.Equal(t, recon.Tally{Count: -1, Amount: -50000}, totals.OtherDays)
		})
	}
}

func TestRefundOfLastWeeksPaymentCountsOnTheDayThatTheBasisSays(t *testing.T) {
	for cancelDay, want := range map[string][2]int64{"own": {900, -200}, "original": {600, 100}} {
		t.Run(cancelDay, func(t *testing.T) {
			r := newRig(t, tossFromFile, "gateways: {toss: {reconcile: {cancel_day: "+cancelDay+"}}}")
			book(r, "old,900,2026-02-23 10:00:00,300,2026-03-02 11:00:00", "new,100,2026-03-02 10:00:00")
			record(r, "toss", "2026-02-23", yesterday, "old,900,2026-02-23 10:00:00", "old,-300,2026-03-02 11:00:00", "new,100,2026-03-02 10:00:00")
			for i, day := range []string{"2026-02-23", yesterday} {
				totals := reconcile(r, "toss", day, recon.Tied).Totals[0]
				assert.Equal(t, want[i], totals.Outside.Amount)
				assert.Equal(t, totals.Outside, totals.Ledger)
			}
			record(r, "toss", yesterday, yesterday, "old,-50,2026-03-02 12:00:00")
			assert.Equal(t, []string{"old unrecorded_reversal"}, reconcile(r, "toss", yesterday, recon.Differences).kinds())
		})
	}
}

func TestLateRowsAreAwaitedOverTheWeekendThenClearedOrRaised(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {from: api, late_days: 1, skip_weekends: true}}}`)
	friday := rig.At("2026-02-27 15:00:00")
	for order, truth := range map[string]sim.Payment{
		"order-fine": {At: friday}, "order-posted-late": {At: friday.Add(72 * time.Hour)}, "order-listed-late": {At: friday, ListedAt: friday.Add(72 * time.Hour)},
	} {
		truth.OrderID, truth.Amount, truth.Currency, truth.State = order, 100, "KRW", sim.Paid
		r.Gateways["toss"].Put(truth)
	}
	for _, order := range []string{"order-fine", "order-posted-late", "order-listed-late", "order-never"} {
		book(r, order+",100,2026-02-27 15:00:00")
	}
	for _, day := range []string{"2026-02-27", "2026-02-28", "2026-03-01"} {
		r.SetTime(rig.At(day + " 06:00:00").Add(24 * time.Hour))
		assert.Len(t, reconcile(r, "toss", day, recon.Tied).Awaited, 3)
	}
	r.SetTime(rig.At("2026-03-03 06:00:00"))
	for range 2 {
		monday := reconcile(r, "toss", yesterday, recon.Differences)
		assert.Equal(t, []string{"order-never missing_outside"}, monday.kinds())
		assert.Empty(t, monday.Awaited)
	}
	assert.Equal(t, 3, r.Count("records"), "fetching again doubles no row")
}

func TestSecondChargeIsFoundThoughTheFirstWasPairedAcrossMidnight(t *testing.T) {
	r := newRig(t, tossFromFile)
	book(r, "order,100,2026-03-02 00:00:01")
	record(r, "toss", "2026-03-01", "2026-03-01", "order,100,2026-03-01 23:59:59")
	reconcile(r, "toss", "2026-03-01", recon.Tied)
	record(r, "toss", yesterday, yesterday, "order,100,2026-03-02 09:00:00")
	assert.Equal(t, []string{"order duplicate"}, reconcile(r, "toss", yesterday, recon.Differences).kinds())
}

func TestDifferenceClosesWhenTheSidesAgreeAndAStaleDecisionBooksNothing(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	const noon = ",100,2026-03-02 12:00:00"
	record(r, "toss", yesterday, yesterday, "late-report"+noon, "racing"+noon, "accepted"+noon)
	reconcile(r, "toss", yesterday, recon.Differences)
	racing := reviewOf(r, "racing")
	book(r, "late-report"+noon, "racing"+noon)

	status, _ := r.Send(http.MethodPost, decisionPath(racing), `{"action":"book_outside","reason":"lost report","version":1}`)
	assert.Equal(t, http.StatusConflict, status)
	r.Decide(reviewOf(r, "accepted"), books.Accept)
	assert.Equal(t, "accepted", reconcile(r, "toss", yesterday, recon.Tied).SetAside[0].Rule)
	assert.Empty(t, r.Reviews())
	assert.Equal(t, 200, r.Balance(books.GatewayAccount, "toss"))
}

func TestGoingLiveIsQuietAndRefundsOfEarlierPaymentsAreBookedInBulk(t *testing.T) {
	r := newRig(t, tossFromFile, `gateways: {toss: {reconcile: {since: "2026-03-02"}}}`)
	r.Process("server")
	book(r, "history,100,2026-02-01 12:00:00,30,2026-02-02 12:00:00")
	record(r, "toss", "2026-03-01", yesterday, "unseen,5,2026-03-01 12:00:00",
		"old-1,-10,2026-03-02 12:00:00", "old-2,-20,2026-03-02 12:00:00", "history,-30,2026-03-02 12:00:00")
	assert.Contains(t, r.Run("reconcile", "toss", "--date", "2026-03-01").Stderr, "before since")
	assert.Len(t, reconcile(r, "toss", yesterday, recon.Differences).Differences, 3)

	decide := []string{"review", "decide", "--action", "book_outside", "--reason", "from before go-live"}
	for _, review := range rig.RunJSON[struct{ Items []books.Review }](r, 0, "review", "list", "--code", "earlier_payment").Items {
		decide = append(decide, fmt.Sprintf("%d@%d", review.ID, review.Version))
	}
	r.Must(decide...)
	assert.Equal(t, 30, r.Balance(books.OpeningAccount, ""))
	assert.Equal(t, []string{"history unrecorded_reversal"}, reconcile(r, "toss", yesterday, recon.Differences).kinds())
}

func TestScopeReportedComparesOnlyWhatWasReportedAndSaysSo(t *testing.T) {
	r := newRig(t, tossFromFile, `gateways: {toss: {reconcile: {scope: reported}}}`)
	r.Process("server")
	r.Put(paymentPath("toss", order), facts(`"status":"failed"`))
	record(r, "toss", yesterday, yesterday, order+",48000,2026-03-02 12:00:00", "unreported,7,2026-03-02 12:00:00")
	report := reconcile(r, "toss", yesterday, recon.Differences)
	assert.Equal(t, []string{order + " missing_in_ledger"}, report.kinds())
	assert.Equal(t, recon.Tally{Count: 1, Amount: 7}, report.Totals[0].Ignored)
	assert.Equal(t, []string{recon.OnlyReported}, report.Unproven)
}

func TestHandedOverCasesAppearWithWhatTheRecordSaysAndAProposal(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	handedOver(r, "order-paid")
	handedOver(r, "order-unpaid")
	r.Advance(24 * time.Hour)
	record(r, "toss", today, today, "order-paid,48000,2026-03-03 10:00:05")
	report := reconcile(r, "toss", today, recon.Differences)
	require.Len(t, report.HandedOver, 2)
	assert.Equal(t, []books.Action{books.MarkSucceeded, books.MarkFailed}, []books.Action{report.HandedOver[0].Proposed, report.HandedOver[1].Proposed})
	assert.Len(t, r.Reviews(), 2, "a case keeps the one review that it has")
	assert.Equal(t, payment.Unknown, p(r, "toss", "order-paid").Status)

	r.Decide(reviewOf(r, "order-paid"), books.MarkSucceeded)
	assert.True(t, rig.At("2026-03-03 10:00:05").Equal(*p(r, "toss", "order-paid").ApprovedAt))
	reconcile(r, "toss", today, recon.Tied)
}

func TestEveryGatewaysOwnListTiesWithWhatRecoveryBooked(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {}}, portone: {reconcile: {}}, nicepay: {reconcile: {}}, stripe: {reconcile: {}}}`).Start()
	withLists := []string{"toss", "portone", "nicepay", "stripe"}
	for _, name := range withLists {
		gateway := r.Gateways[name]
		importUnknown(r, name, 120, sim.Paid)
		r.UntilIdle()
		gateway.Refund(orderNumber(7), 8000, time.Time{})
		gateway.Refund(orderNumber(7), 8000, time.Time{})
		notify(r, name, orderNumber(7))
	}
	r.UntilIdle()
	r.Advance(24 * time.Hour)
	for _, name := range withLists {
		totals := reconcile(r, name, today, recon.Tied).Totals[0]
		assert.Equal(t, recon.Tally{Count: 122, Amount: 120*48000 - 16000}, totals.Outside, name)
		assert.Equal(t, totals.Outside, totals.Ledger, name)
	}
}
