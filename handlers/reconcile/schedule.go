package reconcile

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store/queue"
)

const (
	// A source that goes live catches up on this many days by itself. Earlier ones are run by command.
	firstCatchUp = 31
	// The watch gives a run that is under way this long.
	runGrace = time.Hour
)

func (r *Reconciler) lane() queue.Lane {
	return queue.Lane{Kind: books.ReconcileWork, Source: r.source.Name}
}

func (r *Reconciler) work(day books.Day) books.WorkKey {
	return books.WorkKey{Kind: books.ReconcileWork, Source: r.source.Name, Subject: string(day)}
}

// Jobs are the reconciliation's jobs in the source's queue. They have their own retries, and so go on in an outage.
func (r *Reconciler) Jobs() []work.Job {
	run := work.Job{
		Kind: books.ReconcileWork, Schedule: append([]time.Duration{0}, r.RetryAfter...), GiveUpAfter: 72 * time.Hour, Offline: true,
		Attempt: r.attempt,
		Escalate: func(ctx context.Context, row books.Work, handOver books.Escalation) error {
			if handOver.Cause == books.RecordEmpty {
				return nil // The last attempt's report says so, and a person can confirm it there.
			}
			_, err := r.store.RecordIncomplete(ctx, r.blank(books.Day(row.Subject)).Shortened(recon.FetchFailed, handOver.Cause))
			return err
		},
	}
	rematch := work.Job{
		Kind: books.RematchWork, Schedule: run.Schedule, GiveUpAfter: run.GiveUpAfter, Offline: true,
		Attempt: func(ctx context.Context, row books.Work) (work.Result, error) {
			return work.Done(), r.store.Rematch(ctx, r.source.Name, books.Day(row.Subject))
		},
	}
	return []work.Job{run, rematch}
}

func (r *Reconciler) attempt(ctx context.Context, row books.Work) (work.Result, error) {
	day := books.Day(row.Subject)
	first, found, err := r.queue.FirstLiving(ctx, r.lane())
	switch {
	case err != nil || day < r.Since:
		return work.Done(), err
	case found && first.Subject < row.Subject && row.DeadAt == nil:
		return work.Wait(books.EarlierDayFirst, books.Latest(first.DueAt, r.store.Now()).Add(200*time.Millisecond)), nil
	}
	report, err := r.Run(ctx, day, false)
	switch report.Shortfall {
	case recon.DayNotOver:
		return work.Again(r.Period(day).Until), err
	case recon.FetchFailed, recon.SelfCheck:
		return work.NotYet(report.Cause, time.Time{}), err
	case recon.EmptyRecord:
		if r.From == recon.FromAPI {
			return work.NotYet(books.RecordEmpty, time.Time{}), err
		}
	}
	return work.Done(), err
}

// Schedule makes one pass: it starts each day whose time has come and that has not been started. A file's day is
// started at its deadline, to say that the file is missing.
func (r *Reconciler) Schedule(ctx context.Context) error {
	clock := r.At
	if r.From == recon.FromFile {
		clock = cmp.Or(r.Deadline, r.At)
	}
	if clock == nil {
		return nil
	}
	due := r.lastDue(*clock, r.store.Now())
	last, err := r.queue.LastPeriod(ctx, r.lane())
	day := max(cmp.Or(r.Since, due), due.Add(1-firstCatchUp))
	if last != "" {
		day = max(books.Day(last).Add(1), r.Since)
	}
	for ; day <= due && err == nil; day = day.Add(1) {
		err = r.queue.StartPeriod(ctx, r.work(day))
	}
	return err
}

// Watch makes one pass: it alerts if the last day whose deadline has passed has no run. Workers and servers make it,
// since a scheduler that is down cannot tell on itself.
func (r *Reconciler) Watch(ctx context.Context) error {
	now := r.store.Now()
	day, watched := r.LastOverdue(now)
	if !watched || day < r.Since {
		return nil
	}
	first, underWay, err := r.queue.FirstLiving(ctx, r.lane())
	if err != nil || underWay && now.Sub(first.AgeFrom) < runGrace {
		return err
	}
	// Looked for second, so that a run which ends between the two looks is seen by one of them.
	if _, err := r.store.Report(ctx, r.source.Name, day); !errors.Is(err, books.ErrNotFound) {
		return err
	}
	coverage, err := r.store.Coverage(ctx, r.source.Name)
	if err != nil {
		return err
	}
	shortfall := recon.NoRun
	if r.From == recon.FromFile && !coverage.Covers(r.Period(day)) {
		shortfall = recon.NoRecord
	}
	return r.queue.Raise(ctx, r.blank(day).Shortened(shortfall, "").Alert())
}
