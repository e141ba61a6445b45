package debt

import (
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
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
	AdvanceID   string    `json:"advance_id"`
	SellerID    string    `json:"seller_id"`
	SellerName  string    `json:"seller_name"`
	DueOn       books.Day `json:"due_on"`
	Outstanding int64     `json:"outstanding"`
	// Amount is what is debited today, in Parts withdrawals.
	Amount int64 `json:"amount"`
	Parts  int64 `json:"parts"`
	Why    Why   `json:"why"`
}

// Plan is who is debited on a day.
type Plan struct {
	Day      books.Day         `json:"date"`
	Currency adapters.Currency `json:"currency"`
	Total    int64             `json:"total"`
	Targets  []Target          `json:"targets"`
	// Skipped are due and are not debited.
	Skipped []Target `json:"skipped"`
	// BlockedReason says why tieout may plan nothing. NeedsApproval says that the total is above max_run_total.
	BlockedReason books.Cause `json:"barred,omitempty"`
	NeedsApproval bool        `json:"needs_approval,omitempty"`
}

// PlanDay works out a day's debits. The candidates come oldest first, which is the order in which they use up a
// seller's daily cap.
func (r Rules) PlanDay(day books.Day, candidates []Candidate) Plan {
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
		part := bank.FirstPart(amount)
		target.Parts = (amount + part - 1) / part
		planned[c.SellerID] += amount
		plan.Total = min(plan.Total+amount, 1000*books.MaxAmount)
		plan.Targets = append(plan.Targets, target)
	}
	return plan
}

// Withdrawals returns the first withdrawal of each target, without its reference.
func (r Rules) Withdrawals(plan Plan, scheduled bool, now time.Time) []Withdrawal {
	withdrawals := make([]Withdrawal, len(plan.Targets))
	for i, target := range plan.Targets {
		advance := Advance{ID: target.AdvanceID, SellerID: target.SellerID, Currency: plan.Currency}
		withdrawals[i] = r.plan(advance, r.Bank, target.Amount, plan.Day, scheduled, now)
	}
	return withdrawals
}

func (r Rules) plan(advance Advance, bank string, amount int64, day books.Day, scheduled bool, now time.Time) Withdrawal {
	part := r.Banks[bank].FirstPart(amount)
	return Withdrawal{
		Bank: bank, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: part, Rest: amount - part, Currency: advance.Currency,
		Day: day, State: Planned, Scheduled: scheduled, PlannedAt: now,
	}
}

// CapUse is how much of a seller's daily cap is used.
type CapUse struct {
	// Sent is what was taken, or may have been. Reserved is what is planned, with the further parts of split advances.
	Sent, Reserved int64
}

// Total is what planning counts. Sending counts only what was sent, since the reserved includes its own withdrawal.
func (u CapUse) Total() int64 { return u.Sent + u.Reserved }

// CapUsed adds up, by seller, the withdrawals that count against the cap of the day that begins at start.
func CapUsed(withdrawals []Withdrawal, start time.Time) map[string]CapUse {
	used := map[string]CapUse{}
	for _, w := range withdrawals {
		use := used[w.SellerID]
		switch {
		case w.State == Planned:
			use.Reserved += w.Amount + w.Rest
		case books.TimeOrZero(w.SentAt).Before(start), w.State == NotPaid && !w.Doubtful && !w.InReview:
		case w.State == Sending || w.State == Confirmed:
			use.Sent, use.Reserved = use.Sent+w.Amount, use.Reserved+w.Rest
		default:
			use.Sent += w.Amount
		}
		used[w.SellerID] = use
	}
	return used
}
