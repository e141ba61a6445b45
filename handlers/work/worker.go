package work

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"time"

	"github.com/hibiken/asynq"

	"github.com/tieout/tieout/internal/books"
)

const (
	// A task that met trouble of our own, such as a database that is away, comes back after this long.
	troubleDelay = 2 * time.Second
	// An attempt may wait for its turn, make a call, and write what it learned.
	shutdownMargin = longestTurn + 5*time.Second
)

// Work runs every queue until the context ends, then lets the attempts in flight finish.
func (l *Loop) Work(ctx context.Context) error {
	var stopped sync.WaitGroup
	defer stopped.Wait()
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()

	duties := []Duty{
		{Name: "feed", Every: l.tick(), Pass: l.Feed},
		{Name: "compare the clocks", Every: l.sweepEvery, Pass: l.compareClocks},
	}
	for _, q := range l.queues {
		tend := func(ctx context.Context) error { return l.tendOutage(ctx, q) }
		duties = append(duties, Duty{Name: "probe " + q.Gate.source, Every: l.tick(), Pass: tend})
		server := asynq.NewServerFromRedisClient(l.redis, asynq.Config{
			Concurrency:              q.Gate.config.Concurrency,
			Queues:                   map[string]int{q.Name: 1},
			TaskCheckInterval:        l.tick() / 2,
			DelayedTaskCheckInterval: l.tick() * 2,
			ShutdownTimeout:          2*q.Gate.config.Timeout + shutdownMargin,
			RetryDelayFunc:           retryDelay,
			IsFailure:                usedAttempt,
			Logger:                   asynqLog{l.repeating.With("queue", q.Name)},
			LogLevel:                 asynq.ErrorLevel,
		})
		handler := asynq.HandlerFunc(func(ctx context.Context, task *asynq.Task) error { return l.handle(ctx, q, task) })
		if err := server.Start(handler); err != nil {
			return fmt.Errorf("start queue %s: %w", q.Name, err)
		}
		stopped.Go(func() {
			<-ctx.Done()
			server.Shutdown()
		})
	}
	RunDuties(ctx, l.log, duties...)
	return nil
}

func (l *Loop) handle(ctx context.Context, q *runningQueue, task *asynq.Task) error {
	id, _ := asynq.GetTaskID(ctx)
	// Asynq cancels a task whose lease in Redis it has lost. What a call has learned by then must still be written.
	ctx = context.WithoutCancel(ctx)

	err := l.dispatch(ctx, q, id, task)
	if books.IsRefusal(err) {
		return l.archiveBadTask(ctx, q, id, err)
	}
	if _, planned := errors.AsType[retry](err); err != nil && !planned && !errors.Is(err, asynq.SkipRetry) {
		l.repeating.Error("task failed", "queue", q.Name, "task", id, "error", err)
	}
	return err
}

func (l *Loop) dispatch(ctx context.Context, q *runningQueue, id string, task *asynq.Task) error {
	if handler, ok := q.Tasks[task.Type()]; ok {
		return handler(ctx, task.Payload())
	}
	if row, ok := parseTaskID(task.Type(), id); ok {
		for _, job := range q.Jobs {
			if job.Kind == row.Kind {
				return l.carry(ctx, q, job, row, task.Payload())
			}
		}
	}
	return books.Invalid("type", "%.60q is not a task that this queue takes", task.Type())
}

func (l *Loop) archiveBadTask(ctx context.Context, q *runningQueue, id string, refusal error) error {
	alert := books.Alert{
		Kind: books.BadTaskAlert, Source: q.Gate.source, Subject: books.Printable(id), Cause: books.CauseOf(refusal),
	}
	if err := l.store.Raise(ctx, alert.Daily(l.store.Now())); err != nil {
		return fmt.Errorf("alert a bad task: %w", err)
	}
	return archived(refusedPrefix + alert.Cause)
}

// retry is the error that brings a task back after a delay.
type retry struct {
	reason string
	after  time.Duration
	used   bool
}

func (r retry) Error() string { return r.reason }

// archived is the error that sends a task to the archive.
type archived string

func (a archived) Error() string { return string(a) }
func (archived) Unwrap() error   { return asynq.SkipRetry }

func usedAttempt(err error) bool {
	planned, _ := errors.AsType[retry](err)
	return planned.used
}

func retryDelay(_ int, err error, _ *asynq.Task) time.Duration {
	planned, ok := errors.AsType[retry](err)
	switch {
	case !ok:
		return troubleDelay
	case planned.after > longestEarlyWait:
		// Asynq cuts due times to whole seconds, and a task that comes early idles in a slot.
		return planned.after + time.Second
	default:
		return planned.after
	}
}

type asynqLog struct{ log *slog.Logger }

func (a asynqLog) Debug(args ...any) { a.log.Debug("asynq", "says", fmt.Sprint(args...)) }
func (a asynqLog) Info(args ...any)  { a.log.Info("asynq", "says", fmt.Sprint(args...)) }
func (a asynqLog) Warn(args ...any)  { a.log.Warn("asynq", "says", fmt.Sprint(args...)) }
func (a asynqLog) Error(args ...any) { a.log.Error("asynq", "says", fmt.Sprint(args...)) }
func (a asynqLog) Fatal(args ...any) { a.Error(args...) }
