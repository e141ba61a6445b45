package adaptertest

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/http/httptest"
	"strconv"
	"sync"
	"sync/atomic"
	"time"

	"github.com/tieout/tieout/adapters"
)

const (
	// numberHeader counts the requests of one call. A request without it went around Env.Client.
	numberHeader = "Adaptertest-Request"
	maxRequests  = 10_000
)

// wire is both ends of the way between the adapter and the fake.
type wire struct {
	provider  http.Handler
	transport http.RoundTripper
	secrets   string
	isCancel  func(*http.Request) bool

	sent     atomic.Int64
	bypassed atomic.Bool
	plan     atomic.Pointer[plan]

	mutex sync.Mutex
	// cancels has the text of the cancel requests that have arrived, those that net/http repeated included.
	cancels []string
}

// plan says which responses of a call to break. The zero value breaks none.
type plan struct {
	// breakage strikes the request numbered from, counting from 1, and all after it.
	breakage breakage
	from     int64
	// losesCancels closes the connection of a cancel request before the fake sees it.
	losesCancels bool
	// stuck answers every request as the first was answered.
	stuck bool
	first atomic.Pointer[httptest.ResponseRecorder]
}

// during runs a call under the plan, and returns how many requests it made.
func (w *wire) during(plan *plan, call func()) int64 {
	w.sent.Store(0)
	w.plan.Store(plan)
	call()
	return w.sent.Load()
}

func (w *wire) RoundTrip(request *http.Request) (*http.Response, error) {
	number := w.sent.Add(1)
	if number > maxRequests {
		return nil, errors.New("too many requests in one call")
	}
	request = request.Clone(request.Context())
	request.Header.Set(numberHeader, strconv.FormatInt(number, 10))
	return w.transport.RoundTrip(request)
}

func (w *wire) ServeHTTP(out http.ResponseWriter, request *http.Request) {
	number, err := strconv.ParseInt(request.Header.Get(numberHeader), 10, 64)
	if err != nil {
		w.bypassed.Store(true)
	}
	plan := w.plan.Load()
	if w.noteIfCancel(request) && plan != nil && plan.losesCancels {
		panic(http.ErrAbortHandler)
	}
	genuine := httptest.NewRecorder()
	w.provider.ServeHTTP(genuine, request)

	if plan != nil && plan.stuck {
		plan.first.CompareAndSwap(nil, genuine)
		genuine = plan.first.Load()
	}
	sent := response{status: genuine.Code, header: genuine.Header().Clone(), body: genuine.Body.String()}
	if plan != nil && plan.from > 0 && number >= plan.from {
		// Real error pages repeat what they were sent, so an adapter that quotes one leaks.
		sent = plan.breakage.spoil(sent, "<html><body>"+w.secrets+"</body></html>")
	}
	maps.Copy(out.Header(), sent.header)
	out.WriteHeader(sent.status)
	_, _ = fmt.Fprint(out, sent.body)
}

func (w *wire) noteIfCancel(request *http.Request) bool {
	body, _ := io.ReadAll(request.Body) // The fake sees a broken body as a short one.
	request.Body = io.NopCloser(bytes.NewReader(body))
	isCancel := w.isCancel(request)
	request.Body = io.NopCloser(bytes.NewReader(body))
	if isCancel {
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.cancels = append(w.cancels, fmt.Sprint(request.URL, request.Header, string(body)))
	}
	return isCancel
}

// takeCancels returns the cancel requests that have arrived since it was last called.
func (w *wire) takeCancels() []string {
	w.mutex.Lock()
	defer w.mutex.Unlock()
	cancels := w.cancels
	w.cancels = nil
	return cancels
}

type response struct {
	status int
	header http.Header
	body   string
}

// breakage is one way in which a response goes wrong.
type breakage struct {
	name  string
	spoil func(genuine response, errorPage string) response
	// kind is the fault that it must cause. Without one, any error or an unclear answer will do.
	kind       adapters.FaultKind
	retryAfter time.Duration
}

func errorPage(status int, header http.Header) func(response, string) response {
	return func(_ response, page string) response { return response{status, header, page} }
}

func body(text string) func(response, string) response {
	return func(response, string) response { return response{status: http.StatusOK, body: text} }
}

var rejectedKey = breakage{name: "status 401", kind: adapters.KeyRejected, spoil: errorPage(http.StatusUnauthorized, nil)}

// droppedConnection is the breakage after which net/http repeats a request by itself, if it may.
var droppedConnection = breakage{name: "a dropped connection", kind: adapters.Unavailable, spoil: func(response, string) response {
	panic(http.ErrAbortHandler)
}}

var breakages = []breakage{
	rejectedKey,
	{name: "status 429", kind: adapters.RateLimited, retryAfter: 7 * time.Second,
		spoil: errorPage(http.StatusTooManyRequests, http.Header{"Retry-After": {"7"}})},
	{name: "status 502", kind: adapters.Unavailable, spoil: errorPage(http.StatusBadGateway, nil)},
	{name: "a redirect", kind: adapters.Unavailable, spoil: errorPage(http.StatusFound, http.Header{"Location": {"/sign-in"}})},
	{name: "an error page with status 200", kind: adapters.Unavailable, spoil: errorPage(http.StatusOK, nil)},
	{name: "an error page with status 404", spoil: errorPage(http.StatusNotFound, nil)},
	{name: "an empty body", spoil: body("")},
	{name: "an empty object", spoil: body("{}")},
	{name: "null", spoil: body("null")},
	{name: "the right body with status 500", kind: adapters.Unavailable, spoil: func(genuine response, _ string) response {
		return response{http.StatusInternalServerError, genuine.header, genuine.body}
	}},
	{name: "half a body", kind: adapters.Unavailable, spoil: func(genuine response, _ string) response {
		return response{status: genuine.status, body: genuine.body[:len(genuine.body)/2]}
	}},
	{name: "a connection that ends early", kind: adapters.Unavailable, spoil: func(genuine response, _ string) response {
		return response{genuine.status, http.Header{"Content-Length": {strconv.Itoa(len(genuine.body) + 1)}}, genuine.body}
	}},
}
