package recovery

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store/payments"
	"github.com/tieout/tieout/tasks"
)

var afterNotification = []time.Duration{0, time.Minute, 10 * time.Minute}

// Recovery recovers one gateway's payments.
type Recovery struct {
	store   *payments.Store
	gate    *work.Gate
	gateway adapters.Gateway
}

// New returns the recovery of the gateway behind the gate.
func New(db *payments.Store, gate *work.Gate, gateway adapters.Gateway) *Recovery {
	return &Recovery{store: db, gate: gate, gateway: gateway}
}

// Queue is the gateway's queue.
func (r *Recovery) Queue() work.Queue {
	return work.Queue{
		Name: tasks.GatewayQueue(r.gate.Source()),
		Gate: r.gate,
		Jobs: []work.Job{
			{Kind: books.NotifiedWork, Schedule: afterNotification, Attempt: r.askAfterNotification},
			{Kind: books.InquireWork, Attempt: r.askOnSchedule, Escalate: r.escalate},
			{Kind: books.RefundWork, GiveUpAfter: giveUpOnRefundAfter, Attempt: r.askAboutRefund},
		},
		Tasks: map[string]work.TaskHandler{tasks.TypePaymentReport: r.takeReport},
	}
}

func (r *Recovery) takeReport(ctx context.Context, payload []byte) error {
	report, err := payment.DecodeReport(payload)
	if err != nil {
		return err
	}
	_, _, err = r.store.Report(ctx, report)
	if conflict, _ := errors.AsType[books.ConflictError](err); err == nil || conflict.InReview {
		return nil
	}
	return fmt.Errorf("report of %.200q: %w", report.OrderID, err)
}

func (r *Recovery) askOnSchedule(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil || p.Status != payment.Unknown {
		return work.Done(), err
	}
	verdict, change, err := r.inquire(ctx, p, books.ByAsking)
	if err != nil || change.Payment.Status != payment.Unknown {
		return work.Removed(), err
	}
	reason := fmt.Sprintf("no final answer: %s %s", cmp.Or(string(verdict.Outcome), "unclear"), verdict.Code)
	return work.NotYet(reason, change.WaitUntil), nil
}

// askAfterNotification asks once. If that does not settle an unknown payment, its schedule goes on as it was. A settled
// payment has no schedule, so a gateway whose answers lag behind its notifications is given a little more time.
func (r *Recovery) askAfterNotification(ctx context.Context, row books.Work) (work.Result, error) {
	p, err := r.store.Payment(ctx, row.Source, row.Subject)
	if err != nil {
		return work.Result{}, err
	}
	verdict, change, err := r.inquire(ctx, p, books.ByNotification)
	lagging := p.Status != payment.Unknown && (verdict.Outcome == adapters.NotFound || verdict.Outcome == adapters.Unclear)
	switch {
	case change.Outdated:
		return work.Again(r.store.Now()), err
	case lagging && row.Attempts+1 < len(afterNotification):
		return work.NotYet("the answer lags behind the notification", time.Time{}), err
	default:
		return work.Done(), err
	}
}

func (r *Recovery) inquire(ctx context.Context, p payment.Payment, prompt books.Trigger) (adapters.Verdict, payment.Change, error) {
	askedAt := r.store.Now()
	answer, err := work.Call(ctx, r.gate, func(ctx context.Context) (adapters.Answer, error) {
		return r.gateway.Inquire(ctx, p.Lookup())
	})
	if err != nil {
		return adapters.Verdict{}, payment.Change{}, fmt.Errorf("inquire: %w", err)
	}
	verdict := r.gateway.Interpret(answer)
	change, err := r.store.RecordAnswer(ctx, payment.Answer{Asked: p, AskedAt: askedAt, Trigger: prompt, Answer: answer, Verdict: verdict})
	return verdict, change, err
}

func (r *Recovery) escalate(ctx context.Context, row books.Work, handOver books.Escalation) error {
	return r.store.Escalate(ctx, row.Source, row.Subject, handOver)
}
