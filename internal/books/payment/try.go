package payment

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// mostTries bounds one order's attempts.
const mostTries = 200

// Try is one attempt to pay an order. The API calls them tries, because `attempts` counts inquiries.
type Try struct {
	RequestedAt time.Time `json:"requested_at"`
	GatewayRef  string    `json:"gateway_ref,omitempty"`
	Amount      int64     `json:"amount"`
	Status      Status    `json:"status" enum:"unknown,approved,failed,cancelled"`
	Abandoned   bool      `json:"abandoned,omitempty" doc:"The buyer was shown a failure, so an approval is cancelled."`

	// Number counts from 1, in the order in which tieout heard of the attempts.
	Number int `json:"-"`
	// RequestStated and RefStated say that the time and the id are the producer's own word.
	RequestStated bool `json:"-"`
	RefStated     bool `json:"-"`
	// Reports holds each different thing that the producer has said of it.
	Reports []Said `json:"-"`

	// Unchecked says that the status is only the producer's word, and that the gateway must still be heard.
	Unchecked bool `json:"-"`
	// Dropped says that the gateway is no longer asked, because its answers cannot tell more.
	Dropped bool `json:"-"`
	// Confirmed says that a lookup has shown an approval under this attempt's id.
	Confirmed bool `json:"-"`

	// Main marks the approval that pays the order. Announced says that payment.approved has been written for it.
	Main      bool `json:"-"`
	Announced bool `json:"-"`
	// Second marks another approval, which is booked as owed to the buyer. Refunded is what has been paid back of it.
	Second   bool  `json:"-"`
	Refunded int64 `json:"-"`

	Cancel Cancel `json:"-"`
	// Kept says that a person has decided to leave the approval as it is.
	Kept    bool    `json:"-"`
	Concern Concern `json:"-"`
}

// Said is something that the producer reported of an attempt, and when.
type Said struct {
	Status    Status    `json:"status"`
	Abandoned bool      `json:"abandoned,omitempty"`
	At        time.Time `json:"at"`
}

// isOpen reports whether the gateway is to be asked about the attempt.
func (t Try) isOpen() bool { return (t.Status == Unknown || t.Unchecked) && !t.Dropped }

func (t Try) isBooked() bool { return t.Main || t.Second }

// HasOpenTries reports whether the gateway is still to be asked about any attempt.
func (p Payment) HasOpenTries() bool { return slices.ContainsFunc(p.Tries, Try.isOpen) }

// WithTries gives a payment that was stored without attempts the one that its own fields describe.
func (p Payment) WithTries() Payment {
	if len(p.Tries) == 0 {
		p.Tries = []Try{{
			Number: 1, RequestedAt: p.RequestedAt, RequestStated: p.RequestStated, GatewayRef: p.GatewayRef, Amount: p.Amount,
			Status: p.Status, Main: p.Paid(), Announced: p.Paid(),
		}}
	}
	return p
}

// latest returns the last requested of the attempts that fit, or nil. It points into the payment.
func (p Payment) latest(fits func(Try) bool) *Try {
	for i, try := range slices.Backward(p.Tries) {
		if fits(try) {
			return &p.Tries[i]
		}
	}
	return nil
}

func anyTry(Try) bool { return true }

func (p Payment) mainTry() *Try { return p.latest(func(t Try) bool { return t.Main }) }

func (p Payment) try(number int) *Try {
	return p.latest(func(t Try) bool { return t.Number == number })
}

func (p Payment) moneyOf(t Try) adapters.Money {
	return adapters.Money{Amount: t.Amount, Currency: p.Currency}
}

func (p Payment) sideOf(t Try) books.Side {
	return books.Side{Status: string(t.Status), Money: p.moneyOf(t), Refunded: t.Refunded, At: t.RequestedAt, ProviderRef: t.GatewayRef}
}

// addTry adds an attempt that is unknown. Pointers to the others are no longer valid.
func (c *Change) addTry(try Try) *Try {
	p := &c.Payment
	try.Number, try.Status = len(p.Tries)+1, Unknown
	p.Tries, p.Renewed = append(p.Tries, try), true
	c.sortTries()
	return p.try(try.Number)
}

func (c *Change) sortTries() {
	slices.SortStableFunc(c.Payment.Tries, func(a, b Try) int { return a.RequestedAt.Compare(b.RequestedAt) })
}

// failTry fails an attempt, and those that share its id: they are one payment at the gateway.
func (c *Change) failTry(try *Try) {
	for i, other := range c.Payment.Tries {
		isSame := other.Number == try.Number || try.GatewayRef != "" && other.GatewayRef == try.GatewayRef
		if isSame && !other.isBooked() {
			c.Payment.Tries[i].end(Failed)
		}
	}
}

// end gives an attempt a status after which there is nothing to ask, to cancel or to decide.
func (t *Try) end(status Status) {
	t.Status, t.Unchecked, t.Concern, t.Cancel.Since = status, false, Concern{}, time.Time{}
}

// sumUpTries makes the order and its attempts agree. A paid order speaks for its main attempt. Any other shows its latest
// attempt, and has failed only when none is unknown.
func (c *Change) sumUpTries() {
	p := &c.Payment
	if main := p.mainTry(); main != nil {
		main.Status, main.Amount, main.GatewayRef = p.Status, p.Amount, p.GatewayRef
		if p.Status == Cancelled {
			main.end(Cancelled)
		}
		return
	}
	for i, try := range p.Tries {
		// An attempt that a reversed approval had hidden can be told apart again.
		p.Tries[i].Dropped = try.Dropped && try.Status != Unknown
	}
	last := p.latest(anyTry)
	p.RequestedAt, p.RequestStated, p.GatewayRef, p.Amount = last.RequestedAt, last.RequestStated, last.GatewayRef, last.Amount
	switch unknown := p.latest(func(t Try) bool { return t.Status == Unknown }) != nil; {
	case unknown && p.Status != Unknown:
		p.Status, p.SettledBy, p.SettledAt = Unknown, "", nil
	case !unknown && p.Status != Failed:
		c.settle(Failed)
	}
}
