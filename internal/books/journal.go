package books

import (
	"regexp"
	"slices"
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
	// OffsetsAccount is what was withheld from sellers' payouts, and FeeIncomeAccount what advances have earned.
	OffsetsAccount   Account = "offsets"
	FeeIncomeAccount Account = "fee_income"
	// DisputesAccount is what buyers' banks have taken back, less what was won again.
	DisputesAccount Account = "disputes"
	// OwedToBuyersAccount is what was charged beyond the one approval that pays an order.
	OwedToBuyersAccount Account = "owed_to_buyers"
	// These four are held per gateway: its fees, the VAT on them, what it keeps back, and what it has yet to pay out.
	FeesAccount       Account = "fees"
	FeeVATAccount     Account = "fee_vat"
	HeldAccount       Account = "held"
	PayoutsDueAccount Account = "payouts_due"
	// OpeningAccount stands for all that happened before tieout kept the books.
	OpeningAccount Account = "opening"
	// SuspenseAccount holds money that moved and belongs to no case.
	SuspenseAccount Account = "suspense"
)

// provenAccounts are those that a case, a seller or a source's record proves.
var provenAccounts = []Account{GatewayAccount, BankAccount, AdvancesAccount, OwedAccount, OwedToBuyersAccount, PayoutsDueAccount}

var accountName = regexp.MustCompile(`^[a-z][a-z0-9_]{0,49}$`)

// FreeAccount is the one gate for an account that a person names.
func (c *Checker) FreeAccount(field string, account Account) {
	c.That(accountName.MatchString(string(account)), field, "%.60q is not a name of up to 50 small letters, digits and _, such as bank_fees", account)
	c.That(!slices.Contains(provenAccounts, account), field, "%s follows from cases and records, so nothing else can be booked to it", account)
}

// Movement is the direction of the business event behind a line. A correction keeps the movement of what it corrects.
type Movement string

// The movements.
const (
	// Inward is an approval or a withdrawal.
	Inward Movement = "in"
	// Backward is a refund or a return.
	Backward Movement = "back"

	// The others are a gateway's lines of a kind of their own.
	DisputeMovement         = Movement(adapters.DisputeRecord)
	DisputeReversalMovement = Movement(adapters.DisputeReversalRecord)
	RefundFailureMovement   = Movement(adapters.RefundFailureRecord)
	UnclassifiedMovement    = Movement(adapters.UnclassifiedRecord)
)

// Movements lists them all, in the order of their names.
var Movements = []Movement{
	Backward, DisputeMovement, DisputeReversalMovement, Inward, RefundFailureMovement, UnclassifiedMovement,
}

// IsOrdinary reports whether the movement is one that a line's sign tells.
func (m Movement) IsOrdinary() bool { return m == Inward || m == Backward }

// EntryKind says what an entry books. It is stored, and is part of the entry's key.
type EntryKind string

// The kinds of entry. A correction that belongs to no case has the name of its other account.
const (
	ApprovalEntry         EntryKind = "approval"
	ApprovalReversalEntry EntryKind = "approval_reversal"
	RefundEntry           EntryKind = "refund"
	RefundReversalEntry   EntryKind = "refund_reversal"
	RefundFailureEntry    EntryKind = "refund_failure"
	SecondApprovalEntry   EntryKind = "second_approval"
	SecondRefundEntry     EntryKind = "second_refund"
	DisputeEntry          EntryKind = "dispute"
	DisputeReversalEntry  EntryKind = "dispute_reversal"

	// SettlementEntry books a payout's lines, and is no part of a day's reconciliation. PayoutEntry books its credit.
	SettlementEntry EntryKind = "settlement"
	PayoutEntry     EntryKind = "payout"

	// AssignedEntry books a line that belongs to no case to an account that a person named.
	AssignedEntry EntryKind = "assigned"
	ManualEntry   EntryKind = "manual"

	AdvanceEntry           EntryKind = "advance"
	OpeningEntry           EntryKind = "opening"
	RepaymentEntry         EntryKind = "repayment"
	RepaymentReversalEntry EntryKind = "repayment_reversal"
	RepaymentCreditEntry   EntryKind = "repayment_credit"
	ReductionEntry         EntryKind = "reduction"
	WriteOffEntry          EntryKind = "write_off"
	WriteOffReversalEntry  EntryKind = "write_off_reversal"
	PaybackEntry           EntryKind = "payback"
	OffsetEntry            EntryKind = "offset"
	OffsetReversalEntry    EntryKind = "offset_reversal"

	CollectionEntry         EntryKind = "collection"
	CollectionReversalEntry EntryKind = "collection_reversal"
	ReturnEntry             EntryKind = "return"
	ReturnReversalEntry     EntryKind = "return_reversal"
	ExtraCollectionEntry    EntryKind = "extra_collection"
	ExtraReturnEntry        EntryKind = "extra_return"
	// OldBatchEntry is a withdrawal that the old batch made. The bank has it under no reference of ours.
	OldBatchEntry EntryKind = "old_batch"
)

// Entry is one balanced posting to the journal.
type Entry struct {
	// Key is unique, and the same whenever the same thing is booked, so Postgres refuses a second application.
	Key       string
	Kind      EntryKind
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

// Discrepancy is one figure that breaks an invariant of the books.
type Discrepancy struct {
	// Subject is "seller s-1", "advance a-1 of seller s-1" and so on.
	Subject string `json:"subject"`
	Figure  string `json:"figure"`
	Stored  int64  `json:"stored"`
	// Expected is what the figure is according to Against.
	Expected int64  `json:"expected"`
	Against  string `json:"against"`
}
