package books

import (
	"time"

	"github.com/tieout/tieout/adapters"
)

// Trigger says what led to an answer or an outcome.
type Trigger string

// The triggers.
const (
	ByProducer     Trigger = "producer"
	ByNotification Trigger = "notification"
	ByAsking       Trigger = "asking"
	ByPerson       Trigger = "person"
	// BySending marks the answer to a withdrawal or a cancel itself.
	BySending Trigger = "sending"
)

// Inquiry is one answer from a gateway or a bank, kept as evidence.
type Inquiry struct {
	Source    string
	Reference string
	Trigger   Trigger
	AskedAt   time.Time
	Outcome   adapters.Outcome
	Code      string
	// Answer is nil once retention has removed it.
	Answer *adapters.Answer
}
