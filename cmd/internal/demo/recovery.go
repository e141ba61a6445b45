package demo

import (
	"fmt"

	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
)

func paymentPath(gateway, orderID string) string { return "/v1/payments/" + gateway + "/" + orderID }

// timeOut has a payment's approval time out: the gateway has the truth, and the producer reports it unknown.
func (s *stage) timeOut(gateway string, truth sim.Payment) {
	truth.Currency = "KRW"
	s.Gateways[gateway].Put(truth)
	origin := "checkout"
	if truth.Recurring {
		origin = "recurring"
	}
	s.put(paymentPath(gateway, truth.OrderID), `{"amount":%d,"currency":"KRW","origin":%q}`, truth.Amount, origin)
}

func (s *stage) notify(gateway, orderID string) {
	s.do(func() error { return s.Gateways[gateway].Notify(s.ctx, s.api.URL+"/notify/"+gateway, orderID) })
}

// outcome waits until a payment is settled or in review.
func (s *stage) outcome(gateway, orderID string) (p payment.Payment) {
	s.until(orderID+" has an outcome", func() bool {
		p = get[payment.Payment](s, paymentPath(gateway, orderID))
		return p.Status != payment.Unknown || p.InReview
	})
	return p
}

func recovery(s *stage) {
	s.heading("Recovery: five approvals time out")
	orders := []struct {
		gateway string
		sim.Payment
	}{
		{"toss", sim.Payment{OrderID: "order-1001", Amount: 48000, State: sim.Paid}},
		{"portone", sim.Payment{OrderID: "order-1002", Amount: 15000, State: sim.Paid}},
		{"toss", sim.Payment{OrderID: "order-1003", Amount: 9900, State: sim.Paid, Recurring: true}},
		{"toss", sim.Payment{OrderID: "order-1004", Amount: 29000, State: sim.Failed, Recurring: true}},
		{"toss", sim.Payment{OrderID: "order-1005", Amount: 120000, State: sim.Pending, Recurring: true}},
	}
	for _, order := range orders {
		s.timeOut(order.gateway, order.Payment)
		s.notify(order.gateway, order.OrderID)
	}
	for _, order := range orders {
		payment := s.outcome(order.gateway, order.OrderID)
		how := "settled by " + string(payment.SettledBy)
		if payment.InReview {
			how = fmt.Sprintf("handed to a person after %d inquiries", payment.Attempts)
		}
		s.say("  %-8s %s  %-9s %12s  %-8s  %s", payment.Gateway, payment.OrderID, payment.Origin, payment.Money(), payment.Status, how)
	}
	s.showAlert("order-1005")
}

func lateApproval(s *stage) {
	const gateway, orderID = "portone", "order-1006"
	s.heading("A late approval: the buyer was shown a failure, and the gateway approved after all")
	s.Gateways[gateway].Put(sim.Payment{OrderID: orderID, Amount: 35000, Currency: "KRW", State: sim.Paid})
	s.put(paymentPath(gateway, orderID), `{"amount":35000,"currency":"KRW","status":"failed","if_approved":"cancel"}`)
	s.say("  The producer reports %s as failed, with if_approved: cancel.", orderID)
	s.notify(gateway, orderID)
	var p payment.Payment
	s.until(orderID+" is cancelled", func() bool {
		p = get[payment.Payment](s, paymentPath(gateway, orderID))
		return p.Status == payment.Cancelled
	})
	for _, call := range s.Gateways[gateway].Cancels() {
		p.Amount = call.Refunded
		s.say("  tieout found the approval, booked it and sent one cancel. %s refunded %s, and a lookup confirmed it.", gateway, p.Money())
	}
}
