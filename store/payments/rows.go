package payments

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

type key struct{ gateway, orderID string }

func (k key) String() string { return k.gateway + " " + k.orderID }

func arrays(keys []key) []any {
	return []any{store.Map(keys, func(k key) string { return k.gateway }), store.Map(keys, func(k key) string { return k.orderID })}
}

func byKey(lock string) string {
	return `SELECT ordinality, p.* FROM unnest($1::text[], $2::text[]) WITH ORDINALITY AS key (gateway, order_id), LATERAL (
		SELECT ` + table.Columns + ` FROM payments WHERE gateway = key.gateway AND order_id = key.order_id LIMIT 1 ` + lock + `) p`
}

var selectByKey, lockByKey = byKey(""), byKey("FOR UPDATE")

// read returns the payment of each key, or nil where there is none.
func read(tx *store.Tx, query string, keys []key) ([]*payment.Payment, error) {
	found := make([]*payment.Payment, len(keys))
	var position int
	var scanned row
	targets := append([]any{&position}, table.Targets(&scanned)...)
	tx.Queue(func(rows pgx.Rows) error {
		// JSON is decoded over what is there, so each row starts empty.
		scanned = row{}
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		found[position-1] = new(scanned.payment())
		return nil
	}, query, arrays(keys)...)
	return found, tx.Flush()
}

func required(found *payment.Payment, err error) (payment.Payment, error) {
	if err != nil || found == nil {
		return payment.Payment{}, cmp.Or(err, books.ErrNotFound)
	}
	return *found, nil
}

func lock(tx *store.Tx, gateway, orderID string) (payment.Payment, error) {
	found, err := read(tx, lockByKey, []key{{gateway, orderID}})
	return required(found[0], err)
}

// change locks a payment, calls the rule, and saves what it returns. A refusal that is in review is saved too.
func (s *Store) change(
	ctx context.Context, gateway, orderID string, rule func(*store.Tx, payment.Payment) (payment.Change, error),
) (payment.Payment, error) {
	if !books.IsID(gateway) || !books.IsID(orderID) {
		return payment.Payment{}, books.ErrNotFound
	}
	var refusal error
	changed, err := store.Change(ctx, s.db, func(tx *store.Tx) (payment.Payment, error) {
		stored, err := lock(tx, gateway, orderID)
		if err != nil {
			return stored, err
		}
		var change payment.Change
		if change, refusal = rule(tx, stored); refusal != nil && !isInReview(refusal) {
			return stored, refusal
		}
		return save(tx, &stored, change)
	})
	return changed, cmp.Or(err, refusal)
}

func isInReview(refusal error) bool {
	conflict, _ := errors.AsType[books.ConflictError](refusal)
	return conflict.InReview
}

// lockGroup returns another payment that pays the group, if there is one. Two that are approved at the same moment
// wait for each other here, so the later one finds the earlier.
func lockGroup(tx *store.Tx, p payment.Payment) (rival payment.Payment, found bool, err error) {
	_, err = tx.Exec(`INSERT INTO payment_groups (name) VALUES (?) ON CONFLICT (name) DO UPDATE SET name = excluded.name`, p.Group)
	if err != nil {
		return rival, false, err
	}
	others, err := table.Find(table.In(tx).Where("group_name = ? AND group_name <> '' AND status = 'approved'", p.Group).
		Where("(gateway, order_id) <> (?, ?)", p.Gateway, p.OrderID).Order("settled_at").Limit(mostRivals))
	for _, other := range others {
		if rival = other.payment(); rival.Stands() {
			return rival, true, nil
		}
	}
	return rival, false, err
}

const mostRivals = 100

// save is the one way in which a payment is written. before is the payment as it was locked, or nil for a new one.
// It returns the payment as it is stored.
func save(tx *store.Tx, before *payment.Payment, change payment.Change) (payment.Payment, error) {
	if change.PaysGroup() {
		rival, found, err := lockGroup(tx, change.Payment)
		if err != nil {
			return payment.Payment{}, err
		}
		if found {
			change = change.BesideRival(rival)
		}
	}
	p := change.Payment
	if before == nil {
		table.Insert.Add(tx, rowOf(p))
	} else if p.Version != before.Version || p.Attempts != before.Attempts {
		table.Update.Add(tx, rowOf(p))
	}
	if before != nil && before.Status == payment.Unknown && p.Status != payment.Unknown {
		gateway, by, took := p.Gateway, p.SettledBy, tx.Now.Sub(before.RequestedAt)
		tx.Tell(func(o store.Observer) { o.Settled(gateway, by, took) })
	}
	for _, try := range p.Tries {
		if len(p.Tries) > 1 && try.GatewayRef != "" {
			addRefs.Add(tx, refRow{Gateway: p.Gateway, GatewayRef: try.GatewayRef, OrderID: p.OrderID})
		}
	}
	for position, refund := range change.Refunds {
		listed := refundRow{Gateway: p.Gateway, OrderID: p.OrderID, Position: position, RecordID: books.Printable(refund.ID), Amount: refund.Amount}
		if !refund.At.IsZero() {
			listed.OccurredAt = &refund.At
		}
		refunds.Update.Add(tx, listed)
	}
	return p, tx.Apply(change.Effects)
}
