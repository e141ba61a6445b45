package debts

import (
	"context"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

type runRow struct {
	DueBy                       books.Day
	Day                         books.Day `gorm:"primaryKey"`
	Scheduled                   bool
	PlannedTotal, ApprovedTotal int64
	ReportedTotal               int64
}

var runs = store.NewTable[runRow]("collection_runs")

// PreviewPlan works out a day's plan as [Store.Plan] would, and changes nothing.
func (s *Store) PreviewPlan(ctx context.Context, day books.Day) (debt.Plan, error) {
	tx := s.db.On(ctx)
	run, _, err := store.Optional(runs.First(runs.In(tx).Where("day = ?", max(day, s.rules.Zone.Day(tx.Now)))))
	if err != nil {
		return debt.Plan{}, err
	}
	plan, _, err := s.workOutPlan(tx, day, advances.In(tx))
	_, plan.NeedsApproval = s.rules.Approval(plan, debt.Run(run))
	return plan, err
}

// Plan plans a day's withdrawals, or opens a review if they need approval. Planning twice plans once, because an
// advance that has a withdrawal under way is passed over.
func (s *Store) Plan(ctx context.Context, day books.Day, scheduled bool) (debt.Plan, error) {
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (debt.Plan, error) {
		run, err := store.One[runRow](tx, `INSERT INTO collection_runs (day, due_by, scheduled) VALUES (?, ?, ?)
			ON CONFLICT (day) DO UPDATE SET due_by = excluded.due_by, scheduled = excluded.scheduled RETURNING `+runs.Columns,
			s.rules.Zone.Day(tx.Now), day, scheduled)
		if err != nil {
			return debt.Plan{}, err
		}
		plan, due, err := s.workOutPlan(tx, day, advances.In(tx).Clauses(store.ForChange))
		if err != nil {
			return debt.Plan{}, err
		}
		if plan.BlockedReason != "" {
			return plan, s.planInShadow(tx, plan)
		}
		earlier, err := store.FindReviews(tx.Reviews().Where("source = ? AND topic = ? AND reference < ? AND status = 'open'",
			books.CollectionSource, books.RunTopic, string(run.Day)))
		if err != nil {
			return debt.Plan{}, err
		}
		for _, review := range earlier {
			tx.CloseReviews(books.Closing{Case: review.Case, By: books.ClosedBySuccessor})
		}
		if review, waits := s.rules.Approval(plan, debt.Run(run)); waits {
			plan.NeedsApproval = true
			return plan, tx.OpenReview(review)
		}
		tx.CloseReviews(books.Closing{Case: debt.RunCase(run.Day), By: books.ClosedByAgreement})
		run.PlannedTotal += plan.Total
		runs.Update.Add(tx, run)
		for _, target := range plan.Targets {
			advances.Update.Add(tx, rowOf(due[target.AdvanceID].Planned()))
		}
		return plan, addPlanned(tx, s.rules.Withdrawals(plan, scheduled, tx.Now))
	})
}

// workOutPlan returns a day's plan, and by id the advances that are due, which it reads through the query.
func (s *Store) workOutPlan(tx *store.Tx, day books.Day, query *gorm.DB) (debt.Plan, map[string]debt.Advance, error) {
	due, err := s.findAdvances(tx, query.Where("outstanding > 0 AND due_on <= ? AND currency = ?", day, s.rules.Currency).Order("due_on, id"))
	if err != nil {
		return debt.Plan{}, nil, err
	}
	sellerIDs := store.List[string](storable(store.Map(due, func(a debt.Advance) string { return a.SellerID })))
	owing, err := sellers.Find(sellers.In(tx).Select("id", "name", "on_hold").Where("id = ANY(?)", sellerIDs))
	if err != nil {
		return debt.Plan{}, nil, err
	}
	used, err := s.capUsed(tx, sellerIDs, max(day, s.rules.Zone.Day(tx.Now)))
	if err != nil {
		return debt.Plan{}, nil, err
	}
	bySeller, byAdvance := map[string]sellerRow{}, map[string]debt.Advance{}
	for _, seller := range owing {
		bySeller[seller.ID] = seller
	}
	candidates := make([]debt.Candidate, len(due))
	for i, advance := range due {
		seller := bySeller[advance.SellerID]
		candidates[i] = debt.Candidate{Advance: advance, SellerName: seller.Name, OnHold: seller.OnHold, TakenToday: used[seller.ID].Total()}
		byAdvance[advance.ID] = advance
	}
	history, err := s.cutoverHistory(tx)
	plan := s.rules.PlanDay(day, candidates)
	plan.BlockedReason = history.BlockedReason(s.rules, tx.Now)
	return plan, byAdvance, err
}

// LockRun is the [store.Carrier] of a run that waits for approval.
func (s *Store) LockRun(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	run, err := runs.First(runs.In(tx).Where("day = ?", review.Reference).Clauses(store.ForChange))
	if err != nil {
		return nil, err
	}
	return func(review books.Review, decision books.Decision) error {
		decided, effects, err := debt.Run(run).Decide(review, decision, s.rules)
		if err != nil {
			return err
		}
		runs.Update.Add(tx, runRow(decided))
		return tx.Apply(effects)
	}, nil
}
