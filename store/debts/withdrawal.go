package debts

import (
	"cmp"
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Withdrawal returns one withdrawal.
func (s *Store) Withdrawal(ctx context.Context, reference string) (debt.Withdrawal, error) {
	row, err := byID[withdrawalRow](withdrawals.In(s.db.On(ctx)), "reference", reference)
	return debt.Withdrawal(row), err
}

// Withdrawals lists an advance's withdrawals, oldest first.
func (s *Store) Withdrawals(ctx context.Context, advanceID string) ([]debt.Withdrawal, error) {
	return findWithdrawals(withdrawals.In(s.db.On(ctx)).Where("advance_id = ?", advanceID).Order("planned_at"))
}

// LatestWithdrawals lists a seller's withdrawals, newest first.
func (s *Store) LatestWithdrawals(ctx context.Context, sellerID string, limit int) ([]debt.Withdrawal, error) {
	return findWithdrawals(withdrawals.In(s.db.On(ctx)).Where("seller_id = ?", sellerID).Order("planned_at DESC, reference").Limit(limit))
}

// WithdrawalJob is a withdrawal with all that a worker needs to know before it calls the bank.
type WithdrawalJob struct {
	debt.Withdrawal
	// Request is what the adapter is given.
	Request adapters.Withdrawal
	Paused  bool
	// HasDoubts says that the advance has withdrawals that were failed without the bank's word.
	HasDoubts bool
}

// Job reads a withdrawal for a worker.
func (s *Store) Job(ctx context.Context, reference string) (WithdrawalJob, error) {
	job, err := s.jobs.Do(ctx, reference)
	if err != nil || job == nil {
		return WithdrawalJob{}, cmp.Or(err, books.ErrNotFound)
	}
	return *job, nil
}

var selectJobs = `
	SELECT ordinality, name, account_sealed, EXISTS (SELECT FROM banks WHERE bank = w.bank AND paused_at IS NOT NULL OFFSET 0),
		EXISTS (SELECT FROM withdrawals WHERE advance_id = w.advance_id AND doubtful OFFSET 0), w.*
	FROM unnest($1::text[]) WITH ORDINALITY AS key (reference),
		LATERAL (SELECT ` + withdrawals.Columns + ` FROM withdrawals WHERE reference = key.reference LIMIT 1) w,
		LATERAL (SELECT name, account_sealed FROM sellers WHERE id = w.seller_id LIMIT 1) seller`

func (s *Store) readJobs(tx *store.Tx, references []string) ([]*WithdrawalJob, error) {
	jobs := make([]*WithdrawalJob, len(references))
	tx.Queue(func(rows pgx.Rows) error {
		var job WithdrawalJob
		var position int
		var seller sellerRow
		var row withdrawalRow
		err := rows.Scan(append([]any{&position, &seller.Name, &seller.AccountSealed, &job.Paused, &job.HasDoubts}, withdrawals.Targets(&row)...)...)
		if err != nil {
			return err
		}
		account, err := s.db.Keys.Open(seller.AccountSealed, store.SellerLabel(row.SellerID))
		job.Withdrawal = debt.Withdrawal(row)
		job.Request = job.Withdrawal.Request(seller.Name, account)
		jobs[position-1] = &job
		return err
	}, selectJobs, references)
	return jobs, tx.Flush()
}

// RefuseUnsent ends a planned withdrawal that the adapter knows the bank would refuse.
func (s *Store) RefuseUnsent(ctx context.Context, reference string, refused adapters.Refused) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		_, err := s.changeWithdrawal(tx, reference, func(locked debt.Debt) (debt.Change, error) {
			return debt.RefuseUnsent(locked, refused, s.rules, tx.Now)
		})
		return err
	})
}

// Escalate gives up on a withdrawal, if it is still in the state for which its work was given up.
func (s *Store) Escalate(ctx context.Context, reference string, state debt.WithdrawalState, escalation books.Escalation) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		_, err := s.changeWithdrawal(tx, reference, func(locked debt.Debt) (debt.Change, error) {
			last, err := tx.LastInquiry(locked.Withdrawal.Case())
			if err != nil || locked.Withdrawal.State != state {
				return debt.Change{}, err
			}
			return debt.Escalate(locked, last, escalation, tx.Now)
		})
		return err
	})
}

// Return undoes an applied withdrawal that the bank gave back, and reopens its advance.
func (s *Store) Return(ctx context.Context, reference string, returned debt.Return, who string) (debt.Withdrawal, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (debt.Withdrawal, error) {
		return s.changeWithdrawal(tx, reference, func(locked debt.Debt) (debt.Change, error) {
			open, _, err := store.Optional(store.FirstReview(tx.OpenReviewsOf(locked.Withdrawal.Case())))
			if err != nil {
				return debt.Change{}, err
			}
			tx.Audit(who, "withdrawal.return", reference, returned.Reason)
			return returned.Apply(locked, open.Kind, s.rules, tx.Second, tx.Now)
		})
	})
}
