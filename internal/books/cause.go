package books

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// Cause says why work waits or was given up. It is one of the kinds below, which are worded when they are shown, and
// may have a detail after a colon, such as a provider's code or its raw error. It is stored and sent as that text.
type Cause string

// The kinds of cause. A fault's kind, a reason of the debit gate and a payment's concern are kinds too.
const (
	// These have the provider's last answer as their detail.
	NoFinalAnswer   Cause = "no final answer"
	CancelUnderWay  Cause = "the cancel is under way"
	NoSignOfCancel  Cause = "no sign of the cancel"
	RefundUnderWay  Cause = "a refund is still under way"
	RefundAmbiguous Cause = "no refund at the gateway is clearly this one"

	AnswerLags     Cause = "the answer lags behind the notification"
	PaymentChanged Cause = "the payment has changed"
	CancelsPaused  Cause = "cancels are paused"

	BankWasDown      Cause = "the bank was down"
	BankClosed       Cause = "the bank is closed"
	BankUnreachable  Cause = "the bank could not be reached"
	BankLacksIt      Cause = "the bank still does not have it"
	BankReplaced     Cause = "its bank no longer collects"
	CollectionPaused Cause = "collection is paused"
	HoursOver        Cause = "the hours of collection are over"

	OldBatchWithdraws Cause = "withdrawals are the old batch's"
	// These two have days as their detail.
	OldBatchNotTakenIn Cause = "the old batch's withdrawals have not been taken in"
	OldBatchInDispute  Cause = "the bank's record of the old batch's days has credits that are in review"

	EarlierDayFirst Cause = "an earlier day goes first"
	RecordEmpty     Cause = "the record is empty"
	// DeliveryRefused has the receiver's status as its detail.
	DeliveryRefused Cause = "the receiver refused it"

	// These have raw text as their detail.
	RecordEmptied Cause = "the record has become empty"
	TimedOut      Cause = "timed out"
	HookFailed    Cause = "on_wallet_change failed"
	Panicked      Cause = "the attempt panicked"
)

// With adds a detail to a kind.
func (c Cause) With(detail string) Cause { return Cause(Printable(string(c) + ": " + detail)) }

// Split returns the kind and the detail. The text of an error of no known kind is split at its first colon too.
func (c Cause) Split() (kind Cause, detail string) {
	first, detail, _ := strings.Cut(string(c), ": ")
	return Cause(first), detail
}

// CauseOf is the cause that an error gives.
func CauseOf(err error) Cause {
	fault, theirs := errors.AsType[*adapters.Fault](err)
	timeout, _ := errors.AsType[interface {
		error
		Timeout() bool
	}](err)
	switch {
	case errors.Is(err, context.DeadlineExceeded), timeout != nil && timeout.Timeout():
		return TimedOut.With(err.Error())
	case theirs:
		return Cause(fault.Kind).With(fmt.Sprint(fault.Err))
	}
	return Cause(Printable(err.Error()))
}

// LastAnswer is the detail that names a provider's answer.
func LastAnswer(outcome adapters.Outcome, code string) string {
	return cmp.Or(string(outcome), "unclear") + " " + code
}
