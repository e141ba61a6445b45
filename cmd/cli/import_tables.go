package cli

import (
	"encoding/json"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/table"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
)

type importPaymentsCommand struct{ importFlags }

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

func (c importPaymentsCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error { return c.importTable(in, s, "payments", paymentColumns, importPayment) })
}

func importPayment(into store.Import, row *cells) (bool, error) {
	report := payment.Report{
		Gateway: row.Text("gateway"), OrderID: row.id("order_id"),
		PaymentFacts: payment.PaymentFacts{
			Amount: row.integer("amount"), Currency: row.Text("currency"),
			Status: payment.Status(row.keyword("status")), Origin: adapters.Origin(row.keyword("origin")),
			RequestedAt: row.time("requested_at"), ApprovedAt: row.time("approved_at"), GatewayRef: row.id("gateway_ref"),
			CancelledAmount: row.integer("cancelled_amount"), CancelledAt: row.time("cancelled_at"),
		},
	}
	if row.err != nil {
		return false, row.err
	}
	return into.ReportPayment(report)
}

type importSellersCommand struct{ importFlags }

var sellerColumns = []table.Column{
	{Name: "id", Aliases: []string{"seller_id"}, Required: true},
	{Name: "name", Required: true},
	{Name: "currency", Required: true},
	{Name: "limit", Required: true, Kind: table.Number},
	{Name: "bank_account"},
}

// Run takes a seller's account from the column bank_account as JSON, or else from a column for each of its fields.
func (c importSellersCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error {
		if s.collection.Bank == "" {
			return errNoCollection
		}
		fields, columns := s.banks[s.collection.Bank].adapter.AccountFields(), slices.Clone(sellerColumns)
		for _, field := range fields {
			columns = append(columns, table.Column{Name: field, Aliases: []string{"bank_account." + field}})
		}
		return c.importTable(in, s, "sellers", columns, func(into store.Import, row *cells) (bool, error) { return importSeller(into, row, fields) })
	})
}

func importSeller(into store.Import, row *cells, accountFields []string) (bool, error) {
	id, facts := row.id("id"), debt.SellerFacts{
		Name: row.Text("name"), Currency: row.Text("currency"), Limit: row.integer("limit"), BankAccount: json.RawMessage(row.Text("bank_account")),
	}
	if len(facts.BankAccount) == 0 {
		account := map[string]string{}
		for _, field := range accountFields {
			if value := row.id(field); value != "" {
				account[field] = value
			}
		}
		facts.BankAccount, _ = json.Marshal(account)
	}
	switch {
	case row.err != nil:
		return false, row.err
	case row.Text("limit") == "":
		return false, books.Invalid("limit", "is required")
	}
	return into.PutSeller(id, facts)
}

type importAdvancesCommand struct{ importFlags }

var advanceColumns = []table.Column{
	{Name: "id", Aliases: []string{"advance_id"}, Required: true},
	{Name: "seller_id", Required: true},
	{Name: "amount", Required: true, Kind: table.Number},
	{Name: "due_on", Required: true, Kind: table.Date},
	{Name: "collected_amount", Kind: table.Number},
}

func (c importAdvancesCommand) Run(in *invocation) error {
	return in.withSystem(func(s *system) error { return c.importTable(in, s, "advances", advanceColumns, importAdvance) })
}

func importAdvance(into store.Import, row *cells) (bool, error) {
	grant := debt.Grant{
		ID: row.id("id"), Collected: row.integer("collected_amount"),
		AdvanceFacts: debt.AdvanceFacts{SellerID: row.id("seller_id"), Amount: row.integer("amount"), DueOn: row.day("due_on")},
	}
	if row.err != nil {
		return false, row.err
	}
	return into.GrantAdvance(grant)
}
