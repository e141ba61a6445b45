package words

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Consequence says what an action will do to the books.
func (v Voice) Consequence(r books.Review, action books.Action) string {
	if particular := v.attemptConsequence(r, action); particular != "" {
		return particular
	}
	money := v.Money(r.Money())
	ofPayment := r.Topic == books.PaymentTopic
	switch {
	case r.Topic == books.SettlementTopic:
		return v.settlementConsequence(r, action)
	case r.Kind == books.RequestedClose && action == books.Approve:
		return v.T("Closes %s and the months before it, for good.", r.Reference)
	case r.Kind == books.RequestedEntry && action == books.Approve:
		return v.T("Books the entry of %s.", money)
	case r.Kind == books.RequestedReversal && action == books.Approve:
		return v.T("Takes the offset of %s back: the seller owes it again, and can be debited.", money)
	case r.Kind == books.RequestedClose, r.Kind == books.RequestedEntry, r.Kind == books.RequestedReversal:
		return v.T("Changes nothing in the books.")
	case r.Kind == books.RequestedRule && action == books.Approve:
		return v.T("Puts the rule in force. It decides the open reviews that it covers at once.")
	case r.Kind == books.RequestedRule:
		return v.T("The rule decides nothing more.")
	case r.Kind == books.RequestedAdjustment && action == books.Approve:
		return v.T("Makes the adjustment of %s, and changes what the seller owes by that much.", money)
	case r.Kind == books.RequestedAdjustment:
		return v.T("Books nothing, and frees the advance to be debited again.")
	case r.Kind == books.UnmatchedRepayment && action == books.ReverseOurs:
		return v.T("Takes the repayment of %s back: the seller owes it again.", money)
	case action == books.Pair && r.Evidence.Partner.Status == string(books.RepaymentEntry):
		return v.T("Moves the repayment to the bank's account. What the seller owes stays as it is.")
	case action == books.MarkSucceeded && ofPayment:
		return v.T("Books %s as approved, and tells the producer.", money)
	case action == books.MarkSucceeded, action == books.BookOutside && r.Kind == books.UncheckedWithdrawal:
		return v.T("Books %s as collected: the seller's balance falls, and that much limit is freed.", money)
	case action == books.MarkFailed && ofPayment:
		return v.T("Books nothing, and tells the producer that it failed. The customer may then be charged again.")
	case action == books.MarkFailed && r.Kind == books.OldBatchUnclear:
		return v.T("Books nothing, and frees the advance to be debited again.")
	case action == books.MarkFailed:
		return v.T("Books nothing, and frees the advance: the seller is debited again, no sooner than the next business day.")
	case action == books.AskAgain:
		return v.T("Books nothing, and asks the provider again, with all the retries of a new case.")
	case action == books.BookOutside && r.Code == recon.EarlierPayment:
		return v.T("Books the reversal of %s. Its original is not in the books, so it goes to the opening account, or at a bank to suspense.", money)
	case action == books.BookOutside && r.Kind == books.UnrecordedReversal && books.IsRow(r.Reference):
		return v.T("Books the debit of %s against no case: to suspense at a bank, and to the opening account at a gateway.", money)
	case action == books.BookOutside && r.Kind == books.Duplicate:
		return v.T("Books the second one: as owed to the seller at a bank, and to suspense at a gateway.")
	case action == books.BookOutside && r.Kind == books.Dispute && r.Evidence.Outside.Money.Amount > 0:
		return v.T("Takes %s out of the disputes account again, and tells the producer.", money)
	case action == books.BookOutside && r.Kind == books.Dispute:
		return v.T("Books %s to the disputes account, and tells the producer. The sale stays booked.", money)
	case action == books.BookOutside && r.Kind == books.RefundFailed:
		return v.T("Takes the refund of %s back, and tells the producer that it failed. tieout does not repay the buyer.", money)
	case action == books.BookOutside && r.Kind == books.Unclassified:
		return v.T("Books %s to suspense.", money)
	case action == books.BookOutside && r.Kind == books.MissingInLedger && r.Source == v.CollectingBank:
		return v.T("Books the credit of %s. It counts as collected if it has a withdrawal's reference, or if you name its advance. Otherwise it goes to suspense, and the seller may be debited again.", money)
	case action == books.BookOutside:
		return v.T("Adds entries so that the books agree with the provider: %s.", v.side(r.Evidence.Outside, r))
	case action == books.ReverseOurs:
		return v.T("Takes %s out of the books by a reversing entry. A payment becomes failed; an advance is open again.", money)
	case action == books.Pair:
		return v.T("Books nothing, and matches this line with the ledger row from now on.")
	case action == books.Accept && (r.Kind == books.LateSuccess || r.Kind == books.UncheckedWithdrawal):
		return v.T("Books nothing, and frees the advance to be debited again.")
	case action == books.Accept:
		return v.T("Leaves the books as they are. It is not raised again unless it changes.")
	case action == books.CollectAgain:
		return v.T("Books nothing, and has the next run debit the seller for %s.", money)
	case action == books.WriteOffAdvance:
		return v.T("Writes %s off: the seller no longer owes it, and that much limit is freed.", money)
	case action == books.MarkPaidBack:
		return v.T("Books that %s has been paid back to the seller. tieout does not pay it.", money)
	case action == books.OldBatchFault:
		return v.T("Books nothing, and counts the day as clean.")
	case action == books.OurFault:
		return v.T("Books nothing. The streak of clean days starts again after this day.")
	case action == books.Approve:
		return v.T("Plans the day's withdrawals, for up to %s.", money)
	case action == books.Reject && r.Kind == books.ReportedReturn:
		return v.T("Leaves the withdrawal booked.")
	case action == books.Reject:
		return v.T("Plans nothing. The advances stay due for the next run.")
	}
	return ""
}
