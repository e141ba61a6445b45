package store

import (
	"context"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
)

// PreviewPlan works out a day's plan as [Store.PlanCollection] would, and changes nothing.
func (s *Store) PreviewPlan(ctx context.Context, day books.Day) (debt.Plan, error) {
	t, rules := s.on(ctx), *s.config.Collection
	run, _, err := maybe[debt.Run](t, `SELECT * FROM collection_runs WHERE day = ?`, max(day, rules.Zone.Day(t.now)))
	if err != nil {
		return debt.Plan{}, err
	}
	plan, err := t.workOutPlan(day, rules, "")
	_, plan.NeedsApproval = rules.Approval(plan, run)
	return plan, err
}

// PlanCollection plans a day's withdrawals, or opens a review if they need approval. Planning twice plans once,
// because an advance that has a withdrawal under way is passed over.
func (s *Store) PlanCollection(ctx context.Context, day books.Day, scheduled bool) (plan debt.Plan, err error) {
	rules := *s.config.Collection
	err = s.transact(ctx, func(t *tx) error {
		run, err := one[debt.Run](t, `INSERT INTO collection_runs (day, due_by, scheduled) VALUES (?, ?, ?)
			ON CONFLICT (day) DO UPDATE SET due_by = excluded.due_by, scheduled = excluded.scheduled RETURNING *`, rules.Zone.Day(t.now), day, scheduled)
		if err != nil {
			return err
		}
		if plan, err = t.workOutPlan(day, rules, forChange+` OF a`); err != nil {
			return err
		}
		if plan.BlockedReason != "" {
			return t.planInShadow(plan, rules)
		}
		t.write(`UPDATE reviews SET status = 'closed', closed_at = ?, closed_by = ? WHERE source = ? AND topic = ? AND reference < ? AND status = 'open'`,
			t.now, books.ClosedBySuccessor, books.CollectionSource, books.RunTopic, string(run.Day))
		var review books.Review
		if review, plan.NeedsApproval = rules.Approval(plan, run); plan.NeedsApproval {
			return t.openReview(review)
		}
		t.closeReview(books.Closing{Case: debt.RunCase(run.Day), By: books.ClosedByAgreement})
		t.write(`UPDATE collection_runs SET planned_total = planned_total + ? WHERE day = ?`, plan.Total, run.Day)

		withdrawals := rules.Withdrawals(plan, scheduled, t.now)
		t.write(`UPDATE advances SET in_flight = true, status = ? WHERE id = ANY(?)`,
			debt.AdvanceCollecting, column(withdrawals, func(w debt.Withdrawal) string { return w.AdvanceID }))
		return t.planWithdrawals(withdrawals)
	})
	return plan, err
}

// planInShadow keeps the plan for comparison while the old batch withdraws. If it is tieout's turn and tieout is held
// back all the same, nobody collects, and a person must hear of that.
func (t *tx) planInShadow(plan debt.Plan, rules debt.Rules) error {
	history, err := t.cutover("")
	if err != nil || history.OwnerNow(cutover.WithdrawalsStage, rules.Zone.Day(t.now)) != cutover.Tieout {
		t.keepShadowPlan(plan)
		return err
	}
	return t.alert(debt.UnsentRun(rules.Bank, plan.Day, plan.BlockedReason))
}

func (t *tx) workOutPlan(day books.Day, rules debt.Rules, lock string) (debt.Plan, error) {
	candidates, err := all[debt.Candidate](t, `
		SELECT a.*, differences, awaits_record, sellers.name AS seller_name, sellers.on_hold,
			CASE WHEN ? THEN (SELECT coalesce(sum(amount + CASE WHEN state IN ('planned', 'sending', 'confirmed') THEN rest ELSE 0 END), 0)
				FROM withdrawals WHERE seller_id = sellers.id AND (state = 'planned' OR `+sentSince+`)) ELSE 0 END AS taken_today
		FROM `+advancesWithConcerns+` JOIN sellers ON sellers.id = a.seller_id
		WHERE outstanding > 0 AND due_on <= ? AND a.currency = ? ORDER BY due_on, a.id`+lock,
		rules.Banks[rules.Bank].MaxPerSellerPerDay > 0, max(day, rules.Zone.Day(t.now)).At(0, rules.Zone), day, rules.Currency)
	if err != nil {
		return debt.Plan{}, err
	}
	plan := rules.PlanDay(day, candidates)
	plan.BlockedReason, err = t.barred(rules)
	return plan, err
}

// planWithdrawals gives the withdrawals their references, and stores them with their work.
func (t *tx) planWithdrawals(ws []debt.Withdrawal) error {
	references, err := t.newReferences(len(ws))
	if err != nil || len(ws) == 0 {
		return err
	}
	// What the withdrawals of one plan share is taken from the first.
	first := ws[0]
	t.write(`INSERT INTO withdrawals (reference, advance_id, seller_id, amount, rest, bank, currency, day, planned_at, scheduled, unsent, state)
		SELECT *, ?::text, ?::text, ?::date, ?::timestamptz, ?::boolean, ?::integer, 'planned'
		FROM unnest(?::text[], ?::text[], ?::text[], ?::bigint[], ?::bigint[])`,
		first.Bank, first.Currency, first.Day, first.PlannedAt, first.Scheduled, first.Unsent, references,
		column(ws, func(w debt.Withdrawal) string { return w.AdvanceID }), column(ws, func(w debt.Withdrawal) string { return w.SellerID }),
		column(ws, func(w debt.Withdrawal) int64 { return w.Amount }), column(ws, func(w debt.Withdrawal) int64 { return w.Rest }))
	t.write(`INSERT INTO work (kind, source, subject, due_at, age_from) SELECT ?, ?, unnest(?::text[]), ?, ?`,
		books.WithdrawWork, first.Bank, references, t.now, t.now)
	return nil
}

// newReferences returns references that no withdrawal has. In a large run a few random ones would be taken.
func (t *tx) newReferences(count int) (list[string], error) {
	var references list[string]
	for len(references) < count {
		for range count - len(references) {
			references = append(references, books.NewReference())
		}
		taken, err := all[string](t, `SELECT reference FROM withdrawals WHERE reference = ANY(?)`, references)
		if err != nil {
			return nil, err
		}
		slices.Sort(references)
		references = slices.DeleteFunc(slices.Compact(references), func(reference string) bool { return slices.Contains(taken, reference) })
	}
	return references, nil
}

func (s *Store) lockRunCase(t *tx, about books.Case) (carryOut, error) {
	run, err := one[debt.Run](t, `SELECT * FROM collection_runs WHERE day = ? FOR UPDATE`, about.Reference)
	return func(review books.Review, decision books.Decision) error {
		if decision.Action == books.Approve {
			t.write(`UPDATE collection_runs SET approved_total = ? WHERE day = ?`, review.Amount, run.Day)
			t.wake(books.Schedule{WorkKey: run.Work(s.config.Collection.Bank), DueAt: t.now})
		}
		return nil
	}, err
}
