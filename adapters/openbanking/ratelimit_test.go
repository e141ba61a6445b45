package openbanking_test

import (
	"net/http"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
	"github.com/tieout/tieout/internal/sim"
)

func TestListingWaitsAfterA429AndRepeatsOnlyThatRequest(t *testing.T) {
	f := newFixture(t)
	for range 60 {
		f.sim.Post(reference, amount, midnight)
	}
	var calls atomic.Int64
	var ids [8]atomic.Value
	f.sim.ChooseFault(func(r *http.Request) sim.Fault {
		call := calls.Add(1)
		ids[(call-1)%8].Store(r.URL.Query().Get("bank_tran_id"))
		if call%2 == 1 {
			return sim.RateLimit
		}
		return sim.NoFault
	})

	var waits []time.Duration
	ctx := ratelimit.WithSleep(t.Context(), func(wait time.Duration) { waits = append(waits, wait) })
	lines := 0
	for _, err := range f.process().(adapters.Recorder).Records(ctx, wholeDay) {
		require.NoError(t, err)
		lines++
	}
	assert.Equal(t, 60, lines)
	assert.Len(t, f.sim.Calls(), 8, "a token and three pages, each twice")
	assert.Equal(t, slices.Repeat([]time.Duration{time.Second}, 4), waits)
	assert.NotEqual(t, ids[2].Load(), ids[3].Load(), "the service refuses a bank_tran_id that it has seen")
}

func TestRateLimitedWithdrawalAndInquiryAreNotRepeated(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	before := len(f.sim.Calls())
	f.sim.SetFault(sim.RateLimit)

	_, _ = bank.Withdraw(t.Context(), withdrawal)
	assert.Len(t, f.sim.Calls(), before+1)
	_, err := bank.Inquire(t.Context(), withdrawal)
	f.requireFault(err, adapters.RateLimited)
	assert.Len(t, f.sim.Calls(), before+2)
}
