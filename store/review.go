package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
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
	evidence, actions := t.json(review.Evidence), t.json(review.Actions)
	if found && open.Kind == review.Kind {
		t.write(`UPDATE reviews SET version = version + 1, code = ?, amount = ?, evidence = ?, actions = ?
			WHERE id = ? AND (evidence, actions) <> (?::jsonb, ?::jsonb)`,
			review.Code, review.Amount, evidence, actions, open.ID, evidence, actions)
		return nil
	}
	if found {
		t.closeReview(books.Closing{Case: review.Case, By: books.ClosedBySuccessor})
	}
	opened, err := one[books.Review](t, `
		INSERT INTO reviews (kind, topic, source, reference, code, amount, currency, evidence, actions, opened_at)
		VALUES `+tuples(1, 10)+` RETURNING *`,
		review.Kind, review.Topic, review.Source, review.Reference, review.Code, review.Amount, review.Currency, evidence, actions, t.now)
	if err != nil {
		return err
	}
	opened.HandOver, opened.Quiet = review.HandOver, review.Quiet
	if err := t.addDecisions(&opened); err != nil {
		return err
	}
	return t.apply(opened.Opening())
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

// addDecisions adds the review's own decisions, and the latest on similar reviews.
func (t *tx) addDecisions(review *books.Review) (err error) {
	review.Decisions, err = all[books.Decision](t, `SELECT * FROM decisions WHERE review_id = ? ORDER BY id`, review.ID)
	if err != nil {
		return err
	}
	review.Precedents, err = all[books.Decision](t, `
		SELECT * FROM decisions WHERE kind = ? AND source = ? AND code = ? AND review_id <> ? ORDER BY id DESC LIMIT ?`,
		review.Kind, review.Source, review.Code, review.ID, precedentsShown)
	return err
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
	reviews := []books.Review{}
	chosen := books.Review{Status: cmp.Or(filter.Status, books.ReviewOpen), Kind: filter.Kind, Code: filter.Code, Case: books.Case{Source: filter.Source}}
	err := t.db.Where(&chosen).Where("id > ?", page.After).Order("id").Limit(page.Limit).Find(&reviews).Error
	for i := 0; i < len(reviews) && err == nil; i++ {
		err = t.addDecisions(&reviews[i])
	}
	return reviews, err
}

// Waiting sums up the reviews that were opened before a moment and are open still, oldest first.
func (s *Store) Waiting(ctx context.Context, before time.Time) ([]books.Waiting, error) {
	return all[books.Waiting](s.on(ctx), `SELECT source, kind, currency, count(*), sum(amount) AS amount, min(opened_at) AS oldest
		FROM reviews WHERE status = 'open' AND opened_at < ? GROUP BY source, kind, currency ORDER BY oldest`, before)
}

// carryOut applies a decision to a case that is locked. It is nil if the case no longer stands as it was reviewed.
type carryOut func(books.Review, books.Decision) error

// Decide records a decision, applies it through the same steps as an answer, and closes its review.
func (s *Store) Decide(ctx context.Context, id int64, request books.DecisionRequest, who string) (review books.Review, err error) {
	var refusal error
	err = s.transact(ctx, func(t *tx) error {
		if review, err = one[books.Review](t, `SELECT * FROM reviews WHERE id = ?`, id); err != nil {
			return err
		}
		// The case is locked before its review, as in every other transaction.
		apply, err := s.lockCase(t, review)
		if err != nil {
			return err
		}
		if review, err = one[books.Review](t, `SELECT * FROM reviews WHERE id = ? FOR UPDATE`, id); err != nil {
			return err
		}
		var decision books.Decision
		if decision, refusal = review.Decide(request, who, t.now); refusal != nil {
			// Locking a difference may have brought its review up to date, which is worth committing.
			return nil
		}
		if apply == nil {
			refusal = books.Conflict("version", "the case has changed")
			return nil
		}
		if err := t.recordDecision(review, decision); err != nil {
			return err
		}
		if err := apply(review, decision); err != nil {
			return err
		}
		review, err = t.review(id)
		return err
	})
	return review, cmp.Or(err, refusal)
}

// DecideEach decides several reviews alike, each in its own transaction. One that is refused does not stop the rest.
func (s *Store) DecideEach(ctx context.Context, reviews []books.Seen, request books.DecisionRequest, who string) ([]books.Decided, error) {
	results := make([]books.Decided, len(reviews))
	for i, seen := range reviews {
		request.Version = seen.Version
		review, err := s.Decide(ctx, seen.ID, request, who)
		results[i] = books.Decided{ID: seen.ID, Status: review.Status}
		switch {
		case books.IsRefusal(err) || errors.Is(err, books.ErrNotFound):
			results[i].Refusal = err.Error()
		case err != nil:
			return results[:i], err
		}
	}
	return results, nil
}

func (s *Store) lockCase(t *tx, review books.Review) (carryOut, error) {
	switch review.Topic {
	case books.PaymentTopic:
		return t.lockPaymentCase(review.Case)
	case books.WithdrawalTopic, books.AdvanceTopic, books.ExcessTopic:
		return s.lockDebtCase(t, review.Case)
	case books.InwardDifferenceTopic, books.BackwardDifferenceTopic:
		return s.lockDifferenceCase(t, review)
	case books.RunTopic:
		return s.lockRunCase(t, review.Case)
	default:
		return nil, fmt.Errorf("review %d is about a %s, which this release cannot decide", review.ID, review.Topic)
	}
}

func (t *tx) recordDecision(review books.Review, d books.Decision) error {
	t.write(`INSERT INTO decisions (review_id, version, kind, source, code, reference, action, reason, decided_by, decided_at,
		occurred_at, provider_ref, partner, advance_id) VALUES `+tuples(1, 14),
		d.ReviewID, d.Version, review.Kind, review.Source, review.Code, d.Reference, d.Action, d.Reason, d.DecidedBy, d.DecidedAt,
		d.OccurredAt, d.ProviderRef, d.Partner, d.AdvanceID)
	t.closeReview(books.Closing{Case: review.Case, By: books.ClosedByDecision})
	t.audit(d.DecidedBy, "review."+string(d.Action), review.Reference, d.Reason)
	return t.flush()
}
