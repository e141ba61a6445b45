package store

import (
	"time"

	"gorm.io/gorm"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

type reviewRow struct {
	ID          int64
	Version     int
	Kind        books.ReviewKind
	Topic       books.Topic
	Source      string
	Reference   string
	Status      books.ReviewStatus
	Code        string
	Amount      int64
	Currency    adapters.Currency
	Evidence    books.Evidence  `gorm:"serializer:json"`
	Actions     []books.Action  `gorm:"serializer:json"`
	Pending     *books.Decision `gorm:"serializer:json"`
	OpenedAt    time.Time
	ClosedAt    *time.Time
	ClosedBy    books.ClosedBy
	Unannounced bool
}

func (r reviewRow) review() books.Review {
	return books.Review{
		ID: r.ID, Version: r.Version, Kind: r.Kind, Case: books.Case{Topic: r.Topic, Source: r.Source, Reference: r.Reference},
		Status: r.Status, Code: r.Code, Amount: r.Amount, Currency: r.Currency, Evidence: r.Evidence, Actions: r.Actions,
		Pending: r.Pending, OpenedAt: r.OpenedAt, ClosedAt: r.ClosedAt, ClosedBy: r.ClosedBy, Unannounced: r.Unannounced,
	}
}

// Reviews starts a query of the reviews, for [FindReviews].
func (tx *Tx) Reviews() *gorm.DB { return tx.Table("reviews") }

// ReviewsOf is [Tx.Reviews] for one case.
func (tx *Tx) ReviewsOf(about books.Case) *gorm.DB {
	return tx.Reviews().Where("source = ? AND topic = ? AND reference = ?", about.Source, about.Topic, about.Reference)
}

// OpenReviewsOf narrows [Tx.ReviewsOf] to the review that is open, if there is one.
func (tx *Tx) OpenReviewsOf(about books.Case) *gorm.DB {
	return tx.ReviewsOf(about).Where("status = 'open'")
}

// FindReviews returns the reviews that a query chooses, without their decisions.
func FindReviews(query *gorm.DB) ([]books.Review, error) {
	rows, err := Find[reviewRow](query)
	return Map(rows, reviewRow.review), err
}

// FirstReview returns the first of them, or [books.ErrNotFound].
func FirstReview(query *gorm.DB) (books.Review, error) { return only(FindReviews(query.Limit(1))) }

// OpenReview opens a review and announces it. If its case has one of that kind open, that one takes
// the new evidence and nobody is told twice. The caller holds the lock on the case.
func (tx *Tx) OpenReview(review books.Review) error {
	open, found, err := Optional(FirstReview(tx.OpenReviewsOf(review.Case).Clauses(ForChange)))
	if err != nil {
		return err
	}
	if found && open.Kind == review.Kind {
		return tx.refreshReview(open, review)
	}
	if found {
		tx.CloseReviews(books.Closing{Case: review.Case, By: books.ClosedBySuccessor})
	}
	row := reviewRow{
		Version: 1, Kind: review.Kind, Topic: review.Topic, Source: review.Source, Reference: review.Reference,
		Status: books.ReviewOpen, Code: review.Code, Amount: review.Amount, Currency: review.Currency, Evidence: review.Evidence,
		Actions: review.Actions, OpenedAt: tx.Now, Unannounced: review.Escalation.Outage != nil,
	}
	if err := tx.Reviews().Create(&row).Error; err != nil {
		return err
	}
	opened := row.review()
	opened.Escalation, opened.Quiet = review.Escalation, review.Quiet
	if err := tx.AddDecisions(&opened); err != nil {
		return err
	}
	return tx.Apply(opened.Opening())
}

// refreshReview gives an open review new evidence.
func (tx *Tx) refreshReview(open, fresh books.Review) error {
	refreshed, announce := open.Refreshed(fresh)
	if refreshed.Version == open.Version {
		return nil
	}
	row := reviewRow{
		Version: refreshed.Version, Code: refreshed.Code, Amount: refreshed.Amount, Evidence: refreshed.Evidence,
		Actions: refreshed.Actions, Unannounced: refreshed.Unannounced,
	}
	err := tx.Reviews().Where("id = ?", open.ID).Select("version", "code", "amount", "evidence", "actions", "unannounced").Updates(&row).Error
	if err != nil || !announce {
		return err
	}
	if err := tx.AddDecisions(&refreshed); err != nil {
		return err
	}
	return tx.Alert(refreshed.Alert())
}

// caseChange is a change to the open review of a case, if it has one.
type caseChange struct {
	Source    string
	Topic     books.Topic
	Reference string
	Value     string
	At        time.Time
}

const ofOpenReviews = `
	FROM unnest($1::text[], $2::text[], $3::text[], $4::text[], $5::timestamptz[]) change (source, topic, reference, value, at)
	WHERE status = 'open' AND id = (
		SELECT id FROM reviews WHERE source = change.source AND topic = change.topic AND reference = change.reference AND status = 'open')`

var (
	closeReviews  = NewStatement[caseChange](`UPDATE reviews SET status = 'closed', closed_by = value, closed_at = at` + ofOpenReviews)
	reviseReviews = NewStatement[caseChange](
		`UPDATE reviews SET version = version + 1, evidence = jsonb_set(evidence, '{ours}', value::jsonb)` + ofOpenReviews)
)

// CloseReviews ends the cases' open reviews.
func (tx *Tx) CloseReviews(closings ...books.Closing) {
	for _, c := range closings {
		closeReviews.Add(tx, caseChange{Source: c.Source, Topic: c.Topic, Reference: c.Reference, Value: string(c.By), At: tx.Now})
	}
}

func (tx *Tx) reviseReviews(revisions []books.Revision) {
	for _, r := range revisions {
		reviseReviews.Add(tx, caseChange{Source: r.Source, Topic: r.Topic, Reference: r.Reference, Value: tx.JSON(r.Ours), At: tx.Now})
	}
}

// UnexplainedCredits lists when a source was credited with money that names no case and is in review.
func (tx *Tx) UnexplainedCredits(source string) ([]time.Time, error) {
	return All[time.Time](tx, `SELECT (evidence->'outside'->>'at')::timestamptz FROM reviews
		WHERE source = ? AND status = 'open' AND topic = 'difference_in' AND (reference LIKE 'row:%' OR reference LIKE 'total:%')
			AND evidence->'outside' IS NOT NULL`, source)
}
