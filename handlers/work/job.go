// Package work is the one loop under every job: sweep, claim, attempt, retry, hand over.
//
// A row in Postgres says what is due and how often it was tried. An Asynq task only carries a row to a worker, so a
// task may be lost, early or repeated without harm. A job supplies one attempt and its hand-over.
//
// The package is not part of the offered Go API, and may change in any release.
package work

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/queue"
)

// Config is how hard and how long tieout tries with one gateway, bank or receiver.
type Config struct {
	Timeout time.Duration `yaml:"timeout"`
	// AskAfter is the wait before each attempt. Its length is the limit.
	AskAfter    []time.Duration `yaml:"ask_after"`
	GiveUpAfter time.Duration   `yaml:"give_up_after"`
	// RatePerSecond holds across all workers. Zero is no limit.
	RatePerSecond float64 `yaml:"rate_per_second"`
	// Concurrency is per worker.
	Concurrency int `yaml:"concurrency"`
	// OutageAfter is the number of calls in a row without an answer that makes an outage.
	OutageAfter int `yaml:"outage_after"`
}

// DefaultConfig returns the defaults around a timeout and a schedule.
func DefaultConfig(timeout time.Duration, askAfter ...time.Duration) Config {
	return Config{Timeout: timeout, AskAfter: askAfter, GiveUpAfter: 24 * time.Hour, Concurrency: 8, OutageAfter: 5}
}

// Validate names the first key that is wrong.
func (c Config) Validate() error {
	switch {
	case c.Timeout <= 0:
		return errors.New("timeout must be positive")
	case len(c.AskAfter) == 0 || slices.Min(c.AskAfter) < 0:
		return errors.New("ask_after must list at least one wait, and no negative one")
	case c.GiveUpAfter <= 0:
		return errors.New("give_up_after must be positive")
	case c.RatePerSecond != 0 && !(c.RatePerSecond >= 0.01):
		return errors.New("rate_per_second must be at least 0.01, or 0 for no limit")
	case c.Concurrency < 1:
		return errors.New("concurrency must be at least 1")
	case c.OutageAfter < 1:
		return errors.New("outage_after must be at least 1")
	}
	return nil
}

// Job is one kind of work for one source.
type Job struct {
	Kind books.WorkKind
	// Schedule and GiveUpAfter default to the source's ask_after and give_up_after.
	Schedule    []time.Duration
	GiveUpAfter time.Duration
	// Offline marks a job that goes on while its source is down.
	Offline bool
	// Attempt tries once. An error uses no attempt, unless it [KeepsFailing]. It must be safe to run twice, even at the same time.
	Attempt func(context.Context, books.Work) (Result, error)
	// Escalate tells a person that the work was given up. It must be safe to repeat. The default raises an alert.
	Escalate func(context.Context, books.Work, books.Escalation) error
}

// TaskHandler handles a task that a producer enqueued, and so has no row. If its error is a refusal, the task is
// archived and alerted; after any other it is retried.
type TaskHandler func(ctx context.Context, payload []byte) error

// Queue is one source's Asynq queue with all that runs in it. Each has its own Asynq server, so that a slow source
// takes no slot from another.
type Queue struct {
	Name  string
	Gate  *Gate
	Jobs  []Job
	Tasks map[string]TaskHandler
	// Checker, if the source has one, tells a source that is down from a run of bad cases.
	Checker adapters.Checker
}

func (q Queue) lane(job Job) queue.Lane { return queue.Lane{Kind: job.Kind, Source: q.Gate.source} }

// Result is how an attempt ended.
type Result struct {
	next   next
	reason books.Cause
	until  time.Time
}

type next int

const (
	done next = iota
	removed
	notYet
	wait
	again
	giveUp
	failed
	// blamed is a failure that uses an attempt, because it is the case's own.
	blamed
)

// Done ends the work.
func Done() Result { return Result{next: done} }

// Removed says that the attempt's own transaction ended the work.
func Removed() Result { return Result{next: removed} }

// NotYet uses an attempt. If an outcome is not to be expected before some time, the work is not given up before then.
func NotYet(reason books.Cause, expected time.Time) Result {
	return Result{next: notYet, reason: reason, until: expected}
}

// Wait uses no attempt, but the work's age runs on.
func Wait(reason books.Cause, until time.Time) Result {
	return Result{next: wait, reason: reason, until: until}
}

// Again says that the work made progress and has more to do, so its count and its age start afresh.
func Again(at time.Time) Result { return Result{next: again, until: at} }

// GiveUp hands the work over now.
func GiveUp(reason books.Cause) Result { return Result{next: giveUp, reason: reason} }
