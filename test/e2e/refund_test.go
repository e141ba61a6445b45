package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestRefundsWhoseAnswersWereLostAreAskedAboutAndBookedOnce(t *testing.T) {
	r := newRig(t, `gateways: {toss: {ask_after: [20ms, 50ms, 200ms]}}`).Start()
	refundPath := func(id string) string { return paymentPath("toss", order) + "/refunds/" + id }
	assert.Equal(t, http.StatusNotFound, statusOf(r.Send(http.MethodPut, refundPath("r1"), `{"amount":10000}`)))
	atGateway(r, "toss", order, sim.Paid)
	r.Put(paymentPath("toss", order), facts(isApproved, `"metadata":{"cart":"7"}`))

	for _, id := range []string{"r1", "r2"} {
		r.Gateways["toss"].Refund(order, 10000, time.Time{})
		require.Equal(t, http.StatusCreated, statusOf(r.Send(http.MethodPut, refundPath(id), `{"amount":10000}`)))
		r.Until(id+" has succeeded", func() bool {
			return rig.Get[payment.PaymentRefund](r, refundPath(id)).Status == payment.RefundSucceeded
		})
		assert.Equal(t, http.StatusOK, statusOf(r.Send(http.MethodPut, refundPath(id), `{"amount":10000}`)))
	}
	r.Put(paymentPath("toss", order), facts(`"cancelled_amount":20000`))
	assert.Equal(t, 28000, r.Balance(books.GatewayAccount, "toss"))

	r.Put(refundPath("never-arrived"), `{"amount":10000}`)
	r.UntilAlert("a refund is still unknown")
	r.Decide(r.UntilReview(books.UnresolvedRefund), books.MarkFailed)
	r.UntilIdle()
	assert.Equal(t, []string{"refund.succeeded", "refund.succeeded"}, r.Events(`"status":"succeeded"`))
	assert.Equal(t, []string{"refund.failed"}, r.Events(`"id":"never-arrived"`))
	assert.Len(t, r.Events(`"metadata":{"cart":"7"}`), 6)
	assert.Zero(t, r.Count("work WHERE subject = $1", order))
	r.Must("verify")
}

func TestGatewayIsAskedNowEvenAboutASettledPayment(t *testing.T) {
	r := newRig(t, `gateways: {toss: {}, kakaopay: {ask_after: [1h]}}`).Start()
	atGateway(r, "toss", order, sim.Paid)
	r.Put(paymentPath("toss", order), facts(isApproved))
	r.Gateways["toss"].Refund(order, 48000, time.Time{})
	assert.Equal(t, http.StatusAccepted, statusOf(r.Send(http.MethodPost, paymentPath("toss", order)+"/inquiries", "")))
	untilStatus(r, "toss", order, payment.Cancelled)
	assert.Equal(t, http.StatusNotFound, statusOf(r.Send(http.MethodPost, paymentPath("toss", "other")+"/inquiries", "")))

	r.Put(paymentPath("kakaopay", order), facts())
	r.UntilAlert("can be asked only by its own id")
	assert.Equal(t, http.StatusConflict, statusOf(r.Send(http.MethodPost, paymentPath("kakaopay", order)+"/inquiries", "")))
	assert.Empty(t, r.Gateways["kakaopay"].Calls())
}
