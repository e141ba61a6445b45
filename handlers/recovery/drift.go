package recovery

import (
	"context"

	"github.com/tieout/tieout/internal/books"
)

// Habits returns, for each origin, whether the gateway is declared to notify and whether it has been seen to.
func (r *Recovery) Habits(ctx context.Context) ([]books.Habit, error) {
	habits := make([]books.Habit, len(Origins))
	for i, origin := range Origins {
		var err error
		if habits[i], err = r.store.Habit(ctx, r.rules.Habit(r.gate.Source(), origin)); err != nil {
			return nil, err
		}
	}
	return habits, nil
}

// WatchDrift makes one pass: it notices a gateway that has gone quiet, or has begun to notify.
func (r *Recovery) WatchDrift(ctx context.Context) error {
	habits, err := r.Habits(ctx)
	for _, habit := range habits {
		if err == nil && habit.Drifted() {
			err = r.store.OverturnHabit(ctx, habit)
		}
	}
	return err
}
