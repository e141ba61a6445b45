package main

import (
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/drill/referee"
)

const (
	ampleFunds = 1 << 40
	// One seller in this many has an empty account, and one payment in this many is a planted difference.
	brokeEvery, plantEvery = 25, 100
)

var plantedKinds = []string{"missing_in_ledger", "missing_outside", "amount_mismatch", "unrecorded_reversal"}

// load draws the cases from the seed, and remembers them for the referee. Its methods return the steps that carry a
// case out. Each step ends only once it is acknowledged, so all that is remembered here was.
type load struct {
	*stage
	outside *unreliability
	random  *rand.Rand
	sellers int
	orders  int

	payments []referee.Payment
	flags    []*referee.Flag
	advances []referee.Advance
	payouts  []*payout
	planted  []referee.Difference
}

func repeat(count int, draw func(index int) func()) []func() {
	steps := make([]func(), count)
	for index := range steps {
		steps[index] = draw(index)
	}
	return steps
}

func (l *load) seller(number int) func() {
	if number%brokeEvery == brokeEvery-1 {
		return func() { l.putSeller(number, 0) }
	}
	return func() { l.putSeller(number, ampleFunds) }
}

func (l *load) advance(int) func() {
	advance, _ := l.drawAdvance()
	return func() { l.putAdvance(advance) }
}

func (l *load) drawAdvance() (advance referee.Advance, seller int) {
	amount := 10_000 + l.random.Int64N(mostPerWithdrawal*11/10)
	seller = l.random.IntN(l.sellers)
	advance = newAdvance(fmt.Sprint("advance-", len(l.advances)+1), seller, amount)
	l.advances = append(l.advances, advance)
	return advance, seller
}

// order draws a payment as the producer knows it, and as its gateway has it if all went well.
func (l *load) order(gateway string, at time.Time) (referee.Payment, sim.Payment) {
	l.orders++
	ours := referee.Payment{Gateway: gateway, OrderID: fmt.Sprintf("order-%07d", l.orders), Amount: 1000 + 10*l.random.Int64N(20_000)}
	return ours, sim.Payment{OrderID: ours.OrderID, Amount: ours.Amount, Currency: "KRW", State: sim.Paid, At: at}
}

// payment draws one whose approval timed out.
func (l *load) payment(int) func() {
	gateway := gateways[l.random.IntN(len(gateways))]
	if l.orders%plantEvery == 0 {
		return l.difference(gateway, plantedKinds[l.orders/plantEvery%len(plantedKinds)], time.Now())
	}
	if l.orders%abandonEvery == 1 {
		return l.abandonedPayment(gateway)
	}
	ours, theirs := l.order(gateway, time.Time{})
	l.payments = append(l.payments, ours)
	origin, notifications := "checkout", l.random.IntN(4)
	if theirs.Recurring = l.random.IntN(3) == 0; theirs.Recurring {
		origin, notifications = "recurring", 0
	}
	var lost, late bool
	switch fate := l.random.IntN(100); {
	case fate < 2:
		lost = true
	case fate < 3:
		theirs.State = sim.Pending
	case fate < 13:
		theirs.State = sim.Failed
	case fate < 16:
		theirs.Refunds = []sim.Refund{{Amount: theirs.Amount / 2}}
	case fate < 18:
		theirs.Refunds = []sim.Refund{{Amount: theirs.Amount}}
	case fate < 23:
		late = true
	}
	return func() {
		if late {
			theirs.VisibleAt, theirs.ListedAt = time.Now().Add(lateness), time.Now().Add(lateness)
		}
		if !lost {
			l.Gateways[gateway].Put(theirs)
		}
		l.putPayment(ours, fmt.Sprintf(`,"origin":%q`, origin))
		l.notifyOf(ours, notifications)
	}
}

func (l *load) notifyOf(payment referee.Payment, times int) {
	for range times {
		// A notification that meets a fault is lost, as real ones are.
		_ = l.Gateways[payment.Gateway].Notify(l.ctx, l.anyServer()+"/notify/"+payment.Gateway, payment.OrderID)
	}
}

// difference draws a payment that the producer takes for approved, so that nobody asks about it. With a kind, the
// gateway's books differ in that way; without, they agree.
func (l *load) difference(gateway, kind string, at time.Time) func() {
	ours, theirs := l.order(gateway, at)
	reported, atGateway := kind != "missing_in_ledger", kind != "missing_outside"
	switch kind {
	case "amount_mismatch":
		theirs.Amount += 500
	case "unrecorded_reversal":
		theirs.Refunds = []sim.Refund{{Amount: 500, At: at}}
	}
	if kind != "" {
		l.planted = append(l.planted, referee.Difference{Source: gateway, Reference: ours.OrderID, Kind: kind})
	}
	if reported {
		l.payments = append(l.payments, ours)
	}
	return func() {
		if atGateway {
			l.Gateways[gateway].Put(theirs)
		}
		if reported {
			l.putPayment(ours, fmt.Sprintf(`,"status":"approved","requested_at":%q,"approved_at":%[1]q`, at.Format(time.RFC3339)))
		}
	}
}

// strayDeposit puts money on the bank's statement that no withdrawal brought.
func (l *load) strayDeposit(at time.Time) {
	reference := fmt.Sprintf("Z%09d", len(l.planted))
	l.Bank.Post(reference, 7_777, at)
	l.planted = append(l.planted, referee.Difference{Source: bank, Reference: reference, Kind: "missing_in_ledger"})
}

// history is yesterday evening at every source, with each kind of difference, for the schedulers to reconcile.
func (l *load) history() (steps []func()) {
	evening := l.yesterday().Add(20 * time.Hour)
	l.strayDeposit(evening)
	for _, gateway := range gateways {
		for _, kind := range append([]string{"", "", "", ""}, plantedKinds...) {
			steps = append(steps, l.difference(gateway, kind, evening))
		}
	}
	return steps
}
