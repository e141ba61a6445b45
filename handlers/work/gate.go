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
	answers  *lastAnswer
	client   *http.Client
	observer Observer

	// deciding lets one failure at a time ask whether the source is down.
	deciding sync.Mutex

	mutex  sync.Mutex
	outage *books.Outage
	// failures counts the calls in a row that got no answer, and limitedSince is the first of them that met a rate limit.
	failures     int
	limitedSince time.Time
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
		source: source, config: config, store: db, log: withoutFloods(log), observer: observer,
		pacer:   newPacer(client, source, config.RatePerSecond),
		answers: newLastAnswer(client, source),
		client:  adapters.NewClient(config.Timeout),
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
		g.outage, g.failures, g.limitedSince = nil, 0, time.Time{}
	}
}

// Call makes a call through the gate: it waits for a turn, bounds the call by the timeout, and notes how it went.
// Its error holds an [adapters.Fault].
func Call[T any](ctx context.Context, g *Gate, call func(context.Context) (T, error)) (answer T, err error) {
	if ctx, err = g.Turn(ctx); err != nil {
		return answer, err
	}
	probing, began := g.Outage() != nil, g.store.Now()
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
		trouble = g.failed(ctx, fault, began)
	// A call that needed no request says nothing about the source.
	case !hasTurn(ctx):
		trouble = g.answered(ctx, probing)
	}
	if trouble != nil {
		g.log.Error("cannot note how a call went", "source", g.source, "error", trouble)
	}
	return answer, err
}

// Send is [Call] for a call that moves money. Each one that gets no answer leaves an outcome unknown, so it always
// counts towards an outage.
func Send[T any](ctx context.Context, g *Gate, call func(context.Context) (T, error)) (T, error) {
	return Call(withCaller(ctx, nil), g, call)
}

// Turn waits until the rate limit allows a request, and returns a context in which one request leaves at once.
func (g *Gate) Turn(ctx context.Context) (context.Context, error) {
	if hasTurn(ctx) {
		return ctx, nil
	}
	return withTurn(ctx), g.pacer.wait(ctx)
}

// check makes the source's call that is about no case.
func (g *Gate) check(ctx context.Context, checker adapters.Checker) error {
	_, err := Call(withCaller(ctx, &caller{checking: true}), g, func(ctx context.Context) (struct{}, error) {
		return struct{}{}, checker.Check(ctx)
	})
	return err
}
