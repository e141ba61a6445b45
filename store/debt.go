package store

import (
	"context"
	"regexp"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// lockAdvance locks the seller and then the advance. Every change to either takes them in that order, so none deadlock.
func (t *tx) lockAdvance(id string) (d debt.Debt, err error) {
	d.Seller, err = byID[debt.Seller](t,
		`SELECT `+sellerColumns+` FROM sellers WHERE id = (SELECT seller_id FROM advances WHERE id = ?)`+forChange, id)
	if err == nil {
		d.Advance, err = one[debt.Advance](t, selectAdvance+forChange, id)
	}
	if err == nil {
		d.Transfers, err = all[debt.Transfer](t, selectTransfers+` AND advance_id = ? ORDER BY made_at`, id)
	}
	if err != nil {
		return d, err
	}
	return t.inspect(d)
}

// lockWithdrawal is lockAdvance for a withdrawal's advance, in one statement. Postgres locks in the order of the OF list.
func (t *tx) lockWithdrawal(reference string) (debt.Debt, error) {
	locked, err := byID[struct {
		Seller     debt.Seller     `gorm:"embedded;embeddedPrefix:s_"`
		Advance    debt.Advance    `gorm:"embedded;embeddedPrefix:a_"`
		Withdrawal debt.Withdrawal `gorm:"embedded"`
	}](t, selectDebt, reference)
	if err != nil {
		return debt.Debt{}, err
	}
	return t.inspect(debt.Debt{Seller: locked.Seller, Advance: locked.Advance, Withdrawal: locked.Withdrawal})
}

var selectDebt = `SELECT w.*, ` + prefixed("s", `id, currency, balance, available_limit, owed, on_hold`) + `, ` +
	prefixed("a", `id, seller_id, amount, currency, `+advanceColumns) + `
	FROM withdrawals w JOIN sellers s ON s.id = w.seller_id JOIN advances a ON a.id = w.advance_id
	WHERE reference = ?` + forChange + ` OF s, a, w`

// prefixed selects a table's columns under names that begin with the table's alias.
func prefixed(alias, columns string) string {
	return regexp.MustCompile(`\w+`).ReplaceAllString(columns, alias+".$0 AS "+alias+"_$0")
}

// ApplyCollection books a confirmed withdrawal. Journal, advance, balance, limit, wallet and event change together
// or not at all, and applying twice is applying once.
func (s *Store) ApplyCollection(ctx context.Context, reference string) error {
	return s.transact(ctx, func(t *tx) error {
		d, err := t.lockWithdrawal(reference)
		if err != nil {
			return err
		}
		change, err := debt.ApplyConfirmed(d, *s.config.Collection, t.now)
		if err != nil {
			return err
		}
		return t.saveDebt(change)
	})
}

// saveDebt writes all that changed of a locked debt.
func (t *tx) saveDebt(change debt.Change) error {
	if seller := change.Seller; seller.Balance != change.Before.Seller.Balance || seller.Owed != change.Before.Seller.Owed {
		t.write(`UPDATE sellers SET balance = ?, available_limit = ?, owed = ? WHERE id = ?`,
			seller.Balance, seller.AvailableLimit, seller.Owed, seller.ID)
	}
	if advance := change.Advance; advance != change.Before.Advance {
		t.write(updateAdvance, append(advanceValues(advance), advance.ID)...)
	}
	if withdrawal := change.Withdrawal; withdrawal != change.Before.Withdrawal {
		t.write(updateWithdrawal, append(withdrawalValues(withdrawal), withdrawal.Reference)...)
	}
	if a := change.Adjusted; a != nil {
		t.write(`INSERT INTO adjustments (advance_id, key, kind, amount, due_on, reverses, reason, made_by, made_at) VALUES `+tuples(1, 9),
			a.AdvanceID, a.Key, a.Kind, a.Amount, a.DueOn, a.Reverses, a.Reason, a.MadeBy, a.MadeAt)
		t.audit(a.MadeBy, "advance."+string(a.Kind), a.AdvanceID, a.Reason)
	}
	if r := change.Transferred; r != nil {
		t.write(`INSERT INTO repayments (advance_id, key, credit, accepted, reversed, in_review) VALUES `+tuples(1, 6)+`
			ON CONFLICT (advance_id, key) DO UPDATE SET (credit, accepted, reversed, in_review) =
				(excluded.credit, excluded.accepted, excluded.reversed, excluded.in_review)`,
			r.AdvanceID, r.Key, r.Credit, r.Accepted, r.Reversed, r.InReview)
	}
	t.addToWallet(change.Wallet)
	if err := t.apply(change.Effects); err != nil || change.Next == nil {
		return err
	}
	return t.planWithdrawals([]debt.Withdrawal{*change.Next})
}

// These are the columns that change.
const (
	advanceColumns = `due_on, status, collected_amount, reduced_amount, written_off_amount, outstanding, owed, retry_on,
		in_review, in_flight, refusals, refused, disputes, entries`
	withdrawalColumns = `amount, state, refusal, code, send_code, bank_ref, sent_at, send_deadline, occurred_at, bank_date, seen,
		sign_of_success, doubtful, claimed, in_review, corrections`
)

var (
	updateAdvance    = `UPDATE advances SET (` + advanceColumns + `) = ` + placeholders(advanceColumns) + ` WHERE id = ?`
	updateWithdrawal = `UPDATE withdrawals SET (` + withdrawalColumns + `) = ` + placeholders(withdrawalColumns) + ` WHERE reference = ?`
)

func advanceValues(a debt.Advance) []any {
	return []any{
		a.DueOn, a.Status, a.CollectedAmount, a.ReducedAmount, a.WrittenOffAmount, a.Outstanding, a.Owed, a.RetryOn,
		a.HasOwnReview(), a.InFlight, a.Refusals, a.Refused, a.Disputes, a.Entries,
	}
}

func withdrawalValues(w debt.Withdrawal) []any {
	return []any{
		w.Amount, w.State, w.Refusal, w.Code, w.SendCode, w.BankRef, w.SentAt, w.SendDeadline, w.OccurredAt, w.BankDate, w.Seen,
		w.SignOfSuccess, w.Doubtful, w.Signalled, w.InReview, w.Corrections,
	}
}

func (s *Store) lockDebtCase(t *tx, review books.Review) (carryOut, error) {
	lock, id := t.lockAdvance, review.Reference
	switch review.Topic {
	case books.WithdrawalTopic:
		lock = t.lockWithdrawal
	case books.AdjustmentTopic:
		id = review.Evidence.Adjustment.AdvanceID
	}
	d, err := lock(id)
	if err != nil {
		return nil, err
	}
	if review, err = t.review(review.ID); err != nil {
		return nil, err
	}
	if review.Kind == books.RequestedAdjustment && review.Status == books.ReviewOpen {
		if fresh := debt.AdjustmentIn(review).Review(d); fresh.Evidence.Ours != review.Evidence.Ours {
			// The review moves to its next version, which refuses the decision.
			return nil, t.openReview(fresh)
		}
	}
	return func(review books.Review, decision books.Decision) error {
		change, err := debt.Decide(d, review, decision, *s.config.Collection)
		if err != nil {
			return err
		}
		return t.saveDebt(change)
	}, nil
}
