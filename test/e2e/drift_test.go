package e2e_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

const notifiesForBoth = `gateways: {toss: {notifies: [checkout, recurring], wait_for_notification: 10m}}`

type gatewayLine struct {
	Gateway          string
	Unknown, Backlog int
	OldestUnknownAt  time.Time `json:"oldest_unknown_at"`
	Outage           *books.Outage
	Origins          []struct {
		payment.NotificationStats
		SettledBy struct{ Notification, Asking, Person int } `json:"settled_by"`
	}
}

func gatewayLines(r *rig.Rig) []gatewayLine {
	r.T.Helper()
	return rig.RunJSON[struct{ Items []gatewayLine }](r, 0, "gateways").Items
}

// timeOutPaid reports that many payments that the gateway has approved, and returns their order ids.
func timeOutPaid(r *rig.Rig, gateway, origin string, first, count int) (orderIDs []string) {
	r.T.Helper()
	for n := first; n < first+count; n++ {
		orderIDs = append(orderIDs, orderNumber(n))
		atGateway(r, gateway, orderNumber(n), sim.Paid)
		r.Put(paymentPath(gateway, orderNumber(n)), facts(fmt.Sprintf(`"origin":%q`, origin)))
	}
	return orderIDs
}

func TestGatewayThatStopsNotifyingIsReportedOnceAndNoLongerWaitedFor(t *testing.T) {
	r := newRig(t, notifiesForBoth).Start()
	r.Process("scheduler")
	for _, orderID := range timeOutPaid(r, "toss", "checkout", 0, 20) {
		notify(r, "toss", orderID)
	}
	r.UntilCount(20, "payments WHERE status = 'approved'")
	timeOutPaid(r, "toss", "recurring", 100, 20)
	r.Advance(9 * time.Minute)
	waiting := timeOutPaid(r, "toss", "recurring", 200, 1)[0]
	r.Advance(time.Minute)

	assert.Contains(t, r.UntilAlert("toss: has stopped notifying for recurring payments"), "0 of the last 20 recovered approvals")
	assert.Equal(t, books.ByAsking, untilStatus(r, "toss", waiting, payment.Approved).SettledBy, "its wait is cut short")
	stillWaiting := timeOutPaid(r, "toss", "checkout", 300, 1)[0]
	untilStatus(r, "toss", timeOutPaid(r, "toss", "recurring", 400, 1)[0], payment.Approved)
	r.UntilIdle()
	assert.Zero(t, r.Gateways["toss"].Inquiries(stillWaiting))
	assert.Len(t, r.Alerts("notif"), 1)
	assert.Equal(t, 42*48000, r.Balance(books.GatewayAccount, "toss"))

	line := gatewayLines(r)[0]
	assert.Equal(t, 1, line.Unknown)
	assert.Equal(t, payment.NotificationStats{Gateway: "toss", Origin: "checkout", Declared: true, Notifying: true, Sample: 20, Notified: 20}, line.Origins[0].NotificationStats)
	assert.Equal(t, payment.NotificationStats{Gateway: "toss", Origin: "recurring", Declared: true, Sample: 20}, line.Origins[1].NotificationStats)
	assert.Equal(t, 20, line.Origins[0].SettledBy.Notification)
	assert.Equal(t, 22, line.Origins[1].SettledBy.Asking)
	assert.Regexp(t, `toss +recurring +notifies +0 of 20 notified, drifted: silent +0 +22 +0`, r.Must("gateways"))
}

func TestGatewayThatStartsNotifyingIsAnnouncedAndAHandfulProvesNothing(t *testing.T) {
	r := newRig(t, `gateways: {toss: {notifies: [checkout], ask_after: [5m]}, portone: {ask_after: [5m]}}`)
	r.Process("server")
	r.Process("worker")
	timeOutPaid(r, "toss", "checkout", 0, 19)
	for _, orderID := range timeOutPaid(r, "toss", "recurring", 100, 19) {
		notify(r, "toss", orderID)
	}
	for _, orderID := range timeOutPaid(r, "portone", "recurring", 200, 20) {
		notify(r, "portone", orderID)
	}
	r.UntilCount(39, "payments WHERE status = 'approved'")
	r.Advance(10 * time.Minute)
	r.UntilCount(58, "payments WHERE status = 'approved'")

	r.Process("scheduler")
	alert := r.UntilAlert("portone: now notifies for recurring payments")
	assert.Contains(t, alert, "20 of the last 20")
	assert.Contains(t, alert, "add this origin to `notifies`")
	r.UntilIdle()
	for _, origin := range gatewayLines(r)[1].Origins {
		assert.Equal(t, 19, origin.Sample)
		assert.False(t, origin.Drifted())
	}
	assert.Empty(t, r.Alerts("toss"))

	notify(r, "toss", timeOutPaid(r, "toss", "recurring", 300, 1)[0])
	r.UntilCount(59, "payments WHERE status = 'approved'")
	r.Advance(10 * time.Minute)
	r.UntilAlert("toss: now notifies for recurring payments")
	assert.Empty(t, r.Alerts("has stopped"))
}

func TestGatewaysShowsBacklogOldestUnknownOutageAndDecisionsWithinTheWindow(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	stop := r.Process("worker")
	r.Decide(handedOver(r, order), books.MarkSucceeded)
	r.Gateways["toss"].SetFault(sim.ServerError)
	importUnknown(r, "toss", 6, sim.Paid)
	r.UntilAlert("toss: not answering")
	stop()
	r.Advance(3 * time.Hour)

	line := gatewayLines(r)[0]
	assert.Equal(t, []int{6, 6, 1}, []int{line.Unknown, line.Backlog, line.Origins[0].SettledBy.Person})
	assert.WithinDuration(t, r.Now().Add(-3*time.Hour), line.OldestUnknownAt, 5*time.Minute)
	require.NotNil(t, line.Outage)
	assert.Regexp(t, `^toss +toss +6 +3.* 6 +unavailable since`, strings.Split(r.Must("gateways"), "\n")[1])

	r.Advance(payment.DriftWindow)
	assert.Zero(t, gatewayLines(r)[0].Origins[0].SettledBy)
}
