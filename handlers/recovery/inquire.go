package recovery

import (
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

var afterNotification = []time.Duration{0, time.Minute, 10 * time.Minute}

func (r *Recovery) askOnSchedule(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil || !p.HasOpenTries() {
		return work.Done(), err
	}
	if cause := r.rules.Obstacle(p, payment.OpenTries); cause != "" {
		return work.GiveUp(cause), nil
	}
	heard, err := r.inquire(ctx, payment.Answer{Asked: p, Trigger: books.ByAsking}, r.about(payment.OpenTries))
	if err != nil || !heard.payment.HasOpenTries() {
		return work.Removed(), err
	}
	return work.NotYet(books.NoFinalAnswer.With(heard.String()), heard.waitUntil), nil
}

// askAfterNotification asks once. If that does not settle an unknown payment, its schedule goes on as it was. A settled
// payment has no schedule, so a gateway whose answers lag behind its notifications is given a little more time.
func (r *Recovery) askAfterNotification(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil || r.rules.Obstacle(p, payment.AllTries) != "" {
		return work.Done(), err
	}
	heard, err := r.inquire(ctx, payment.Answer{Asked: p, Trigger: books.ByNotification}, r.about(payment.AllTries))
	switch {
	case heard.outdated:
		return work.Again(r.store.Now()), err
	case p.Status != payment.Unknown && !heard.isAnswered() && row.Attempts+1 < len(afterNotification):
		return work.NotYet(books.AnswerLags, time.Time{}), err
	default:
		return work.Done(), err
	}
}

// heard is what came of an inquiry.
type heard struct {
	payment payment.Payment
	// verdict is the last lookup's.
	verdict   adapters.Verdict
	waitUntil time.Time
	outdated  bool
}

func (h heard) isAnswered() bool {
	return h.verdict.Outcome != adapters.Unclear && h.verdict.Outcome != adapters.NotFound
}

func (h heard) String() string {
	return books.LastAnswer(h.verdict.Outcome, h.verdict.Code)
}

func (r *Recovery) about(scope payment.Scope) func(payment.Payment) []payment.Question {
	return func(p payment.Payment) []payment.Question { return r.rules.Questions(p, scope) }
}

// inquire makes each of the lookups once, and records its answer. An answer may add to the questions, or settle some.
func (r *Recovery) inquire(ctx context.Context, answer payment.Answer, questions func(payment.Payment) []payment.Question) (heard, error) {
	h := heard{payment: answer.Asked}
	var asked []int
	for {
		open := slices.DeleteFunc(questions(h.payment), func(q payment.Question) bool { return slices.Contains(asked, q.Try) })
		if len(open) == 0 {
			return h, nil
		}
		answer.Asked, answer.Question, answer.AskedAt = h.payment, open[0], r.store.Now()
		answer.Uncounted = answer.Uncounted || len(asked) > 0
		asked = append(asked, answer.Question.Try)

		var err error
		answer.Answer, err = work.Call(ctx, r.gate, func(ctx context.Context) (adapters.Answer, error) {
			return r.gateway.Inquire(ctx, answer.Question.Lookup)
		})
		if err != nil {
			return heard{}, fmt.Errorf("inquire: %w", err)
		}
		answer.Verdict = r.gateway.Interpret(answer.Answer)
		change, err := r.store.RecordAnswer(ctx, answer)
		if err != nil {
			return heard{}, err
		}
		if answer.Question.Try == 0 {
			answer.OfOrder = new(answer.Verdict)
		}
		h = heard{
			payment: change.Payment, verdict: answer.Verdict, waitUntil: books.Latest(h.waitUntil, change.WaitUntil),
			outdated: h.outdated || change.Outdated,
		}
	}
}
