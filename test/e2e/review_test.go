package e2e_test

import (
	"fmt"
	"net/http"
	"slices"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func handedOver(r *rig.Rig, orderID string) books.Review {
	r.T.Helper()
	atGateway(r, "toss", orderID, sim.Pending)
	r.Put(paymentPath("toss", orderID), facts())
	r.UntilIdle()
	return r.UntilReview(books.UnresolvedPayment)
}

func decisionPath(review books.Review) string {
	return fmt.Sprintf("/v1/reviews/%d/decision", review.ID)
}

func TestDecisionSettlesLikeAnAnswerAndIsShownBesideTheNextSimilarReview(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	first := handedOver(r, order)
	r.Must("review", "decide", fmt.Sprintf("%d@%d", first.ID, first.Version), "--action", "mark_succeeded", "--by", "night-shift",
		"--reason", "paid in the console <!channel>", "--occurred-at", "2026-03-03T09:00:00+09:00", "--provider-ref", "pay-7")

	settled := p(r, "toss", order)
	assert.Equal(t, payment.Approved, settled.Status)
	assert.Equal(t, "pay-7", settled.GatewayRef)
	assert.Equal(t, 2, r.Count("journal WHERE occurred_at = $1", rig.At("2026-03-03 09:00:00")))
	r.UntilArchived("gateway-toss", 0)

	second := handedOver(r, "order-1002")
	require.Len(t, second.Precedents, 1)
	assert.Equal(t, "night-shift", second.Precedents[0].DecidedBy)
	assert.Equal(t, books.MarkSucceeded, second.Precedents[0].Action)
	assert.Contains(t, r.UntilAlert("order-1002"), "paid in the console &lt;!channel&gt;")
	assert.Contains(t, r.Must("review", "show", fmt.Sprint(second.ID)), "night-shift")
}

func TestPeopleDecidingAtOnceApplyOneDecision(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	review := handedOver(r, order)
	statuses := make([]int, 8)
	var people sync.WaitGroup
	for i := range statuses {
		people.Go(func() {
			action := []books.Action{books.MarkSucceeded, books.MarkFailed}[i%2]
			statuses[i], _ = r.Send(http.MethodPost, decisionPath(review), fmt.Sprintf(`{"action":%q,"reason":"sure","version":%d}`, action, review.Version))
		})
	}
	people.Wait()
	slices.Sort(statuses)
	assert.Equal(t, []int{200, 409, 409, 409, 409, 409, 409, 409}, statuses)
	assert.Equal(t, 1, r.Count("decisions"))
}

func TestDecisionIsRefusedWithoutAReasonOrOnACaseThatHasChanged(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	review := handedOver(r, order)
	decide := func(action, reason string) int {
		status, _ := r.Send(http.MethodPost, decisionPath(review), fmt.Sprintf(`{"action":%q,"reason":%q,"version":%d}`, action, reason, review.Version))
		return status
	}
	assert.Equal(t, http.StatusUnprocessableEntity, decide("mark_failed", " "))
	assert.Equal(t, http.StatusUnprocessableEntity, decide("accept", "fine"))
	r.Put(paymentPath("toss", order), facts(`"gateway_ref":"pay-1"`))
	assert.Equal(t, http.StatusConflict, decide("mark_failed", "not found there"))
	assert.Equal(t, payment.Unknown, p(r, "toss", order).Status)
}

func TestAskAgainRunsTheWholeScheduleAndALateAnswerClosesTheReview(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Decide(handedOver(r, order), books.AskAgain)
	r.UntilReview(books.UnresolvedPayment)
	assert.Equal(t, 6, r.Gateways["toss"].Inquiries(order))

	atGateway(r, "toss", order, sim.Paid)
	notify(r, "toss", order)
	untilStatus(r, "toss", order, payment.Approved)
	assert.Empty(t, r.Reviews())
	assert.Equal(t, 1, r.Count("reviews WHERE closed_by = 'agreement'"))
}

func TestAnswerWithAnotherAmountBooksNothingUntilAPersonDecides(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Gateways["toss"].Put(sim.Payment{OrderID: order, Amount: 4800, Currency: "KRW", State: sim.Paid})
	r.Put(paymentPath("toss", order), facts())
	r.UntilIdle()
	assert.Zero(t, r.Count("journal"))
	assert.Len(t, r.Slack.Texts(), 1)

	r.Decide(r.UntilReview(books.PaymentMismatch), books.BookOutside)
	assert.Equal(t, 4800, r.Balance(books.GatewayAccount, "toss"))
	assert.Equal(t, int64(4800), p(r, "toss", order).Amount)
}

func TestApprovalTakenBackAndLowerRefundAreReversedOnlyByDecision(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	atGateway(r, "toss", order, sim.Paid)
	r.Gateways["toss"].Refund(order, 3000, time.Time{})
	r.Put(paymentPath("toss", order), facts(`"cancelled_amount":8000`))
	notify(r, "toss", order)
	review := r.UntilReview(books.RefundMismatch)
	assert.Equal(t, 40000, r.Balance(books.GatewayAccount, "toss"))
	r.Decide(review, books.BookOutside)
	assert.Equal(t, 45000, r.Balance(books.GatewayAccount, "toss"))

	atGateway(r, "toss", order, sim.Failed)
	notify(r, "toss", order)
	review = r.UntilReview(books.ApprovalTakenBack)
	assert.Equal(t, payment.Approved, p(r, "toss", order).Status)
	r.Decide(review, books.ReverseOurs)
	assert.Equal(t, payment.Failed, p(r, "toss", order).Status)
	assert.Zero(t, r.Balance(books.GatewayAccount, "toss"))
}

func TestDecisionAboveTheAmountNeedsASecondOperatorThroughEveryDoor(t *testing.T) {
	r := newRig(t, collecting, `second_operator_above: {KRW: 40000}`).Start()
	oneAdvance(r)
	failWithdrawals(r, sim.Drop)
	collect(r)
	r.Advance(time.Hour)
	review := r.UntilReview(books.UnresolvedWithdrawal)
	assert.Equal(t, []books.Action{books.MarkSucceeded, books.MarkFailed}, review.NeedsSecond)

	for _, want := range []int{http.StatusAccepted, http.StatusConflict} {
		status, _ := r.Send(http.MethodPost, decisionPath(review), `{"action":"mark_failed","reason":"not on the statement","version":1}`)
		assert.Equal(t, want, status)
	}
	r.UntilAlert("waits for a second operator")
	second := []string{"review", "decide", "1@1", "--action", "mark_failed", "--reason", "agreed"}
	assert.Equal(t, 2, r.Run(append(second, "--by", "someone-else")...).Status)
	assert.Equal(t, debt.AdvanceCollecting, advance(r, "a-1").Status)

	r.Must(append(second, "--token", r.Must("token", "create", "operator-2", "--role", "operator"))...)
	assert.Equal(t, debt.AdvanceOpen, advance(r, "a-1").Status)
	assert.Equal(t, 1, r.Count("decisions WHERE decided_by = 'operator-1' AND seconded_by = 'operator-2'"))

	failWithdrawals(r, sim.NoFault)
	r.Advance(24 * time.Hour)
	collect(r)
	r.Put("/v1/withdrawals/"+r.Bank.Debits()[0].Reference+"/return", `{"reason":"the bank called"}`)
	r.UntilReview(books.ReportedReturn)
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status, "one operator cannot have the seller debited again")
}
