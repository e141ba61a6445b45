package payment

import (
	"github.com/tieout/tieout/internal/books"
)

// Stands reports whether the payment pays its order: it is approved, and is not on its way to being cancelled.
func (p Payment) Stands() bool {
	main := p.mainTry()
	return p.Status == Approved && main != nil && !main.Abandoned && !main.owesCancel()
}

// PaysGroup reports whether the change makes the payment one that pays its group. The group's other payments must then
// be looked at, under the group's lock.
func (c Change) PaysGroup() bool {
	return c.Payment.Group != "" && c.Payment.Stands() && (c.before.Group == "" || !c.before.Stands())
}

// BesideRival adds to the change that another payment of its group was paid first.
func (c Change) BesideRival(rival Payment) Change {
	side := rival.side()
	side.Text = rival.Gateway
	c.Payment.mainTry().Concern = Concern{Kind: books.PaidTwice, Rival: side}
	c.reviewConcerns()
	for i, event := range c.Events {
		if _, isOfPayment := event.Data.(Payment); isOfPayment {
			c.Events[i].Data = c.Payment
		}
	}
	return c
}
