package store

import (
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// RecordNotification has the payment asked about, unless an inquiry is about to start anyway. For a payment that
// has not been reported, it keeps the notification.
func (s *Store) RecordNotification(ctx context.Context, n payment.Notification) error {
	return s.transact(ctx, func(t *tx) error {
		n.ReceivedAt = t.now
		payment, err := t.lockPayment(n.Gateway, n.OrderID)
		if errors.Is(err, books.ErrNotFound) {
			t.write(`INSERT INTO early_notifications (gateway, order_id, digest, code, received_at) SELECT ?, ?, ?, ?, ?
				WHERE NOT EXISTS (SELECT FROM early_notifications WHERE gateway = ? AND order_id = ?)
				ON CONFLICT (gateway, slot) DO UPDATE
				SET order_id = excluded.order_id, digest = excluded.digest, code = excluded.code, received_at = excluded.received_at`,
				n.Gateway, n.OrderID, n.Digest, n.Code, n.ReceivedAt, n.Gateway, n.OrderID)
			return nil
		}
		if err != nil {
			return err
		}
		return t.prompt(payment, n)
	})
}

func (t *tx) prompt(p payment.Payment, n payment.Notification) error {
	earlier, err := one[struct {
		Fruitless       int
		Repeat, Waiting bool
	}](t, `
		SELECT count(*) FILTER (WHERE received_at >= ?) AS fruitless, coalesce(bool_or(digest = ? AND received_at < ?), false) AS repeat,
			EXISTS (SELECT FROM work WHERE subject = ? AND source = ? AND kind = ? 
				AND attempts = 0 AND (lease_until IS NULL OR NOT queued) AND dead_at IS NULL) AS waiting
		FROM notifications WHERE gateway = ? AND order_id = ?`,
		books.Latest(p.ChangedAt, t.now.Add(-payment.NotificationMemory)), n.Digest, p.ChangedAt,
		n.OrderID, n.Gateway, books.NotifiedWork, n.Gateway, n.OrderID)
	// A repeat is worth another look until the payment has moved on, since the gateway's answers may have lagged.
	if err != nil || earlier.Waiting || earlier.Repeat && p.Status != payment.Unknown {
		return err
	}
	t.write(`INSERT INTO notifications VALUES (?, ?, ?, ?, ?)`, n.Gateway, n.OrderID, n.Digest, n.Code, n.ReceivedAt)
	t.wake(books.Schedule{WorkKey: p.Work(books.NotifiedWork), DueAt: payment.NotifiedDue(earlier.Fruitless, t.now)})
	return nil
}

func (t *tx) adoptEarlyNotification(p payment.Payment) error {
	early, found, err := maybe[payment.Notification](t, `DELETE FROM early_notifications WHERE gateway = ? AND order_id = ? RETURNING *`,
		p.Gateway, p.OrderID)
	if !found {
		return err
	}
	return t.prompt(p, early)
}

// SweepEarlyNotifications drops those older than the expiry, and acts on any whose payment was reported at the very
// moment that it arrived, so that neither transaction saw the other.
func (s *Store) SweepEarlyNotifications(ctx context.Context, expiry time.Duration) error {
	return s.transact(ctx, func(t *tx) error {
		t.write(`DELETE FROM early_notifications WHERE received_at < ?`, t.now.Add(-expiry))
		missed, err := all[payment.Payment](t, `
			SELECT p.* FROM early_notifications e, LATERAL (
				SELECT * FROM payments WHERE gateway = e.gateway AND order_id = e.order_id FOR UPDATE SKIP LOCKED) p
			LIMIT 500`)
		for i := 0; i < len(missed) && err == nil; i++ {
			err = t.adoptEarlyNotification(missed[i])
		}
		return err
	})
}

// observedHabit replaces what is declared by what was last observed, if anything was.
func (t *tx) observedHabit(habit payment.NotificationStats) (payment.NotificationStats, error) {
	notifying, observed, err := maybe[bool](t, `SELECT notifying FROM habits WHERE gateway = ? AND origin = ?`, habit.Gateway, habit.Origin)
	if observed {
		habit.Notifying = notifying
	}
	return habit, err
}

// Habit adds to a declared habit what has been observed. Only approvals count, since some gateways never notify a
// failure, and only those whose notification has come or has had its time to.
func (s *Store) Habit(ctx context.Context, declared payment.NotificationStats) (payment.NotificationStats, error) {
	t := s.on(ctx)
	habit, err := t.observedHabit(declared)
	if err != nil {
		return habit, err
	}
	sample, err := one[payment.NotificationStats](t, `
		SELECT count(*) AS sample, count(*) FILTER (WHERE EXISTS (
			SELECT FROM notifications n WHERE n.gateway = p.gateway AND n.order_id = p.order_id)) AS notified
		FROM (SELECT gateway, order_id FROM payments
			WHERE gateway = ? AND origin = ? AND settled_by IN ('notification', 'asking', 'person') AND settled_at > ?
				AND approved_at IS NOT NULL AND requested_at <= ?
			ORDER BY settled_at DESC LIMIT ?) p`,
		habit.Gateway, habit.Origin, t.now.Add(-payment.DriftWindow),
		t.now.Add(-s.config.Gateways[habit.Gateway].WaitForNotification), payment.DriftSample)
	habit.Sample, habit.Notified = sample.Sample, sample.Notified
	return habit, err
}

// OverturnHabit records that a gateway has gone quiet or begun to notify, and says so once. Payments that are
// waiting for a gateway that has gone quiet are asked about now.
func (s *Store) OverturnHabit(ctx context.Context, habit payment.NotificationStats) error {
	habit.Notifying = !habit.Notifying
	return s.transact(ctx, func(t *tx) error {
		changed, err := t.exec(`INSERT INTO habits VALUES (?, ?, ?) ON CONFLICT (gateway, origin)
			DO UPDATE SET notifying = excluded.notifying WHERE habits.notifying <> excluded.notifying`,
			habit.Gateway, habit.Origin, habit.Notifying)
		if err != nil || changed == 0 {
			return err
		}
		if !habit.Notifying {
			t.write(`UPDATE work SET due_at = ? FROM payments p
				WHERE kind = ? AND source = ? AND NOT queued AND dead_at IS NULL AND due_at > ? AND work.attempts = 0 AND faults = 0
					AND p.gateway = source AND p.order_id = subject AND p.origin = ?`,
				t.now, books.InquireWork, habit.Gateway, t.now, habit.Origin)
		}
		return t.alert(habit.Alert())
	})
}
