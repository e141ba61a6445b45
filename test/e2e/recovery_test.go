package e2e_test

import (
	"fmt"
	"math/rand/v2"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestThousandUnknownPaymentsEndAsTheGatewaysHaveThemWhileNotificationsRace(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, portone: {quiet_period: 0s}}`).Start()
	r.Process("worker")
	random := rand.New(rand.NewPCG(2, 2))

	var producers errgroup.Group
	producers.SetLimit(8)
	for n := range 1000 {
		name, orderID := []string{"toss", "portone"}[n%2], orderNumber(n)
		gateway := r.Gateways[name]
		gateway.Put(sim.Payment{OrderID: orderID, Amount: int64(1000 + n), Currency: "KRW", State: []sim.State{sim.Paid, sim.Paid, sim.Failed}[random.IntN(3)]})
		report := func() error {
			return r.API.Call(t.Context(), http.MethodPut, paymentPath(name, orderID), fmt.Sprintf(`{"amount":%d,"currency":"KRW"}`, 1000+n), nil)
		}
		notification := func() error { return gateway.Notify(t.Context(), r.API.URL+"/notify/"+name, orderID) }
		orders := [][]func() error{{report}, {notification, report}, {report, notification}, {report, notification, notification, report}}
		for _, step := range orders[random.IntN(len(orders))] {
			producers.Go(step)
		}
	}
	require.NoError(t, producers.Wait())
	r.UntilCount(0, "work")

	for _, name := range []string{"toss", "portone"} {
		var paid int64
		for _, truth := range r.Gateways[name].Payments() {
			want := payment.Failed
			if truth.State == sim.Paid {
				want, paid = payment.Approved, paid+truth.Amount
			}
			assert.Equal(t, want, p(r, name, truth.OrderID).Status, truth.OrderID)
		}
		assert.EqualValues(t, paid, r.Balance(books.GatewayAccount, name))
	}
	assert.Equal(t, r.Count("payments WHERE status = 'approved'"), r.Int("SELECT count(DISTINCT entry) FROM journal"))
	assert.Len(t, r.Events(""), 1000)
	assert.Equal(t, 1000, r.Int("SELECT count(DISTINCT stream) FROM outbox"))
	assert.Positive(t, r.Count("payments WHERE settled_by = 'notification'"))
	assert.Positive(t, r.Count("payments WHERE settled_by = 'asking'"))
	assert.Zero(t, r.Count("reviews"))
}

func TestPaymentWithNoFinalAnswerIsAskedAsOftenAsConfiguredThenHandedOver(t *testing.T) {
	r := newRig(t, `gateways: {toss: {ask_after: [10ms, 20ms, 1200ms, 10ms]}}`).Start()
	atGateway(r, "toss", order, sim.Pending)
	r.Put(paymentPath("toss", order), facts())

	archived := r.UntilArchived("gateway-toss", 1)
	r.UntilIdle()
	assert.Equal(t, 4, r.Gateways["toss"].Inquiries(order))
	calls := r.Gateways["toss"].Calls()
	assert.GreaterOrEqual(t, calls[2].Sub(calls[1]), 1200*time.Millisecond, "an attempt came before its time")
	stored := p(r, "toss", order)
	assert.Equal(t, payment.Unknown, stored.Status)
	assert.Equal(t, 4, stored.Attempts)
	assert.True(t, stored.InReview)
	assert.Len(t, r.Reviews(), 1)
	require.Len(t, r.Slack.Texts(), 1)
	for _, part := range []string{order, "48,000 KRW", "IN_PROGRESS", "Next:", r.API.URL + "/reviews/1"} {
		assert.Contains(t, r.Slack.Texts()[0], part)
	}
	assert.Equal(t, []string{"review.opened"}, r.Events(order))

	// Running the dead task asks once, and returns it to the archive.
	require.NoError(t, r.Queues.RunTask("gateway-toss", archived[0].ID))
	r.Until("it is asked again", func() bool { return p(r, "toss", order).Attempts == 5 })
	archived = r.UntilArchived("gateway-toss", 1)
	r.UntilIdle()
	assert.Equal(t, 5, r.Gateways["toss"].Inquiries(order))
	assert.Len(t, r.Slack.Texts(), 1)

	atGateway(r, "toss", order, sim.Paid)
	require.NoError(t, r.Queues.RunTask("gateway-toss", archived[0].ID))
	assert.False(t, untilStatus(r, "toss", order, payment.Approved).InReview)
	assert.Empty(t, r.Reviews())
}

func TestFlushingRedisWithTwoSchedulersStrandsNothingAndResetsNoCount(t *testing.T) {
	r := newRig(t, `gateways: {toss: {ask_after: [10ms, 300ms, 300ms, 300ms]}}`).Start()
	r.Process("scheduler")
	importUnknown(r, "toss", 200, sim.Paid)
	atGateway(r, "toss", "order-stuck", sim.Pending)
	r.Put(paymentPath("toss", "order-stuck"), facts())

	for _, attempts := range []int{1, 2} {
		r.Until("another attempt is made", func() bool { return p(r, "toss", "order-stuck").Attempts >= attempts })
		require.NoError(t, r.RedisClient.FlushAll(t.Context()).Err())
	}
	r.UntilReview(books.UnresolvedPayment)
	r.UntilIdle()

	assert.Equal(t, 200, r.Count("payments WHERE status = 'approved'"))
	assert.Equal(t, 200*48000, r.Balance(books.GatewayAccount, "toss"))
	assert.Len(t, r.Events("payment.approved"), 200)
	assert.Equal(t, 4, r.Gateways["toss"].Inquiries("order-stuck"))
	assert.Len(t, r.Reviews(), 1)
	queues, err := r.Queues.Queues()
	require.NoError(t, err)
	assert.Contains(t, queues, "gateway-toss", "Asynqmon would not list the queue")
}

func TestTwentySlowCallsProceedOnAPoolOfTwoConnections(t *testing.T) {
	r := newRig(t, `{database_connections: 2, gateways: {toss: {concurrency: 20, timeout: 5m}}}`).Start()
	arrived, release := holdRequests(r, &r.Gateways["toss"].Faults, anyRequest)
	importUnknown(r, "toss", 20, sim.Paid)

	r.Until("all calls are in flight at once", func() bool { return len(arrived) == 20 })
	assert.Zero(t, r.Count("pg_stat_activity WHERE datname = current_database() AND state = 'idle in transaction' AND query LIKE '%work%'"))
	release()
	r.UntilCount(20, "payments WHERE status = 'approved'")
}

func TestStoppingAWorkerLetsItsCallFinish(t *testing.T) {
	r := newRig(t, `gateways: {toss: {timeout: 5m}}`)
	stop := r.Process("worker")
	arrived, release := holdRequests(r, &r.Gateways["toss"].Faults, anyRequest)
	importUnknown(r, "toss", 1, sim.Paid)
	<-arrived
	stopInCall(r, stop, release)
	assert.Equal(t, 1, r.Count("payments WHERE status = 'approved'"))
}

// stopInCall stops the only worker, and lets its held call go on once the stop is under way.
func stopInCall(r *rig.Rig, stop, release func()) {
	var stopping sync.WaitGroup
	stopping.Go(stop)
	r.Until("the idle queues have stopped", func() bool {
		servers, err := r.Queues.Servers()
		return err == nil && len(servers) <= 1
	})
	release()
	stopping.Wait()
}

func TestAnswersAreKeptWithoutCardCustomerOrSecret(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, portone: {}, nicepay: {}, stripe: {}}`).Start()
	for _, name := range []string{"toss", "portone", "nicepay", "stripe"} {
		importUnknown(r, name, 1, sim.Paid)
	}
	r.UntilCount(4, "payments WHERE status = 'approved'")
	assert.Equal(t, 4, r.Count("inquiries WHERE answer LIKE '%48000%'"))
	for _, private := range []string{sim.CardNumber, sim.BuyerName, sim.BuyerEmail, sim.PaymentSecret} {
		assert.Zero(t, r.Count("inquiries WHERE strpos(answer, $1) > 0", private), private)
	}
}

func TestNotFoundIsFinalOnlyAfterTheBoundOfItsOrigin(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, portone: {not_found_after: {recurring: 1h}}}`).Start()
	old := fmt.Sprintf(`"requested_at":%q`, r.Now().Add(-2*time.Hour).Format(time.RFC3339))
	r.Put(paymentPath("toss", "old-checkout"), facts(old))
	r.Put(paymentPath("toss", "new-checkout"), facts())
	r.Put(paymentPath("toss", "old-recurring"), facts(old, `"origin":"recurring"`))
	r.Put(paymentPath("portone", "old-checkout"), facts(old))
	r.Put(paymentPath("portone", "old-recurring"), facts(old, `"origin":"recurring"`))
	r.UntilIdle()

	assert.Equal(t, payment.Failed, p(r, "toss", "old-checkout").Status)
	assert.Equal(t, payment.Failed, p(r, "portone", "old-recurring").Status)
	assert.Equal(t, 3, r.Count("payments WHERE status = 'unknown' AND in_review"))
}

func TestDeclineThatLaterSucceedsIsNeitherLostNorBookedTwice(t *testing.T) {
	for _, name := range []string{"portone", "stripe"} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, fmt.Sprintf(`gateways: {%s: {quiet_period: 30m}}`, name)).Start()
			importUnknown(r, name, 3, sim.Failed)
			soon, late, never := orderNumber(0), orderNumber(1), orderNumber(2)
			r.UntilCount(3, "payments WHERE attempts = 3")
			r.UntilIdle()
			assert.Equal(t, 3, r.Count("payments WHERE status = 'unknown' AND NOT in_review"))

			atGateway(r, name, soon, sim.Paid)
			r.Advance(31 * time.Minute)
			untilStatus(r, name, soon, payment.Approved)
			untilStatus(r, name, late, payment.Failed)
			untilStatus(r, name, never, payment.Failed)

			atGateway(r, name, late, sim.Paid)
			notify(r, name, late)
			r.Decide(r.UntilReview(books.ApprovedAfterFailed), books.BookOutside)
			notify(r, name, soon)
			r.UntilIdle()
			assert.Equal(t, 2*48000, r.Balance(books.GatewayAccount, name))
			assert.Equal(t, []string{"payment.failed", "review.opened", "payment.approved"}, r.Events(late))
		})
	}
}

func TestRefundedPaymentAndUnpaidVirtualAccountAreNotReadAsPlainlyPaid(t *testing.T) {
	r := newRig(t, `gateways: {stripe: {}, nicepay: {}}`).Start()
	atGateway(r, "stripe", order, sim.Paid)
	r.Gateways["stripe"].Refund(order, 48000, time.Time{})
	r.Put(paymentPath("stripe", order), facts())
	deadline := r.Now().Add(72 * time.Hour)
	r.Gateways["nicepay"].Put(sim.Payment{OrderID: order, Amount: 48000, Currency: "KRW", State: sim.AwaitingDeposit, Deadline: deadline})
	r.Put(paymentPath("nicepay", order), facts())
	r.UntilIdle()

	assert.Equal(t, payment.Cancelled, p(r, "stripe", order).Status)
	assert.Zero(t, r.Balance(books.GatewayAccount, "stripe"))
	assert.Equal(t, []string{"payment.cancelled"}, r.Events("stripe"))
	waiting := p(r, "nicepay", order)
	assert.Equal(t, payment.Unknown, waiting.Status)
	assert.False(t, waiting.InReview, "a deadline is waited for, past the attempts and past give_up_after")

	r.SetTime(deadline.Add(time.Minute))
	r.UntilReview(books.UnresolvedPayment)
	assert.Zero(t, r.Balance(books.GatewayAccount, "nicepay"))
}

func TestSlowAnswerAboutAnEarlierAttemptCannotFailTheNext(t *testing.T) {
	r := newRig(t, `gateways: {toss: {ask_after: [10ms], timeout: 5m}}`).Start()
	requested := func(at time.Time) string { return facts(fmt.Sprintf(`"requested_at":%q`, at.Format(time.RFC3339))) }
	atGateway(r, "toss", order, sim.Failed)
	arrived, release := holdRequests(r, &r.Gateways["toss"].Faults, anyRequest)
	r.Put(paymentPath("toss", order), requested(r.Now()))
	<-arrived
	// An inquiry that leaves after the next report may rightly fail the payment, so it gets no answer.
	holdRequests(r, &r.Gateways["toss"].Faults, anyRequest)

	r.Advance(time.Second)
	r.Put(paymentPath("toss", order), requested(r.Now().Add(time.Minute)))
	release()
	r.UntilCount(1, "inquiries")
	assert.Equal(t, payment.Unknown, p(r, "toss", order).Status)
	assert.Empty(t, r.Events("payment.failed"))
}

func TestRefundsAreBookedOnceWhoeverTellsUsFirst(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	atGateway(r, "toss", order, sim.Paid)
	r.Put(paymentPath("toss", order), facts(`"status":"approved"`))

	r.Gateways["toss"].Refund(order, 8000, time.Time{})
	r.Put(paymentPath("toss", order), facts(`"cancelled_amount":8000`))
	notify(r, "toss", order)
	r.UntilIdle()
	assert.Equal(t, 1, r.Count("refunds WHERE record_id <> '' AND amount = 8000"), "the gateway's id attaches later")

	r.Gateways["toss"].Refund(order, 40000, time.Time{})
	notify(r, "toss", order)
	untilStatus(r, "toss", order, payment.Cancelled)
	r.Put(paymentPath("toss", order), facts(`"status":"cancelled"`))
	r.Put(paymentPath("toss", order), facts(`"cancelled_amount":8000`))
	r.UntilIdle()

	assert.Equal(t, 3, r.Int("SELECT count(DISTINCT entry) FROM journal"))
	assert.Zero(t, r.Balance(books.GatewayAccount, "toss"))
	assert.Equal(t, []string{"payment.approved", "payment.refunded", "payment.cancelled"}, r.Events(order))
	assert.Equal(t, int64(48000), rig.Get[payment.Payment](r, paymentPath("toss", order)).CancelledAmount)
}
