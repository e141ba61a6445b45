package debts

import (
	"context"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/store"
)

// ExportStage returns the old batch's input for the stage after one that tieout owns.
func (s *Store) ExportStage(ctx context.Context, stage cutover.Stage, day books.Day) ([]cutover.StageRow, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) ([]cutover.StageRow, error) {
		history, err := s.lockCutover(tx)
		if err != nil {
			return nil, err
		}
		if err := history.CheckExport(stage, day, s.rules, tx.Now); err != nil {
			return nil, err
		}
		switch stage {
		case cutover.WithdrawalsStage:
			return s.exportWithdrawals(tx, day)
		case cutover.LedgerStage:
			return s.ledgerRows(tx, history, day)
		}
		// Worked out afresh, so that a day that is exported again leaves out what has been collected since.
		plan, _, err := s.workOutPlan(tx, day, advances.In(tx))
		if err != nil {
			return nil, err
		}
		return cutover.TargetRows(plan), keepShadowPlan(tx, plan)
	})
}

// ledgerRows is each seller's balance and free limit as the day left them. What happened later is taken back out,
// unless the day is from before the cutover, when the books had no history yet.
func (s *Store) ledgerRows(tx *store.Tx, history cutover.History, day books.Day) ([]cutover.StageRow, error) {
	end := day.Add(1).At(0, s.rules.Zone)
	rows, err := store.All[sellerRow](tx, `
		SELECT id, balance - coalesce(later, 0) AS balance, available_limit + coalesce(later, 0) AS available_limit FROM sellers LEFT JOIN
			(SELECT holder AS id, sum(amount) AS later FROM journal
				WHERE ? AND account = 'advances' AND kind <> 'opening' AND occurred_at >= ? AND booked_at >= ? GROUP BY holder) j USING (id)
		ORDER BY id`, day >= history.Since, end, end)
	return store.Map(rows, func(r sellerRow) cutover.StageRow { return cutover.LedgerRow(debt.Seller(r)) }), err
}

// exportWithdrawals gives each final outcome once, on the first day that is exported after it is known. A day that
// has been exported never changes, so what is confirmed later goes out with a later day.
func (s *Store) exportWithdrawals(tx *store.Tx, day books.Day) ([]cutover.StageRow, error) {
	_, err := tx.Exec(`
		WITH first AS (INSERT INTO exported_days (day) VALUES (?) ON CONFLICT DO NOTHING RETURNING day)
		INSERT INTO exported_outcomes (day, reference, outcome, amount, corrections)
		SELECT first.day, reference, outcome, amount, corrections FROM first, withdrawals w, unnest(CASE state
			WHEN 'sending' THEN '{unclear}' WHEN 'failed' THEN '{failed}' WHEN 'returned' THEN '{succeeded,returned}' ELSE '{succeeded}'::text[] END) AS outcome
		WHERE NOT by_old_batch AND sent_at < ? ON CONFLICT DO NOTHING`, day, day.Add(1).At(0, s.rules.Zone))
	if err != nil {
		return nil, err
	}
	type exported struct{ AdvanceID, Amount, Outcome, Reference string }
	outcomes, err := store.All[exported](tx, `SELECT advance_id, e.amount::text, outcome, reference
		FROM exported_outcomes e JOIN withdrawals USING (reference) WHERE e.day = ? ORDER BY advance_id, sent_at, outcome DESC`, day)
	return store.Map(outcomes, func(o exported) cutover.StageRow {
		return cutover.StageRow{o.AdvanceID, o.Amount, o.Outcome, o.Reference}
	}), err
}
