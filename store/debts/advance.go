package debts

import (
	"cmp"
	"context"
	"errors"

	"github.com/jackc/pgx/v5"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// Advance returns one advance.
func (s *Store) Advance(ctx context.Context, id string) (debt.Advance, error) {
	return s.advance(s.db.On(ctx), id)
}

func (s *Store) advance(tx *store.Tx, id string) (debt.Advance, error) {
	found, err := s.findAdvances(tx, advances.In(tx).Where("id = ANY(?)", store.List[string](storable([]string{id}))))
	if len(found) == 0 {
		return debt.Advance{}, cmp.Or(err, books.ErrNotFound)
	}
	return found[0], nil
}

// SellerAdvances lists a seller's advances, the latest due first, from after the one with the id.
func (s *Store) SellerAdvances(ctx context.Context, sellerID, after string, limit int) ([]debt.Advance, error) {
	tx := s.db.On(ctx)
	return s.findAdvances(tx, advances.In(tx).Where("seller_id = ?", sellerID).
		Where("(due_on, id) < (coalesce((SELECT due_on FROM advances WHERE id = ?), 'infinity'), ?)", after, after).
		Order("due_on DESC, id DESC").Limit(limit))
}

// Adjustments lists an advance's latest adjustments.
func (s *Store) Adjustments(ctx context.Context, advanceID string, limit int) ([]debt.MadeAdjustment, error) {
	rows, err := adjustments.Find(adjustments.In(s.db.On(ctx)).Where("advance_id = ?", advanceID).Order("made_at DESC").Limit(limit))
	return store.Map(rows, adjustmentRow.made), err
}

// Grant posts an advance to the journal, raises the balance, uses up limit and writes the wallet. It reports whether
// the advance is new.
func (s *Store) Grant(ctx context.Context, grant debt.Grant) (advance debt.Advance, isNew bool, err error) {
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		results, err := s.ImportAdvances(tx, []debt.Grant{grant})
		if err != nil {
			return err
		}
		if results[0].Refusal != nil {
			return results[0].Refusal
		}
		isNew = results[0].IsNew
		advance, err = s.advance(tx, grant.ID)
		return err
	})
	return advance, isNew, err
}

var selectAdvancesByID = `SELECT a.* FROM unnest($1::text[]) key (id),
	LATERAL (SELECT ` + advances.Columns + ` FROM advances WHERE id = key.id LIMIT 1) a`

// ImportAdvances takes advances into a transaction. A refusal leaves it usable, so that every bad row can be found.
func (s *Store) ImportAdvances(tx *store.Tx, grants []debt.Grant) ([]store.Imported, error) {
	locked, err := lockSellers(tx, store.Map(grants, func(g debt.Grant) string { return g.SellerID }))
	if err != nil {
		return nil, err
	}
	book := debt.GrantBook{Sellers: locked, Advances: map[string]debt.Advance{}}
	tx.Queue(func(rows pgx.Rows) error {
		var row advanceRow
		err := rows.Scan(advances.Targets(&row)...)
		book.Advances[row.ID] = debt.Advance(row)
		return err
	}, selectAdvancesByID, storable(store.Map(grants, func(g debt.Grant) string { return g.ID })))
	if err := tx.Flush(); err != nil {
		return nil, err
	}
	var lines []debt.WalletLine
	results, changed := make([]store.Imported, len(grants)), map[string]debt.Seller{}
	for i, grant := range grants {
		change, isNew, refusal := book.Take(grant, tx.Now)
		if results[i] = (store.Imported{IsNew: isNew, Refusal: refusal}); !isNew {
			continue
		}
		changed[grant.SellerID] = change.Seller
		advances.Insert.Add(tx, rowOf(change.Advance))
		lines = append(lines, change.Wallet...)
		if err := tx.Apply(change.Effects); err != nil {
			return nil, err
		}
	}
	updateSellers(tx, changed)
	addToWallet(tx, lines)
	return results, nil
}

// Adjust applies an adjustment once, however often it is sent under its key, and reports whether it is new. One that
// needs a second operator is kept as a review, and refused.
func (s *Store) Adjust(ctx context.Context, id, key string, adjustment debt.Adjustment, who string) (debt.Advance, bool, error) {
	if err := adjustment.Check(key, s.db.Now()); err != nil {
		return debt.Advance{}, false, err
	}
	result, err := store.Change(ctx, s.db, func(tx *store.Tx) (adjusted, error) {
		return s.adjust(tx, debt.MadeAdjustment{AdvanceID: id, Key: key, Adjustment: adjustment, MadeBy: who, MadeAt: tx.Now})
	})
	return result.advance, result.isNew, cmp.Or(err, result.refusal)
}

type adjusted struct {
	advance debt.Advance
	isNew   bool
	// refusal is returned after the commit.
	refusal error
}

func (s *Store) adjust(tx *store.Tx, asked debt.MadeAdjustment) (adjusted, error) {
	locked, err := s.lockAdvance(tx, asked.AdvanceID)
	if err != nil {
		return adjusted{}, err
	}
	stored, err := adjustments.First(adjustments.In(tx).Where("advance_id = ? AND key = ?", asked.AdvanceID, asked.Key))
	if !errors.Is(err, books.ErrNotFound) {
		return adjusted{advance: locked.Advance}, cmp.Or(err, asked.Repeats(stored.made().Adjustment))
	}
	review, found, err := store.Optional(store.FirstReview(tx.ReviewsOf(asked.Case())))
	if err != nil {
		return adjusted{}, err
	}
	if found {
		return adjusted{}, cmp.Or(asked.Repeats(debt.AdjustmentIn(review).Adjustment), debt.KeptIn(review))
	}
	if asked.Kind == debt.Repayment {
		locked.Withdrawals, err = bookedCredits(tx, locked.Seller.ID)
		if err != nil {
			return adjusted{}, err
		}
	}
	change, err := asked.Apply(locked, s.rules, tx.Second, tx.Now)
	if err != nil {
		return adjusted{}, err
	}
	if err := save(tx, change); err != nil || change.Adjusted != nil {
		return adjusted{advance: change.Advance, isNew: true}, err
	}
	tx.Audit(asked.MadeBy, "advance.request."+string(asked.Kind), asked.AdvanceID, asked.Reason)
	review, err = store.FirstReview(tx.ReviewsOf(asked.Case()))
	return adjusted{refusal: debt.KeptIn(review)}, err
}
