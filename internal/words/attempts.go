package words

import (
	"cmp"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// attemptFinding is [Voice.Finding] for a review of one attempt or refund. It is empty for any other.
func (v Voice) attemptFinding(r books.Review) string {
	e, ref := r.Evidence, cmp.Or(r.Evidence.Outside.ProviderRef, "?")
	why := v.Cause(e.Cause)
	if code := v.Code(r.Code); !strings.Contains(why, code) {
		why += " (" + code + ")"
	}
	switch {
	case r.Kind == books.PaidTwice && e.Partner.Reference != "":
		return v.T("%s at %s is in the same group, and was paid first: %s.", e.Partner.Reference, e.Partner.Text, v.Money(e.Partner.Money))
	case r.Kind == books.PaidTwice:
		return v.T("The order is paid by %s, and was approved again as %s.", cmp.Or(e.Ours.ProviderRef, "?"), ref)
	case r.Kind == books.UnresolvedAttempt:
		return v.T("The order has an outcome, but its attempt of %s does not: %s", v.Time(r.Source, e.Outside.At), why)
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

func (v Voice) cancelPauseAlert(p books.Pause, stop books.Stop) Notice {
	headline, advice := v.T("%s: cancels paused by %s", p.Source, p.PausedBy), v.T("when the reason no longer applies, run `tieout resume %s`.", p.Source)
	switch p.Cause {
	case books.PausedByCancels:
		headline = v.T("%s: cancels paused, because they have reached the limit for one hour", p.Source)
		advice = v.T("check that the payments which wait for a cancel should really be cancelled. Then run `tieout resume %s`.", p.Source)
	case books.PausedByRestore:
		headline = v.T("%s: cancels paused, because the database seems to have been restored", p.Source)
		advice = v.T("do not resume yet. The database may lack recent reports and decisions. Follow \"Restoring\" in the runbook, then run `tieout resume %s`.", p.Source)
	}
	return v.notice("/#cancels", v.T("Open the console"), headline, v.Stop(stop),
		v.T("tieout sends no cancels. It still asks the gateway about payments."), v.next(advice))
}
