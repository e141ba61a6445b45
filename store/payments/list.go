package payments

import (
	"context"
	"slices"

	"gorm.io/gorm"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

// Filter chooses payments. A field that is empty chooses all.
type Filter struct {
	Gateways []string
	Status   payment.Status
	// GatewayRef is that of any of the payment's attempts.
	GatewayRef, OrderID, Group string
	Requested                  adapters.Period
	InReview                   *bool
	// Cancelling chooses those that are owed a cancel.
	Cancelling bool
}

func (f Filter) listing() store.Listing {
	l := store.Listing{Table: "payments", Order: store.Order{At: "requested_at", ID: "order_id", Part: "gateway"}}
	l.OfLanes.Equal("status", string(f.Status))
	if len(f.Gateways) > 0 {
		l.OfLanes.Add("gateway = ANY(?)", store.List[string](f.Gateways))
	}
	l.Rows.Within("requested_at", f.Requested)
	l.Rows.Holds(f.InReview, "in_review")
	l.Rows.Equal("order_id", f.OrderID)
	if f.GatewayRef != "" {
		l.Rows.Add(`order_id = ANY(ARRAY(SELECT order_id FROM payment_refs WHERE gateway_ref = ?))
			AND order_id || ' ' || gateway = ANY(ARRAY(SELECT order_id || ' ' || gateway FROM payment_refs WHERE gateway_ref = ?))`,
			f.GatewayRef, f.GatewayRef)
	}
	if f.Group != "" {
		l.Rows.Add("group_name = ? AND group_name <> ''", f.Group)
	}
	if f.Cancelling {
		l.Rows.Add("cancelling_since IS NOT NULL")
	}
	if f.GatewayRef == "" && f.OrderID == "" && f.Group == "" && !f.Cancelling {
		l.Lanes, l.Index = []string{"status", "gateway"}, store.IndexFor(f.InReview)
	}
	return l
}

// List returns a page of payments, in the order of their requests.
func (s *Store) List(ctx context.Context, filter Filter, page store.ListPage) (store.Listed[payment.Payment], error) {
	return store.ReadList(ctx, s.db, filter.listing(), page, func(_ *store.Tx, query *gorm.DB) ([]payment.Payment, error) {
		rows, err := table.Find(query)
		return store.Map(rows, row.payment), err
	})
}

// Each streams all that [Store.List] has, as they stood at one moment.
func (s *Store) Each(ctx context.Context, filter Filter, visit func(payment.Payment) error) error {
	listing := filter.listing()
	where := slices.Concat(listing.Index, listing.OfLanes, listing.Rows).Joined()
	return store.Each(s.db.On(ctx), func(r row) error { return visit(r.payment()) },
		`SELECT `+table.Columns+` FROM payments WHERE `+where.SQL+` ORDER BY requested_at, order_id, gateway`, where.Args...)
}

// CheckGateway refuses a filter's gateway that is not configured and has no payments, since it must be misspelt.
func (s *Store) CheckGateway(ctx context.Context, name string) error {
	if _, configured := s.gateways[name]; configured {
		return nil
	}
	stored, err := s.List(ctx, Filter{Gateways: []string{name}}, store.ListPage{Limit: 1})
	if err != nil {
		return err
	}
	if len(stored.Items) == 0 {
		return books.Invalid("gateway", "%.60q is not configured, and has no payments", name)
	}
	return nil
}
