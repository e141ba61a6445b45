package payments

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// NotificationRow is a notification, of a payment or of an order that has not been reported yet.
type NotificationRow struct {
	Gateway    string
	OrderID    string
	Digest     string
	Code       string
	ReceivedAt time.Time
}

// Notifications are those that led to an inquiry.
var Notifications = store.NewTable[NotificationRow]("notifications")

// RecordNotification has the payment asked about, unless an inquiry is about to start anyway. For a payment that
// has not been reported, it keeps the notification.
func (s *Store) RecordNotification(ctx context.Context, n payment.Notification) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		n.ReceivedAt = tx.Now
		stored, found, err := store.Optional(lock(tx, n.Gateway, n.OrderID))
		if err != nil {
			return err
		}
		if found {
			return notify(tx, stored, n)
		}
		_, err = tx.Exec(`INSERT INTO early_notifications (gateway, order_id, digest, code, received_at) SELECT ?, ?, ?, ?, ?
			WHERE NOT EXISTS (SELECT FROM early_notifications WHERE gateway = ? AND order_id = ?)
			ON CONFLICT (gateway, slot) DO UPDATE
			SET order_id = excluded.order_id, digest = excluded.digest, code = excluded.code, received_at = excluded.received_at`,
			n.Gateway, n.OrderID, n.Digest, n.Code, n.ReceivedAt, n.Gateway, n.OrderID)
		return err
	})
}

func notify(tx *store.Tx, stored payment.Payment, n payment.Notification) error {
	earlier, err := store.One[payment.EarlierNotifications](tx, `
		SELECT count(*) FILTER (WHERE received_at >= ?) AS fruitless, coalesce(bool_or(digest = ? AND received_at < ?), false) AS repeat,
			EXISTS (SELECT FROM work WHERE subject = ? AND source = ? AND kind = ?
				AND attempts = 0 AND (lease_until IS NULL OR NOT queued) AND dead_at IS NULL) AS waiting
		FROM notifications WHERE gateway = ? AND order_id = ?`,
		books.Latest(stored.ChangedAt, tx.Now.Add(-payment.NotificationMemory)), n.Digest, stored.ChangedAt,
		n.OrderID, n.Gateway, books.NotifiedWork, n.Gateway, n.OrderID)
	if err != nil {
		return err
	}
	if inquiry, asks := earlier.Inquiry(stored, tx.Now); asks {
		Notifications.Insert.Add(tx, NotificationRow(n))
		tx.Schedule(inquiry)
	}
	return nil
}

// queueNotified returns a set that the next flush fills with those of the orders that have an early notification.
func queueNotified(tx *store.Tx, keys []key) map[key]bool {
	notified := map[key]bool{}
	tx.Queue(func(rows pgx.Rows) error {
		var k key
		err := rows.Scan(&k.gateway, &k.orderID)
		notified[k] = true
		return err
	}, `SELECT gateway, order_id FROM unnest($1::text[], $2::text[]) key (gateway, order_id)
		WHERE EXISTS (SELECT FROM early_notifications WHERE gateway = key.gateway AND order_id = key.order_id OFFSET 0)`, arrays(keys)...)
	return notified
}

func adoptEarlyNotification(tx *store.Tx, stored payment.Payment) error {
	early, found, err := store.Optional(store.One[payment.Notification](tx,
		`DELETE FROM early_notifications WHERE gateway = ? AND order_id = ? RETURNING `+Notifications.Columns, stored.Gateway, stored.OrderID))
	if !found {
		return err
	}
	return notify(tx, stored, early)
}

// SweepEarlyNotifications drops those older than the expiry, and acts on any whose payment was reported at the very
// moment that it arrived, so that neither transaction saw the other.
func (s *Store) SweepEarlyNotifications(ctx context.Context, expiry time.Duration) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		if _, err := tx.Exec(`DELETE FROM early_notifications WHERE received_at < ?`, tx.Now.Add(-expiry)); err != nil {
			return err
		}
		missed, err := store.All[row](tx, `SELECT p.* FROM early_notifications e, LATERAL (
			SELECT `+table.Columns+` FROM payments WHERE gateway = e.gateway AND order_id = e.order_id FOR UPDATE SKIP LOCKED) p LIMIT 500`)
		if err != nil {
			return err
		}
		for _, stored := range missed {
			if err := adoptEarlyNotification(tx, stored.payment()); err != nil {
				return err
			}
		}
		return nil
	})
}

// OrderOf returns the id of the order that has the gateway's own id, or "" if none has.
func (s *Store) OrderOf(ctx context.Context, gateway, gatewayRef string) (string, error) {
	return orderOf(s.db.On(ctx), gateway, gatewayRef, "")
}

func orderOf(tx *store.Tx, gateway, gatewayRef, otherThan string) (string, error) {
	orderID, _, err := store.Optional(store.One[string](tx,
		`SELECT order_id FROM payment_refs WHERE gateway_ref = ? AND gateway = ? AND order_id <> ? LIMIT 1`, gatewayRef, gateway, otherThan))
	return orderID, err
}
