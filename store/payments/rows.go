package payments

import (
	"cmp"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

type row struct {
	Gateway            string `gorm:"primaryKey"`
	OrderID            string `gorm:"primaryKey"`
	Amount             int64
	Currency           adapters.Currency
	Status             payment.Status
	Origin             adapters.Origin
	RequestedAt        time.Time
	ApprovedAt         *time.Time
	GatewayRef         string
	CancelledAmount    int64
	CancelledAt        *time.Time
	FailedRefundAmount int64
	DisputedAmount     int64
	Attempts           int
	InReview           bool
	SettledBy          books.Trigger
	SettledAt          *time.Time
	Version            int
	ChangedAt          time.Time
	RequestStated      bool
	Renewed            bool
	Overtaken          bool
	Review             books.ReviewKind
	Corrections        int
	Overruled          string `gorm:"column:overruled_fingerprint"`
	RefundHasFailed    bool
	ReturnedAmount     int64
	ReturnedBy         *time.Time
}

type refundRow struct {
	Gateway    string `gorm:"primaryKey"`
	OrderID    string `gorm:"primaryKey"`
	Position   int    `gorm:"primaryKey"`
	RecordID   string
	Amount     int64
	OccurredAt *time.Time
}

var (
	table   = store.NewTable[row]("payments")
	refunds = store.NewTable[refundRow]("refunds")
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
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		found[position-1] = new(payment.Payment(scanned))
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

// save is the one way in which a payment is written. before is the payment as it was locked, or nil for a new one.
func save(tx *store.Tx, before *payment.Payment, change payment.Change) error {
	p := change.Payment
	if before == nil {
		table.Insert.Add(tx, row(p))
	} else if p.Version != before.Version || p.Attempts != before.Attempts {
		table.Update.Add(tx, row(p))
	}
	for position, refund := range change.Refunds {
		listed := refundRow{Gateway: p.Gateway, OrderID: p.OrderID, Position: position, RecordID: books.Printable(refund.ID), Amount: refund.Amount}
		if !refund.At.IsZero() {
			listed.OccurredAt = &refund.At
		}
		refunds.Update.Add(tx, listed)
	}
	return tx.Apply(change.Effects)
}
