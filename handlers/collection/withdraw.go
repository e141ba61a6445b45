package collection

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store/debts"
)

// withdraw commits "sending" and then makes the one call. Only the attempt that knows it made that commit calls.
func (c *Collection) withdraw(ctx context.Context, row books.Work) (work.Result, error) {
	withdrawal, err := c.store.Job(ctx, row.Subject)
	if err != nil || withdrawal.State != debt.Planned {
		return work.Done(), err
	}
	if checker, ok := c.bank.(adapters.Checker); ok && c.gate.Outage() != nil {
		// A bank that is down is tried with a call that moves no money.
		_, err := work.Call(ctx, c.gate, func(ctx context.Context) (any, error) { return nil, checker.Check(ctx) })
		return work.Wait(books.BankWasDown, c.store.Now().Add(time.Second)), err
	}
	if delay := c.rules.Delay(withdrawal.Withdrawal, withdrawal.Paused, c.store.Now()); delay != nil {
		return held(delay), nil
	}
	if err := c.askAboutDoubts(ctx, withdrawal); err != nil {
		return work.Result{}, err
	}

	// All waiting is done before the commit, so that the call follows it at once. Preparing seldom spends the turn.
	turn, err := c.gate.Turn(ctx)
	if err != nil {
		return work.Result{}, err
	}
	request, err := c.prepare(turn, withdrawal.Request)
	if refused, ok := errors.AsType[*adapters.Refused](err); ok {
		return work.Done(), c.store.RefuseUnsent(ctx, withdrawal.Reference, *refused)
	}
	if err != nil {
		return work.Result{}, fmt.Errorf("prepare: %w", err)
	}
	if turn, err = c.gate.Turn(turn); err != nil {
		return work.Result{}, err
	}
	sentBefore, err := c.stop.SentBefore(ctx)
	if err != nil {
		return work.Result{}, err
	}
	sending, err := c.store.BeginSending(ctx, withdrawal.Reference, request.BankRef, sentBefore)
	if err != nil || sending.Number == 0 {
		return held(sending.Delay), err
	}
	return work.Removed(), c.record(ctx, c.send(turn, sending, request))
}

func held(delay *debt.Delay) work.Result {
	switch {
	case delay == nil:
		return work.Done()
	case delay.Expired:
		return work.GiveUp(delay.Reason)
	default:
		return work.Wait(delay.Reason, delay.Until)
	}
}

func (c *Collection) prepare(ctx context.Context, request adapters.Withdrawal) (adapters.Withdrawal, error) {
	var refusal, err error
	request.BankRef, err = work.Call(ctx, c.gate, func(ctx context.Context) (string, error) {
		bankRef, err := c.bank.Prepare(ctx, request)
		if _, refused := errors.AsType[*adapters.Refused](err); refused {
			refusal, err = err, nil
		}
		return bankRef, err
	})
	return request, errors.Join(err, refusal)
}

// send makes the one call. Whatever comes of it is an answer to record, never an error to retry.
func (c *Collection) send(ctx context.Context, sending debts.Sending, prepared adapters.Withdrawal) debt.BankAnswer {
	withdrawal := sending.Withdrawal
	answer := debt.BankAnswer{
		Bank: withdrawal.Bank, Reference: withdrawal.Reference, SellerID: withdrawal.SellerID, Trigger: books.BySending, AskedAt: *withdrawal.SentAt,
	}

	err := c.stop.NoteSent(ctx, sending.Number)
	if err == nil && !c.store.Now().Before(*withdrawal.SendDeadline) {
		err = errors.New("the send deadline has passed")
	}
	if answer.NotSent = err != nil; !answer.NotSent {
		answer.Answer, err = work.Send(ctx, c.gate, func(ctx context.Context) (adapters.Answer, error) {
			return c.bank.Withdraw(ctx, withdrawal.Request(prepared.SellerName, prepared.Account))
		})
		answer.NotSent = errors.Is(err, adapters.ErrNotSent)
	}
	switch {
	case err == nil:
		answer.Verdict = c.bank.Interpret(answer.Answer)
		return answer
	case answer.NotSent:
		answer.Verdict.Code = debt.NeverLeft
	default:
		answer.Verdict.Code = debt.NoAnswer
	}
	c.log.Warn("withdrawal got no answer", "reference", withdrawal.Reference, "sent", !answer.NotSent, "error", err)
	return answer
}

func (c *Collection) record(ctx context.Context, answer debt.BankAnswer) error {
	err := insist(func() error {
		_, err := c.store.RecordAnswer(ctx, answer)
		return err
	})
	if err != nil {
		return fmt.Errorf("record the answer %q, which an inquiry will have to find again: %w", answer.Verdict.Code, err)
	}
	return nil
}
