package importer

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store/debts"
	"github.com/tieout/tieout/store/stores"
)

var paymentColumns = []table.Column{
	{Name: "gateway", Required: true},
	{Name: "order_id", Required: true},
	{Name: "amount", Required: true, Kind: table.Number},
	{Name: "currency", Required: true},
	{Name: "status"},
	{Name: "origin"},
	{Name: "requested_at", Kind: table.Date},
	{Name: "approved_at", Kind: table.Date},
	{Name: "gateway_ref"},
	{Name: "cancelled_amount", Kind: table.Number},
	{Name: "cancelled_at", Kind: table.Date},
}

// Payments loads payments, as reports.
func Payments(ctx context.Context, db stores.All, file File) (Result, error) {
	return layout[payment.Report]{"payments", paymentColumns, readPayment, db.Payments.Import}.load(ctx, db.DB, file)
}

func readPayment(row *cells) payment.Report {
	return payment.Report{
		Gateway: row.Text("gateway"), OrderID: row.id("order_id"),
		PaymentFacts: payment.PaymentFacts{
			Amount: row.integer("amount"), Currency: row.Text("currency"),
			Status: payment.Status(row.keyword("status")), Origin: adapters.Origin(row.keyword("origin")),
			RequestedAt: row.time("requested_at"), ApprovedAt: row.time("approved_at"), GatewayRef: row.id("gateway_ref"),
			CancelledAmount: row.integer("cancelled_amount"), CancelledAt: row.time("cancelled_at"),
		},
	}
}

var sellerColumns = []table.Column{
	{Name: "id", Aliases: []string{"seller_id"}, Required: true},
	{Name: "name", Required: true},
	{Name: "currency", Required: true},
	{Name: "limit", Required: true, Kind: table.Number},
	{Name: "bank_account"},
}

// Sellers loads sellers. An account is in the column bank_account as JSON, or else in a column for each of its fields.
func Sellers(ctx context.Context, db stores.All, file File, accountFields []string) (Result, error) {
	columns := slices.Clone(sellerColumns)
	for _, field := range accountFields {
		columns = append(columns, table.Column{Name: field, Aliases: []string{"bank_account." + field}})
	}
	read := func(row *cells) debts.StatedSeller { return readSeller(row, accountFields) }
	return layout[debts.StatedSeller]{"sellers", columns, read, db.Debts.ImportSellers}.load(ctx, db.DB, file)
}

func readSeller(row *cells, accountFields []string) debts.StatedSeller {
	seller := debts.StatedSeller{ID: row.id("id"), SellerFacts: debt.SellerFacts{
		Name: row.Text("name"), Currency: row.Text("currency"), Limit: row.integer("limit"), BankAccount: json.RawMessage(row.Text("bank_account")),
	}}
	if len(seller.BankAccount) == 0 {
		account := map[string]string{}
		for _, field := range accountFields {
			if value := row.id(field); value != "" {
				account[field] = value
			}
		}
		seller.BankAccount, _ = json.Marshal(account)
	}
	if row.err == nil && row.Text("limit") == "" {
		row.err = books.Invalid("limit", "is required")
	}
	return seller
}

var advanceColumns = []table.Column{
	{Name: "id", Aliases: []string{"advance_id"}, Required: true},
	{Name: "seller_id", Required: true},
	{Name: "amount", Required: true, Kind: table.Number},
	{Name: "due_on", Required: true, Kind: table.Date},
	{Name: "collected_amount", Kind: table.Number},
}

// Advances loads advances, as grants.
func Advances(ctx context.Context, db stores.All, file File) (Result, error) {
	read := func(row *cells) debt.Grant {
		return debt.Grant{
			ID: row.id("id"), Opening: file.Opening, Collected: row.integer("collected_amount"),
			AdvanceFacts: debt.AdvanceFacts{SellerID: row.id("seller_id"), Amount: row.integer("amount"), DueOn: row.day("due_on")},
		}
	}
	return layout[debt.Grant]{"advances", advanceColumns, read, db.Debts.ImportAdvances}.load(ctx, db.DB, file)
}
