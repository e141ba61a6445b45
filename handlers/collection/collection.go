package collection

import (
	"context"
	"log/slog"
	"time"

	"github.com/redis/go-redis/v9"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/tasks"
)

// Collection carries out the withdrawals of one bank.
type Collection struct {
	store *store.Store
	redis redis.UniversalClient
	log   *slog.Logger
	gate  *work.Gate
	bank  adapters.Bank
	rules *books.CollectionRules
}

// New returns the collection of the bank behind the gate.
func New(db *store.Store, client redis.UniversalClient, log *slog.Logger, gate *work.Gate, bank adapters.Bank, rules *books.CollectionRules) *Collection {
	return &Collection{store: db, redis: client, log: log, gate: gate, bank: bank, rules: rules}
}

// Queue is the bank's queue.
func (c *Collection) Queue() work.Queue {
	return work.Queue{
		Name: tasks.BankQueue(c.gate.Source()),
		Gate: c.gate,
		Jobs: []work.Job{
			{Kind: books.ConfirmWork, Attempt: c.confirm, HandOver: c.handOver(books.Sending)},
			{Kind: books.WithdrawWork, Attempt: c.withdraw, HandOver: c.handOver(books.Planned)},
			{Kind: books.RecheckWork, Attempt: c.recheck, Schedule: books.RecheckAfter, GiveUpAfter: doubtMemory},
			{Kind: books.ApplyWork, Attempt: c.apply, HandOver: c.handOver(books.Confirmed), Offline: true},
			{Kind: books.PlanWork, Attempt: c.plan, Offline: true},
		},
	}
}

func (c *Collection) apply(ctx context.Context, row books.Work) (work.Result, error) {
	return work.Done(), c.store.ApplyCollection(ctx, row.Subject)
}

func (c *Collection) handOver(state books.WithdrawalState) func(context.Context, books.Work, books.HandOver) error {
	return func(ctx context.Context, row books.Work, handOver books.HandOver) error {
		return c.store.HandOverWithdrawal(ctx, row.Subject, state, handOver)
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
