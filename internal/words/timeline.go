package words

import "github.com/tieout/tieout/internal/books"

// Trigger says why a provider was asked.
func (v Voice) Trigger(trigger books.Trigger) string {
	switch trigger {
	case books.ByProducer:
		return v.T("asked after the producer's report")
	case books.ByNotification:
		return v.T("asked after a notification")
	case books.ByPerson:
		return v.T("asked by an operator")
	default:
		return v.T("asked on schedule")
	}
}

// Event names an event. In English that is its type, by which the producer knows it too.
func (v Voice) Event(event books.EventType) string { return v.name(string(event)) }

// ReviewOutcome says in a few words how a review ended.
func (v Voice) ReviewOutcome(r books.Review) string {
	if len(r.Decisions) == 0 || r.ClosedBy != books.ClosedByDecision {
		return v.Word(string(r.ClosedBy))
	}
	last := r.Decisions[len(r.Decisions)-1]
	return v.T("%s, by %s", v.Word(string(last.Action)), v.Decider(last.DecidedBy))
}

var englishWork = map[books.WorkKind]string{
	books.InquireWork: "ask the gateway", books.NotifiedWork: "ask after a notification", books.RefundWork: "ask about a refund",
	books.RefundInquiryWork: "ask about an unknown refund", books.CancelWork: "cancel the payment", books.PlanWork: "plan the collection",
	books.WithdrawWork: "send the withdrawal", books.ConfirmWork: "ask the bank", books.RecheckWork: "ask the bank again",
	books.ApplyWork: "book the withdrawal", books.ReconcileWork: "reconcile the day", books.RematchWork: "match the day again",
	books.SettleWork: "check the settlement", books.VerifyWork: "verify the books", books.PruneWork: "remove old data",
	books.RemindWork: "remind of open reviews", books.DeliverWork: "deliver an event or an alert",
}

// WorkName says what a kind of work does.
func (v Voice) WorkName(kind books.WorkKind) string {
	if said, known := englishWork[kind]; known && v.Language != Korean {
		return said
	}
	return v.Word(string(kind))
}
