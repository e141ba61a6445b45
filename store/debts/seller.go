package debts

import (
	"cmp"
	"context"
	"slices"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Seller returns one seller.
func (s *Store) Seller(ctx context.Context, id string) (debt.Seller, error) {
	return s.seller(s.db.On(ctx), id)
}

func (s *Store) seller(tx *store.Tx, id string) (debt.Seller, error) {
	found, err := s.findSellers(tx, sellers.In(tx).Where("id = ANY(?)", store.List[string](storable([]string{id}))))
	if len(found) == 0 {
		return debt.Seller{}, cmp.Or(err, books.ErrNotFound)
	}
	return found[0], nil
}

// Sellers lists sellers in the order of their ids, from after one.
func (s *Store) Sellers(ctx context.Context, after string, limit int) ([]debt.Seller, error) {
	tx := s.db.On(ctx)
	return s.findSellers(tx, sellers.In(tx).Where("id > ?", after).Order("id").Limit(limit))
}

// StatedSeller is what a producer or a file says of a seller.
type StatedSeller struct {
	ID string
	debt.SellerFacts
}

// PutSeller stores a seller, or a new name, limit or account for one, and reports whether it is new.
func (s *Store) PutSeller(ctx context.Context, id string, facts debt.SellerFacts) (seller debt.Seller, isNew bool, err error) {
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		results, err := s.ImportSellers(tx, []StatedSeller{{ID: id, SellerFacts: facts}})
		if err != nil {
			return err
		}
		if results[0].Refusal != nil {
			return results[0].Refusal
		}
		isNew = results[0].IsNew
		seller, err = s.seller(tx, id)
		return err
	})
	return seller, isNew, err
}

// ImportSellers takes sellers into a transaction. A refusal leaves it usable, so that every bad row can be found.
func (s *Store) ImportSellers(tx *store.Tx, stated []StatedSeller) ([]store.Imported, error) {
	locked, err := lockSellers(tx, store.Map(stated, func(s StatedSeller) string { return s.ID }))
	if err != nil {
		return nil, err
	}
	var wallet []debt.WalletLine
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
			wallet = append(wallet, lines...)
		}
	}
	updateSellers(tx, changed)
	addToWallet(tx, wallet)
	return results, nil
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
		locked, err := lockSeller(tx, id)
		if err != nil {
			return debt.Seller{}, err
		}
		seller, err := rule(locked)
		if err != nil {
			return debt.Seller{}, err
		}
		if seller.HoldVersion != locked.HoldVersion {
			sellers.Update.Add(tx, sellerRow(seller))
			tx.Audit(act.Who, act.Action, id, act.Detail)
		}
		return s.seller(tx, id)
	})
}
