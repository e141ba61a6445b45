package cutover

import (
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
)

// CheckCompare refuses to compare a day that has not come, or a stage that tieout owns. The old batch's withdrawals
// are always taken, since that money has moved.
func (c History) CheckCompare(stage Stage, day, today books.Day) error {
	if day > today {
		return books.Conflict("date", "%s has not come", day)
	}
	if stage != WithdrawalsStage && c.OwnerOn(stage, day) == Tieout {
		return books.Conflict("stage", "on %s tieout owns %s", day, stage)
	}
	return nil
}

// CheckExport refuses to give the old batch what is not tieout's to give, or what it would collect a second time.
func (c History) CheckExport(stage Stage, day books.Day, rules debt.Rules, now time.Time) error {
	today := rules.Zone.Day(now)
	everOurs := slices.ContainsFunc(c.StageChanges, func(h StageChange) bool { return h.Stage == WithdrawalsStage && h.FromDay <= day })
	missing := c.NotTakenIn(day, rules.Calendar)
	switch {
	case stage == WithdrawalsStage && (!everOurs || day > today):
		return books.Conflict("stage", "tieout has made no withdrawals by %s, or that day has not come", day)
	// What was sent before a rollback is still owed to the old batch after it.
	case stage == WithdrawalsStage:
		return nil
	case c.OwnerOn(stage, day) != Tieout:
		return books.Conflict("stage", "on %s the old batch owns %s", day, stage)
	case stage == LedgerStage:
		return nil
	case c.OwnerOn(WithdrawalsStage, day) == Tieout || c.OwnerNow(WithdrawalsStage, today) == Tieout:
		return books.Conflict("stage", "tieout withdraws these itself, so the old batch must not be given them")
	case len(missing) > 0:
		return books.Conflict("date", "the old batch's withdrawals of %v have not been taken in, so it would be told to collect them again", missing)
	}
	return nil
}

// CheckCorrection refuses to book a credit that names no case while it may be one of the old batch's withdrawals.
func (c History) CheckCorrection(correction recon.Correction, rules debt.Rules) error {
	day := rules.Zone.Day(correction.At())
	if correction.Movement == books.Inward && slices.Contains(c.NotTakenIn(day.Add(1), rules.Calendar), day) {
		return books.Conflict("action", "the old batch's withdrawals of %s have not been taken in, and this may be one; compare them first", day)
	}
	return nil
}
