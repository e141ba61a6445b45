package ratelimit_test

import (
	"context"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
)

func TestRetriesAreBoundedAndEndWithTheFault(t *testing.T) {
	const limited = adapters.RateLimited
	for name, c := range map[string]struct {
		kind       adapters.FaultKind
		retryAfter time.Duration
		requests   int
		waited     time.Duration
	}{
		"waits as long as asked":     {limited, 7 * time.Second, 11, 70 * time.Second},
		"backs off if not told":      {limited, 0, 11, (1 + 2 + 4 + 8 + 6*16) * time.Second},
		"adds up the waits":          {limited, 2 * time.Minute, 3, 4 * time.Minute},
		"does not begin a long wait": {limited, time.Hour, 1, 0},
		"leaves an outage alone":     {adapters.Unavailable, time.Second, 1, 0},
		"leaves a bad key alone":     {adapters.KeyRejected, 0, 1, 0},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				fault := &adapters.Fault{Kind: c.kind, RetryAfter: c.retryAfter}
				began := time.Now()
				requests := 0
				_, err := ratelimit.Retry(t.Context(), func() (string, error) {
					requests++
					return "", fault
				})
				require.ErrorIs(t, err, fault)
				assert.Equal(t, c.requests, requests)
				assert.Equal(t, c.waited, time.Since(began))
			})
		})
	}
}

func TestContextEndsTheWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		began := time.Now()
		_, err := ratelimit.Retry(ctx, func() (string, error) {
			return "", &adapters.Fault{Kind: adapters.RateLimited, RetryAfter: time.Minute}
		})
		require.ErrorIs(t, err, context.DeadlineExceeded)
		assert.Equal(t, time.Second, time.Since(began))
	})
}
