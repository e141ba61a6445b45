package e2e_test

import (
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestFetchWaitsOutAnInquirysRateLimitAndGoesOnFromItsPage(t *testing.T) {
	r := newRig(t, tossFromAPI)
	r.Process("worker")
	toss := r.Gateways["toss"]
	paidAt := rig.At("2026-03-02 12:00:00")
	toss.Put(sim.Payment{OrderID: order, Amount: 100, Currency: "KRW", State: sim.Paid, At: paidAt})
	book(r, order+",100,2026-03-02 12:00:00")
	r.UntilIdle()

	var inquiries atomic.Int64
	pages, release := make(chan string, 100), make(chan struct{})
	toss.ChooseFault(func(request *http.Request) sim.Fault {
		if request.URL.Path == "/v1/transactions" {
			pages <- request.URL.RawQuery
			select {
			case <-release:
			case <-t.Context().Done():
			}
		} else if inquiries.Add(1) == 1 {
			return sim.RateLimit
		}
		return sim.NoFault
	})
	done := make(chan rig.Output, 1)
	go func() { done <- r.Run("reconcile", "toss", "--date", yesterday) }()

	// While the first page is on its way, an inquiry about another order meets a 429.
	r.Until("the first page is asked for", func() bool { return len(pages) > 0 })
	importUnknown(r, "toss", 1, sim.Pending)
	r.UntilCount(1, "work WHERE faults > 0")
	close(release)

	select {
	case output := <-done:
		require.Zero(t, output.Status, output.Stdout+output.Stderr)
	case <-time.After(time.Minute):
		require.FailNow(t, "the fetch did not end")
	}
	asked := map[string]bool{}
	for len(pages) > 0 {
		page := <-pages
		assert.False(t, asked[page], "asked twice for %s", page)
		asked[page] = true
	}
}
