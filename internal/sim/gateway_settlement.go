package sim

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"time"
)

// SettlementKind is what a settlement line settles, in no provider's words.
type SettlementKind string

// The kinds. A gateway that has categories shows any other word as a category of that name.
const (
	SaleLine            SettlementKind = "sale"
	RefundLine          SettlementKind = "refund"
	DisputeLine         SettlementKind = "dispute"
	DisputeReversalLine SettlementKind = "dispute_reversal"
	RefundFailureLine   SettlementKind = "refund_failure"
	HoldLine            SettlementKind = "hold"
	ChargeLine          SettlementKind = "charge"
	// ReturnedPayoutLine has the id of the payout that failed in OrderID. [Gateway.FailPayout] makes one.
	ReturnedPayoutLine SettlementKind = "returned_payout"
)

// SettlementLine is one thing that a simulated gateway pays for, or takes off a payout.
type SettlementLine struct {
	// ID is made up if it is empty.
	ID string
	// Kind is by default a sale, or a refund if Gross is negative.
	Kind SettlementKind
	// OrderID need not have been put as a payment.
	OrderID string
	// Currency is KRW by default.
	Currency string
	// Gross is positive where it is in the merchant's favour. Fee and VAT are positive where the merchant is charged.
	Gross, Fee, VAT int64
	// NetError is added to the net, which then does not add up.
	NetError int64
	Method   string
	// At is the time of the sale or of the refund itself. Zero means now.
	At time.Time
	// PayoutOn is written YYYY-MM-DD.
	PayoutOn string
	// PayoutID is by default [PayoutIDOn] of that day. Not every gateway shows it.
	PayoutID string
}

// Net is what the gateway says that it pays for the line.
func (l SettlementLine) Net() int64 { return l.Gross - l.Fee - l.VAT + l.NetError }

// PayoutIDOn is the id of the payout of a day's lines that name none.
func PayoutIDOn(day string) string { return "po_" + day }

// PayoutState is what is unusual about a payout. The zero value is one that is paid, and whose lines can be listed.
type PayoutState string

// The states. Only a gateway whose payouts have ids shows them.
const (
	PayoutFailed PayoutState = "failed"
	// PayoutNotReady has lines that the gateway is still gathering.
	PayoutNotReady PayoutState = "not_ready"
	// PayoutManual was asked for by the merchant, and has no list of lines.
	PayoutManual PayoutState = "manual"
)

// Payout is the lines that have one PayoutID.
type Payout struct {
	ID, On, Currency string
	Amount           int64
	State            PayoutState
}

// settlements is a gateway's lines, in the order in which they were first put.
type settlements struct {
	lines  []SettlementLine
	byID   map[string]int
	states map[string]PayoutState
}

// Settle adds lines to the gateway's payouts. A line whose ID was put before replaces that line.
func (g *Gateway) Settle(lines ...SettlementLine) {
	now := g.books.Now()
	g.books.mutex.Lock()
	defer g.books.mutex.Unlock()
	for _, line := range lines {
		g.books.settled.put(line, now)
	}
}

func (s *settlements) put(line SettlementLine, now time.Time) {
	if _, err := time.Parse(time.DateOnly, line.PayoutOn); err != nil {
		panic(fmt.Sprintf("a line of %q has the payout date %q", line.OrderID, line.PayoutOn))
	}
	if line.Kind == "" && line.Gross < 0 {
		line.Kind = RefundLine
	}
	if line.At.IsZero() {
		line.At = now
	}
	line.ID = cmp.Or(line.ID, "settled-"+strconv.Itoa(len(s.lines)+1))
	line.Kind, line.Currency = cmp.Or(line.Kind, SaleLine), cmp.Or(line.Currency, "KRW")
	line.PayoutID = cmp.Or(line.PayoutID, PayoutIDOn(line.PayoutOn))
	if index, found := s.byID[line.ID]; found {
		s.lines[index] = line
		return
	}
	s.byID[line.ID] = len(s.lines)
	s.lines = append(s.lines, line)
}

// SetPayoutState changes how the gateway shows a payout.
func (g *Gateway) SetPayoutState(payoutID string, state PayoutState) {
	g.books.mutex.Lock()
	defer g.books.mutex.Unlock()
	g.books.settled.states[payoutID] = state
}

// FailPayout marks a payout as failed, and returns its amount in a line of the payout of a later day. That is the
// day's first payout, or a new one.
func (g *Gateway) FailPayout(payoutID, returnedOn string) {
	payouts := g.books.Payouts()
	failed := slices.IndexFunc(payouts, func(payout Payout) bool { return payout.ID == payoutID })
	if failed < 0 {
		panic(fmt.Sprintf("failure of the payout %q, which has no lines", payoutID))
	}
	line := SettlementLine{
		ID: "returned-" + payoutID, Kind: ReturnedPayoutLine, OrderID: payoutID,
		Currency: payouts[failed].Currency, Gross: payouts[failed].Amount, PayoutOn: returnedOn,
	}
	if later := slices.IndexFunc(payouts, func(payout Payout) bool { return payout.On == returnedOn }); later >= 0 {
		line.PayoutID = payouts[later].ID
	}
	g.SetPayoutState(payoutID, PayoutFailed)
	g.Settle(line)
}

// Settled returns up to limit of the chosen lines, after leaving out the first skip of them.
func (b *Books) Settled(chosen func(SettlementLine) bool, skip, limit int) (lines []SettlementLine) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	for _, line := range b.settled.lines {
		switch {
		case len(lines) == limit:
			return lines
		case !chosen(line):
		case skip > 0:
			skip--
		default:
			lines = append(lines, line)
		}
	}
	return lines
}

// Payouts are in the order of their days.
func (b *Books) Payouts() (payouts []Payout) {
	b.mutex.Lock()
	defer b.mutex.Unlock()
	places := map[string]int{}
	for _, line := range b.settled.lines {
		if _, found := places[line.PayoutID]; !found {
			places[line.PayoutID] = len(payouts)
			payouts = append(payouts, Payout{ID: line.PayoutID, On: line.PayoutOn, Currency: line.Currency, State: b.settled.states[line.PayoutID]})
		}
		payouts[places[line.PayoutID]].Amount += line.Net()
	}
	slices.SortStableFunc(payouts, func(a, b Payout) int { return cmp.Compare(a.On, b.On) })
	return payouts
}

// PaymentOf is the latest attempt of a line's order. For an order that was never put, it is one that fits the line.
func (b *Books) PaymentOf(line SettlementLine) Entry {
	if entry, found := b.entry(line.OrderID); found {
		return entry
	}
	return Entry{CreatedAt: line.At, Payment: Payment{
		OrderID: line.OrderID, Ref: b.refPrefix + "of-" + line.OrderID, Amount: max(line.Gross, -line.Gross), Currency: line.Currency,
		State: Paid, At: line.At,
	}}
}
