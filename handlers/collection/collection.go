package collection

import (
	"context"
	"log/slog"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store/debts"
	"github.com/tieout/tieout/store/queue"
	"github.com/tieout/tieout/tasks"
)

// Collection carries out the withdrawals of one bank.
type Collection struct {
	store *debts.Store
	stop  *work.Switch
	log   *slog.Logger
	gate  *work.Gate
	bank  adapters.Bank
	rules debt.Rules
	queue *queue.Store
}

// New returns the collection of the bank behind the gate.
func New(db *debts.Store, rows *queue.Store, stop *work.Switch, log *slog.Logger, gate *work.Gate, bank adapters.Bank) *Collection {
	return &Collection{store: db, stop: stop, log: log, gate: gate, bank: bank, rules: db.Rules(), queue: rows}
}

// Queue is the bank's queue.
func (c *Collection) Queue() work.Queue {
	return work.Queue{
		Name: tasks.BankQueue(c.gate.Source()),
		Gate: c.gate,
		Jobs: []work.Job{
			{Kind: books.ConfirmWork, Attempt: c.confirm, Escalate: c.escalate(debt.Sending)},
			{Kind: books.WithdrawWork, Attempt: c.withdraw, Escalate: c.escalate(debt.Planned)},
			{Kind: books.RecheckWork, Attempt: c.recheck, Schedule: debt.RecheckAfter, GiveUpAfter: debt.DoubtMemory},
			{Kind: books.ApplyWork, Attempt: c.apply, Escalate: c.escalate(debt.Confirmed), Offline: true},
			{Kind: books.PlanWork, Attempt: c.plan, Offline: true},
		},
	}
}

func (c *Collection) apply(ctx context.Context, row books.Work) (work.Result, error) {
	return work.Done(), c.store.Apply(ctx, row.Subject)
}

func (c *Collection) escalate(state debt.WithdrawalState) func(context.Context, books.Work, books.Escalation) error {
	return func(ctx context.Context, row books.Work, handOver books.Escalation) error {
		return c.store.Escalate(ctx, row.Subject, state, handOver)
	}
}

// insist waits a while for the database, to store what the bank says only once.
func insist(write func() error) (err error) {
	const tries, pause = 10, 500 * time.Millisecond
	for range tries {
		if err = write(); err == nil {
			break
		}
		time.Sleep(pause)
	}
	return err
}
