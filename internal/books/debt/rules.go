package debt

import (
	"encoding/json"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// BankRules is what the rules need to know of one bank.
type BankRules struct {
	Closed   []books.Hours
	Timeout  time.Duration
	FirstAsk time.Duration
	// FailAfter is how long after its send deadline a withdrawal can be failed without the bank's word.
	FailAfter time.Duration
	// NotFoundAfter is how long after the send deadline "not found" is final. Zero means never.
	NotFoundAfter                         time.Duration
	MaxPerWithdrawal, MaxPerSellerPerDay  int64
	PauseAfterUnclear, PauseAfterOurFault int
	// Reconciled says that the bank's record is compared with the ledger.
	Reconciled bool
}

// FirstPart is as much of the amount as one withdrawal may take.
func (b BankRules) FirstPart(amount int64) int64 { return within(b.MaxPerWithdrawal, 0, amount) }

// Rules is how advances are collected.
type Rules struct {
	// Bank is the one that collects. It is empty if collection is off; the banks still settle what was sent.
	Bank         string
	Currency     adapters.Currency
	CheckAccount func(json.RawMessage) (masked string, err error)
	Banks        map[string]BankRules

	InCutover bool
	Zone      books.Zone
	Calendar  books.Calendar
	// Hours are those of scheduled runs.
	Hours books.Hours
	// RetryAfterDays is the wait, in business days, after each refusal that may pass. Its length is the limit.
	RetryAfterDays []int
	MaxRunTotal    int64
	// NoticeDays is how many business days before its first debit an advance is announced. Zero means never.
	NoticeDays int
	// CleanDays is how many consecutive clean days a stage needs to be promoted.
	CleanDays int
}
