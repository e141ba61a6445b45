package debt

import (
	"cmp"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// WithdrawalBehind is the withdrawal behind a credit that a person says came from the advance, as after a restore.
func WithdrawalBehind(advance Advance, ofSeller []Transfer, c recon.Correction, rules Rules) (Withdrawal, error) {
	if c.Kind != books.MissingInLedger || c.OutsideCurrency != advance.Currency {
		return Withdrawal{}, books.Invalid("advance_id", "only a credit in %s that the ledger lacks can be booked to the advance", advance.Currency)
	}
	if err := refuseRecorded(advance, ofSeller, c); err != nil {
		return Withdrawal{}, err
	}
	return Withdrawal{
		Reference: c.Reference, Bank: c.Source, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: c.FirstAmount,
		Currency: advance.Currency, Day: rules.Zone.Day(c.At()), State: Dropped, PlannedAt: c.At(),
	}, nil
}

// HasRoomFor reports whether the withdrawal has room for the correction. Money that it has none for belongs to no case.
func (w Withdrawal) HasRoomFor(c recon.Correction) bool {
	money := c.Money()
	// Taking the withdrawal's own entry out is never put in suspense: it is done, or refused.
	ownEntry := c.Kind == books.MissingOutside && c.Movement == books.Inward && c.LedgerAmount == w.Amount && c.InSuspense == 0
	return money.Currency == w.Currency && (money.Amount >= 0 || -money.Amount <= w.held() || ownEntry)
}

// Correct makes a correction that fits through the withdrawal's own steps.
func Correct(debt Debt, c recon.Correction, rules Rules) (Change, error) {
	change := newChange(debt, rules, c.Decision.DecidedAt)
	w, money := &change.Withdrawal, c.Money()
	booked := w.State == Applied || w.State == Returned
	bank := books.Line{Account: books.BankAccount, Holder: w.Bank}
	beside := books.Entry{Key: fmt.Sprintf("difference:%d", c.Decision.ReviewID), Movement: c.Movement, Reference: w.Reference, OccurredAt: c.At()}
	isItsEntry := w.State == Applied && c.LedgerAmount == w.Amount && c.Movement == books.Inward
	switch {
	case c.Kind == books.MissingInLedger && !booked:
		change.bookAsPaid(money.Amount, c)
	case c.Kind == books.AmountMismatch && isItsEntry:
		change.reverseCollection()
		change.bookAsPaid(c.FirstAmount, c)
	case c.Kind == books.MissingOutside && isItsEntry && c.Booked == w.Amount:
		change.reverseCollection()
		change.doubt()
	// A withdrawal that the bank never made cannot have come back.
	case c.Kind == books.MissingOutside && c.Movement == books.Inward && w.State == Returned && c.LedgerAmount == w.Amount:
		change.reverseReturn(c.At())
		change.reverseCollection()
		change.doubt()
	case c.Movement == books.Backward && w.State == Applied && -money.Amount == w.Amount && c.Booked == w.Amount:
		change.bookReturn(c.At())
	case c.Movement == books.Backward && w.State == Returned && money.Amount == w.Amount:
		change.reverseReturn(c.At())
	// The seller's money moved beside the withdrawal, as when it was taken twice or returned in part.
	case money.Amount > 0:
		beside.Kind = books.ExtraCollectionEntry
		change.receive(beside, bank, money.Amount)
		w.Beside += money.Amount
	default:
		beside.Kind = books.ExtraReturnEntry
		change.giveBack(beside, bank, -money.Amount)
		w.Beside += money.Amount
		change.retryLater(string(Returned), false)
	}
	return change.finish()
}

// bookAsPaid applies a withdrawal that the bank's record has, whatever the books thought of it.
func (c *Change) bookAsPaid(amount int64, correction recon.Correction) {
	w := &c.Withdrawal
	if w.State == Planned || w.State == Sending || w.State == Confirmed {
		c.Advance.InFlight = false
		c.Ends = append(c.Ends, w.Work(books.WithdrawWork), w.Work(books.ConfirmWork), w.Work(books.ApplyWork))
	}
	w.Amount, w.OccurredAt, w.SentAt = amount, correction.OutsideAt, cmp.Or(w.SentAt, correction.OutsideAt)
	c.apply()
}

func (c *Change) reverseCollection() {
	w := &c.Withdrawal
	c.giveBack(c.bankEntry(books.CollectionReversalEntry, books.Inward, *w.OccurredAt), books.Line{Account: books.BankAccount, Holder: w.Bank}, w.Amount)
	w.State, w.Signalled, w.Corrections = NotPaid, signalPaid, w.Corrections+1
	c.endDispute()
}

func (c *Change) reverseReturn(at time.Time) {
	w := &c.Withdrawal
	c.receive(c.bankEntry(books.ReturnReversalEntry, books.Backward, at), books.Line{Account: books.BankAccount, Holder: w.Bank}, w.Amount)
	w.State, w.Corrections = Applied, w.Corrections+1
}
