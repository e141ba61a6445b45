package debt

import (
	"encoding/json"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// WithdrawalState is how far a withdrawal has come.
type WithdrawalState string

// The states of a withdrawal. None leads back to planned or sending.
const (
	Planned WithdrawalState = "planned"
	// Sending is committed before the bank is called. From then on the bank is only asked.
	Sending   WithdrawalState = "sending"
	Confirmed WithdrawalState = "confirmed"
	Applied   WithdrawalState = "applied"
	// Reported is one of the old batch's, whose outcome it could not tell.
	Reported WithdrawalState = "unclear"
	// Dropped was never sent.
	Dropped  WithdrawalState = "dropped"
	NotPaid  WithdrawalState = "failed"
	Returned WithdrawalState = "returned"
)

// Withdrawal is one request to the bank, for an advance or a part of it.
type Withdrawal struct {
	Reference string            `json:"reference"`
	Bank      string            `json:"bank"`
	AdvanceID string            `json:"advance_id"`
	SellerID  string            `json:"seller_id"`
	Amount    int64             `json:"amount"`
	Currency  adapters.Currency `json:"currency"`
	Day       books.Day         `json:"day" format:"date" doc:"The day for which it was planned."`
	State     WithdrawalState   `json:"status" enum:"planned,sending,unclear,confirmed,applied,dropped,failed,returned"`
	Refusal   adapters.Refusal  `json:"refusal,omitempty"`
	Code      string            `json:"code,omitempty" doc:"The bank's last code, or why it was dropped."`
	SendCode  string            `json:"send_code,omitempty" doc:"The code with which the bank answered the request itself."`
	BankRef   string            `json:"bank_ref,omitempty"`
	PlannedAt time.Time         `json:"planned_at"`
	SentAt    *time.Time        `json:"sent_at,omitempty"`
	// OccurredAt is the bank's time.
	OccurredAt *time.Time `json:"occurred_at,omitempty"`
	InReview   bool       `json:"in_review"`
	ByOldBatch bool       `json:"by_old_batch,omitempty"`

	// Rest is how much more of the advance was planned for the day, to go in further parts.
	Rest int64 `json:"-"`
	// Scheduled says that it keeps to the hours and the day of a scheduled run.
	Scheduled bool `json:"-"`
	// Unsent counts the withdrawals before it that could not reach the bank.
	Unsent       int        `json:"-"`
	SendDeadline *time.Time `json:"-"`
	BankDate     string     `json:"-"`
	// Seen says that the bank has admitted to having it, and SignOfSuccess that the bank has hinted at paying it.
	Seen          bool `json:"-"`
	SignOfSuccess bool `json:"-"`
	// Doubtful says that it was failed without the bank's word, and that no record has shown it absent yet.
	Doubtful bool `json:"-"`
	// Unchecked is empty unless it is in doubt and the bank's answers about it have told nothing.
	Unchecked Unchecked `json:"-"`
	// Signalled is the strongest claim of success that has been put before a person since it was failed.
	Signalled SuccessSignal `json:"-"`
	// Corrections counts the reversals of its entry.
	Corrections int `json:"-"`
	// Beside is the sum of what was booked under its reference besides itself: a second debit, or a return in part.
	Beside int64 `json:"-"`
}

// Money is the amount with its currency.
func (w Withdrawal) Money() adapters.Money {
	return adapters.Money{Amount: w.Amount, Currency: w.Currency}
}

// Case names the withdrawal in reviews.
func (w Withdrawal) Case() books.Case {
	return books.Case{Topic: books.WithdrawalTopic, Source: w.Bank, Reference: w.Reference}
}

// Work names the withdrawal's work of the given kind.
func (w Withdrawal) Work(kind books.WorkKind) books.WorkKey {
	return books.WorkKey{Kind: kind, Source: w.Bank, Subject: w.Reference}
}

// Request is what an adapter needs to send the withdrawal or to ask about it.
func (w Withdrawal) Request(sellerName string, account json.RawMessage) adapters.Withdrawal {
	return adapters.Withdrawal{
		Reference: w.Reference, BankRef: w.BankRef, Money: w.Money(), SellerID: w.SellerID, SellerName: sellerName, Account: account,
		SentAt: books.TimeOrZero(w.SentAt), SendDeadline: books.TimeOrZero(w.SendDeadline), BankDate: w.BankDate,
	}
}

// held is how much of the seller's money the books hold under its reference. No more than that can go back.
func (w Withdrawal) held() int64 {
	if w.State == Applied {
		return w.Amount + w.Beside
	}
	return w.Beside
}

func (w Withdrawal) side() books.Side {
	return books.Side{
		Status: string(w.State), Reference: w.AdvanceID, Money: w.Money(), Refunded: max(-w.Beside, 0),
		At: books.TimeOrZero(w.SentAt), ProviderRef: w.BankRef, SignOfSuccess: w.State == Sending && (w.SignOfSuccess || w.Seen),
	}
}

// SuccessSignal is how strongly an answer says that a withdrawal was paid.
type SuccessSignal int

// The claims, weakest first.
const (
	noSignal SuccessSignal = iota
	signalPending
	signalHinted
	signalPaid
)

func signalOf(verdict adapters.BankVerdict) SuccessSignal {
	switch {
	case verdict.Outcome == adapters.Approved:
		return signalPaid
	case verdict.SignOfSuccess:
		return signalHinted
	case verdict.Outcome == adapters.Pending:
		return signalPending
	}
	return noSignal
}

// RecheckAfter are the waits at which the bank is asked again about a withdrawal that was failed without its word.
var RecheckAfter = []time.Duration{time.Hour, 6 * time.Hour, 24 * time.Hour, 72 * time.Hour}
