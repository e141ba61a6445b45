package payment

import (
	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// OnlyAtGateway is the payment of an order that only the gateway knows, if the correction is to book one.
func OnlyAtGateway(c recon.Correction) (Payment, bool) {
	payment := Payment{Gateway: c.Source, OrderID: c.Reference, Status: Unknown, Origin: adapters.Checkout, RequestedAt: c.At()}
	return payment, c.Kind == books.MissingInLedger && !books.IsRow(c.Reference)
}

// CheckCorrection refuses a refund that may be that of a second approval. Booked as the order's, it would cancel the order.
func (p Payment) CheckCorrection(c recon.Correction) error {
	if c.Kind == books.UnrecordedReversal && p.OwedToBuyer > 0 {
		return books.Conflict("action", "%s was paid twice; have the gateway asked about it, which books the refund on the right approval", p.OrderID)
	}
	return nil
}

// Correct makes the correction through the payment's own steps. It reports false if the payment has no room for it,
// as for a second charge or its refund.
func Correct(payment Payment, c recon.Correction) (Change, bool) {
	change := newChange(payment, Rules{}, books.ByPerson, c.Decision.DecidedAt)
	money := c.Money()
	refunded := payment.CancelledAmount - money.Amount
	isItsApproval := payment.Paid() && c.LedgerAmount == payment.Amount && c.LedgerCurrency == payment.Currency
	hasSecond := payment.latest(func(t Try) bool { return t.Second }) != nil
	switch {
	case hasSecond && !c.IsOfDispute() && c.Kind != books.UnrecordedReversal:
		// The record does not say which of the approvals the line is about.
		return Change{}, false
	case c.IsOfDispute():
		if money.Currency != payment.Currency || money.Amount > payment.DisputedAmount+payment.Amount {
			return Change{}, false
		}
		change.bookDispute(c)
	case c.Kind == books.RefundFailed:
		if !payment.Paid() || money.Currency != payment.Currency || money.Amount > payment.Amount {
			return Change{}, false
		}
		change.bookFailedRefund(c)
	case !c.Movement.IsOrdinary():
		return Change{}, false
	case c.Movement == books.Backward:
		if !payment.Paid() || money.Currency != payment.Currency || refunded < 0 || refunded > payment.Amount ||
			money.Amount < 0 && c.InSuspense >= -money.Amount {
			return Change{}, false
		}
		// A refund that the gateway's record lacks has failed too.
		change.Payment.RefundHasFailed = payment.RefundHasFailed || refunded < payment.CancelledAmount
		change.lowerRefundTo(refunded)
		change.refundUpTo(refunded, c.At(), nil)
	case c.Kind == books.MissingInLedger && !payment.Paid():
		change.restate(books.Side{Money: money, At: c.At()})
	case c.Kind == books.AmountMismatch && isItsApproval:
		outside := books.Side{Money: adapters.Money{Amount: c.FirstAmount, Currency: c.OutsideCurrency}, At: c.At()}
		if outside.Money.Currency == payment.Currency {
			outside.Refunded = min(payment.CancelledAmount, outside.Money.Amount)
		}
		change.restate(outside)
	case c.Kind == books.MissingOutside && isItsApproval && c.InSuspense == 0:
		change.reverseApproval()
	default:
		return Change{}, false
	}
	return change.finish(), true
}

// bookDispute books what a dispute took, or what came back. The sale and its refunds stay as they are.
func (c *Change) bookDispute(correction recon.Correction) {
	kind, amount := books.DisputeEntry, correction.Money().Amount
	if amount > 0 {
		kind = books.DisputeReversalEntry
	}
	c.post(kind, correction.Movement, amount, correction.At(), "")
	c.Payment.Corrections++
	c.Payment.DisputedAmount -= amount
}
