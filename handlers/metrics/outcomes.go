package metrics

import (
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/tieout/tieout/internal/books"
)

// results are what a process has served and committed.
type results struct {
	served     *prometheus.CounterVec
	servedTime *prometheus.HistogramVec
	outcomes   *prometheus.CounterVec
	settleTime *prometheus.HistogramVec
}

func newResults(registry *prometheus.Registry) results {
	r := results{
		served: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "tieout_http_requests_total", Help: "Requests that this server answered.",
		}, []string{"route", "status"}),
		servedTime: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tieout_http_request_duration_seconds", Help: "Time that this server took to answer.",
		}, []string{"route"}),
		outcomes: prometheus.NewCounterVec(prometheus.CounterOpts{
			Name: "tieout_outcomes_total", Help: "Outcomes that this process committed, under the type of their event.",
		}, []string{"source", "type"}),
		settleTime: prometheus.NewHistogramVec(prometheus.HistogramOpts{
			Name: "tieout_payment_settle_duration_seconds", Help: "Time from the request of a payment that was unknown until its outcome.",
			Buckets: []float64{1, 5, 15, 60, 120, 300, 900, 1800, 3600, 4 * 3600, 24 * 3600, 72 * 3600},
		}, []string{"source", "settled_by"}),
	}
	registry.MustRegister(r.served, r.servedTime, r.outcomes, r.settleTime)
	return r
}

// ExpectOutcomes starts the gateways' usual series at zero, or Prometheus would miss the first of each.
func (r results) ExpectOutcomes(gateways []string) {
	for _, gateway := range gateways {
		for _, outcome := range []books.EventType{books.PaymentApproved, books.PaymentFailed, books.PaymentCancelled, books.ReviewOpened} {
			r.outcomes.WithLabelValues(gateway, string(outcome))
		}
		for _, by := range []books.Trigger{books.ByNotification, books.ByAsking, books.ByPerson} {
			r.settleTime.WithLabelValues(gateway, string(by))
		}
	}
}

// Served counts a request to the server.
func (r results) Served(route string, status int, took time.Duration) {
	r.served.WithLabelValues(route, strconv.Itoa(status)).Inc()
	r.servedTime.WithLabelValues(route).Observe(took.Seconds())
}

// Outcome counts an outcome.
func (r results) Outcome(source string, outcome books.EventType) {
	r.outcomes.WithLabelValues(source, string(outcome)).Inc()
}

// Settled counts a payment that is no longer unknown. A producer's clock may be ahead of ours.
func (r results) Settled(gateway string, by books.Trigger, took time.Duration) {
	r.settleTime.WithLabelValues(gateway, string(by)).Observe(max(took.Seconds(), 0))
}
