package adaptertest

import (
	"context"
	"slices"

	"github.com/tieout/tieout/adapters"
)

// Unaskable is a lookup that cannot be made, and why.
type Unaskable struct {
	Lookup adapters.Lookup
	Want   adapters.Obstacle
}

func (t *trial) checkScreen(ctx context.Context) {
	screener, implemented := t.gateway.(adapters.Screener)
	if !implemented {
		t.skip("the adapter is no Screener")
		return
	}
	if len(t.Unaskable) == 0 {
		t.failf("the adapter screens lookups, and the harness has no Unaskable")
	}
	for _, payment := range slices.Concat(t.Payments, t.attemptsByRef()) {
		// An unclear payment may be one about which nothing can be asked.
		if payment.Want.Outcome != adapters.Unclear {
			t.checkObstacle(screener, payment.Lookup, adapters.NoObstacle)
		}
	}
	for _, unaskable := range t.Unaskable {
		t.checkObstacle(screener, unaskable.Lookup, unaskable.Want)
		got := t.inquire(ctx, unaskable.Lookup, nil)
		if got.requests > 0 || got.err != nil || got.verdict.Outcome != adapters.Unclear {
			t.failf("%s cannot be asked about, so Inquire must send nothing and give an unclear answer", unaskable.Lookup.OrderID)
		}
	}
}

func (t *trial) checkObstacle(screener adapters.Screener, lookup adapters.Lookup, want adapters.Obstacle) {
	var got adapters.Obstacle
	if t.wire.during(nil, func() { got = screener.Screen(lookup) }) > 0 {
		t.failf("%s: Screen called the provider", lookup.OrderID)
	}
	if got != want {
		t.failf("%s: got the obstacle %q, want %q", lookup.OrderID, got, want)
	}
}
