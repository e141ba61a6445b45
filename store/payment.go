package store

import (
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

const selectPayment = `SELECT * FROM payments WHERE gateway = ? AND order_id = ?`

// Payment returns one payment.
func (s *Store) Payment(ctx context.Context, gateway, orderID string) (payment.Payment, error) {
	if !books.IsID(gateway) || !books.IsID(orderID) {
		return payment.Payment{}, books.ErrNotFound
	}
	return one[payment.Payment](s.on(ctx), selectPayment, gateway, orderID)
}

// PaymentOf returns the payment that a piece of work is about.
func (s *Store) PaymentOf(ctx context.Context, work books.WorkKey) (payment.Payment, error) {
	return required(s.payments.get(ctx, work))
}

func (s *Store) readPayments(ctx context.Context, keys []books.WorkKey) ([]numbered[payment.Payment], error) {
	return all[numbered[payment.Payment]](s.on(ctx), `
		SELECT ordinality, p.* FROM unnest(`+keysOf("text")+`, `+keysOf("text")+`) WITH ORDINALITY AS key (gateway, order_id),
			LATERAL (SELECT * FROM payments WHERE gateway = key.gateway AND order_id = key.order_id LIMIT 1) p`,
		column(keys, func(k books.WorkKey) string { return k.Source }), column(keys, func(k books.WorkKey) string { return k.Subject }))
}

func (t *tx) lockPayment(gateway, orderID string) (payment.Payment, error) {
	return one[payment.Payment](t, selectPayment+` FOR UPDATE`, gateway, orderID)
}

const paymentColumns = `amount, currency, status, origin, requested_at, request_stated, approved_at, gateway_ref, cancelled_amount,
	cancelled_at, attempts, in_review, settled_by, settled_at, version, changed_at, renewed, overtaken, review, corrections, overruled`

// paymentValues are those of paymentColumns, and then the key.
func paymentValues(p payment.Payment) []any {
	return []any{
		p.Amount, p.Currency, p.Status, p.Origin, p.RequestedAt, p.RequestStated, p.ApprovedAt, p.GatewayRef, p.CancelledAmount,
		p.CancelledAt, p.Attempts, p.InReview, p.SettledBy, p.SettledAt, p.Version, p.ChangedAt, p.Renewed, p.Overtaken,
		p.Review, p.Corrections, p.Overruled,
		p.Gateway, p.OrderID,
	}
}

var updatePayment = `UPDATE payments SET (` + paymentColumns + `) = ` + placeholders(paymentColumns) + ` WHERE gateway = ? AND order_id = ?`

// savePayment writes a change to a payment that is locked, or new.
func (t *tx) savePayment(change payment.Change, isNew bool) error {
	values := paymentValues(change.Payment)
	if isNew {
		t.write(`INSERT INTO payments (`+paymentColumns+`, gateway, order_id) VALUES `+tuples(1, len(values)), values...)
	} else {
		t.write(updatePayment, values...)
	}
	return t.applyPayment(change)
}

// applyPayment writes all of a change but the payment's own row.
func (t *tx) applyPayment(change payment.Change) error {
	for position, refund := range change.Refunds {
		t.write(`INSERT INTO refunds VALUES (?, ?, ?, ?, ?, ?) ON CONFLICT (order_id, gateway, position)
			DO UPDATE SET record_id = excluded.record_id, amount = excluded.amount, occurred_at = excluded.occurred_at`,
			change.Payment.Gateway, change.Payment.OrderID, position, books.Printable(refund.ID), refund.Amount, nullTime(refund.At))
	}
	return t.apply(change.Effects)
}

func nullTime(moment time.Time) *time.Time {
	if moment.IsZero() {
		return nil
	}
	return &moment
}

// CheckReport validates a report without storing it.
func (s *Store) CheckReport(report payment.Report) (payment.CheckedReport, error) {
	return s.config.Gateways.Check(report, s.Now())
}

// ReportPayment stores what a producer says of a payment, and reports whether the payment is new.
func (s *Store) ReportPayment(ctx context.Context, report payment.Report) (payment payment.Payment, isNew bool, err error) {
	checked, err := s.CheckReport(report)
	if err != nil {
		return payment, false, err
	}
	var refusal error
	err = s.transact(ctx, func(t *tx) error {
		payment, isNew, refusal = s.reportPayment(t, checked)
		if isInReview(refusal) {
			return nil
		}
		return refusal
	})
	if err != nil {
		return payment, false, err
	}
	return payment, isNew, refusal
}

func isInReview(err error) bool {
	conflict, ok := errors.AsType[books.ConflictError](err)
	return ok && conflict.InReview
}

func (s *Store) reportPayment(t *tx, report payment.CheckedReport) (payment.Payment, bool, error) {
	payment, err := t.lockPayment(report.Gateway, report.OrderID)
	isNew := errors.Is(err, books.ErrNotFound)
	if isNew {
		payment = report.NewPayment(t.now)
	} else if err != nil {
		return payment, false, err
	}
	rules := s.config.Gateways[payment.Gateway]
	habit := rules.NotificationStats(payment.Gateway, payment.Origin)
	if habit.Declared {
		if habit, err = t.observedHabit(habit); err != nil {
			return payment, false, err
		}
	}
	change, refusal := report.Apply(payment, rules.FirstAskAfter(habit), t.now)
	if refusal != nil && !isInReview(refusal) {
		return payment, false, refusal
	}
	if change.Payment.Version == payment.Version && refusal == nil {
		return payment, false, nil
	}
	if err := t.savePayment(change, isNew); err != nil {
		return payment, false, err
	}
	if isNew {
		if err := t.adoptEarlyNotification(change.Payment); err != nil {
			return payment, false, err
		}
	}
	return change.Payment, isNew, refusal
}

// RecordAnswer keeps a gateway's answer as evidence, and settles or disputes the payment by it.
func (s *Store) RecordAnswer(ctx context.Context, answer payment.Answer) (change payment.Change, err error) {
	asked, rules := answer.Asked, s.config.Gateways[answer.Asked.Gateway]
	committed, err := s.tryUnlocked(ctx, func(t *tx) error {
		if asked.InReview {
			return errNeedsLock
		}
		change = answer.Apply(asked, rules, t.now)
		// An answer that changes nothing else counts an attempt without a new version.
		t.updateUnchanged(updatePayment+` AND version = ? AND attempts = ?`, append(paymentValues(change.Payment), asked.Version, asked.Attempts)...)
		t.recordInquiry(answer.Inquiry())
		return t.applyPayment(change)
	})
	if committed || err != nil {
		return change, err
	}
	err = s.transact(ctx, func(t *tx) error {
		payment, err := t.lockPayment(asked.Gateway, asked.OrderID)
		if err != nil {
			return err
		}
		change = answer.Apply(payment, rules, t.now)
		t.recordInquiry(answer.Inquiry())
		return t.savePayment(change, false)
	})
	return change, err
}

func (t *tx) recordInquiry(i books.Inquiry) {
	t.write(`INSERT INTO inquiries VALUES (?, ?, ?, ?, ?, ?, ?)`,
		i.Source, i.Reference, i.Trigger, i.AskedAt, i.Outcome, i.Code, t.json(i.Answer))
}

func (t *tx) lastInquiry(source, reference string) (books.Inquiry, error) {
	last, _, err := maybe[books.Inquiry](t, `SELECT * FROM inquiries WHERE source = ? AND reference = ? ORDER BY asked_at DESC LIMIT 1`,
		source, reference)
	return last, err
}

// HandOverPayment opens a review on a payment that is still unknown.
func (s *Store) HandOverPayment(ctx context.Context, gateway, orderID string, handOver books.Escalation) error {
	return s.transact(ctx, func(t *tx) error {
		p, err := t.lockPayment(gateway, orderID)
		if err != nil {
			return err
		}
		last, err := t.lastInquiry(gateway, orderID)
		if err != nil {
			return err
		}
		return t.savePayment(payment.Escalate(p, last, handOver, t.now), false)
	})
}

func (t *tx) lockPaymentCase(about books.Case) (carryOut, error) {
	p, err := t.lockPayment(about.Source, about.Reference)
	return func(review books.Review, decision books.Decision) error {
		takenBy, _, err := maybe[string](t, `SELECT order_id FROM payments WHERE gateway_ref = ? AND gateway_ref <> '' AND gateway = ?
			AND order_id <> ? LIMIT 1`, decision.ProviderRef, p.Gateway, p.OrderID)
		if err != nil {
			return err
		}
		if err := p.CheckOutcome(decision, takenBy); err != nil {
			return err
		}
		change, err := payment.Decide(p, review, decision)
		if err != nil {
			return err
		}
		return t.savePayment(change, false)
	}, err
}
