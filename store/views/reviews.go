package views

import (
	"cmp"
	"context"
	"time"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// ReviewFilter chooses reviews. An empty field chooses all, but the status defaults to open.
type ReviewFilter struct {
	Status books.ReviewStatus
	Kind   books.ReviewKind
	Source string
	Code   string
	// Reference chooses the reviews of one case, whatever their status.
	Reference string
}

func (f ReviewFilter) query(tx *store.Tx) *gorm.DB {
	query := tx.Reviews().Where("status = ?", cmp.Or(f.Status, books.ReviewOpen))
	if f.Reference != "" {
		query = tx.Reviews().Where("reference = ?", f.Reference)
	}
	for _, chosen := range [][2]string{{"kind", string(f.Kind)}, {"source", f.Source}, {"code", f.Code}} {
		if column, value := chosen[0], chosen[1]; value != "" {
			query = query.Where(column+" = ?", value)
		}
	}
	return query
}

// Reviews lists reviews, oldest first, with their decisions and precedents.
func (s *Store) Reviews(ctx context.Context, filter ReviewFilter, page store.Page) ([]books.Review, error) {
	tx := s.db.On(ctx)
	return withDecisions(tx, page.OldestFirst(filter.query(tx)))
}

func withDecisions(tx *store.Tx, query *gorm.DB) ([]books.Review, error) {
	reviews, err := store.FindReviews(query)
	if err != nil {
		return nil, err
	}
	pointers := make([]*books.Review, len(reviews))
	for i := range reviews {
		pointers[i] = &reviews[i]
	}
	return reviews, tx.AddDecisions(pointers...)
}

// ReviewRows lists reviews for a page: open ones oldest first, and closed ones newest first.
func (s *Store) ReviewRows(ctx context.Context, filter ReviewFilter, page store.Page) ([]books.Review, error) {
	tx, ordered := s.db.On(ctx), page.OldestFirst
	if filter.Status == books.ReviewClosed {
		ordered = page.NewestFirst
	}
	return withDecisions(tx, ordered(filter.query(tx)))
}

// SellerReviews lists the reviews about a seller's advances, withdrawals and offsets: the open ones, then the latest.
func (s *Store) SellerReviews(ctx context.Context, sellerID string, limit int) ([]books.Review, error) {
	tx := s.db.On(ctx)
	return withDecisions(tx, tx.Reviews().Where(`id = ANY(ARRAY(
			SELECT review FROM advances a, LATERAL (`+reviewsOfAdvance+`) of_advance (review) WHERE a.seller_id = ?
			UNION SELECT id FROM reviews WHERE topic = 'offset' AND reference >= ? AND reference < ? AND evidence->'ours'->>'reference' = ?))`,
		sellerID, sellerID+"/", sellerID+"0", sellerID).Order("status DESC, id DESC").Limit(limit))
}

// reviewsOfAdvance selects the ids of the reviews about the advance a, its adjustments and its withdrawals.
const reviewsOfAdvance = `
	SELECT id FROM reviews WHERE reference = a.id AND topic IN ('advance', 'excess')
	UNION ALL SELECT id FROM reviews
		WHERE topic = 'adjustment' AND reference >= a.id || '/' AND reference < a.id || '0' AND evidence->'adjustment'->>'advance_id' = a.id
	UNION ALL SELECT r.id FROM withdrawals w JOIN reviews r ON r.reference = w.reference AND r.source = w.bank WHERE w.advance_id = a.id`

// Waiting sums up the reviews that were opened before a moment and are open still, oldest first.
func (s *Store) Waiting(ctx context.Context, before time.Time) ([]books.Waiting, error) {
	return store.All[books.Waiting](s.db.On(ctx), `SELECT source, kind, currency, count(*), sum(amount) AS amount, min(opened_at) AS oldest
		FROM reviews WHERE status = 'open' AND opened_at < ? GROUP BY source, kind, currency ORDER BY oldest`, before)
}
