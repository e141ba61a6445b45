// Package ratelimit lets a listing wait out a rate limit. tieout retries a failed listing from its first page, so a
// long one might otherwise never end. Inquiries and withdrawals must not use it: their retries are tieout's to plan.
package ratelimit

import (
	"context"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
)

const (
	// maxRetries and maxWait bound one request. maxWait is the sum of its waits.
	maxRetries = 10
	maxWait    = 5 * time.Minute
	// When the provider names no wait, ours doubles from firstBackoff to maxBackoff.
	firstBackoff = time.Second
	maxBackoff   = 16 * time.Second
)

// Retry makes a request that only reads, and repeats it after each [adapters.RateLimited] fault. The fault may come
// from the provider, or from a client that is holding requests back. Past the bounds, Retry returns the last fault.
func Retry[T any](ctx context.Context, request func() (T, error)) (T, error) {
	var none T
	var waited time.Duration
	for retries := 0; ; retries++ {
		value, err := request()
		if err == nil {
			return value, nil
		}
		fault := adapters.AsFault(err)
		if fault.Kind != adapters.RateLimited {
			return none, err
		}
		if retries == maxRetries {
			return none, fmt.Errorf("%w (gave up after %d retries)", err, maxRetries)
		}
		wait := fault.RetryAfter
		if wait <= 0 {
			wait = min(firstBackoff<<retries, maxBackoff)
		}
		waited += wait
		if waited > maxWait {
			return none, fmt.Errorf("%w (gave up, because the wait would be over %s)", err, maxWait)
		}
		sleepErr := sleep(ctx, wait)
		if sleepErr != nil {
			return none, fmt.Errorf("%w (stopped waiting: %w)", err, sleepErr)
		}
	}
}
