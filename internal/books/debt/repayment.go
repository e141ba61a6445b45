package debt

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// repaymentWindow is how long before its credit a repayment can have been recorded.
const repaymentWindow = 31 * 24 * time.Hour

// mayBeOneTransfer reports whether a repayment and a credit may be the same money. People can record one however late.
func mayBeOneTransfer(recordedAt, creditedAt time.Time) bool {
	return creditedAt.Sub(recordedAt) <= repaymentWindow
}

// CreditBookedAlready is the status, in a review, of a repayment whose credit may have been booked to the advance before.
const CreditBookedAlready = "credit_booked_already"

// Transfer is a repayment that someone recorded. Its money is in the transfers account until it is paired with its
// credit at the bank.
type Transfer struct {
	MadeAdjustment
	SellerID string
	Currency adapters.Currency
	// Credit is the reference of the bank's line that it is paired with.
	Credit string
	// Accepted says that operators have vouched for it without a credit.
	Accepted bool
	Reversed bool
	InReview bool
}

func (t Transfer) unpaired() bool { return t.Credit == "" && !t.Reversed }

func (t Transfer) isPartWith(other Transfer) bool {
	return t.Whole > 0 && t.Whole == other.Whole && t.Key == other.Key && t.SellerID == other.SellerID
}

// couldBe reports whether the transfer still lacks its credit, which may be this one.
func (t Transfer) couldBe(credit recon.Finding) bool {
	return t.unpaired() && t.Currency == credit.OutsideCurrency && mayBeOneTransfer(t.MadeAt, credit.At())
}

// AsPartner is the transfer as a ledger row that a credit could be paired with. It goes by its advance's id.
func (t Transfer) AsPartner() recon.Finding {
	return recon.Finding{
		Reference: t.AdvanceID, Movement: books.Inward, LedgerAmount: t.transferred(), LedgerCurrency: t.Currency, LedgerCount: 1,
		LedgerAt: &t.MadeAt, Status: string(books.RepaymentEntry),
	}
}

// RepaymentsNear returns, as partners, the transfers that a credit could be. One part stands for a transfer that has several.
func RepaymentsNear(credit recon.Finding, transfers []Transfer) (partners []recon.Finding) {
	for i, transfer := range transfers {
		fits := books.IsRow(credit.Reference) && transfer.transferred() == credit.OutsideAmount && transfer.couldBe(credit)
		if fits && !slices.ContainsFunc(transfers[:i], transfer.isPartWith) {
			partners = append(partners, transfer.AsPartner())
		}
	}
	return partners
}

func (d Debt) repayment(key string) (Transfer, bool) {
	at := slices.IndexFunc(d.Transfers, func(t Transfer) bool { return t.Key == key })
	if at < 0 {
		return Transfer{}, false
	}
	return d.Transfers[at], true
}

// reversed is the sum of the repayments that have been taken back.
func (d Debt) reversed() (sum int64) {
	for _, transfer := range d.Transfers {
		if transfer.Reversed {
			sum += transfer.Amount
		}
	}
	return sum
}

func (c *Change) repay(a MadeAdjustment) error {
	if a.Amount > c.Advance.Amount {
		return books.Conflict("amount", "%d is more than the whole advance of %d", a.Amount, c.Advance.Amount)
	}
	c.receive(c.ownEntry(books.RepaymentEntry), books.Line{Account: books.TransfersAccount}, a.Amount)
	c.Transferred = &Transfer{MadeAdjustment: a, SellerID: c.Seller.ID, Currency: c.Advance.Currency}
	return nil
}

// reviewRepayment has a new repayment looked at if it needs a second operator. Those that neither a credit nor
// operators have borne out count together, so that splitting one does not help. It is also looked at if its money may
// have been booked already.
func (c *Change) reviewRepayment(a MadeAdjustment, second books.SecondOperator) {
	unproven := books.Side{Status: "unmatched", Reference: c.Seller.ID, Money: c.Advance.Money(a.transferred()), Count: 1}
	for _, earlier := range c.Transfers {
		if earlier.unpaired() && !earlier.Accepted {
			unproven.Money.Amount += earlier.transferred()
			unproven.Count++
		}
	}
	booked := c.mayBeBooked(a)
	if booked {
		unproven.Status = CreditBookedAlready
	}
	if !booked && !second.Needs(unproven.Money) {
		return
	}
	c.Transferred.InReview = true
	c.Advance.Disputes++
	c.Open(books.Review{
		Kind: books.UnmatchedRepayment, Case: a.Case(), Amount: a.Amount, Currency: c.Advance.Currency,
		Evidence: books.Evidence{Ours: unproven, Outside: a.side(c.Advance.Money(a.Amount)), Adjustment: a.request()},
	})
}

// mayBeBooked reports whether a repayment may be money that was booked from the bank's record: one of the seller's
// credits has its amount, or the advance's own come to as much.
func (d Debt) mayBeBooked(a MadeAdjustment) bool {
	var sum int64
	for _, w := range d.Withdrawals {
		switch {
		case !books.IsRow(w.Reference) || w.State != Applied || !mayBeOneTransfer(a.MadeAt, w.PlannedAt):
		case w.Amount == a.transferred():
			return true
		case w.AdvanceID == d.Advance.ID:
			sum += w.Amount
		}
	}
	return sum >= a.transferred()
}

// settleRepayment stores what became of a repayment, and ends its review.
func (c *Change) settleRepayment(transfer Transfer) {
	if transfer.InReview {
		transfer.InReview = false
		c.Advance.Disputes--
		c.Closes = append(c.Closes, books.Closing{Case: transfer.Case(), By: books.ClosedByAgreement})
	}
	c.Transferred = &transfer
}

func (c *Change) acceptRepayment(key string) {
	transfer, _ := c.repayment(key)
	transfer.Accepted = true
	c.settleRepayment(transfer)
}

// reverseRepayment opens the debt again. If a credit was paired with the repayment, that money now belongs to no case.
func (c *Change) reverseRepayment(key string) error {
	transfer, found := c.repayment(key)
	if !found {
		return books.Invalid("reverses", "the advance has no repayment with the key %q", key)
	}
	if transfer.Reversed {
		return books.Conflict("reverses", "the repayment %q has been reversed already", key)
	}
	from := books.TransfersAccount
	if transfer.Credit != "" {
		from = books.SuspenseAccount
	}
	c.giveBack(c.ownEntry(books.RepaymentReversalEntry), books.Line{Account: from}, transfer.Amount)
	c.waitBusinessDays(1)
	transfer.Reversed = true
	c.settleRepayment(transfer)
	return nil
}

// PairRepayment moves a repayment of the credit's amount to the bank's account: the advance's nearest in time, as the
// review suggests. The debt stays as it is.
func PairRepayment(debt Debt, c recon.Correction, rules Rules) (Change, error) {
	money := c.Money()
	fitting := slices.DeleteFunc(slices.Clone(debt.Transfers), func(t Transfer) bool { return !t.unpaired() || t.transferred() != money.Amount })
	if len(fitting) == 0 || money.Currency != debt.Advance.Currency || recon.IsTotal(c.Reference) {
		return Change{}, books.Invalid("partner", "the advance %s has no repayment of %s that lacks its credit", debt.Advance.ID, money)
	}
	transfer := slices.MinFunc(fitting, func(a, b Transfer) int { return cmp.Compare(a.MadeAt.Sub(c.At()).Abs(), b.MadeAt.Sub(c.At()).Abs()) })
	transfer.Credit = c.Reference
	change := newChange(debt, rules, c.Decision.DecidedAt)
	change.Post(c.Entry(books.RepaymentCreditEntry, books.TransfersAccount), change.now)
	change.settleRepayment(transfer)
	return change.finish()
}

// PairPart gives a part of a transfer the credit that another of its parts was paired with.
func PairPart(debt Debt, paired Transfer, rules Rules, now time.Time) (Change, error) {
	part, _ := debt.repayment(paired.Key)
	if part.Reversed {
		return Change{}, books.Conflict("partner", "the part of that transfer for the advance %s has been reversed; "+
			"reverse the others too, and record the transfer again", debt.Advance.ID)
	}
	part.Credit = paired.Credit
	change := newChange(debt, rules, now)
	change.settleRepayment(part)
	return change.finish()
}

// refuseRecorded refuses to book a credit to an advance if it may be money that was recorded as a repayment: one of
// the seller's has its amount or all of them do, the advance's own come to as much, or the debt has no room for it beside them.
func refuseRecorded(advance Advance, ofSeller []Transfer, c recon.Correction) error {
	var sum, total int64
	for _, transfer := range ofSeller {
		if !books.IsRow(c.Reference) || !transfer.couldBe(c.Finding) {
			continue
		}
		if transfer.transferred() == c.FirstAmount {
			return books.Conflict("advance_id", "%[1]s has a recorded repayment of this amount that lacks its credit; "+
				"pair the credit with %[1]s", transfer.AdvanceID)
		}
		total += transfer.Amount
		if transfer.AdvanceID == advance.ID {
			sum += transfer.Amount
		}
	}
	if total == c.FirstAmount && sum < total {
		return books.Conflict("advance_id", "the seller's recorded repayments that lack a credit add up to this amount; "+
			"if they are this money, record them again as one transfer with the same shares in advances, reverse the first ones, and pair the credit")
	}
	if sum > 0 && (sum >= c.FirstAmount || c.FirstAmount > advance.Outstanding+advance.WrittenOffAmount) {
		return books.Conflict("advance_id", "%s has %s of recorded repayments that lack a credit, and this may be some of that money; "+
			"if it is, record them again on that advance with the credits' amounts, reverse the first ones, and pair each credit", advance.ID, advance.Money(sum))
	}
	return nil
}
