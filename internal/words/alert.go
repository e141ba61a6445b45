package words

import (
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

const summaryLines = 10

// StoredAlert is any alert as it is read back. Its kind says which of the parts is set.
type StoredAlert struct {
	books.Alert
	Pause       books.Pause               `json:"pause"`
	Report      recon.Report              `json:"report"`
	StageChange cutover.StageChange       `json:"handover"`
	Stats       payment.NotificationStats `json:"habit"`
	Run         debt.RunReport            `json:"run"`
	Settlement  settlement.Report         `json:"settlement"`
}

// Notice is a worded alert. Its first line says what happened, and its last where to look next.
type Notice struct {
	Text        string
	Link, Label string
}

func (v Voice) notice(path, label string, lines ...string) Notice {
	var text []string
	for _, line := range lines {
		if line != "" {
			text = append(text, line)
		}
	}
	return Notice{Text: strings.Join(text, "\n"), Link: v.PublicURL + path, Label: label}
}

func (v Voice) next(advice string) string { return v.T("Next: %s", advice) }

// Alert words one alert.
func (v Voice) Alert(a StoredAlert) Notice {
	switch a.Kind {
	case books.ReviewAlert:
		return v.reviewAlert(*a.Review)
	case books.SecondOperatorAlert:
		r := a.Review
		return v.notice(fmt.Sprintf("/reviews/%d", r.ID), v.T("Open review %d", r.ID),
			v.T("%s: %s, %s: a decision waits for a second operator", r.Source, r.Reference, v.Money(r.Money())),
			v.Proposed(r.Source, r.Pending))
	case books.BadTaskAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.T("%s: task %s was refused and archived: %s", a.Source, a.Subject, a.Cause),
			v.next(v.T("mend the producer and report the payment again. The archived task has the payload.")))
	case books.FailedTaskAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.T("%s: task %s could not be stored and has no retries left: %s", a.Source, a.Subject, a.Cause),
			v.next(v.T("fix the cause, then run the archived task again. Until then tieout does not know of its payment.")))
	case books.ClockAlert:
		return v.clockAlert(a.Alert)
	case books.DeadLetterAlert:
		return v.notice("/dead-letters", v.T("Open dead letters"),
			v.T("%s: gave up on %s: %s", a.Source, a.Subject, a.Cause),
			v.next(v.T("mend the cause, then try the dead letter again.")))
	case books.UnreadQueueAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.Plural(a.Count, "%s task waits in the queue %s, which nobody reads", "%s tasks wait in the queue %s, which nobody reads", a.Subject),
			v.next(v.T("configure a gateway of that name, or mend the name in the producer.")))
	case books.StalledAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.T("%s: %s of %s have been due for over an hour", a.Source, Count(a.Count), a.Subject),
			v.next(v.T("check that workers run, that the queue is not paused and that the source is still configured.")))
	case books.OutageBeganAlert, books.OutageEscalationAlert, books.OutageEndedAlert:
		return v.outageAlert(a.Alert)
	case books.DriftAlert:
		return v.driftAlert(a.Stats)
	case books.StageChangeAlert:
		return v.stageChangeAlert(a)
	case books.PauseAlert:
		return v.pauseAlert(a.Pause)
	case books.UnsentAlert:
		return v.notice("/", v.T("Open the console"),
			v.T("%s: withdrawals for %s were not sent: %s", a.Source, a.Subject, a.Cause),
			v.next(v.T("the next run plans them again. To collect sooner, mend the cause and run `tieout collect`.")))
	case books.CollectedAlert:
		return v.runAlert(a.Source, a.Run)
	case books.ReconciledAlert:
		return v.reconciledAlert(a.Report)
	case books.IncompleteAlert:
		return v.incompleteAlert(a.Report)
	case books.SettlementAlert:
		return v.settlementAlert(a.Settlement)
	case books.ReminderAlert:
		return v.reminderAlert(a.Waiting)
	case books.BrokenBooksAlert:
		return v.brokenBooksAlert(a.Alert)
	default:
		return v.notice("/", v.T("Open the console"), fmt.Sprintf("%s: %s %s %s", a.Source, a.Kind, a.Subject, a.Cause))
	}
}

// Summary words a flood of alerts from one stream as one message.
func (v Voice) Summary(alerts []StoredAlert) Notice {
	first := alerts[0]
	lines := []string{strings.TrimPrefix(v.T("%s: %s alerts at once", first.Source, Count(len(alerts))), ": ")}
	for _, alert := range alerts[:min(len(alerts), summaryLines)] {
		headline, _, _ := strings.Cut(v.Alert(alert).Text, "\n")
		lines = append(lines, strings.TrimPrefix(headline, alert.Source+": "))
	}
	if more := len(alerts) - summaryLines; more > 0 {
		lines = append(lines, v.T("and %s more", Count(more)))
	}
	if first.Kind == books.ReviewAlert {
		return v.notice("/reviews?source="+url.QueryEscape(first.Source), v.T("Open reviews"), lines...)
	}
	last := v.Alert(alerts[len(alerts)-1])
	last.Text = strings.Join(lines, "\n")
	return last
}

func (v Voice) reviewAlert(r books.Review) Notice {
	subject := r.Reference
	if r.Amount != 0 {
		subject += ", " + v.Money(r.Money())
	}
	return v.notice(fmt.Sprintf("/reviews/%d", r.ID), v.T("Open review %d", r.ID),
		fmt.Sprintf("%s: %s: %s", r.Source, subject, v.Kind(r.Kind)),
		v.Finding(r),
		strings.TrimSpace(v.next(v.Advice(r.Kind))+" "+v.Precedent(r.Precedents)))
}

func (v Voice) outageAlert(a books.Alert) Notice {
	o := a.Outage
	switch {
	case a.Kind == books.OutageEndedAlert:
		revived := ""
		if a.Count > 0 {
			revived = v.Plural(a.Count, "%s case that was given up meanwhile is tried again.", "%s cases that were given up meanwhile are tried again.")
		}
		return v.notice("/", v.T("Open the console"),
			v.T("%s: answers again, after %s", o.Source, v.Age(o.Until.Sub(o.Since))),
			v.T("The backlog drains within the rate limit."), revived)
	case a.Kind == books.OutageEscalationAlert:
		return v.notice("/dead-letters", v.T("Open dead letters"),
			v.T("%s: still down since %s, and cases are reaching their greatest age", o.Source, v.Time(o.Source, o.Since)),
			v.T("They are handed over with no alert of their own, and are tried again when the outage ends."))
	case o.Kind == adapters.KeyRejected:
		return v.notice("/", v.T("Open the console"),
			v.T("%s: rejects our credentials: %s", o.Source, o.Cause),
			v.next(v.T("mend the key in the configuration, check it with `tieout doctor` and restart the workers. No attempts are used meanwhile.")))
	default:
		return v.notice("/", v.T("Open the console"),
			v.T("%s: not answering since %s: %s", o.Source, v.Time(o.Source, o.Since), o.Cause),
			v.next(v.T("check its status and our network. No attempts are used meanwhile, and you will hear when it ends.")))
	}
}

func (v Voice) clockAlert(a books.Alert) Notice {
	skew := time.Duration(a.Count) * time.Second
	headline := v.T("The clock of the worker on %s is %s ahead of the database's", a.Subject, v.Age(skew.Abs()))
	if skew < 0 {
		headline = v.T("The clock of the worker on %s is %s behind the database's", a.Subject, v.Age(skew.Abs()))
	}
	return v.notice("/", v.T("Open the console"), headline,
		v.next(v.T("synchronise both clocks. Until then this worker fails no payment or withdrawal because time has passed.")))
}

func (v Voice) driftAlert(h payment.NotificationStats) Notice {
	evidence := v.T("%d of the last %d recovered approvals had a notification.", h.Notified, h.Sample)
	if h.Notifying {
		advice := ""
		if !h.Declared {
			advice = v.next(v.T("add the origin to `notifies` to wait for them and ask less."))
		}
		return v.notice("/", v.T("Open the console"), v.T("%s: now notifies for %s payments", h.Gateway, v.Word(string(h.Origin))), evidence, advice)
	}
	return v.notice("/", v.T("Open the console"),
		v.T("%s: has stopped notifying for %s payments", h.Gateway, v.Word(string(h.Origin))), evidence,
		v.next(v.T("check the webhook in the gateway's console. Meanwhile these payments are asked about without waiting.")))
}
