package months

import (
	"context"
	_ "embed"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

//go:embed items.sql
var itemsSQL string

var selectItems = strings.Replace(itemsSQL, "MOVED_AT", movedAt, 1)

// Sheet names a list of a month's workbook.
type Sheet string

// The sheets.
const (
	Receivable  Sheet = "receivable"
	Advances    Sheet = "advances"
	Differences Sheet = "differences"
	Suspense    Sheet = "suspense"
	Decisions   Sheet = "decisions"
	Rules       Sheet = "rules"
	Files       Sheet = "files"
)

// Item is a row of a sheet. Source is a gateway, a bank or a seller.
type Item struct {
	Sheet                           Sheet
	Source, Reference, Kind, Detail string
	Since                           books.Day
	Amount                          int64
	Currency                        adapters.Currency
}

// closingBounds are those of a close of the month, which also covers the open months before it.
func (s *Store) closingBounds(tx *store.Tx, month books.Month, sealedAt time.Time) (bounds, error) {
	b := bounds{Closing: month, Until: month.End(s.zone), BookedUntil: sealedAt, Zone: s.zone.String()}
	closes, err := readCloses(tx)
	if err != nil || len(closes) == 0 {
		return b, err
	}
	last, err := closes.Cut(closes[len(closes)-1].Month, s.zone)
	b.From, b.BookedFrom = last.MovedBefore, last.BookedBefore
	return b, err
}

// keepItems comes before the close itself is stored.
func (s *Store) keepItems(tx *store.Tx, month books.Month, sealedAt time.Time) error {
	b, err := s.closingBounds(tx, month, sealedAt)
	if err == nil {
		_, err = tx.Exec(`INSERT INTO close_items SELECT CAST(@Closing AS text), * FROM (`+selectItems+`) items`, b)
	}
	return err
}

// EachItem streams a month's items, sheet by sheet: as its close kept them, or else as a close would now. A month that a
// later one's close has ended has none.
func (s *Store) EachItem(ctx context.Context, state State, visit func(Item) error) error {
	const order = ` ORDER BY sheet, source, since, reference, kind, detail, currency`
	tx := s.db.On(ctx)
	if state.Close != nil {
		return store.Each(tx, visit, `SELECT sheet, source, reference, kind, detail, since, amount, currency FROM close_items WHERE month = ?`+order, state.Month)
	}
	b, err := s.closingBounds(tx, state.Month, state.asOf)
	if err != nil {
		return err
	}
	return store.Each(tx, visit, `SELECT * FROM (`+selectItems+`) items`+order, b)
}
