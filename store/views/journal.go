package views

import (
	"context"

	"gorm.io/gorm"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// JournalFilter chooses lines of the journal. A field that is empty chooses all.
type JournalFilter struct {
	Account books.Account
	Kind    books.EntryKind
	// SellerID and Gateway are a holder too, but a seller may have a gateway's name.
	Holder, SellerID, Gateway string
	// Entry, Reference and AdvanceID choose whole entries. An advance's include those of its withdrawals.
	Entry, Reference, AdvanceID string
	Booked                      adapters.Period
}

const (
	onSellersAccount = `account IN ('advances', 'owed_to_seller')`
	onSourcesAccount = `account IN ('gateway', 'bank')`

	// The index of the sources' references starts with the source, so this steps from each source to the next.
	hasReference = `entry = ANY(ARRAY(
		WITH RECURSIVE sources (name) AS (
			SELECT min(holder) FROM journal WHERE ` + onSourcesAccount + `
			UNION ALL SELECT (SELECT min(holder) FROM journal WHERE ` + onSourcesAccount + ` AND holder > name) FROM sources WHERE name IS NOT NULL)
		SELECT entry FROM sources, LATERAL (
			SELECT entry FROM journal WHERE ` + onSourcesAccount + ` AND holder = name AND reference = ? OFFSET 0) line
		UNION SELECT entry FROM journal WHERE account NOT IN ('gateway', 'bank', 'sales') AND reference = ?))`

	isOfAdvance = `entry = ANY(ARRAY(SELECT entry FROM journal WHERE ` + onSellersAccount + `
		AND reference = ANY(ARRAY(SELECT reference FROM withdrawals WHERE advance_id = ?) || ?::text)))`
)

func (f JournalFilter) listing() store.Listing {
	l := store.Listing{Table: "journal", Order: store.Order{At: "booked_at", ID: "entry", Part: "account"}}
	l.OfLanes.Equal("account", string(f.Account))
	l.OfLanes.Equal("kind", string(f.Kind))
	if f.SellerID != "" {
		l.OfLanes.Add(onSellersAccount)
	}
	if f.Gateway != "" {
		l.OfLanes.Add("NOT " + onSellersAccount)
	}
	var holder store.Conditions
	for _, name := range []string{f.Holder, f.SellerID, f.Gateway} {
		holder.Equal("holder", name)
	}
	l.Rows.Within("booked_at", f.Booked)
	l.Rows.Equal("entry", f.Entry)
	if f.Reference != "" {
		l.Rows.Add(hasReference, f.Reference, f.Reference)
	}
	if f.AdvanceID != "" {
		l.Rows.Add(isOfAdvance, f.AdvanceID, f.AdvanceID)
	}
	switch {
	case f.Entry != "" || f.Reference != "" || f.AdvanceID != "":
		l.Rows = append(l.Rows, holder...)
	case len(holder) > 0:
		l.Lanes, l.Index = []string{"account", "kind"}, holder
		l.Index.Add(`holder || '' <> ''`)
	default:
		l.Lanes, l.Index = []string{"account", "kind"}, store.IndexFor(nil)
	}
	return l
}

// Journal returns a page of the journal's lines, in the order in which they were booked. A period that has ended is
// sealed first, and so never changes.
func (s *Store) Journal(ctx context.Context, filter JournalFilter, page store.ListPage) (store.Listed[store.JournalRow], error) {
	if until := filter.Booked.Until; !until.IsZero() {
		if err := s.db.Seal(ctx, until); err != nil {
			return store.Listed[store.JournalRow]{}, err
		}
	}
	return store.ReadList(ctx, s.db, filter.listing(), page, func(_ *store.Tx, query *gorm.DB) ([]store.JournalRow, error) {
		return store.Find[store.JournalRow](query)
	})
}
