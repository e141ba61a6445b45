package console

import (
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

func (c *console) payment(v *visit) error {
	p, err := c.Store.Payments.Payment(v.r.Context(), v.r.PathValue("gateway"), v.r.PathValue("id"))
	if err != nil {
		return err
	}
	history, err := c.timeline(v, p.Case(), v.producerSteps(p)...)
	if err != nil {
		return err
	}
	return v.show("payment.html", p.OrderID, struct {
		payment.Payment
		Timeline timeline
		CanAsk   bool
	}{p, history, c.Store.Payments.Rules(p.Gateway).Obstacle(p, payment.AllTries) == ""})
}

// producerSteps are the payment's attempts and refunds, with what the producer said of each.
func (v *visit) producerSteps(p payment.Payment) (steps []step) {
	money := func(amount int64) string { return v.Money(adapters.Money{Amount: amount, Currency: p.Currency}) }
	for i, try := range p.Tries {
		title := v.T("Attempt %d requested", i+1)
		if !try.RequestStated {
			title = v.T("Attempt %d, whose time was not reported", i+1)
		}
		steps = append(steps, step{At: try.RequestedAt, Title: title, Detail: joined(money(try.Amount), try.GatewayRef, v.Term(p.Origin))})
		for _, said := range try.Reports {
			reported := step{At: said.At, Title: v.T("The producer reported attempt %d as: %s", i+1, v.Term(said.Status))}
			if said.Abandoned {
				reported.Detail = v.T("The buyer was shown a failure. Cancel it if it was approved.")
			}
			steps = append(steps, reported)
		}
	}
	for _, refund := range p.Refunds {
		steps = append(steps, step{
			At: refund.RequestedAt, Title: v.T("Refund %s requested", refund.ID), Detail: joined(money(refund.Amount), v.Term(refund.Status)),
		})
	}
	return steps
}

func (c *console) askNow(v *visit) error {
	p, err := c.Store.Payments.AskNow(v.r.Context(), v.r.PathValue("gateway"), v.r.PathValue("id"))
	if err != nil {
		return v.refuse(err, c.payment)
	}
	return c.done(v, casePath(p.Case()), v.T("The gateway is being asked. Load this page again to see its answer."))
}

func (c *console) unknownPayments(v *visit) error {
	gateway := v.r.PathValue("gateway")
	if !slices.Contains(c.Gateways, gateway) {
		return books.ErrNotFound
	}
	rows, err := c.Store.Payments.Unknown(v.r.Context(), gateway, v.query("after"), pageSize+1)
	if err != nil {
		return err
	}
	return v.show("unknown.html", v.T("Unknown payments at %s", gateway), listOf(v, rows, "after", func(p payment.Payment) string { return p.OrderID }))
}
