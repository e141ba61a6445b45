package debts

import (
	"context"
	"errors"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/store"
)

type comparisonRow struct {
	Stage       cutover.Stage `gorm:"primaryKey"`
	Day         books.Day     `gorm:"primaryKey"`
	Rows        int
	Differences []books.RowDifference `gorm:"serializer:json"`
	Excused     bool
	TakenIn     bool
	ComparedAt  time.Time
}

var comparisons = store.NewTable[comparisonRow]("comparisons")

func (r comparisonRow) comparison() cutover.Comparison {
	return cutover.Comparison{Stage: r.Stage, Day: r.Day, Rows: r.Rows, Differences: r.Differences, Excused: r.Excused, ComparedAt: r.ComparedAt}
}

func comparisonOf(tx *store.Tx, stage cutover.Stage, day books.Day) *gorm.DB {
	return comparisons.In(tx).Where("stage = ? AND day = ?", stage, day)
}

// Comparison returns the latest comparison of a stage's day.
func (s *Store) Comparison(ctx context.Context, stage cutover.Stage, day books.Day) (cutover.Comparison, error) {
	if !slices.Contains(cutover.Stages, stage) {
		return cutover.Comparison{}, books.ErrNotFound
	}
	tx := s.db.On(ctx)
	row, err := comparisons.First(comparisonOf(tx, stage, day))
	if err != nil {
		return cutover.Comparison{}, err
	}
	comparison := row.comparison()
	err = addReviewID(tx, &comparison)
	return comparison, err
}

// CompareStage holds the old batch's rows against what tieout would have done, stores the result and has differences
// reviewed. Withdrawals are also taken into the books, each once.
func (s *Store) CompareStage(ctx context.Context, file cutover.File) (cutover.Comparison, error) {
	comparison, err := store.Change(ctx, s.db, func(tx *store.Tx) (cutover.Comparison, error) { return s.compareStage(tx, file) })
	if books.IsRefusal(err) {
		return comparison, s.RefuseFile(ctx, file, err)
	}
	return comparison, err
}

// RefuseFile leaves a file's day not taken in, since an earlier file of that day may be wrong. It returns the refusal.
func (s *Store) RefuseFile(ctx context.Context, file cutover.File, refusal error) error {
	return errors.Join(refusal, comparisonOf(s.db.On(ctx), file.Stage, file.Day).Update("taken_in", false).Error)
}

func (s *Store) compareStage(tx *store.Tx, file cutover.File) (none cutover.Comparison, err error) {
	history, err := s.lockCutover(tx)
	if err != nil {
		return none, err
	}
	if err := history.CheckCompare(file.Stage, file.Day, s.rules.Zone.Day(tx.Now)); err != nil {
		return none, err
	}
	if file.Stage != cutover.WithdrawalsStage {
		here, err := s.shadowRows(tx, history, file, file.Rows)
		if err != nil {
			return none, err
		}
		return s.saveComparison(tx, cutover.Compare(file.Stage, file.Day, file.Rows, here, tx.Now), false)
	}
	intake, err := workOutIntake(tx, file)
	if err != nil {
		return none, err
	}
	there := intake.OwnRows(file)
	here, err := s.shadowRows(tx, history, file, there)
	if err != nil {
		return none, err
	}
	whole, err := s.takeIn(tx, file, intake)
	if err != nil {
		return none, err
	}
	return s.saveComparison(tx, cutover.Compare(file.Stage, file.Day, there, here, tx.Now), whole)
}

func (s *Store) shadowRows(tx *store.Tx, history cutover.History, file cutover.File, there []cutover.StageRow) ([]cutover.StageRow, error) {
	// If the old batch withdrew on a day of ours, every row is a difference, and its money must be booked all the same.
	if history.OwnerOn(file.Stage, file.Day) == cutover.Tieout {
		return nil, nil
	}
	if file.Stage == cutover.LedgerStage {
		return s.ledgerRows(tx, history, file.Day)
	}
	plan, err := s.shadowPlan(tx, file.Day)
	if err != nil || file.Stage == cutover.TargetsStage {
		return cutover.TargetRows(plan), err
	}
	return cutover.WithdrawalRows(plan, there, s.rules), keepShadowPlan(tx, plan)
}

// saveComparison stores a result. The same differences again keep their review, or its decision.
func (s *Store) saveComparison(tx *store.Tx, c cutover.Comparison, takenIn bool) (cutover.Comparison, error) {
	earlier, found, err := store.Optional(comparisons.First(comparisonOf(tx, c.Stage, c.Day)))
	if err != nil {
		return c, err
	}
	same := found && slices.Equal(earlier.Differences, c.Differences)
	c.Excused = same && earlier.Excused
	comparisons.Update.Add(tx, comparisonRow{
		Stage: c.Stage, Day: c.Day, Rows: c.Rows, Differences: c.Differences, Excused: c.Excused, TakenIn: takenIn, ComparedAt: c.ComparedAt,
	})
	if len(c.Differences) == 0 {
		tx.CloseReviews(books.Closing{Case: c.Case(), By: books.ClosedByAgreement})
		return c, nil
	}
	if !same {
		tx.CloseReviews(books.Closing{Case: c.Case(), By: books.ClosedBySuccessor})
		if err := tx.OpenReview(c.Review(s.rules)); err != nil {
			return c, err
		}
	}
	err = addReviewID(tx, &c)
	return c, err
}

func addReviewID(tx *store.Tx, c *cutover.Comparison) error {
	review, _, err := store.Optional(store.FirstReview(tx.ReviewsOf(c.Case()).Order("id DESC")))
	c.ReviewID = review.ID
	return err
}

// LockComparison is the [store.Carrier] of a comparison's differences.
func (s *Store) LockComparison(tx *store.Tx, _ books.Review) (store.CarryOut, error) {
	if _, err := s.lockCutover(tx); err != nil {
		return nil, err
	}
	return func(review books.Review, decision books.Decision) error {
		decided, err := cutover.Decide(review, decision)
		if err != nil {
			return err
		}
		return comparisonOf(tx, decided.Stage, decided.Day).Update("excused", decided.Excused).Error
	}, nil
}
