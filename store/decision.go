package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"github.com/tieout/tieout/internal/books"
)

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
		if err := t.addDecisions(&review); err != nil {
			return err
		}
		var decision books.Decision
		if decision, refusal = review.Decide(request, who, t.now); refusal != nil {
			// Locking a difference may have brought its review up to date, which is worth committing.
			return nil //nolint:nilerr // The refusal is returned after the commit.
		}
		if apply == nil {
			refusal = books.Conflict("version", "the case has changed")
			return nil
		}
		if err := t.takeDecision(review, decision, apply); err != nil {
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
			conflict, _ := errors.AsType[books.ConflictError](err)
			results[i].Refusal, results[i].Repeat = err.Error(), conflict.Repeat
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
	case books.WithdrawalTopic, books.AdvanceTopic, books.ExcessTopic, books.AdjustmentTopic:
		return s.lockDebtCase(t, review)
	case books.InwardDifferenceTopic, books.BackwardDifferenceTopic:
		return s.lockDifferenceCase(t, review)
	case books.CutoverTopic:
		return t.lockComparisonCase(review.Case)
	case books.RunTopic:
		return s.lockRunCase(t, review.Case)
	default:
		return nil, fmt.Errorf("review %d is about a %s, which this release cannot decide", review.ID, review.Topic)
	}
}

// takeDecision records and applies a decision, or keeps it for a second operator.
func (t *tx) takeDecision(review books.Review, decision books.Decision, apply carryOut) error {
	d, final, err := t.second.Second(review, decision)
	if err != nil {
		return err
	}
	if !final {
		if err := t.rehearse(func() error { return t.carryOut(review, d, apply) }); err != nil {
			return err
		}
		d.Version = review.VersionWith(d)
		t.write(`INSERT INTO proposals (review_id, decision) VALUES (?, ?)`, review.ID, t.json(d))
		t.write(`UPDATE reviews SET pending = ?, version = ? WHERE id = ?`, t.json(d), d.Version, review.ID)
		t.audit(d.DecidedBy, "review.propose."+string(d.Action), review.Reference, d.Reason)
		review.Pending = &d
		return t.alert(books.Alert{Kind: books.SecondOperatorAlert, Source: review.Source, Review: &review})
	}
	t.audit(decision.DecidedBy, "review."+string(d.Action), review.Reference, decision.Reason)
	return t.carryOut(review, d, apply)
}

// rehearse runs a change and undoes it. So a decision that could not be carried out is refused to the first operator.
func (t *tx) rehearse(change func() error) error {
	if _, err := t.exec(`SAVEPOINT rehearsal`); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	_, err := t.exec(`ROLLBACK TO rehearsal`)
	return err
}

func (t *tx) carryOut(review books.Review, d books.Decision, apply carryOut) error {
	t.write(`INSERT INTO decisions (review_id, version, kind, source, code, reference, action, reason, decided_by, decided_at,
		occurred_at, provider_ref, partner, advance_id, seconded_by, second_reason) VALUES `+tuples(1, 16),
		d.ReviewID, d.Version, review.Kind, review.Source, review.Code, d.Reference, d.Action, d.Reason, d.DecidedBy, d.DecidedAt,
		d.OccurredAt, d.ProviderRef, d.Partner, d.AdvanceID, d.SecondedBy, d.SecondReason)
	t.closeReview(books.Closing{Case: review.Case, By: books.ClosedByDecision})
	if err := t.flush(); err != nil {
		return err
	}
	return apply(review, d)
}
