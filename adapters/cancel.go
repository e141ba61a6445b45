package adapters

import "context"

// Canceller is a gateway that can refund an approved payment in full. tieout calls it only for an account that has
// `cancels: true`, and only after a lookup has shown the payment as approved with no refund under way.
type Canceller interface {
	// Cancel sends at most one request that writes, and never repeats it. It may look the payment up first. It returns
	// an error only when the gateway said nothing about the payment: see [Fault]. The request may have taken effect all
	// the same.
	Cancel(ctx context.Context, request CancelRequest) (CancelReply, error)
}

// CancelRequest asks for all that remains of one approval to be refunded.
type CancelRequest struct {
	// Lookup has the GatewayRef that the lookup gave.
	Lookup Lookup
	// Remaining is what that lookup showed as not yet refunded. Send it only where the gateway demands an amount or
	// takes it as a guard. A cancel without an amount cannot refund twice.
	Remaining int64
	// Key is the idempotency key: 16 to 64 ASCII letters, digits and hyphens. A request that is sent again has the same.
	Key string
	// Reason is at most 100 bytes of ASCII. The buyer may see it.
	Reason string
}

// CancelOutcome is what a gateway replied to a cancel. None of them ends it: only a lookup shows that it is done.
type CancelOutcome string

// The outcomes.
const (
	// CancelUnclear is an unlisted or unreadable reply, or one that asks us to try later.
	CancelUnclear CancelOutcome = ""
	// CancelAccepted means done, under way, or done before.
	CancelAccepted CancelOutcome = "cancel_accepted"
	// CancelRefused means that sending it again will not help.
	CancelRefused CancelOutcome = "cancel_refused"
	// CancelNeedsAccount means that the refund needs the buyer's bank account, which tieout does not have.
	CancelNeedsAccount CancelOutcome = "cancel_needs_account"
)

// CancelReply is a gateway's reply to a cancel.
type CancelReply struct {
	Outcome CancelOutcome
	// Code is the provider's own status or error code.
	Code string
	// Answer is kept as evidence.
	Answer Answer
}
