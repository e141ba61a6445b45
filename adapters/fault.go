package adapters

import (
	"errors"
	"fmt"
	"time"
)

// FaultKind says why a provider gave no answer.
type FaultKind string

// The kinds of fault. None of them says anything about a case, and none uses up an attempt.
const (
	// Unavailable is a timeout, a broken connection, a server error or a body that was cut off.
	Unavailable FaultKind = "unavailable"
	// RateLimited means that we asked too often.
	RateLimited FaultKind = "rate_limited"
	// KeyRejected means that our credentials or our contract are wrong.
	KeyRejected FaultKind = "key_rejected"
)

// Fault is a call that got no answer. Its text is logged and shown, so it holds no secret and no response body.
type Fault struct {
	Kind FaultKind
	// RetryAfter is how long the provider asked us to stay away, if it said.
	RetryAfter time.Duration
	Err        error
}

// Faultf makes a [Fault] with a message in the manner of [fmt.Errorf].
func Faultf(kind FaultKind, format string, args ...any) *Fault {
	return &Fault{Kind: kind, Err: fmt.Errorf(format, args...)}
}

// AsFault returns the [Fault] in an adapter's error. An error that has none counts as [Unavailable].
func AsFault(err error) *Fault {
	if fault, ok := errors.AsType[*Fault](err); ok {
		return fault
	}
	return &Fault{Kind: Unavailable, Err: err}
}

func (f *Fault) Error() string { return fmt.Sprintf("%s: %v", f.Kind, f.Err) }

func (f *Fault) Unwrap() error { return f.Err }
