package console

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store/views"
)

// timeline is what happened to a case, oldest first, and the work that is still to come.
type timeline struct {
	Source string
	Steps  []step
	Work   []books.Work
	// Cut says that older steps are left out.
	Cut bool
}

type step struct {
	At time.Time
	// Sort chooses the colour of its dot: outside, books or person.
	Sort                string
	Title, Detail, Link string
	// Answer is the provider's or the server's own text, which goes in a fold.
	Answer string
	Lines  []books.JournalLine
}

// timeline merges the steps that the case's own row tells of with all that is kept beside it.
func (c *console) timeline(v *visit, about books.Case, own ...step) (timeline, error) {
	h, err := c.Store.Views.History(v.r.Context(), about)
	steps := slices.Concat(own, v.outsideSteps(h, about), v.personSteps(h), v.bookSteps(h))
	slices.SortStableFunc(steps, func(a, b step) int { return a.At.Compare(b.At) })
	longest := max(len(h.Notifications), len(h.Inquiries), len(h.Events), len(h.Reviews), len(h.Records), len(own))
	return timeline{Source: about.Source, Steps: steps, Work: h.Work, Cut: longest >= views.LongestHistory}, err
}

func (v *visit) outsideSteps(h views.History, about books.Case) (steps []step) {
	topic, source := about.Topic, about.Source
	add := func(at time.Time, title string, details ...string) {
		steps = append(steps, step{At: at, Sort: "outside", Title: title, Detail: joined(details...)})
	}
	for _, n := range h.Notifications {
		add(n.ReceivedAt, v.T("Notification received"), v.Code(n.Code))
	}
	for _, inquiry := range h.Inquiries {
		outcome, code := v.Term(cmp.Or(inquiry.Outcome, "unclear")), v.Code(inquiry.Code)
		switch {
		case inquiry.Trigger != books.BySending:
			add(inquiry.AskedAt, v.T("Answer: %s", outcome), code, v.Trigger(inquiry.Trigger))
		case topic == books.PaymentTopic:
			add(inquiry.AskedAt, v.T("Cancel sent. Reply: %s", outcome), code)
		default:
			add(inquiry.AskedAt, v.T("The bank's reply to the request: %s", outcome), code)
		}
		steps[len(steps)-1].Answer = indented(inquiry.Answer)
	}
	for _, calls := range h.FailedCalls {
		var last string
		if calls.Count > 1 {
			last = v.T("the last at %s", v.Time(source, calls.LastAt))
		}
		add(calls.FirstAt, v.Plural(calls.Count, "%s call got no answer", "%s calls got no answer"), v.Cause(calls.Cause), last)
		steps[len(steps)-1].Answer = v.RawText(calls.Cause)
	}
	for _, refund := range h.Refunds {
		add(refund.OccurredAt, v.T("Refunded at the gateway"), v.Money(refund.Money), refund.RecordID)
	}
	for _, line := range h.Records {
		add(line.OccurredAt, v.T("In the provider's record"), v.Money(line.Money), line.Status, line.Text, line.RecordID)
	}
	return steps
}

func (v *visit) personSteps(h views.History) (steps []step) {
	for _, returned := range h.Returns {
		steps = append(steps, step{
			At: returned.At, Sort: "person", Title: v.T("Return of %s reported", returned.Subject), Detail: joined(returned.Who, returned.Detail),
			Link: pathOf("withdrawals", returned.Subject),
		})
	}
	for _, r := range h.Reviews {
		link := pathOf("reviews", r.ID)
		steps = append(steps, step{At: r.OpenedAt, Sort: "person", Title: v.T("Review %d opened", r.ID), Detail: v.About(r).Heading, Link: link})
		for _, proposal := range r.Proposals {
			steps = append(steps, step{
				At: proposal.DecidedAt, Sort: "person", Title: v.T("Proposed: %s", v.Term(proposal.Action)), Detail: v.Proposed(r.Source, &proposal),
			})
		}
		if r.ClosedAt != nil && r.ClosedBy != books.ClosedByDecision {
			steps = append(steps, step{At: *r.ClosedAt, Sort: "person", Title: v.T("Review %d closed", r.ID), Detail: joined(v.Term(r.ClosedBy), r.Evidence.IgnoredBy), Link: link})
		}
		for _, d := range r.Decisions {
			steps = append(steps, step{
				At: d.DecidedAt, Sort: "person", Title: v.T("Decision: %s", v.Term(d.Action)), Detail: joined(v.Decider(d.DecidedBy), d.SecondedBy, d.Reason),
			})
		}
	}
	return steps
}

func (v *visit) bookSteps(h views.History) (steps []step) {
	for i, line := range h.Journal {
		if i == 0 || line.Entry != h.Journal[i-1].Entry {
			steps = append(steps, step{At: line.BookedAt, Sort: "books", Title: v.T("Journal entry: %s", v.Term(line.Kind))})
		}
		entry := &steps[len(steps)-1]
		entry.Lines = append(entry.Lines, line)
	}
	givenUp := slices.ContainsFunc(h.Work, func(work books.Work) bool { return work.Kind == books.DeliverWork && work.DeadAt != nil })
	for _, event := range slices.Backward(h.Events) {
		delivery := v.T("not delivered yet")
		if event.DeliveredAt != nil {
			delivery = v.T("delivered after %s", v.Age(event.DeliveredAt.Sub(event.CreatedAt)))
		} else if givenUp {
			delivery = v.T("not delivered: it is a dead letter")
		}
		steps = append(steps, step{At: event.CreatedAt, Title: v.T("Event: %s", v.Event(books.EventType(event.Type))), Detail: delivery})
	}
	return steps
}

func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}

func indented(answer *adapters.Answer) string {
	if answer == nil || answer.Status == 0 {
		return ""
	}
	var body bytes.Buffer
	// An answer without a body is shown by its status alone.
	_ = json.Indent(&body, answer.Body, "", "  ")
	return strings.TrimSpace(fmt.Sprintf("HTTP %d\n%s", answer.Status, body.String()))
}
