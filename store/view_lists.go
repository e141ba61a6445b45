package store

import (
	"cmp"
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
)

// ReviewRows lists reviews without their decisions: open ones oldest first, and closed ones newest first.
func (s *Store) ReviewRows(ctx context.Context, filter ReviewFilter, page Page) ([]books.Review, error) {
	chosen := books.Review{Status: cmp.Or(filter.Status, books.ReviewOpen), Kind: filter.Kind, Code: filter.Code, Case: books.Case{Source: filter.Source}}
	query := s.db.WithContext(ctx).Where(&chosen).Limit(page.Limit)
	if chosen.Status == books.ReviewOpen {
		query = query.Where("id > ?", page.After).Order("id")
	} else {
		query = query.Where("id < ?", page.before()).Order("id DESC")
	}
	var reviews []books.Review
	err := query.Find(&reviews).Error
	for i := 0; i < len(reviews) && err == nil; i++ {
		err = s.on(ctx).addProposals(&reviews[i])
	}
	return reviews, err
}

// UnknownRows lists a gateway's unknown payments, oldest first, from after the one with the order id.
func (s *Store) UnknownRows(ctx context.Context, gateway, after string, limit int) ([]payment.Payment, error) {
	return all[payment.Payment](s.on(ctx), `
		SELECT * FROM payments WHERE gateway = ? AND status = 'unknown' AND (requested_at, order_id) >
			(coalesce((SELECT requested_at FROM payments WHERE order_id = ? AND gateway = ?), '-infinity'), ?)
		ORDER BY requested_at, order_id LIMIT ?`, gateway, after, gateway, after, limit)
}

// Sellers lists sellers in the order of their ids, from after one.
func (s *Store) Sellers(ctx context.Context, after string, limit int) ([]debt.Seller, error) {
	return all[debt.Seller](s.on(ctx), `SELECT `+sellerColumns+` FROM sellers WHERE id > ? ORDER BY id LIMIT ?`, after, limit)
}

// SellerAdvances lists a seller's advances, the latest due first, from after the one with the id.
func (s *Store) SellerAdvances(ctx context.Context, sellerID, after string, limit int) ([]debt.Advance, error) {
	return all[debt.Advance](s.on(ctx), `
		SELECT * FROM advances WHERE seller_id = ? AND (due_on, id) < (coalesce((SELECT due_on FROM advances WHERE id = ?), 'infinity'), ?)
		ORDER BY due_on DESC, id DESC LIMIT ?`, sellerID, after, after, limit)
}
