package words

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

// SettlementHeadline says in one sentence how a gateway has paid.
func (v Voice) SettlementHeadline(r settlement.Report) string {
	money := func(amount int64) string { return v.Money(r.Money(max(amount, -amount))) }
	var findings []string
	if paid := r.Sum(books.PayoutMissing, books.PayoutMismatch, books.LineDoesNotAddUp); paid < 0 {
		findings = append(findings, v.T("paid %s too little", money(paid)))
	} else if paid > 0 {
		findings = append(findings, v.T("paid %s too much", money(paid)))
	}
	if fees := r.Sum(books.FeeMismatch); fees < 0 {
		findings = append(findings, v.T("charged %s above the contract", money(fees)))
	} else if fees > 0 {
		findings = append(findings, v.T("charged %s below the contract", money(fees)))
	}
	switch {
	case r.Failure != "":
		return v.T("The settlement of %s could not be checked: %s", r.Gateway, v.Cause(r.Failure))
	case len(findings) == 2:
		return v.T("%s has %s, and %s.", r.Gateway, findings[0], findings[1])
	case len(findings) == 1:
		return v.T("%s has %s.", r.Gateway, findings[0])
	case r.Result == recon.Differences:
		return v.Plural(len(r.Differences)+r.Unlisted, "%[2]s has %[1]s difference.", "%[2]s has %[1]s differences.", r.Gateway)
	case r.Result == recon.Incomplete:
		return v.T("No difference was found, but the payouts of %s could not all be checked.", r.Gateway)
	default:
		return v.T("%s has paid all that is due: %s.", r.Gateway, money(r.Received))
	}
}

// Step is a row of the sum from what a gateway owes to what the bank received.
type Step struct {
	Name   string
	Amount int64
}

// Bridge lists that sum. Its last row is the total of the others.
func (v Voice) Bridge(r settlement.Report) []Step {
	if len(r.Payouts) == 0 {
		return nil
	}
	steps := []Step{{v.T("Owed by contract"), r.Owed}}
	for _, step := range []Step{
		{v.T("Fees that differ from the contract"), r.Sum(books.FeeMismatch)},
		{v.T("Lines that do not add up"), r.Sum(books.LineDoesNotAddUp)},
		{v.T("Held back"), -r.Held},
		{v.T("Not yet due"), -r.NotYetDue},
		{v.T("Payouts that are missing"), r.Sum(books.PayoutMissing)},
		{v.T("Payouts of another amount"), r.Sum(books.PayoutMismatch)},
		{v.T("Differences that were accepted"), r.Accepted},
	} {
		if step.Amount != 0 {
			steps = append(steps, step)
		}
	}
	return append(steps, Step{v.T("Received at the bank"), r.Received})
}

// SettlementDifference says what was found.
func (v Voice) SettlementDifference(r settlement.Report, d settlement.Difference) string {
	expected, other := v.Money(r.Money(d.Expected)), v.Money(r.Money(d.Expected+d.Amount))
	switch {
	case d.Changed && d.Amount == 0:
		return v.T("The gateway has moved the line of %s to another payout, or has changed its gross and fee. Its net is still %s.", d.Reference, expected)
	case d.Changed:
		return v.T("The line of %s had a net of %s. The gateway has changed it, and its net is now %s.", d.Reference, expected, other)
	case d.Kind == books.FeeMismatch:
		return v.Plural(d.Count, "%s line of %s is charged %s: %s in all, where the contract gives %s.",
			"%s lines since %s are charged %s: %s in all, where the contract gives %s.",
			d.Since, v.feeRate(d.Reference), v.Money(r.Money(d.Expected-d.Amount)), expected)
	case d.Kind == books.LineDoesNotAddUp:
		return v.Plural(d.Count, "%s line, of %s, has a net of %s, but gross minus fee is %s.",
			"%s lines, such as that of %s, have a net of %s, but gross minus fee is %s.", d.Reference, other, expected)
	case d.Kind == books.PayoutLate:
		return v.Plural(d.Count, "%s sale of %s is paid out later than the contract says. Business days late: %d.",
			"%s sales since %s are paid out later than the contract says. Business days late: %d.", d.Since, d.DaysLate)
	case d.Kind == books.PayoutMissing:
		return v.T("The payout of %s, %s, has not reached the bank.", d.Reference, expected)
	case d.Kind == books.PayoutMismatch:
		return v.T("The payout of %s should be %s, and the bank received %s.", d.Reference, expected, other)
	case d.Kind == books.UnexplainedCredit:
		return v.T("On %s the bank received %s from the gateway that no payout explains.", d.Reference, other)
	default:
		return v.T("%s of %s: we have %s, and the gateway has settled %s.", d.Reference, d.Since, expected, other)
	}
}

// LikelyCause says what most often lies behind a difference.
func (v Voice) LikelyCause(d settlement.Difference) string {
	if d.Changed {
		return v.T("The gateway has corrected the line, or the two files are of different accounts.")
	}
	switch d.Kind {
	case books.FeeMismatch:
		return v.T("The gateway has changed the rate, or this payment method has a different rate.")
	case books.LineDoesNotAddUp:
		return v.T("A charge, such as an instalment fee, is in the net and in no column that was read.")
	case books.PayoutLate:
		return v.T("The gateway has lengthened its cycle, or a holiday is missing from the list.")
	case books.PayoutMissing:
		return v.T("The gateway has held the payout, or has sent it to another account or under another name.")
	case books.PayoutMismatch:
		return v.T("The gateway has held or charged something that its lines do not show, or the file has only a part of this payout.")
	case books.UnexplainedCredit:
		return v.T("It is another merchant id's payout, a hold that was released, or a payout whose lines the file lacks.")
	case books.MissingOutside, books.NotSettled:
		return v.T("The payment was never captured, was made at another gateway, or was left out of the settlement.")
	case books.MissingInLedger:
		return v.T("The buyer paid, and the order was lost or marked failed.")
	case books.Duplicate:
		return v.T("The buyer was charged twice.")
	case books.UnrecordedReversal:
		return v.T("Someone refunded it in the gateway's console.")
	case books.AmountMismatch:
		return v.T("A discount or points are counted on one side only.")
	default:
		return v.T("The gateway has moved money that our books do not have.")
	}
}

// SettlementNotes says what was not checked, and the effective rate.
func (v Voice) SettlementNotes(r settlement.Report) (notes []string) {
	if len(r.Fees) > 0 {
		notes = append(notes, v.T("The effective fee rate is %s. It includes VAT where neither the lines nor the contract state that apart.", r.FeeRate()))
	}
	if r.Unlisted > 0 {
		notes = append(notes, v.T("Smaller differences about orders that are not listed: %s.", Count(r.Unlisted)))
	}
	notes = append(notes, v.gaps(r)...)
	for _, unchecked := range r.Unchecked {
		notes = append(notes, v.T("Not checked: %s", v.omission(unchecked, v.Money(r.Money(unchecked.Amount)))))
	}
	return notes
}

func (v Voice) gaps(r settlement.Report) (notes []string) {
	for _, gap := range r.Gaps {
		days := string(gap.First)
		if gap.Last != gap.First {
			days = v.T("%s to %s", gap.First, gap.Last)
		}
		if gap.OfStatement {
			notes = append(notes, v.T("The bank's statement does not cover %s.", days))
		} else {
			notes = append(notes, v.T("The gateway's lines do not cover the payouts of %s.", days))
		}
	}
	return notes
}

func (v Voice) omission(u settlement.Unchecked, money string) string {
	count := Count(u.Count)
	switch u.What {
	case settlement.FeesUnchecked:
		return v.T("the fees of sales for which no rate is given (%s; %s).", count, money)
	case settlement.DatesUnchecked:
		return v.T("the payout dates of sales for which no business days are given (%s; %s).", count, money)
	case settlement.BeforeGoLive:
		return v.T("lines of payments from before our orders begin (%s; %s).", count, money)
	case settlement.AfterTheOrders:
		return v.T("lines from after our orders end (%s; %s).", count, money)
	case settlement.NotReported:
		return v.T("lines of payments that were never reported (%s; %s).", count, money)
	case settlement.NotYetSettled:
		return v.T("sales and refunds of days that the lines do not reach (%s; %s).", count, money)
	case settlement.OtherCredits:
		return v.T("the gateway's credits on days that its lines do not cover (%s; %s).", count, money)
	case settlement.OtherDays:
		return v.T("payouts of other days that differ, which count as not yet due here (%s; %s).", count, money)
	case settlement.NoPayouts:
		return v.T("fees and payouts, because the gateway's file has none. Use its settlement file.")
	default:
		return v.T("whether the payouts reached the bank, because there is no statement.")
	}
}

func (v Voice) settlementAlert(r settlement.Report) Notice {
	const mostLines = 8
	lines := []string{v.SettlementHeadline(r)}
	var advice []string
	for _, d := range r.Differences[:min(len(r.Differences), mostLines)] {
		lines = append(lines, v.SettlementDifference(r, d))
		if next := v.next(v.Advice(d.ReviewKind())); !slices.Contains(advice, next) {
			advice = append(advice, next)
		}
	}
	if more := len(r.Differences) + r.Unlisted - (len(lines) - 1); more > 0 {
		lines = append(lines, v.T("and %s more", Count(more)))
	}
	if r.Failure != "" {
		lines = append(lines, v.rawLine(v.RawText(r.Failure)))
		advice = append(advice, v.next(v.T("fix the cause, then run `tieout settlement check %s`.", r.Gateway)))
	}
	if len(r.Gaps) > 0 {
		advice = append(advice, v.next(v.T("import the files for the days that are not covered, then run `tieout settlement check %s`.", r.Gateway)))
	}
	return v.notice("/settlements/"+r.Gateway, v.T("Open the settlement"), slices.Concat(lines, v.gaps(r), advice)...)
}

// settlementKind is [Voice.kind] for settlement's reviews.
func (v Voice) settlementKind(kind books.ReviewKind) (title, advice string) {
	switch kind {
	case books.NotSettled:
		return v.T("sales that the gateway has not settled"), v.T("send the gateway the review's workbook, and ask which payout includes these sales.")
	case books.LineDoesNotAddUp:
		return v.T("lines whose net is not their gross minus the fee"), v.T("send the gateway the review's workbook, and ask what else it deducted.")
	case books.FeeMismatch:
		return v.T("a fee that is not the contract's"), v.T("send the gateway the review's workbook, and ask it to correct the fees. If the rate was agreed, add it to `contract` in the configuration.")
	case books.PayoutLate:
		return v.T("paid out later than the contract says"), v.T("ask the gateway why its payout cycle has changed. If that was agreed, add it to `contract` in the configuration.")
	case books.PayoutMissing:
		return v.T("a payout has not reached the bank"), v.T("ask the gateway when and to which account it sent the payout. The review closes when the money arrives.")
	case books.PayoutMismatch:
		return v.T("a payout of another amount"), v.T("ask the gateway what it held back or added. The review closes if the rest arrives.")
	case books.UnexplainedCredit:
		return v.T("a credit from the gateway that no payout explains"), v.T("ask the gateway what the credit is for, and import its lines if there are any.")
	case books.UnmatchedOrders:
		return v.T("orders on which the lines and the ledger differ"), v.T("look the workbook's orders up in the order service, and report what the ledger lacks.")
	case books.ChangedLines:
		return v.T("lines that the gateway has changed"), v.T("ask the gateway why it changed them. Then book the new lines, or keep the old ones.")
	default:
		return v.Word(string(kind)), v.T("open the review.")
	}
}

// settlementFinding is [Voice.Finding] for settlement's reviews.
func (v Voice) settlementFinding(r books.Review) string {
	e := r.Evidence
	if r.Kind == books.NotSettled || r.Kind == books.UnmatchedOrders || r.Kind == books.ChangedLines {
		return v.T("Orders: %s, such as %s. The earliest is of %s, and they differ by %s in all.",
			Count(e.Outside.Count), e.Outside.Reference, e.Outside.Text, v.Money(r.Money()))
	}
	d := settlement.Difference{
		Kind: r.Kind, Reference: e.Outside.Reference, Count: e.Outside.Count, Since: books.Day(e.Outside.Text), DaysLate: e.DaysLate,
		Expected: e.Ours.Money.Amount, Amount: e.Outside.Money.Amount - e.Ours.Money.Amount,
	}
	if r.Kind == books.FeeMismatch {
		d.Amount = -d.Amount
	}
	return v.SettlementDifference(settlement.Report{Currency: r.Currency}, d)
}

// settlementConsequence is [Voice.Consequence] for settlement's reviews.
func (v Voice) settlementConsequence(r books.Review, action books.Action) string {
	switch isOfPayout := r.Kind == books.PayoutMissing || r.Kind == books.PayoutMismatch; {
	case r.Kind == books.ChangedLines && action == books.BookOutside:
		return v.T("Takes the gateway's new lines in place of the old, and books the change by new entries.")
	case r.Kind == books.ChangedLines:
		return v.T("Keeps the lines as they were first stored.")
	case action == books.BookOutside:
		return v.T("Books the difference of %s to suspense. If the money arrives later, that is reversed.", v.Money(r.Money()))
	case isOfPayout:
		return v.T("Books nothing. The difference stays in the gateway's payouts due, and is not raised again unless it changes.")
	default:
		return v.T("Books nothing. These are not raised again, but later ones with the same cause are.")
	}
}
