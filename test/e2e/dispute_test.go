package e2e_test

import (
	"fmt"
	"net/http"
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
	stripeFromAPI = `gateways: {stripe: {reconcile: {from: api, late_days: 0}}}`
	sunday        = "2026-03-01"
	// These report the sale of [sundaySale], and its refund in full.
	soldOnSunday     = `"status":"approved","approved_at":"2026-03-01T12:00:00+09:00"`
	refundedOnSunday = `"cancelled_amount":48000,"cancelled_at":"2026-03-01T13:00:00+09:00"`
)

var sundayNoon, mondayNoon = rig.At(sunday + " 12:00:00"), rig.At(yesterday + " 12:00:00")

func sundaySale(orderID string) sim.Payment {
	return sim.Payment{OrderID: orderID, Amount: 48000, Currency: "KRW", State: sim.Paid, At: sundayNoon}
}

// sundayRefund is that sale, refunded in full an hour later. The refund has been in the state since Monday.
func sundayRefund(orderID string, method sim.Method, state sim.RefundState) sim.Payment {
	sale, id := sundaySale(orderID), "refund-of-"+orderID
	sale.Method, sale.Refunds = method, []sim.Refund{{ID: id, Amount: 48000, At: sundayNoon.Add(time.Hour)}}
	sale.Setbacks = map[string]sim.Setback{id: {State: state, At: mondayNoon}}
	return sale
}

// twoToDecide has every decision in these tests need a second operator. It returns how both book a review.
func twoToDecide(t *testing.T, gateways string) (*rig.Rig, func(books.Review)) {
	t.Helper()
	r := newRig(t, gateways, `second_operator_above: {KRW: 1000}`).Start()
	second := r.Must("token", "create", "operator-2", "--role", "operator")
	return r, func(review books.Review) {
		t.Helper()
		lines := r.Count("journal")
		require.Equal(t, http.StatusAccepted, statusOf(decideAs(r, r.API.Token, review, books.BookOutside)))
		require.Equal(t, lines, r.Count("journal"), "one operator books nothing")
		review = rig.Get[books.Review](r, fmt.Sprint("/v1/reviews/", review.ID))
		require.Equal(t, http.StatusOK, statusOf(decideAs(r, second, review, books.BookOutside)))
		r.UntilIdle()
		r.Must("verify")
	}
}

func TestDisputeIsBookedByDecisionAndReversedWhenItIsWon(t *testing.T) {
	r, bookIt := twoToDecide(t, stripeFromAPI)
	sale := sundaySale(order)
	sale.Adjustments = []sim.Adjustment{
		{Category: "dispute", Amount: -48000, At: sundayNoon.Add(time.Hour)},
		{Category: "dispute_reversal", Amount: 48000, At: mondayNoon},
		{Category: "new_category", Amount: -700, At: mondayNoon},
	}
	r.Gateways["stripe"].Put(sale)
	r.Put(paymentPath("stripe", order), facts(soldOnSunday))

	assert.Equal(t, []string{order + " dispute"}, reconcile(r, "stripe", sunday, recon.Differences).kinds())
	bookIt(r.UntilReview(books.Dispute))
	reconcile(r, "stripe", sunday, recon.Tied)
	assert.Equal(t, 48000, r.Balance(books.DisputesAccount, ""))
	disputed := p(r, "stripe", order)
	assert.Equal(t, []any{payment.Approved, int64(48000), int64(0)}, []any{disputed.Status, disputed.DisputedAmount, disputed.CancelledAmount})
	assert.Contains(t, signedIn(r, "auditor", books.Viewer).read("/payments/stripe/"+order), "Taken by disputes")

	assert.Equal(t, []string{order + " dispute", "adjustment-1-3 unclassified"}, reconcile(r, "stripe", yesterday, recon.Differences).kinds())
	bookIt(r.UntilReview(books.Dispute))
	assert.Zero(t, r.Balance(books.DisputesAccount, ""))
	assert.Zero(t, p(r, "stripe", order).DisputedAmount)
	assert.Equal(t, []string{"payment.approved", "payment.disputed", "payment.disputed"}, r.Events(`"order_id":"`+order))

	assert.Equal(t, "new_category", reconcile(r, "stripe", yesterday, recon.Differences).Differences[0].Status)
	bookIt(r.UntilReview(books.Unclassified))
	assert.Equal(t, 1400, r.Balance(books.SuspenseAccount, ""))
	reconcile(r, "stripe", yesterday, recon.Tied)

	r.Exec("UPDATE payments SET disputed_amount = 1")
	assert.Contains(t, r.Run("verify").Stdout, "disputed_amount")
}

func TestFailedRefundIsTakenBackOnceWhicheverWayItIsFound(t *testing.T) {
	r, bookIt := twoToDecide(t, stripeFromAPI)
	const booked, unbooked, notified = "order-booked", "order-unbooked", "order-notified"
	for _, orderID := range []string{booked, unbooked, notified} {
		r.Gateways["stripe"].Put(sundayRefund(orderID, "", sim.RefundReturned))
	}
	r.Put(paymentPath("stripe", booked), facts(soldOnSunday, refundedOnSunday))
	r.Put(paymentPath("stripe", unbooked), facts(soldOnSunday))
	r.Put(paymentPath("stripe", notified), facts(soldOnSunday, refundedOnSunday, `"gateway_ref":"pi_sim3"`))

	// The refund's notification names only the intent.
	notify(r, "stripe", notified)
	bookIt(r.UntilReview(books.RefundMismatch))

	assert.Equal(t, []string{unbooked + " unrecorded_reversal"}, reconcile(r, "stripe", sunday, recon.Differences).kinds())
	assert.Subset(t, reconcile(r, "stripe", yesterday, recon.Differences).kinds(), []string{booked + " refund_failed", unbooked + " refund_failed"})
	assert.Equal(t, http.StatusConflict, statusOf(decideAs(r, r.API.Token, r.UntilReview(books.UnrecordedReversal), books.BookOutside)))
	bookIt(r.UntilReview(books.RefundFailed))
	bookIt(r.UntilReview(books.RefundFailed))

	assert.Empty(t, r.Reviews())
	reconcile(r, "stripe", sunday, recon.Tied)
	reconcile(r, "stripe", yesterday, recon.Tied)
	assert.Equal(t, 3*48000, r.Balance(books.GatewayAccount, "stripe"))
	assert.Equal(t, []string{"payment.cancelled", "refund.failed"}, r.Events(`"order_id":"`+booked))
	assert.Equal(t, []string{"payment.cancelled", "refund.failed"}, r.Events(`"order_id":"`+notified))
	assert.Equal(t, []string{"payment.approved", "refund.failed"}, r.Events(`"order_id":"`+unbooked))

	// The producer repeats its old total, which is booked only once the gateway has a refund that went through.
	r.Put(paymentPath("stripe", booked), facts(soldOnSunday, refundedOnSunday))
	r.UntilIdle()
	assert.Zero(t, p(r, "stripe", booked).CancelledAmount)
	r.Gateways["stripe"].Refund(booked, 48000, time.Time{})
	r.Put(paymentPath("stripe", booked), facts(soldOnSunday, refundedOnSunday))
	untilStatus(r, "stripe", booked, payment.Cancelled)
	r.Must("verify")
}

func TestPendingRefundIsAskedAboutUntilItEnds(t *testing.T) {
	r, bookIt := twoToDecide(t, `gateways: {stripe: {}, toss: {}, portone: {}}`)
	r.Gateways["stripe"].Put(sundayRefund(order, "", sim.RefundUnderWay))
	r.Gateways["toss"].Put(sundayRefund(order, "", sim.RefundUnderWay))
	r.Gateways["portone"].Put(sundayRefund(order, sim.VirtualAccount, sim.RefundUnderWay))
	for _, gateway := range []string{"stripe", "toss", "portone"} {
		r.Put(paymentPath(gateway, order), facts())
	}
	r.UntilCount(3, "work WHERE kind = $1 AND last_result LIKE 'a refund is still under way%'", books.RefundWork)
	assert.Equal(t, 3, r.Count("payments WHERE status = 'approved' AND cancelled_amount = 0"))

	r.Gateways["stripe"].Put(sundayRefund(order, "", ""))
	r.Gateways["toss"].Put(sundayRefund(order, "", sim.RefundAborted))
	r.Gateways["portone"].Put(sundayRefund(order, sim.VirtualAccount, sim.RefundReturned))
	r.Advance(7 * time.Hour)
	r.UntilCount(0, "work WHERE kind = $1", books.RefundWork)
	assert.Equal(t, payment.Cancelled, p(r, "stripe", order).Status)
	r.UntilAlert("a refund of 48,000 KRW failed")
	for range 2 {
		bookIt(r.UntilReview(books.RefundMismatch))
	}
	assert.Equal(t, 2, r.Count("payments WHERE status = 'approved' AND cancelled_amount = 0 AND failed_refund_amount = 48000"))
}

func TestDayWithAPendingLineIsFetchedAgain(t *testing.T) {
	r, bookIt := twoToDecide(t, `gateways: {stripe: {reconcile: {from: api, late_days: 0}}, toss: {reconcile: {from: api}}}`)
	debit := sundaySale(order)
	debit.Method, debit.State = sim.BankDebit, sim.Pending
	r.Gateways["stripe"].Put(debit)
	r.Put(paymentPath("stripe", order), facts(`"requested_at":"2026-03-01T12:00:00+09:00"`))
	r.UntilReview(books.UnresolvedPayment)
	handedOver := reconcile(r, "stripe", sunday, recon.Tied).HandedOver
	require.Len(t, handedOver, 1)
	assert.Empty(t, handedOver[0].Proposed, "the debit has neither succeeded nor failed")

	r.Gateways["stripe"].Change(order, func(debit *sim.Payment) { debit.State = sim.Paid })
	notify(r, "stripe", order)
	untilStatus(r, "stripe", order, payment.Approved)
	reconcile(r, "stripe", yesterday, recon.Tied)
	assert.Empty(t, r.Reviews())

	// No notification tells of a transfer that fails, so only the list can.
	r.Gateways["toss"].Put(sundayRefund(order, sim.VirtualAccount, sim.RefundUnderWay))
	r.Put(paymentPath("toss", order), facts(soldOnSunday, refundedOnSunday))
	reconcile(r, "toss", sunday, recon.Tied)
	r.Gateways["toss"].Put(sundayRefund(order, sim.VirtualAccount, sim.RefundReturned))
	r.Run("reconcile", "toss", "--date", yesterday)
	bookIt(r.UntilReview(books.RefundFailed))
	assert.Equal(t, payment.Approved, p(r, "toss", order).Status)
	reconcile(r, "toss", sunday, recon.Tied)
	assert.Empty(t, r.Reviews())
}

func TestVirtualAccountThatExpiresAtTossFailsItsPayment(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Gateways["toss"].Put(sim.Payment{
		OrderID: order, Amount: 48000, Currency: "KRW", State: sim.AwaitingDeposit, Deadline: r.Now().Add(3 * time.Hour),
	})
	r.Put(paymentPath("toss", order), facts())
	r.UntilIdle()
	r.Advance(4 * time.Hour)
	untilStatus(r, "toss", order, payment.Failed)
	assert.Empty(t, r.Reviews())
}
