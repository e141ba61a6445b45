// Package debt holds the rules of collection: sellers, advances, withdrawals, and the gate before a debit.
package debt

import (
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// Debt is what is locked, in this order, to change an advance: its seller, the advance, and the withdrawal in
// question if there is one.
type Debt struct {
	Seller     Seller
	Advance    Advance
	Withdrawal Withdrawal
	// Transfers are the advance's repayments, oldest first.
	Transfers []Transfer
	// Withdrawals are the advance's, where no one of them is in question. For a repayment they are the seller's booked credits.
	Withdrawals []Withdrawal
}

// Change is a debt after something happened to it. All of it is committed together.
type Change struct {
	Debt
	books.Effects
	Wallet []WalletLine
	// Next is a withdrawal that the change plans, without its reference.
	Next *Withdrawal
	// Adjusted is an adjustment that the change makes, and Transferred a repayment that it adds or changes.
	Adjusted    *MadeAdjustment
	Transferred *Transfer
	// Before is the debt as it was.
	Before Debt

	rules Rules
	now   time.Time
	// datedAt is the time that a grant or an adjustment states, or that of the money which a write-off accompanies.
	datedAt time.Time
	// moved is what the advance's event reports, and failed says that the withdrawal has just ended without money.
	moved  Movement
	failed bool
}

func newChange(debt Debt, rules Rules, now time.Time) *Change {
	return &Change{Debt: debt, Before: debt, rules: rules, now: now}
}

// book is the one place where a seller's money changes, so that journal, advance, balance, limit and wallet cannot
// part. debt is added to what the seller owes, owed to what the seller is owed, and the other account balances them
// and any lines that the entry has already.
func (c *Change) book(entry books.Entry, other books.Line, debt, owed int64) {
	seller, advance := &c.Seller, &c.Advance
	other.Amount = owed - debt
	for _, line := range entry.Lines {
		other.Amount -= line.Amount
	}
	entry.Currency = advance.Currency
	entry.Lines = append(entry.Lines, other,
		books.Line{Account: books.AdvancesAccount, Holder: seller.ID, Amount: debt},
		books.Line{Account: books.OwedAccount, Holder: seller.ID, Amount: -owed})
	entry.Lines = slices.DeleteFunc(entry.Lines, func(line books.Line) bool { return line.Amount == 0 })
	if len(entry.Lines) == 0 {
		return
	}
	c.Post(entry, c.now)

	advance.Entries++
	advance.Outstanding += debt
	advance.Owed += owed
	seller.Balance += debt
	seller.AvailableLimit -= debt
	seller.Owed += owed

	line := seller.walletLine(entry.Kind, advance.ID, debt)
	line.Withdrawal = c.Withdrawal.Reference
	c.Wallet = append(c.Wallet, line)
	// A write-off that is undone or made again only accompanies the money that moved.
	if entry.Kind != books.WriteOffReversalEntry && (entry.Kind != books.WriteOffEntry || c.moved.Kind == "") {
		c.moved = Movement{Kind: entry.Kind, Amount: c.moved.Amount + owed - debt, Withdrawal: line.Withdrawal}
	}
}

// receive books money that came from the seller. It pays the debt, then what was written off, and the rest is owed back.
func (c *Change) receive(entry books.Entry, from books.Line, amount int64) {
	if recovered := min(amount-c.Advance.Outstanding, c.Advance.WrittenOffAmount); recovered > 0 {
		c.Advance.WrittenOffAmount -= recovered
		c.Advance.RecoveredAmount += recovered
		c.datedAt = entry.OccurredAt
		c.book(c.ownEntry(books.WriteOffReversalEntry), books.Line{Account: books.WriteOffsAccount}, recovered, 0)
	}
	towardsDebt := min(amount, c.Advance.Outstanding)
	c.Advance.CollectedAmount += towardsDebt
	c.book(entry, from, -towardsDebt, amount-towardsDebt)
}

// giveBack books money that went back to the seller. It undoes [Change.receive] in reverse order: it cancels what the
// seller is owed, then writes off again what was recovered, and only then reopens the debt.
func (c *Change) giveBack(entry books.Entry, to books.Line, amount int64) {
	fromOwed := min(amount, c.Advance.Owed)
	c.Advance.CollectedAmount -= amount - fromOwed
	c.book(entry, to, amount-fromOwed, -fromOwed)
	if again := min(amount-fromOwed, c.Advance.RecoveredAmount); again > 0 {
		c.Advance.RecoveredAmount -= again
		c.datedAt = entry.OccurredAt
		c.writeOff(again)
	}
}

// finish ends every change of a debt. It refuses one that gives back more of a withdrawal than was applied, and works
// out the advance's status, its reviews and its events.
func (c *Change) finish() (Change, error) {
	w, held := c.Withdrawal, c.Before.Withdrawal.held()
	if w.held() < min(held, 0) {
		return Change{}, books.Conflict("status", "a part of it has been returned already, and only %s can still go back; "+
			"reconciliation will find the rest", c.Advance.Money(max(held, 0)))
	}
	if w.InReview && c.Before.Withdrawal.InReview && w.side() != c.Before.Withdrawal.side() {
		c.Revisions = append(c.Revisions, books.Revision{Case: w.Case(), Ours: w.side()})
	}
	a, before := &c.Advance, c.Before.Advance
	a.Status = a.status()
	c.reviewAdvance(before)
	*a = a.With(a.Concerns)
	c.addEvents()
	return *c, nil
}

func (c *Change) reviewAdvance(before Advance) {
	a := &c.Advance
	switch {
	case a.Refused && a.Outstanding == 0:
		a.Refused = false
		c.Closes = append(c.Closes, books.Closing{Case: a.about(books.AdvanceTopic), By: books.ClosedByAgreement})
	case a.Refused && a.Outstanding != before.Outstanding:
		c.Revisions = append(c.Revisions, books.Revision{Case: a.about(books.AdvanceTopic), Ours: a.side()})
	}
	switch a.Owed {
	case before.Owed:
	case 0:
		c.Closes = append(c.Closes, books.Closing{Case: a.about(books.ExcessTopic), By: books.ClosedByAgreement})
	default:
		c.Open(books.Review{
			Kind: books.ExcessCollected, Case: a.about(books.ExcessTopic), Amount: a.Owed, Currency: a.Currency,
			Evidence: books.Evidence{Ours: books.Side{Status: "owed_to_seller", Reference: c.Seller.ID, Money: a.Money(a.Owed)}},
		})
	}
}
