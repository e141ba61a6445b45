package e2e_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
)

func TestOutageUsesNoAttemptsIsAnnouncedOnceAndDrainsWithTheCasesGivenUpInIt(t *testing.T) {
	r := newRig(t, `gateways: {toss: {timeout: 500ms, give_up_after: 1h}, portone: {}}`).Start()
	r.Process("worker")
	r.Gateways["toss"].SetFault(sim.ServerError)
	importUnknown(r, "toss", 100, sim.Paid)
	r.UntilAlert("toss: not answering")

	importUnknown(r, "portone", 5, sim.Paid)
	r.UntilCount(5, "payments WHERE status = 'approved'")
	assert.Zero(t, r.Count("work WHERE source = 'toss' AND attempts > 0"))

	r.Advance(61 * time.Minute)
	r.Until("all are handed over", func() bool {
		r.Advance(5 * time.Second)
		return r.Count("reviews WHERE status = 'open'") == 100
	})
	r.UntilAlert("toss: still down")
	assert.Less(t, len(r.Gateways["toss"].Calls()), 100, "the breaker let the backlog through")

	r.Gateways["toss"].SetFault(sim.NoFault)
	r.Until("toss is tried again", func() bool {
		r.Advance(5 * time.Second)
		return r.Count("outages") == 0
	})
	r.UntilCount(105, "payments WHERE status = 'approved'")
	r.UntilIdle()
	assert.Empty(t, r.Reviews())
	assert.NotEmpty(t, r.Alerts("toss: answers again"))
	// On a busy machine, the jumps of the clock make other work look stalled.
	assert.Equal(t, 3, r.Count("outbox WHERE channel = 'alerts' AND type <> 'stalled'"), "it began, cases were given up, it ended")
}

func TestCaseThatIsGivenUpJustAsTheOutageEndsIsRevivedToo(t *testing.T) {
	r := newRig(t, `gateways: {toss: {outage_after: 2}}`).Start()
	r.Gateways["toss"].SetFault(sim.ServerError)
	importUnknown(r, "toss", 1, sim.Paid)
	r.UntilCount(1, "outages")

	held, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = held.ExecContext(t.Context(), "SELECT FROM payments FOR UPDATE")
	require.NoError(t, err)
	r.Advance(25 * time.Hour)
	r.UntilCount(1, "pg_stat_activity WHERE datname = current_database() AND wait_event_type = 'Lock'")
	r.Gateways["toss"].SetFault(sim.NoFault)
	r.Advance(time.Minute)
	r.UntilCount(0, "outages")
	require.NoError(t, held.Rollback())

	r.UntilCount(1, "payments WHERE status = 'approved'")
}

func TestNoKindOfFaultSettlesAPaymentOrUsesAnAttempt(t *testing.T) {
	r := newRig(t, `gateways: {toss: {timeout: 300ms, ask_after: [10ms], outage_after: 100}}`).Start()
	faults := []sim.Fault{sim.Hang, sim.Drop, sim.ServerError, sim.ErrorPage, sim.CutOff}
	var calls atomic.Int64
	r.Gateways["toss"].ChooseFault(func(*http.Request) sim.Fault {
		if call := int(calls.Add(1)); call <= len(faults) {
			return faults[call-1]
		}
		return sim.NoFault
	})
	importUnknown(r, "toss", 1, sim.Paid)
	assert.Equal(t, 1, untilStatus(r, "toss", orderNumber(0), payment.Approved).Attempts)
	assert.Zero(t, r.Count("reviews"))
}

func TestRejectedKeyAlertsAtOnce(t *testing.T) {
	r := newRig(t, `gateways: {toss: {outage_after: 1000}}`).Start()
	r.Gateways["toss"].RejectKey(true)
	importUnknown(r, "toss", 1, sim.Paid)
	r.UntilAlert("toss: rejects our credentials")

	r.Gateways["toss"].RejectKey(false)
	assert.Equal(t, 1, untilStatus(r, "toss", orderNumber(0), payment.Approved).Attempts)
}

func TestRetryAfterKeepsEveryWorkerAway(t *testing.T) {
	r := newRig(t, `gateways: {toss: {ask_after: [10ms]}}`).Start()
	r.Process("worker")
	toss := r.Gateways["toss"]
	var calls atomic.Int64
	toss.ChooseFault(func(*http.Request) sim.Fault {
		if calls.Add(1) == 1 {
			return sim.RateLimit
		}
		return sim.NoFault
	})
	importUnknown(r, "toss", 1, sim.Paid)
	r.UntilCount(1, "work WHERE faults > 0")
	importUnknown(r, "toss", 20, sim.Paid)
	r.UntilCount(20, "payments WHERE status = 'approved'")

	assert.GreaterOrEqual(t, toss.Calls()[1].Sub(toss.Calls()[0]), time.Second)
	assert.Empty(t, r.Slack.Texts())
}

func TestThreeWorkersTogetherStayWithinOneGatewaysLimit(t *testing.T) {
	const perSecond, payments = 25, 100
	r := newRig(t, `gateways: {toss: {rate_per_second: 25}}`).Start()
	r.Process("worker")
	r.Process("worker")
	began := time.Now()
	importUnknown(r, "toss", payments, sim.Paid)
	r.UntilCount(payments, "payments WHERE status = 'approved'")

	// A busy machine can only make a call later, so this bound holds however slow the run is.
	for n, call := range r.Gateways["toss"].Calls() {
		assert.GreaterOrEqual(t, call.Sub(began), time.Duration(n)*time.Second/perSecond, "call %d", n)
	}
}

func TestWorkInAPausedQueueIsHeardOf(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	assert.NoError(t, r.Queues.PauseQueue("gateway-toss"))
	importUnknown(r, "toss", 2, sim.Paid)
	r.Advance(2 * time.Hour)
	assert.Contains(t, r.UntilAlert("due for over an hour"), "toss: 2 tasks of the type payment:inquire")
}

func TestCaseGivenUpInAnOutageGetsItsAttemptsAndItsOwnAlertAfterIt(t *testing.T) {
	r := newRig(t, `gateways: {toss: {outage_after: 2}}`).Start()
	r.Gateways["toss"].SetFault(sim.ServerError)
	importUnknown(r, "toss", 1, sim.Pending)
	r.UntilCount(1, "outages")
	r.Advance(25 * time.Hour)
	r.UntilCount(1, "work WHERE dead_in_outage")
	assert.Empty(t, r.Alerts(orderNumber(0)))

	r.Gateways["toss"].SetFault(sim.NoFault)
	r.Advance(2 * time.Minute)
	assert.Contains(t, r.UntilAlert(orderNumber(0)), "tieout asked 3 times. Last answer: IN_PROGRESS")
}
