package words

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// Word names a status, an origin or another of tieout's own terms.
func (v Voice) Word(term string) string {
	if translated, ok := koreanTerms[term]; ok && v.Language == Korean {
		return translated
	}
	return strings.ReplaceAll(term, "_", " ")
}

// Kind says in a few words what a review is about.
func (v Voice) Kind(kind books.ReviewKind) string {
	title, _ := v.kind(kind)
	return title
}

// Advice says where to look before deciding a review.
func (v Voice) Advice(kind books.ReviewKind) string {
	_, advice := v.kind(kind)
	return advice
}

func (v Voice) kind(kind books.ReviewKind) (title, advice string) {
	switch kind {
	case books.UnresolvedPayment:
		return v.T("still unknown"), v.T("look the order up in the gateway's console, then mark it succeeded or failed.")
	case books.PaymentMismatch:
		return v.T("the gateway has another amount or order"), v.T("compare the order in the order service with the gateway's console.")
	case books.ApprovedAfterFailed:
		return v.T("approved after it had failed"), v.T("the buyer may have paid. Deliver the order or refund it, and book the approval.")
	case books.ApprovalTakenBack:
		return v.T("an approval was taken back"), v.T("check in the gateway's console whether the buyer has paid. Do not deliver the order until you know.")
	case books.RefundMismatch:
		return v.T("a refund has failed, or the gateway has refunded less than is booked"), v.T("check in the gateway's console whether the refund went through.")
	case books.PaidTwice:
		return v.T("the buyer has paid twice"), v.T("check in the order service that the buyer meant to pay once, then cancel this payment.")
	case books.UnresolvedAttempt:
		return v.T("one attempt is still unknown"), v.T("look in the gateway's console for every payment of this order, then mark the attempt succeeded or failed.")
	case books.UnresolvedCancel:
		return v.T("a cancel is owed, and could not be made"), v.T("refund it in the gateway's console, or fix the cause. Then choose cancel. tieout looks the payment up first, so it does not refund twice.")
	case books.UnresolvedRefund:
		return v.T("a refund is still unknown"), v.T("look at the order's refunds in the gateway's console, then mark it succeeded or failed.")
	case books.UnresolvedWithdrawal:
		return v.T("the withdrawal is still unclear"), v.T("look for the reference on our bank statement, then mark the withdrawal succeeded or failed. tieout does not debit this advance again until you decide.")
	case books.UnappliedWithdrawal:
		return v.T("withdrawn, and could not be booked"), v.T("fix the cause, and run `tieout verify`. Then mark the withdrawal succeeded, which books it.")
	case books.UncheckedWithdrawal:
		return v.T("the bank cannot be asked about a withdrawal in doubt"),
			v.T("look for the reference on our bank statement. If the money arrived, book the withdrawal.")
	case books.LateSuccess:
		return v.T("the bank has a withdrawal that we marked as failed"), v.T("look for the reference on our bank statement. If the money arrived, book the withdrawal.")
	case books.ReportedReturn:
		return v.T("a withdrawal is said to be returned"), v.T("check on our bank statement that the money went back. If you book the return, tieout will debit the seller again.")
	case books.OldBatchUnclear:
		return v.T("the old batch's withdrawal is unclear"), v.T("look for the withdrawal on our bank statement, then mark it succeeded or failed. tieout does not debit this advance again until you decide.")
	case books.CutoverDifference:
		return v.T("tieout and the old batch disagree"), v.T("find out for each row whether tieout or the old batch is right.")
	case books.LateRefusal:
		return v.T("the bank refused a withdrawal that is booked"), v.T("look for the reference on our bank statement. If the money did not arrive, reverse the withdrawal.")
	case books.CollectionRefused:
		return v.T("the bank refuses to debit the seller"), v.T("contact the seller, then collect again or write the advance off.")
	case books.ExcessCollected:
		return v.T("more was received than was owed"), v.T("send the excess back to the seller yourself, then mark it paid back.")
	case books.RequestedAdjustment:
		return v.T("an adjustment waits for approval"), v.T("check the request with whoever made it. The advance is not debited until you decide.")
	case books.RequestedReversal:
		return v.T("an offset's reversal waits for approval"), v.T("check that the seller's payout was not made, or was made without this deduction. Then approve or reject the reversal.")
	case books.RequestedClose:
		return v.T("a month's close waits for approval"), v.T("check the unfinished items that it carries forward. A closed month cannot be opened again.")
	case books.RequestedEntry:
		return v.T("a manual entry waits for approval"), v.T("check its day, its accounts and its reason with whoever made it.")
	case books.RequestedRule:
		return v.T("a standing rule waits for approval"), v.T("check its condition and its limits. Once it is approved, it decides reviews without asking anyone.")
	case books.UnmatchedRepayment:
		return v.T("a repayment is not matched with a bank credit yet"),
			v.T("look for the transfer on our bank statement. This review closes when you pair that credit with the repayment. Until then, tieout does not debit the advance.")
	case books.RunAboveLimit:
		return v.T("the run waits for approval"), v.T("check the list from `tieout collect --dry-run`, then approve or reject it.")
	case books.MissingInLedger:
		return v.T("at the provider, but not in the ledger"), v.T("look the reference up in your orders or withdrawals. Its report to tieout may have been lost.")
	case books.MissingOutside:
		return v.T("in the ledger, but not at the provider"), v.T("look the reference up at the provider. The money may never have arrived.")
	case books.AmountMismatch:
		return v.T("the provider has a different amount or currency"), v.T("compare the order's amount with the provider's.")
	case books.Duplicate:
		return v.T("charged or withdrawn twice"), v.T("book the second one, and give the money back to whoever paid.")
	case books.UnrecordedReversal:
		return v.T("money went out that is not booked"), v.T("find out in the provider's console what it was, and book it.")
	case books.Dispute:
		return v.T("a dispute took money, or gave it back"), v.T("answer the dispute in the gateway's console before its deadline, and book the line.")
	case books.RefundFailed:
		return v.T("a refund did not reach the buyer"), v.T("book the failed refund, and repay the buyer another way.")
	case books.Unclassified:
		return v.T("a line of an unknown kind moved money"), v.T("look the line up in the gateway's console, then book it to suspense or accept it.")
	default:
		return v.settlementKind(kind)
	}
}

// Finding states a review's evidence in one line.
func (v Voice) Finding(r books.Review) string {
	if particular := v.attemptFinding(r); particular != "" {
		return particular
	}
	e := r.Evidence
	switch {
	case r.Topic == books.SettlementTopic:
		return v.settlementFinding(r)
	case r.Kind == books.RequestedClose:
		return v.closeFinding(r)
	case e.Entry != nil:
		return v.entryFinding(*e.Entry)
	case e.Rule != nil:
		return v.Rule(*e.Rule)
	case r.Kind == books.CutoverDifference:
		return v.rowDifferences(r)
	case r.Kind == books.UnappliedWithdrawal:
		return v.T("The bank confirmed it, but booking failed: %s", v.Cause(e.Cause))
	case r.Kind == books.UncheckedWithdrawal:
		return v.T("tieout could not find out the outcome: %s", v.Cause(e.Cause))
	case e.Ours.SignOfSuccess:
		return v.T("This withdrawal is for the advance %s, and was sent at %s. The bank once answered that it was paid or in progress, so the money may have moved. Last answer: %s",
			e.Ours.Reference, v.Time(r.Source, e.Ours.At), cmp.Or(v.Code(r.Code), v.Cause(e.Cause)))
	case e.Cause != "" && r.Code == "":
		return v.T("tieout could not find out the outcome: %s", v.Cause(e.Cause))
	case r.Kind == books.UnresolvedWithdrawal:
		return v.T("This withdrawal is for the advance %s, and was sent at %s. Last answer: %s", e.Ours.Reference, v.Time(r.Source, e.Ours.At), v.Code(r.Code))
	case e.Cause != "":
		return v.Plural(e.Attempts, "tieout asked %s time. Last answer: %s", "tieout asked %s times. Last answer: %s", v.Code(r.Code))
	case r.Kind == books.ExcessCollected:
		return v.T("%s is owed to the seller %s.", v.Money(e.Ours.Money), e.Ours.Reference)
	case r.Kind == books.RunAboveLimit:
		return v.Plural(e.Ours.Count,
			"%s advance of %s waits. The day's total would be %s, but the limit without approval is %s.",
			"%s advances of %s in all wait. The day's total would be %s, but the limit without approval is %s.",
			v.Money(e.Ours.Money), v.Money(r.Money()), v.Money(e.Outside.Money))
	case r.Kind == books.RequestedReversal:
		return v.T("The offset %s withheld %s from the seller %s. Its reversal was requested by %s",
			e.Outside.Reference, v.Money(r.Money()), e.Ours.Reference, e.Outside.Text)
	case e.Adjustment != nil:
		a, kind := e.Adjustment, v.Word(e.Adjustment.Kind)
		if a.OccurredAt != "" {
			kind += " (" + a.OccurredAt + ")"
		}
		return v.T("%s of %s on the advance %s, by %s: %s", kind, v.Money(r.Money()), a.AdvanceID, a.MadeBy, books.Printable(a.Reason))
	case r.Code == "" || r.Code == e.Outside.Status:
		return v.T("Ours: %s. Theirs: %s.", v.side(e.Ours, r), v.side(e.Outside, r))
	default:
		return v.T("Ours: %s. Theirs: %s.", v.side(e.Ours, r), v.side(e.Outside, r)+" ("+v.Code(r.Code)+")")
	}
}

func (v Voice) side(s books.Side, r books.Review) string {
	if s == (books.Side{}) {
		return v.T("nothing")
	}
	var parts []string
	if s.Status != "" {
		parts = append(parts, v.Code(s.Status))
	}
	if s.Reference != "" && s.Reference != r.Reference {
		parts = append(parts, s.Reference)
	}
	if s.Money.Currency != "" {
		parts = append(parts, v.Money(s.Money))
	}
	if s.Refunded != 0 {
		s.Money.Amount = s.Refunded
		parts = append(parts, v.T("%s refunded", v.Money(s.Money)))
	}
	if s.RefundPending != 0 {
		s.Money.Amount = s.RefundPending
		parts = append(parts, v.T("a refund of %s under way", v.Money(s.Money)))
	}
	if s.FailedRefunds.Amount != 0 {
		s.Money.Amount = s.FailedRefunds.Amount
		parts = append(parts, v.T("a refund of %s failed", v.Money(s.Money)))
	}
	return strings.Join(parts, ", ")
}

// Precedent says how similar reviews were decided, or nothing if none was.
func (v Voice) Precedent(decisions []books.Decision) string {
	if len(decisions) == 0 {
		return ""
	}
	last := fmt.Sprintf("%s (%.80s)", v.Word(string(decisions[0].Action)), books.Printable(decisions[0].Reason))
	return v.T("The decision on a similar review was: %s.", last)
}

// Proposed states a first operator's decision with all that it says, for a second operator to confirm.
func (v Voice) Proposed(source string, d *books.Decision) string {
	parts := []string{v.T("%s chose %s: %s", d.DecidedBy, v.Word(string(d.Action)), books.Printable(d.Reason))}
	add := func(label, value string) {
		if value != "" {
			parts = append(parts, label+" "+value)
		}
	}
	if d.OccurredAt != nil {
		add(v.T("Provider's time"), v.Time(source, *d.OccurredAt))
	}
	add(v.T("Provider's id"), d.ProviderRef)
	add(v.T("Ledger row"), d.Partner)
	add(v.T("Advance"), d.AdvanceID)
	return strings.Join(parts, " · ")
}
