package debts

import (
	"context"
	"errors"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/phrase"
	"github.com/tieout/tieout/store"
)

type stageChangeRow struct {
	Stage   cutover.Stage
	To      cutover.Owner `gorm:"column:owner"`
	FromDay books.Day
	Forced  bool
	Who     string
	Reason  string
	At      time.Time
}

var stageChanges = store.NewTable[stageChangeRow]("handovers")

// BeginCutover records that a cutover is under way, if the mode says so and none has begun.
func (s *Store) BeginCutover(ctx context.Context) error {
	if !s.rules.InCutover {
		return nil
	}
	tx := s.db.On(ctx)
	_, err := tx.Exec(`INSERT INTO cutover (since) VALUES (?) ON CONFLICT DO NOTHING`, s.rules.Zone.Day(tx.Now))
	return err
}

// cutoverHistory is blank if there is no cutover.
func (s *Store) cutoverHistory(tx *store.Tx) (cutover.History, error) {
	days, begun, err := store.Optional(store.One[struct{ Since, PlannedThrough books.Day }](tx,
		`SELECT since, (SELECT max(day) FROM shadow_plans) AS planned_through FROM cutover`))
	history := cutover.History{Since: days.Since, PlannedThrough: days.PlannedThrough}
	if !begun {
		return history, err
	}
	changes, err := stageChanges.Find(stageChanges.In(tx).Order("id"))
	if err != nil {
		return history, err
	}
	history.StageChanges = store.Map(changes, func(r stageChangeRow) cutover.StageChange { return cutover.StageChange(r) })
	if history.TakenIn, err = store.All[books.Day](tx, `SELECT day FROM comparisons WHERE taken_in`); err != nil {
		return history, err
	}
	history.Unexplained, err = tx.UnexplainedCredits(s.rules.Bank)
	return history, err
}

// lockCutover makes comparisons, exports and stage changes take turns.
func (s *Store) lockCutover(tx *store.Tx) (cutover.History, error) {
	locked, err := tx.Exec(`SELECT FROM cutover FOR UPDATE`)
	if err != nil {
		return cutover.History{}, err
	}
	if locked == 0 {
		return cutover.History{}, phrase.New("no cutover is under way: set collection.mode to cutover")
	}
	return s.cutoverHistory(tx)
}

const comparisonsShown = 30

// CutoverStatus says where the move from the old batch stands.
func (s *Store) CutoverStatus(ctx context.Context) (cutover.Status, error) {
	tx := s.db.On(ctx)
	history, err := s.cutoverHistory(tx)
	if err != nil || history.Since == "" {
		return cutover.Status{}, err
	}
	status, err := s.cutoverStatus(tx, history)
	if err != nil {
		return status, err
	}
	latest, err := comparisons.Find(comparisons.In(tx).Order("day DESC, compared_at DESC").Limit(comparisonsShown))
	if err != nil {
		return status, err
	}
	status.Comparisons = store.Map(latest, comparisonRow.comparison)
	for i := range status.Comparisons {
		if err := addReviewID(tx, &status.Comparisons[i]); err != nil {
			return status, err
		}
	}
	return status, nil
}

func (s *Store) cutoverStatus(tx *store.Tx, history cutover.History) (cutover.Status, error) {
	compared, err := store.All[cutover.ComparedDay](tx, `SELECT stage, day, rows, excused OR differences = '[]' AS clean FROM comparisons`)
	if err != nil {
		return cutover.Status{}, err
	}
	status := history.Status(compared, s.rules, tx.Now)
	status.Unresolved, err = store.All[string](tx, `SELECT DISTINCT advance_id FROM withdrawals
		WHERE state IN ('planned', 'sending', 'confirmed') OR in_review OR doubtful ORDER BY 1`)
	return status, err
}

// MoveStage promotes the next stage or rolls back the last, and announces it. It returns the status before the move,
// also with a refusal.
func (s *Store) MoveStage(ctx context.Context, move cutover.Move) (change cutover.StageChange, status cutover.Status, err error) {
	err = s.db.Transact(ctx, func(tx *store.Tx) error {
		history, err := s.lockCutover(tx)
		if err != nil {
			return err
		}
		if status, err = s.cutoverStatus(tx, history); err != nil {
			return err
		}
		if change, err = history.Move(move, status, s.rules, tx.Now); err != nil {
			return err
		}
		stageChanges.Insert.Add(tx, stageChangeRow(change))
		tx.Audit(change.Who, "cutover.hand_to_"+string(change.To), string(change.Stage), change.Reason)
		return tx.Alert(change.Alert(len(status.Unresolved)))
	})
	return change, status, err
}

// planInShadow keeps the plan for comparison while the old batch withdraws. If it is tieout's turn and tieout is held
// back all the same, nobody collects, and a person must hear of that.
func (s *Store) planInShadow(tx *store.Tx, plan debt.Plan) error {
	history, err := s.cutoverHistory(tx)
	if err != nil {
		return err
	}
	if history.OwnerNow(cutover.WithdrawalsStage, s.rules.Zone.Day(tx.Now)) != cutover.Tieout {
		return keepShadowPlan(tx, plan)
	}
	return tx.Alert(debt.UnsentRun(s.rules.Bank, plan.Day, plan.BlockedReason))
}

// keepShadowPlan keeps what tieout would have done on a day, unless the old batch's withdrawals are in the books.
func keepShadowPlan(tx *store.Tx, plan debt.Plan) error {
	_, err := tx.Exec(`INSERT INTO shadow_plans (day, plan) VALUES (?, ?) ON CONFLICT (day) DO UPDATE SET plan = excluded.plan
		WHERE NOT EXISTS (SELECT FROM old_withdrawals WHERE day = excluded.day)`, plan.Day, tx.JSON(plan))
	return err
}

type shadowPlanRow struct {
	Plan debt.Plan `gorm:"serializer:json"`
}

// shadowPlan is the plan that was kept for a day, or else what the books give now.
func (s *Store) shadowPlan(tx *store.Tx, day books.Day) (debt.Plan, error) {
	kept, err := store.First[shadowPlanRow](tx.Table("shadow_plans").Where("day = ?", day))
	if errors.Is(err, books.ErrNotFound) {
		kept.Plan, _, err = s.workOutPlan(tx, day, advances.In(tx))
	}
	return kept.Plan, err
}
