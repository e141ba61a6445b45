package adaptertest_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
	"github.com/tieout/tieout/internal/sim"
)

// holdingTransport notes each request. While holdEveryOther is set, it turns the first, third and so on away, as
// tieout's client does after another call was rate limited.
type holdingTransport struct {
	next           http.RoundTripper
	holdEveryOther bool
	requests       []string
}

func (h *holdingTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	h.requests = append(h.requests, request.URL.RequestURI())
	if h.holdEveryOther && len(h.requests)%2 == 1 {
		return nil, &adapters.Fault{Kind: adapters.RateLimited, RetryAfter: time.Minute}
	}
	return h.next.RoundTrip(request)
}

// busyDay is more than a page of payments, of which the first was refunded on the first page and twice on the last.
// It was paid by a virtual account, whose refunds only a lookup can vouch for.
type busyDay struct {
	lookups   int
	simulator *sim.Gateway
	adapter   adapters.Gateway
	transport *holdingTransport
}

type fetched struct {
	records  []adapters.Record
	requests []string
	waits    []time.Duration
}

func (b builtin) busyDay(t *testing.T) busyDay {
	t.Helper()
	simulator := b.simulator()
	simulator.SetClock(func() time.Time { return now })
	for number := range b.pageSize + 1 {
		order := fmt.Sprint("order-", number)
		simulator.Put(sim.Payment{OrderID: order, Amount: 1000, Currency: "KRW", State: sim.Paid, At: paidAt})
		if number == 0 {
			simulator.Change(order, func(payment *sim.Payment) { payment.Method = sim.VirtualAccount })
			simulator.Refund(order, 100, paidAt.Add(time.Minute))
		}
	}
	simulator.Refund("order-0", 200, paidAt.Add(2*time.Minute))
	simulator.Refund("order-0", 300, paidAt.Add(3*time.Minute))
	server := httptest.NewServer(simulator)
	t.Cleanup(server.Close)

	client := adapters.NewClient(time.Minute)
	transport := &holdingTransport{next: client.Transport}
	client.Transport = transport
	settings, err := adapters.ParseSettings(simulator.Settings(server.URL))
	require.NoError(t, err)
	adapter, err := b.provider.NewGateway(adapters.Env{Settings: settings, Client: client, Now: time.Now})
	require.NoError(t, err)
	return busyDay{lookups: b.lookupsOfRefunded, simulator: simulator, adapter: adapter, transport: transport}
}

func (d busyDay) fetch(t *testing.T) fetched {
	t.Helper()
	var got fetched
	d.transport.requests = nil
	ctx := ratelimit.WithSleep(t.Context(), func(wait time.Duration) { got.waits = append(got.waits, wait) })
	for record, err := range d.adapter.(adapters.Recorder).Records(ctx, period) {
		require.NoError(t, err)
		got.records = append(got.records, record)
	}
	got.requests = d.transport.requests
	return got
}

func eachBusyDay(t *testing.T, test func(*testing.T, busyDay)) {
	t.Helper()
	for _, b := range builtins {
		t.Run(b.provider.Name, func(t *testing.T) { test(t, b.busyDay(t)) })
	}
}

// assertEachRepeatedOnce holds a fetch in which every request was turned away once against an undisturbed one.
func assertEachRepeatedOnce(t *testing.T, undisturbed, got fetched, wait time.Duration) {
	t.Helper()
	var twice []string
	for _, request := range undisturbed.requests {
		twice = append(twice, request, request)
	}
	require.Greater(t, len(undisturbed.requests), 1)
	assert.Equal(t, twice, got.requests)
	assert.Equal(t, slices.Repeat([]time.Duration{wait}, len(undisturbed.requests)), got.waits)
	assert.Equal(t, undisturbed.records, got.records)
}

func TestFetchWaitsAfterA429AndRepeatsOnlyThatRequest(t *testing.T) {
	eachBusyDay(t, func(t *testing.T, day busyDay) {
		undisturbed := day.fetch(t)
		var calls atomic.Int64
		day.simulator.ChooseFault(func(*http.Request) sim.Fault {
			if calls.Add(1)%2 == 1 {
				return sim.RateLimit
			}
			return sim.NoFault
		})
		assertEachRepeatedOnce(t, undisturbed, day.fetch(t), time.Second)
	})
}

func TestFetchWaitsWhileTheClientHoldsItsRequestsBack(t *testing.T) {
	eachBusyDay(t, func(t *testing.T, day busyDay) {
		undisturbed := day.fetch(t)
		day.transport.holdEveryOther = true
		assertEachRepeatedOnce(t, undisturbed, day.fetch(t), time.Minute)
	})
}

func TestEachFetchLooksAPaymentUpOnce(t *testing.T) {
	eachBusyDay(t, func(t *testing.T, day busyDay) {
		first := day.fetch(t)
		distinct := slices.Compact(slices.Sorted(slices.Values(first.requests)))
		assert.ElementsMatch(t, distinct, first.requests)
		isPage := func(request string) bool {
			return strings.Contains(request, "transactions?") || strings.Contains(request, "-by-cursor?")
		}
		assert.Len(t, slices.DeleteFunc(distinct, isPage), day.lookups)
		assert.Equal(t, first.requests, day.fetch(t).requests, "the next fetch asks afresh")
	})
}

func TestRateLimitedInquiryIsNotRepeated(t *testing.T) {
	eachBusyDay(t, func(t *testing.T, day busyDay) {
		day.simulator.SetFault(sim.RateLimit)
		_, err := day.adapter.Inquire(t.Context(), adapters.Lookup{OrderID: "order-0", RequestedAt: paidAt})
		assert.Equal(t, adapters.RateLimited, adapters.AsFault(err).Kind)
		assert.Len(t, day.simulator.Calls(), 1)
	})
}
