package debts

import (
	"context"

	"gorm.io/gorm/clause"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// What another transaction holds is left to the next pass.
var unlessLocked = clause.Locking{Strength: store.ForChange.Strength, Options: clause.LockingOptionsSkipLocked}

const announcedAtOnce = 500

// AnnounceDueSoon makes one pass: it tells the producer of each advance whose first debit is within notice_days.
func (s *Store) AnnounceDueSoon(ctx context.Context) error {
	for more := s.rules.NoticeDays > 0; more; {
		announced, err := store.Change(ctx, s.db, s.announce)
		if err != nil {
			return err
		}
		more = announced == announcedAtOnce
	}
	return nil
}

func (s *Store) announce(tx *store.Tx) (int, error) {
	if !tx.Events {
		return 0, nil
	}
	from, through := s.rules.DueSoon(s.rules.Zone.Day(tx.Now))
	due, err := s.findAdvances(tx, advances.In(tx).Where("outstanding > 0 AND due_on BETWEEN ? AND ?", from, through).
		Where("announced_for IS DISTINCT FROM due_on AND NOT EXISTS (SELECT FROM withdrawals WHERE advance_id = advances.id AND day >= due_on)").
		Limit(announcedAtOnce).Clauses(unlessLocked))
	if err != nil {
		return 0, err
	}
	for _, advance := range due {
		if err := save(tx, s.rules.Announce(debt.Debt{Advance: advance})); err != nil {
			return 0, err
		}
	}
	return len(due), nil
}

// ReportRuns makes one pass: it sends the message of each day's run that has ended.
func (s *Store) ReportRuns(ctx context.Context) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		unreported, err := runs.Find(runs.In(tx).Where("planned_total > reported_total").Order("day").Clauses(unlessLocked))
		if err != nil {
			return err
		}
		for _, run := range unreported {
			if err := s.reportRun(tx, run); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Store) reportRun(tx *store.Tx, run runRow) error {
	outcomes, err := store.All[debt.Outcome](tx, `
		SELECT state, refusal, code, unsent, NOT in_review AND coalesce(sent_at > ?, true) AS awaited,
			count(*), sum(amount)::bigint AS amount
		FROM withdrawals WHERE planned_at >= ? AND planned_at < ? AND NOT by_old_batch GROUP BY 1, 2, 3, 4, 5`,
		tx.Now.Add(-debt.AnswerPatience), run.Day.At(0, s.rules.Zone), run.Day.Add(1).At(0, s.rules.Zone))
	if err != nil {
		return err
	}
	news, ended := s.rules.Report(debt.Run(run), outcomes)
	if !ended {
		return nil
	}
	run.ReportedTotal = run.PlannedTotal
	runs.Update.Add(tx, run)
	return tx.Alert(news)
}
