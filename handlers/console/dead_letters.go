package console

import (
	"errors"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

func (c *console) deadLetters(v *visit) error {
	rows, err := c.Store.Queue.DeadLetters(v.r.Context(), v.page())
	if err != nil {
		return err
	}
	return v.show("dead_letters.html", v.T("Dead letters"), listOf(v, rows, "after", func(w books.Work) int64 { return w.ID }))
}

// WorkPath is the page of what a piece of work is about, if it has one.
func (v *visit) WorkPath(work books.Work) string {
	switch work.Kind {
	case books.InquireWork, books.NotifiedWork, books.RefundWork, books.RefundInquiryWork, books.CancelWork:
		return pathOf("payments", work.Source, work.Subject)
	case books.WithdrawWork, books.ConfirmWork, books.RecheckWork, books.ApplyWork:
		return pathOf("withdrawals", work.Subject)
	case books.ReconcileWork, books.RematchWork:
		return pathOf("runs", work.Source, work.Subject)
	case books.SettleWork:
		return pathOf("settlements", work.Source)
	case books.DeliverWork:
		if stream := strings.SplitN(work.Subject, ":", 3); len(stream) == 3 {
			return casePath(books.Case{Topic: books.Topic(stream[0]), Source: stream[1], Reference: stream[2]})
		}
	}
	return ""
}

func (c *console) retry(v *visit) error {
	err := c.Store.Queue.RetryDeadLetter(v.r.Context(), v.number(), v.User.Name)
	switch {
	case errors.Is(err, books.ErrNotFound):
		return c.done(v, "/dead-letters", v.T("It is no longer a dead letter."))
	case err != nil:
		return err
	}
	return c.done(v, "/dead-letters", v.T("It is tried once more, and comes back here if that settles nothing."))
}
