package debts

import (
	"context"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// In the filters, a field that is empty chooses all.

// SellerFilter chooses sellers.
type SellerFilter struct{ Overdue, OnHold *bool }

// ListSellers returns a page of sellers, in the order of their ids.
func (s *Store) ListSellers(ctx context.Context, filter SellerFilter, page store.ListPage) (store.Listed[debt.Seller], error) {
	var after string
	if page.After != nil {
		after = page.After.ID
	}
	l := store.Listing{Table: "sellers", Order: store.Order{ID: "id"}}
	l.Rows.Holds(filter.OnHold, "on_hold")
	// The planner does not carry the page's start over to the advances by itself.
	l.Rows.Holds(filter.Overdue, `EXISTS (SELECT FROM advances WHERE seller_id = sellers.id AND seller_id > ? AND outstanding > 0 AND due_on < ?)`,
		after, s.rules.Zone.Day(s.Now()))
	return store.ReadList(ctx, s.db, l, page, s.findSellers)
}

// AdvanceFilter chooses advances.
type AdvanceFilter struct {
	SellerID string
	Status   debt.AdvanceStatus
	Due      books.DayRange
	Overdue  *bool
}

// ListAdvances returns a page of advances, the earliest due first.
func (s *Store) ListAdvances(ctx context.Context, filter AdvanceFilter, page store.ListPage) (store.Listed[debt.Advance], error) {
	l := store.Listing{Table: "advances", Order: store.Order{Day: "due_on", ID: "id"}}
	l.OfLanes.Equal("status", string(filter.Status))
	l.Rows.Equal("seller_id", filter.SellerID)
	l.Rows.OnDays("due_on", filter.Due)
	l.Rows.Holds(filter.Overdue, "outstanding > 0 AND due_on < ?", s.rules.Zone.Day(s.Now()))
	if filter.Overdue != nil && *filter.Overdue {
		// These lanes have nothing outstanding.
		l.OfLanes.Add("status NOT IN (?, ?)", debt.AdvanceRepaid, debt.AdvanceWrittenOff)
	}
	if filter.SellerID == "" {
		l.Lanes, l.Index = []string{"status"}, store.IndexFor(nil)
	}
	return store.ReadList(ctx, s.db, l, page, s.findAdvances)
}

// WithdrawalFilter chooses withdrawals.
type WithdrawalFilter struct {
	SellerID, AdvanceID, Bank string
	State                     debt.WithdrawalState
	Days                      books.DayRange
	InReview                  *bool
}

// ListWithdrawals returns a page of withdrawals, in the order in which they were planned.
func (s *Store) ListWithdrawals(ctx context.Context, filter WithdrawalFilter, page store.ListPage) (store.Listed[debt.Withdrawal], error) {
	l := store.Listing{Table: "withdrawals", Order: store.Order{At: "planned_at", ID: "reference"}}
	l.OfLanes.Equal("state", string(filter.State))
	l.OfLanes.Equal("bank", filter.Bank)
	l.Rows.Equal("seller_id", filter.SellerID)
	l.Rows.Equal("advance_id", filter.AdvanceID)
	l.Rows.OnDays("day", filter.Days)
	l.Rows.Holds(filter.InReview, "in_review")
	if filter.SellerID == "" && filter.AdvanceID == "" {
		l.Order.Day, l.Lanes, l.Index = "day", []string{"state", "bank"}, store.IndexFor(filter.InReview)
	}
	return store.ReadList(ctx, s.db, l, page, func(_ *store.Tx, query *gorm.DB) ([]debt.Withdrawal, error) {
		return findWithdrawals(query)
	})
}
