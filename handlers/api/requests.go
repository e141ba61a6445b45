package api

import (
	"cmp"
	"context"
	"crypto/rand"
	"log/slog"
	"net/http"
	"regexp"
	"sync/atomic"
	"time"

	"golang.org/x/time/rate"

	"github.com/tieout/tieout/internal/books"
)

const requestIDHeader = "X-Request-Id"

// Anyone can send a request without a token, so only this many of their refusals are logged.
const strangersPerSecond, strangersAtOnce = 5, 200

// note is what a request's handler has found out, for the log.
type note struct {
	// caller is the name of the token, once it has been checked.
	caller string
	// cause is what the caller was told, and failure what went wrong on our side.
	cause   string
	failure error
}

type noteKey struct{}

func noteOf(ctx context.Context) *note {
	found, _ := ctx.Value(noteKey{}).(*note)
	return cmp.Or(found, &note{})
}

// Served is told of each request. route is a pattern of the mux, so there are few.
type Served func(route string, status int, took time.Duration)

type watcher struct {
	mux    *http.ServeMux
	log    *slog.Logger
	served Served

	strangers *rate.Limiter
	unlogged  atomic.Int64
}

// Watch gives each request to the mux an id, counts it, and logs it if it is refused.
func Watch(mux *http.ServeMux, log *slog.Logger, served Served) http.Handler {
	return &watcher{mux: mux, log: log, served: served, strangers: rate.NewLimiter(strangersPerSecond, strangersAtOnce)}
}

func (h *watcher) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	began, noted, answer := time.Now(), &note{}, &recorder{ResponseWriter: w, status: http.StatusOK}
	w.Header().Set(requestIDHeader, rand.Text())
	r = r.WithContext(context.WithValue(r.Context(), noteKey{}, noted))
	h.mux.ServeHTTP(answer, r)
	h.served(routeOf(r), answer.status, time.Since(began))
	if answer.status >= http.StatusBadRequest {
		h.logRefusal(r, answer, noted)
	}
}

func routeOf(r *http.Request) string {
	switch r.Pattern {
	case "/":
		return "console"
	case "", "/v1/":
		return "none"
	}
	return r.Pattern
}

// logRefusal logs no header, query or body. It logs the path only of a known caller's request to a known route.
func (h *watcher) logRefusal(r *http.Request, answer *recorder, noted *note) {
	if noted.caller == "" && noted.failure == nil && !h.strangers.Allow() {
		h.unlogged.Add(1)
		return
	}
	line := []any{"request_id", answer.Header().Get(requestIDHeader), "status", answer.status, "route", routeOf(r), "from", r.RemoteAddr}
	if noted.caller != "" {
		line = append(line, "caller", noted.caller, "path", tokens.ReplaceAllString(books.Printable(r.URL.Path), hidden))
	}
	if count := h.unlogged.Swap(0); count > 0 {
		line = append(line, "refusals_not_logged", count)
	}
	if noted.failure != nil {
		h.log.Error("request failed", append(line, "cause", noted.failure)...)
		return
	}
	h.log.Warn("request refused", append(line, "cause", withoutInput(cmp.Or(noted.cause, http.StatusText(answer.status))))...)
}

const hidden = "[hidden]"

var (
	tokens = regexp.MustCompile(`tieout_[A-Z2-7]+`)
	// A cause repeats what was sent in quotes. Nine digits or more may be an account's number, quoted or not.
	input = regexp.MustCompile(`"(?:[^"\\]|\\.)*"?|\d(?:-?\d){8,}|` + tokens.String())
)

func withoutInput(cause string) string { return books.Printable(input.ReplaceAllString(cause, hidden)) }

// recorder keeps a response's status.
type recorder struct {
	http.ResponseWriter
	status int
}

func (r *recorder) WriteHeader(status int) {
	r.status = status
	r.ResponseWriter.WriteHeader(status)
}

// Unwrap lets a handler set the connection's deadlines.
func (r *recorder) Unwrap() http.ResponseWriter { return r.ResponseWriter }
