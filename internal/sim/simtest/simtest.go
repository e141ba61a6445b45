// Package simtest makes the payments that the tests of several adapters put into their simulators.
package simtest

import (
	"time"

	"github.com/tieout/tieout/internal/sim"
)

// paidAt is the time on the clock of the adapters under test.
var paidAt = time.Date(2026, 3, 2, 1, 15, 31, 0, time.UTC)

// Paid is an order of 100 won that was paid on 2026-03-02 at 10:15:31 in Korea.
func Paid(orderID string) sim.Payment {
	return sim.Payment{OrderID: orderID, Amount: 100, Currency: "KRW", State: sim.Paid, At: paidAt}
}

// Refunded is [Paid] for order-1, with a refund r1 of the amount that is in the state.
func Refunded(method sim.Method, amount int64, state sim.RefundState) sim.Payment {
	payment := Paid("order-1")
	payment.Method, payment.Refunds = method, []sim.Refund{{ID: "r1", Amount: amount, At: paidAt.Add(time.Hour)}}
	payment.Setbacks = map[string]sim.Setback{"r1": {State: state, At: paidAt.Add(2 * time.Hour)}}
	return payment
}

// Holding puts the payments into a simulator, and returns it.
func Holding(simulator *sim.Gateway, payments ...sim.Payment) *sim.Gateway {
	for _, payment := range payments {
		simulator.Put(payment)
	}
	return simulator
}
