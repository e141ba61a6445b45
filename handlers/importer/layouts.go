package importer

import (
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store/debts"
	"github.com/tieout/tieout/store/stores"
)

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
	sellers := layout[debts.StatedSeller]{name: "sellers", columns: columns, read: read, take: db.Debts.ImportSellers}
	return sellers.load(ctx, db.DB, file)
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
	if row.err == nil && row.isBlank("limit") {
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
	{Name: "fee", Kind: table.Number},
	{Name: "granted_at", Kind: table.Date},
}

// Advances loads advances, as grants.
func Advances(ctx context.Context, db stores.All, file File) (Result, error) {
	read := func(row *cells) debt.Grant {
		return debt.Grant{
			ID: row.id("id"), Opening: file.Opening, Collected: row.integer("collected_amount"),
			AdvanceFacts: debt.AdvanceFacts{
				SellerID: row.id("seller_id"), Amount: row.integer("amount"), Fee: row.integer("fee"), DueOn: row.day("due_on"),
				GrantedAt: timeText(row.moment("granted_at", time.Time{})),
			},
		}
	}
	advances := layout[debt.Grant]{name: "advances", columns: advanceColumns, read: read, take: db.Debts.ImportAdvances}
	return advances.load(ctx, db.DB, file)
}
