package e2e_test

import (
	"encoding/json"
	"net/http"
	"testing"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/world"
)

func TestEventsAreSignedAndArriveInOrderAfterTheProducerWasDown(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Producer.SetStatus(http.StatusBadGateway)
	for _, report := range []string{`"status":"approved"`, `"cancelled_amount":8000`, `"status":"cancelled"`} {
		r.Put(paymentPath("toss", order), facts(report))
	}
	r.Until("a delivery has failed", func() bool { return len(r.Producer.Calls()) > 0 })
	r.Producer.SetStatus(http.StatusOK)
	r.UntilCount(0, "work")

	assert.Equal(t, []string{"payment.approved", "payment.refunded", "payment.cancelled"}, r.Events(order))
	verifier, err := webhooks.NewWebhook(world.EventsSecret)
	require.NoError(t, err)
	var last struct{ Data json.RawMessage }
	for _, delivery := range r.Producer.Deliveries() {
		require.NoError(t, verifier.Verify(delivery.Body, delivery.Header))
		require.NoError(t, json.Unmarshal(delivery.Body, &last))
	}
	_, read := r.Send(http.MethodGet, paymentPath("toss", order), "")
	assert.JSONEq(t, read, string(last.Data))
}

func TestEventThatIsRefusedToTheEndIsADeadLetterThatCanBeSentAgain(t *testing.T) {
	r := newRig(t, tossOnly, `events: {ask_after: [0s, 10ms]}`).Start()
	r.Producer.SetStatus(http.StatusUnprocessableEntity)
	r.Put(paymentPath("toss", order), facts(`"status":"approved"`))

	assert.Contains(t, r.UntilAlert(order), "HTTP 422")
	r.UntilArchived("outbox-events", 1)
	assert.Contains(t, r.Must("dead-letter", "list"), order)

	r.Producer.SetStatus(http.StatusOK)
	r.Must("dead-letter", "retry", "--source", "events")
	r.UntilCount(0, "work")
	assert.Equal(t, []string{"payment.approved"}, r.Events(order))
	r.UntilArchived("outbox-events", 0)
}

func TestFloodOfHandOversIsSummarised(t *testing.T) {
	r := newRig(t, `gateways: {toss: {ask_after: [10ms]}}`).Start()
	importUnknown(r, "toss", 150, sim.Pending)
	r.UntilCount(150, "reviews")
	r.UntilIdle()
	r.Advance(5 * time.Minute)
	r.UntilCount(0, "outbox WHERE delivered_at IS NULL")

	assert.LessOrEqual(t, len(r.Slack.Texts()), 11)
	assert.NotEmpty(t, r.Alerts("alerts at once"))
}

func TestAlertsAfterABurstGoOutWhenTheConfiguredPauseIsOver(t *testing.T) {
	r := newRig(t, `{gateways: {toss: {ask_after: [10ms]}}, alerts: {burst_pause: 20m}}`).Start()
	for n := range 11 {
		atGateway(r, "toss", orderNumber(n), sim.Pending)
		r.Put(paymentPath("toss", orderNumber(n)), facts())
		r.UntilCount(min(n+1, 10), "outbox WHERE channel = 'alerts' AND delivered_at IS NOT NULL")
	}
	r.UntilCount(1, "work WHERE source = 'alerts' AND due_at > $1", r.Now().Add(15*time.Minute))
	assert.Len(t, r.Slack.Texts(), 10)

	r.Advance(20 * time.Minute)
	r.UntilAlert(orderNumber(10))
}

func TestAlertsAreLoggedWithoutSlack(t *testing.T) {
	r := newRig(t, tossOnly, `alerts: null`).Start()
	handedOver(r, order)
	assert.Contains(t, r.Logs(), "level=WARN msg=alert")
	assert.Contains(t, r.Logs(), "48,000 KRW: still unknown")
	assert.Empty(t, r.Slack.Calls())
}
