package debts

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// LockCase is the [store.Carrier] of the reviews of withdrawals, advances and adjustments.
func (s *Store) LockCase(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	lock, id := s.lockAdvance, review.Reference
	switch review.Topic {
	case books.WithdrawalTopic:
		lock = s.lockWithdrawal
	case books.AdjustmentTopic:
		id = review.Evidence.Adjustment.AdvanceID
	}
	locked, err := lock(tx, id)
	if err != nil {
		return nil, err
	}
	if review, err = store.FirstReview(tx.Reviews().Where("id = ?", review.ID)); err != nil {
		return nil, err
	}
	if fresh, outdated := locked.Outdates(review); outdated {
		return nil, tx.OpenReview(fresh)
	}
	return func(review books.Review, decision books.Decision) error {
		change, err := debt.Decide(locked, review, decision, s.rules)
		if err != nil {
			return err
		}
		return save(tx, change)
	}, nil
}
