package adapters

import (
	"context"
	"encoding/json"
	"errors"
	"time"
)

// Bank withdraws money from sellers' accounts.
type Bank interface {
	// Currency is the one currency that the bank collects.
	Currency() Currency
	// AccountFields names the fields of a seller's `bank_account`. Each is text, and can be a column of an import.
	AccountFields() []string
	// CheckAccount validates a seller's `bank_account` and returns a masked form that is safe to show.
	// Its error names the field and never repeats a value.
	CheckAccount(account json.RawMessage) (masked string, err error)
	// Prepare does all that can be done before a withdrawal is committed to, such as renewing a token, and returns
	// a new random id under which the bank will know it. It moves no money. It returns a [*Refused] if the seller's
	// account cannot be debited until a person acts.
	Prepare(ctx context.Context, withdrawal Withdrawal) (bankRef string, err error)
	// Withdraw makes one request and repeats nothing. After any error but [ErrNotSent] the money may have moved.
	Withdraw(ctx context.Context, withdrawal Withdrawal) (Answer, error)
	// Inquire asks what became of a withdrawal. A failure of the inquiry itself is an error, never an answer.
	Inquire(ctx context.Context, withdrawal Withdrawal) (Answer, error)
	// Interpret is a pure function of an answer from Withdraw or Inquire.
	Interpret(answer Answer) BankVerdict
}

// ErrNotSent marks an error of [Bank.Withdraw] that certainly came before any of the request left this machine.
var ErrNotSent = errors.New("not sent")

// Withdrawal is one request to the bank.
type Withdrawal struct {
	// Reference is ours: ten capitals and digits, to be printed on our statement.
	Reference string
	// BankRef is the id from [Bank.Prepare].
	BankRef    string
	Money      Money
	SellerID   string
	SellerName string
	// Account is the seller's `bank_account`.
	Account json.RawMessage
	// SentAt and SendDeadline bound the moment at which the request left.
	SentAt       time.Time
	SendDeadline time.Time
	// BankDate is the [BankVerdict.BankDate] of an earlier answer, if one had it.
	BankDate string
}

// BankVerdict is an answer about a withdrawal in tieout's terms.
type BankVerdict struct {
	// Outcome is Approved, Failed, Pending, NotFound or Unclear.
	Outcome Outcome `json:"outcome,omitempty"`
	// Refusal says why, when the outcome is Failed.
	Refusal Refusal `json:"refusal,omitempty"`
	Code    string  `json:"code,omitempty"`
	// SignOfSuccess marks an answer that is not a success but has part of one. Only a person can fail the withdrawal then.
	SignOfSuccess bool `json:"sign_of_success,omitempty"`
	// BankRef and Amount repeat what the answer says that it is about, where it says so.
	BankRef string `json:"bank_ref,omitempty"`
	Amount  int64  `json:"amount,omitempty"`
	// BankDate is the day under which the bank filed the withdrawal, in the bank's own spelling.
	BankDate string `json:"bank_date,omitempty"`
	// At is the bank's time of the withdrawal, where the answer has it.
	At time.Time `json:"at,omitzero"`
}

// Refusal is the reason for which a bank definitely did not withdraw.
type Refusal string

// The refusals, by who can fix them.
const (
	// NoFunds and SellerLimit may pass by themselves.
	NoFunds     Refusal = "no_funds"
	SellerLimit Refusal = "seller_limit"
	// NoConsent and BadAccount need the seller.
	NoConsent  Refusal = "no_consent"
	BadAccount Refusal = "bad_account"
	// OurFault is our own limit, request, credentials or contract, and would strike every seller alike.
	OurFault Refusal = "our_fault"
)

// Refused is the error of [Bank.Prepare] for an account that cannot be debited.
type Refused struct {
	Refusal Refusal
	Code    string
}

func (r *Refused) Error() string { return "refused: " + string(r.Refusal) + " (" + r.Code + ")" }

// Vault keeps one bank's credentials encrypted, and lets one process at a time renew each.
type Vault interface {
	// Load returns what is stored under name, or nil.
	Load(ctx context.Context, name string) ([]byte, error)
	// Renew waits for the lease on name, calls renew with what is stored by then, and stores the result before it
	// returns it. Another process may have renewed meanwhile, so renew should return current if that is good.
	Renew(ctx context.Context, name string, renew func(ctx context.Context, current []byte) ([]byte, error)) ([]byte, error)
}
