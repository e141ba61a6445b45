package books

import (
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
func (c Correction) Unattached() (effects Effects) {
	other := SuspenseAccount
	if c.Account == GatewayAccount && c.Kind == UnrecordedReversal && !c.Known {
		other = OpeningAccount
	}
	effects.post(c.entry(EntryKind(other), other), c.Decision.DecidedAt)
	return effects
}

// entry moves the correction's money between the source's account and another.
func (c Correction) entry(kind EntryKind, other Account) Entry {
	money := c.money()
	return Entry{
		Key: fmt.Sprintf("difference:%d", c.Decision.ReviewID), Kind: kind, Movement: c.Movement, Reference: c.Reference,
		Currency: money.Currency, OccurredAt: c.At(),
		Lines: []Line{{Account: c.Account, Holder: c.Source, Amount: money.Amount}, {Account: other, Amount: -money.Amount}},
	}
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
