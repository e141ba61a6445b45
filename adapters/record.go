package adapters

import (
	"context"
	"iter"
	"time"
)

// Recorder is a gateway or bank that lists its own record of money moved.
type Recorder interface {
	// Records yields each line of the period once, paging to the end. If it cannot reach the end, or cannot read a
	// line, it yields an error and stops: half a record must not pass for a whole one.
	Records(ctx context.Context, period Period) iter.Seq2[Record, error]
}

// AccountHolder is a gateway or bank that knows the number of our account, so that another account's statement can
// be refused.
type AccountHolder interface {
	AccountNumber() string
}

// Period is the time from From up to, but not including, Until.
type Period struct {
	From  time.Time `json:"from"`
	Until time.Time `json:"until"`
}

// Contains reports whether the moment falls in the period.
func (p Period) Contains(moment time.Time) bool {
	return !moment.Before(p.From) && moment.Before(p.Until)
}

// Record is one line of the outside's account.
type Record struct {
	// ID is the provider's id of this one line. Bank statements have none.
	ID string
	// Reference is our name for the case: an order id, or the text that carries a withdrawal's reference.
	Reference string
	// Money is signed: positive came to us, negative is a refund, a return or any other debit.
	Money      Money
	OccurredAt time.Time
	// DateOnly says that the line has no time of day. OccurredAt is then the start of its date in the source's zone.
	DateOnly bool
	// Status is the provider's own word for the line, by which a basis can choose the lines that count.
	Status string
	// Void marks a line that moved no money, such as a failed attempt. It counts only if the basis lists its status.
	Void bool
	// Text is the line's description.
	Text string
	// Balance is the account's balance after the line, where the record has one. Such lines come in the order of
	// their posting, oldest or newest first.
	Balance *int64
	// Kind is empty for an approval or a refund, which the sign tells apart. Only a gateway's lines have one.
	Kind RecordKind
	// Pending marks a line that may still change, such as a bank debit under way. Later runs fetch its day again.
	Pending bool
	// Incidental marks a refund that a file lists under the date of its sale. It may lie beyond the file's period, and
	// does not show that the file has the other lines of its day.
	Incidental bool
}

// RecordKind marks a line that moved money, and is neither an approval nor a refund.
type RecordKind string

// The kinds. Such a line is a difference until it is booked.
const (
	// DisputeRecord is negative: the buyer's bank took money back.
	DisputeRecord RecordKind = "dispute"
	// DisputeReversalRecord is positive: the dispute was won.
	DisputeReversalRecord RecordKind = "dispute_reversal"
	// RefundFailureRecord is positive: a refund, which has a line of its own, did not reach the buyer.
	RefundFailureRecord RecordKind = "refund_failure"
	// UnclassifiedRecord has either sign: the adapter does not know what it is.
	UnclassifiedRecord RecordKind = "unclassified"
)
