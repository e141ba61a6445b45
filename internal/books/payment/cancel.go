package payment

import (
	"crypto/sha256"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// mostSends bounds the requests of one cancel. A person's decision to cancel starts the count again.
const mostSends = 5

// Cancel is how far the cancel of one approval has come.
type Cancel struct {
	// Since is when it became owed. It is zero if none is.
	Since time.Time `json:"since,omitzero"`
	// Decisions counts the times that a person has asked for it. Each gets an idempotency key of its own.
	Decisions int `json:"decisions,omitempty"`
	// ForGroup says that it is owed because another payment of the group was paid.
	ForGroup bool `json:"for_group,omitempty"`
	// ForOrder says that it is owed because another attempt pays the order.
	ForOrder bool `json:"for_order,omitempty"`

	Sends  int       `json:"sends,omitempty"`
	SentAt time.Time `json:"sent_at,omitzero"`
	// FailedBefore is the sum of the refunds that had failed before the first request.
	FailedBefore int64 `json:"failed_before,omitempty"`
	// Reply and Code are the gateway's to the last request.
	Reply adapters.CancelOutcome `json:"reply,omitempty"`
	Code  string                 `json:"code,omitempty"`
}

func (t Try) owesCancel() bool { return !t.Cancel.Since.IsZero() }

// isCancelling reports whether tieout is working on the attempt's cancel, and has not given it to a person.
func (t Try) isCancelling() bool { return t.owesCancel() && t.Concern.Kind == "" }

// CancelQuestions lists the lookups before and after the next cancel. The last is about the approval to cancel.
func (p Payment) CancelQuestions() (try int, questions []Question) {
	next := p.latest(Try.isCancelling)
	if next == nil {
		return 0, nil
	}
	if main := p.mainTry(); main != nil && !next.Main {
		questions = append(questions, p.about(*main))
	}
	return next.Number, append(questions, p.about(*next))
}

// sumUpCancels makes a cancel owed for each abandoned approval that is booked, and starts or ends the work.
func (c *Change) sumUpCancels() {
	p := &c.Payment
	p.CancellingSince, p.CancellingAmount = nil, 0
	starts := false
	for i := range p.Tries {
		try := &p.Tries[i]
		if try.Abandoned && try.Status == Approved && try.isBooked() && !try.Kept && !try.owesCancel() {
			try.Cancel.Since = c.now
		}
		if !try.owesCancel() {
			continue
		}
		if p.CancellingSince == nil || try.Cancel.Since.Before(*p.CancellingSince) {
			p.CancellingSince = new(try.Cancel.Since)
		}
		p.CancellingAmount += try.Amount - try.Refunded
		if try.Main {
			p.CancellingAmount -= p.CancelledAmount
		}
		was := c.before.try(try.Number)
		starts = starts || try.isCancelling() && (was == nil || !was.isCancelling())
	}
	p.Cancelling = p.CancellingSince != nil
	if starts {
		c.Schedule(p.Work(books.CancelWork), c.now)
	} else if c.before.Cancelling && !p.Cancelling {
		c.Ends = append(c.Ends, p.Work(books.CancelWork))
	}
}

// isCertain reports whether the attempt's approval cannot be that of another attempt, which the buyer meant to pay with.
func (p Payment) isCertain(try Try) bool {
	if try.Cancel.Decisions > 0 {
		return true
	}
	if len(p.Tries) == 1 {
		return try.RefStated || !p.Renewed
	}
	return nil == p.latest(func(other Try) bool {
		switch hasOwnID := other.GatewayRef != "" && other.GatewayRef != try.GatewayRef; {
		case other.Number == try.Number:
			return false
		case !try.RefStated:
			// An id that no lookup has shown may be another name of this very approval.
			return !hasOwnID || !other.RefStated || other.Status == Approved && !other.Confirmed
		case other.GatewayRef == "":
			return other.Status == Approved
		default:
			return !hasOwnID && other.Status != Failed && !other.Abandoned
		}
	})
}

// CancelStep is what the work on a cancel does next.
type CancelStep int

// The steps.
const (
	// CancelEnded means that it is done, is no longer owed, or has gone to a person.
	CancelEnded CancelStep = iota
	// LookAgain means that the payment has changed since the lookup.
	LookAgain
	// CancelUnclear means that the lookup showed neither the cancel nor leave to send it.
	CancelUnclear
	// CancelUnderWay means that the gateway is refunding the payment, or may yet act on the last request.
	CancelUnderWay
	// CancelPaused means that the stop switch holds it.
	CancelPaused
	// SendCancel means that the request is stored, and is the caller's to send once.
	SendCancel
)

// CancelCheck is what is known when a cancel may be sent.
type CancelCheck struct {
	Try int
	// Verdict is the last lookup's, and Version the payment's once that was recorded.
	Verdict adapters.Verdict
	Version int
	// JustSent says that this lookup follows a request, and must not lead to the next.
	JustSent bool
	// RivalStands says that another payment of the group is paid.
	RivalStands bool
}

// Cancelling is what came of a [CancelCheck].
type Cancelling struct {
	Change
	Step    CancelStep
	Request adapters.CancelRequest
	// Send counts the requests under that key, from 1.
	Send int
}

// Apply is the one gate before a cancel, apart from the stop switch. The change of the step [SendCancel] must be saved
// before the request is sent, and only if the switch lets it pass.
func (k CancelCheck) Apply(payment Payment, rules Rules, now time.Time) Cancelling {
	c := newChange(payment, rules, books.ByAsking, now)
	p, v := &c.Payment, books.CleanVerdict(k.Verdict, now)
	try := p.try(k.Try)
	step := func(step CancelStep) Cancelling { return Cancelling{Change: c.finish(), Step: step} }
	handOver := func(cause books.Cause) Cancelling {
		try.Concern = Concern{Kind: books.UnresolvedCancel, Cause: cause, Code: try.Cancel.Code}
		return step(CancelEnded)
	}
	if try == nil || !try.isCancelling() {
		return step(CancelEnded)
	}
	cancel, failed := &try.Cancel, books.SumFailedRefunds(v.FailedRefunds).Amount
	isItsApproval := v.Outcome == adapters.Approved && v.GatewayRef == try.GatewayRef && p.isAbout(v, *try) && try.isBooked()
	switch {
	case !rules.Cancels:
		return handOver(CancelsOff)
	case !p.isCertain(*try):
		return handOver(AttemptUncertain)
	case p.Version != k.Version:
		return step(LookAgain)
	case !isItsApproval, v.Refunded == try.Amount:
		return step(CancelUnclear)
	case v.RefundPending > 0:
		return step(CancelUnderWay)
	case cancel.Sends > 0 && failed > cancel.FailedBefore:
		return handOver(CancelFailed)
	case cancel.Reply == adapters.CancelRefused:
		return handOver(CancelRefused)
	case cancel.Reply == adapters.CancelNeedsAccount:
		return handOver(CancelNeedsAccount)
	case k.JustSent:
		return step(CancelUnclear)
	case now.Before(cancel.SentAt.Add(rules.FirstAsk)):
		return step(CancelUnderWay)
	case cancel.Sends >= mostSends:
		return handOver(CancelHadNoEffect)
	case cancel.ForGroup && !k.RivalStands:
		return handOver(GroupPaidOnce)
	case cancel.ForOrder && !p.Stands():
		return handOver(OrderPaidOnce)
	}
	cancel.Sends, cancel.SentAt, cancel.FailedBefore, cancel.Reply, cancel.Code = cancel.Sends+1, now, failed, "", ""
	request := adapters.CancelRequest{
		Lookup: p.about(*try).Lookup, Remaining: try.Amount - v.Refunded, Key: p.cancelKey(*try), Reason: "Payment cancelled by the shop",
	}
	return Cancelling{Change: c.finish(), Step: SendCancel, Request: request, Send: cancel.Sends}
}

// cancelKey is worked out, not drawn, so that a restored database arrives at the same key again.
func (p Payment) cancelKey(try Try) string {
	digest := sha256.Sum256(fmt.Appendf(nil, "%q %q %q %d", p.Gateway, p.OrderID, try.GatewayRef, try.Cancel.Decisions))
	return fmt.Sprintf("tieout-%x", digest[:16])
}

// TakeCancelReply keeps the gateway's reply to the request with the key. It ends nothing: only a lookup does.
func TakeCancelReply(payment Payment, key string, reply adapters.CancelReply, now time.Time) Change {
	c := newChange(payment, Rules{}, books.BySending, now)
	if try := c.Payment.latest(func(t Try) bool { return t.owesCancel() && c.Payment.cancelKey(t) == key }); try != nil {
		try.Cancel.Reply, try.Cancel.Code = adapters.CancelOutcome(books.Printable(string(reply.Outcome))), books.Printable(reply.Code)
	}
	return c.finish()
}

// EscalateCancels gives the cancels that are still owed to a person.
func EscalateCancels(payment Payment, last books.Inquiry, escalation books.Escalation, now time.Time) Change {
	c := newChange(payment, Rules{}, books.ByAsking, now)
	c.escalation = escalation
	for i, try := range c.Payment.Tries {
		if try.isCancelling() {
			c.Payment.Tries[i].Concern = Concern{Kind: books.UnresolvedCancel, Cause: escalation.Cause, Code: last.Code}
		}
	}
	return c.finish()
}
