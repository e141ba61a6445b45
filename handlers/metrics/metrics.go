// Package metrics tells Prometheus how the system is doing. The state of the work is read from the database at each
// scrape, so every server reports the same. Calls, requests and outcomes are counted by the process that has them.
//
// The package is not part of the offered Go API, and may change in any release.
package metrics

import (
	"context"
	"log/slog"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

const (
	// Prometheus waits 10 seconds by default, and should get our reason in place of its own timeout.
	scrapeTimeout = 8 * time.Second
	// Scrapes need no token, so they may hold only this many of the database's connections.
	scrapesAtOnce = 2
)

// Process holds the metrics of one process. It has a registry of its own, so that several can share a program.
type Process struct {
	results
	registry *prometheus.Registry
	calls    *prometheus.CounterVec
	requests *prometheus.CounterVec
	latency  *prometheus.HistogramVec
}

// NewProcess returns the metrics of a process of that version.
func NewProcess(version string) *Process {
	p := &Process{
		registry: prometheus.NewRegistry(),
		calls: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "tieout_provider_calls_total", Help: "Inquiries, withdrawals and deliveries, by whether they were answered or why not.",
		}, []string{"source", "result"}),
		requests: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "tieout_provider_requests_total", Help: "HTTP requests, those for daily records included, by class of status.",
		}, []string{"source", "status"}),
		latency: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tieout_provider_request_duration_seconds", Help: "Time until a response's headers, without the wait for the rate limit.",
			Buckets: []float64{.025, .05, .1, .25, .5, 1, 2.5, 5, 10, 30, 60},
		}, []string{"source"}),
	}
	build := prometheus.NewGauge(prometheus.GaugeOpts{
		Name: "tieout_build_info", Help: "The version that this process runs.", ConstLabels: prometheus.Labels{"version": version},
	})
	build.Set(1)
	p.results = newResults(p.registry)
	p.registry.MustRegister(p.calls, p.requests, p.latency, build,
		collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	return p
}

// Handler serves the process's own metrics.
func (p *Process) Handler() http.Handler {
	return promhttp.HandlerFor(p.registry, promhttp.HandlerOpts{})
}

// HandlerWith serves the state of the work too. If that cannot be read, the whole scrape fails, since a gauge that is
// missing would look like one with nothing to report.
func (p *Process) HandlerWith(state State, log *slog.Logger) http.Handler {
	slots := make(chan struct{}, scrapesAtOnce)
	read := func(ctx context.Context) (prometheus.Gatherer, error) {
		ctx, cancel := context.WithTimeout(ctx, scrapeTimeout)
		defer cancel()
		select {
		case slots <- struct{}{}:
			defer func() { <-slots }()
			return state.read(ctx)
		case <-ctx.Done():
			return nil, ctx.Err()
		}
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		gauges, err := read(r.Context())
		if err != nil {
			log.Error("cannot read the metrics", "error", err)
			http.Error(w, "the metrics cannot be read from PostgreSQL; the server's log says why", http.StatusServiceUnavailable)
			return
		}
		promhttp.HandlerFor(prometheus.Gatherers{p.registry, gauges}, promhttp.HandlerOpts{}).ServeHTTP(w, r)
	})
}
