package payments

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

type channel struct {
	gateway string
	origin  adapters.Origin
}

// observations say whether a gateway notifies for an origin, where that once overturned the configuration.
type observations map[channel]bool

// queueObserved returns the observations, which the next flush fills in.
func queueObserved(tx *store.Tx) observations {
	observed := observations{}
	tx.Queue(func(rows pgx.Rows) error {
		var c channel
		var notifying bool
		err := rows.Scan(&c.gateway, &c.origin, &notifying)
		observed[c] = notifying
		return err
	}, `SELECT gateway, origin, notifying FROM habits`)
	return observed
}

// over replaces what is declared by what was last observed, if anything was.
func (o observations) over(stats payment.NotificationStats) payment.NotificationStats {
	if notifying, observed := o[channel{stats.Gateway, stats.Origin}]; observed {
		stats.Notifying = notifying
	}
	return stats
}

// NotificationStats adds to what is declared what has been observed. Only approvals count, since some gateways never
// notify a failure, and only those whose notification has come or has had its time to.
func (s *Store) NotificationStats(ctx context.Context, gateway string, origin adapters.Origin) (payment.NotificationStats, error) {
	tx, rules := s.db.On(ctx), s.gateways[gateway]
	observed := queueObserved(tx)
	sample, err := store.One[struct{ Sample, Notified int }](tx, `
		SELECT count(*) AS sample, count(*) FILTER (WHERE EXISTS (
			SELECT FROM notifications n WHERE n.gateway = p.gateway AND n.order_id = p.order_id)) AS notified
		FROM (SELECT gateway, order_id FROM payments
			WHERE gateway = ? AND origin = ? AND settled_by IN ('notification', 'asking', 'person') AND settled_at > ?
				AND approved_at IS NOT NULL AND requested_at <= ?
			ORDER BY settled_at DESC LIMIT ?) p`,
		gateway, origin, tx.Now.Add(-payment.DriftWindow), tx.Now.Add(-rules.WaitForNotification), payment.DriftSample)
	stats := observed.over(rules.NotificationStats(gateway, origin))
	stats.Sample, stats.Notified = sample.Sample, sample.Notified
	return stats, err
}

// RecordDrift records that a gateway has gone quiet or begun to notify, and says so once. Payments that are waiting
// for a gateway that has gone quiet are asked about now.
func (s *Store) RecordDrift(ctx context.Context, stats payment.NotificationStats) error {
	stats.Notifying = !stats.Notifying
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		changed, err := tx.Exec(`INSERT INTO habits (gateway, origin, notifying) VALUES (?, ?, ?) ON CONFLICT (gateway, origin)
			DO UPDATE SET notifying = excluded.notifying WHERE habits.notifying <> excluded.notifying`,
			stats.Gateway, stats.Origin, stats.Notifying)
		if err != nil || changed == 0 {
			return err
		}
		if err := tx.Alert(stats.Alert()); err != nil || stats.Notifying {
			return err
		}
		_, err = tx.Exec(`UPDATE work SET due_at = ? FROM payments p
			WHERE kind = ? AND source = ? AND NOT queued AND dead_at IS NULL AND due_at > ? AND work.attempts = 0 AND faults = 0
				AND p.gateway = source AND p.order_id = subject AND p.origin = ?`,
			tx.Now, books.InquireWork, stats.Gateway, tx.Now, stats.Origin)
		return err
	})
}
