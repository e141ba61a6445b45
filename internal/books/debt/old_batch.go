package debt

import (
	"time"

	"github.com/tieout/tieout/internal/books"
)

// The outcomes in a withdrawals file. Only tieout's own export has the last.
const (
	Succeeded       = "succeeded"
	FailedOutcome   = "failed"
	UnclearOutcome  = "unclear"
	ReturnedOutcome = "returned"
)

// retracted is the code of a withdrawal whose row a later file has taken back.
const retracted = "retracted"

// OldWithdrawal is a withdrawal that the old batch made, as it has been taken in.
type OldWithdrawal struct {
	AdvanceID string
	// Position tells apart the day's withdrawals of one advance.
	Position int
	Amount   int64
	Outcome  string
	// Reference is its withdrawal's in the books. One that failed has none.
	Reference string
	// Settles says that the withdrawal is an earlier day's, whose outcome was unclear then.
	Settles bool
}

// Withdrawal is the row as a withdrawal whose outcome is yet to be taken in. The file has no time, so it is noon.
func (o OldWithdrawal) Withdrawal(advance Advance, day books.Day, rules Rules) Withdrawal {
	return Withdrawal{
		Reference: o.Reference, Bank: rules.Bank, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: o.Amount,
		Currency: advance.Currency, Day: day, State: Reported, PlannedAt: books.Instant(day.At(12*60*60, rules.Zone)), ByOldBatch: true,
	}
}

// Apply makes the books follow what the old batch did. An unclear row blocks its advance until it is settled.
func (o OldWithdrawal) Apply(debt Debt, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	w := &c.Withdrawal
	w.SentAt = &debt.Withdrawal.PlannedAt
	switch {
	case o.Outcome == Succeeded && (w.State == Reported || w.State == NotPaid):
		c.apply()
	// A row that was taken back and waited for a decision is in the file again.
	case o.Outcome == Succeeded && w.State == Applied && w.Code == retracted:
		w.Code = ""
		c.endDispute()
	case o.Outcome == FailedOutcome && w.State == Reported:
		w.State, w.Doubtful, c.Advance.RetryOn = NotPaid, rules.Banks[w.Bank].Reconciled, rules.Calendar.After(w.Day, 1)
		c.endDispute()
	case o.Outcome == FailedOutcome && w.State == Applied:
		c.dispute(books.Review{Kind: books.LateRefusal, Evidence: books.Evidence{Outside: books.Side{Status: o.Outcome, Money: w.Money()}}})
	case o.Outcome == UnclearOutcome && w.State == Reported:
		c.disputeUnclear()
	}
	return c.finishQuietly()
}

// Retract takes back a row that the day's right file does not have. That frees the advance to be debited, so where it
// needs a second operator it is left to a review. sum is all that has been taken back of the advance on that day.
func (o OldWithdrawal) Retract(debt Debt, sum int64, rules Rules, second books.SecondOperator, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	w := &c.Withdrawal
	said := books.Side{Status: retracted, Money: c.Advance.Money(sum)}
	switch {
	case w.State == Returned, o.Settles && o.Outcome == UnclearOutcome:
	case w.State == Applied && second.Needs(said.Money):
		w.Code = retracted
		c.dispute(books.Review{Kind: books.LateRefusal, Evidence: books.Evidence{Outside: said}})
	case w.State == Reported && second.Needs(said.Money):
	case o.Settles:
		c.undoOldWithdrawal(Reported)
		c.disputeUnclear()
	case w.State != NotPaid:
		c.undoOldWithdrawal(Dropped)
		w.Code = retracted
	}
	return c.finishQuietly()
}

func (c *Change) undoOldWithdrawal(state WithdrawalState) {
	if c.Withdrawal.State == Applied {
		c.reverseCollection()
	}
	c.Withdrawal.State, c.Withdrawal.Doubtful = state, false
	c.endDispute()
}

func (c *Change) disputeUnclear() {
	said := books.Side{Status: UnclearOutcome, Money: c.Withdrawal.Money()}
	c.dispute(books.Review{Kind: books.OldBatchUnclear, Evidence: books.Evidence{Outside: said}})
}

// finishQuietly sends no event, since the old batch has told whoever it tells.
func (c *Change) finishQuietly() (Change, error) {
	change, err := c.finish()
	change.Events = nil
	return change, err
}
