package debts

import (
	"cmp"
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

type offsetRow struct {
	SellerID   string `gorm:"primaryKey"`
	Key        string `gorm:"primaryKey"`
	Currency   adapters.Currency
	Available  int64
	Early      bool
	Withheld   int64
	Advances   []debt.Share `gorm:"serializer:json"`
	Skipped    []debt.Skip  `gorm:"serializer:json"`
	MadeBy     string
	MadeAt     time.Time
	ReversedAt *time.Time
}

var offsets = store.NewTable[offsetRow]("offsets")

// Offset returns one offset.
func (s *Store) Offset(ctx context.Context, sellerID, key string) (debt.Offset, error) {
	return findOffset(s.db.On(ctx), sellerID, key)
}

func findOffset(tx *store.Tx, sellerID, key string) (debt.Offset, error) {
	row, err := byID[offsetRow](offsets.In(tx).Where("seller_id = ANY(?)", store.List[string](storable([]string{sellerID}))), "key", key)
	return debt.Offset(row), err
}

// Withhold says how much of a payout to keep, and books that, once however often it is asked under its key. It reports
// whether the offset is new.
func (s *Store) Withhold(ctx context.Context, sellerID, key string, facts debt.OffsetFacts, who string) (offset debt.Offset, isNew bool, err error) {
	if err := facts.Check(key, s.db.Now()); err != nil {
		return offset, false, err
	}
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		seller, err := lockSeller(tx, sellerID)
		if err != nil {
			return err
		}
		stored, found, err := store.Optional(findOffset(tx, sellerID, key))
		if offset, isNew = stored, !found; found || err != nil {
			return cmp.Or(err, facts.Repeats(stored))
		}
		offset, err = s.withhold(tx, seller, debt.Withholding{OffsetFacts: facts, Key: key, MadeBy: who})
		return err
	})
	return offset, isNew, err
}

func (s *Store) withhold(tx *store.Tx, seller debt.Seller, asked debt.Withholding) (none debt.Offset, err error) {
	if s.rules.Bank == "" {
		return none, books.Invalid("collection", "the configuration has no such section, so it collects nothing")
	}
	portfolio, err := s.lockPortfolio(tx, seller, asked.Advances)
	if err != nil {
		return none, err
	}
	bank, err := store.Switch{Source: s.rules.Bank}.Watch(tx, 0)
	if err != nil {
		return none, err
	}
	asked.Paused = bank.PausedAt != nil
	if asked.BlockedReason, err = s.blockedByCutover(tx, bank); err != nil {
		return none, err
	}
	offset, changes, err := asked.Apply(portfolio, s.rules, tx.Now)
	if err != nil {
		return none, err
	}
	if asked.Advances != nil {
		tx.Audit(asked.MadeBy, "offset.replay", seller.ID, asked.Key)
	}
	offsets.Insert.Add(tx, offsetRow(offset))
	return offset, save(tx, changes...)
}

// ReverseOffset opens an offset's debts again, once. A reversal that needs a second operator is kept as a review, and refused.
func (s *Store) ReverseOffset(ctx context.Context, sellerID, key, reason, who string) (offset debt.Offset, err error) {
	if err := debt.CheckReason(reason); err != nil {
		return offset, err
	}
	var refusal error
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		locked, portfolio, err := s.lockOffset(tx, sellerID, key)
		if offset, refusal = locked, nil; err != nil || locked.ReversedAt != nil {
			return err
		}
		earlier, err := reversedOffsets(tx, sellerID)
		if err != nil {
			return err
		}
		if review, waits := locked.ReversalReview(earlier, reason, who, tx.Second, tx.Now); waits {
			review, err = requestReversal(tx, review, reason, who)
			refusal = debt.ReversalKeptIn(review)
			return err
		}
		reversed, changes, err := locked.Reverse(portfolio, s.rules, tx.Now)
		if err != nil {
			return err
		}
		offset = reversed
		tx.Audit(who, "offset.reverse", locked.Case().Reference, reason)
		offsets.Update.Add(tx, offsetRow(reversed))
		return save(tx, changes...)
	})
	return offset, cmp.Or(err, refusal)
}

func reversedOffsets(tx *store.Tx, sellerID string) ([]debt.Offset, error) {
	rows, err := offsets.Find(offsets.In(tx).Where("seller_id = ? AND reversed_at IS NOT NULL", sellerID))
	return store.Map(rows, func(r offsetRow) debt.Offset { return debt.Offset(r) }), err
}

// requestReversal opens the review, unless one is open or this very request has been rejected. It returns that review.
func requestReversal(tx *store.Tx, asked books.Review, reason, who string) (books.Review, error) {
	last, found, err := store.Optional(store.FirstReview(tx.ReviewsOf(asked.Case).Order("id DESC")))
	if err != nil || found && (last.Status == books.ReviewOpen || last.Evidence.Outside.Text == asked.Evidence.Outside.Text) {
		return last, err
	}
	tx.Audit(who, "offset.request.reverse", asked.Reference, reason)
	if err := tx.OpenReview(asked); err != nil {
		return last, err
	}
	return store.FirstReview(tx.ReviewsOf(asked.Case).Order("id DESC"))
}

func (s *Store) lockOffset(tx *store.Tx, sellerID, key string) (debt.Offset, debt.Portfolio, error) {
	seller, err := lockSeller(tx, sellerID)
	if err != nil {
		return debt.Offset{}, debt.Portfolio{}, err
	}
	offset, err := findOffset(tx, sellerID, key)
	if err != nil {
		return debt.Offset{}, debt.Portfolio{}, err
	}
	portfolio, err := s.lockPortfolio(tx, seller, offset.Advances)
	return offset, portfolio, err
}

// LockOffset is the [store.Carrier] of an offset's reversal that waits for approval.
func (s *Store) LockOffset(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	sellerID, key := debt.OffsetIn(review)
	locked, portfolio, err := s.lockOffset(tx, sellerID, key)
	if err != nil {
		return nil, err
	}
	return func(_ books.Review, decision books.Decision) error {
		decided, changes, err := locked.Decide(portfolio, decision, s.rules)
		if err != nil {
			return err
		}
		offsets.Update.Add(tx, offsetRow(decided))
		return save(tx, changes...)
	}, nil
}
