package words

import (
	"cmp"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// cause words why automation stopped. The last result of work that was given up is shown as it is.
func (v Voice) cause(cause string) string {
	switch payment.Cause(cause) {
	case payment.OnlyFiles:
		return v.T("the gateway has only files")
	case payment.NeedsRef:
		return v.T("the gateway can be asked only by its own id, which was not reported")
	case payment.NeverAskable:
		return v.T("the gateway has no lookup for such a payment")
	case payment.CancelsOff:
		return v.T("cancels are switched off for this gateway")
	case payment.CancelRefused:
		return v.T("the gateway refused the cancel")
	case payment.CancelNeedsAccount:
		return v.T("the refund needs the buyer's bank account")
	case payment.CancelFailed:
		return v.T("the gateway took the cancel, and its refund then failed")
	case payment.CancelHadNoEffect:
		return v.T("the cancel was sent several times, and the payment is still approved")
	case payment.AttemptUncertain:
		return v.T("the approval may belong to another attempt, which the buyer meant to pay with")
	case payment.GroupPaidOnce:
		return v.T("no other payment of its group is paid any more")
	case payment.OrderPaidOnce:
		return v.T("no other attempt pays the order any more")
	}
	return cause
}

// attemptFinding is [Voice.Finding] for a review of one attempt or refund. It is empty for any other.
func (v Voice) attemptFinding(r books.Review) string {
	e, ref := r.Evidence, cmp.Or(r.Evidence.Outside.ProviderRef, "?")
	why := v.cause(e.Cause)
	if r.Code != "" {
		why += " (" + r.Code + ")"
	}
	switch {
	case r.Kind == books.PaidTwice && e.Partner.Reference != "":
		return v.T("%s at %s is in the same group, and was paid first: %s.", e.Partner.Reference, e.Partner.Text, v.Money(e.Partner.Money))
	case r.Kind == books.PaidTwice:
		return v.T("The order is paid by %s, and was approved again as %s.", cmp.Or(e.Ours.ProviderRef, "?"), ref)
	case r.Kind == books.UnresolvedAttempt:
		return v.T("The order is settled, but not its attempt of %s: %s", v.Time(r.Source, e.Outside.At), why)
	case r.Kind == books.UnresolvedCancel:
		return v.T("The approval %s is not cancelled: %s", ref, why)
	case r.Kind == books.UnresolvedRefund:
		return v.T("The refund %s, requested at %s, is still unknown: %s", e.Outside.Reference, v.Time(r.Source, e.Outside.At), why)
	}
	return ""
}

// attemptConsequence is [Voice.Consequence] for what is particular to attempts, cancels and refunds.
func (v Voice) attemptConsequence(r books.Review, action books.Action) string {
	money := v.Money(r.Money())
	switch {
	case action == books.CancelPayment:
		return v.T("Has tieout refund this approval of %s in full at the gateway, once a lookup has confirmed it. This cannot be undone.", money)
	case r.Kind == books.PaidTwice:
		return v.T("Cancels nothing. The buyer stays charged twice, unless someone refunds them.")
	case r.Kind == books.UnresolvedCancel && action == books.Accept:
		return v.T("Stops trying to cancel. The approval stays booked, and the producer is told nothing.")
	case r.Kind == books.UnresolvedCancel:
		return v.T("Stops trying to cancel, and tells the producer that the order is paid, so that it can be delivered.")
	case r.Kind == books.UnresolvedAttempt && action == books.MarkFailed:
		return v.T("Books nothing, and marks this attempt failed. The order stays as it is.")
	case r.Kind == books.UnresolvedAttempt && action == books.MarkSucceeded:
		return v.T("Marks this attempt approved. If another attempt pays the order, it is paid twice. An abandoned attempt is then cancelled.")
	case r.Kind == books.UnresolvedRefund && action == books.MarkSucceeded:
		return v.T("Books the refund of %s, unless the order's refunded total covers it already, and tells the producer.", money)
	case r.Kind == books.UnresolvedRefund && action == books.MarkFailed:
		return v.T("Books nothing, and tells the producer that the refund failed. It may then be sent again.")
	}
	return ""
}

func (v Voice) cancelPauseAlert(p books.Pause) Notice {
	headline, advice := v.T("%s: cancels paused by %s", p.Source, p.PausedBy), v.T("run `tieout resume %s` to go on.", p.Source)
	switch p.Cause {
	case books.PausedByCancels:
		headline = v.T("%s: cancels paused, because they have reached the limit for one hour", p.Source)
		advice = v.T("check that the payments which are owed a cancel were really abandoned, then run `tieout resume %s`.", p.Source)
	case books.PausedByRestore:
		headline = v.T("%s: cancels paused, because the database seems to have been restored", p.Source)
		advice = v.T("it may have forgotten reports and decisions. Follow the runbook before you run `tieout resume %s`.", p.Source)
	}
	return v.notice("/#cancels", v.T("Open the console"), headline, p.Reason,
		v.T("No cancel is sent. Payments are still asked about."), v.next(advice))
}
