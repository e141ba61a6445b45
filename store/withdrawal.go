package store

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

const selectWithdrawal = `SELECT * FROM withdrawals WHERE reference = ?`

// Withdrawal returns one withdrawal.
func (s *Store) Withdrawal(ctx context.Context, reference string) (debt.Withdrawal, error) {
	return byID[debt.Withdrawal](s.on(ctx), selectWithdrawal, reference)
}

// Errand is a withdrawal with all that a worker needs to know before it calls the bank.
type Errand struct {
	debt.Withdrawal
	// Request is what the adapter is given.
	Request adapters.Withdrawal
	Paused  bool
	// HasDoubts says that the advance has withdrawals that were failed without the bank's word.
	HasDoubts bool
}

// Errand reads a withdrawal for a worker.
func (s *Store) Errand(ctx context.Context, reference string) (Errand, error) {
	row, err := required(s.errands.get(ctx, reference))
	if err != nil {
		return Errand{}, err
	}
	account, err := s.keys.open(row.AccountSealed, sellerLabel(row.SellerID))
	return Errand{Withdrawal: row.Withdrawal, Request: row.Request(row.SellerName, account), Paused: row.Paused, HasDoubts: row.HasDoubts}, err
}

type errandRow struct {
	debt.Withdrawal
	SellerName        string
	AccountSealed     []byte
	Paused, HasDoubts bool
}

func (s *Store) readErrands(ctx context.Context, references []string) ([]numbered[errandRow], error) {
	return all[numbered[errandRow]](s.on(ctx), `
		SELECT ordinality, errand.* FROM unnest(`+keysOf("text")+`) WITH ORDINALITY AS key (reference), LATERAL (
			SELECT w.*, name AS seller_name, account_sealed,
				EXISTS (SELECT FROM banks WHERE bank = w.bank AND paused_at IS NOT NULL) AS paused,
				EXISTS (SELECT FROM withdrawals WHERE advance_id = w.advance_id AND doubtful) AS has_doubts
			FROM withdrawals w JOIN sellers ON sellers.id = w.seller_id WHERE w.reference = key.reference LIMIT 1) errand`, list[string](references))
}

// Withdrawals lists an advance's withdrawals, oldest first.
func (s *Store) Withdrawals(ctx context.Context, advance debt.Advance) ([]debt.Withdrawal, error) {
	return all[debt.Withdrawal](s.on(ctx), `SELECT * FROM withdrawals WHERE seller_id = ? AND advance_id = ? ORDER BY planned_at`,
		advance.SellerID, advance.ID)
}

// Doubts lists the references of an advance's withdrawals at a bank, since a moment, that were failed without the
// bank's word or its record.
func (s *Store) Doubts(ctx context.Context, bank, advanceID string, since time.Time) ([]string, error) {
	return all[string](s.on(ctx), `SELECT reference FROM withdrawals WHERE bank = ? AND advance_id = ? AND doubtful AND bank_ref <> '' AND sent_at > ?`,
		bank, advanceID, since)
}

// addWithdrawal stores a withdrawal that tieout did not plan.
func (t *tx) addWithdrawal(w debt.Withdrawal) error {
	_, err := t.exec(`INSERT INTO withdrawals (reference, bank, advance_id, seller_id, currency, day, planned_at, amount, state, by_old_batch,
		rest, scheduled, unsent) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, 0, false, 0)`,
		w.Reference, w.Bank, w.AdvanceID, w.SellerID, w.Currency, w.Day, w.PlannedAt, w.Amount, w.State, w.ByOldBatch)
	return err
}

// Sending is what came of [Store.BeginSending].
type Sending struct {
	// Withdrawal is the caller's to send, once, if Number is not zero.
	Withdrawal debt.Withdrawal
	Number     int64
	// Delay is set if the withdrawal is still planned.
	Delay *debt.Delay
}

// BeginSending checks debt, hold, pause, stage owner, hours and caps again, and commits a planned withdrawal to being
// sent. sentBefore is the highest number that Redis has seen. After an error the commit may have happened all the
// same, so the caller must not send.
func (s *Store) BeginSending(ctx context.Context, reference, bankRef string, sentBefore int64) (sending Sending, err error) {
	rules := *s.config.Collection
	err = s.transact(ctx, func(t *tx) error {
		sending = Sending{}
		d, err := t.lockWithdrawal(reference)
		if err != nil || d.Withdrawal.State != debt.Planned {
			return err
		}
		// Waiting for the lock must not use up the time in which to send.
		t.now = s.Now()
		bank, err := t.watchBank(d.Withdrawal.Bank, sentBefore)
		if sending.Delay = rules.Delay(d.Withdrawal, bank.PausedAt != nil, t.now); err != nil || sending.Delay != nil {
			return err
		}
		send := debt.Send{BankRef: bankRef}
		if bank.InCutover || rules.InCutover {
			if send.BlockedReason, err = t.barred(rules); err != nil {
				return err
			}
		}
		if rules.Banks[bank.Bank].MaxPerSellerPerDay > 0 {
			send.SentToday, err = one[int64](t, `SELECT coalesce(sum(amount), 0) FROM withdrawals WHERE seller_id = ? AND `+sentSince,
				d.Seller.ID, rules.Zone.Day(t.now).At(0, rules.Zone))
			if err != nil {
				return err
			}
		}
		change, err := send.Apply(d, rules, t.now)
		if err != nil {
			return err
		}
		if err := t.saveDebt(change); err != nil || change.Withdrawal.State != debt.Sending {
			return err
		}
		sending.Withdrawal = change.Withdrawal
		statement, args := t.withWrites(`INSERT INTO sends (reference, bank, bank_ref) VALUES (?, ?, ?) RETURNING number`, reference, bank.Bank, bankRef)
		sending.Number, err = one[int64](t, statement, args...)
		return err
	})
	if err != nil {
		return Sending{}, err
	}
	return sending, nil
}

// sentSince chooses the withdrawals that count against a daily cap: all that took money, or may have.
const sentSince = `sent_at >= ? AND (state <> 'failed' OR doubtful OR in_review)`

// changeWithdrawal locks a withdrawal's debt, and saves what the rule makes of it.
func (s *Store) changeWithdrawal(ctx context.Context, reference string, rule func(*tx, debt.Debt) (debt.Change, error)) (debt.Withdrawal, error) {
	var change debt.Change
	err := s.transact(ctx, func(t *tx) error {
		debt, err := t.lockWithdrawal(reference)
		if err == nil {
			change, err = rule(t, debt)
		}
		if err != nil {
			return err
		}
		return t.saveDebt(change)
	})
	return change.Withdrawal, err
}

// RecordBankAnswer keeps a bank's answer as evidence, and confirms, fails or disputes the withdrawal by it.
// asked is the withdrawal as it stood when the bank was called.
func (s *Store) RecordBankAnswer(ctx context.Context, asked debt.Withdrawal, answer debt.BankAnswer) (after debt.Withdrawal, err error) {
	rules := *s.config.Collection
	committed, err := s.tryUnlocked(ctx, func(t *tx) error {
		change, alone := answer.ApplyAlone(asked, rules, t.now)
		if !alone {
			return errNeedsLock
		}
		after = change.Withdrawal
		t.updateUnchanged(updateWithdrawal+` AND (`+withdrawalColumns+`) IS NOT DISTINCT FROM `+placeholders(withdrawalColumns),
			slices.Concat(withdrawalValues(after), []any{asked.Reference}, withdrawalValues(asked))...)
		return errors.Join(t.noteBankAnswer(answer, rules), t.apply(change.Effects))
	})
	if committed || err != nil {
		return after, err
	}
	return s.changeWithdrawal(ctx, answer.Reference, func(t *tx, d debt.Debt) (debt.Change, error) {
		if err := t.noteBankAnswer(answer, rules); err != nil {
			return debt.Change{}, err
		}
		return answer.Apply(d, rules, t.now)
	})
}

func (t *tx) noteBankAnswer(answer debt.BankAnswer, rules debt.Rules) (err error) {
	if answer.Trigger == books.BySending && !answer.NotSent {
		err = t.countAnswer(answer, rules.Banks[answer.Bank])
	}
	t.recordInquiry(answer.Inquiry())
	return err
}

// RefuseUnsent ends a planned withdrawal that the adapter knows the bank would refuse.
func (s *Store) RefuseUnsent(ctx context.Context, reference string, refused adapters.Refused) error {
	_, err := s.changeWithdrawal(ctx, reference, func(t *tx, d debt.Debt) (debt.Change, error) {
		return debt.RefuseUnsent(d, refused, *s.config.Collection, t.now)
	})
	return err
}

// HandOverWithdrawal gives up on a withdrawal, if it is still in the state for which its work was given up.
func (s *Store) HandOverWithdrawal(ctx context.Context, reference string, state debt.WithdrawalState, handOver books.Escalation) error {
	_, err := s.changeWithdrawal(ctx, reference, func(t *tx, d debt.Debt) (debt.Change, error) {
		if d.Withdrawal.State != state {
			return debt.Change{}, nil
		}
		last, err := t.lastInquiry(d.Withdrawal.Bank, reference)
		if err != nil {
			return debt.Change{}, err
		}
		return debt.Escalate(d, last, handOver, t.now)
	})
	return err
}

// ReturnWithdrawal undoes an applied withdrawal that the bank gave back, and reopens its advance.
func (s *Store) ReturnWithdrawal(ctx context.Context, reference string, returned debt.Return, who string) (debt.Withdrawal, error) {
	return s.changeWithdrawal(ctx, reference, func(t *tx, debt debt.Debt) (debt.Change, error) {
		t.audit(who, "withdrawal.return", reference, returned.Reason)
		return returned.Apply(debt, *s.config.Collection, s.config.SecondOperator, t.now)
	})
}
