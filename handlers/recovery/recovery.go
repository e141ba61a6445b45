package recovery

import (
	"context"
	"errors"
	"fmt"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/store/payments"
	"github.com/tieout/tieout/tasks"
)

// Recovery recovers one gateway's payments.
type Recovery struct {
	store   *payments.Store
	gate    *work.Gate
	stop    *work.Switch
	gateway adapters.Gateway
	rules   payment.Rules
}

// New returns the recovery of the gateway behind the gate.
func New(db *payments.Store, gate *work.Gate, stop *work.Switch, gateway adapters.Gateway) *Recovery {
	return &Recovery{store: db, gate: gate, stop: stop, gateway: gateway, rules: db.Rules(gate.Source())}
}

// Queue is the gateway's queue.
func (r *Recovery) Queue() work.Queue {
	return work.Queue{
		Name: tasks.GatewayQueue(r.gate.Source()),
		Gate: r.gate,
		Jobs: []work.Job{
			{Kind: books.NotifiedWork, Schedule: afterNotification, Attempt: r.askAfterNotification},
			{Kind: books.CancelWork, Attempt: r.cancel, Escalate: r.escalate(payment.EscalateCancels)},
			{Kind: books.InquireWork, Attempt: r.askOnSchedule, Escalate: r.escalate(payment.Escalate)},
			{Kind: books.RefundInquiryWork, Attempt: r.askAboutUnknownRefunds, Escalate: r.escalate(payment.EscalateRefunds)},
			{Kind: books.RefundWork, GiveUpAfter: giveUpOnRefundAfter, Attempt: r.followRefund},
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

func (r *Recovery) escalate(rule payments.Escalation) func(context.Context, books.Work, books.Escalation) error {
	return func(ctx context.Context, row books.Work, escalation books.Escalation) error {
		return r.store.Escalate(ctx, row, escalation, rule)
	}
}
