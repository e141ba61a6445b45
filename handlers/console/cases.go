package console

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store/views"
)

func (c *console) withdrawal(v *visit) error {
	w, err := c.Store.Debts.Withdrawal(v.r.Context(), v.r.PathValue("id"))
	if err != nil {
		return err
	}
	own := []step{{At: w.PlannedAt, Title: v.T("Planned"), Detail: v.Money(w.Money())}}
	if w.SentAt != nil {
		own = append(own, step{At: *w.SentAt, Title: v.T("Sent to the bank"), Detail: joined(w.BankRef, v.Code(w.SendCode))})
	}
	history, err := c.timeline(v, w.Case(), own...)
	if err != nil {
		return err
	}
	return v.show("withdrawal.html", w.Reference, struct {
		debt.Withdrawal
		Timeline timeline
	}{w, history})
}

func (c *console) advance(v *visit) error {
	a, err := c.Store.Debts.Advance(v.r.Context(), v.r.PathValue("id"))
	if err != nil {
		return err
	}
	withdrawals, err := c.Store.Debts.Withdrawals(v.r.Context(), a.ID)
	if err != nil {
		return err
	}
	adjustments, err := c.Store.Debts.Adjustments(v.r.Context(), a.ID, views.LongestHistory)
	if err != nil {
		return err
	}
	var own []step
	for _, made := range adjustments {
		own = append(own, step{
			At: made.MadeAt, Sort: "person", Title: v.T("Adjustment: %s", v.Term(made.Kind)), Detail: joined(made.DueOn, made.MadeBy, made.Reason),
		})
	}
	for _, w := range withdrawals {
		own = append(own, step{
			At: w.PlannedAt, Sort: "outside", Title: v.T("Withdrawal %s", w.Reference), Link: casePath(w.Case()),
			Detail: joined(v.Money(w.Money()), v.Term(w.State), v.Term(w.Refusal)),
		})
	}
	history, err := c.timeline(v, books.Case{Topic: books.AdvanceTopic, Source: books.CollectionSource, Reference: a.ID}, own...)
	if err != nil {
		return err
	}
	return v.show("advance.html", a.ID, struct {
		debt.Advance
		Timeline timeline
	}{a, history})
}
