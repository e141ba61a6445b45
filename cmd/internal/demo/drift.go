package demo

import (
	"fmt"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/sim"
)

func drift(s *stage) {
	const charges = 25
	s.heading("Drift: portone is listed as notifying for recurring charges, and has stopped")
	orderID := func(n int) string { return fmt.Sprint("subscription-", 100+n) }
	for n := range charges {
		s.timeOut("portone", sim.Payment{OrderID: orderID(n), Amount: 9900, State: sim.Paid, Recurring: true})
	}
	settled := 0
	for n := range charges {
		if payment := s.outcome("portone", orderID(n)); payment.Paid() && payment.SettledBy == books.ByAsking {
			settled++
		}
	}
	s.say("  %d of %d charges were settled by asking.", settled, charges)
	s.showAlert("has stopped notifying")
}
