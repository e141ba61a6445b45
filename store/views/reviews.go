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
}

func (f ReviewFilter) query(tx *store.Tx) *gorm.DB {
	query := tx.Reviews().Where("status = ?", cmp.Or(f.Status, books.ReviewOpen))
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
	reviews, err := store.FindReviews(page.OldestFirst(filter.query(tx)))
	if err != nil {
		return nil, err
	}
	return reviews, addDecisions(tx, reviews)
}

func addDecisions(tx *store.Tx, reviews []books.Review) error {
	pointers := make([]*books.Review, len(reviews))
	for i := range reviews {
		pointers[i] = &reviews[i]
	}
	return tx.AddDecisions(pointers...)
}

// ReviewRows lists reviews without their decisions: open ones oldest first, and closed ones newest first.
func (s *Store) ReviewRows(ctx context.Context, filter ReviewFilter, page store.Page) ([]books.Review, error) {
	tx, ordered := s.db.On(ctx), page.OldestFirst
	if filter.Status == books.ReviewClosed {
		ordered = page.NewestFirst
	}
	reviews, err := store.FindReviews(ordered(filter.query(tx)))
	for i := 0; i < len(reviews) && err == nil; i++ {
		err = tx.AddProposals(&reviews[i])
	}
	return reviews, err
}

// Waiting sums up the reviews that were opened before a moment and are open still, oldest first.
func (s *Store) Waiting(ctx context.Context, before time.Time) ([]books.Waiting, error) {
	return store.All[books.Waiting](s.db.On(ctx), `SELECT source, kind, currency, count(*), sum(amount) AS amount, min(opened_at) AS oldest
		FROM reviews WHERE status = 'open' AND opened_at < ? GROUP BY source, kind, currency ORDER BY oldest`, before)
}
