package collection

import (
	"context"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store/debts"
)

// confirm asks the bank about a withdrawal that may have been sent, even one that it called a success.
func (c *Collection) confirm(ctx context.Context, row books.Work) (work.Result, error) {
	job, err := c.store.Job(ctx, row.Subject)
	if err != nil || job.State != debt.Sending {
		return work.Done(), err
	}
	verdict, withdrawal, err := c.ask(ctx, job)
	if err == nil && withdrawal.State == debt.Confirmed {
		// That is committed, with an apply task of its own, which is needed only if this does not get through.
		err = c.store.Apply(ctx, withdrawal.Reference)
	}
	if err != nil || withdrawal.State != debt.Sending {
		return work.Removed(), err
	}
	reason := books.NoFinalAnswer.With(books.LastAnswer(verdict.Outcome, verdict.Code))
	return work.NotYet(reason, time.Time{}), nil
}

// recheck asks again about a withdrawal that was failed without the bank's word. A success opens a review.
func (c *Collection) recheck(ctx context.Context, row books.Work) (work.Result, error) {
	withdrawal, err := c.store.Job(ctx, row.Subject)
	if err != nil || !withdrawal.Doubtful || withdrawal.BankRef == "" {
		return work.Done(), err
	}
	if err = c.askAboutDoubt(ctx, withdrawal); row.Attempts+1 >= len(debt.RecheckAfter) {
		return work.Done(), err
	}
	return work.NotYet(books.BankLacksIt, time.Time{}), err
}

// askAboutDoubts takes a last look at such withdrawals before their advance is debited again. If the bank has one
// after all, its review keeps the next from being sent.
func (c *Collection) askAboutDoubts(ctx context.Context, next debts.WithdrawalJob) error {
	if !next.HasDoubts {
		return nil
	}
	earlier, err := c.store.Withdrawals(ctx, next.AdvanceID)
	if err != nil {
		return err
	}
	for _, w := range earlier {
		if w.Bank != next.Bank || !w.IsWorthAsking(c.store.Now()) {
			continue
		}
		doubtful, err := c.store.Job(ctx, w.Reference)
		if err != nil {
			return err
		}
		if err := c.askAboutDoubt(ctx, doubtful); err != nil {
			return err
		}
	}
	return nil
}

// askAboutDoubt opens a review if the bank answers others and keeps failing this inquiry. That holds the advance back.
func (c *Collection) askAboutDoubt(ctx context.Context, doubtful debts.WithdrawalJob) error {
	_, _, err := c.ask(ctx, doubtful)
	if err != nil && work.KeepsFailing(ctx) {
		return c.store.Escalate(ctx, doubtful.Reference, debt.NotPaid, books.Escalation{Cause: books.CauseOf(err)})
	}
	return err
}

func (c *Collection) ask(ctx context.Context, job debts.WithdrawalJob) (adapters.BankVerdict, debt.Withdrawal, error) {
	askedAt := c.store.Now()
	answer, err := work.Call(ctx, c.gate, func(ctx context.Context) (adapters.Answer, error) { return c.bank.Inquire(ctx, job.Request) })
	if err != nil {
		return adapters.BankVerdict{}, job.Withdrawal, fmt.Errorf("inquire: %w", err)
	}
	verdict := c.bank.Interpret(answer)
	withdrawal, err := c.store.RecordAnswer(ctx, debt.BankAnswer{
		Bank: job.Bank, Reference: job.Reference, SellerID: job.SellerID,
		Trigger: books.ByAsking, AskedAt: askedAt, Answer: answer, Verdict: verdict,
	})
	return verdict, withdrawal, err
}
