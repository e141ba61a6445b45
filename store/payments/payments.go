// Package payments stores payments, with their answers and notifications.
//
// The package is not part of the offered Go API, and may change in any release.
package payments

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// Store is the payments' part of the database. Reads, reports and answers that arrive together share a commit.
type Store struct {
	db       *store.DB
	gateways payment.Gateways

	reads   *store.Group[key, *payment.Payment]
	reports *store.Group[payment.CheckedReport, Reported]
	answers *store.Group[payment.Answer, payment.Change]
}

// New returns the store for the configured gateways.
func New(db *store.DB, gateways payment.Gateways) *Store {
	s := &Store{db: db, gateways: gateways}
	s.reads = store.NewBatchGroup(db, func(tx *store.Tx, keys []key) ([]*payment.Payment, error) { return read(tx, selectByKey, keys) })
	s.reports = store.NewTransactionGroup(db, s.takeReports)
	s.answers = store.NewTransactionGroup(db, s.takeAnswers)
	return s
}

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return s.db.Now() }

// Payment returns one payment.
func (s *Store) Payment(ctx context.Context, gateway, orderID string) (payment.Payment, error) {
	if !books.IsID(gateway) || !books.IsID(orderID) {
		return payment.Payment{}, books.ErrNotFound
	}
	return required(s.reads.Do(ctx, key{gateway, orderID}))
}

// Cancelling lists the payments that are owed a cancel, longest first.
func (s *Store) Cancelling(ctx context.Context, limit int) ([]payment.Payment, error) {
	rows, err := table.Find(table.In(s.db.On(ctx)).Where("cancelling_since IS NOT NULL").Order("cancelling_since").Limit(limit))
	return store.Map(rows, row.payment), err
}

// Rules are those of one gateway. One that is not configured cannot be asked.
func (s *Store) Rules(gateway string) payment.Rules {
	rules, configured := s.gateways[gateway]
	rules.FilesOnly = rules.FilesOnly || !configured
	return rules
}
