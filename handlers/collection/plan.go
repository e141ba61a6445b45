package collection

import (
	"context"
	"time"

	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// Duties are what the scheduler does for the bank that collects. Without a time of day it starts no run.
func (c *Collection) Duties(at *books.TimeOfDay, every time.Duration) []work.Duty {
	duties := []work.Duty{
		{Name: "announce the advances that are due soon", Every: every, Pass: c.store.AnnounceDueSoon},
		{Name: "report the collection", Every: every, Pass: c.store.ReportRuns},
	}
	if at != nil {
		start := func(ctx context.Context) error { return c.startRun(ctx, *at) }
		duties = append(duties, work.Duty{Name: "start the collection", Every: every, Pass: start})
	}
	return duties
}

// startRun makes one pass: it starts today's run once its time has come. A day that was missed is not caught up,
// since its advances are still due on the next.
func (c *Collection) startRun(ctx context.Context, at books.TimeOfDay) error {
	now := c.store.Now()
	today := c.rules.Zone.Day(now)
	_, inHours := c.rules.Hours.End(now, c.rules.Zone)
	if !inHours || !c.rules.Calendar.IsBusinessDay(today) || now.Before(today.At(at, c.rules.Zone)) {
		return nil
	}
	return c.queue.StartPeriod(ctx, debt.Run{DueBy: today, Scheduled: true}.Work(c.gate.Source()))
}

// plan plans a day's run that the scheduler started or a person approved.
func (c *Collection) plan(ctx context.Context, row books.Work) (work.Result, error) {
	run := debt.RunOf(row.WorkKey)
	day, scheduled, now := run.DueBy, run.Scheduled, c.store.Now()
	if delay := c.rules.Delay(debt.Withdrawal{Day: day, Scheduled: scheduled}, false, now); delay != nil {
		return work.Done(), c.queue.Raise(ctx, debt.UnsentRun(row.Source, day, delay.Reason))
	}
	plan, err := c.store.Plan(ctx, day, scheduled)
	if err == nil {
		c.log.Info("collection planned", "day", day, "advances", len(plan.Targets), "total", plan.Total,
			"needs_approval", plan.NeedsApproval, "barred", plan.BlockedReason)
	}
	return work.Done(), err
}
