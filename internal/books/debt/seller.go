package debt

import (
	"encoding/json"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Seller is someone to whom money is advanced.
type Seller struct {
	ID       string            `json:"id"`
	Name     string            `json:"name"`
	Currency adapters.Currency `json:"currency"`
	Limit    int64             `json:"limit"`
	Balance  int64             `json:"balance" doc:"What the seller owes."`
	// AvailableLimit is negative for a seller who is over the limit.
	AvailableLimit int64        `json:"available_limit"`
	Owed           int64        `json:"owed_to_seller" doc:"What was received beyond the seller's debt."`
	OverdueAmount  int64        `json:"overdue_amount" doc:"What is outstanding of advances that were due before today."`
	OverdueSince   books.Day    `json:"overdue_since,omitempty" format:"date" doc:"The due day of the oldest of those."`
	AccountMasked  string       `json:"bank_account_masked"`
	OnHold         bool         `json:"on_hold"`
	HoldReason     string       `json:"hold_reason,omitempty" doc:"The latest reason."`
	Holds          []books.Stop `json:"holds,omitempty" doc:"Every reason for the hold, with who gave it."`
	HoldVersion    int          `json:"hold_version" doc:"Name it to lift the hold only if it is as you saw it."`
	// AccountSealed is the bank account, encrypted.
	AccountSealed []byte `json:"-"`
}

// Money is an amount in the seller's currency.
func (s Seller) Money(amount int64) adapters.Money {
	return adapters.Money{Amount: amount, Currency: s.Currency}
}

// LimitChange is the kind of the only wallet line that has no entry behind it.
const LimitChange books.EntryKind = "limit"

// WalletLine is one change of a seller's balance or limit, or of what the seller is owed.
type WalletLine struct {
	ID             int64           `json:"id"`
	SellerID       string          `json:"-"`
	AdvanceID      string          `json:"advance_id"`
	Kind           books.EntryKind `json:"kind"`
	Amount         int64           `json:"amount" doc:"Positive for an advance, negative for a collection."`
	BalanceAfter   int64           `json:"balance_after"`
	AvailableAfter int64           `json:"available_limit_after"`
	CreatedAt      time.Time       `json:"created_at"`

	// These two are not stored. Only the adopter's hook is given them.
	OwedAfter  int64  `json:"-"`
	Withdrawal string `json:"-"`
}

// IsNews reports whether the adopter's own tables lack the change. They have opening balances and the old batch's
// withdrawals already.
func (l WalletLine) IsNews() bool {
	return l.Kind != books.OpeningEntry && l.Kind != books.OldBatchEntry
}

func (s Seller) walletLine(kind books.EntryKind, advanceID string, amount int64) WalletLine {
	return WalletLine{
		SellerID: s.ID, AdvanceID: advanceID, Kind: kind, Amount: amount,
		BalanceAfter: s.Balance, AvailableAfter: s.AvailableLimit, OwedAfter: s.Owed,
	}
}

// SellerFacts is what a producer says of a seller.
type SellerFacts struct {
	Name        string          `json:"name"`
	Currency    string          `json:"currency" example:"KRW"`
	Limit       int64           `json:"limit" doc:"How much may be out at once, in minor units."`
	BankAccount json.RawMessage `json:"bank_account" doc:"The bank adapter's fields."`
}

// Check validates a seller, and returns it as it would be if it were new.
func (f SellerFacts) Check(id string, rules Rules) (Seller, error) {
	if rules.Bank == "" {
		return Seller{}, books.Invalid("collection", "the configuration has no such section, so it keeps no sellers")
	}
	var check books.Checker
	check.ID("id", id)
	check.Text("name", f.Name)
	check.Amount("limit", f.Limit, 0)
	seller := Seller{ID: id, Name: f.Name, Currency: check.Currency("currency", f.Currency), Limit: f.Limit, AvailableLimit: f.Limit, HoldVersion: 1}
	check.That(seller.Currency == "" || seller.Currency == rules.Currency, "currency",
		"the bank collects %s, not %s", rules.Currency, seller.Currency)
	var err error
	seller.AccountMasked, err = rules.CheckAccount(f.BankAccount)
	check.That(err == nil, "bank_account", "%v", err)
	return seller, check.Err()
}

// Restate takes a seller's new name, limit and account. A new limit is written to the wallet.
func (s Seller) Restate(stated Seller) (Seller, []WalletLine, error) {
	if stated.Currency != s.Currency {
		return s, nil, books.Conflict("currency", "%s differs from the stored %s", stated.Currency, s.Currency)
	}
	s.Name, s.AccountMasked, s.AccountSealed = stated.Name, stated.AccountMasked, stated.AccountSealed
	if stated.Limit == s.Limit {
		return s, nil, nil
	}
	s.Limit, s.AvailableLimit = stated.Limit, stated.Limit-s.Balance
	return s, []WalletLine{s.walletLine(LimitChange, "", 0)}, nil
}

// CheckReason validates the reason that a person gives for an act.
func CheckReason(reason string) error {
	var check books.Checker
	check.Text("reason", reason)
	return check.Err()
}
