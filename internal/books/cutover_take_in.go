package books

import (
	"strconv"
	"time"
)

// OldWithdrawal is a withdrawal that the old batch made, as it has been taken in.
type OldWithdrawal struct {
	AdvanceID string
	// Position tells apart the day's withdrawals of one advance.
	Position int
	Amount   int64
	Outcome  string
	// Reference is its withdrawal's in the books. One that failed has none.
	Reference string
}

// OldWithdrawals numbers the rows of a withdrawals file.
func OldWithdrawals(rows []StageRow) []OldWithdrawal {
	positions := map[string]int{}
	withdrawals := make([]OldWithdrawal, len(rows))
	for i, row := range rows {
		positions[row[0]]++
		amount, _ := strconv.ParseInt(row[1], 10, 64)
		withdrawals[i] = OldWithdrawal{AdvanceID: row[0], Position: positions[row[0]], Amount: amount, Outcome: row[2]}
	}
	return withdrawals
}

// Restates refuses a row that goes back on what the books have taken in. Only what was unclear or failed can change.
func (o OldWithdrawal) Restates(earlier OldWithdrawal) error {
	if earlier.Reference == "" || o.Amount == earlier.Amount && (o.Outcome == earlier.Outcome || earlier.Outcome == UnclearOutcome) {
		return nil
	}
	return Conflict("advance_id", "%s was taken in for %d as %s, and the file now has another or no row for it; "+
		"if that money went back, book it as a return of the withdrawal %s", earlier.AdvanceID, earlier.Amount, earlier.Outcome, earlier.Reference)
}

// Withdrawal is the row as a withdrawal whose outcome is yet to be taken in. The file has no time, so it is noon.
func (o OldWithdrawal) Withdrawal(advance Advance, day Day, rules CollectionRules) Withdrawal {
	return Withdrawal{
		Reference: o.Reference, Bank: rules.Bank, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: o.Amount,
		Currency: advance.Currency, Day: day, State: Reported, PlannedAt: Instant(day.At(12*60*60, rules.Zone)), ByOldBatch: true,
	}
}

// Apply makes the books follow what the old batch did. An unclear row blocks its advance until it is settled.
func (o OldWithdrawal) Apply(debt Debt, rules CollectionRules, now time.Time) DebtChange {
	c := changeDebt(debt, rules, now)
	w := &c.Withdrawal
	w.SentAt = &debt.Withdrawal.PlannedAt
	switch {
	case o.Outcome == Succeeded && (w.State == Reported || w.State == NotPaid):
		c.apply()
	case o.Outcome == FailedOutcome && w.State == Reported:
		w.State, w.Doubtful, c.Advance.RetryOn = NotPaid, rules.Banks[w.Bank].Reconciled, rules.Calendar.After(w.Day, 1)
		c.endDispute()
	case o.Outcome == FailedOutcome && w.State == Applied:
		c.dispute(Review{Kind: LateRefusal, Actions: []Action{ReverseOurs, Accept}, Evidence: Evidence{Outside: Side{Status: o.Outcome, Money: w.Money()}}})
	case o.Outcome == UnclearOutcome && w.State == Reported:
		c.dispute(Review{Kind: OldBatchUnclear, Actions: []Action{MarkSucceeded, MarkFailed}, Evidence: Evidence{Outside: Side{Status: o.Outcome, Money: w.Money()}}})
	}
	change := c.finish()
	// The old batch has told whoever it tells.
	change.Events = nil
	return change
}
