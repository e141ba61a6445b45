package sim

import (
	"cmp"
	"maps"
	"net/http"
	"slices"
	"strings"
	"time"
)

// CancelBehaviour is what a gateway does with a cancel that it could carry out. The zero value refunds at once.
type CancelBehaviour string

// The behaviours.
const (
	CancelRefused CancelBehaviour = "refused"
	// CancelUnderWay gives the refund the setback [RefundUnderWay].
	CancelUnderWay CancelBehaviour = "under_way"
	// CancelAborts replies as CancelUnderWay does. By the next lookup the refund has the setback [RefundAborted].
	CancelAborts CancelBehaviour = "aborts"
	// CancelIgnored replies that the refund is done, and does nothing.
	CancelIgnored CancelBehaviour = "ignored"
)

// CancelCall is one cancel request that got past the faults and the check of the credentials.
type CancelCall struct {
	// OrderID is empty if no attempt has the Ref.
	OrderID, Ref string
	// Key is the idempotency key, or the request's own id at a gateway that has that instead.
	Key string
	// Refunded is what this request refunded or set under way. It is zero for a replay, a refusal and an abort.
	Refunded int64
}

// Cancels lists the cancel requests in the order in which they arrived.
func (g *Gateway) Cancels() []CancelCall {
	g.books.mutex.Lock()
	defer g.books.mutex.Unlock()
	return slices.Clone(g.books.cancels)
}

// RefundIfLeft refunds a paid attempt as the merchant's own call would, and so does nothing if less than the amount
// remains. Unlike [Gateway.Refund], it may race with a cancel.
func (g *Gateway) RefundIfLeft(ref string, amount int64) {
	b := g.books
	now := b.Now()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	index, found := b.indexOf(ref)
	if !found {
		return
	}
	payment := b.entries[index].Payment
	if payment.State == Paid && amount <= payment.Balance() {
		payment.Refunds = append(slices.Clip(payment.Refunds), Refund{Amount: amount})
		b.store(index, payment, now)
	}
}

// IsCancel reports whether the request is any simulated gateway's cancel call.
func IsCancel(r *http.Request) bool {
	return r.Method == http.MethodPost && (strings.HasSuffix(r.URL.Path, "/cancel") || strings.HasSuffix(r.URL.Path, "/refunds"))
}

// CancelRequest is a cancel call in no provider's words.
type CancelRequest struct {
	Ref, Key string
	// Malformed says that the request breaks the provider's rules.
	Malformed bool
	// KeyLife is how long the gateway remembers the key. Zero means not at all.
	KeyLife time.Duration
	// KeyScope sets apart requests that may share a key. Within one, a repeat must have the same Parameters.
	KeyScope, Parameters string
	// Amount is zero for all that remains. Balance, if it is set, must be what remains.
	Amount  int64
	Balance *int64
	// LacksAccount says that the request names no refund account, at a gateway that needs one for a virtual account.
	LacksAccount bool
}

// Objection is why a gateway does not carry a cancel out.
type Objection string

// The objections.
const (
	NoObjection      Objection = ""
	Malformed        Objection = "malformed"
	KeyReused        Objection = "key_reused"
	NoSuchPayment    Objection = "no_such_payment"
	NotPaid          Objection = "not_paid"
	AlreadyCancelled Objection = "already_cancelled"
	WrongAmount      Objection = "wrong_amount"
	NoRefundAccount  Objection = "no_refund_account"
	// NotAllowed is what [CancelRefused] gives.
	NotAllowed Objection = "not_allowed"
)

// CancelResult is what the reply to a cancel tells.
type CancelResult struct {
	Objection Objection
	// Entry is the attempt as the reply shows it. Without an objection, its last refund is this cancel.
	Entry Entry
}

// Refund is the refund that a cancel without an objection made.
func (r CancelResult) Refund() Refund { return r.Entry.Refunds[len(r.Entry.Refunds)-1] }

type rememberedCancel struct {
	result     CancelResult
	parameters string
	until      time.Time
}

// Cancel carries a cancel out, or repeats the result that its key had, even if that was an objection.
func (b *Books) Cancel(request CancelRequest) CancelResult {
	now := b.Now()
	b.mutex.Lock()
	defer b.mutex.Unlock()
	call := CancelCall{Ref: request.Ref, Key: request.Key}
	index, found := b.indexOf(request.Ref)
	if !found {
		b.cancels = append(b.cancels, call)
		return b.cancelOnce(request, now, func() CancelResult { return CancelResult{Objection: NoSuchPayment} })
	}
	before := b.entries[index]
	result := b.cancelOnce(request, now, func() CancelResult { return b.cancelEntry(index, request, now) })
	call.OrderID, call.Refunded = before.OrderID, before.Balance()-b.entries[index].Balance()
	b.cancels = append(b.cancels, call)
	return result
}

func (b *Books) cancelOnce(request CancelRequest, now time.Time, cancel func() CancelResult) CancelResult {
	if request.Malformed {
		return CancelResult{Objection: Malformed}
	}
	if request.Key == "" || request.KeyLife == 0 {
		return cancel()
	}
	key := request.KeyScope + " " + request.Key
	first := b.byKey[key]
	if !now.Before(first.until) {
		first = rememberedCancel{cancel(), request.Parameters, now.Add(request.KeyLife)}
		b.byKey[key] = first
	}
	if first.parameters != request.Parameters {
		return CancelResult{Objection: KeyReused}
	}
	return first.result
}

func (b *Books) cancelEntry(index int, request CancelRequest, now time.Time) CancelResult {
	entry := b.entries[index]
	if objection := request.objectionTo(entry.Payment, now); objection != NoObjection {
		return CancelResult{objection, entry}
	}
	refund := Refund{ID: refundID(index, len(entry.Refunds)), Amount: cmp.Or(request.Amount, entry.Balance()), At: now}
	entry.Refunds = append(slices.Clip(entry.Refunds), refund)
	switch entry.OnCancel {
	case CancelIgnored:
	case CancelUnderWay:
		entry.Payment = entry.withSetback(refund, RefundUnderWay)
		b.store(index, entry.Payment, now)
	case CancelAborts:
		entry.Payment = entry.withSetback(refund, RefundUnderWay)
		b.store(index, entry.withSetback(refund, RefundAborted), now)
	default:
		b.store(index, entry.Payment, now)
	}
	return CancelResult{Entry: entry}
}

func (r CancelRequest) objectionTo(payment Payment, now time.Time) Objection {
	switch balance := payment.Balance(); {
	case now.Before(payment.VisibleAt):
		return NoSuchPayment
	case payment.State != Paid:
		return NotPaid
	case balance <= 0:
		return AlreadyCancelled
	case r.Amount < 0, r.Amount > balance, r.Balance != nil && *r.Balance != balance:
		return WrongAmount
	case payment.Method == VirtualAccount && r.LacksAccount:
		return NoRefundAccount
	case payment.OnCancel == CancelRefused:
		return NotAllowed
	default:
		return NoObjection
	}
}

// withSetback copies the setbacks, so that an entry which was handed out never changes under its reader.
func (p Payment) withSetback(refund Refund, state RefundState) Payment {
	setbacks := map[string]Setback{}
	maps.Copy(setbacks, p.Setbacks)
	setbacks[refund.ID] = Setback{State: state, At: refund.At}
	p.Setbacks = setbacks
	return p
}

// Refusal is a provider's reply to an [Objection].
type Refusal struct {
	Status int
	Code   string
}
