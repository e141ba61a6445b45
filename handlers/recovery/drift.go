package recovery

import (
	"context"

	"github.com/tieout/tieout/internal/books/payment"
)

// NotificationStats returns, for each origin, whether the gateway is declared to notify and whether it has been seen to.
func (r *Recovery) NotificationStats(ctx context.Context) ([]payment.NotificationStats, error) {
	habits := make([]payment.NotificationStats, len(Origins))
	for i, origin := range Origins {
		var err error
		if habits[i], err = r.store.Habit(ctx, r.rules.NotificationStats(r.gate.Source(), origin)); err != nil {
			return nil, err
		}
	}
	return habits, nil
}

// WatchDrift makes one pass: it notices a gateway that has gone quiet, or has begun to notify.
func (r *Recovery) WatchDrift(ctx context.Context) error {
	habits, err := r.NotificationStats(ctx)
	for _, habit := range habits {
		if err == nil && habit.Drifted() {
			err = r.store.OverturnHabit(ctx, habit)
		}
	}
	return err
}
