package books

import (
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Candidate is an advance that is due, with what else planning needs to know.
type Candidate struct {
	Advance
	SellerName string
	OnHold     bool
	// TakenToday is what has been planned for the seller today, or sent.
	TakenToday int64
}

// Target is one line of a plan.
type Target struct {
	AdvanceID   string `json:"advance_id"`
	SellerID    string `json:"seller_id"`
	SellerName  string `json:"seller_name"`
	DueOn       Day    `json:"due_on"`
	Outstanding int64  `json:"outstanding"`
	// Amount is what is debited today, in Parts withdrawals.
	Amount int64 `json:"amount"`
	Parts  int64 `json:"parts"`
	Why    Why   `json:"why"`
}

// Plan is who is debited on a day.
type Plan struct {
	Day      Day               `json:"date"`
	Currency adapters.Currency `json:"currency"`
	Total    int64             `json:"total"`
	Targets  []Target          `json:"targets"`
	// Skipped are due and are not debited.
	Skipped []Target `json:"skipped"`
	// Barred says why tieout may plan nothing. NeedsApproval says that the total is above max_run_total.
	Barred        string `json:"barred,omitempty"`
	NeedsApproval bool   `json:"needs_approval,omitempty"`
}

// PlanDay works out a day's debits. The candidates come oldest first, which is the order in which they use up a
// seller's daily cap.
func (r CollectionRules) PlanDay(day Day, candidates []Candidate) Plan {
	plan := Plan{Day: day, Currency: r.Currency, Targets: []Target{}, Skipped: []Target{}}
	bank := r.Banks[r.Bank]
	planned := map[string]int64{}
	for _, c := range candidates {
		target := Target{AdvanceID: c.ID, SellerID: c.SellerID, SellerName: c.SellerName, DueOn: c.DueOn, Outstanding: c.Outstanding}
		amount := within(bank.MaxPerSellerPerDay, c.TakenToday+planned[c.SellerID], c.Outstanding)
		switch target.Why = r.BlockedReason(c.Advance, c.OnHold, day); {
		case target.Why != "":
		case c.InFlight:
			target.Why = UnderWay
		case amount == 0:
			target.Why = CapReached
		case amount < c.Outstanding:
			target.Amount, target.Why = amount, IsCapped
		case c.RetryOn != "":
			target.Amount, target.Why = amount, IsRetry
		default:
			target.Amount, target.Why = amount, IsDue
		}
		if target.Amount == 0 {
			plan.Skipped = append(plan.Skipped, target)
			continue
		}
		part := within(bank.MaxPerWithdrawal, 0, amount)
		target.Parts = (amount + part - 1) / part
		planned[c.SellerID] += amount
		plan.Total = min(plan.Total+amount, 1000*MaxAmount)
		plan.Targets = append(plan.Targets, target)
	}
	return plan
}

// Withdrawals returns the first withdrawal of each target, without its reference.
func (r CollectionRules) Withdrawals(plan Plan, scheduled bool, now time.Time) []Withdrawal {
	withdrawals := make([]Withdrawal, len(plan.Targets))
	for i, target := range plan.Targets {
		advance := Advance{ID: target.AdvanceID, SellerID: target.SellerID, Currency: plan.Currency}
		withdrawals[i] = r.plan(advance, r.Bank, target.Amount, plan.Day, scheduled, now)
	}
	return withdrawals
}

func (r CollectionRules) plan(advance Advance, bank string, amount int64, day Day, scheduled bool, now time.Time) Withdrawal {
	part := within(r.Banks[bank].MaxPerWithdrawal, 0, amount)
	return Withdrawal{
		Bank: bank, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: part, Rest: amount - part, Currency: advance.Currency,
		Day: day, State: Planned, Scheduled: scheduled, PlannedAt: now,
	}
}

// CollectionRun is what has been planned and approved for a day, over all its runs.
type CollectionRun struct {
	// DueBy is the day for which the latest run planned. A run by hand may name an earlier one.
	DueBy Day
	Day   Day
	// Scheduled says that the latest run was the scheduler's.
	Scheduled                   bool
	PlannedTotal, ApprovedTotal int64
}

const byHand = ":manual"

// Work names the work that plans the run.
func (r CollectionRun) Work(bank string) WorkKey {
	key := WorkKey{Kind: PlanWork, Source: bank, Subject: string(r.DueBy)}
	if !r.Scheduled {
		key.Subject += byHand
	}
	return key
}

// RunOf returns the run that the work plans.
func RunOf(key WorkKey) CollectionRun {
	day, manual := strings.CutSuffix(key.Subject, byHand)
	return CollectionRun{DueBy: Day(day), Scheduled: !manual}
}

// RunCase names a day's run in reviews.
func RunCase(day Day) Case {
	return Case{Topic: RunTopic, Source: CollectionSource, Reference: string(day)}
}

// Approval returns the review that a plan must wait for, if it takes the day above what may go unapproved.
func (r CollectionRules) Approval(plan Plan, run CollectionRun) (Review, bool) {
	total := run.PlannedTotal + plan.Total
	review := Review{
		Kind: RunAboveLimit, Case: RunCase(run.Day), Amount: total, Currency: plan.Currency, Actions: []Action{Approve, Reject},
		Evidence: Evidence{
			Ours:    Side{Status: "planned", Money: adapters.Money{Amount: plan.Total, Currency: plan.Currency}, Count: len(plan.Targets)},
			Outside: Side{Status: "max_run_total", Money: adapters.Money{Amount: r.MaxRunTotal, Currency: plan.Currency}},
		},
	}
	return review, plan.Total > 0 && r.MaxRunTotal > 0 && total > max(r.MaxRunTotal, run.ApprovedTotal)
}

// Discrepancy is one figure that breaks an invariant of the books.
type Discrepancy struct {
	// Subject is "seller s-1", "advance a-1 of seller s-1" and so on.
	Subject string `json:"subject"`
	Figure  string `json:"figure"`
	Stored  int64  `json:"stored"`
	// Expected is what the figure is according to Against.
	Expected int64  `json:"expected"`
	Against  string `json:"against"`
}
