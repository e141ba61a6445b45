package metrics

import (
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"github.com/prometheus/client_golang/prometheus"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// State is where the state of the work is read. A source that is listed is reported even when it has nothing waiting.
type State struct {
	Store *store.Store
	// Sources is all that have a queue.
	Sources, Gateways, Banks, Reconciled []string
}

// backlogGauges reports one sort of thing that waits: how many do, and how long the oldest has.
type backlogGauges struct {
	count, age, what string
	sources          []string
	read             func(context.Context) ([]store.Pile, error)
}

func (s State) backlogs() []backlogGauges {
	return []backlogGauges{
		{"unknown_payments", "oldest_unknown_payment_age_seconds", "unknown payments", s.Gateways, s.Store.UnknownPayments},
		{"unsettled_withdrawals", "oldest_unsettled_withdrawal_age_seconds", "withdrawals that were sent and are not yet booked or failed",
			s.Banks, s.Store.UnsettledWithdrawals},
		{"open_reviews", "oldest_open_review_age_seconds", "open reviews", s.Sources, s.Store.OpenReviewPiles},
		{"queue_due", "queue_lag_seconds", "pieces of work that are due", s.Sources, s.Store.DueWork},
		{"dead_letters", "oldest_dead_letter_age_seconds", "pieces of work that were given up", s.Sources, s.Store.DeadLetterPiles},
		{"outbox_backlog", "oldest_outbox_message_age_seconds", "events or alerts that are not yet delivered",
			[]string{books.EventChannel, books.AlertChannel}, s.Store.UndeliveredMessages},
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
	into := scrape{Registry: prometheus.NewRegistry(), now: s.Store.Now()}
	for _, gauges := range s.backlogs() {
		if err := gauges.fill(ctx, into); err != nil {
			return nil, fmt.Errorf("%s: %w", gauges.count, err)
		}
	}
	return into, errors.Join(s.readOutages(ctx, into), s.readPauses(ctx, into), s.readRuns(ctx, into))
}

func (g backlogGauges) fill(ctx context.Context, into scrape) error {
	count := into.gauge(g.count, "The number of "+g.what+".", g.sources)
	age := into.gauge(g.age, "The longest wait among the "+g.what+", or 0.", g.sources)
	piles, err := g.read(ctx)
	for _, pile := range piles {
		count.WithLabelValues(pile.Source).Set(float64(pile.Count))
		age.WithLabelValues(pile.Source).Set(into.age(pile.Oldest))
	}
	return err
}

func (s State) readOutages(ctx context.Context, into scrape) error {
	down := into.gauge("outage", "1 while the source gives no answers or rejects our credentials.", s.Sources)
	outages, err := s.Store.Outages(ctx)
	for _, outage := range outages {
		down.WithLabelValues(outage.Source).Set(1)
	}
	return err
}

func (s State) readPauses(ctx context.Context, into scrape) error {
	paused := into.gauge("bank_paused", "1 while no new withdrawal is sent to the bank.", s.Banks)
	pauses, err := s.Store.PausedBanks(ctx)
	for _, pause := range pauses {
		paused.WithLabelValues(pause.Bank).Set(1)
	}
	return err
}

func (s State) readRuns(ctx context.Context, into scrape) error {
	age := into.gauge("last_good_run_age_seconds", "Time since the source's latest complete reconciliation, or +Inf if it has had none.", nil)
	for _, source := range s.Reconciled {
		switch finished, err := s.Store.LastGoodRun(ctx, source); {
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
