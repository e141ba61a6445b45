package words

import (
	"strings"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// Cause words why work waits or was given up. Its raw text follows only where the reader has no fold for it and reads English.
func (v Voice) Cause(cause books.Cause) string {
	said, raw := v.splitCause(cause)
	return said + v.rawAside(raw)
}

func (v Voice) rawAside(raw string) string {
	if raw == "" || v.OnPage || v.Language == Korean {
		return ""
	}
	return " (" + raw + ")"
}

// RawText is what [Voice.Cause] leaves to a fold: a provider's or a server's own words.
func (v Voice) RawText(cause books.Cause) string {
	_, raw := v.splitCause(cause)
	return raw
}

func (v Voice) splitCause(cause books.Cause) (said, raw string) {
	kind, detail := cause.Split()
	said = v.causeKind(kind)
	switch {
	case cause == "":
		return "", ""
	case said == "" && koreanTerms[string(cause)] != "":
		return v.Word(string(cause)), ""
	case said == "":
		return v.T("an error occurred"), string(cause)
	case detail == "":
		return said, ""
	}
	switch kind {
	case books.NoFinalAnswer, books.CancelUnderWay, books.NoSignOfCancel, books.RefundAmbiguous:
		outcome, code, _ := strings.Cut(detail, " ")
		return v.T("%s (last answer: %s)", said, strings.TrimSuffix(v.Word(outcome)+", "+v.Code(code), ", ")), ""
	case books.RefundUnderWay, books.OldBatchNotTakenIn, books.OldBatchInDispute:
		return said + " (" + strings.Trim(detail, "[]") + ")", ""
	}
	return said, detail
}

// causeKind is empty for a kind that is not known.
func (v Voice) causeKind(kind books.Cause) string {
	switch kind {
	case books.NoFinalAnswer:
		return v.T("the provider has given no final answer")
	case books.CancelUnderWay:
		return v.T("the gateway is still working on the cancel")
	case books.NoSignOfCancel:
		return v.T("the gateway shows no sign of the cancel")
	case books.RefundUnderWay:
		return v.T("the gateway is still working on a refund")
	case books.RefundAmbiguous:
		return v.T("no refund at the gateway is clearly this one")
	case books.AnswerLags:
		return v.T("the gateway has notified us, but its lookup does not show the change yet")
	case books.PaymentChanged:
		return v.T("the payment has changed meanwhile")
	case books.CancelsPaused:
		return v.T("cancels are paused")
	case books.BankWasDown:
		return v.T("the bank was down")
	case books.BankClosed:
		return v.T("the bank is closed")
	case books.BankUnreachable:
		return v.T("the bank could not be reached")
	case books.BankLacksIt:
		return v.T("the bank still does not have it")
	case books.BankReplaced:
		return v.T("its bank is no longer the one that collects")
	case books.CollectionPaused:
		return v.T("collection is paused")
	case books.HoursOver:
		return v.T("the hours of collection are over")
	case books.OldBatchWithdraws:
		return v.T("withdrawals are the old batch's")
	case books.OldBatchNotTakenIn:
		return v.T("the old batch's withdrawals have not been taken in")
	case books.OldBatchInDispute:
		return v.T("the bank's record of the old batch's days has credits that are in review")
	case books.EarlierDayFirst:
		return v.T("an earlier day goes first")
	case books.RecordEmpty:
		return v.T("the record is empty")
	case books.RecordEmptied:
		return v.T("the provider lists nothing for a day that had rows; if that is right, run `tieout reconcile` with `--trust-empty`")
	case books.DeliveryRefused:
		return v.T("the receiver refused it")
	case books.TimedOut:
		return v.T("no answer came in time")
	case books.HookFailed:
		return v.T("your company's function `on_wallet_change` failed")
	case books.Panicked:
		return v.T("tieout had an internal error; see the worker's log")
	case books.Cause(adapters.Unavailable):
		return v.T("the call got no usable answer")
	case books.Cause(adapters.RateLimited):
		return v.T("the provider asks us to call less often")
	case books.Cause(adapters.KeyRejected):
		return v.T("the provider rejects our credentials")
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
	return ""
}

// rawLine gives a Korean alert the raw text that [Voice.Cause] leaves out, since an alert has no fold.
func (v Voice) rawLine(raw string) string {
	if raw == "" || v.Language != Korean {
		return ""
	}
	return v.T("Original text: %s", v.Verbatim(raw))
}

// Stop says why a source is paused or a seller is on hold.
func (v Voice) Stop(stop books.Stop) string {
	switch stop.Cause {
	case books.PausedByRestore:
		return v.T("The database seems to have been restored: %s.", v.signOfRestore(stop.Reason))
	case books.PausedByCancels:
		return v.T("The cancels of one hour have reached their limit (`%s`).", stop.Reason)
	case books.PausedByUnclear, books.PausedByOurFault:
		return v.streak(stop)
	}
	return stop.Reason
}

// signOfRestore words the reason that is stored with the stop.
func (v Voice) signOfRestore(reason string) string {
	var what string
	var known, sent int
	switch {
	case reason == "the database's identity or timeline has changed":
		return v.T("the database's identity or timeline has changed")
	case scans(reason, "the database knows of %s up to number %d, and Redis of number %d", &what, &known, &sent):
		return v.T("the database knows of requests up to number %d, and Redis of number %d", known, sent)
	}
	return v.Verbatim(reason)
}

func (v Voice) streak(stop books.Stop) string {
	count, code := stop.Count, stop.Code
	if count == 0 {
		// A stop may have been stored with its count and code only in its reason.
		first, last, _ := strings.Cut(stop.Reason, " in a row, the last being ")
		if !scans(first, "%d", &count) {
			return v.Verbatim(stop.Reason)
		}
		code = last
	}
	said := v.Plural(count,
		"For %s withdrawal, the bank did not say whether it took the money.",
		"For %s withdrawals in a row, the bank did not say whether it took the money.")
	if stop.Cause == books.PausedByOurFault {
		said = v.Plural(count,
			"The bank refused %s withdrawal because of a fault on our side, such as our limit or our contract.",
			"The bank refused %s withdrawals in a row because of a fault on our side, such as our limit or our contract.")
	}
	if code == "" {
		return said
	}
	return said + " " + v.T("Last answer: %s.", v.Code(code))
}
