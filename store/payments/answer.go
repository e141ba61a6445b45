package payments

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// RecordAnswer keeps a gateway's answer as evidence, and settles or disputes the payment by it.
func (s *Store) RecordAnswer(ctx context.Context, answer payment.Answer) (payment.Change, error) {
	return s.answers.Do(ctx, answer)
}

func keyOfAnswer(answer payment.Answer) key { return key{answer.Asked.Gateway, answer.Asked.OrderID} }

func (s *Store) takeAnswers(tx *store.Tx, answers []payment.Answer) ([]payment.Change, error) {
	changes := make([]payment.Change, len(answers))
	skew := tx.QueueSkew()
	for _, round := range store.Rounds(answers, func(a payment.Answer) string { return keyOfAnswer(a).String() }) {
		locked, err := read(tx, lockByKey, store.Map(round, func(position int) key { return keyOfAnswer(answers[position]) }))
		if err != nil {
			return nil, err
		}
		for i, position := range round {
			answer, stored := answers[position], locked[i]
			if stored == nil {
				return nil, books.ErrNotFound
			}
			answer.Skew = *skew
			changes[position] = answer.Apply(*stored, s.gateways[stored.Gateway], tx.Now)
			store.Inquiries.Insert.Add(tx, store.InquiryRow(answer.Inquiry()))
			if err := save(tx, stored, changes[position]); err != nil {
				return nil, err
			}
		}
	}
	return changes, nil
}

// Escalate opens a review on a payment that is still unknown.
func (s *Store) Escalate(ctx context.Context, gateway, orderID string, escalation books.Escalation) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		stored, err := lock(tx, gateway, orderID)
		if err != nil {
			return err
		}
		last, err := tx.LastInquiry(stored.Case())
		if err != nil {
			return err
		}
		return save(tx, &stored, payment.Escalate(stored, last, escalation, tx.Now))
	})
}
