package store

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

const (
	sellerColumns = `id, name, currency, credit_limit, balance, available_limit, owed, account_masked, on_hold, hold_reason, holds, hold_version`
	selectSeller  = `SELECT ` + sellerColumns + ` FROM sellers WHERE id = ?`
	// This lock lets rows that refer to the locked one be inserted meanwhile.
	forChange = ` FOR NO KEY UPDATE`
)

// byID reads what users name. An id that could not have been stored is not found, rather than refused by Postgres.
func byID[T any](t *tx, query, id string) (row T, err error) {
	if !books.IsID(id) {
		return row, books.ErrNotFound
	}
	return one[T](t, query, id)
}

// Seller returns one seller.
func (s *Store) Seller(ctx context.Context, id string) (debt.Seller, error) {
	return byID[debt.Seller](s.on(ctx), selectSeller, id)
}

// PutSeller stores a seller, or a new name, limit or account for one, and reports whether it is new.
func (s *Store) PutSeller(ctx context.Context, id string, facts debt.SellerFacts) (seller debt.Seller, isNew bool, err error) {
	err = s.transact(ctx, func(t *tx) error {
		seller, isNew, err = s.putSeller(t, id, facts)
		return err
	})
	return seller, isNew, err
}

func (s *Store) putSeller(t *tx, id string, facts debt.SellerFacts) (debt.Seller, bool, error) {
	stated, err := facts.Check(id, *s.config.Collection)
	if err != nil {
		return stated, false, err
	}
	sealed := s.keys.seal(facts.BankAccount, sellerLabel(id))
	seller, found, err := maybe[debt.Seller](t, selectSeller+forChange, id)
	if err != nil {
		return seller, false, err
	}
	if !found {
		t.write(`INSERT INTO sellers (id, name, currency, credit_limit, available_limit, account_sealed, account_masked) VALUES `+tuples(1, 7),
			id, stated.Name, stated.Currency, stated.Limit, stated.AvailableLimit, sealed, stated.AccountMasked)
		return stated, true, nil
	}
	seller, wallet, err := seller.Restate(stated)
	if err != nil {
		return seller, false, err
	}
	t.write(`UPDATE sellers SET name = ?, credit_limit = ?, available_limit = ?, account_sealed = ?, account_masked = ? WHERE id = ?`,
		seller.Name, seller.Limit, seller.AvailableLimit, sealed, seller.AccountMasked, id)
	t.addToWallet(wallet)
	return seller, false, nil
}

// HoldSeller keeps a seller from being debited. What has been sent is still confirmed and applied.
func (s *Store) HoldSeller(ctx context.Context, id, reason, who string) (debt.Seller, error) {
	return s.changeHold(ctx, id, books.AuditEntry{Who: who, Action: "seller.hold", Detail: reason}, func(seller debt.Seller) (debt.Seller, error) {
		return seller.Hold(debt.Stop{By: who, Reason: reason, At: s.Now()})
	})
}

// ReleaseSeller lifts the hold of the version that the person saw, or with zero any.
func (s *Store) ReleaseSeller(ctx context.Context, id string, seen int, reason, who string) (debt.Seller, error) {
	return s.changeHold(ctx, id, books.AuditEntry{Who: who, Action: "seller.release", Detail: reason}, func(seller debt.Seller) (debt.Seller, error) {
		return seller.Release(seen)
	})
}

func (s *Store) changeHold(ctx context.Context, id string, act books.AuditEntry, rule func(debt.Seller) (debt.Seller, error)) (seller debt.Seller, err error) {
	err = s.transact(ctx, func(t *tx) error {
		before, err := byID[debt.Seller](t, selectSeller+forChange, id)
		if err != nil {
			return err
		}
		if seller, err = rule(before); err != nil || seller.HoldVersion == before.HoldVersion {
			return err
		}
		t.write(`UPDATE sellers SET on_hold = ?, hold_reason = ?, holds = ?, hold_version = ? WHERE id = ?`,
			seller.OnHold, seller.HoldReason, t.json(seller.Holds), seller.HoldVersion, id)
		t.audit(act.Who, act.Action, id, act.Detail)
		return nil
	})
	return seller, err
}

// Wallet lists a seller's history, newest first.
func (s *Store) Wallet(ctx context.Context, id string, page Page) ([]debt.WalletLine, error) {
	if _, err := s.Seller(ctx, id); err != nil {
		return nil, err
	}
	return all[debt.WalletLine](s.on(ctx), `SELECT * FROM wallet WHERE seller_id = ? AND id < ? ORDER BY id DESC LIMIT ?`, id, page.before(), page.Limit)
}

// addToWallet writes the lines in one statement, so that their ids are in their order.
func (t *tx) addToWallet(lines []debt.WalletLine) {
	var args []any
	for _, line := range lines {
		args = append(args, line.SellerID, line.AdvanceID, line.Kind, line.Amount, line.BalanceAfter, line.AvailableAfter, t.now)
	}
	if len(lines) > 0 {
		t.write(`INSERT INTO wallet (seller_id, advance_id, kind, amount, balance_after, available_after, created_at) VALUES `+
			tuples(len(lines), 7), args...)
	}
}
