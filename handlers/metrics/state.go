package metrics

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/stores"
	"github.com/tieout/tieout/store/views"
)

// State is where the state of the work is read. A source that is listed is reported even when it has nothing waiting.
type State struct {
	Store stores.All
	// Sources is all that have a queue.
	Sources, Gateways, Banks, Reconciled []string
}

// backlogGauges reports one sort of thing that waits: how many do, and how long the oldest has.
type backlogGauges struct {
	count, age, what string
	sources          []string
	read             func(context.Context) ([]views.Backlog, error)
}

func (s State) backlogs() []backlogGauges {
	return []backlogGauges{
		{"unknown_payments", "oldest_unknown_payment_age_seconds", "unknown payments", s.Gateways, s.Store.Views.UnknownPayments},
		{"owed_cancels", "oldest_owed_cancel_age_seconds", "payments that are owed a cancel", s.Gateways, s.Store.Views.OwedCancels},
		{"unsettled_withdrawals", "oldest_unsettled_withdrawal_age_seconds", "withdrawals that were sent and are not yet booked or failed",
			s.Banks, s.Store.Views.UnsettledWithdrawals},
		{"open_reviews", "oldest_open_review_age_seconds", "open reviews", s.Sources, s.Store.Views.OpenReviews},
		{"queue_due", "queue_lag_seconds", "pieces of work that are due", s.Sources, s.Store.Views.DueWork},
		{"dead_letters", "oldest_dead_letter_age_seconds", "pieces of work that were given up", s.Sources, s.Store.Views.DeadLetters},
		{"outbox_backlog", "oldest_outbox_message_age_seconds", "events or alerts that are not yet delivered",
			[]string{books.EventChannel, books.AlertChannel}, s.Store.Views.UndeliveredMessages},
	}
}

// scrape is the gauges of one reading.
type scrape struct {
	*prometheus.Registry
	now time.Time
}

// gauge adds a gauge that is zero for each of the sources until it is set.
func (s scrape) gauge(name, help string, sources []string) *prometheus.GaugeVec {
	gauge := prometheus.NewGaugeVec(prometheus.GaugeOpts{Namespace: "tieout", Name: name, Help: help}, []string{"source"})
	s.MustRegister(gauge)
	for _, source := range sources {
		gauge.WithLabelValues(source)
	}
	return gauge
}

func (s scrape) age(since time.Time) float64 { return max(s.now.Sub(since).Seconds(), 0) }

func (s State) read(ctx context.Context) (prometheus.Gatherer, error) {
	into := scrape{Registry: prometheus.NewRegistry(), now: s.Store.DB.Now()}
	for _, gauges := range s.backlogs() {
		if err := gauges.fill(ctx, into); err != nil {
			return nil, fmt.Errorf("%s: %w", gauges.count, err)
		}
	}
	for _, read := range []func(context.Context, scrape) error{s.readOutages, s.readPauses, s.readRuns} {
		if err := read(ctx, into); err != nil {
			return nil, err
		}
	}
	return into, nil
}

func (g backlogGauges) fill(ctx context.Context, into scrape) error {
	count := into.gauge(g.count, "The number of "+g.what+".", g.sources)
	age := into.gauge(g.age, "The longest wait among the "+g.what+", or 0.", g.sources)
	backlogs, err := g.read(ctx)
	for _, backlog := range backlogs {
		count.WithLabelValues(backlog.Source).Set(float64(backlog.Count))
		age.WithLabelValues(backlog.Source).Set(into.age(backlog.Oldest))
	}
	return err
}

func (s State) readOutages(ctx context.Context, into scrape) error {
	down := into.gauge("outage", "1 while the source gives no answers or rejects our credentials.", s.Sources)
	outages, err := s.Store.Queue.Outages(ctx)
	for _, outage := range outages {
		down.WithLabelValues(outage.Source).Set(1)
	}
	return err
}

func (s State) readPauses(ctx context.Context, into scrape) error {
	paused := into.gauge("bank_paused", "1 while no new withdrawal is sent to the bank.", s.Banks)
	held := into.gauge("cancels_paused", "1 while no cancel is sent to the gateway.", s.Gateways)
	pauses, err := s.Store.DB.Pauses(ctx)
	for _, pause := range pauses {
		if pause.OfGateway {
			held.WithLabelValues(pause.Source).Set(1)
		} else {
			paused.WithLabelValues(pause.Source).Set(1)
		}
	}
	return err
}

func (s State) readRuns(ctx context.Context, into scrape) error {
	age := into.gauge("last_good_run_age_seconds", "Time since the source's latest complete reconciliation, or +Inf if it has had none.", nil)
	for _, source := range s.Reconciled {
		switch finished, err := s.Store.Recon.LastGoodRun(ctx, source); {
		case errors.Is(err, books.ErrNotFound):
			age.WithLabelValues(source).Set(math.Inf(1))
		case err != nil:
			return err
		default:
			age.WithLabelValues(source).Set(into.age(finished))
		}
	}
	return nil
}
