package console

import (
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/store/payments"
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

// waitingPayments lists the payments that are unknown, or else those that are owed a cancel.
func (c *console) waitingPayments(v *visit) error {
	filter, title := payments.Filter{Status: payment.Unknown}, v.T("Unknown payments")
	if v.query("status") == "cancelling" {
		filter, title = payments.Filter{Cancelling: true}, v.T("Owed a cancel")
	}
	if gateway := v.r.PathValue("gateway"); gateway != "" {
		if !slices.Contains(c.Gateways, gateway) {
			return books.ErrNotFound
		}
		filter.Gateways, title = []string{gateway}, gateway+": "+title
	}
	page, err := listed(v, func(page store.ListPage) (store.Listed[payment.Payment], error) {
		return c.Store.Payments.List(v.r.Context(), filter, page)
	})
	if err != nil {
		return err
	}
	return v.show("payments.html", title, page)
}
