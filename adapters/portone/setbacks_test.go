package portone_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/portone"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/portonesim"
	"github.com/tieout/tieout/internal/sim/simtest"
)

func simulated(settings string) stub.Account {
	return stub.Account{Provider: portone.Provider(), Credentials: "api_secret: simulated-portone-api-secret, " + settings}
}

func TestRefundThatIsUnderWayOrFailedIsNotRefunded(t *testing.T) {
	for _, c := range []struct {
		payment sim.Payment
		verdict string
		lines   []string
	}{
		{simtest.Refunded(sim.VirtualAccount, 100, ""), "100 refunded, 0 pending, 0 failed", []string{"event-2 order-1 -100 KRW"}},
		{
			simtest.Refunded(sim.VirtualAccount, 100, sim.RefundUnderWay), "0 refunded, 100 pending, 0 failed",
			[]string{"event-2 order-1 -100 KRW pending"},
		},
		{
			simtest.Refunded(sim.VirtualAccount, 100, sim.RefundReturned), "0 refunded, 0 pending, 100 failed and listed",
			[]string{"event-2 order-1 -100 KRW", "event-2:failed order-1 100 KRW refund_failure"},
		},
		{
			simtest.Refunded(sim.VirtualAccount, 30, sim.RefundReturned), "0 refunded, 0 pending, 30 failed and listed",
			[]string{"event-2 order-1 -30 KRW", "event-2:failed order-1 30 KRW refund_failure"},
		},
		{simtest.Refunded("", 100, sim.RefundUnderWay), "0 refunded, 100 pending, 0 failed", nil},
		{simtest.Refunded("", 100, sim.RefundAborted), "0 refunded, 0 pending, 100 failed", nil},
	} {
		simulator := simtest.Holding(portonesim.New(), c.payment)
		assert.Equal(t, "approved: "+c.verdict, stub.Refunds(simulated("").Verdict(t, simulator, order)))
		lines, err := simulated("").Lines(t, simulator)
		require.NoError(t, err)
		assert.Equal(t, append([]string{"event-1 order-1 100 KRW"}, c.lines...), lines)
	}
}

func TestOnlyTheLatestOfTwoEqualRefundsHasFailed(t *testing.T) {
	payment := simtest.Refunded(sim.VirtualAccount, 30, sim.RefundReturned)
	payment.Refunds = append([]sim.Refund{{ID: "r0", Amount: 30, At: stub.Now}}, payment.Refunds...)
	simulator := simtest.Holding(portonesim.New(), payment)
	assert.Equal(t, "approved: 30 refunded, 0 pending, 30 failed and listed", stub.Refunds(simulated("").Verdict(t, simulator, order)))
	lines, err := simulated("").Lines(t, simulator)
	require.NoError(t, err)
	assert.Equal(t, []string{
		"event-1 order-1 100 KRW", "event-2 order-1 -30 KRW", "event-3 order-1 -30 KRW", "event-3:failed order-1 30 KRW refund_failure",
	}, lines)
}

func TestListHasOnlyTheStoreThatLookupsSee(t *testing.T) {
	own, other := simtest.Paid("order-1"), simtest.Paid("order-2")
	other.Store = "store-2"
	for _, payments := range [][]sim.Payment{{own, other}, {other, own}, {other}} {
		_, err := simulated("").Lines(t, simtest.Holding(portonesim.New(), payments...))
		assert.ErrorContains(t, err, "store_id")
		assert.ErrorContains(t, err, "store-2")
	}

	both, chosen := simtest.Holding(portonesim.New(), own, other), simulated("store_id: store-2")
	lines, err := chosen.Lines(t, both)
	require.NoError(t, err)
	assert.Equal(t, []string{"event-2 order-2 100 KRW"}, lines)
	assert.Equal(t, adapters.Approved, chosen.Verdict(t, both, adapters.Lookup{OrderID: "order-2"}).Outcome)
}

func TestSecondStoreStopsTheListThoughNoLookupSeesAPaymentYet(t *testing.T) {
	own, other := simtest.Paid("order-1"), simtest.Paid("order-2")
	other.Store = "store-2"
	simulator := simtest.Holding(portonesim.New(), own, other)
	_, err := simulated("").Lines(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/payments/") {
			stub.Reply(http.StatusNotFound, `{"type":"PAYMENT_NOT_FOUND"}`)(w, r)
			return
		}
		simulator.ServeHTTP(w, r)
	}))
	assert.ErrorContains(t, err, "store_id")
}

func TestConvenienceStorePaymentIsWaitedForUntilItsDeadline(t *testing.T) {
	due := stub.Now.Add(72 * time.Hour)
	unpaid := sim.Payment{OrderID: "order-1", Amount: 100, Currency: "JPY", State: sim.Pending, Method: sim.ConvenienceStore, Deadline: due}
	assert.Equal(t, due, simulated("").Verdict(t, simtest.Holding(portonesim.New(), unpaid), order).Deadline)
}
