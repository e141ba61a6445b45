package collection

import (
	"cmp"
	"context"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// confirm asks the bank about a withdrawal that may have been sent, even one that it called a success.
func (c *Collection) confirm(ctx context.Context, row books.Work) (work.Result, error) {
	errand, err := c.store.Errand(ctx, row.Subject)
	if err != nil || errand.State != debt.Sending {
		return work.Done(), err
	}
	verdict, withdrawal, err := c.ask(ctx, errand)
	if err == nil && withdrawal.State == debt.Confirmed {
		// That is committed, with an apply task of its own, which is needed only if this does not get through.
		err = c.store.ApplyCollection(ctx, withdrawal.Reference)
	}
	if err != nil || withdrawal.State != debt.Sending {
		return work.Removed(), err
	}
	reason := fmt.Sprintf("no final answer: %s %s", cmp.Or(string(verdict.Outcome), "unclear"), verdict.Code)
	return work.NotYet(reason, time.Time{}), nil
}

// Banks answer for only so long after a withdrawal.
const doubtMemory = 28 * 24 * time.Hour

// recheck asks again about a withdrawal that was failed without the bank's word. A success opens a review.
func (c *Collection) recheck(ctx context.Context, row books.Work) (work.Result, error) {
	withdrawal, err := c.store.Errand(ctx, row.Subject)
	if err != nil || !withdrawal.Doubtful || withdrawal.BankRef == "" {
		return work.Done(), err
	}
	if _, _, err = c.ask(ctx, withdrawal); row.Attempts+1 >= len(debt.RecheckAfter) {
		return work.Done(), err
	}
	return work.NotYet("the bank still does not have it", time.Time{}), err
}

// askAboutDoubts takes a last look at such withdrawals before their advance is debited again. If the bank has one
// after all, its review keeps the next from being sent.
func (c *Collection) askAboutDoubts(ctx context.Context, next store.Errand) error {
	if !next.HasDoubts {
		return nil
	}
	references, err := c.store.Doubts(ctx, next.Bank, next.AdvanceID, c.store.Now().Add(-doubtMemory))
	for i := 0; i < len(references) && err == nil; i++ {
		var doubtful store.Errand
		if doubtful, err = c.store.Errand(ctx, references[i]); err == nil {
			_, _, err = c.ask(ctx, doubtful)
		}
	}
	return err
}

func (c *Collection) ask(ctx context.Context, errand store.Errand) (adapters.BankVerdict, debt.Withdrawal, error) {
	askedAt := c.store.Now()
	answer, err := work.Call(ctx, c.gate, func(ctx context.Context) (adapters.Answer, error) { return c.bank.Inquire(ctx, errand.Request) })
	if err != nil {
		return adapters.BankVerdict{}, errand.Withdrawal, fmt.Errorf("inquire: %w", err)
	}
	verdict := c.bank.Interpret(answer)
	withdrawal, err := c.store.RecordBankAnswer(ctx, errand.Withdrawal, debt.BankAnswer{
		Bank: errand.Bank, Reference: errand.Reference, Trigger: books.ByAsking, AskedAt: askedAt, Answer: answer, Verdict: verdict,
	})
	return verdict, withdrawal, err
}
