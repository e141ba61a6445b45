package debts

import (
	"context"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

type overdueRow struct {
	SellerID string
	Amount   int64
	Since    books.Day
}

// findSellers returns the sellers that a query chooses, each with what is overdue today.
func (s *Store) findSellers(tx *store.Tx, query *gorm.DB) ([]debt.Seller, error) {
	rows, err := sellers.Find(query)
	if err != nil {
		return nil, err
	}
	overdue, err := store.All[overdueRow](tx, `SELECT seller_id, sum(outstanding)::bigint AS amount, min(due_on) AS since FROM advances
		WHERE seller_id = ANY(?) AND outstanding > 0 AND due_on < ? GROUP BY seller_id`,
		store.Column(rows, func(r sellerRow) string { return r.ID }), s.rules.Zone.Day(tx.Now))
	bySeller := map[string]overdueRow{}
	for _, row := range overdue {
		bySeller[row.SellerID] = row
	}
	return store.Map(rows, func(r sellerRow) debt.Seller {
		r.OverdueAmount, r.OverdueSince = bySeller[r.ID].Amount, bySeller[r.ID].Since
		return debt.Seller(r)
	}), err
}

// Ageing sums what all sellers owe by how long it is overdue.
func (s *Store) Ageing(ctx context.Context) ([]debt.AgeBand, error) {
	tx := s.db.On(ctx)
	sums, err := store.All[debt.DueSum](tx, `SELECT due_on, currency, count(*), sum(outstanding)::bigint AS amount FROM advances
		WHERE outstanding > 0 GROUP BY currency, due_on ORDER BY currency`)
	return s.rules.Ageing(sums, tx.Now), err
}
