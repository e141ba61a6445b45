// Package rest holds what the built-in gateway adapters share: telling an answer from a fault, keeping evidence,
// and paging to the end of a list. It can only send GET requests, so nothing built on it can repeat a charge.
package rest

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/ratelimit"
)

// API is one account at a provider.
type API struct {
	Client        *http.Client
	BaseURL       string
	Authorization adapters.Secret
	// Header has any further headers that each request carries.
	Header http.Header
	Errors Errors
}

// Errors is how a provider reports errors.
type Errors struct {
	// Code finds the provider's error code in a response. It returns "" if there is none.
	Code func(adapters.Response) string
	// Faults lists the codes that say nothing about a payment.
	Faults map[string]adapters.FaultKind
}

// Reply is the provider's own word: JSON with status 200, or an error code that is not a fault.
type Reply struct {
	Status    int
	ErrorCode string
	Body      []byte
}

// Read returns the reply in a response, or the [*adapters.Fault] that the response stands for.
func (e Errors) Read(response adapters.Response) (Reply, error) {
	code := e.Code(response)
	if kind, listed := e.Faults[code]; listed {
		fault := adapters.Faultf(kind, "HTTP %d, %s", response.Status, code)
		fault.RetryAfter = response.RetryAfter()
		return Reply{}, fault
	}
	// A 403 with an unlisted code may concern this one payment, and must not stop the inquiries about all others.
	aboutThisRequest := response.Status == http.StatusForbidden && code != ""
	if err := response.Fault(); err != nil && !aboutThisRequest {
		return Reply{}, err
	}
	if code == "" && (response.Status != http.StatusOK || !json.Valid(response.Body)) {
		return Reply{}, Foreign(response.Status)
	}
	return Reply{Status: response.Status, ErrorCode: code, Body: response.Body}, nil
}

// Foreign is the fault of a response that the provider's API did not write, such as a proxy's error page.
func Foreign(status int) error {
	return adapters.Faultf(adapters.Unavailable, "HTTP %d with a body that is not the gateway's answer", status)
}

// Get sends one request, and returns the response whatever its status.
func (a API) Get(ctx context.Context, path string, query url.Values) (adapters.Response, error) {
	address := strings.TrimRight(a.BaseURL, "/") + path
	if len(query) > 0 {
		address += "?" + query.Encode()
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, address, nil)
	if err != nil {
		// The error would repeat the address, which may hold credentials.
		return adapters.Response{}, errors.New("base_url does not make a valid address")
	}
	maps.Copy(request.Header, a.Header)
	request.Header.Set("Authorization", string(a.Authorization))
	request.Header.Set("Accept", "application/json")
	return adapters.Do(a.Client, request)
}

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
