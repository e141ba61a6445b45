package e2e_test

import (
	"fmt"
	"net/http"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

var busySystem = []string{
	collecting, tossFromFile, `gateways: {toss: {reconcile: {since: "2026-02-21"}}, portone: {}}`,
	bankFromFile, `{banks: {main: {reconcile: {since: "2026-02-27"}}}, second_operator_above: {KRW: 500000}}`,
	`gateways: {toss: {settlement: {from: file, bank: main, depositor: 토스, contract: [{since: "2026-01-01", rate: "2.9%", vat: "10%", business_days: 2}]}}}`,
}

// listPages are the pages that exist before anything has happened.
var listPages = []string{
	"/", "/reviews", "/reviews?status=closed", "/runs", "/runs/toss/" + yesterday, "/payments", "/payments/toss", "/withdrawals",
	"/sellers", "/search?q=none",
	"/settlements", "/settlements/toss", "/compare", "/rules", "/months", "/months/2026-02", "/months/2026-03",
	"/cutover", "/dead-letters", "/audit", "/access",
}

func reviewPath(review books.Review) string { return fmt.Sprint("/reviews/", review.ID) }

// busyDay brings about something of every sort in a busySystem, and returns the pages that show single things.
func busyDay(r *rig.Rig) []string {
	r.T.Helper()
	r.Decide(handedOver(r, "order-0990"), books.MarkSucceeded)
	unknown := handedOver(r, order)
	handedOver(r, "order-1002")
	importUnknown(r, "portone", 5, sim.Paid)
	for n := range 6 {
		atGateway(r, "toss", orderNumber(n), sim.Paid)
		r.Put(paymentPath("toss", orderNumber(n)), facts(`"origin":"recurring"`))
	}
	r.UntilIdle()
	for n := range 3 {
		id := fmt.Sprint("order-200", n)
		atGateway(r, "toss", id, sim.Pending)
		r.Put(paymentPath("toss", id), facts())
		r.UntilIdle()
		atGateway(r, "toss", id, sim.Paid)
		notify(r, "toss", id)
		untilStatus(r, "toss", id, payment.Approved)
	}

	oneAdvance(r)
	addSeller(r, 2)
	grant(r, "a-2", 2, 1_250_000)
	repay(r, "a-1", "first", 10000)
	collect(r)
	grant(r, "a-3", 1, 820_000)
	failWithdrawals(r, sim.Drop)
	collect(r)
	r.Advance(time.Hour)
	unclear := r.UntilReview(books.UnresolvedWithdrawal)
	r.Decide(unclear, books.MarkSucceeded)

	book(r, "order-0801,52000,2026-03-02 09:10:00", "order-0802,15000,2026-03-02 13:25:00", "order-0803,9900,2026-03-02 18:02:00")
	record(r, "toss", "2026-02-21", yesterday, "order-0801,52000,2026-03-02 09:10:00", "order-0802,51000,2026-03-02 13:25:00",
		"order-0804,63000,2026-03-02 23:41:00")
	record(r, "main", "2026-02-27", "2026-03-01", "Shop 1,9000,2026-02-27 11:00:00")
	r.UntilIdle()
	reconcile(r, "main", yesterday, recon.Incomplete)
	book(r, "order-0701,100000,2026-02-24 09:10:00", "order-0702,200000,2026-02-25 09:10:00", "order-0703,300000,2026-02-26 09:10:00")
	importLines(r, "order-0701,sale,2026-02-24 09:10:00,100000,2900,290,96810,2026-02-26",
		"order-0702,sale,2026-02-25 09:10:00,200000,6800,680,192520,2026-02-27", "order-0703,sale,2026-02-26 09:10:00,300000,10200,1020,288780,2026-03-02")
	checkSettlement(r, "toss", recon.Differences)
	waiting := addRule(r, testPayments, 600000, http.StatusAccepted)
	r.Advance(12 * time.Minute)
	return []string{
		"/rules/1", fmt.Sprint("/reviews/", waiting.ReviewID), reviewPath(reviewOf(r, "order-0804")) + "/rule",
		reviewPath(openReview(r, books.FeeMismatch)), reviewPath(openReview(r, books.PayoutMissing)),
		reviewPath(unknown), reviewPath(unclear), reviewPath(reviewOf(r, "order-0802")), reviewPath(reviewOf(r, "Shop 1")), "/reviews/1",
		fmt.Sprintf("/decisions?review=%d&review=%d", unknown.ID, reviewOf(r, "order-1002").ID),
		"/payments/toss/order-2000", "/withdrawals/" + r.Bank.Debits()[0].Reference, "/advances/a-1", "/sellers/seller-1",
		"/runs/main/" + yesterday, "/search?q=order-0802",
	}
}
