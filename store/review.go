package store

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/books"
)

const (
	openReviewOfCase = `source = ? AND topic = ? AND reference = ? AND status = 'open'`
	precedentsShown  = 5
)

// openReview opens a review and announces it. If its case has one of that kind open, that one takes the new
// evidence and nobody is told twice. The caller holds the lock on the case.
func (t *tx) openReview(review books.Review) error {
	open, found, err := maybe[books.Review](t, `SELECT * FROM reviews WHERE `+openReviewOfCase+` FOR UPDATE`,
		review.Source, review.Topic, review.Reference)
	if err != nil {
		return err
	}
	if found && open.Kind == review.Kind {
		return t.refreshReview(open, review)
	}
	if found {
		t.closeReview(books.Closing{Case: review.Case, By: books.ClosedBySuccessor})
	}
	opened, err := one[books.Review](t, `
		INSERT INTO reviews (kind, topic, source, reference, code, amount, currency, evidence, actions, opened_at, unannounced)
		VALUES `+tuples(1, 11)+` RETURNING *`,
		review.Kind, review.Topic, review.Source, review.Reference, review.Code, review.Amount, review.Currency,
		t.json(review.Evidence), t.json(review.Actions), t.now, review.Escalation.Outage != nil)
	if err != nil {
		return err
	}
	opened.Escalation, opened.Quiet = review.Escalation, review.Quiet
	if err := t.addDecisions(&opened); err != nil {
		return err
	}
	return t.apply(opened.Opening())
}

// refreshReview gives an open review new evidence. A case that was given up in an outage and is given up again after
// it gets the alert that it did not get then.
func (t *tx) refreshReview(open, fresh books.Review) error {
	announce := open.Unannounced && fresh.Escalation.Outage == nil
	if fresh.Escalation.Cause != "" && fresh.Code == open.Code && !announce {
		return nil
	}
	fresh.Evidence.Record, fresh.Evidence.Proposed = open.Evidence.Record, open.Evidence.Proposed
	evidence, actions := t.json(fresh.Evidence), t.json(fresh.Actions)
	t.write(`UPDATE reviews SET version = version + 1, code = ?, amount = ?, evidence = ?, actions = ?, unannounced = ?
		WHERE id = ? AND (? OR (evidence, actions) <> (?::jsonb, ?::jsonb))`,
		fresh.Code, fresh.Amount, evidence, actions, open.Unannounced && !announce, open.ID, announce, evidence, actions)
	if !announce {
		return nil
	}
	refreshed, err := t.review(open.ID)
	if err != nil {
		return err
	}
	return t.alert(refreshed.Alert())
}

func (t *tx) closeReview(closing books.Closing) {
	t.write(`UPDATE reviews SET status = 'closed', closed_at = ?, closed_by = ? WHERE `+openReviewOfCase,
		t.now, closing.By, closing.Source, closing.Topic, closing.Reference)
}

// reviseReview is a statement of its own, since the same change may also close the review.
func (t *tx) reviseReview(revision books.Revision) error {
	_, err := t.exec(`UPDATE reviews SET version = version + 1, evidence = jsonb_set(evidence, '{ours}', ?) WHERE `+openReviewOfCase,
		t.json(revision.Ours), revision.Source, revision.Topic, revision.Reference)
	return err
}

// addDecisions adds each review's own decisions, and the latest on similar reviews.
func (t *tx) addDecisions(reviews ...*books.Review) error {
	for _, review := range reviews {
		review.NeedsSecond, review.Decisions, review.Precedents = t.second.Actions(*review), []books.Decision{}, []books.Decision{}
		if err := t.addProposals(review); err != nil {
			return err
		}
	}
	decisions, err := all[numbered[books.Decision]](t, `
		SELECT ordinality, d.* FROM unnest(?::bigint[], ?::text[], ?::text[], ?::text[]) WITH ORDINALITY AS r (id, kind, source, code), LATERAL (
			SELECT * FROM decisions WHERE review_id = r.id UNION ALL (
			SELECT * FROM decisions WHERE kind = r.kind AND source = r.source AND code = r.code AND review_id <> r.id ORDER BY id DESC LIMIT ?)) d
		ORDER BY d.id`,
		column(reviews, func(r *books.Review) int64 { return r.ID }), column(reviews, func(r *books.Review) string { return string(r.Kind) }),
		column(reviews, func(r *books.Review) string { return r.Source }), column(reviews, func(r *books.Review) string { return r.Code }), precedentsShown)
	for _, decision := range decisions {
		if review := reviews[decision.Ordinality-1]; decision.Row.ReviewID == review.ID {
			review.Decisions = append(review.Decisions, decision.Row)
		} else {
			review.Precedents = slices.Insert(review.Precedents, 0, decision.Row)
		}
	}
	return err
}

// addProposals adds what has waited for a second operator, and drops a pending decision that no longer counts.
func (t *tx) addProposals(review *books.Review) error {
	if review.Pending == nil {
		return nil
	}
	proposals, err := all[storedProposal](t, `SELECT decision FROM proposals WHERE review_id = ? ORDER BY id`, review.ID)
	if err != nil {
		return err
	}
	authors, err := all[books.Identity](t, `SELECT role, revoked_at FROM users WHERE lower(name) = lower(?)
		UNION ALL SELECT role, revoked_at FROM tokens WHERE lower(name) = lower(?)`, review.Pending.DecidedBy, review.Pending.DecidedBy)
	review.Proposals = column(proposals, func(p storedProposal) books.Decision { return p.Decision })
	review.Pending = review.StandingProposal(authors)
	return err
}

type storedProposal struct {
	Decision books.Decision `gorm:"serializer:json"`
}

// Review returns one review with its decisions and precedents.
func (s *Store) Review(ctx context.Context, id int64) (books.Review, error) {
	return s.on(ctx).review(id)
}

func (t *tx) review(id int64) (books.Review, error) {
	review, err := one[books.Review](t, `SELECT * FROM reviews WHERE id = ?`, id)
	if err == nil {
		err = t.addDecisions(&review)
	}
	return review, err
}

// ReviewFilter chooses reviews. An empty field chooses all, but the status defaults to open.
type ReviewFilter struct {
	Status books.ReviewStatus
	Kind   books.ReviewKind
	Source string
	Code   string
}

// Reviews lists reviews, oldest first, with their decisions and precedents.
func (s *Store) Reviews(ctx context.Context, filter ReviewFilter, page Page) ([]books.Review, error) {
	t := s.on(ctx)
	var reviews []*books.Review
	chosen := books.Review{Status: cmp.Or(filter.Status, books.ReviewOpen), Kind: filter.Kind, Code: filter.Code, Case: books.Case{Source: filter.Source}}
	err := t.db.Where(&chosen).Where("id > ?", page.After).Order("id").Limit(page.Limit).Find(&reviews).Error
	if err == nil {
		err = t.addDecisions(reviews...)
	}
	return column(reviews, func(r *books.Review) books.Review { return *r }), err
}

// Waiting sums up the reviews that were opened before a moment and are open still, oldest first.
func (s *Store) Waiting(ctx context.Context, before time.Time) ([]books.Waiting, error) {
	return all[books.Waiting](s.on(ctx), `SELECT source, kind, currency, count(*), sum(amount) AS amount, min(opened_at) AS oldest
		FROM reviews WHERE status = 'open' AND opened_at < ? GROUP BY source, kind, currency ORDER BY oldest`, before)
}
