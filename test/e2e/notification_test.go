package e2e_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
)

func unsignedNotification(orderID string, n int) string {
	return fmt.Sprintf(`{"eventType":"PAYMENT_STATUS_CHANGED","createdAt":"2026-03-03T10:00:00.%06d",
		"data":{"paymentKey":"made-%d","orderId":%q,"status":"DONE","totalAmount":48000}}`, n, n, orderID)
}

func TestNotificationBeforeTheReportSettlesItWithoutTheWaitOrAnAttempt(t *testing.T) {
	r := newRig(t, tossWaiting).Start()
	atGateway(r, "toss", order, sim.Paid)
	atGateway(r, "toss", "order-silent", sim.Paid)
	notify(r, "toss", order)
	r.Put(paymentPath("toss", "order-silent"), facts())
	r.Put(paymentPath("toss", order), facts())

	settled := untilStatus(r, "toss", order, payment.Approved)
	assert.Equal(t, books.ByNotification, settled.SettledBy)
	assert.Zero(t, settled.Attempts)
	assert.Zero(t, r.Gateways["toss"].Inquiries("order-silent"))

	r.Advance(10 * time.Minute)
	assert.Equal(t, books.ByAsking, untilStatus(r, "toss", "order-silent", payment.Approved).SettledBy)
}

func TestForgedNotificationsChangeNothingAndAFloodPromptsFewInquiries(t *testing.T) {
	r := newRig(t, tossWaiting, `gateways: {portone: {}}`).Start()
	atGateway(r, "toss", order, sim.Pending)
	r.Put(paymentPath("toss", order), facts())

	status, _ := r.Send(http.MethodPost, "/notify/portone", `{"type":"Transaction.Paid","data":{"paymentId":"order-1001"}}`)
	assert.Equal(t, http.StatusUnauthorized, status)
	for n := range 300 {
		status, _ := r.Send(http.MethodPost, "/notify/toss", unsignedNotification(order, n))
		assert.Equal(t, http.StatusOK, status)
	}
	r.UntilIdle()

	assert.Equal(t, payment.Unknown, p(r, "toss", order).Status)
	assert.Zero(t, p(r, "toss", order).Attempts)
	assert.InDelta(t, 3, r.Gateways["toss"].Inquiries(order), 2)
	assert.LessOrEqual(t, r.Count("notifications"), 6)
}

func TestReplayedNotificationOfASettledPaymentIsNotAskedAboutAgain(t *testing.T) {
	r := newRig(t, tossWaiting).Start()
	atGateway(r, "toss", order, sim.Paid)
	r.Put(paymentPath("toss", order), facts())
	for range 3 {
		notify(r, "toss", order)
		r.UntilIdle()
	}
	assert.Equal(t, 1, r.Gateways["toss"].Inquiries(order))
}

func TestNotificationsOfUnreportedPaymentsAreCappedAndExpire(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Exec("ALTER SEQUENCE early_notification_slots MAXVALUE 9")
	r.Start()
	for n := range 30 {
		r.Send(http.MethodPost, "/notify/toss", unsignedNotification(orderNumber(n), n))
	}
	assert.Equal(t, 10, r.Count("early_notifications"))
	assert.Equal(t, 1, r.Count("early_notifications WHERE order_id = $1", orderNumber(29)), "the newest are kept")
	assert.Empty(t, r.Gateways["toss"].Calls())

	r.Advance(25 * time.Hour)
	r.UntilCount(0, "early_notifications")
}

func TestBadNotificationsGetAClearRefusal(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	for body, want := range map[string]int{"<html>": http.StatusBadRequest, strings.Repeat(" ", 1<<20+1): http.StatusRequestEntityTooLarge} {
		status, _ := r.Send(http.MethodPost, "/notify/toss", body)
		assert.Equal(t, want, status)
	}
	status, _ := r.Send(http.MethodPost, "/notify/nobody", "{}")
	assert.Equal(t, http.StatusNotFound, status)
}

func TestNotificationOfASettledPaymentSurvivesAGatewayWhoseAnswersLag(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Put(paymentPath("toss", order), facts(`"status":"failed"`))
	r.Gateways["toss"].Put(sim.Payment{OrderID: order, Amount: 48000, Currency: "KRW", State: sim.Paid, VisibleAt: r.Now().Add(time.Minute)})
	notify(r, "toss", order)
	r.UntilIdle()
	r.Advance(2 * time.Minute)
	r.UntilReview(books.ApprovedAfterFailed)
}
