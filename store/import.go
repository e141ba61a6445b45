package store

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
)

// Import is a transaction that takes a whole file. A row that is refused leaves it usable, so that every bad row
// can be found before it is rolled back.
type Import struct {
	store   *Store
	tx      *tx
	opening bool
}

// Import runs load in one transaction. It may run it more than once. An opening import sends no events.
func (s *Store) Import(ctx context.Context, opening bool, act books.AuditEntry, load func(Import) error) error {
	return s.transact(ctx, func(t *tx) error {
		t.events = t.events && !opening
		t.audit(act.Who, act.Action, act.Subject, act.Detail)
		return load(Import{store: s, tx: t, opening: opening})
	})
}

// ReportPayment takes one payment, and reports whether it is new.
func (i Import) ReportPayment(report payment.Report) (bool, error) {
	checked, err := i.store.CheckReport(report)
	if err != nil {
		return false, err
	}
	_, isNew, err := i.store.reportPayment(i.tx, checked)
	return isNew, err
}

// PutSeller takes one seller, and reports whether it is new.
func (i Import) PutSeller(id string, facts debt.SellerFacts) (bool, error) {
	_, isNew, err := i.store.putSeller(i.tx, id, facts)
	return isNew, err
}

// GrantAdvance takes one advance, and reports whether it is new.
func (i Import) GrantAdvance(grant debt.Grant) (bool, error) {
	grant.Opening = i.opening
	_, isNew, err := i.tx.grantAdvance(grant)
	return isNew, err
}
