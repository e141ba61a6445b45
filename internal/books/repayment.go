package books

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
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
func (t Transfer) couldBe(credit Finding) bool {
	return t.unpaired() && t.Currency == credit.OutsideCurrency && t.MadeAt.Sub(credit.At()).Abs() <= repaymentWindow
}

// AsPartner is the transfer as a ledger row that a credit could be paired with. It goes by its advance's id.
func (t Transfer) AsPartner() Finding {
	return Finding{
		Reference: t.AdvanceID, Movement: Inward, LedgerAmount: t.Amount, LedgerCurrency: t.Currency, LedgerCount: 1,
		LedgerAt: &t.MadeAt, Status: string(Repayment),
	}
}

// RepaymentsNear returns, as partners, the transfers that a credit could be.
func RepaymentsNear(credit Finding, transfers []Transfer) (partners []Finding) {
	for _, transfer := range transfers {
		if isRow(credit.Reference) && transfer.couldBe(credit) {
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

func (c *DebtChange) repay(a MadeAdjustment) error {
	if a.Amount > c.Advance.Amount {
		return Conflict("amount", "%d is more than the whole advance of %d", a.Amount, c.Advance.Amount)
	}
	c.receive(c.ownEntry(RepaymentEntry), Line{Account: TransfersAccount}, a.Amount)
	c.Transferred = &Transfer{MadeAdjustment: a, Currency: c.Advance.Currency}
	return nil
}

// reviewRepayment has a new repayment looked at if it needs a second operator. Those that neither a credit nor
// operators have borne out count together, so that splitting one does not help.
func (c *DebtChange) reviewRepayment(a MadeAdjustment, second SecondOperator) {
	unproven := Side{Status: "unmatched", Reference: c.Seller.ID, Money: c.Advance.Money(a.Amount), Count: 1}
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
	c.Opens = append(c.Opens, Review{
		Kind: UnmatchedRepayment, Case: a.Case(), Amount: a.Amount, Currency: c.Advance.Currency,
		Actions:  []Action{Accept, ReverseOurs},
		Evidence: Evidence{Ours: unproven, Outside: a.side(c.Advance.Money(a.Amount)), Adjustment: &a},
	})
}

// settleRepayment stores what became of a repayment, and ends its review.
func (c *DebtChange) settleRepayment(transfer Transfer) {
	if transfer.InReview {
		transfer.InReview = false
		c.Advance.Disputes--
		c.Closes = append(c.Closes, Closing{Case: transfer.Case(), By: ClosedByAgreement})
	}
	c.Transferred = &transfer
}

func (c *DebtChange) acceptRepayment(key string) {
	transfer, _ := c.repayment(key)
	transfer.Accepted = true
	c.settleRepayment(transfer)
}

// reverseRepayment opens the debt again. If a credit was paired with the repayment, that money now belongs to no case.
func (c *DebtChange) reverseRepayment(key string) error {
	transfer, found := c.repayment(key)
	if !found {
		return Invalid("reverses", "the advance has no repayment with the key %q", key)
	}
	if transfer.Reversed {
		return Conflict("reverses", "the repayment %q has been reversed already", key)
	}
	from := TransfersAccount
	if transfer.Credit != "" {
		from = SuspenseAccount
	}
	c.giveBack(c.ownEntry(RepaymentReversalEntry), Line{Account: from}, transfer.Amount)
	c.waitBusinessDays(1)
	transfer.Reversed = true
	c.settleRepayment(transfer)
	return nil
}

// PairRepayment moves the advance's oldest repayment of the credit's amount to the bank's account. The debt stays.
func (c Correction) PairRepayment(debt Debt, rules CollectionRules) (DebtChange, error) {
	money := c.money()
	at := slices.IndexFunc(debt.Transfers, func(t Transfer) bool { return t.unpaired() && t.Amount == money.Amount })
	if at < 0 || money.Currency != debt.Advance.Currency || IsTotal(c.Reference) {
		return DebtChange{}, Invalid("partner", "the advance %s has no repayment of %s that lacks its credit", debt.Advance.ID, money)
	}
	change := changeDebt(debt, rules, c.Decision.DecidedAt)
	change.post(c.entry(RepaymentCreditEntry, TransfersAccount), change.now)
	transfer := debt.Transfers[at]
	transfer.Credit = c.Reference
	change.settleRepayment(transfer)
	return change.finish()
}

// refuseRecorded refuses to book a credit to an advance whose recorded repayments may be this very money: one of them
// or all together have its amount, or the debt has no room for it beside them.
func (c Correction) refuseRecorded(debt Debt) error {
	var sum int64
	same := false
	for _, transfer := range debt.Transfers {
		if transfer.couldBe(c.Finding) {
			sum += transfer.Amount
			same = same || transfer.Amount == c.FirstAmount
		}
	}
	if isRow(c.Reference) && sum > 0 && (same || sum == c.FirstAmount || c.FirstAmount > debt.Advance.Outstanding) {
		return Conflict("advance_id", "%[1]s has %[2]s of recorded repayments that lack a credit, and this may be that money; "+
			"pair the credit with %[1]s, or reverse the repayment first", debt.Advance.ID, debt.Advance.Money(sum))
	}
	return nil
}
