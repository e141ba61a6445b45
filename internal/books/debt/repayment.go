package debt

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// A repayment and a credit that lie further apart than this are not taken for the same money.
const repaymentWindow = 31 * 24 * time.Hour

// Transfer is a repayment that someone recorded. Its money is in the transfers account until it is paired with its
// credit at the bank.
type Transfer struct {
	MadeAdjustment
	Currency adapters.Currency
	// Credit is the reference of the bank's line that it is paired with.
	Credit string
	// Accepted says that operators have vouched for it without a credit.
	Accepted bool
	Reversed bool
	InReview bool
}

func (t Transfer) unpaired() bool { return t.Credit == "" && !t.Reversed }

// couldBe reports whether the transfer still lacks its credit, and was recorded near the time of this one.
func (t Transfer) couldBe(credit recon.Finding) bool {
	return t.unpaired() && t.Currency == credit.OutsideCurrency && t.MadeAt.Sub(credit.At()).Abs() <= repaymentWindow
}

// AsPartner is the transfer as a ledger row that a credit could be paired with. It goes by its advance's id.
func (t Transfer) AsPartner() recon.Finding {
	return recon.Finding{
		Reference: t.AdvanceID, Movement: books.Inward, LedgerAmount: t.Amount, LedgerCurrency: t.Currency, LedgerCount: 1,
		LedgerAt: &t.MadeAt, Status: string(books.RepaymentEntry),
	}
}

// RepaymentsNear returns, as partners, the transfers that a credit could be.
func RepaymentsNear(credit recon.Finding, transfers []Transfer) (partners []recon.Finding) {
	for _, transfer := range transfers {
		if recon.IsRow(credit.Reference) && transfer.couldBe(credit) {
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

func (c *Change) repay(a MadeAdjustment) error {
	if a.Amount > c.Advance.Amount {
		return books.Conflict("amount", "%d is more than the whole advance of %d", a.Amount, c.Advance.Amount)
	}
	c.receive(c.ownEntry(books.RepaymentEntry), books.Line{Account: books.TransfersAccount}, a.Amount)
	c.Transferred = &Transfer{MadeAdjustment: a, Currency: c.Advance.Currency}
	return nil
}

// reviewRepayment has a new repayment looked at if it needs a second operator. Those that neither a credit nor
// operators have borne out count together, so that splitting one does not help.
func (c *Change) reviewRepayment(a MadeAdjustment, second books.SecondOperator) {
	unproven := books.Side{Status: "unmatched", Reference: c.Seller.ID, Money: c.Advance.Money(a.Amount), Count: 1}
	for _, earlier := range c.Transfers {
		if earlier.unpaired() && !earlier.Accepted {
			unproven.Money.Amount += earlier.Amount
			unproven.Count++
		}
	}
	if !second.Needs(unproven.Money) {
		return
	}
	c.Transferred.InReview = true
	c.Advance.Disputes++
	c.Open(books.Review{
		Kind: books.UnmatchedRepayment, Case: a.Case(), Amount: a.Amount, Currency: c.Advance.Currency,
		Evidence: books.Evidence{Ours: unproven, Outside: a.side(c.Advance.Money(a.Amount)), Adjustment: a.request()},
	})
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

// PairRepayment moves the advance's oldest repayment of the credit's amount to the bank's account. The debt stays.
func PairRepayment(debt Debt, c recon.Correction, rules Rules) (Change, error) {
	money := c.Money()
	at := slices.IndexFunc(debt.Transfers, func(t Transfer) bool { return t.unpaired() && t.Amount == money.Amount })
	if at < 0 || money.Currency != debt.Advance.Currency || recon.IsTotal(c.Reference) {
		return Change{}, books.Invalid("partner", "the advance %s has no repayment of %s that lacks its credit", debt.Advance.ID, money)
	}
	change := newChange(debt, rules, c.Decision.DecidedAt)
	change.Post(c.Entry(books.RepaymentCreditEntry, books.TransfersAccount), change.now)
	transfer := debt.Transfers[at]
	transfer.Credit = c.Reference
	change.settleRepayment(transfer)
	return change.finish()
}

// refuseRecorded refuses to book a credit to an advance whose recorded repayments may be this very money: one of them
// or all together have its amount, or the debt has no room for it beside them.
func (d Debt) refuseRecorded(c recon.Correction) error {
	var sum int64
	same := false
	for _, transfer := range d.Transfers {
		if transfer.couldBe(c.Finding) {
			sum += transfer.Amount
			same = same || transfer.Amount == c.FirstAmount
		}
	}
	if recon.IsRow(c.Reference) && sum > 0 && (same || sum == c.FirstAmount || c.FirstAmount > d.Advance.Outstanding) {
		return books.Conflict("advance_id", "%[1]s has %[2]s of recorded repayments that lack a credit, and this may be that money; "+
			"pair the credit with %[1]s, or reverse the repayment first", d.Advance.ID, d.Advance.Money(sum))
	}
	return nil
}
