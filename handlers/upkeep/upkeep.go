// Package upkeep does the daily work on the books themselves.
//
// The package is not part of the offered Go API, and may change in any release.
package upkeep

import (
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/stores"
)

const (
	discrepanciesAlerted = 10
	remindAt             = books.TimeOfDay(9 * 60 * 60)
	// A notification of a payment that is not reported within this time is dropped.
	earlyNotificationExpiry = 24 * time.Hour
)

// Retention is how long what is only evidence is kept. Zero keeps it for good. The journal and decisions always are.
type Retention struct {
	Answers       time.Duration `yaml:"answers"`
	Notifications time.Duration `yaml:"notifications"`
	Delivered     time.Duration `yaml:"delivered"`
}

// DefaultRetention returns the defaults.
func DefaultRetention() Retention {
	const day = 24 * time.Hour
	return Retention{Answers: 400 * day, Notifications: 90 * day, Delivered: 90 * day}
}

// Validate names the first key that is wrong.
func (r Retention) Validate() error {
	switch {
	case r.Answers < 0 || r.Delivered < 0:
		return errors.New("answers and delivered must not be negative")
	case r.Notifications != 0 && r.Notifications < 2*payment.DriftWindow:
		return errors.New("notifications must be 0 or at least 336h, since a gateway's habits are judged by them")
	}
	return nil
}

// Upkeep is the daily work.
type Upkeep struct {
	store     stores.All
	zone      books.Zone
	retention Retention
}

// New returns the upkeep, whose days begin in the zone.
func New(db stores.All, zone books.Zone, retention Retention) Upkeep {
	return Upkeep{store: db, zone: zone, retention: retention}
}

// Config is how the upkeep's work is tried.
func Config() work.Config {
	config := work.DefaultConfig(5*time.Second, time.Minute)
	config.Concurrency = 1
	return config
}

// Queue is the upkeep's queue.
func (u Upkeep) Queue(gate *work.Gate) work.Queue {
	return work.Queue{Name: "upkeep", Gate: gate, Jobs: []work.Job{
		{Kind: books.VerifyWork, Attempt: u.verify, Offline: true},
		{Kind: books.PruneWork, Attempt: u.prune, Offline: true},
		{Kind: books.RemindWork, Attempt: u.remind},
	}}
}

// Schedule makes one pass: it starts today's work unless that has been done, and sweeps the early notifications.
func (u Upkeep) Schedule(ctx context.Context) (err error) {
	for _, kind := range []books.WorkKind{books.VerifyWork, books.PruneWork} {
		today := books.WorkKey{Kind: kind, Source: books.BooksSource, Subject: string(u.zone.Day(u.store.DB.Now()))}
		err = errors.Join(err, u.store.Queue.StartPeriod(ctx, today))
	}
	if now := u.store.DB.Now(); !now.Before(u.zone.Day(now).At(remindAt, u.zone)) {
		err = errors.Join(err, u.store.Queue.StartPeriod(ctx, books.WorkKey{Kind: books.RemindWork, Source: books.BooksSource, Subject: string(u.zone.Day(now))}))
	}
	return errors.Join(err, u.store.Payments.SweepEarlyNotifications(ctx, earlyNotificationExpiry))
}

func (u Upkeep) verify(ctx context.Context, row books.Work) (work.Result, error) {
	if err := u.store.Months.KeepBalances(ctx); err != nil {
		return work.Done(), err
	}
	verified, err := u.store.Months.Verify(ctx, false)
	if err != nil || verified.OK {
		return work.Done(), err
	}
	found := verified.Discrepancies
	alert := books.Alert{
		Kind: books.BrokenBooksAlert, Key: "broken_books:" + row.Subject, Count: len(found), Discrepancies: found[:min(len(found), discrepanciesAlerted)],
	}
	return work.Done(), u.store.DB.Raise(ctx, alert)
}

// remind brings up the reviews that were opened before the day.
func (u Upkeep) remind(ctx context.Context, row books.Work) (work.Result, error) {
	waiting, err := u.store.Views.Waiting(ctx, books.Day(row.Subject).At(0, u.zone))
	if err != nil || len(waiting) == 0 {
		return work.Done(), err
	}
	return work.Done(), u.store.DB.Raise(ctx, books.Alert{Kind: books.ReminderAlert, Key: "reminder:" + row.Subject, Waiting: waiting})
}

func (u Upkeep) prune(ctx context.Context, _ books.Work) (work.Result, error) {
	return work.Done(), errors.Join(
		u.store.DB.Prune(ctx, store.RawAnswers, u.retention.Answers),
		u.store.DB.Prune(ctx, store.FailedCalls, u.retention.Answers),
		u.store.DB.Prune(ctx, store.Notifications, u.retention.Notifications),
		u.store.DB.PruneOutbox(ctx, u.retention.Delivered))
}
