package payments

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// Cancelling is what came of [Store.CheckCancel].
type Cancelling struct {
	Step    payment.CancelStep
	Request adapters.CancelRequest
	// Number is that of a request which is to be sent.
	Number int64
}

// CheckCancel takes a payment's cancel one step on. It commits a request to being sent only if the stop switch allows.
// sentBefore is the highest number that Redis has seen. After an error the caller must not send.
func (s *Store) CheckCancel(ctx context.Context, gateway, orderID string, check payment.CancelCheck, sentBefore int64) (Cancelling, error) {
	var result Cancelling
	_, err := s.change(ctx, gateway, orderID, func(tx *store.Tx, stored payment.Payment) (_ payment.Change, err error) {
		if stored.Group != "" {
			if _, check.RivalStands, err = lockGroup(tx, stored); err != nil {
				return payment.Change{}, err
			}
		}
		next := check.Apply(stored, s.Rules(gateway), tx.Now)
		result = Cancelling{Step: next.Step, Request: next.Request}
		if next.Step != payment.SendCancel {
			return next.Change, nil
		}
		paused, err := s.passSwitch(tx, stored, next, sentBefore)
		if err != nil || paused {
			result = Cancelling{Step: payment.CancelPaused}
			return payment.Change{Payment: stored}, err
		}
		tx.Queue(func(rows pgx.Rows) error { return rows.Scan(&result.Number) }, `
			INSERT INTO cancels (key, send, gateway, order_id, gateway_ref, amount, currency, sent_at)
			VALUES ($1, $2, $3, $4, $5, $6, $7, $8) RETURNING number`,
			next.Request.Key, next.Send, gateway, orderID, next.Request.Lookup.GatewayRef, next.Request.Remaining, stored.Currency, tx.Now)
		return next.Change, tx.Flush()
	})
	return result, err
}

// passSwitch reports whether the gateway is paused, after tripping its switch if this cancel is one too many. Cancels
// pass it one at a time, so that each counts those before it.
func (s *Store) passSwitch(tx *store.Tx, p payment.Payment, next payment.Cancelling, sentBefore int64) (paused bool, err error) {
	stopSwitch := store.Switch{Source: p.Gateway, OfGateway: true}
	if _, err := stopSwitch.Watch(tx, sentBefore); err != nil {
		return true, err
	}
	pause, err := stopSwitch.Lock(tx)
	if err != nil || pause.PausedAt != nil || next.Send > 1 {
		return pause.PausedAt != nil, err
	}
	recent, err := store.One[payment.RecentCancels](tx, `
		SELECT count(*) AS count, coalesce(sum(amount) FILTER (WHERE currency = ?), 0) AS total FROM cancels
		WHERE gateway = ? AND send = 1 AND sent_at >= ?`,
		p.Currency, p.Gateway, books.Latest(tx.Now.Add(-payment.CancelWindow), books.TimeOrZero(pause.ResumedAt)))
	if err != nil {
		return true, err
	}
	money := adapters.Money{Amount: next.Request.Remaining, Currency: p.Currency}
	stop, tripped := s.Rules(p.Gateway).CancelLimits.Check(money, recent, pause, tx.Now)
	if tripped {
		_, err = stopSwitch.Stop(tx, stop)
	}
	return tripped, err
}

// RecordCancelReply keeps the gateway's reply to a request as evidence, and returns the payment.
func (s *Store) RecordCancelReply(
	ctx context.Context, gateway string, request adapters.CancelRequest, reply adapters.CancelReply, sentAt time.Time,
) (payment.Payment, error) {
	orderID := request.Lookup.OrderID
	return s.change(ctx, gateway, orderID, func(tx *store.Tx, stored payment.Payment) (payment.Change, error) {
		inquiry := books.Inquiry{
			Source: gateway, Reference: orderID, Trigger: books.BySending, AskedAt: sentAt, Outcome: adapters.Outcome(reply.Outcome),
			Code: reply.Code, Answer: &reply.Answer,
		}
		store.Inquiries.Insert.Add(tx, store.InquiryRow(inquiry.Clean()))
		return payment.TakeCancelReply(stored, request.Key, reply, tx.Now), nil
	})
}
