package books

import (
	"time"

	"github.com/tieout/tieout/adapters"
)

// Account is a line of the chart of accounts. Debits are positive and credits negative.
type Account string

// The accounts.
const (
	// GatewayAccount and BankAccount are held per source. They are what reconciliation compares.
	GatewayAccount Account = "gateway"
	BankAccount    Account = "bank"
	// AdvancesAccount is what a seller owes, and OwedAccount what was taken from a seller beyond that.
	AdvancesAccount Account = "advances"
	OwedAccount     Account = "owed_to_seller"

	SalesAccount      Account = "sales"
	PayoutsAccount    Account = "payouts"
	TransfersAccount  Account = "transfers"
	ReductionsAccount Account = "reductions"
	WriteOffsAccount  Account = "write_offs"
	// OpeningAccount stands for all that happened before tieout kept the books.
	OpeningAccount Account = "opening"
	// SuspenseAccount holds money that moved and belongs to no case.
	SuspenseAccount Account = "suspense"
)

// Movement is the direction of the business event behind a line. A correction keeps the movement of what it corrects.
type Movement string

// The movements.
const (
	// Inward is an approval or a withdrawal.
	Inward Movement = "in"
	// Backward is a refund or a return.
	Backward Movement = "back"
)

// OldBatchEntry is the kind of a withdrawal that the old batch made. The bank has it under no reference of ours.
const OldBatchEntry = "old_batch"

// Entry is one balanced posting to the journal.
type Entry struct {
	// Key is unique, and the same whenever the same thing is booked, so Postgres refuses a second application.
	Key       string
	Kind      string
	Movement  Movement
	Reference string
	// RecordID is the provider's id of this movement, where it was known when booking.
	RecordID string
	Currency adapters.Currency
	// OccurredAt is the provider's time.
	OccurredAt time.Time
	Lines      []Line
}

// Line is one account's share of an entry. Holder is the source or seller, for an account that has one.
type Line struct {
	Account Account
	Holder  string
	Amount  int64
}

// JournalLine is a line as it is stored, with its entry's details.
type JournalLine struct {
	Entry      string
	Kind       string
	Account    Account
	Holder     string
	Amount     int64
	Currency   adapters.Currency
	Reference  string
	OccurredAt time.Time
	BookedAt   time.Time
}

// Money is the line's signed amount.
func (l JournalLine) Money() adapters.Money {
	return adapters.Money{Amount: l.Amount, Currency: l.Currency}
}
