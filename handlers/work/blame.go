package work

import (
	"cmp"
	"context"
	"sync/atomic"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

const (
	// A row that fails so many times in a row, while its source answers others, starts to use its attempts.
	freeFailures = 5
	// A process tells the others this often that a source answers.
	shareAnswersEvery = 250 * time.Millisecond
	answerMemory      = 7 * 24 * time.Hour
	// Calls that are so close to each other met the source in the same state.
	sameMoment = 2 * time.Second
)

// caller tells a gate which row its calls are for, and takes back what the gate made of their failure.
type caller struct {
	row     books.Work
	checker adapters.Checker
	// checking marks the checker's own call, which is for no row.
	checking bool

	// failedAt is when the call that failed began, and ownFault says that the source is not to blame for it.
	failedAt *time.Time
	fault    *adapters.Fault
	ownFault bool
}

type callerKey struct{}

func withCaller(ctx context.Context, who *caller) context.Context {
	return context.WithValue(ctx, callerKey{}, who)
}

func callerOf(ctx context.Context) *caller {
	who, _ := ctx.Value(callerKey{}).(*caller)
	return who
}

// fails notes a failed call, and reports whether it is the row's own fault: the source is up, and has answered
// another call since the row began to fail.
func (c *caller) fails(ctx context.Context, g *Gate, fault *adapters.Fault, began time.Time) bool {
	if c == nil {
		return false
	}
	c.failedAt, c.fault = &began, fault
	since := c.row.FailingSince
	if c.checker == nil && !c.checking {
		// With no checker to ask, the last rows of a batch have only the answers to those just before them.
		since = new(books.Latest(cmp.Or(since, &began).Add(-sameMoment), c.row.AgeFrom))
	}
	c.ownFault = since != nil && g.Outage() == nil && g.answers.since(ctx, *since)
	return c.ownFault
}

// KeepsFailing reports whether the attempt's last call failed by the fault of its own case, and not for the first time.
func KeepsFailing(ctx context.Context) bool {
	who := callerOf(ctx)
	return who != nil && who.ownFault && who.row.Faults+1 >= freeFailures
}

// noteFailedCall puts a call that got no answer on its case's timeline. The work goes on without that.
func (l *Loop) noteFailedCall(ctx context.Context, row books.Work, who *caller) {
	if who.fault == nil || row.Kind == books.DeliverWork {
		return
	}
	if err := l.store.NoteFailedCall(ctx, row.WorkKey, books.CauseOf(who.fault), *who.failedAt); err != nil {
		l.repeating.Error("cannot note how a call went", "source", row.Source, "error", err)
	}
}

// lastAnswer remembers when a source last answered any process. If Redis loses that, each process still knows of its
// own calls, so Redis's errors are not reported.
type lastAnswer struct {
	redis redis.UniversalClient
	key   string
	// own and shared are Unix microseconds: this process's last answer, and the last that it wrote to Redis.
	own, shared atomic.Int64
}

func newLastAnswer(client redis.UniversalClient, source string) *lastAnswer {
	return &lastAnswer{redis: client, key: "tieout:answered:" + source}
}

func (a *lastAnswer) note(ctx context.Context, at time.Time) {
	now, shared := at.UnixMicro(), a.shared.Load()
	a.own.Store(now)
	if now-shared >= shareAnswersEvery.Microseconds() && a.shared.CompareAndSwap(shared, now) {
		// The answer must not wait for Redis before it is stored.
		go a.redis.Set(ctx, a.key, now, answerMemory)
	}
}

func (a *lastAnswer) since(ctx context.Context, moment time.Time) bool {
	if a.own.Load() > moment.UnixMicro() {
		return true
	}
	last, _ := a.redis.Get(ctx, a.key).Int64()
	return last > moment.UnixMicro()
}
