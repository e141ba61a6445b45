package debts

import (
	"context"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// RecordAnswer keeps a bank's answer as evidence, and confirms, fails or disputes the withdrawal by it. Answers that
// arrive together share a commit. None of them moves money.
func (s *Store) RecordAnswer(ctx context.Context, answer debt.BankAnswer) (debt.Withdrawal, error) {
	return s.answers.Do(ctx, answer)
}

func (s *Store) takeAnswers(tx *store.Tx, answers []debt.BankAnswer) ([]debt.Withdrawal, error) {
	results := make([]debt.Withdrawal, len(answers))
	skew := tx.QueueSkew()
	for _, round := range store.Rounds(answers, func(a debt.BankAnswer) string { return a.SellerID }) {
		locked, err := s.lockWithdrawals(tx, store.Map(round, func(position int) string { return answers[position].Reference }))
		if err != nil {
			return nil, err
		}
		for i, position := range round {
			answer := answers[position]
			answer.Skew = *skew
			change, err := answer.Apply(locked[i], s.rules, tx.Now)
			if err != nil {
				return nil, err
			}
			results[position] = change.Withdrawal
			store.Inquiries.Insert.Add(tx, store.InquiryRow(answer.Inquiry()))
			if err := save(tx, change); err != nil {
				return nil, err
			}
		}
	}
	return results, s.countAnswers(tx, answers)
}

// countAnswers shows the stop switches how sending went. A switch is locked only if that changes it, so that
// withdrawals do not queue on its row.
func (s *Store) countAnswers(tx *store.Tx, answers []debt.BankAnswer) error {
	for bank, rules := range s.rules.Banks {
		counted := slices.DeleteFunc(slices.Clone(answers), func(a debt.BankAnswer) bool { return a.Bank != bank || !a.Counts() })
		if len(counted) == 0 {
			continue
		}
		stopSwitch := store.Switch{Source: bank}
		seen, err := stopSwitch.Read(tx)
		if err != nil {
			return err
		}
		if after, _ := rules.Count(seen.Pause, counted, tx.Now); after.Streaks == seen.Streaks && after.Version == seen.Version {
			continue
		}
		_, err = stopSwitch.Change(tx, func(pause books.Pause) (books.Pause, books.Effects, error) {
			pause, effects := rules.Count(pause, counted, tx.Now)
			return pause, effects, nil
		})
		if err != nil {
			return err
		}
	}
	return nil
}
