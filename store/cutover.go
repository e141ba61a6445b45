package store

import (
	"context"
	"errors"
	"slices"

	"github.com/tieout/tieout/internal/books"
)

// BeginCutover records that a cutover is under way, if the mode says so and none has begun.
func (s *Store) BeginCutover(ctx context.Context) (err error) {
	if t := s.on(ctx); s.config.Collection.Cutover {
		_, err = t.exec(`INSERT INTO cutover (since) VALUES (?) ON CONFLICT DO NOTHING`, s.config.Collection.Zone.Day(t.now))
	}
	return err
}

func (t *tx) cutover(lock string) (books.Cutover, error) {
	if lock != "" {
		if _, err := t.exec(`SELECT FROM cutover` + lock); err != nil {
			return books.Cutover{}, err
		}
	}
	cutover, _, err := maybe[books.Cutover](t, `SELECT since,
		(SELECT jsonb_agg(to_jsonb(h) || jsonb_build_object('to', owner) ORDER BY id) FROM handovers h) AS handovers,
		(SELECT jsonb_agg(day) FROM comparisons WHERE taken_in) AS taken_in, (SELECT max(day) FROM shadow_plans) AS planned_through,
		(SELECT jsonb_agg(at) FROM (`+unexplainedCredits+`) u) AS unexplained FROM cutover`, t.bank)
	return cutover, err
}

// inCutover runs change with the cutover locked, so that comparisons, exports and handovers take turns.
func (s *Store) inCutover(ctx context.Context, change func(*tx, books.Cutover) error) error {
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

func (t *tx) barred(rules books.CollectionRules) (string, error) {
	cutover, err := t.cutover("")
	return cutover.Barred(rules, t.now), err
}

const comparisonsShown = 30

// CutoverStatus says where the move from the old batch stands.
func (s *Store) CutoverStatus(ctx context.Context) (books.CutoverStatus, error) {
	t := s.on(ctx)
	cutover, err := t.cutover("")
	if err != nil || cutover.Since == "" {
		return books.CutoverStatus{}, err
	}
	status, err := t.cutoverStatus(cutover, *s.config.Collection)
	if err == nil {
		status.Comparisons, err = all[books.Comparison](t, `SELECT c.*, (SELECT max(id) FROM reviews
			WHERE topic = 'cutover' AND reference = stage || ':' || to_char(day, 'YYYY-MM-DD') COLLATE "C") AS review_id
			FROM comparisons c ORDER BY day DESC, compared_at DESC LIMIT ?`, comparisonsShown)
	}
	return status, err
}

func (t *tx) cutoverStatus(cutover books.Cutover, rules books.CollectionRules) (books.CutoverStatus, error) {
	compared, err := all[books.ComparedDay](t, `SELECT stage, day, rows, excused OR differences = '[]' AS clean FROM comparisons`)
	if err != nil {
		return books.CutoverStatus{}, err
	}
	status := cutover.Status(compared, rules, t.now)
	status.Unresolved, err = all[string](t, `SELECT DISTINCT advance_id FROM withdrawals
		WHERE state IN ('planned', 'sending', 'confirmed') OR in_review OR doubtful ORDER BY 1`)
	return status, err
}

// MoveStage promotes the next stage or rolls back the last, and announces it. It returns the status before the move.
func (s *Store) MoveStage(ctx context.Context, move books.Move) (handover books.Handover, status books.CutoverStatus, err error) {
	err = s.inCutover(ctx, func(t *tx, cutover books.Cutover) error {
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
		return t.alert(books.Alert{Kind: books.HandoverAlert, Source: books.CollectionSource, Handover: &h, Count: len(status.Unresolved)})
	})
	return handover, status, err
}

// keepShadowPlan keeps what tieout would have done on a day, unless the old batch's withdrawals are in the books.
func (t *tx) keepShadowPlan(plan books.Plan) {
	t.write(`INSERT INTO shadow_plans VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET plan = excluded.plan
		WHERE NOT EXISTS (SELECT FROM old_withdrawals WHERE day = excluded.day)`, plan.Day, t.json(plan))
}

// shadowPlan is the plan that was kept for a day, or else what the books give now.
func (t *tx) shadowPlan(day books.Day, rules books.CollectionRules) (books.Plan, error) {
	kept, found, err := maybe[struct {
		Plan books.Plan `gorm:"serializer:json"`
	}](t, `SELECT plan FROM shadow_plans WHERE day = ?`, day)
	if err != nil || found {
		return kept.Plan, err
	}
	return t.workOutPlan(day, rules, "")
}

// ledgerRows is each seller's balance and free limit as the day left them. What happened later is taken back out,
// unless the day is from before the cutover, when the books had no history yet.
func (t *tx) ledgerRows(cutover books.Cutover, day books.Day, rules books.CollectionRules) ([]books.StageRow, error) {
	sellers, err := all[books.Seller](t, `
		SELECT id, balance - coalesce(later, 0) AS balance, available_limit + coalesce(later, 0) AS available_limit FROM sellers LEFT JOIN
			(SELECT holder AS id, sum(amount) AS later FROM journal
				WHERE ? AND account = 'advances' AND kind <> 'opening' AND occurred_at >= ? AND booked_at >= ? GROUP BY holder) j USING (id)
		ORDER BY id`, day >= cutover.Since, day.Add(1).At(0, rules.Zone), day.Add(1).At(0, rules.Zone))
	return column(sellers, books.Seller.LedgerRow), err
}

// ExportStage returns the old batch's input for the stage after one that tieout owns.
func (s *Store) ExportStage(ctx context.Context, stage books.Stage, day books.Day) (rows []books.StageRow, err error) {
	rules := *s.config.Collection
	err = s.inCutover(ctx, func(t *tx, cutover books.Cutover) error {
		switch {
		// What was sent before a rollback is still owed to the old batch after it.
		case stage == books.WithdrawalsStage:
			rows, err = t.exportWithdrawals(cutover, day, rules)
		case cutover.OwnerOn(stage, day) != books.Tieout:
			err = books.Conflict("stage", "on %s the old batch owns %s", day, stage)
		case stage == books.LedgerStage:
			rows, err = t.ledgerRows(cutover, day, rules)
		default:
			rows, err = t.exportTargets(cutover, day, rules)
		}
		return err
	})
	return rows, err
}

func (t *tx) exportTargets(cutover books.Cutover, day books.Day, rules books.CollectionRules) ([]books.StageRow, error) {
	if cutover.OwnerOn(books.WithdrawalsStage, day) == books.Tieout || cutover.OwnerNow(books.WithdrawalsStage, rules.Zone.Day(t.now)) == books.Tieout {
		return nil, books.Conflict("stage", "tieout withdraws these itself, so the old batch must not be given them")
	}
	if missing := cutover.NotTakenIn(day, rules.Calendar); len(missing) > 0 {
		return nil, books.Conflict("date", "the old batch's withdrawals of %v have not been taken in, so it would be told to collect them again", missing)
	}
	// Worked out afresh, so that a day that is exported again leaves out what has been collected since.
	plan, err := t.workOutPlan(day, rules, "")
	t.keepShadowPlan(plan)
	return plan.TargetRows(), err
}

// exportWithdrawals gives each final outcome once, on the first day that is exported after it is known. A day that
// has been exported never changes, so what is confirmed later goes out with a later day.
func (t *tx) exportWithdrawals(cutover books.Cutover, day books.Day, rules books.CollectionRules) ([]books.StageRow, error) {
	everOurs := slices.ContainsFunc(cutover.Handovers, func(h books.Handover) bool { return h.Stage == books.WithdrawalsStage && h.FromDay <= day })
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
	return column(outcomes, func(o exported) books.StageRow { return books.StageRow{o.AdvanceID, o.Amount, o.Outcome, o.Reference} }), err
}
