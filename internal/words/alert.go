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
	Stop        books.Stop                `json:"stop"`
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
	source, raw := v.SourceName(a.Source), v.rawLine(v.RawText(a.Cause))
	switch a.Kind {
	case books.ReviewAlert:
		return v.reviewAlert(*a.Review)
	case books.SecondOperatorAlert:
		r := a.Review
		return v.notice(fmt.Sprintf("/reviews/%d", r.ID), v.T("Open review %d", r.ID),
			v.T("%s: %s, %s: a decision waits for a second operator", source, v.CaseName(*r), v.Money(r.Money())),
			v.Proposed(r.Source, r.Pending),
			v.next(v.T("another operator must check the evidence, and make the same decision if it is right.")))
	case books.BadTaskAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.T("%s: task %s was refused and archived: %s", source, v.Verbatim(a.Subject), v.invalid(a.Cause)),
			v.rawLine(string(a.Cause)),
			v.next(v.T("fix the producer, and have it report the payment again. The archived task shows what it sent.")))
	case books.FailedTaskAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.T("%s: task %s could not be stored and has no retries left: %s", source, v.Verbatim(a.Subject), v.Cause(a.Cause)), raw,
			v.next(v.T("fix the cause, then run the archived task again. Until then, tieout does not have this report.")))
	case books.ClockAlert:
		return v.clockAlert(a.Alert)
	case books.DeadLetterAlert:
		return v.notice("/dead-letters", v.T("Open dead letters"),
			v.T("%s: tieout has stopped retrying %s: %s", source, v.work(a.Subject), v.Cause(a.Cause)), raw,
			v.next(v.T("fix the cause, then retry the work from the list of dead letters.")))
	case books.UnreadQueueAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.Plural(a.Count, "%s task waits in the queue %s, which nobody reads", "%s tasks wait in the queue %s, which nobody reads", v.Verbatim(a.Subject)),
			v.next(v.T("add a gateway of that name to the configuration, or fix the name in the producer.")))
	case books.StalledAlert:
		return v.notice("/queues/", v.T("Open queues"),
			v.Plural(a.Count, "%[2]s: %[1]s task of the type %[3]s has been due for over an hour",
				"%[2]s: %[1]s tasks of the type %[3]s have been due for over an hour", source, v.name(a.Subject)),
			v.next(v.T("check that a worker is running, that the queue is not paused, and that the source is still in the configuration.")))
	case books.OutageBeganAlert, books.OutageEscalationAlert, books.OutageEndedAlert:
		return v.outageAlert(a.Alert)
	case books.DriftAlert:
		return v.driftAlert(a.Stats)
	case books.StageChangeAlert:
		return v.stageChangeAlert(a)
	case books.PauseAlert:
		return v.pauseAlert(a.Pause, a.Stop)
	case books.UnsentAlert:
		return v.notice("/", v.T("Open the console"),
			v.T("%s: withdrawals for %s were not sent: %s", source, a.Subject, v.Cause(a.Cause)), raw,
			v.next(v.T("the next collection run plans them again. To collect sooner, fix the cause and run `tieout collect`.")))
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
		return v.notice("/", v.T("Open the console"), fmt.Sprintf("%s: %s %s %s", source, v.Verbatim(string(a.Kind)), a.Subject, v.Cause(a.Cause)), raw)
	}
}

// invalid words the refusal of a task, which is stored as English text.
func (v Voice) invalid(refusal books.Cause) string {
	if v.Language == Korean {
		return v.T("it is not valid")
	}
	return string(refusal)
}

// Summary words a flood of alerts from one stream as one message.
func (v Voice) Summary(alerts []StoredAlert) Notice {
	first := alerts[0]
	lines := []string{strings.TrimPrefix(v.T("%s: %s alerts at once", v.SourceName(first.Source), Count(len(alerts))), ": ")}
	for _, alert := range alerts[:min(len(alerts), summaryLines)] {
		headline, _, _ := strings.Cut(v.Alert(alert).Text, "\n")
		lines = append(lines, strings.TrimPrefix(headline, v.SourceName(alert.Source)+": "))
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
	subject := v.CaseName(r)
	if r.Amount != 0 {
		subject += ", " + v.Money(r.Money())
	}
	return v.notice(fmt.Sprintf("/reviews/%d", r.ID), v.T("Open review %d", r.ID),
		fmt.Sprintf("%s: %s: %s", v.SourceName(r.Source), subject, v.Kind(r.Kind)),
		v.Finding(r),
		v.rawLine(v.RawText(r.Evidence.Cause)),
		strings.TrimSpace(v.next(v.Advice(r.Kind))+" "+v.Precedent(r.Precedents)))
}

func (v Voice) outageAlert(a books.Alert) Notice {
	o := a.Outage
	source, raw := v.SourceName(o.Source), v.rawLine(v.RawText(o.Why()))
	switch {
	case a.Kind == books.OutageEndedAlert:
		revived := ""
		if a.Count > 0 {
			revived = v.Plural(a.Count, "tieout retries %s case that reached its time limit during the outage.", "tieout retries %s cases that reached their time limit during the outage.")
		}
		return v.notice("/", v.T("Open the console"),
			v.T("%s: answers again, after %s", source, v.Age(o.Until.Sub(o.Since))),
			v.T("tieout now works through the backlog, as fast as the rate limit allows. No action is needed."), revived)
	case a.Kind == books.OutageEscalationAlert:
		return v.notice("/dead-letters", v.T("Open dead letters"),
			v.T("%s: still down since %s, and some cases have reached their time limit", source, v.Time(o.Source, o.Since)),
			v.T("Each of them gets a review or becomes a dead letter, without an alert of its own. tieout retries them when the outage ends."),
			v.next(v.T("look the urgent ones up in the provider's console, and decide their reviews.")))
	case o.Kind == adapters.KeyRejected:
		return v.notice("/", v.T("Open the console"),
			v.T("%s: rejects our credentials", source)+v.rawAside(o.Cause), raw,
			v.next(v.T("fix the key in the configuration, check it with `tieout doctor`, and restart the workers. The failed calls do not count towards the retry limit.")))
	default:
		return v.notice("/", v.T("Open the console"),
			v.T("%s: not answering since %s: %s", source, v.Time(o.Source, o.Since), v.Cause(o.Why())), raw,
			v.next(v.T("check its status and our network. The failed calls do not count towards the retry limit. You will get an alert when it answers again.")))
	}
}

func (v Voice) clockAlert(a books.Alert) Notice {
	skew := time.Duration(a.Count) * time.Second
	headline := v.T("The clock of the worker on %s is %s ahead of the database's", v.Verbatim(a.Subject), v.Age(skew.Abs()))
	if skew < 0 {
		headline = v.T("The clock of the worker on %s is %s behind the database's", v.Verbatim(a.Subject), v.Age(skew.Abs()))
	}
	return v.notice("/", v.T("Open the console"), headline,
		v.next(v.T("synchronise both clocks. Until then, this worker does not mark a payment or withdrawal as failed just because a time limit has passed.")))
}

func (v Voice) driftAlert(h payment.NotificationStats) Notice {
	evidence := v.T("%d of the last %d recovered approvals had a notification.", h.Notified, h.Sample)
	if h.Notifying {
		advice := ""
		if !h.Declared {
			advice = v.next(v.T("add this origin to `notifies` in the configuration. tieout then waits for the notification, and makes fewer inquiries."))
		}
		return v.notice("/", v.T("Open the console"), v.T("%s: now notifies for %s payments", h.Gateway, v.Word(string(h.Origin))), evidence, advice)
	}
	return v.notice("/", v.T("Open the console"),
		v.T("%s: has stopped notifying for %s payments", h.Gateway, v.Word(string(h.Origin))), evidence,
		v.next(v.T("check the webhook in the gateway's console. Meanwhile, tieout asks the gateway about these payments without waiting for a notification.")))
}
