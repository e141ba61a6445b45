package sim_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/kakaopay"
	"github.com/tieout/tieout/adapters/nicepay"
	"github.com/tieout/tieout/adapters/portone"
	"github.com/tieout/tieout/adapters/stripe"
	"github.com/tieout/tieout/adapters/toss"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/kakaopaysim"
	"github.com/tieout/tieout/internal/sim/nicepaysim"
	"github.com/tieout/tieout/internal/sim/portonesim"
	"github.com/tieout/tieout/internal/sim/stripesim"
	"github.com/tieout/tieout/internal/sim/tosssim"
)

var gatewayNoon = time.Date(2026, 3, 2, 3, 0, 0, 0, time.UTC)

// gatewayPair is a simulator and its adapter, on one clock.
type gatewayPair struct {
	*sim.Gateway
	adapter adapters.Gateway
	elapsed *atomic.Int64
}

// forEachGateway leaves out KakaoPay, which has no lookup by order id, no list and no notifications.
func forEachGateway(t *testing.T, test func(*testing.T, gatewayPair)) {
	forEachOf(t, test, tosssim.New(), portonesim.New(), nicepaysim.New(), stripesim.New())
}

func forEachCanceller(t *testing.T, test func(*testing.T, gatewayPair)) {
	forEachGateway(t, test)
	forEachOf(t, test, kakaopaysim.New())
}

var providers = map[string]adapters.Provider{
	"toss": toss.Provider(), "portone": portone.Provider(), "nicepay": nicepay.Provider(), "stripe": stripe.Provider(),
	"kakaopay": kakaopay.Provider(),
}

func forEachOf(t *testing.T, test func(*testing.T, gatewayPair), gateways ...*sim.Gateway) {
	for _, gateway := range gateways {
		t.Run(gateway.Adapter(), func(t *testing.T) {
			server := httptest.NewServer(gateway)
			defer server.Close()
			pair := gatewayPair{Gateway: gateway, elapsed: new(atomic.Int64)}
			now := func() time.Time { return gatewayNoon.Add(time.Duration(pair.elapsed.Load())) }
			gateway.SetClock(now)
			settings, err := adapters.ParseSettings(gateway.Settings(server.URL))
			require.NoError(t, err)
			pair.adapter, err = providers[gateway.Adapter()].NewGateway(adapters.Env{Settings: settings, Client: server.Client(), Now: now})
			require.NoError(t, err)
			test(t, pair)
		})
	}
}

func (p gatewayPair) verdict(t *testing.T) adapters.Verdict {
	return p.verdictOf(t, adapters.Lookup{OrderID: "order-1"})
}

func (p gatewayPair) listed(t *testing.T) (amounts []int64) {
	day := adapters.Period{From: gatewayNoon, Until: gatewayNoon.Add(time.Hour)}
	for record, err := range p.adapter.(adapters.Recorder).Records(t.Context(), day) {
		require.NoError(t, err)
		amounts = append(amounts, record.Money.Amount)
	}
	return amounts
}

func TestGatewayShowsAndListsAPaymentOnlyAfterItsLag(t *testing.T) {
	forEachGateway(t, func(t *testing.T, pair gatewayPair) {
		pair.Put(sim.Payment{
			OrderID: "order-1", Amount: 900, Currency: "KRW", State: sim.Paid,
			VisibleAt: gatewayNoon.Add(time.Minute), ListedAt: gatewayNoon.Add(time.Hour),
		})
		pair.Refund("order-1", 200, time.Time{})
		assert.Equal(t, adapters.NotFound, pair.verdict(t).Outcome)

		pair.elapsed.Store(int64(time.Minute))
		assert.EqualValues(t, 200, pair.verdict(t).Refunded)
		assert.Empty(t, pair.listed(t))

		pair.elapsed.Store(int64(time.Hour))
		assert.ElementsMatch(t, []int64{900, -200}, pair.listed(t))
		assert.Equal(t, 2, pair.Inquiries("order-1"))
	})
}

func TestGatewayListsAPaymentOnceHoweverOftenItChanges(t *testing.T) {
	forEachGateway(t, func(t *testing.T, pair gatewayPair) {
		for _, state := range []sim.State{sim.Failed, sim.Paid, sim.AwaitingDeposit, sim.Paid} {
			pair.Put(sim.Payment{OrderID: "order-1", Amount: 900, Currency: "KRW", State: state})
			assert.Equal(t, state == sim.Paid, pair.verdict(t).Outcome == adapters.Approved, state)
			assert.Equal(t, state == sim.Paid, len(pair.listed(t)) == 1, state)
		}
		assert.Len(t, pair.Payments(), 1)
	})
}

func TestGatewayThatRejectsTheKeyCountsNoInquiry(t *testing.T) {
	forEachGateway(t, func(t *testing.T, pair gatewayPair) {
		pair.RejectKey(true)
		_, err := pair.adapter.Inquire(t.Context(), adapters.Lookup{OrderID: "order-1"})
		require.Error(t, err)
		assert.Equal(t, adapters.KeyRejected, adapters.AsFault(err).Kind)
		assert.Zero(t, pair.Inquiries("order-1"))
	})
}

func TestGatewayRedeliversUnderOneIDAndDemandsItsAcknowledgement(t *testing.T) {
	forEachGateway(t, func(t *testing.T, pair gatewayPair) {
		ids := make(chan string, 10)
		receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			body, _ := io.ReadAll(r.Body)
			notification, err := pair.adapter.(adapters.Notifier).ReadNotification(r.Header, body)
			assert.NoError(t, err)
			ids <- notification.ID
			switch r.URL.Path {
			case "/down":
				w.WriteHeader(http.StatusServiceUnavailable)
			case "/":
				w.Header().Set("Content-Type", notification.ReplyType)
				_, _ = io.WriteString(w, notification.Reply)
			}
		}))
		defer receiver.Close()

		pair.Put(sim.Payment{OrderID: "order-1", Amount: 900, Currency: "KRW", State: sim.Paid})
		require.Error(t, pair.Notify(t.Context(), receiver.URL+"/down", "order-1"))
		pair.elapsed.Store(int64(time.Hour))
		require.NoError(t, pair.Notify(t.Context(), receiver.URL, "order-1"))
		pair.Refund("order-1", 200, time.Time{})
		err := pair.Notify(t.Context(), receiver.URL+"/wordless", "order-1")
		assert.Equal(t, pair.Adapter() == "nicepay", err != nil)

		first, redelivered, refunded := <-ids, <-ids, <-ids
		assert.Equal(t, first, redelivered)
		assert.NotEqual(t, first, refunded)

		pair.Put(sim.Payment{OrderID: "order-2", Amount: 900, Currency: "KRW", State: sim.Paid, Recurring: true})
		require.NoError(t, pair.Notify(t.Context(), receiver.URL, "order-2"))
		assert.Equal(t, pair.Adapter() == "toss", len(ids) == 0)
	})
}
