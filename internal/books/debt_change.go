package books

import (
	"slices"
	"time"
)

// Debt is what is locked, in this order, to change an advance: its seller, the advance, and the withdrawal in
// question if there is one.
type Debt struct {
	Seller     Seller
	Advance    Advance
	Withdrawal Withdrawal
	// Transfers are the advance's repayments, oldest first.
	Transfers []Transfer
}

// DebtChange is a debt after something happened to it. All of it is committed together.
type DebtChange struct {
	Debt
	Effects
	Wallet []WalletLine
	// Next is a withdrawal that the change plans, without its reference.
	Next *Withdrawal
	// Adjusted is an adjustment that the change makes, and Transferred a repayment that it adds or changes.
	Adjusted    *MadeAdjustment
	Transferred *Transfer
	// Before is the debt as it was.
	Before Debt

	rules CollectionRules
	now   time.Time
}

func changeDebt(debt Debt, rules CollectionRules, now time.Time) *DebtChange {
	return &DebtChange{Debt: debt, Before: debt, rules: rules, now: now}
}

// book is the one place where a seller's money changes, so that journal, advance, balance, limit and wallet cannot
// part. debt is added to what the seller owes, owed to what the seller is owed, and the other account balances them.
func (c *DebtChange) book(entry Entry, other Line, debt, owed int64) {
	seller, advance := &c.Seller, &c.Advance
	other.Amount = owed - debt
	entry.Currency = advance.Currency
	entry.Lines = slices.DeleteFunc([]Line{
		other, {Account: AdvancesAccount, Holder: seller.ID, Amount: debt}, {Account: OwedAccount, Holder: seller.ID, Amount: -owed},
	}, func(line Line) bool { return line.Amount == 0 })
	if len(entry.Lines) == 0 {
		return
	}
	c.post(entry, c.now)

	advance.Entries++
	advance.Outstanding += debt
	advance.Owed += owed
	seller.Balance += debt
	seller.AvailableLimit -= debt
	seller.Owed += owed
	if debt != 0 {
		c.Wallet = append(c.Wallet, seller.walletLine(entry.Kind, advance.ID, debt))
	}
}

// receive books money that came from the seller. It pays the debt, then what was written off, and the rest is owed back.
func (c *DebtChange) receive(entry Entry, from Line, amount int64) {
	if recovered := min(amount-c.Advance.Outstanding, c.Advance.WrittenOffAmount); recovered > 0 {
		c.Advance.WrittenOffAmount -= recovered
		c.book(c.ownEntry(WriteOffReversalEntry), Line{Account: WriteOffsAccount}, recovered, 0)
	}
	towardsDebt := min(amount, c.Advance.Outstanding)
	c.Advance.CollectedAmount += towardsDebt
	c.book(entry, from, -towardsDebt, amount-towardsDebt)
}

// giveBack books money that went back to the seller. It cancels what the seller is owed before it reopens the debt.
func (c *DebtChange) giveBack(entry Entry, to Line, amount int64) {
	fromOwed := min(amount, c.Advance.Owed)
	c.Advance.CollectedAmount -= amount - fromOwed
	c.book(entry, to, amount-fromOwed, -fromOwed)
}

// finish ends every change of a debt. It refuses one that gives back more of a withdrawal than was applied, and works
// out the advance's status, its reviews and its event.
func (c *DebtChange) finish() (DebtChange, error) {
	w, held := c.Withdrawal, c.Before.Withdrawal.held()
	if w.held() < min(held, 0) {
		return DebtChange{}, Conflict("status", "a part of it has been returned already, and only %s can still go back; "+
			"reconciliation will find the rest", c.Advance.Money(max(held, 0)))
	}
	if w.InReview && c.Before.Withdrawal.InReview && w.side() != c.Before.Withdrawal.side() {
		c.Revisions = append(c.Revisions, Revision{Case: w.Case(), Ours: w.side()})
	}
	a, before := &c.Advance, c.Before.Advance
	a.Status = a.status()
	c.reviewAdvance(before)
	*a = a.With(a.Concerns)
	switch {
	case a.Status == AdvanceRepaid && before.Status != AdvanceRepaid && a.CollectedAmount > before.CollectedAmount:
		c.Events = append(c.Events, Event{Type: AdvanceCollected, Data: *a, Stream: a.Stream()})
	case a.Entries != before.Entries || a.DueOn != before.DueOn:
		c.Events = append(c.Events, Event{Type: AdvanceChanged, Data: *a, Stream: a.Stream()})
	}
	return *c, nil
}

func (c *DebtChange) reviewAdvance(before Advance) {
	a := &c.Advance
	switch {
	case a.Refused && a.Outstanding == 0:
		a.Refused = false
		c.Closes = append(c.Closes, Closing{Case: a.about(AdvanceTopic), By: ClosedByAgreement})
	case a.Refused && a.Outstanding != before.Outstanding:
		c.Revisions = append(c.Revisions, Revision{Case: a.about(AdvanceTopic), Ours: a.side()})
	}
	switch a.Owed {
	case before.Owed:
	case 0:
		c.Closes = append(c.Closes, Closing{Case: a.about(ExcessTopic), By: ClosedByAgreement})
	default:
		c.Opens = append(c.Opens, Review{
			Kind: ExcessCollected, Case: a.about(ExcessTopic), Amount: a.Owed, Currency: a.Currency, Actions: []Action{MarkPaidBack},
			Evidence: Evidence{Ours: Side{Status: "owed_to_seller", Reference: c.Seller.ID, Money: a.Money(a.Owed)}},
		})
	}
}
