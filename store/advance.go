package store

import (
	"cmp"
	"context"
	"errors"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

const selectAdvance = `SELECT * FROM advances WHERE id = ?`

// Advance returns one advance.
func (s *Store) Advance(ctx context.Context, id string) (debt.Advance, error) {
	return s.on(ctx).advance(id)
}

func (t *tx) advance(id string) (debt.Advance, error) {
	advance, err := byID[debt.Advance](t, `SELECT * FROM `+advancesWithConcerns+` WHERE a.id = ?`, id)
	return advance.With(advance.Concerns), err
}

// GrantAdvance posts an advance to the journal, raises the balance, uses up limit and writes the wallet. It reports
// whether the advance is new.
func (s *Store) GrantAdvance(ctx context.Context, grant debt.Grant) (advance debt.Advance, isNew bool, err error) {
	err = s.transact(ctx, func(t *tx) error {
		advance, isNew, err = t.grantAdvance(grant)
		return err
	})
	return advance, isNew, err
}

func (t *tx) grantAdvance(grant debt.Grant) (debt.Advance, bool, error) {
	if err := grant.Check(); err != nil {
		return debt.Advance{}, false, err
	}
	seller, err := one[debt.Seller](t, selectSeller+forChange, grant.SellerID)
	if errors.Is(err, books.ErrNotFound) {
		err = books.Invalid("seller_id", "no seller has the id %q", grant.SellerID)
	}
	if err != nil {
		return debt.Advance{}, false, err
	}
	stored, err := t.advance(grant.ID)
	if err == nil {
		return stored, false, grant.Repeats(stored)
	}
	if !errors.Is(err, books.ErrNotFound) {
		return stored, false, err
	}
	change, err := grant.Apply(seller, t.now)
	if err != nil {
		return debt.Advance{}, false, err
	}
	a := change.Advance
	t.write(`INSERT INTO advances (id, seller_id, amount, currency, first_due_on, `+advanceColumns+`) VALUES `+tuples(1, 5+len(advanceValues(a))),
		append([]any{a.ID, a.SellerID, a.Amount, a.Currency, a.FirstDueOn}, advanceValues(a)...)...)
	change.Before.Advance = a
	return a, true, t.saveDebt(change)
}

// AdjustAdvance applies an adjustment once, however often it is sent under its key, and reports whether it is new.
// One that needs a second operator is kept as a review, and refused.
func (s *Store) AdjustAdvance(ctx context.Context, id, key string, adjustment debt.Adjustment, who string) (advance debt.Advance, isNew bool, err error) {
	if err := adjustment.Check(key); err != nil {
		return advance, false, err
	}
	var refusal error
	err = s.transact(ctx, func(t *tx) error {
		d, err := t.lockAdvance(id)
		if err != nil {
			return err
		}
		stored, found, err := maybe[debt.Adjustment](t, `SELECT * FROM adjustments WHERE advance_id = ? AND key = ?`, id, key)
		if advance, isNew, refusal = d.Advance, !found, nil; err != nil {
			return err
		}
		if found {
			return adjustment.Repeats(stored)
		}
		made := debt.MadeAdjustment{AdvanceID: id, Key: key, Adjustment: adjustment, MadeBy: who, MadeAt: t.now}
		const selectReview = `SELECT * FROM reviews WHERE reference = ? AND topic = 'adjustment'`
		review, found, err := maybe[books.Review](t, selectReview, made.Case().Reference)
		if err != nil {
			return err
		}
		if found {
			return cmp.Or(adjustment.Repeats(debt.AdjustmentIn(review).Adjustment), debt.KeptIn(review))
		}
		change, err := made.Apply(d, *s.config.Collection, t.second, t.now)
		if err != nil {
			return err
		}
		advance = change.Advance
		if err := t.saveDebt(change); err != nil || change.Adjusted != nil {
			return err
		}
		t.audit(who, "advance.request."+string(adjustment.Kind), id, adjustment.Reason)
		review, err = one[books.Review](t, selectReview, made.Case().Reference)
		refusal = debt.KeptIn(review)
		return err
	})
	return advance, isNew, cmp.Or(err, refusal)
}
