// Package rest helps to write a gateway adapter for a JSON API. The built-in adapters are made of it.
//
//   - [API] sends requests, and [Errors] tells an answer from a fault.
//   - [Ask], [ReadAnswer] and [Interpret] keep only the fields of an [Evidence] type, and read them later.
//   - [Approve], [AddUnfinished] and [Doubt] complete a verdict.
//   - [ReadCancel] reads the reply to a cancel by a table of [CancelCodes].
//   - [Records], [Settlements] and [Fetch] page to the end of a list.
//
// Only [Fetch] ever repeats a request, and only a GET.
package rest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// API is one account at a provider.
type API struct {
	// Client is [adapters.Env.Client].
	Client  *http.Client
	BaseURL string
	// Authorization is the whole value of that header.
	Authorization adapters.Secret
	// Header has any further headers that each request carries.
	Header http.Header
	Errors Errors
}

// WithHeader returns a copy whose requests carry one more header, such as an idempotency key.
func (a API) WithHeader(name, value string) API {
	header := http.Header{}
	maps.Copy(header, a.Header)
	header.Set(name, value)
	a.Header = header
	return a
}

// Get sends one request, and returns the response whatever its status.
func (a API) Get(ctx context.Context, path string, query url.Values) (adapters.Response, error) {
	if len(query) > 0 {
		path += "?" + query.Encode()
	}
	request, err := a.newRequest(ctx, http.MethodGet, path)
	if err != nil {
		return adapters.Response{}, err
	}
	return adapters.Do(a.Client, request)
}

// PostJSON sends a value as JSON, and returns the response whatever its status. net/http cannot send it twice.
func (a API) PostJSON(ctx context.Context, path string, value any) (adapters.Response, error) {
	body, err := json.Marshal(value)
	if err != nil {
		return adapters.Response{}, errors.New("the request cannot be written as JSON")
	}
	return a.post(ctx, path, "application/json", body)
}

// PostForm is [API.PostJSON] for a form.
func (a API) PostForm(ctx context.Context, path string, form url.Values) (adapters.Response, error) {
	return a.post(ctx, path, "application/x-www-form-urlencoded", []byte(form.Encode()))
}

func (a API) post(ctx context.Context, path, contentType string, body []byte) (adapters.Response, error) {
	request, err := a.newRequest(ctx, http.MethodPost, path)
	if err != nil {
		return adapters.Response{}, err
	}
	request.Header.Set("Content-Type", contentType)
	// When a reused connection breaks, net/http repeats a POST that has an Idempotency-Key, if it can read the body
	// again. With a Body and no GetBody it cannot.
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	return adapters.Do(a.Client, request)
}

func (a API) newRequest(ctx context.Context, method, path string) (*http.Request, error) {
	request, err := http.NewRequestWithContext(ctx, method, strings.TrimRight(a.BaseURL, "/")+path, nil)
	if err != nil {
		// The error would repeat the address, which may hold credentials.
		return nil, errors.New("base_url does not make a valid address")
	}
	maps.Copy(request.Header, a.Header)
	request.Header.Set("Authorization", string(a.Authorization))
	request.Header.Set("Accept", "application/json")
	return request, nil
}

// PathSegment escapes an id for a path. It refuses an empty id and one of only dots and slashes: servers resolve
// those as a step in the path, escaped or not, and would act on something else.
func PathSegment(id string) (string, bool) {
	return url.PathEscape(id), strings.Trim(id, "./") != ""
}
