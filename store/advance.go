package store

import (
	"context"
	"errors"

	"github.com/tieout/tieout/internal/books"
)

const selectAdvance = `SELECT * FROM advances WHERE id = ?`

// Advance returns one advance.
func (s *Store) Advance(ctx context.Context, id string) (books.Advance, error) {
	return byID[books.Advance](s.on(ctx), selectAdvance, id)
}

// GrantAdvance posts an advance to the journal, raises the balance, uses up limit and writes the wallet. It reports
// whether the advance is new.
func (s *Store) GrantAdvance(ctx context.Context, grant books.Grant) (advance books.Advance, isNew bool, err error) {
	err = s.transact(ctx, func(t *tx) error {
		advance, isNew, err = t.grantAdvance(grant)
		return err
	})
	return advance, isNew, err
}

func (t *tx) grantAdvance(grant books.Grant) (books.Advance, bool, error) {
	if err := grant.Check(); err != nil {
		return books.Advance{}, false, err
	}
	seller, err := one[books.Seller](t, selectSeller+forChange, grant.SellerID)
	if errors.Is(err, books.ErrNotFound) {
		err = books.Invalid("seller_id", "no seller has the id %q", grant.SellerID)
	}
	if err != nil {
		return books.Advance{}, false, err
	}
	if stored, found, err := maybe[books.Advance](t, selectAdvance, grant.ID); err != nil {
		return stored, false, err
	} else if found {
		return stored, false, grant.Repeats(stored)
	}
	change, err := grant.Apply(seller, t.now)
	if err != nil {
		return books.Advance{}, false, err
	}
	a := change.Advance
	t.write(`INSERT INTO advances (id, seller_id, amount, currency, first_due_on, `+advanceColumns+`) VALUES `+tuples(1, 5+len(advanceValues(a))),
		append([]any{a.ID, a.SellerID, a.Amount, a.Currency, a.FirstDueOn}, advanceValues(a)...)...)
	change.Before.Advance = a
	return a, true, t.saveDebt(change)
}

// AdjustAdvance applies an adjustment once, however often it is sent under its key, and reports whether it is new.
func (s *Store) AdjustAdvance(ctx context.Context, id, key string, adjustment books.Adjustment, who string) (advance books.Advance, isNew bool, err error) {
	if err := adjustment.Check(key); err != nil {
		return advance, false, err
	}
	err = s.transact(ctx, func(t *tx) error {
		debt, err := t.lockAdvance(id)
		if err != nil {
			return err
		}
		stored, found, err := maybe[books.Adjustment](t, `SELECT * FROM adjustments WHERE advance_id = ? AND key = ?`, id, key)
		if advance, isNew = debt.Advance, !found; err != nil {
			return err
		}
		if found {
			return adjustment.Repeats(stored)
		}
		change, err := adjustment.Apply(debt, t.now)
		if err != nil {
			return err
		}
		advance = change.Advance
		t.write(`INSERT INTO adjustments VALUES `+tuples(1, 8), id, key, adjustment.Kind, adjustment.Amount, adjustment.DueOn, adjustment.Reason, who, t.now)
		return t.saveDebt(change)
	})
	return advance, isNew, err
}
