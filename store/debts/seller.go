package debts

import (
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Seller returns one seller.
func (s *Store) Seller(ctx context.Context, id string) (debt.Seller, error) {
	row, err := byID[sellerRow](sellers.In(s.db.On(ctx)), "id", id)
	return debt.Seller(row), err
}

// Sellers lists sellers in the order of their ids, from after one.
func (s *Store) Sellers(ctx context.Context, after string, limit int) ([]debt.Seller, error) {
	rows, err := sellers.Find(sellers.In(s.db.On(ctx)).Where("id > ?", after).Order("id").Limit(limit))
	return store.Map(rows, func(r sellerRow) debt.Seller { return debt.Seller(r) }), err
}

// Wallet lists a seller's history, newest first.
func (s *Store) Wallet(ctx context.Context, id string, page store.Page) ([]debt.WalletLine, error) {
	if _, err := s.Seller(ctx, id); err != nil {
		return nil, err
	}
	rows, err := wallet.Find(page.NewestFirst(wallet.In(s.db.On(ctx)).Where("seller_id = ?", id)))
	return store.Map(rows, func(r walletRow) debt.WalletLine { return debt.WalletLine(r) }), err
}

// StatedSeller is what a producer or a file says of a seller.
type StatedSeller struct {
	ID string
	debt.SellerFacts
}

// PutSeller stores a seller, or a new name, limit or account for one, and reports whether it is new.
func (s *Store) PutSeller(ctx context.Context, id string, facts debt.SellerFacts) (seller debt.Seller, isNew bool, err error) {
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		results, after, err := s.putSellers(tx, []StatedSeller{{ID: id, SellerFacts: facts}})
		if err != nil {
			return err
		}
		seller, isNew = after[id], results[0].IsNew
		return results[0].Refusal
	})
	return seller, isNew, err
}

// ImportSellers takes sellers into a transaction. A refusal leaves it usable, so that every bad row can be found.
func (s *Store) ImportSellers(tx *store.Tx, stated []StatedSeller) ([]store.Imported, error) {
	results, _, err := s.putSellers(tx, stated)
	return results, err
}

func (s *Store) putSellers(tx *store.Tx, stated []StatedSeller) ([]store.Imported, map[string]debt.Seller, error) {
	locked, err := lockSellers(tx, store.Map(stated, func(s StatedSeller) string { return s.ID }))
	if err != nil {
		return nil, nil, err
	}
	results, changed := make([]store.Imported, len(stated)), map[string]debt.Seller{}
	for i, facts := range stated {
		seller, refusal := facts.Check(facts.ID, s.rules)
		if results[i].Refusal = refusal; refusal != nil {
			continue
		}
		seller.AccountSealed = s.db.Keys.Seal(facts.BankAccount, store.SellerLabel(facts.ID))
		before, known := locked[facts.ID]
		if !known {
			sellers.Insert.Add(tx, sellerRow(seller))
			locked[facts.ID], results[i].IsNew = seller, true
			continue
		}
		seller, lines, refusal := before.Restate(seller)
		if results[i].Refusal = refusal; refusal == nil {
			locked[facts.ID], changed[facts.ID] = seller, seller
			addToWallet(tx, lines)
		}
	}
	updateSellers(tx, changed)
	return results, locked, nil
}

var lockSellersByID = `SELECT s.* FROM unnest($1::text[]) key (id),
	LATERAL (SELECT ` + sellers.Columns + ` FROM sellers WHERE id = key.id FOR NO KEY UPDATE) s`

// lockSellers locks those of the sellers that exist, in the order of their ids.
func lockSellers(tx *store.Tx, ids []string) (map[string]debt.Seller, error) {
	locked := map[string]debt.Seller{}
	tx.Queue(func(rows pgx.Rows) error {
		var row sellerRow
		err := rows.Scan(sellers.Targets(&row)...)
		locked[row.ID] = debt.Seller(row)
		return err
	}, lockSellersByID, storable(ids))
	return locked, tx.Flush()
}

// storable returns each of the ids that could have been stored once, in order.
func storable(ids []string) []string {
	return slices.DeleteFunc(slices.Compact(slices.Sorted(slices.Values(ids))), func(id string) bool { return !books.IsID(id) })
}

func updateSellers(tx *store.Tx, changed map[string]debt.Seller) {
	for _, seller := range changed {
		sellers.Update.Add(tx, sellerRow(seller))
	}
}

// HoldSeller keeps a seller from being debited. What has been sent is still confirmed and applied.
func (s *Store) HoldSeller(ctx context.Context, id, reason, who string) (debt.Seller, error) {
	act := books.AuditEntry{Who: who, Action: "seller.hold", Detail: reason}
	return s.changeHold(ctx, id, act, func(seller debt.Seller) (debt.Seller, error) {
		return seller.Hold(books.Stop{By: who, Reason: reason, At: s.db.Now()})
	})
}

// ReleaseSeller lifts the hold of the version that the person saw, or with zero any.
func (s *Store) ReleaseSeller(ctx context.Context, id string, seen int, reason, who string) (debt.Seller, error) {
	act := books.AuditEntry{Who: who, Action: "seller.release", Detail: reason}
	return s.changeHold(ctx, id, act, func(seller debt.Seller) (debt.Seller, error) { return seller.Release(seen) })
}

func (s *Store) changeHold(ctx context.Context, id string, act books.AuditEntry, rule func(debt.Seller) (debt.Seller, error)) (debt.Seller, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (debt.Seller, error) {
		locked, err := byID[sellerRow](sellers.In(tx).Clauses(store.ForChange), "id", id)
		if err != nil {
			return debt.Seller{}, err
		}
		seller, err := rule(debt.Seller(locked))
		if err == nil && seller.HoldVersion != locked.HoldVersion {
			sellers.Update.Add(tx, sellerRow(seller))
			tx.Audit(act.Who, act.Action, id, act.Detail)
		}
		return seller, err
	})
}
