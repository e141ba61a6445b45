package work

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

const (
	// A source that keeps us away for longer than this is down.
	longestHold = 5 * time.Minute
	// A source that asked for such a wait is tried no more often than this.
	probeHeldEvery = time.Minute
	// So many calls may fail quickly before a source without a checker is taken to be down.
	mostQuickFailures = 250
)

// answered ends an outage, unless the call began before it and so proves nothing.
func (g *Gate) answered(ctx context.Context, probing bool) error {
	g.observer.Called("")
	g.mutex.Lock()
	g.failures, g.limitedSince = 0, time.Time{}
	g.mutex.Unlock()
	if !probing {
		g.answers.note(ctx, g.store.Now())
		return nil
	}
	// One answer is enough to try the backlog, but not to blame it if it fails.
	if err := g.store.EndOutage(ctx, g.source); err != nil {
		return err
	}
	g.learn(nil)
	return nil
}

// failed decides whose fault it is that a call got no answer: the case's or the source's.
func (g *Gate) failed(ctx context.Context, fault *adapters.Fault, began time.Time) error {
	if errors.Is(fault, errNoTurn) {
		return nil
	}
	g.observer.Called(fault.Kind)
	if fault.Kind == adapters.RateLimited && fault.RetryAfter <= longestHold {
		return g.limited(ctx, fault)
	}
	who := callerOf(ctx)
	if who.fails(ctx, g, fault, began) {
		return nil
	}
	if fault.RetryAfter > longestHold {
		return g.begin(ctx, adapters.Faultf(fault.Kind, "%w; it asks us to wait for %s", fault.Err, fault.RetryAfter), probeHeldEvery)
	}
	if err := g.pacer.hold(ctx, fault.RetryAfter); err != nil {
		g.log.Error("cannot note how a call went", "source", g.source, "error", err)
	}
	if who != nil && who.checking {
		return nil
	}
	g.mutex.Lock()
	g.failures++
	g.mutex.Unlock()

	took := g.store.Now().Sub(began)
	g.deciding.Lock()
	defer g.deciding.Unlock()
	if !g.isDown(ctx, fault, who, took) {
		return nil
	}
	return g.begin(ctx, fault, g.probeEvery(0))
}

// limited keeps all processes away for as long as the source asked. Short waits that never end are an outage too.
func (g *Gate) limited(ctx context.Context, fault *adapters.Fault) error {
	now := g.store.Now()
	g.mutex.Lock()
	g.limitedSince = books.FirstTime(g.limitedSince, now)
	isNews := g.outage == nil && now.Sub(g.limitedSince) > longestHold
	g.mutex.Unlock()
	if isNews {
		return g.begin(ctx, fault, probeHeldEvery)
	}
	return g.pacer.hold(ctx, max(fault.RetryAfter, time.Second))
}

// isDown reports whether a failure begins an outage. A run of failures may be a run of bad cases, so the source's
// checker has the last word. Without one, the cases behind them get their first try.
func (g *Gate) isDown(ctx context.Context, fault *adapters.Fault, who *caller, took time.Duration) bool {
	g.mutex.Lock()
	outage, failures := g.outage, g.failures
	g.mutex.Unlock()
	switch {
	case fault.Kind == adapters.KeyRejected:
		return outage == nil || outage.Kind != adapters.KeyRejected
	case outage != nil || failures < g.config.OutageAfter:
		return false
	case who == nil:
		return true
	case who.checker == nil:
		if took > g.config.Timeout/2 || failures >= mostQuickFailures {
			return true
		}
		// If the database cannot tell, it cannot store an outage either.
		untried, err := g.store.HasUntried(ctx, who.row)
		return err == nil && !untried
	default:
		return g.check(ctx, who.checker) != nil
	}
}

func (g *Gate) begin(ctx context.Context, fault *adapters.Fault, nextProbe time.Duration) error {
	outage, err := g.store.BeginOutage(ctx, g.source, fault, nextProbe)
	if err != nil {
		return fmt.Errorf("begin an outage: %w", err)
	}
	g.learn([]books.Outage{outage})
	return nil
}

// probeEvery grows with the outage, so that a short one ends quickly and a long one is not hammered.
func (g *Gate) probeEvery(age time.Duration) time.Duration {
	return min(max(age/10, min(g.config.Timeout, time.Second)), 15*time.Second)
}
