package recovery

import (
	"context"

	"github.com/tieout/tieout/internal/books/payment"
)

// NotificationStats returns, for each origin, whether the gateway is declared to notify and whether it has been seen to.
func (r *Recovery) NotificationStats(ctx context.Context) ([]payment.NotificationStats, error) {
	all := make([]payment.NotificationStats, len(Origins))
	for i, origin := range Origins {
		var err error
		if all[i], err = r.store.NotificationStats(ctx, r.gate.Source(), origin); err != nil {
			return nil, err
		}
	}
	return all, nil
}

// WatchDrift makes one pass: it notices a gateway that has gone quiet, or has begun to notify.
func (r *Recovery) WatchDrift(ctx context.Context) error {
	all, err := r.NotificationStats(ctx)
	for _, stats := range all {
		if err == nil && stats.Drifted() {
			err = r.store.RecordDrift(ctx, stats)
		}
	}
	return err
}
