package store

import (
	"context"
	"errors"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
)

// BeginCutover records that a cutover is under way, if the mode says so and none has begun.
func (s *Store) BeginCutover(ctx context.Context) (err error) {
	if t := s.on(ctx); s.config.Collection.InCutover {
		_, err = t.exec(`INSERT INTO cutover (since) VALUES (?) ON CONFLICT DO NOTHING`, s.config.Collection.Zone.Day(t.now))
	}
	return err
}

func (t *tx) cutover(lock string) (cutover.History, error) {
	if lock != "" {
		if _, err := t.exec(`SELECT FROM cutover` + lock); err != nil {
			return cutover.History{}, err
		}
	}
	cutover, _, err := maybe[cutover.History](t, `SELECT since,
		(SELECT jsonb_agg(to_jsonb(h) || jsonb_build_object('to', owner) ORDER BY id) FROM handovers h) AS handovers,
		(SELECT jsonb_agg(day) FROM comparisons WHERE taken_in) AS taken_in, (SELECT max(day) FROM shadow_plans) AS planned_through,
		(SELECT jsonb_agg(at) FROM (`+unexplainedCredits+`) u) AS unexplained FROM cutover`, t.bank)
	return cutover, err
}

// inCutover runs change with the cutover locked, so that comparisons, exports and handovers take turns.
func (s *Store) inCutover(ctx context.Context, change func(*tx, cutover.History) error) error {
	return s.transact(ctx, func(t *tx) error {
		cutover, err := t.cutover(` FOR UPDATE`)
		if err == nil && cutover.Since == "" {
			err = errors.New("no cutover is under way: set collection.mode to cutover")
		}
		if err != nil {
			return err
		}
		return change(t, cutover)
	})
}

func (t *tx) barred(rules debt.Rules) (string, error) {
	cutover, err := t.cutover("")
	return cutover.BlockedReason(rules, t.now), err
}

const comparisonsShown = 30

// CutoverStatus says where the move from the old batch stands.
func (s *Store) CutoverStatus(ctx context.Context) (cutover.Status, error) {
	t := s.on(ctx)
	history, err := t.cutover("")
	if err != nil || history.Since == "" {
		return cutover.Status{}, err
	}
	status, err := t.cutoverStatus(history, *s.config.Collection)
	if err == nil {
		status.Comparisons, err = all[cutover.Comparison](t, `SELECT c.*, (SELECT max(id) FROM reviews
			WHERE topic = 'cutover' AND reference = stage || ':' || to_char(day, 'YYYY-MM-DD') COLLATE "C") AS review_id
			FROM comparisons c ORDER BY day DESC, compared_at DESC LIMIT ?`, comparisonsShown)
	}
	return status, err
}

func (t *tx) cutoverStatus(history cutover.History, rules debt.Rules) (cutover.Status, error) {
	compared, err := all[cutover.ComparedDay](t, `SELECT stage, day, rows, excused OR differences = '[]' AS clean FROM comparisons`)
	if err != nil {
		return cutover.Status{}, err
	}
	status := history.Status(compared, rules, t.now)
	status.Unresolved, err = all[string](t, `SELECT DISTINCT advance_id FROM withdrawals
		WHERE state IN ('planned', 'sending', 'confirmed') OR in_review OR doubtful ORDER BY 1`)
	return status, err
}

// MoveStage promotes the next stage or rolls back the last, and announces it. It returns the status before the move.
func (s *Store) MoveStage(ctx context.Context, move cutover.Move) (handover cutover.StageChange, status cutover.Status, err error) {
	err = s.inCutover(ctx, func(t *tx, cutover cutover.History) error {
		if status, err = t.cutoverStatus(cutover, *s.config.Collection); err != nil {
			return err
		}
		if handover, err = cutover.Move(move, status, *s.config.Collection, t.now); err != nil {
			return err
		}
		h := handover
		t.write(`INSERT INTO handovers (stage, owner, from_day, forced, who, reason, at) VALUES `+tuples(1, 7),
			h.Stage, h.To, h.FromDay, h.Forced, h.Who, h.Reason, h.At)
		t.audit(h.Who, "cutover.hand_to_"+string(h.To), string(h.Stage), h.Reason)
		return t.alert(h.Alert(len(status.Unresolved)))
	})
	return handover, status, err
}

// keepShadowPlan keeps what tieout would have done on a day, unless the old batch's withdrawals are in the books.
func (t *tx) keepShadowPlan(plan debt.Plan) {
	t.write(`INSERT INTO shadow_plans VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET plan = excluded.plan
		WHERE NOT EXISTS (SELECT FROM old_withdrawals WHERE day = excluded.day)`, plan.Day, t.json(plan))
}

// shadowPlan is the plan that was kept for a day, or else what the books give now.
func (t *tx) shadowPlan(day books.Day, rules debt.Rules) (debt.Plan, error) {
	kept, found, err := maybe[struct {
		Plan debt.Plan `gorm:"serializer:json"`
	}](t, `SELECT plan FROM shadow_plans WHERE day = ?`, day)
	if err != nil || found {
		return kept.Plan, err
	}
	return t.workOutPlan(day, rules, "")
}

// ledgerRows is each seller's balance and free limit as the day left them. What happened later is taken back out,
// unless the day is from before the cutover, when the books had no history yet.
func (t *tx) ledgerRows(history cutover.History, day books.Day, rules debt.Rules) ([]cutover.StageRow, error) {
	sellers, err := all[debt.Seller](t, `
		SELECT id, balance - coalesce(later, 0) AS balance, available_limit + coalesce(later, 0) AS available_limit FROM sellers LEFT JOIN
			(SELECT holder AS id, sum(amount) AS later FROM journal
				WHERE ? AND account = 'advances' AND kind <> 'opening' AND occurred_at >= ? AND booked_at >= ? GROUP BY holder) j USING (id)
		ORDER BY id`, day >= history.Since, day.Add(1).At(0, rules.Zone), day.Add(1).At(0, rules.Zone))
	return column(sellers, cutover.LedgerRow), err
}

// ExportStage returns the old batch's input for the stage after one that tieout owns.
func (s *Store) ExportStage(ctx context.Context, stage cutover.Stage, day books.Day) (rows []cutover.StageRow, err error) {
	rules := *s.config.Collection
	err = s.inCutover(ctx, func(t *tx, history cutover.History) error {
		switch {
		// What was sent before a rollback is still owed to the old batch after it.
		case stage == cutover.WithdrawalsStage:
			rows, err = t.exportWithdrawals(history, day, rules)
		case history.OwnerOn(stage, day) != cutover.Tieout:
			err = books.Conflict("stage", "on %s the old batch owns %s", day, stage)
		case stage == cutover.LedgerStage:
			rows, err = t.ledgerRows(history, day, rules)
		default:
			rows, err = t.exportTargets(history, day, rules)
		}
		return err
	})
	return rows, err
}

func (t *tx) exportTargets(history cutover.History, day books.Day, rules debt.Rules) ([]cutover.StageRow, error) {
	if history.OwnerOn(cutover.WithdrawalsStage, day) == cutover.Tieout || history.OwnerNow(cutover.WithdrawalsStage, rules.Zone.Day(t.now)) == cutover.Tieout {
		return nil, books.Conflict("stage", "tieout withdraws these itself, so the old batch must not be given them")
	}
	if missing := history.NotTakenIn(day, rules.Calendar); len(missing) > 0 {
		return nil, books.Conflict("date", "the old batch's withdrawals of %v have not been taken in, so it would be told to collect them again", missing)
	}
	// Worked out afresh, so that a day that is exported again leaves out what has been collected since.
	plan, err := t.workOutPlan(day, rules, "")
	t.keepShadowPlan(plan)
	return cutover.TargetRows(plan), err
}

// exportWithdrawals gives each final outcome once, on the first day that is exported after it is known. A day that
// has been exported never changes, so what is confirmed later goes out with a later day.
func (t *tx) exportWithdrawals(history cutover.History, day books.Day, rules debt.Rules) ([]cutover.StageRow, error) {
	everOurs := slices.ContainsFunc(history.StageChanges, func(h cutover.StageChange) bool { return h.Stage == cutover.WithdrawalsStage && h.FromDay <= day })
	if !everOurs || day > rules.Zone.Day(t.now) {
		return nil, books.Conflict("stage", "tieout has made no withdrawals by %s, or that day has not come", day)
	}
	_, err := t.exec(`
		WITH first AS (INSERT INTO exported_days VALUES (?) ON CONFLICT DO NOTHING RETURNING day)
		INSERT INTO exported_outcomes SELECT first.day, reference, outcome, amount, corrections FROM first, withdrawals w, unnest(CASE state
			WHEN 'sending' THEN '{unclear}' WHEN 'failed' THEN '{failed}' WHEN 'returned' THEN '{succeeded,returned}' ELSE '{succeeded}'::text[] END) AS outcome
		WHERE NOT by_old_batch AND sent_at < ? ON CONFLICT DO NOTHING`, day, day.Add(1).At(0, rules.Zone))
	if err != nil {
		return nil, err
	}
	type exported struct{ AdvanceID, Amount, Outcome, Reference string }
	outcomes, err := all[exported](t, `SELECT advance_id, e.amount::text, outcome, reference FROM exported_outcomes e JOIN withdrawals USING (reference)
		WHERE e.day = ? ORDER BY advance_id, sent_at, outcome DESC`, day)
	return column(outcomes, func(o exported) cutover.StageRow {
		return cutover.StageRow{o.AdvanceID, o.Amount, o.Outcome, o.Reference}
	}), err
}
