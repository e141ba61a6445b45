package work

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

const (
	longestEarlyWait = 1100 * time.Millisecond
	longestBackoff   = time.Minute
	// Errors of our own, unlike a provider's, are not waited out: after this many in a row a person hears of them.
	ownErrorLimit = 10
)

// carry takes one row through one attempt.
func (l *Loop) carry(ctx context.Context, q *runningQueue, job Job, task books.Work, payload []byte) error {
	// An attempt renews its lease while it runs, so the lease only sets how soon a dead worker's row moves again.
	lease := max(l.sweepEvery, min(q.Gate.config.Timeout, 5*time.Second), 2*time.Second)
	row, err := l.lease(ctx, task, lease)
	if errors.Is(err, books.ErrNotFound) {
		return nil
	}
	if err != nil {
		return err
	}
	defer l.keepLease(ctx, row, lease)()

	var carried ticket
	_ = json.Unmarshal(payload, &carried) // A payload that cannot be read is no probe.
	outage := q.Gate.Outage()
	if outage != nil && !job.Offline && !carried.Probe && row.DeadAt == nil {
		return l.conclude(ctx, q, job, row, Wait(outage.Why(), row.DueAt), outage)
	}
	bounded, cancel := context.WithTimeout(ctx, job.patience(q.Gate.config.Timeout))
	defer cancel()
	who := &caller{row: row, checker: q.Checker}
	result := l.attempt(withCaller(bounded, who), job, row)
	row.FailingSince = cmp.Or(row.FailingSince, who.failedAt)
	l.noteFailedCall(ctx, row, who)
	if carried.Probe && result.next == notYet {
		// The row that finds the source back is revived like those that were given up meanwhile.
		row.AgeFrom = l.store.Now()
	}
	return l.conclude(ctx, q, job, row, result, cmp.Or(q.Gate.Outage(), outage))
}

// patience bounds an attempt, since one that hangs on a silent database connection would renew its lease for good.
// It has room for a batch of calls. An offline job, such as a day's matching, may take far longer.
func (j Job) patience(timeout time.Duration) time.Duration {
	if j.Offline {
		return taskTimeout
	}
	return 25*timeout + 2*time.Minute
}

// lease returns [books.ErrNotFound] for a stale task. One that is a little early waits out the remainder.
func (l *Loop) lease(ctx context.Context, task books.Work, lease time.Duration) (books.Work, error) {
	for range 2 {
		row, claimed, err := l.store.Lease(ctx, task.ID, task.Generation, lease)
		if err != nil || claimed {
			return row, err
		}
		early := row.DueAt.Sub(l.store.Now())
		if early > longestEarlyWait {
			return row, retry{reason: "not due yet", after: early}
		}
		time.Sleep(early)
	}
	return books.Work{}, retry{reason: "another attempt is running", after: troubleDelay}
}

func (l *Loop) keepLease(ctx context.Context, row books.Work, lease time.Duration) (stop func()) {
	ctx, cancel := context.WithCancel(ctx)
	timer := time.AfterFunc(lease/3, func() {
		Duty{Name: "renew a lease", Every: lease / 3, Pass: func(ctx context.Context) error {
			return l.store.RenewLease(ctx, row, lease)
		}}.run(ctx, l.repeating)
	})
	return func() {
		timer.Stop()
		cancel()
	}
}

// attempt runs the job, and turns its error or panic into a result.
func (l *Loop) attempt(ctx context.Context, job Job, row books.Work) (result Result) {
	defer func() {
		if panicked := recover(); panicked != nil {
			l.repeating.Error("attempt panicked", "kind", row.Kind, "subject", row.Subject, "panic", panicked, "stack", string(debug.Stack()))
			result = l.afterError(job, row, errors.New(string(books.Panicked)))
		}
	}()
	result, err := job.Attempt(ctx, row)
	if err == nil {
		return result
	}
	l.repeating.Warn("attempt failed", "kind", row.Kind, "source", row.Source, "subject", row.Subject, "error", err)
	if KeepsFailing(ctx) {
		return Result{next: blamed, reason: books.CauseOf(err)}
	}
	return l.afterError(job, row, err)
}

func (l *Loop) afterError(job Job, row books.Work, err error) Result {
	first := min(max(slices.Max(job.Schedule), 50*time.Millisecond), time.Second)
	delay := min(first<<min(row.Faults, 16), longestBackoff)
	if fault, theirs := errors.AsType[*adapters.Fault](err); theirs {
		// A longer wait is an outage, which has its own pace.
		if fault.RetryAfter <= longestHold {
			delay = max(delay, fault.RetryAfter)
		}
	} else if row.Faults+1 >= ownErrorLimit {
		return GiveUp(books.CauseOf(err))
	}
	return Result{next: failed, reason: books.CauseOf(err), until: l.store.Now().Add(delay)}
}

// conclude stores what follows from a result, and tells Asynq what to do with the task. outage is set if the source
// was down at the start or the end of the attempt.
func (l *Loop) conclude(ctx context.Context, q *runningQueue, job Job, row books.Work, result Result, outage *books.Outage) error {
	switch result.next {
	case removed:
		return nil
	case done:
		return l.store.FinishWork(ctx, row)
	}
	used := result.next == notYet || result.next == blamed
	if job.Offline || used {
		outage = nil
	}
	now := l.store.Now()
	row, goesOn := advance(job, row, result, now)
	if !goesOn {
		return l.escalate(ctx, job, row, outage)
	}

	// Retries are Asynq's. Work that is only waiting, and what Redis has no room for, waits in Postgres instead.
	comesBack := (used || result.next == failed) && outage == nil && !q.crowded.Load()
	stillOurs, err := l.store.Reschedule(ctx, row, comesBack)
	if err != nil || !stillOurs || !comesBack {
		return err
	}
	return retry{reason: string(row.LastResult), after: row.DueAt.Sub(now), used: used}
}

// advance works out a row's count and next due time, and reports whether it has a next time at all.
func advance(job Job, row books.Work, result Result, now time.Time) (books.Work, bool) {
	row.LastResult, row.DueAt = books.Cause(books.Printable(string(result.reason))), result.until
	goesOn := row.DeadAt == nil
	switch result.next {
	case again:
		row.Attempts, row.Faults, row.FailingSince, row.AgeFrom = 0, 0, nil, books.Latest(now, result.until)
		return row, true
	case giveUp:
		goesOn = false
	case failed:
		row.Faults++
	case notYet, blamed:
		row.Attempts++
		if result.next == blamed {
			row.Faults++
		} else {
			row.Faults, row.FailingSince = 0, nil
		}
		expected := result.until.After(now)
		if expected {
			row.AgeFrom = books.Latest(row.AgeFrom, result.until)
		}
		if row.Attempts >= len(job.Schedule) {
			goesOn = goesOn && expected
		} else if scheduled := now.Add(job.Schedule[row.Attempts]); !expected || scheduled.Before(result.until) {
			row.DueAt = scheduled
		}
	}
	expiry := row.AgeFrom.Add(job.GiveUpAfter)
	row.DueAt = books.Earliest(row.DueAt, expiry)
	return row, goesOn && now.Before(expiry)
}

// escalate tells a person first and buries the row second, so that a crash between the two leaves the row alive.
func (l *Loop) escalate(ctx context.Context, job Job, row books.Work, outage *books.Outage) error {
	if err := job.Escalate(ctx, row, books.Escalation{Cause: row.LastResult, Attempts: row.Attempts, Outage: outage}); err != nil {
		return fmt.Errorf("hand over: %w", err)
	}
	buried, err := l.store.MarkDead(ctx, row, outage != nil)
	if err != nil || !buried {
		return err
	}
	l.log.Warn("work given up", "kind", row.Kind, "source", row.Source, "subject", row.Subject, "cause", row.LastResult)
	return archived(row.LastResult)
}
