package recovery

import (
	"context"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store/payments"
)

// noAnswer is the code of a cancel that the gateway did not answer.
const noAnswer = "no_answer"

// cancel looks the payment up, sends its cancel if there is no sign of it, and looks again.
func (r *Recovery) cancel(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil {
		return work.Result{}, err
	}
	if try, _ := p.CancelQuestions(); try == 0 {
		return work.Done(), nil
	}
	next, last, err := r.checkCancel(ctx, p, false)
	if err == nil && next.Step == payment.SendCancel {
		if p, err = r.sendCancel(ctx, next); err == nil {
			next, last, err = r.checkCancel(ctx, p, true)
		}
	}
	if err != nil {
		return work.Result{}, err
	}
	switch next.Step {
	case payment.CancelPaused:
		return work.Wait(books.CancelsPaused, r.store.Now().Add(time.Minute)), nil
	case payment.CancelUnderWay:
		return work.Wait(books.CancelUnderWay.With(last.String()), r.nextLook(row, r.rules.FirstAsk)), nil
	case payment.CancelUnclear:
		return work.NotYet(books.NoSignOfCancel.With(last.String()), time.Time{}), nil
	case payment.LookAgain:
		return work.Wait(books.PaymentChanged, r.store.Now()), nil
	default:
		// Another of the order's approvals may be next.
		return work.Again(r.store.Now()), nil
	}
}

func (r *Recovery) checkCancel(ctx context.Context, p payment.Payment, justSent bool) (payments.Cancelling, heard, error) {
	try, questions := p.CancelQuestions()
	last, err := r.inquire(ctx, payment.Answer{Asked: p, Trigger: books.ByAsking, Uncounted: true},
		func(payment.Payment) []payment.Question { return r.rules.Askable(questions) })
	if err != nil {
		return payments.Cancelling{}, last, err
	}
	sentBefore, err := r.stop.SentBefore(ctx)
	if err != nil {
		return payments.Cancelling{}, last, err
	}
	check := payment.CancelCheck{Try: try, Verdict: last.verdict, Version: last.payment.Version, JustSent: justSent}
	next, err := r.store.CheckCancel(ctx, p.Gateway, p.OrderID, check, sentBefore)
	return next, last, err
}

// sendCancel makes the one call. A call that got no answer is a reply too, since it may have taken effect.
func (r *Recovery) sendCancel(ctx context.Context, next payments.Cancelling) (payment.Payment, error) {
	if err := r.stop.NoteSent(ctx, next.Number); err != nil {
		return payment.Payment{}, err
	}
	sentAt := r.store.Now()
	reply, err := work.Call(ctx, r.gate, func(ctx context.Context) (adapters.CancelReply, error) {
		return r.gateway.(adapters.Canceller).Cancel(ctx, next.Request)
	})
	if err != nil {
		reply = adapters.CancelReply{Code: noAnswer + ":" + string(adapters.AsFault(err).Kind)}
	}
	return r.store.RecordCancelReply(ctx, r.gate.Source(), next.Request, reply, sentAt)
}
