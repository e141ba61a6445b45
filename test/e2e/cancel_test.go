package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"sync"
	"sync/atomic"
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
	tossCancelling = `gateways: {toss: {cancels: true}}`
	abandoned      = `"if_approved":"cancel"`
	isApproved     = `"status":"approved"`
)

func withRef(ref string) string { return fmt.Sprintf(`"gateway_ref":%q`, ref) }

// attemptAt gives the gateway an attempt of 48,000 won with an id.
func attemptAt(r *rig.Rig, gateway, ref string, state sim.State) {
	r.Gateways[gateway].Put(sim.Payment{OrderID: order, Ref: ref, Amount: 48000, Currency: "KRW", State: state})
}

// refundedByCancels is what each of our cancel requests refunded, under the id that it named.
func refundedByCancels(r *rig.Rig, gateway string) (calls []string) {
	for _, call := range r.Gateways[gateway].Cancels() {
		calls = append(calls, fmt.Sprint(call.Ref, " ", call.Refunded))
	}
	return calls
}

func TestLateApprovalIsCancelledOnceAtEveryGatewayThoughTheReplyIsLost(t *testing.T) {
	const on = `{cancels: true, ask_after: [20ms, 20ms, 20ms, 20ms]}`
	gateways := []string{"toss", "portone", "nicepay", "stripe", "kakaopay"}
	r := newRig(t, fmt.Sprintf(`gateways: {toss: %s, portone: %[1]s, nicepay: %[1]s, stripe: %[1]s, kakaopay: %[1]s}`, on)).Start()
	for _, gateway := range gateways {
		r.Gateways[gateway].ChooseFault(func(request *http.Request) sim.Fault {
			return map[bool]sim.Fault{true: sim.ActThenDrop}[sim.IsCancel(request)]
		})
		atGateway(r, gateway, order, sim.Paid)
		r.Put(paymentPath(gateway, order), facts(abandoned, `"status":"failed"`, withRef(r.Gateways[gateway].Ref(order))))
	}
	for _, gateway := range gateways {
		assert.False(t, untilStatus(r, gateway, order, payment.Cancelled).Cancelling)
		r.UntilIdle()
		assert.Equal(t, []string{r.Gateways[gateway].Ref(order) + " 48000"}, refundedByCancels(r, gateway))
		assert.Equal(t, []string{"payment.failed", "payment.cancelled"}, r.Events(`"gateway":"`+gateway))
	}
	assert.Equal(t, 5, r.Count("journal WHERE kind = 'approval' AND account = 'gateway'"), "money moved, so it is booked")
	assert.Empty(t, r.Reviews())
	r.Must("verify")
}

func TestNothingIsWrittenToAGatewayThatMayNotCancel(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	status, body := r.Send(http.MethodPut, paymentPath("toss", order), facts(abandoned))
	assert.Equal(t, http.StatusUnprocessableEntity, status)
	assert.Contains(t, body, "gateways.toss.cancels: true")

	attemptAt(r, "toss", "A", sim.Paid)
	attemptAt(r, "toss", "B", sim.Paid)
	r.Put(paymentPath("toss", order), facts(isApproved, withRef("A")))
	r.Put(paymentPath("toss", order), facts(isApproved, withRef("B")))
	r.UntilIdle()
	assert.Equal(t, http.StatusUnprocessableEntity, statusOf(decideAs(r, r.API.Token, r.UntilReview(books.PaidTwice), books.CancelPayment)))
	assert.Empty(t, r.Gateways["toss"].Cancels())
}

func TestOrderThatIsPaidTwiceIsCancelledOnceByDecisionAndItsDayTies(t *testing.T) {
	r, _ := twoToDecide(t, `gateways: {toss: {cancels: true, reconcile: {from: api, late_days: 0}}}`)
	for _, ref := range []string{"A", "B"} {
		sale := sundaySale(order)
		sale.Ref = ref
		r.Gateways["toss"].Put(sale)
		r.Put(paymentPath("toss", order), facts(soldOnSunday, withRef(ref), `"metadata":{"cart":"<b>7</b>"}`))
	}
	assert.Contains(t, r.UntilAlert("the buyer has paid twice"), "approved again as B")
	r.UntilIdle()
	assert.Equal(t, -48000, r.Balance(books.OwedToBuyersAccount, ""))
	reconcile(r, "toss", sunday, recon.Tied)

	review := r.UntilReview(books.PaidTwice)
	require.Equal(t, http.StatusAccepted, statusOf(decideAs(r, r.API.Token, review, books.CancelPayment)))
	assert.False(t, p(r, "toss", order).Cancelling, "one operator cancels nothing")
	second := r.Must("token", "create", "operator-3", "--role", "operator")
	require.Equal(t, http.StatusOK, statusOf(decideAs(r, second, review, books.CancelPayment)))
	r.UntilIdle()

	paid := p(r, "toss", order)
	assert.Equal(t, []any{payment.Approved, int64(0), payment.Cancelled}, []any{paid.Status, paid.CancelledAmount, paid.Tries[1].Status})
	assert.Equal(t, []string{"B 48000"}, refundedByCancels(r, "toss"))
	assert.Equal(t, []string{"payment.approved"}, r.Events(`"order_id":"`+order))
	assert.Zero(t, r.Balance(books.OwedToBuyersAccount, ""))
	r.Must("verify")

	console := signedIn(r, "auditor", books.Viewer)
	page := console.read("/payments/toss/" + order)
	for _, shown := range []string{"The producer reported attempt 2 as: approved", "Cancel sent", "second refund", "&lt;b&gt;7"} {
		assert.Contains(t, page, shown)
	}
	assert.Equal(t, "/payments/toss/"+order, console.send(http.MethodGet, "/search?q=B", "").Header.Get("Location"))
}

func TestApprovalWhoseAnswerWasLostIsFoundBehindADeclinedRetry(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, nicepay: {}, stripe: {}, portone: {}}`).Start()
	for _, gateway := range []string{"toss", "nicepay", "stripe", "portone"} {
		attemptAt(r, gateway, "pi_A", sim.Paid)
		attemptAt(r, gateway, "pi_B", sim.Failed)
		r.Put(paymentPath(gateway, order), facts(withRef("pi_A")))
		r.Put(paymentPath(gateway, order), facts(withRef("pi_B"), `"status":"failed"`))
		assert.Equal(t, "pi_A", untilStatus(r, gateway, order, payment.Approved).GatewayRef, gateway)
	}
	r.UntilIdle()
	assert.Empty(t, r.Reviews())
}

func TestTwoApprovalsOfOneGroupAtTheSameMomentAreNoticed(t *testing.T) {
	const groups = 12
	r := newRig(t, `gateways: {toss: {cancels: true}, nicepay: {cancels: true}}`).Start()
	r.Process("worker")
	var reports sync.WaitGroup
	for n := range groups {
		for _, gateway := range []string{"toss", "nicepay"} {
			atGateway(r, gateway, orderNumber(n), sim.Paid)
			// Half are approved by their reports, and half by lookups, which commit apart from those.
			status := []string{isApproved, `"status":"unknown"`}[n%2]
			reports.Go(func() {
				r.Put(paymentPath(gateway, orderNumber(n)), facts(status, fmt.Sprintf(`"group":"cart-%d"`, n)))
			})
		}
	}
	reports.Wait()
	r.UntilCount(2*groups, "payments WHERE status = 'approved'")
	reviews := r.Reviews()
	require.Len(t, reviews, groups)

	r.Decide(reviews[0], books.CancelPayment)
	untilStatus(r, reviews[0].Source, reviews[0].Reference, payment.Cancelled)
	assert.Equal(t, 1, r.Count("payments WHERE status = 'cancelled'"))
}

func TestCancelThatDoesNotGoThroughBecomesAReviewAndStaysInSight(t *testing.T) {
	r := newRig(t, tossCancelling).Start()
	causes := map[string]sim.Payment{
		"the gateway refused the cancel":            {OnCancel: sim.CancelRefused},
		"the refund needs the buyer's bank account": {Method: sim.VirtualAccount},
		"its refund then failed":                    {OnCancel: sim.CancelAborts},
		"no sign of the cancel":                     {OnCancel: sim.CancelIgnored},
	}
	n := 0
	for cause, truth := range causes {
		n++
		truth.OrderID, truth.Amount, truth.Currency, truth.State = orderNumber(n), 48000, "KRW", sim.Paid
		r.Gateways["toss"].Put(truth)
		r.Put(paymentPath("toss", truth.OrderID), facts(abandoned))
		assert.Contains(t, r.UntilAlert(truth.OrderID), cause)
	}
	assert.Equal(t, 4, r.Count("reviews WHERE kind = 'unresolved_cancel' AND status = 'open'"))
	_, metrics := r.Send(http.MethodGet, "/metrics", "")
	assert.Contains(t, metrics, `tieout_owed_cancels{source="toss"} 4`)
	operator := signedIn(r, "kim", books.Operator)
	assert.Regexp(t, `(?s)Owed a cancel.*toss 4.*`+orderNumber(1), operator.read("/"))

	// Someone refunds one in the gateway's console, and another can be cancelled now.
	r.Gateways["toss"].Refund(orderNumber(1), 48000, time.Time{})
	require.Equal(t, http.StatusSeeOther, operator.post("/payments/toss/"+orderNumber(1)+"/inquiries", url.Values{}).Status)
	assert.False(t, untilStatus(r, "toss", orderNumber(1), payment.Cancelled).InReview)
	for _, review := range r.Reviews() {
		r.Gateways["toss"].Change(review.Reference, func(p *sim.Payment) { p.OnCancel, p.Method = "", "" })
		r.Decide(review, books.CancelPayment)
		untilStatus(r, "toss", review.Reference, payment.Cancelled)
	}
	r.Must("verify")
}

func TestCancelUnderWayIsWaitedForAndNotSentAgain(t *testing.T) {
	r := newRig(t, tossCancelling).Start()
	r.Gateways["toss"].Put(sim.Payment{OrderID: order, Amount: 48000, Currency: "KRW", State: sim.Paid, OnCancel: sim.CancelUnderWay})
	r.Put(paymentPath("toss", order), facts(abandoned))
	r.UntilCount(1, "work WHERE kind = $1 AND last_result LIKE 'the cancel is under way%'", books.CancelWork)
	lookups := r.Count("inquiries")
	r.Until("it has looked again", func() bool { return r.Count("inquiries") > lookups+2 })
	r.Gateways["toss"].Change(order, func(p *sim.Payment) { p.Setbacks = nil })
	r.Advance(time.Hour)
	untilStatus(r, "toss", order, payment.Cancelled)
	assert.Len(t, r.Gateways["toss"].Cancels(), 1)
}

func TestStopSwitchHoldsCancelsByHandAndAboveTheHoursLimit(t *testing.T) {
	r := newRig(t, `gateways: {toss: {cancels: true, max_cancels_per_hour: 3}}`).Start()
	const held = "work WHERE kind = 'payment:cancel' AND last_result = 'cancels are paused'"
	r.Must("pause", "toss", "--reason", "a new checkout is being released")
	for n := range 5 {
		atGateway(r, "toss", orderNumber(n), sim.Paid)
		r.Put(paymentPath("toss", orderNumber(n)), facts(abandoned))
	}
	r.UntilCount(5, held+" AND NOT queued")
	assert.Empty(t, r.Gateways["toss"].Cancels())

	r.Must("resume", "toss")
	r.UntilAlert("reached the limit for one hour")
	r.UntilCount(3, "payments WHERE status = 'cancelled'")
	r.UntilCount(2, held+" AND NOT queued AND due_at > $1", r.Now().Add(10*time.Second))
	assert.Len(t, r.Gateways["toss"].Cancels(), 3)
	_, metrics := r.Send(http.MethodGet, "/metrics", "")
	assert.Contains(t, metrics, `tieout_cancels_paused{source="toss"} 1`)

	form := url.Values{"reason": {"they were abandoned"}, "version": {fmt.Sprint(r.Int("SELECT version FROM banks"))}}
	require.Equal(t, http.StatusSeeOther, signedIn(r, "kim", books.Operator).post("/gateways/toss/resume", form).Status)
	r.UntilCount(5, "payments WHERE status = 'cancelled'")
}

func TestFlagThatRacesWithTheApprovalEitherCancelsOrIsRefused(t *testing.T) {
	const orders = 20
	r := newRig(t, tossCancelling).Start()
	var races sync.WaitGroup
	var accepted [orders]atomic.Bool
	for n := range orders {
		atGateway(r, "toss", orderNumber(n), sim.Paid)
		races.Go(func() { r.Put(paymentPath("toss", orderNumber(n)), facts(isApproved)) })
		races.Go(func() {
			accepted[n].Store(statusOf(r.Send(http.MethodPut, paymentPath("toss", orderNumber(n)), facts(abandoned))) != http.StatusConflict)
		})
	}
	races.Wait()
	r.UntilIdle()
	for n := range orders {
		want := map[bool]string{true: "payment.cancelled", false: "payment.approved"}[accepted[n].Load()]
		assert.Equal(t, []string{want}, r.Events(orderNumber(n)))
	}
}
