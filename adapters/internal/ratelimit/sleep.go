package ratelimit

import (
	"context"
	"time"
)

type sleepKey struct{}

// WithSleep returns a context in which [Retry] calls instead rather than sleep. It is for tests.
func WithSleep(ctx context.Context, instead func(time.Duration)) context.Context {
	return context.WithValue(ctx, sleepKey{}, instead)
}

func sleep(ctx context.Context, wait time.Duration) error {
	instead, replaced := ctx.Value(sleepKey{}).(func(time.Duration))
	if replaced {
		instead(wait)
		return ctx.Err()
	}
	select {
	case <-time.After(wait):
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}
