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

func paidOrder(t *testing.T) (*order, *attempt) {
	o := newOrder(t)
	o.report(approved, first, "A")
	return o, o.gatewayHas("A", 100, adapters.Approved)
}

func minute(n int) time.Time { return now.Add(time.Duration(n) * time.Minute) }

func (o *order) refund(id string, amount int64, status payment.RefundStatus, requestedAt time.Time) error {
	facts := payment.RefundFacts{Amount: amount, Status: status}
	if !requestedAt.IsZero() {
		facts.RequestedAt = requestedAt.Format(time.RFC3339)
	}
	return o.saveUnlessRefused(facts.Apply(id, o.Payment, o.rules, o.now))
}

func TestUnknownRefundSucceedsOnlyByAGatewaysRefundOfItsOwn(t *testing.T) {
	for name, c := range map[string]struct {
		requested, made []int
		succeeded       []bool
	}{
		"its own":                       {[]int{3}, []int{4}, []bool{true}},
		"none":                          {[]int{3}, nil, []bool{false}},
		"one that is older":             {[]int{3}, []int{2}, []bool{false}},
		"two equal ones":                {[]int{3, 3}, []int{4, 5}, []bool{true, true}},
		"one that either may have made": {[]int{3, 4}, []int{5}, []bool{false, false}},
		"one before the second request": {[]int{3, 5}, []int{4}, []bool{true, false}},
		"two to choose from":            {[]int{3}, []int{4, 5}, []bool{false}},
	} {
		t.Run(name, func(t *testing.T) {
			o, paid := paidOrder(t)
			for _, at := range c.made {
				paid.refunds = append(paid.refunds, adapters.Refund{Amount: 30, At: minute(at)})
			}
			for i, at := range c.requested {
				require.NoError(t, o.refund(fmt.Sprint(i), 30, "", minute(at)))
			}
			o.finishWork()
			for i, succeeded := range c.succeeded {
				refund, err := o.Refund(fmt.Sprint(i))
				require.NoError(t, err)
				assert.Equal(t, []bool{succeeded, !succeeded}, []bool{refund.Status == payment.RefundSucceeded, refund.InReview}, i)
			}
			assert.Equal(t, paid.refunded(), o.CancelledAmount)
		})
	}
}

func TestRefundThatIsClaimedOrWasBookedBeforeIsNotClaimedAgain(t *testing.T) {
	o, paid := paidOrder(t)
	paid.refunds = []adapters.Refund{{Amount: 30, At: minute(5)}}
	require.NoError(t, o.refund("first", 30, "", time.Time{}))
	o.finishWork()
	assert.Equal(t, events{books.PaymentApproved, books.PaymentRefunded, books.RefundSucceededEvent}, o.events)
	require.NoError(t, o.refund("second", 30, "", minute(4)))
	o.finishWork()
	assert.Equal(t, "second", o.review.Evidence.Outside.Reference)

	o, paid = paidOrder(t)
	paid.refunds = []adapters.Refund{{Amount: 30, At: minute(5)}}
	o.inquire(payment.AllTries)
	require.NoError(t, o.refund("without its time", 30, "", time.Time{}))
	o.finishWork()
	assert.Equal(t, books.UnresolvedRefund, o.Review)
}

func TestRefundedTotalIsTheGreatestKnownAndNeverASum(t *testing.T) {
	o, paid := paidOrder(t)
	require.NoError(t, o.tell(payment.PaymentFacts{Status: approved, CancelledAmount: 30}))
	for range 2 {
		require.NoError(t, o.refund("r1", 30, payment.RefundSucceeded, minute(3)))
	}
	assert.EqualValues(t, 30, o.CancelledAmount)
	require.NoError(t, o.refund("r2", 30, payment.RefundSucceeded, minute(4)))
	assert.EqualValues(t, 60, o.CancelledAmount, "two equal refunds stay two")
	require.ErrorContains(t, o.refund("r3", 50, payment.RefundSucceeded, minute(5)), "add up to 110")
	require.ErrorContains(t, o.refund("r2", 20, "", minute(4)), "differs")
	require.ErrorContains(t, o.refund("r2", 30, payment.RefundFailed, minute(4)), "contradicts")

	paid.refunds = []adapters.Refund{{Amount: 30}, {Amount: 30}, {Amount: 30}}
	o.finishWork()
	assert.EqualValues(t, 10, o.booked[books.GatewayAccount], "the first may have been a refund of its own, so the gateway was asked")
}

func TestUnknownRefundsReachAPersonOneAfterTheOther(t *testing.T) {
	o, _ := paidOrder(t)
	require.NoError(t, o.refund("r1", 30, "", minute(3)))
	require.NoError(t, o.refund("r2", 20, "", minute(4)))
	o.finishWork()
	o.decide(books.MarkSucceeded)
	assert.EqualValues(t, 20, o.review.Amount)
	o.decide(books.MarkFailed)
	assert.Equal(t, events{books.PaymentApproved, books.PaymentRefunded, books.RefundSucceededEvent, books.RefundFailedEvent}, o.events)
	assert.Equal(t, []any{int64(30), false}, []any{o.CancelledAmount, o.InReview})
}
