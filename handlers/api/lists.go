package api

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/debts"
	"github.com/tieout/tieout/store/payments"
	"github.com/tieout/tieout/store/views"
)

const paymentsPath = "/v1/payments"

func (s *server) listRoutes() {
	route(s, "GET "+paymentsPath, "List payments, by the time of their request", anyRole, s.listPayments, strictQuery)
	route(s, "GET /v1/sellers", "List sellers, by id", anyRole, s.listSellers, strictQuery)
	route(s, "GET /v1/advances", "List advances, by the day on which they are due", anyRole, s.listAdvances, strictQuery)
	route(s, "GET /v1/withdrawals", "List withdrawals, by the day for which they were planned", anyRole, s.listWithdrawals, strictQuery)
	route(s, "GET /v1/journal", "List the journal's lines, by the time of their booking", viewers, s.listJournal, strictQuery)
}

// CursorPaging is the query of a list whose cursor is text.
type CursorPaging struct {
	Cursor string `query:"cursor" doc:"The next of the page before."`
	Limit  int    `query:"limit" minimum:"1" maximum:"500" default:"100"`
}

// DayFilter chooses by the day by which a list is sorted.
type DayFilter struct {
	Day  string `query:"day" format:"date"`
	From string `query:"from" format:"date" doc:"The first day."`
	To   string `query:"to" format:"date" doc:"The last day."`
}

func (f DayFilter) days(check *books.Checker) books.DayRange { return check.Days(f.Day, f.From, f.To) }

// flag reads a filter that is true, false or left out.
func flag(text string) *bool {
	if text == "" {
		return nil
	}
	return new(text == "true")
}

// readList answers with a page of the named list, if its filter has passed the check.
func readList[Filter, Item any](
	ctx context.Context, name string, paging CursorPaging, check books.Checker, filter Filter,
	read func(context.Context, Filter, store.ListPage) (store.Listed[Item], error),
) (*body[List[Item]], error) {
	if err := check.Err(); err != nil {
		return nil, err
	}
	page, err := store.ParseListPage(name, paging.Cursor, paging.Limit)
	if err != nil {
		return nil, err
	}
	listed, err := read(ctx, filter, page)
	return ok(List[Item]{Items: listed.Items, Next: listed.Next.Cursor(name)}, err)
}

func (s *server) checkGateway(ctx context.Context, name string) error {
	if name == "" {
		return nil
	}
	return s.Store.Payments.CheckGateway(ctx, name)
}

type paymentQuery struct {
	CursorPaging
	DayFilter
	Gateway    string         `query:"gateway" pattern:"^[A-Za-z0-9_-]*$"`
	Status     payment.Status `query:"status" enum:"unknown,approved,failed,cancelled"`
	GatewayRef string         `query:"gateway_ref" doc:"The gateway's id of any of its attempts."`
	OrderID    string         `query:"order_id"`
	Group      string         `query:"group"`
	InReview   string         `query:"in_review" enum:"true,false"`
}

func (s *server) listPayments(ctx context.Context, in *paymentQuery) (*body[List[payment.Payment]], error) {
	if err := s.checkGateway(ctx, in.Gateway); err != nil {
		return nil, err
	}
	var check books.Checker
	check.OptionalID("gateway_ref", in.GatewayRef)
	check.OptionalID("order_id", in.OrderID)
	check.OptionalID("group", in.Group)
	filter := payments.Filter{
		Gateways: accessOf(ctx).gateways, Status: in.Status, GatewayRef: in.GatewayRef, OrderID: in.OrderID, Group: in.Group,
		Requested: in.days(&check).Period(s.Zone), InReview: flag(in.InReview),
	}
	return readList(ctx, "payments", in.CursorPaging, check, filter, s.Store.Payments.List)
}

type sellerQuery struct {
	CursorPaging
	Overdue string `query:"overdue" enum:"true,false" doc:"It has an advance that is overdue."`
	OnHold  string `query:"on_hold" enum:"true,false"`
}

func (s *server) listSellers(ctx context.Context, in *sellerQuery) (*body[List[debt.Seller]], error) {
	filter := debts.SellerFilter{Overdue: flag(in.Overdue), OnHold: flag(in.OnHold)}
	return readList(ctx, "sellers", in.CursorPaging, books.Checker{}, filter, s.Store.Debts.ListSellers)
}

type advanceQuery struct {
	CursorPaging
	DayFilter
	SellerID string             `query:"seller_id"`
	Status   debt.AdvanceStatus `query:"status" enum:"open,collecting,collected,written_off"`
	Overdue  string             `query:"overdue" enum:"true,false" doc:"Something is outstanding, and it was due before today."`
}

func (s *server) listAdvances(ctx context.Context, in *advanceQuery) (*body[List[debt.Advance]], error) {
	var check books.Checker
	check.OptionalID("seller_id", in.SellerID)
	filter := debts.AdvanceFilter{SellerID: in.SellerID, Status: in.Status, Due: in.days(&check), Overdue: flag(in.Overdue)}
	return readList(ctx, "advances", in.CursorPaging, check, filter, s.Store.Debts.ListAdvances)
}

type withdrawalQuery struct {
	CursorPaging
	DayFilter
	SellerID  string               `query:"seller_id"`
	AdvanceID string               `query:"advance_id"`
	Bank      string               `query:"bank" pattern:"^[A-Za-z0-9_-]*$"`
	Status    debt.WithdrawalState `query:"status" enum:"planned,sending,unclear,confirmed,applied,dropped,failed,returned"`
	InReview  string               `query:"in_review" enum:"true,false"`
}

func (s *server) listWithdrawals(ctx context.Context, in *withdrawalQuery) (*body[List[debt.Withdrawal]], error) {
	var check books.Checker
	check.OptionalID("seller_id", in.SellerID)
	check.OptionalID("advance_id", in.AdvanceID)
	filter := debts.WithdrawalFilter{
		SellerID: in.SellerID, AdvanceID: in.AdvanceID, Bank: in.Bank, State: in.Status, Days: in.days(&check), InReview: flag(in.InReview),
	}
	return readList(ctx, "withdrawals", in.CursorPaging, check, filter, s.Store.Debts.ListWithdrawals)
}

type journalQuery struct {
	CursorPaging
	DayFilter
	Account   books.Account   `query:"account" pattern:"^[a-z0-9_]*$"`
	Kind      books.EntryKind `query:"kind" pattern:"^[a-z0-9_]*$"`
	Holder    string          `query:"holder"`
	SellerID  string          `query:"seller_id" doc:"The lines on this seller's accounts."`
	Gateway   string          `query:"gateway" pattern:"^[A-Za-z0-9_-]*$" doc:"The lines on this gateway's accounts."`
	Entry     string          `query:"entry" doc:"An entry's key."`
	Reference string          `query:"reference" doc:"Such as an order's id or a withdrawal's reference."`
	AdvanceID string          `query:"advance_id" doc:"The entries of this advance and of its withdrawals."`
}

// JournalLine is one account's share of an entry.
type JournalLine struct {
	Entry      string            `json:"entry" doc:"The key that the lines of one entry share."`
	Kind       books.EntryKind   `json:"kind"`
	Account    books.Account     `json:"account"`
	Holder     string            `json:"holder" doc:"The gateway, bank or seller, for an account that has one."`
	Amount     int64             `json:"amount" doc:"A debit is positive, and a credit negative."`
	Currency   adapters.Currency `json:"currency"`
	Movement   books.Movement    `json:"-"`
	Reference  string            `json:"reference"`
	RecordID   string            `json:"record_id,omitempty" doc:"The provider's id of the movement."`
	OccurredAt time.Time         `json:"occurred_at"`
	BookedAt   time.Time         `json:"booked_at"`
}

func (s *server) listJournal(ctx context.Context, in *journalQuery) (*body[List[JournalLine]], error) {
	if err := s.checkGateway(ctx, in.Gateway); err != nil {
		return nil, err
	}
	var check books.Checker
	check.OptionalID("holder", in.Holder)
	check.OptionalID("seller_id", in.SellerID)
	check.OptionalID("advance_id", in.AdvanceID)
	check.OptionalText("entry", in.Entry)
	check.OptionalText("reference", in.Reference)
	filter := views.JournalFilter{
		Account: in.Account, Kind: in.Kind, Holder: in.Holder, SellerID: in.SellerID, Gateway: in.Gateway,
		Entry: in.Entry, Reference: in.Reference, AdvanceID: in.AdvanceID, Booked: in.days(&check).Period(s.Zone),
	}
	return readList(ctx, "journal", in.CursorPaging, check, filter, s.journalLines)
}

func (s *server) journalLines(ctx context.Context, filter views.JournalFilter, page store.ListPage) (store.Listed[JournalLine], error) {
	rows, err := s.Store.Views.Journal(ctx, filter, page)
	lines := store.Map(rows.Items, func(row store.JournalRow) JournalLine { return JournalLine(row) })
	return store.Listed[JournalLine]{Items: lines, Next: rows.Next}, err
}
