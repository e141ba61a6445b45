package books

import (
	"cmp"
	"fmt"
)

// NewWithdrawal is the withdrawal behind a credit that a person says came from the advance, as after a restore.
func (c Correction) NewWithdrawal(debt Debt, rules CollectionRules) (Withdrawal, error) {
	advance := debt.Advance
	if c.Kind != MissingInLedger || c.OutsideCurrency != advance.Currency {
		return Withdrawal{}, Invalid("advance_id", "only a credit in %s that the ledger lacks can be booked to the advance", advance.Currency)
	}
	if err := c.refuseRecorded(debt); err != nil {
		return Withdrawal{}, err
	}
	return Withdrawal{
		Reference: c.Reference, Bank: c.Source, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: c.FirstAmount,
		Currency: advance.Currency, Day: rules.Zone.Day(c.At()), State: Dropped, PlannedAt: c.At(),
	}, nil
}

// Fits reports whether the withdrawal has room for the correction. Money that it has none for belongs to no case.
func (c Correction) Fits(w Withdrawal) bool {
	money := c.money()
	return money.Currency == w.Currency && (money.Amount >= 0 || -money.Amount <= w.held())
}

// Debt makes a correction that fits through the withdrawal's own steps.
func (c Correction) Debt(debt Debt, rules CollectionRules) (DebtChange, error) {
	change := changeDebt(debt, rules, c.Decision.DecidedAt)
	w, money := &change.Withdrawal, c.money()
	booked := w.State == Applied || w.State == Returned
	bank := Line{Account: BankAccount, Holder: w.Bank}
	beside := Entry{Key: fmt.Sprintf("difference:%d", c.Decision.ReviewID), Movement: c.Movement, Reference: w.Reference, OccurredAt: c.At()}
	isItsEntry := w.State == Applied && c.LedgerAmount == w.Amount && c.Movement == Inward
	switch {
	case c.Kind == MissingInLedger && !booked:
		change.bookAsPaid(money.Amount, c)
	case c.Kind == AmountMismatch && isItsEntry:
		change.reverseCollection()
		change.bookAsPaid(c.FirstAmount, c)
	case c.Kind == MissingOutside && isItsEntry && c.Booked == w.Amount:
		change.reverseCollection()
		change.doubt()
	case c.Movement == Backward && w.State == Applied && -money.Amount == w.Amount && c.Booked == w.Amount:
		change.bookReturn(c.At())
	case c.Movement == Backward && w.State == Returned && money.Amount == w.Amount:
		change.receive(change.bankEntry(ReturnReversalEntry, Backward, c.At()), bank, w.Amount)
		w.State, w.Corrections = Applied, w.Corrections+1
	// The seller's money moved beside the withdrawal, as when it was taken twice or returned in part.
	case money.Amount > 0:
		beside.Kind = ExtraCollectionEntry
		change.receive(beside, bank, money.Amount)
		w.Beside += money.Amount
	default:
		beside.Kind = ExtraReturnEntry
		change.giveBack(beside, bank, -money.Amount)
		w.Beside += money.Amount
		change.retryLater(string(Returned), false)
	}
	return change.finish()
}

// bookAsPaid applies a withdrawal that the bank's record has, whatever the books thought of it.
func (c *DebtChange) bookAsPaid(amount int64, correction Correction) {
	w := &c.Withdrawal
	if w.State == Planned || w.State == Sending || w.State == Confirmed {
		c.Advance.InFlight = false
		c.Ends = append(c.Ends, w.Work(WithdrawWork), w.Work(ConfirmWork), w.Work(ApplyWork))
	}
	w.Amount, w.OccurredAt, w.SentAt = amount, correction.OutsideAt, cmp.Or(w.SentAt, correction.OutsideAt)
	c.apply()
}

func (c *DebtChange) reverseCollection() {
	w := &c.Withdrawal
	c.giveBack(c.bankEntry(CollectionReversalEntry, Inward, *w.OccurredAt), Line{Account: BankAccount, Holder: w.Bank}, w.Amount)
	w.State, w.Claimed, w.Corrections = NotPaid, claimsPaid, w.Corrections+1
	c.endDispute()
}
