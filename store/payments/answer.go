package payments

import (
	"context"
	"time"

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
			if changes[position].Payment, err = save(tx, stored, changes[position]); err != nil {
				return nil, err
			}
		}
	}
	return changes, nil
}

// Escalation is a rule that gives some of a payment's work to a person.
type Escalation func(payment.Payment, books.Inquiry, books.Escalation, time.Time) payment.Change

// Escalate opens a review on what the work has left open.
func (s *Store) Escalate(ctx context.Context, row books.Work, escalation books.Escalation, rule Escalation) error {
	_, err := s.change(ctx, row.Source, row.Subject, func(tx *store.Tx, stored payment.Payment) (payment.Change, error) {
		last, err := tx.LastInquiry(stored.Case())
		return rule(stored, last, escalation, tx.Now), err
	})
	return err
}

// AskNow has the gateway asked about a payment, even one that is settled.
func (s *Store) AskNow(ctx context.Context, gateway, orderID string) (payment.Payment, error) {
	return s.change(ctx, gateway, orderID, func(tx *store.Tx, stored payment.Payment) (payment.Change, error) {
		return payment.AskNow(stored, s.Rules(gateway), tx.Now)
	})
}
