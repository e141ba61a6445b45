package sim_test

import (
	"fmt"
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/tosssim"
)

const firstKey, secondKey = "cancel-key-0000001", "cancel-key-0000002"

func attempt(ref string, state sim.State) sim.Payment {
	return sim.Payment{OrderID: "order-1", Ref: ref, Amount: 1000, Currency: "KRW", State: state}
}

func byRef(ref string) adapters.Lookup {
	return adapters.Lookup{OrderID: "order-1", GatewayRef: ref, ByRef: true}
}

func (p gatewayPair) verdictOf(t *testing.T, lookup adapters.Lookup) adapters.Verdict {
	t.Helper()
	answer, err := p.adapter.Inquire(t.Context(), lookup)
	require.NoError(t, err)
	return p.adapter.Interpret(answer)
}

func (p gatewayPair) send(t *testing.T, ref, key string) (adapters.CancelReply, error) {
	truth, _ := p.Attempt(ref)
	request := adapters.CancelRequest{Lookup: byRef(ref), Remaining: truth.Balance(), Key: key, Reason: "late approval"}
	return p.adapter.(adapters.Canceller).Cancel(t.Context(), request)
}

func (p gatewayPair) cancel(t *testing.T, ref, key string) adapters.CancelOutcome {
	t.Helper()
	reply, err := p.send(t, ref, key)
	require.NoError(t, err)
	return reply.Outcome
}

func (p gatewayPair) refundedByCancels() (sum int64) {
	for _, call := range p.Cancels() {
		sum += call.Refunded
	}
	return sum
}

func TestPutAddsAnAttemptOnlyForANewRef(t *testing.T) {
	forEachGateway(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("", sim.Pending))
		madeUp := p.Ref("order-1")
		p.Put(attempt("b", sim.Pending))
		p.Put(attempt("", sim.Failed))
		assert.Equal(t, "b", p.Ref("order-1"))

		p.Put(attempt(madeUp, sim.Paid))
		assert.Equal(t, madeUp, p.Ref("order-1"))
		assert.Len(t, p.Payments(), 2)
		second, _ := p.Attempt("b")
		assert.Equal(t, sim.Failed, second.State)
		assert.Equal(t, madeUp, p.verdict(t).GatewayRef)
		assert.Panics(t, func() { p.Put(sim.Payment{OrderID: "order-2", Ref: "b"}) })
	})
}

func TestLookupByRefIsAboutThatAttemptAlone(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("a", sim.Paid))
		p.Put(attempt("b", sim.Failed))

		paid, failed := p.verdictOf(t, byRef("a")), p.verdictOf(t, byRef("b"))
		assert.Equal(t, []any{adapters.Approved, "order-1", "a"}, []any{paid.Outcome, paid.OrderID, paid.GatewayRef})
		assert.Contains(t, []adapters.Outcome{adapters.Failed, adapters.Declined}, failed.Outcome)
		assert.Equal(t, "b", failed.GatewayRef)
		assert.Contains(t, []adapters.Outcome{adapters.NotFound, adapters.Unclear}, p.verdictOf(t, byRef("c")).Outcome)
	})
}

func TestAnswerAboutAnotherOrdersAttemptNamesThatOrder(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("a", sim.Failed))
		p.Put(sim.Payment{OrderID: "order-2", Ref: "theirs", Amount: 1000, Currency: "KRW", State: sim.Paid})

		verdict := p.verdictOf(t, byRef("theirs"))
		if p.Adapter() == "portone" {
			assert.Equal(t, adapters.NotFound, verdict.Outcome)
		} else {
			assert.Equal(t, "order-2", verdict.OrderID)
		}
	})
}

func TestCancelHitsOnlyTheApprovalThatItNames(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("a", sim.Paid))
		p.Put(attempt("b", sim.Paid))

		outcome := p.cancel(t, "a", firstKey)
		if p.Adapter() == "portone" {
			// Its call cannot tell two successes apart, so none is sent.
			assert.Equal(t, adapters.CancelUnclear, outcome)
			assert.Equal(t, "PAID:more_than_once", p.verdictOf(t, byRef("a")).Code)
			assert.Empty(t, p.Cancels())
			return
		}
		assert.Equal(t, adapters.CancelAccepted, outcome)
		assert.EqualValues(t, 1000, p.verdictOf(t, byRef("a")).Refunded)
		kept := p.verdictOf(t, byRef("b"))
		assert.Equal(t, adapters.Approved, kept.Outcome)
		assert.Zero(t, kept.Refunded)
		assert.Equal(t, "b", p.Ref("order-1"))
	})
}

func TestCancelOfAFailedAttemptLeavesTheOrdersApprovalAlone(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("a", sim.Paid))
		p.Put(attempt("b", sim.Failed))
		for _, ref := range []string{"b", "", "..", "unknown"} {
			assert.NotEqual(t, adapters.CancelAccepted, p.cancel(t, ref, firstKey+ref), ref)
		}
		assert.Zero(t, p.refundedByCancels())
		assert.Equal(t, adapters.CancelAccepted, p.cancel(t, "a", secondKey))
		assert.EqualValues(t, 1000, p.refundedByCancels())
	})
}

func TestCancelsAtTheSameMomentRefundWhatRemainsOnce(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("a", sim.Paid))
		p.Refund("order-1", 300, time.Time{})
		var senders sync.WaitGroup
		for number := range 8 {
			senders.Go(func() {
				_, err := p.send(t, "a", fmt.Sprint(firstKey, number/2))
				assert.NoError(t, err)
			})
		}
		senders.Wait()
		assert.EqualValues(t, 700, p.refundedByCancels())
		assert.EqualValues(t, 1000, p.verdictOf(t, byRef("a")).Refunded)
		assert.Equal(t, adapters.CancelAccepted, p.cancel(t, "a", secondKey))
	})
}

func TestCancelWhoseConnectionBreaksIsNotSentAgain(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		p.Put(attempt("a", sim.Paid))
		// This leaves a connection open, and net/http repeats requests only on one that it has used before.
		p.verdictOf(t, byRef("a"))
		p.ChooseFault(func(r *http.Request) sim.Fault {
			if sim.IsCancel(r) {
				return sim.ActThenDrop
			}
			return sim.NoFault
		})
		_, err := p.send(t, "a", firstKey)
		require.Error(t, err)
		assert.Len(t, p.Cancels(), 1)
		assert.EqualValues(t, 1000, p.verdictOf(t, byRef("a")).Refunded)
	})
}

func TestEachBehaviourOfACancelShowsInItsReplyAndTheNextLookup(t *testing.T) {
	for _, c := range []struct {
		behaviour         sim.CancelBehaviour
		outcome           adapters.CancelOutcome
		refunded, pending int64
	}{
		{"", adapters.CancelAccepted, 1000, 0},
		{sim.CancelRefused, adapters.CancelRefused, 0, 0},
		{sim.CancelUnderWay, adapters.CancelAccepted, 0, 1000},
		{sim.CancelAborts, adapters.CancelAccepted, 0, 0},
		{sim.CancelIgnored, adapters.CancelAccepted, 0, 0},
	} {
		forEachCanceller(t, func(t *testing.T, p gatewayPair) {
			payment := attempt("a", sim.Paid)
			payment.OnCancel = c.behaviour
			p.Put(payment)
			assert.Equal(t, c.outcome, p.cancel(t, "a", firstKey), c.behaviour)
			assert.Equal(t, c.refunded+c.pending, p.refundedByCancels(), c.behaviour)

			want := []int64{c.refunded, c.pending}
			if p.Adapter() == "nicepay" || p.Adapter() == "kakaopay" {
				// These have no word for a refund under way.
				want = []int64{c.refunded + c.pending, 0}
			}
			verdict := p.verdictOf(t, byRef("a"))
			assert.Equal(t, adapters.Approved, verdict.Outcome, c.behaviour)
			assert.Equal(t, want, []int64{verdict.Refunded, verdict.RefundPending}, c.behaviour)
		})
	}
}

func TestKeyIsReplayedForAsLongAsTheGatewayKeepsIt(t *testing.T) {
	keyLives := map[string]time.Duration{"toss": 15 * 24 * time.Hour, "portone": 3 * time.Hour, "stripe": 24 * time.Hour}
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		payment := attempt("a", sim.Paid)
		payment.OnCancel = sim.CancelAborts
		p.Put(payment)
		p.cancel(t, "a", firstKey)
		p.Change("order-1", func(payment *sim.Payment) { payment.OnCancel = "" })

		if life, remembers := keyLives[p.Adapter()]; remembers {
			p.elapsed.Store(int64(life - time.Second))
			p.cancel(t, "a", firstKey)
			assert.Equal(t, sim.CancelCall{OrderID: "order-1", Ref: "a", Key: firstKey}, p.Cancels()[1])
			p.elapsed.Store(int64(life))
		}
		p.cancel(t, "a", firstKey)
		assert.EqualValues(t, 1000, p.refundedByCancels())
		assert.EqualValues(t, 1000, p.verdictOf(t, byRef("a")).Refunded)
	})
}

func TestPaidVirtualAccountNeedsARefundAccount(t *testing.T) {
	forEachCanceller(t, func(t *testing.T, p gatewayPair) {
		payment := attempt("a", sim.Paid)
		payment.Method = sim.VirtualAccount
		p.Put(payment)
		want := adapters.CancelNeedsAccount
		if p.Adapter() == "stripe" || p.Adapter() == "kakaopay" {
			want = adapters.CancelAccepted
		}
		assert.Equal(t, want, p.cancel(t, "a", firstKey))
	})
}

func TestMerchantsOwnRefundNeverTakesMoreThanRemains(t *testing.T) {
	gateway := tosssim.New()
	gateway.Put(attempt("A", sim.Paid))
	gateway.Put(attempt("B", sim.Failed))
	for _, amount := range []int64{600, 600, 400, 1} {
		gateway.RefundIfLeft("A", amount)
		gateway.RefundIfLeft("B", amount)
	}
	paid, _ := gateway.Attempt("A")
	failed, _ := gateway.Attempt("B")
	assert.EqualValues(t, 1000, paid.Refunded())
	assert.Len(t, paid.Refunds, 2)
	assert.Empty(t, failed.Refunds)
}

func TestRefundsOfOneSecondAreListedOldestFirst(t *testing.T) {
	forEachGateway(t, func(t *testing.T, pair gatewayPair) {
		pair.Put(attempt("pi_A", sim.Paid))
		pair.RefundIfLeft("pi_A", 400)
		pair.RefundIfLeft("pi_A", 600)
		refunds := pair.verdict(t).Refunds
		require.Len(t, refunds, 2)
		assert.Equal(t, []int64{400, 600}, []int64{refunds[0].Amount, refunds[1].Amount})
	})
}
