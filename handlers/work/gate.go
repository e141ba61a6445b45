package work

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"slices"
	"sync"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/queue"
)

// Gate stands before one source. It keeps the source's rate limit and timeout, and is its circuit breaker. An outage
// is a row in Postgres, so that all workers stand back together and it is announced once.
type Gate struct {
	source   string
	config   Config
	store    *queue.Store
	log      *slog.Logger
	pacer    pacer
	client   *http.Client
	observer Observer

	mutex    sync.Mutex
	outage   *books.Outage
	failures int
}

// Observer is told how the calls to one source go.
type Observer interface {
	// Called follows each [Call] that got its turn. The fault is empty if it was answered.
	Called(fault adapters.FaultKind)
	// Requested follows each request, within a [Call] or not. The status is zero if no response came.
	Requested(status int, took time.Duration)
}

// NewGate returns the gate of a source.
func NewGate(source string, config Config, db *queue.Store, client redis.UniversalClient, log *slog.Logger, observer Observer) *Gate {
	gate := &Gate{
		source: source, config: config, store: db, log: log, observer: observer,
		pacer:  newPacer(client, source, config.RatePerSecond),
		client: adapters.NewClient(config.Timeout),
	}
	gate.client.Transport = pacedTransport{pacer: gate.pacer, observer: observer, next: gate.client.Transport}
	return gate
}

// Source is the name of the source.
func (g *Gate) Source() string { return g.source }

// Client is the client for all requests to the source.
func (g *Gate) Client() *http.Client { return g.client }

// Outage is the source's outage, or nil while it is up.
func (g *Gate) Outage() *books.Outage {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	return g.outage
}

func (g *Gate) learn(outages []books.Outage) {
	g.mutex.Lock()
	defer g.mutex.Unlock()
	if at := slices.IndexFunc(outages, func(o books.Outage) bool { return o.Source == g.source }); at >= 0 {
		g.outage = &outages[at]
	} else if g.outage != nil {
		g.outage, g.failures = nil, 0
	}
}

// probeEvery grows with the outage, so that a short one ends quickly and a long one is not hammered.
func (g *Gate) probeEvery(age time.Duration) time.Duration {
	return min(max(age/10, min(g.config.Timeout, time.Second)), time.Minute)
}

// Call makes a call through the gate: it waits for a turn, bounds the call by the timeout, and notes how it went.
// Its error holds an [adapters.Fault].
func Call[T any](ctx context.Context, g *Gate, call func(context.Context) (T, error)) (answer T, err error) {
	if ctx, err = g.Turn(ctx); err != nil {
		return answer, err
	}
	probing := g.Outage() != nil
	bounded, cancel := context.WithTimeout(ctx, g.config.Timeout)
	answer, err = call(bounded)
	cancel()

	ctx = context.WithoutCancel(ctx)
	var trouble error
	switch {
	case err != nil:
		fault := adapters.AsFault(err)
		if !errors.Is(err, fault) {
			err = fault
		}
		trouble = g.failed(ctx, fault)
	// A call that needed no request says nothing about the source.
	case !hasTurn(ctx):
		trouble = g.answered(ctx, probing)
	}
	if trouble != nil {
		g.log.Error("cannot note how a call went", "source", g.source, "error", trouble)
	}
	return answer, err
}

// Turn waits until the rate limit allows a request, and returns a context in which one request leaves at once.
func (g *Gate) Turn(ctx context.Context) (context.Context, error) {
	if hasTurn(ctx) {
		return ctx, nil
	}
	return withTurn(ctx), g.pacer.wait(ctx)
}

// answered ends an outage, unless the call began before it and so proves nothing.
func (g *Gate) answered(ctx context.Context, probing bool) error {
	g.observer.Called("")
	g.mutex.Lock()
	g.failures = 0
	g.mutex.Unlock()
	if !probing {
		return nil
	}
	if err := g.store.EndOutage(ctx, g.source); err != nil {
		return err
	}
	g.learn(nil)
	return nil
}

func (g *Gate) failed(ctx context.Context, fault *adapters.Fault) error {
	if errors.Is(fault, errNoTurn) {
		return nil
	}
	g.observer.Called(fault.Kind)
	if fault.Kind == adapters.RateLimited {
		return g.pacer.hold(ctx, max(fault.RetryAfter, time.Second))
	}
	err := g.pacer.hold(ctx, fault.RetryAfter)

	g.mutex.Lock()
	g.failures++
	known := g.outage != nil && (g.outage.Kind == fault.Kind || g.outage.Kind == adapters.KeyRejected)
	isNews := !known && (fault.Kind == adapters.KeyRejected || g.failures >= g.config.OutageAfter)
	g.mutex.Unlock()
	if !isNews {
		return err
	}
	outage, beginErr := g.store.BeginOutage(ctx, g.source, fault, g.probeEvery(0))
	if beginErr == nil {
		g.learn([]books.Outage{outage})
	}
	return errors.Join(err, beginErr)
}
