package store

import (
	"context"
	"slices"
	"time"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
)

// The most similar precedents are chosen among this many of the latest.
const precedentsRead = 30

type decisionRow struct {
	ID           int64 `gorm:"->"`
	ReviewID     int64
	Version      int
	Kind         books.ReviewKind
	Source       string
	Code         string
	Reference    string
	Action       books.Action
	Reason       string
	DecidedBy    string
	SecondedBy   string
	SecondReason string
	DecidedAt    time.Time
	OccurredAt   *time.Time
	ProviderRef  string
	Partner      string
	AdvanceID    string
	Account      books.Account
}

type proposalRow struct {
	ReviewID int64
	Decision books.Decision `gorm:"serializer:json"`
}

var (
	decisions = NewTable[decisionRow]("decisions")
	proposals = NewTable[proposalRow]("proposals")
)

// Review returns one review with its decisions and precedents.
func (db *DB) Review(ctx context.Context, id int64) (books.Review, error) {
	tx := db.On(ctx)
	return tx.wholeReview(tx.Reviews().Where("id = ?", id))
}

func (tx *Tx) wholeReview(query *gorm.DB) (books.Review, error) {
	review, err := FirstReview(query)
	if err != nil {
		return books.Review{}, err
	}
	err = tx.AddDecisions(&review)
	return review, err
}

// AddDecisions adds each review's own proposals and decisions, and decisions on similar reviews.
func (tx *Tx) AddDecisions(reviews ...*books.Review) error {
	for _, review := range reviews {
		review.NeedsSecond, review.Decisions, review.Precedents = tx.Second.Actions(*review), []books.Decision{}, []books.Decision{}
		if err := tx.AddProposals(review); err != nil {
			return err
		}
	}
	found, err := All[struct {
		Ordinality int
		books.Precedent
	}](tx, `
		SELECT ordinality, d.*, about.* FROM unnest(?::bigint[], ?::text[], ?::text[], ?::text[]) WITH ORDINALITY AS r (id, kind, source, code), LATERAL (
			SELECT `+decisions.Columns+` FROM decisions WHERE review_id = r.id UNION ALL (
			SELECT `+decisions.Columns+` FROM decisions WHERE kind = r.kind AND source = r.source AND code = r.code AND review_id <> r.id
			ORDER BY id DESC LIMIT ?)) d, LATERAL (
			SELECT amount, coalesce(evidence->'outside'->>'reference', '') AS label, coalesce(evidence->'outside'->>'text', '') AS text
			FROM reviews WHERE id = d.review_id OFFSET 0) about
		ORDER BY d.id`,
		Column(reviews, func(r *books.Review) int64 { return r.ID }), Column(reviews, func(r *books.Review) string { return string(r.Kind) }),
		Column(reviews, func(r *books.Review) string { return r.Source }), Column(reviews, func(r *books.Review) string { return r.Code }),
		precedentsRead)
	earlier := map[*books.Review][]books.Precedent{}
	for _, row := range found {
		if review := reviews[row.Ordinality-1]; row.ReviewID == review.ID {
			review.Decisions = append(review.Decisions, row.Decision)
		} else {
			earlier[review] = slices.Insert(earlier[review], 0, row.Precedent)
		}
	}
	for review, precedents := range earlier {
		review.Precedents = review.MostSimilar(precedents)
	}
	return err
}

// AddProposals adds what has waited for a second operator, and drops a pending decision that no longer counts.
func (tx *Tx) AddProposals(review *books.Review) error {
	if review.Pending == nil {
		return nil
	}
	rows, err := proposals.Find(proposals.In(tx).Where("review_id = ?", review.ID).Order("id"))
	if err != nil {
		return err
	}
	author := review.Pending.DecidedBy
	authors, err := All[books.Identity](tx, `SELECT role, revoked_at FROM users WHERE lower(name) = lower(?)
		UNION ALL SELECT role, revoked_at FROM tokens WHERE lower(name) = lower(?)`, author, author)
	review.Proposals = Map(rows, func(row proposalRow) books.Decision { return row.Decision })
	review.Pending = review.StandingProposal(authors)
	return err
}
