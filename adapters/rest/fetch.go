package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/url"

	"github.com/tieout/tieout/adapters/internal/ratelimit"
)

// RefusedError is a provider's error code in place of a list.
type RefusedError struct {
	Status int
	Code   string
}

func (e RefusedError) Error() string {
	return fmt.Sprintf("refused with HTTP %d, %.60q", e.Status, e.Code)
}

// Fetch reads a page of a list, and waits out a rate limit. Any refusal is a [RefusedError].
func Fetch[T any](ctx context.Context, api API, path string, query url.Values) (T, error) {
	return ratelimit.Retry(ctx, func() (T, error) { return fetchOnce[T](ctx, api, path, query) })
}

func fetchOnce[T any](ctx context.Context, api API, path string, query url.Values) (T, error) {
	var value T
	response, err := api.Get(ctx, path, query)
	if err != nil {
		return value, err
	}
	reply, err := api.Errors.Read(response)
	if err != nil {
		return value, err
	}
	if reply.ErrorCode != "" {
		return value, RefusedError{Status: reply.Status, Code: reply.ErrorCode}
	}
	if json.Unmarshal(reply.Body, &value) != nil {
		// The decoder's error can quote the body.
		return value, errors.New("the response does not have the documented shape")
	}
	return value, nil
}
