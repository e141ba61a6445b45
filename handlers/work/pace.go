package work

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
)

const (
	// A caller whose turn is further off than this does not wait in its slot.
	longestTurn = 10 * time.Second
	// Requests are spaced a little wider than the limit, because the network bunches them.
	spacingMargin = 1.03
	// Without a rate limit, Redis is asked this often whether another process has been told to stay away.
	holdCheckEvery = 20 * time.Millisecond
)

var errNoTurn = errors.New("waiting for the rate limit")

// takeTurn books the next free moment and returns the microseconds until it, or minus the wait if it booked none.
// A token bucket would have callers poll, and so either burst above the limit or idle below it.
var takeTurn = redis.NewScript(`
local held = redis.call('PTTL', KEYS[2])
if held > 0 then return -held * 1000 end
local spacing = tonumber(ARGV[1])
if spacing == 0 then return 0 end
local time = redis.call('TIME')
local now = time[1] * 1000000 + time[2]
local wait = math.max(0, tonumber(redis.call('GET', KEYS[1]) or 0) - now)
if wait > tonumber(ARGV[2]) then return -wait end
redis.call('SET', KEYS[1], string.format('%.0f', now + wait + spacing), 'PX', math.ceil((wait + spacing) / 1000) + 1000)
return wait`)

var extendHold = redis.NewScript(`
if redis.call('PTTL', KEYS[1]) < tonumber(ARGV[1]) then redis.call('SET', KEYS[1], 1, 'PX', ARGV[1]) end
return 0`)

// pacer spaces the requests of all processes to one source.
type pacer struct {
	redis            redis.UniversalClient
	turnKey, holdKey string
	spacing          time.Duration
	// freeUntil is the moment, in Unix nanoseconds, until which a source without a rate limit is taken to have no hold.
	freeUntil *atomic.Int64
}

func newPacer(client redis.UniversalClient, source string, perSecond float64) pacer {
	p := pacer{redis: client, turnKey: "tieout:turn:" + source, holdKey: "tieout:hold:" + source, freeUntil: new(atomic.Int64)}
	if perSecond > 0 {
		p.spacing = time.Duration(spacingMargin * float64(time.Second) / perSecond)
	}
	return p
}

func (p pacer) wait(ctx context.Context) error {
	asked := time.Now()
	if asked.UnixNano() < p.freeUntil.Load() {
		return nil
	}
	micros, err := takeTurn.Run(ctx, p.redis, []string{p.turnKey, p.holdKey}, p.spacing.Microseconds(), longestTurn.Microseconds()).Int64()
	wait := time.Duration(micros) * time.Microsecond
	if err == nil && wait > 0 {
		// The source may have asked us to stay away while we waited.
		if err = Sleep(ctx, wait); err == nil {
			wait, err = p.redis.PTTL(ctx, p.holdKey).Result()
			wait = -wait
		}
	}
	switch {
	case err != nil:
		return &adapters.Fault{Kind: adapters.RateLimited, Err: fmt.Errorf("%w: %w", errNoTurn, err)}
	case wait < 0:
		return &adapters.Fault{Kind: adapters.RateLimited, RetryAfter: -wait, Err: errNoTurn}
	case p.spacing == 0:
		p.freeUntil.Store(asked.Add(holdCheckEvery).UnixNano())
	}
	return nil
}

// hold keeps all processes away for as long as the source asked.
func (p pacer) hold(ctx context.Context, duration time.Duration) error {
	if duration < time.Millisecond {
		return nil
	}
	defer p.freeUntil.Store(0)
	return extendHold.Run(ctx, p.redis, []string{p.holdKey}, duration.Milliseconds()).Err()
}

type turnKey struct{}

func withTurn(ctx context.Context) context.Context {
	unspent := new(atomic.Bool)
	unspent.Store(true)
	return context.WithValue(ctx, turnKey{}, unspent)
}

func hasTurn(ctx context.Context) bool {
	unspent, ok := ctx.Value(turnKey{}).(*atomic.Bool)
	return ok && unspent.Load()
}

// pacedTransport counts every request against the limit, since one inquiry or one day's record can take several.
type pacedTransport struct {
	pacer    pacer
	observer Observer
	next     http.RoundTripper
}

func (t pacedTransport) RoundTrip(request *http.Request) (*http.Response, error) {
	if unspent, ok := request.Context().Value(turnKey{}).(*atomic.Bool); !ok || !unspent.Swap(false) {
		if err := t.pacer.wait(request.Context()); err != nil {
			return nil, err
		}
	}
	began, status := time.Now(), 0
	response, err := t.next.RoundTrip(request)
	if err == nil {
		status = response.StatusCode
	}
	t.observer.Requested(status, time.Since(began))
	return response, err
}
