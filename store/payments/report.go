package payments

import (
	"cmp"
	"context"
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// Reported is what came of a report.
type Reported struct {
	Payment payment.Payment
	IsNew   bool
	// Refusal says why the report was not taken.
	Refusal error
}

// Report stores what a producer says of a payment, and reports whether the payment is new.
func (s *Store) Report(ctx context.Context, report payment.Report) (payment.Payment, bool, error) {
	checked, err := s.gateways.Check(report, s.db.Now())
	if err != nil {
		return payment.Payment{}, false, err
	}
	reported, err := s.reports.Do(ctx, checked)
	return reported.Payment, reported.IsNew, cmp.Or(err, reported.Refusal)
}

// Import takes reports into a transaction. A refusal leaves it usable, so that every bad row can be found.
func (s *Store) Import(tx *store.Tx, reports []payment.Report) ([]store.Imported, error) {
	results := make([]store.Imported, len(reports))
	var valid []payment.CheckedReport
	var positions []int
	for position, report := range reports {
		checked, refusal := s.gateways.Check(report, tx.Now)
		if results[position].Refusal = refusal; refusal == nil {
			valid, positions = append(valid, checked), append(positions, position)
		}
	}
	reported, err := s.takeReports(tx, valid)
	for i, r := range reported {
		results[positions[i]] = store.Imported{IsNew: r.IsNew, Refusal: r.Refusal}
	}
	return results, err
}

func keyOfReport(report payment.CheckedReport) key { return key{report.Gateway, report.OrderID} }

func (s *Store) takeReports(tx *store.Tx, reports []payment.CheckedReport) ([]Reported, error) {
	results := make([]Reported, len(reports))
	for _, round := range store.Rounds(reports, func(r payment.CheckedReport) string { return keyOfReport(r).String() }) {
		keys := store.Map(round, func(position int) key { return keyOfReport(reports[position]) })
		observed, notified := queueObserved(tx), queueNotified(tx, keys)
		locked, err := read(tx, lockByKey, keys)
		if err != nil {
			return nil, err
		}
		for i, position := range round {
			results[position], err = s.takeReport(tx, reports[position], locked[i], observed)
			if err == nil && results[position].IsNew && notified[keys[i]] {
				err = adoptEarlyNotification(tx, results[position].Payment)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return results, nil
}

func (s *Store) takeReport(tx *store.Tx, report payment.CheckedReport, locked *payment.Payment, observed observations) (Reported, error) {
	stored := report.NewPayment(tx.Now)
	if locked != nil {
		stored = *locked
	}
	rules := s.gateways[stored.Gateway]
	firstAsk := rules.FirstAskAfter(observed.over(rules.NotificationStats(stored.Gateway, stored.Origin)))
	change, refusal := report.Apply(stored, rules, firstAsk, tx.Now)
	if refusal != nil && !isInReview(refusal) {
		return Reported{Refusal: refusal}, nil
	}
	saved, err := save(tx, locked, change)
	return Reported{Payment: saved, IsNew: locked == nil, Refusal: refusal}, err
}

// ReportRefund stores what a producer says of one refund, and reports whether the refund is new.
func (s *Store) ReportRefund(ctx context.Context, gateway, orderID, id string, facts payment.RefundFacts) (payment.PaymentRefund, bool, error) {
	var isNew bool
	saved, err := s.change(ctx, gateway, orderID, func(tx *store.Tx, stored payment.Payment) (payment.Change, error) {
		_, err := stored.Refund(id)
		isNew = errors.Is(err, books.ErrNotFound)
		return facts.Apply(id, stored, s.Rules(gateway), tx.Now)
	})
	if err != nil {
		return payment.PaymentRefund{}, false, err
	}
	refund, err := saved.Refund(id)
	return refund, isNew, err
}
