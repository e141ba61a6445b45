package payment_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

type (
	statuses = []payment.Status
	events   = []books.EventType
)

const unknown, approved, failed, cancelled = payment.Unknown, payment.Approved, payment.Failed, payment.Cancelled

func TestApprovalWhoseAnswerWasLostIsFoundBehindADeclinedRetry(t *testing.T) {
	for _, retry := range [][2]string{{first, second}, {"", ""}} {
		o := newOrder(t)
		o.gatewayHas("A", 100, adapters.Approved)
		o.gatewayHas("B", 100, adapters.Failed)
		o.report(unknown, retry[0], "A")
		o.report(failed, retry[1], "B")
		assert.Equal(t, unknown, o.Status)
		o.finishWork()
		assert.Equal(t, statuses{approved, failed}, o.statuses())
		assert.Equal(t, "A", o.GatewayRef)
		assert.Equal(t, events{books.PaymentApproved}, o.events)

		o.inquire(payment.AllTries)
		assert.False(t, o.InReview, "the retry's failure does not take the approval back")
	}
}

func TestOrderDoesNotFailByAnAnswerAboutAnotherAttempt(t *testing.T) {
	for _, refs := range [][2]string{{"A", "B"}, {"", ""}} {
		o := newOrder(t)
		o.byOrderOnly = true
		o.gatewayHas("A", 100, adapters.Approved)
		o.gatewayHas("B", 100, adapters.Failed)
		o.report(unknown, first, refs[0])
		o.report(unknown, second, refs[1])
		o.finishWork()
		assert.Equal(t, statuses{unknown, failed}, o.statuses())
		assert.Equal(t, books.UnresolvedPayment, o.Review)
	}
}

func TestOrderFailsOnceAllItsAttemptsHave(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Failed)
	o.gatewayHas("B", 100, adapters.Failed)
	o.report(unknown, second, "B")
	o.report(unknown, first, "A")
	o.finishWork()
	assert.Equal(t, events{books.PaymentFailed}, o.events)
	assert.Equal(t, []string{"A", "B"}, []string{o.Tries[0].GatewayRef, o.Tries[1].GatewayRef})
	assert.Empty(t, o.work)
}

func TestFailedOrderIsPaidAtALowerAmount(t *testing.T) {
	for _, status := range []payment.Status{approved, unknown} {
		o := newOrder(t)
		o.gatewayHas("B", 90, adapters.Approved)
		o.report(failed, first, "")
		require.Error(t, o.tell(payment.PaymentFacts{Amount: 90, RequestedAt: first}), "one attempt has one amount")
		require.NoError(t, o.tell(payment.PaymentFacts{Amount: 90, Status: status, RequestedAt: second}))
		o.finishWork()
		o.report(failed, first, "")
		assert.Equal(t, []any{approved, int64(90), int64(90)}, []any{o.Status, o.Amount, o.booked[books.GatewayAccount]})
		assert.False(t, o.InReview)
	}
}

func TestSecondApprovalIsBookedOnlyWhenLookupsConfirmTwoIDs(t *testing.T) {
	for name, c := range map[string]struct {
		second      adapters.Outcome
		byOrderOnly bool
		owed        int64
		review      books.ReviewKind
	}{
		"both are confirmed":         {adapters.Approved, false, 100, books.PaidTwice},
		"the gateway shows only one": {adapters.Approved, true, 0, books.PaidTwice},
		"the second has failed":      {adapters.Failed, false, 0, ""},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOrder(t)
			o.byOrderOnly = c.byOrderOnly
			o.gatewayHas("A", 100, adapters.Approved)
			o.gatewayHas("B", 100, c.second)
			o.report(approved, "", "A")
			o.report(approved, "", "B")
			assert.Equal(t, books.PaidTwice, o.Review)
			assert.EqualValues(t, 100, o.booked[books.GatewayAccount])
			o.finishWork()
			assert.Equal(t, c.review, o.Review)
			assert.Equal(t, -c.owed, o.booked[books.OwedToBuyersAccount])
			assert.Empty(t, o.cancelled)
		})
	}
}

func TestRefundThatIsReportedUnderItsOwnIDIsNoSecondApproval(t *testing.T) {
	o := newOrder(t)
	o.report(approved, first, "A")
	require.NoError(t, o.tell(payment.PaymentFacts{Status: approved, RequestedAt: first, GatewayRef: "refund-1", CancelledAmount: 30}))
	assert.Equal(t, []any{statuses{approved}, "A", int64(30)}, []any{o.statuses(), o.GatewayRef, o.CancelledAmount})
}

func TestAttemptWithoutAnIDIsNotAskedAboutForEverOnceTheOrderIsPaid(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("B", 100, adapters.Approved)
	o.report(unknown, first, "")
	o.report(approved, second, "B")
	o.inquire(payment.OpenTries)
	assert.Equal(t, statuses{unknown, approved}, o.statuses())
	assert.Empty(t, o.work)
	assert.False(t, o.InReview)
}

func TestPaymentThatCannotBeAskedAboutGoesToAPersonUntilItHasAnID(t *testing.T) {
	o := newOrder(t)
	o.rules.Screen = func(l adapters.Lookup) adapters.Obstacle {
		return map[bool]adapters.Obstacle{true: adapters.NeedsGatewayRef}[l.GatewayRef == ""]
	}
	o.gatewayHas("A", 100, adapters.Approved)
	o.report(unknown, first, "")
	assert.Equal(t, payment.NeedsRef, o.review.Evidence.Cause)
	assert.Empty(t, o.work)
	_, err := payment.AskNow(o.Payment, o.rules, o.now)
	require.ErrorContains(t, err, "report its gateway_ref")

	o.report(unknown, first, "A")
	o.finishWork()
	assert.Equal(t, approved, o.Status)
	assert.False(t, o.InReview)
}

func TestMetadataIsMergedAndAGroupIsKept(t *testing.T) {
	o := newOrder(t)
	require.NoError(t, o.tell(payment.PaymentFacts{Group: "cart", Metadata: payment.Metadata{"a": "1", "b": "1"}}))
	require.NoError(t, o.tell(payment.PaymentFacts{Metadata: payment.Metadata{"b": "2"}}))
	assert.Equal(t, []any{"cart", payment.Metadata{"a": "1", "b": "2"}}, []any{o.Group, o.Metadata})
	require.ErrorContains(t, o.tell(payment.PaymentFacts{Group: "other"}), "group")

	many := payment.Metadata{}
	for i := range 19 {
		many[fmt.Sprint("key", i)] = ""
	}
	require.ErrorContains(t, o.tell(payment.PaymentFacts{Metadata: many}), "21 keys")
	_, err := payment.Report{PaymentFacts: payment.PaymentFacts{Metadata: payment.Metadata{"a": "\x00"}}}.Check(now)
	assert.ErrorContains(t, err, "metadata")
}

func TestFailureUnderAnIDEndsEveryAttemptThatHasIt(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Failed)
	o.report(unknown, first, "A")
	o.report(failed, second, "A")
	o.finishWork()
	assert.Equal(t, events{books.PaymentFailed}, o.events)
}

func TestAttemptIsAskedAboutAgainWhenTheApprovalThatHidItIsReversed(t *testing.T) {
	o := newOrder(t)
	retry := o.gatewayHas("B", 100, adapters.Approved)
	o.report(unknown, first, "")
	o.report(approved, second, "B")
	o.finishWork()
	retry.outcome = adapters.Failed
	o.inquire(payment.AllTries)
	o.decide(books.ReverseOurs)
	o.finishWork()
	assert.Equal(t, books.UnresolvedPayment, o.Review)
}

func TestIDsThatTheGatewayDoesNotKnowFailNoOrderThatIsStillPending(t *testing.T) {
	o := newOrder(t)
	o.rules.NotFoundAfter = map[adapters.Origin]time.Duration{adapters.Checkout: time.Minute}
	deposit := o.gatewayHas("B", 100, adapters.Pending)
	o.report(unknown, first, "session-1")
	o.report(unknown, second, "session-2")
	o.inquire(payment.OpenTries)
	assert.Equal(t, unknown, o.Status)

	deposit.outcome = adapters.Approved
	o.finishWork()
	assert.Equal(t, events{books.PaymentApproved}, o.events)
}
