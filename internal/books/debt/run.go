package debt

import (
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Run is what has been planned and approved for a day, over all its runs.
type Run struct {
	// DueBy is the day for which the latest run planned. A run by hand may name an earlier one.
	DueBy books.Day
	Day   books.Day
	// Scheduled says that the latest run was the scheduler's.
	Scheduled                   bool
	PlannedTotal, ApprovedTotal int64
	// ReportedTotal is how much of PlannedTotal the day's message has covered.
	ReportedTotal int64
}

const byHand = ":manual"

// Work names the work that plans the run.
func (r Run) Work(bank string) books.WorkKey {
	key := books.WorkKey{Kind: books.PlanWork, Source: bank, Subject: string(r.DueBy)}
	if !r.Scheduled {
		key.Subject += byHand
	}
	return key
}

// RunOf returns the run that the work plans.
func RunOf(key books.WorkKey) Run {
	day, manual := strings.CutSuffix(key.Subject, byHand)
	return Run{DueBy: books.Day(day), Scheduled: !manual}
}

// RunCase names a day's run in reviews.
func RunCase(day books.Day) books.Case {
	return books.Case{Topic: books.RunTopic, Source: books.CollectionSource, Reference: string(day)}
}

// Approval returns the review that a plan must wait for, if it takes the day above what may go unapproved.
func (r Rules) Approval(plan Plan, run Run) (books.Review, bool) {
	total := run.PlannedTotal + plan.Total
	review := books.Review{
		Kind: books.RunAboveLimit, Actions: books.RunAboveLimit.Actions(),
		Case: RunCase(run.Day), Amount: total, Currency: plan.Currency,
		Evidence: books.Evidence{
			Ours:    books.Side{Status: "planned", Money: adapters.Money{Amount: plan.Total, Currency: plan.Currency}, Count: len(plan.Targets)},
			Outside: books.Side{Status: "max_run_total", Money: adapters.Money{Amount: r.MaxRunTotal, Currency: plan.Currency}},
		},
	}
	return review, plan.Total > 0 && r.MaxRunTotal > 0 && total > max(r.MaxRunTotal, run.ApprovedTotal)
}

// Decide carries out a decision on a run that waits for approval.
func (r Run) Decide(review books.Review, decision books.Decision, rules Rules) (Run, books.Effects, error) {
	var effects books.Effects
	switch decision.Action {
	case books.Approve:
		r.ApprovedTotal = review.Amount
		effects.Schedule(r.Work(rules.Bank), decision.DecidedAt)
	case books.Reject:
	default:
		return Run{}, effects, review.Kind.Undeclared(decision.Action)
	}
	return r, effects, nil
}
