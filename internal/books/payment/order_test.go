package payment_test

import (
	"errors"
	"slices"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// order plays the store, the jobs and a truthful gateway around one payment.
type order struct {
	t require.TestingT
	payment.Payment
	rules payment.Rules
	now   time.Time
	// written gets each change, if it is set.
	written func(payment.Change)

	events []books.EventType
	booked map[books.Account]int64
	work   map[books.WorkKind]bool
	review books.Review

	// attempts are the gateway's, oldest first. byOrderOnly makes it ignore ids.
	attempts    []*attempt
	byOrderOnly bool
	reply       adapters.CancelOutcome
	// cancelled lists the id of each cancel that was sent.
	cancelled []string
}

type attempt struct {
	ref     string
	amount  int64
	outcome adapters.Outcome
	at      time.Time
	refunds []adapters.Refund
}

func (a *attempt) refunded() (sum int64) {
	for _, refund := range a.refunds {
		sum += refund.Amount
	}
	return sum
}

func newOrder(t require.TestingT) *order {
	return &order{
		t: t, now: now.Add(10 * time.Minute), rules: payment.Rules{Cancels: true, FirstAsk: time.Minute}, reply: adapters.CancelAccepted,
		booked: map[books.Account]int64{}, work: map[books.WorkKind]bool{},
	}
}

func (o *order) gatewayHas(ref string, amount int64, outcome adapters.Outcome) *attempt {
	o.attempts = append(o.attempts, &attempt{ref: ref, amount: amount, outcome: outcome, at: o.now})
	return o.attempts[len(o.attempts)-1]
}

func (o *order) save(change payment.Change) {
	if o.written != nil {
		o.written(change)
	}
	o.Payment = change.Payment
	for _, event := range change.Events {
		o.events = append(o.events, event.Type)
	}
	for _, entry := range change.Entries {
		for _, line := range entry.Lines {
			o.booked[line.Account] += line.Amount
		}
	}
	for _, end := range change.Ends {
		delete(o.work, end.Kind)
	}
	for _, schedule := range change.Schedules {
		o.work[schedule.Kind] = true
	}
	if len(change.Opens) > 0 {
		o.review = change.Opens[len(change.Opens)-1]
	}
}

func (o *order) saveUnlessRefused(change payment.Change, err error) error {
	if conflict, _ := errors.AsType[books.ConflictError](err); err == nil || conflict.InReview {
		o.save(change)
	}
	return err
}

func (o *order) tell(facts payment.PaymentFacts) error {
	if facts.Currency = "KRW"; facts.Amount == 0 {
		facts.Amount = 100
	}
	report, err := payment.Report{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(o.now)
	require.NoError(o.t, err)
	stored := o.Payment
	if stored.Version == 0 {
		stored = report.NewPayment(o.now)
	}
	return o.saveUnlessRefused(report.Apply(stored, o.rules, time.Minute, o.now))
}

func (o *order) report(status payment.Status, requestedAt, ref string) {
	require.NoError(o.t, o.tell(payment.PaymentFacts{Status: status, RequestedAt: requestedAt, GatewayRef: ref}))
}

func (o *order) abandon(status payment.Status, requestedAt, ref string) {
	require.NoError(o.t, o.tell(payment.PaymentFacts{Status: status, RequestedAt: requestedAt, GatewayRef: ref, IfApproved: "cancel"}))
}

func (o *order) decide(action books.Action) {
	require.True(o.t, o.InReview)
	require.Contains(o.t, o.review.Actions, action)
	require.NoError(o.t, o.saveUnlessRefused(payment.Decide(o.Payment, o.rules, o.review, books.Decision{Action: action, DecidedAt: o.now})))
}

func (o *order) verdict(lookup adapters.Lookup) adapters.Verdict {
	for _, a := range slices.Backward(o.attempts) {
		if !lookup.ByRef || o.byOrderOnly || a.ref == lookup.GatewayRef {
			return adapters.Verdict{
				Outcome: a.outcome, GatewayRef: a.ref, Money: adapters.Money{Amount: a.amount, Currency: "KRW"}, At: a.at,
				Refunded: a.refunded(), Refunds: a.refunds,
			}
		}
	}
	return adapters.Verdict{Outcome: adapters.NotFound}
}

func (o *order) hear(question payment.Question, ofOrder *adapters.Verdict) adapters.Verdict {
	answer := payment.Answer{
		Asked: o.Payment, Question: question, AskedAt: o.now, Trigger: books.ByAsking, Verdict: o.verdict(question.Lookup), OfOrder: ofOrder,
	}
	o.save(answer.Apply(o.Payment, o.rules, o.now))
	return answer.Verdict
}

func (o *order) inquire(scope payment.Scope) (last adapters.Verdict) {
	var ofOrder *adapters.Verdict
	for asked := map[int]bool{}; ; {
		open := slices.DeleteFunc(o.rules.Questions(o.Payment, scope), func(q payment.Question) bool { return asked[q.Try] })
		if len(open) == 0 {
			return last
		}
		asked[open[0].Try], last = true, o.hear(open[0], ofOrder)
		if open[0].Try == 0 {
			ofOrder = new(last)
		}
	}
}

// tryToCancel is one attempt of the job, up to its request.
func (o *order) tryToCancel() {
	try, questions := o.CancelQuestions()
	check := payment.CancelCheck{Try: try}
	for _, question := range questions {
		check.Verdict = o.hear(question, nil)
	}
	check.Version = o.Version
	next := check.Apply(o.Payment, o.rules, o.now)
	if o.save(next.Change); next.Step != payment.SendCancel {
		return
	}
	o.cancelled = append(o.cancelled, next.Request.Lookup.GatewayRef)
	for _, a := range o.attempts {
		if a.ref == next.Request.Lookup.GatewayRef && o.reply == adapters.CancelAccepted {
			a.refunds = append(a.refunds, adapters.Refund{Amount: next.Request.Remaining, At: o.now})
		}
	}
	o.save(payment.TakeCancelReply(o.Payment, next.Request.Key, adapters.CancelReply{Outcome: o.reply}, o.now))
}

// finishWork runs the work that is scheduled until it ends or is given up.
func (o *order) finishWork() {
	var last adapters.Verdict
	for range 3 {
		for range 8 {
			o.now = o.now.Add(time.Minute)
			if o.work[books.NotifiedWork] {
				delete(o.work, books.NotifiedWork)
				o.inquire(payment.AllTries)
			}
			if o.work[books.RefundInquiryWork] {
				o.inquire(payment.MainTry)
			}
			if o.work[books.CancelWork] {
				o.tryToCancel()
			}
			if o.work[books.InquireWork] {
				last = o.inquire(payment.OpenTries)
			}
		}
		for _, kind := range []books.WorkKind{books.CancelWork, books.RefundInquiryWork, books.InquireWork} {
			if o.work[kind] {
				delete(o.work, kind)
				o.save(escalations[kind](o.Payment, books.Inquiry{Outcome: last.Outcome}, books.Escalation{Cause: "no answer"}, o.now))
			}
		}
	}
}

var escalations = map[books.WorkKind]func(payment.Payment, books.Inquiry, books.Escalation, time.Time) payment.Change{
	books.CancelWork: payment.EscalateCancels, books.RefundInquiryWork: payment.EscalateRefunds, books.InquireWork: payment.Escalate,
}

func (o *order) statuses() (statuses []payment.Status) {
	for _, try := range o.Tries {
		statuses = append(statuses, try.Status)
	}
	return statuses
}
