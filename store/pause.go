package store

import (
	"context"
	"fmt"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// BankWatch is a bank's stop switch, with the highest number among the withdrawals that were sent to it.
type BankWatch struct {
	debt.Pause
	Sent int64
	// Restored says that this very look found the database to have been restored.
	Restored  bool
	InCutover bool
}

// WatchBank returns a bank's stop switch, after tripping it if the database has been restored. sentBefore is the
// highest number that Redis had seen before this call.
func (s *Store) WatchBank(ctx context.Context, bank string, sentBefore int64) (watch BankWatch, err error) {
	err = s.transact(ctx, func(t *tx) error {
		watch, err = t.watchBank(bank, sentBefore)
		return err
	})
	return watch, err
}

func (t *tx) watchBank(bank string, sentBefore int64) (BankWatch, error) {
	state, found, err := maybe[struct {
		BankWatch
		Moved bool
	}](t, `SELECT banks.*, identity <> database_identity() AS moved, EXISTS (SELECT FROM cutover) AS in_cutover,
		(SELECT coalesce(max(number), 0) FROM sends WHERE sends.bank = banks.bank) AS sent FROM banks WHERE bank = ?`, bank)
	if err == nil && !found {
		t.addBank(bank)
		return t.watchBank(bank, sentBefore)
	}
	watch := state.BankWatch
	if err != nil || watch.Cause == debt.PausedByRestore || !state.Moved && watch.Sent >= sentBefore {
		return watch, err
	}
	reason := "the database's identity or timeline has changed"
	if watch.Sent < sentBefore {
		reason = fmt.Sprintf("the database knows of withdrawals up to number %d, and Redis of number %d", watch.Sent, sentBefore)
	}
	watch.Restored = true
	watch.Pause, err = t.pause(bank, debt.Stop{Cause: debt.PausedByRestore, Reason: reason, At: t.now})
	return watch, err
}

func (t *tx) addBank(bank string) {
	t.write(`INSERT INTO banks (bank, identity) VALUES (?, database_identity()) ON CONFLICT DO NOTHING`, bank)
}

// pause trips the switch, or adds a reason to the pause.
func (t *tx) pause(bank string, stop debt.Stop) (debt.Pause, error) {
	before, err := one[debt.Pause](t, `SELECT * FROM banks WHERE bank = ?`+forChange, bank)
	if err != nil {
		return before, err
	}
	p, effects := before.Set(stop)
	t.write(`UPDATE banks SET paused_at = ?, paused_by = ?, cause = ?, reason = ?, stops = ?, version = ? WHERE bank = ?`,
		p.PausedAt, p.PausedBy, p.Cause, p.Reason, t.json(p.Stops), p.Version, bank)
	return p, t.apply(effects)
}

// Pause returns a bank's stop switch.
func (s *Store) Pause(ctx context.Context, bank string) (debt.Pause, error) {
	pause, _, err := maybe[debt.Pause](s.on(ctx), `SELECT * FROM banks WHERE bank = ?`, bank)
	pause.Bank = bank
	return pause, err
}

// PauseBank holds new withdrawals. Confirming and applying go on.
func (s *Store) PauseBank(ctx context.Context, bank, reason, who string) error {
	return s.transact(ctx, func(t *tx) error {
		t.addBank(bank)
		t.audit(who, "bank.pause", bank, reason)
		_, err := t.pause(bank, debt.Stop{By: who, Cause: debt.PausedByPerson, Reason: books.Printable(reason), At: t.now})
		return err
	})
}

// ResumeBank lifts the pause that the person saw, and vouches for the database as it is now.
func (s *Store) ResumeBank(ctx context.Context, seen debt.Pause, reason, who string) error {
	return s.transact(ctx, func(t *tx) error {
		changed, err := t.exec(`UPDATE banks SET paused_at = NULL, paused_by = '', cause = '', reason = '', identity = database_identity(),
			unclear_streak = 0, our_fault_streak = 0, stops = NULL, version = version + 1 WHERE bank = ? AND version = ?`, seen.Bank, seen.Version)
		if err != nil {
			return err
		}
		if changed == 0 {
			return books.Conflict("version", "its pause has changed meanwhile")
		}
		t.write(`UPDATE work SET due_at = ? WHERE kind = ? AND source = ? AND NOT queued AND dead_at IS NULL`, t.now, books.WithdrawWork, seen.Bank)
		t.audit(who, "bank.resume", seen.Bank, reason)
		return t.alert(debt.Pause{Bank: seen.Bank, PausedBy: who, Reason: books.Printable(reason)}.Alert())
	})
}

// countAnswer trips the switch after a run of unclear answers, or of refusals that are our fault. A clear answer
// writes to the bank's row only if it ends a run, so that withdrawals do not queue on that row.
func (t *tx) countAnswer(answer debt.BankAnswer, rules debt.BankRules) error {
	verdict := answer.Verdict
	streak, cause, limit := "unclear_streak", debt.PausedByUnclear, rules.PauseAfterUnclear
	switch {
	case verdict.Outcome == adapters.Failed && verdict.Refusal == adapters.OurFault:
		streak, cause, limit = "our_fault_streak", debt.PausedByOurFault, rules.PauseAfterOurFault
	case verdict.Outcome == adapters.Failed || verdict.Outcome == adapters.Approved:
		t.write(`UPDATE banks SET unclear_streak = 0, our_fault_streak = 0 WHERE bank = ? AND unclear_streak + our_fault_streak > 0`, answer.Bank)
		return nil
	}
	count, err := one[int](t, `UPDATE banks SET `+streak+` = `+streak+` + 1 WHERE bank = ? RETURNING `+streak, answer.Bank)
	if err != nil || count < limit {
		return err
	}
	reason := fmt.Sprintf("%d in a row, the last being %s", count, books.Printable(verdict.Code))
	_, err = t.pause(answer.Bank, debt.Stop{Cause: cause, Reason: reason, At: t.now})
	return err
}
