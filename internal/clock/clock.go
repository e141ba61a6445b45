// Package clock lets a test run a command by a clock that it moves. Only code in this module can set one.
package clock

import (
	"context"
	"time"
)

type key struct{}

// With returns a context that carries the clock.
func With(ctx context.Context, now func() time.Time) context.Context {
	return context.WithValue(ctx, key{}, now)
}

// From returns the context's clock, or the real one.
func From(ctx context.Context) func() time.Time {
	if now, ok := ctx.Value(key{}).(func() time.Time); ok {
		return now
	}
	return time.Now
}
