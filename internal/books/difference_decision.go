package books

import (
	"cmp"
	"fmt"

	"github.com/tieout/tieout/adapters"
)

// Correction is a decision to make the ledger agree with the outside on one difference.
type Correction struct {
	Finding
	Source   string
	Account  Account
	Decision Decision
	// InSuspense is what the suspense account holds under the reference, and Booked all that the source's account does.
	InSuspense, Booked int64
	// OriginalIsOpen says that the approval or withdrawal behind a reversal is itself a difference still.
	OriginalIsOpen bool
}

// money is what to add to the source's account. Of several outside rows it is the earliest: the others stay a difference.
func (c Correction) money() adapters.Money {
	if c.Movement == Inward && c.LedgerCurrency == "" && !IsTotal(c.Reference) {
		return adapters.Money{Amount: c.FirstAmount, Currency: c.OutsideCurrency}
	}
	return c.Gap()
}

// Check refuses a correction that has to wait for another, or that no entry can make.
func (c Correction) Check() error {
	if c.Movement == Backward && c.OriginalIsOpen {
		return Conflict("action", "decide the difference about the original %s first", c.Reference)
	}
	if c.Movement == Backward && c.LedgerCurrency != "" && c.Gap().Currency != c.LedgerCurrency {
		return Conflict("action", "the reversal is in another currency than the ledger's; accept it with a reason")
	}
	return nil
}

// Unattached books the correction against no case: a reversal of something from before the books began goes to the
// opening account, and anything else to suspense.
func (c Correction) Unattached() Effects {
	other, money := SuspenseAccount, c.money()
	if c.Account == GatewayAccount && c.Kind == UnrecordedReversal && !c.Known {
		other = OpeningAccount
	}
	return Effects{Entries: []Entry{{
		Key: fmt.Sprintf("difference:%d", c.Decision.ReviewID), Kind: string(other), Movement: c.Movement, Reference: c.Reference,
		Currency: money.Currency, OccurredAt: c.At(),
		Lines: []Line{{Account: c.Account, Holder: c.Source, Amount: money.Amount}, {Account: other, Amount: -money.Amount}},
	}}}
}

// NewPayment is the payment of an order that only the gateway knows, if the correction is to book one.
func (c Correction) NewPayment() (Payment, bool) {
	payment := Payment{Gateway: c.Source, OrderID: c.Reference, Status: Unknown, Origin: adapters.Checkout, RequestedAt: c.At()}
	return payment, c.Kind == MissingInLedger && !isRow(c.Reference)
}

// Payment makes the correction through the payment's own steps. It reports false if the payment has no room for it,
// as for a second charge or its refund.
func (c Correction) Payment(payment Payment) (PaymentChange, bool) {
	change := changePayment(payment, ByPerson, c.Decision.DecidedAt)
	money := c.money()
	refunded := payment.CancelledAmount - money.Amount
	isItsApproval := payment.Paid() && c.LedgerAmount == payment.Amount && c.LedgerCurrency == payment.Currency
	switch {
	case c.Movement == Backward:
		if !payment.Paid() || money.Currency != payment.Currency || refunded < 0 || refunded > payment.Amount ||
			money.Amount < 0 && c.InSuspense >= -money.Amount {
			return PaymentChange{}, false
		}
		change.lowerRefundTo(refunded)
		change.refundUpTo(refunded, c.At(), nil)
	case c.Kind == MissingInLedger && !payment.Paid():
		change.restate(Side{Money: money, At: c.At()})
	case c.Kind == AmountMismatch && isItsApproval:
		outside := Side{Money: adapters.Money{Amount: c.FirstAmount, Currency: c.OutsideCurrency}, At: c.At()}
		if outside.Money.Currency == payment.Currency {
			outside.Refunded = min(payment.CancelledAmount, outside.Money.Amount)
		}
		change.restate(outside)
	case c.Kind == MissingOutside && isItsApproval && c.InSuspense == 0:
		change.reverseApproval()
	default:
		return PaymentChange{}, false
	}
	return change.finish(), true
}

// NewWithdrawal is the withdrawal behind a credit that a person says came from the advance, as after a restore.
func (c Correction) NewWithdrawal(advance Advance, rules CollectionRules) (Withdrawal, error) {
	if c.Kind != MissingInLedger || c.OutsideCurrency != advance.Currency {
		return Withdrawal{}, Invalid("advance_id", "only a credit in %s that the ledger lacks can be booked to the advance", advance.Currency)
	}
	return Withdrawal{
		Reference: c.Reference, Bank: c.Source, AdvanceID: advance.ID, SellerID: advance.SellerID, Amount: c.FirstAmount,
		Currency: advance.Currency, Day: rules.Zone.Day(c.At()), State: Dropped, PlannedAt: c.At(),
	}, nil
}

// Debt makes the correction through the withdrawal's own steps. It reports false if the withdrawal has no room for it.
func (c Correction) Debt(debt Debt, rules CollectionRules) (DebtChange, bool) {
	change := changeDebt(debt, rules, c.Decision.DecidedAt)
	w, money := &change.Withdrawal, c.money()
	booked := w.State == Applied || w.State == Returned
	bank := Line{Account: BankAccount, Holder: w.Bank}
	beside := Entry{Key: fmt.Sprintf("difference:%d", c.Decision.ReviewID), Movement: c.Movement, Reference: w.Reference, OccurredAt: c.At()}
	isItsEntry := w.State == Applied && c.LedgerAmount == w.Amount && c.Movement == Inward
	switch {
	case money.Currency != w.Currency || money.Amount < 0 && -money.Amount > c.Booked-c.InSuspense:
		return DebtChange{}, false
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
		change.receive(change.bankEntry("return_reversal", Backward, c.At()), bank, w.Amount)
		w.State, w.Corrections = Applied, w.Corrections+1
	// The seller's money moved beside the withdrawal, as when it was taken twice or returned in part.
	case money.Amount > 0:
		beside.Kind = "extra_collection"
		change.receive(beside, bank, money.Amount)
	default:
		beside.Kind = "extra_return"
		change.giveBack(beside, bank, -money.Amount)
	}
	return change.finish(), true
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
	c.giveBack(c.bankEntry("collection_reversal", Inward, *w.OccurredAt), Line{Account: BankAccount, Holder: w.Bank}, w.Amount)
	w.State, w.Claimed, w.Corrections = NotPaid, claimsPaid, w.Corrections+1
	c.endDispute()
}
