package debts

import (
	"context"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Sending is what came of [Store.BeginSending].
type Sending struct {
	// Withdrawal is the caller's to send, once, if Number is not zero.
	Withdrawal debt.Withdrawal
	Number     int64
	// Delay is set if the withdrawal is still planned.
	Delay *debt.Delay
}

// BeginSending checks the advance, pause, stage owner, hours and caps again, and commits a planned withdrawal to being
// sent. sentBefore is the highest number that Redis has seen. After an error the commit may have happened all the
// same, so the caller must not send.
func (s *Store) BeginSending(ctx context.Context, reference, bankRef string, sentBefore int64) (Sending, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (Sending, error) {
		locked, err := s.lockWithdrawal(tx, reference)
		if err != nil || locked.Withdrawal.State != debt.Planned {
			return Sending{}, err
		}
		// Waiting for the lock must not use up the time in which to send.
		tx.Now = s.db.Now()
		bank, err := store.Switch{Source: locked.Withdrawal.Bank}.Watch(tx, sentBefore)
		if err != nil {
			return Sending{}, err
		}
		if delay := s.rules.Delay(locked.Withdrawal, bank.PausedAt != nil, tx.Now); delay != nil {
			return Sending{Delay: delay}, nil
		}
		send, err := s.factsOfSending(tx, locked, bank)
		if err != nil {
			return Sending{}, err
		}
		send.BankRef = bankRef
		change, err := send.Apply(locked, s.rules, tx.Now)
		if err != nil {
			return Sending{}, err
		}
		if err := save(tx, change); err != nil || change.Withdrawal.State != debt.Sending {
			return Sending{}, err
		}
		sending := Sending{Withdrawal: change.Withdrawal}
		tx.Queue(func(rows pgx.Rows) error { return rows.Scan(&sending.Number) },
			`INSERT INTO sends (reference, bank, bank_ref) VALUES ($1, $2, $3) RETURNING number`, reference, bank.Source, bankRef)
		err = tx.Flush()
		return sending, err
	})
}

func (s *Store) factsOfSending(tx *store.Tx, locked debt.Debt, bank store.Watch) (debt.Send, error) {
	blocked, err := s.blockedByCutover(tx, bank)
	if err != nil {
		return debt.Send{}, err
	}
	used, err := s.capUsed(tx, []string{locked.Seller.ID}, s.rules.Zone.Day(tx.Now))
	return debt.Send{BlockedReason: blocked, SentToday: used[locked.Seller.ID].Sent}, err
}

// blockedByCutover says why tieout may take nothing from any seller yet, or nothing.
func (s *Store) blockedByCutover(tx *store.Tx, bank store.Watch) (books.Cause, error) {
	if !bank.InCutover && !s.rules.InCutover {
		return "", nil
	}
	history, err := s.cutoverHistory(tx)
	return history.BlockedReason(s.rules, tx.Now), err
}

// capUsed returns how much of a day's cap each of the sellers has used, if there is a cap.
func (s *Store) capUsed(tx *store.Tx, sellerIDs store.List[string], day books.Day) (map[string]debt.CapUse, error) {
	if s.rules.Banks[s.rules.Bank].MaxPerSellerPerDay == 0 {
		return nil, nil
	}
	start := day.At(0, s.rules.Zone)
	recent, err := findWithdrawals(withdrawals.In(tx).Where("seller_id = ANY(?) AND (state = 'planned' OR sent_at >= ?)", sellerIDs, start))
	return debt.CapUsed(recent, start), err
}

// Apply books a confirmed withdrawal. Journal, advance, balance, limit, wallet and event change together or not at
// all, and applying twice is applying once.
func (s *Store) Apply(ctx context.Context, reference string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		locked, err := s.lockWithdrawal(tx, reference)
		if err != nil {
			return err
		}
		change, err := debt.ApplyConfirmed(locked, s.rules, tx.Now)
		if err != nil {
			return err
		}
		return save(tx, change)
	})
}
