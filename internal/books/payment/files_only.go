package payment

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
)

// AfterReport fits a report's change to its gateway. One that has only files cannot be asked, so a payment that would
// be asked about goes to a person at once.
func (r Rules) AfterReport(c Change) Change {
	if !r.FilesOnly {
		return c
	}
	inquiry, notified := c.Payment.Work(books.InquireWork), c.Payment.Work(books.NotifiedWork)
	unknown := slices.ContainsFunc(c.Schedules, func(s books.Schedule) bool { return s.WorkKey == inquiry })
	c.Schedules = slices.DeleteFunc(c.Schedules, func(s books.Schedule) bool { return s.WorkKey == inquiry || s.WorkKey == notified })
	if unknown && !c.Payment.InReview {
		c.openReview(books.Review{
			Kind: books.UnresolvedPayment, Evidence: books.Evidence{Cause: books.FilesOnly},
			Actions: []books.Action{books.MarkSucceeded, books.MarkFailed},
		})
	}
	return c
}
