// Package sim holds what the provider simulators share. Each simulator is written from its provider's documentation
// with its own types and imports no adapter, so that the two can disagree.
package sim

import (
	"bytes"
	"io"
	"net/http"
	"net/http/httptest"
	"slices"
	"strconv"
	"sync"
	"time"
)

// Fault is a way in which a server mishandles one request.
type Fault string

// The faults. The first group strikes before the provider acts on the request, the second after it has.
const (
	NoFault Fault = ""
	// Hang never answers, and Drop closes the connection.
	Hang Fault = "hang"
	Drop Fault = "drop"
	// ServerError answers 500, ErrorPage answers 200 with HTML, and RateLimit answers 429 with Retry-After: 1.
	ServerError Fault = "server_error"
	ErrorPage   Fault = "error_page"
	RateLimit   Fault = "rate_limit"
	// ComeBackTomorrow answers 429 with a Retry-After of a day.
	ComeBackTomorrow Fault = "come_back_tomorrow"

	ActThenHang    Fault = "act_then_hang"
	ActThenDrop    Fault = "act_then_drop"
	ActThenRubbish Fault = "act_then_rubbish"
	// CutOff sends half of the real answer.
	CutOff Fault = "cut_off"
)

// Faults stands between a simulator and its callers. The zero value lets everything through.
type Faults struct {
	mutex   sync.Mutex
	choose  func(*http.Request) Fault
	latency time.Duration
	calls   []time.Time
}

// SetFault makes every request from now on meet the fault.
func (f *Faults) SetFault(fault Fault) {
	f.ChooseFault(func(*http.Request) Fault { return fault })
}

// ChooseFault has choose pick each request's fault. It runs concurrently, and may block to hold a request back.
func (f *Faults) ChooseFault(choose func(*http.Request) Fault) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.choose = choose
}

// SetLatency delays every request.
func (f *Faults) SetLatency(latency time.Duration) {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	f.latency = latency
}

// Calls lists when each request arrived, whatever became of it.
func (f *Faults) Calls() []time.Time {
	f.mutex.Lock()
	defer f.mutex.Unlock()
	return slices.Clip(f.calls)
}

// Serve passes the request to provider, unless a fault gets in the way.
func (f *Faults) Serve(provider http.Handler, w http.ResponseWriter, r *http.Request) {
	f.mutex.Lock()
	f.calls = append(f.calls, time.Now())
	choose, latency := f.choose, f.latency
	f.mutex.Unlock()

	// A server notices that its caller has left only once the body has been read.
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	r.Body = io.NopCloser(bytes.NewReader(body))
	fault := NoFault
	if choose != nil {
		fault = choose(r)
		r.Body = io.NopCloser(bytes.NewReader(body))
	}
	time.Sleep(latency)

	if fault == NoFault {
		provider.ServeHTTP(w, r)
		return
	}
	answer := httptest.NewRecorder()
	if fault == ActThenHang || fault == ActThenDrop || fault == ActThenRubbish || fault == CutOff {
		provider.ServeHTTP(answer, r)
	}
	misbehave(fault, answer, w, r)
}

func misbehave(fault Fault, answer *httptest.ResponseRecorder, w http.ResponseWriter, r *http.Request) {
	switch fault {
	case Hang, ActThenHang:
		<-r.Context().Done()
		panic(http.ErrAbortHandler)
	case ServerError:
		http.Error(w, "internal error", http.StatusInternalServerError)
	case ErrorPage, ActThenRubbish:
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, "<html><body><h1>Under maintenance</h1></body></html>")
	case RateLimit:
		w.Header().Set("Retry-After", "1")
		http.Error(w, "too many requests", http.StatusTooManyRequests)
	case ComeBackTomorrow:
		w.Header().Set("Retry-After", "86400")
		http.Error(w, "too many requests", http.StatusTooManyRequests)
	case CutOff:
		w.Header().Set("Content-Length", strconv.Itoa(answer.Body.Len()))
		w.WriteHeader(answer.Code)
		_, _ = w.Write(answer.Body.Next(answer.Body.Len() / 2))
	default:
		panic(http.ErrAbortHandler)
	}
}
