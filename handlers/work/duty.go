package work

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// A duty that keeps failing is logged this often, however often it runs.
const complaintEvery = 10 * time.Second

// Duty is a pass that is made over and over. Any number of processes may make it at once.
type Duty struct {
	Name  string
	Every time.Duration
	Pass  func(context.Context) error
}

// RunDuties makes each duty's pass now and then on its interval, until the context ends.
func RunDuties(ctx context.Context, log *slog.Logger, duties ...Duty) {
	var running sync.WaitGroup
	for _, duty := range duties {
		running.Go(func() { duty.run(ctx, log) })
	}
	running.Wait()
}

func (d Duty) run(ctx context.Context, log *slog.Logger) {
	ticker := time.NewTicker(d.Every)
	defer ticker.Stop()
	var complained time.Time
	for ctx.Err() == nil {
		if err := d.Pass(ctx); err != nil && ctx.Err() == nil && time.Since(complained) > complaintEvery {
			log.Error("duty failed", "duty", d.Name, "error", err)
			complained = time.Now()
		}
		select {
		case <-ctx.Done():
		case <-ticker.C:
		}
	}
}

// Sleep waits for the duration, or returns the context's error.
func Sleep(ctx context.Context, duration time.Duration) error {
	select {
	case <-ctx.Done():
		return ctx.Err()
	case <-time.After(duration):
		return nil
	}
}
