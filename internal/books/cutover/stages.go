package cutover

import (
	"cmp"
	"fmt"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// History is the history of the move from the old batch.
type History struct {
	// Since is empty if there is no cutover.
	Since books.Day
	// StageChanges are oldest first.
	StageChanges []StageChange
	// TakenIn are the days whose withdrawals by the old batch are all in the books.
	TakenIn []books.Day
	// PlannedThrough is the latest day whose targets the old batch may hold.
	PlannedThrough books.Day
	// Unexplained are the times of the bank's credits that name no case and are in review.
	Unexplained []time.Time
}

// OwnerOn is a stage's one owner on a day.
func (c History) OwnerOn(stage Stage, day books.Day) Owner {
	owner := OldBatch
	for _, h := range c.StageChanges {
		if h.Stage == stage && h.FromDay <= day {
			owner = h.To
		}
	}
	return owner
}

// OwnerNow is OwnerOn for today, except that tieout lets go of a stage the moment that it is rolled back.
func (c History) OwnerNow(stage Stage, today books.Day) Owner {
	owner := c.OwnerOn(stage, today)
	if owner == Tieout && slices.ContainsFunc(c.StageChanges, func(h StageChange) bool { return h.Stage == stage && h.To == OldBatch && h.FromDay > today }) {
		return Nobody
	}
	return owner
}

func (c History) latest(stage Stage) (latest StageChange) {
	for _, h := range c.StageChanges {
		if h.Stage == stage {
			latest = h
		}
	}
	return latest
}

// promoted counts the stages that have been handed over, or are about to be.
func (c History) promoted() int {
	next := slices.IndexFunc(Stages, func(stage Stage) bool { return c.latest(stage).To != Tieout })
	if next < 0 {
		return len(Stages)
	}
	return next
}

// NotTakenIn lists the business days before a day on which the old batch withdrew what the books may not know of.
func (c History) NotTakenIn(before books.Day, calendar books.Calendar) (missing []books.Day) {
	end := before
	if last := c.latest(WithdrawalsStage); last.To == Tieout {
		end = min(end, last.FromDay)
	}
	for day := cmp.Or(c.Since, end); day < end; day = day.Add(1) {
		if calendar.IsBusinessDay(day) && c.OwnerOn(WithdrawalsStage, day) == OldBatch && !slices.Contains(c.TakenIn, day) {
			missing = append(missing, day)
		}
	}
	return missing
}

// inDispute lists the old batch's days on which the bank has money that its withdrawals do not explain. It may be
// that of an advance which the books still take for open.
func (c History) inDispute(zone books.Zone) (days []books.Day) {
	for _, at := range c.Unexplained {
		if day := zone.Day(at); day >= c.Since && c.OwnerOn(WithdrawalsStage, day) == OldBatch && !slices.Contains(days, day) {
			days = append(days, day)
		}
	}
	slices.Sort(days)
	return days
}

// BlockedReason says why tieout may send no withdrawal now. A cutover that is under way holds whatever the mode says.
func (c History) BlockedReason(rules debt.Rules, now time.Time) books.Cause {
	today := rules.Zone.Day(now)
	if c.Since == "" && !rules.InCutover {
		return ""
	}
	if c.OwnerNow(WithdrawalsStage, today) != Tieout {
		return books.OldBatchWithdraws
	}
	if missing := c.NotTakenIn(today, rules.Calendar); len(missing) > 0 {
		return books.OldBatchNotTakenIn.With(fmt.Sprint(missing))
	}
	if disputed := c.inDispute(rules.Zone); len(disputed) > 0 {
		return books.OldBatchInDispute.With(fmt.Sprint(disputed))
	}
	return ""
}

// ComparedDay is how one day's comparison of a stage ended.
type ComparedDay struct {
	Stage Stage
	Day   books.Day
	Rows  int
	// Clean says that there were no differences, or that a person laid them to the old batch.
	Clean bool
}

// streak counts a stage's consecutive clean days. A day with no rows neither counts nor breaks it; a business day that
// was not compared breaks it, once the day after has passed too. A rollback starts it anew.
func (c History) streak(stage Stage, compared []ComparedDay, today books.Day, calendar books.Calendar) (streak int) {
	days := map[books.Day]ComparedDay{}
	first, last := today, today.Add(-2)
	if last < c.Since {
		last = ""
	}
	for _, day := range compared {
		if day.Stage == stage {
			days[day.Day], first, last = day, min(first, day.Day), max(last, day.Day)
		}
	}
	if latest := c.latest(stage); latest.To == OldBatch {
		first = max(first, latest.FromDay)
	} else if latest.To == Tieout {
		last = min(last, latest.FromDay.Add(-1))
	}
	for day := last; day >= first; day = day.Add(-1) {
		result, wasCompared := days[day]
		if wasCompared && !result.Clean || !wasCompared && calendar.IsBusinessDay(day) {
			break
		}
		if result.Rows > 0 {
			streak++
		}
	}
	return streak
}

// The kinds of blocker.
const (
	TooFewCleanDays = "too_few_clean_days"
	DaysInDispute   = "days_in_dispute"
	DaysNotTakenIn  = "days_not_taken_in"
)

// Status works out where each stage stands, and what blocks the next promotion.
func (c History) Status(compared []ComparedDay, rules debt.Rules, now time.Time) Status {
	today := rules.Zone.Day(now)
	status := Status{Since: c.Since, CleanDays: rules.CleanDays, Blockers: []Blocker{}, StageChanges: append([]StageChange{}, c.StageChanges...)}
	slices.Reverse(status.StageChanges)
	for i, stage := range Stages {
		s := StageStatus{Stage: stage, Owner: c.OwnerNow(stage, today), Streak: c.streak(stage, compared, today, rules.Calendar)}
		if latest := c.latest(stage); latest.FromDay > today {
			s.Coming = &latest
		}
		status.Stages = append(status.Stages, s)
		if i != c.promoted() {
			continue
		}
		if status.Next = stage; s.Streak < rules.CleanDays {
			status.Blockers = append(status.Blockers, Blocker{Kind: TooFewCleanDays, Count: rules.CleanDays - s.Streak})
		}
	}
	if missing := c.NotTakenIn(today, rules.Calendar); len(missing) > 0 {
		status.Blockers = append(status.Blockers, Blocker{Kind: DaysNotTakenIn, Count: len(missing), Days: missing})
	}
	if disputed := c.inDispute(rules.Zone); len(disputed) > 0 {
		status.Blockers = append(status.Blockers, Blocker{Kind: DaysInDispute, Count: len(disputed), Days: disputed})
	}
	return status
}

// Move is a request to promote or roll back. Stage may be left out, since only one can move.
type Move struct {
	Stage       Stage
	To          Owner
	Force       bool
	Who, Reason string
}

// Move checks a promotion or a rollback. Either takes effect from the next business day, so that no day has two owners.
func (c History) Move(move Move, status Status, rules debt.Rules, now time.Time) (StageChange, error) {
	at := c.promoted()
	if move.To == OldBatch {
		at--
	}
	switch {
	case at < 0:
		return StageChange{}, books.Conflict("stage", "the old batch has every stage")
	case at == len(Stages):
		return StageChange{}, books.Conflict("stage", "every stage has been handed over")
	case move.Stage != "" && move.Stage != Stages[at]:
		return StageChange{}, books.Conflict("stage", "only %s can move that way now", Stages[at])
	case move.To == Tieout && len(status.Blockers) > 0 && !move.Force:
		return StageChange{}, books.Conflict("stage", "%s is not ready to be handed over", Stages[at])
	case move.To == Tieout && !move.Force && move.Reason == "":
		move.Reason = fmt.Sprintf("%d clean days", status.Stages[at].Streak)
	}
	last := rules.Zone.Day(now)
	if move.To == Tieout && Stages[at] == WithdrawalsStage {
		last = max(last, c.PlannedThrough)
	}
	return StageChange{
		Stage: Stages[at], To: move.To, FromDay: rules.Calendar.After(last, 1), Forced: move.Force && len(status.Blockers) > 0,
		Who: move.Who, Reason: move.Reason, At: now,
	}, debt.CheckReason(move.Reason)
}
