package payments

import (
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// LockCase is the [store.Carrier] of a payment's own reviews.
func (s *Store) LockCase(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	stored, err := lock(tx, review.Source, review.Reference)
	if err != nil {
		return nil, err
	}
	return func(review books.Review, decision books.Decision) error {
		other, err := orderOf(tx, stored.Gateway, decision.ProviderRef, stored.OrderID)
		if err != nil {
			return err
		}
		if err := stored.CheckOutcome(decision, other); err != nil {
			return err
		}
		change, err := payment.Decide(stored, s.Rules(stored.Gateway), review, decision)
		if err != nil {
			return err
		}
		_, err = save(tx, &stored, change)
		return err
	}, nil
}

// Differences carries out the decisions on a gateway's differences.
type Differences struct{}

// Lock locks the payment that a reference names, if there is one.
func (Differences) Lock(tx *store.Tx, source, reference string) error {
	_, _, err := store.Optional(lock(tx, source, reference))
	return err
}

// Correct books a correction through its payment, or else against no case.
func (Differences) Correct(tx *store.Tx, c recon.Correction) error {
	locked, err := read(tx, lockByKey, []key{{c.Source, c.Reference}})
	if err != nil {
		return err
	}
	stored, exists := payment.OnlyAtGateway(c)
	if locked[0] != nil {
		stored, exists = *locked[0], true
	}
	if err := stored.CheckCorrection(c); err != nil {
		return err
	}
	if change, fits := payment.Correct(stored, c); exists && fits {
		_, err := save(tx, locked[0], change)
		return err
	}
	return tx.Apply(c.Unattached())
}

// Pair checks that the partner is a payment, under which the line is to be matched.
func (Differences) Pair(tx *store.Tx, c recon.Correction) (matchUnderPartner bool, err error) {
	_, err = table.First(table.In(tx).Where("gateway = ? AND order_id = ?", c.Source, c.Decision.Partner))
	if errors.Is(err, books.ErrNotFound) {
		return false, books.Invalid("partner", "%q is not another of this gateway's payments", c.Decision.Partner)
	}
	return err == nil, err
}

// NeedsPerson keeps from rules a payment that is unknown, and the booking of any line that has a payment. A line of an
// unknown payment's amount may be that payment, under an id of the gateway's that we have not been told.
func (Differences) NeedsPerson(tx *store.Tx, review books.Review, action books.Action) (bool, error) {
	return store.One[bool](tx, `SELECT EXISTS (SELECT FROM payments WHERE gateway = ? AND order_id = ? AND (status = ? OR in_review OR ?))
		OR EXISTS (SELECT FROM payment_refs WHERE gateway || '' = ? AND gateway_ref = ? AND order_id <> gateway_ref)
		OR ? AND EXISTS (SELECT FROM payments WHERE gateway = ? AND status = 'unknown' AND amount = ? AND currency = ?)`,
		review.Source, review.Reference, payment.Unknown, action == books.BookOutside, review.Source, review.Reference,
		review.Kind == books.MissingInLedger, review.Source, review.Amount, review.Currency)
}

// Partners suggests nothing beyond the ledger's own rows.
func (Differences) Partners(*store.Tx, []recon.Finding) (map[string][]recon.Finding, error) {
	return nil, nil
}
