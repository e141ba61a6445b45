package settle

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store/settlements"
)

// Job is the daily check, in the gateway's queue. It has its own retries, and so goes on in an outage.
func (s *Settlement) Job() work.Job {
	return work.Job{
		Kind: books.SettleWork, Schedule: append([]time.Duration{0}, s.RetryAfter...), GiveUpAfter: 23 * time.Hour, Offline: true,
		Attempt: s.attempt,
		Escalate: func(ctx context.Context, row books.Work, escalation books.Escalation) error {
			day, _ := books.ParseDay(row.Subject) // The work after a decision has no day.
			_, err := s.store.Fail(ctx, s.gateway, settlement.Days{First: day, Last: day}, escalation.Cause)
			return err
		},
	}
}

func (s *Settlement) attempt(ctx context.Context, row books.Work) (work.Result, error) {
	if row.Subject == settlements.AfterDecision {
		return work.Done(), s.store.Refresh(ctx, s.gateway, true)
	}
	_, err := s.Check(ctx, settlement.Days{Last: books.Day(row.Subject)})
	if failed, ok := errors.AsType[FetchError](err); ok {
		return work.NotYet(books.CauseOf(failed), time.Time{}), nil
	}
	return work.Done(), err
}

// Schedule makes one pass: once its time has come, it starts the check of the payouts until yesterday. That covers any
// day that was missed.
func (s *Settlement) Schedule(ctx context.Context) error {
	if s.At == nil || s.store.Now().Before(s.today().At(*s.At, s.Timezone)) {
		return nil
	}
	return s.queue.StartPeriod(ctx, books.WorkKey{Kind: books.SettleWork, Source: s.gateway, Subject: string(s.today().Add(-1))})
}

// ExplainCredits books the credits that payouts explain. It goes before each run of the bank, whose day they would
// otherwise be differences of.
func (s *Settlement) ExplainCredits(ctx context.Context, day books.Day) error {
	covered, err := s.store.Covered(ctx, s.gateway)
	if err != nil {
		return err
	}
	if covered.Last < day && s.At != nil {
		// If this fails, the credit is a difference until the daily check has fetched its lines.
		err = s.fetch(ctx, settlement.Days{First: s.firstToFetch(covered, day), Last: day})
	}
	return cmp.Or(s.store.Refresh(ctx, s.gateway, false), err)
}
