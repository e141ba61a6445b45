package store

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/tieout/tieout/internal/books"
)

// CarryOut applies a decision to a case that is locked.
type CarryOut func(books.Review, books.Decision) error

// Carrier locks a review's case, and returns how to carry a decision out. If the case no longer stands as it was
// reviewed, it brings the review up to date and returns nil.
type Carrier func(*Tx, books.Review) (CarryOut, error)

// Decisions takes people's decisions on reviews.
type Decisions struct {
	db       *DB
	carriers map[books.Carrier]Carrier
}

// NewDecisions returns the one door for decisions. [books.ReviewKinds] says which carrier each kind has.
func NewDecisions(db *DB, carriers map[books.Carrier]Carrier) *Decisions {
	return &Decisions{db: db, carriers: carriers}
}

// Decide records a decision, applies it through the same steps as an answer, and closes its review. It returns the
// review as it stands, also with a refusal.
func (d *Decisions) Decide(ctx context.Context, id int64, request books.DecisionRequest, who string) (review books.Review, err error) {
	var refusal error
	err = d.db.Transact(ctx, func(tx *Tx) error {
		var carryOut CarryOut
		if review, carryOut, err = d.lock(tx, id); err != nil {
			return err
		}
		var decision books.Decision
		decision, refusal = review.Decide(request, who, tx.Now)
		if refusal == nil && carryOut == nil {
			refusal = books.Conflict("version", "the case has changed")
		}
		if refusal != nil {
			// Locking the case may have brought its review up to date, which is worth committing.
			return nil //nolint:nilerr // The refusal is returned after the commit.
		}
		if err := tx.TakeDecision(review, decision, carryOut); err != nil {
			return err
		}
		review, err = tx.wholeReview(tx.Reviews().Where("id = ?", id))
		return err
	})
	return review, cmp.Or(err, refusal)
}

// lock takes the case before its review, as every other transaction does.
func (d *Decisions) lock(tx *Tx, id int64) (books.Review, CarryOut, error) {
	review, err := FirstReview(tx.Reviews().Where("id = ?", id))
	if err != nil {
		return review, nil, err
	}
	carrier := d.carriers[review.Kind.Rule().Carrier]
	if carrier == nil {
		return review, nil, fmt.Errorf("review %d is of the kind %s, which this release cannot decide", id, review.Kind)
	}
	carryOut, err := carrier(tx, review)
	if err != nil {
		return review, nil, err
	}
	review, err = tx.wholeReview(tx.Reviews().Where("id = ?", id).Clauses(ForChange))
	return review, carryOut, err
}

// DecideEach decides several reviews alike, each in its own transaction. One that is refused does not stop the rest.
func (d *Decisions) DecideEach(ctx context.Context, reviews []books.Seen, request books.DecisionRequest, who string) ([]books.Decided, error) {
	results := make([]books.Decided, len(reviews))
	for i, seen := range reviews {
		request.Version = seen.Version
		review, err := d.Decide(ctx, seen.ID, request, who)
		results[i] = books.Decided{ID: seen.ID, Status: review.Status}
		switch {
		case books.IsRefusal(err) || errors.Is(err, books.ErrNotFound):
			conflict, _ := errors.AsType[books.ConflictError](err)
			results[i].Refusal, results[i].Err, results[i].Repeat = err.Error(), err, conflict.Repeat
		case err != nil:
			return results[:i], err
		}
	}
	return results, nil
}

// Request opens the review of a request that may need two operators, and approves it as one of them. The same operator's
// repeat changes nothing, and another's carries it out. The caller has locked the case. It returns the review's id.
func (tx *Tx) Request(asked books.Review, reason, who string, carryOut CarryOut) (int64, error) {
	if err := tx.OpenReview(asked); err != nil {
		return 0, err
	}
	review, err := tx.wholeReview(tx.OpenReviewsOf(asked.Case))
	if err != nil || review.Pending != nil && strings.EqualFold(review.Pending.DecidedBy, who) {
		return review.ID, err
	}
	decision, err := review.Decide(books.DecisionRequest{Action: books.Approve, Reason: reason, Version: review.Version}, who, tx.Now)
	if err != nil {
		return 0, err
	}
	return review.ID, tx.TakeDecision(review, decision, carryOut)
}

// TakeDecision applies a decision, or keeps it for a second operator.
func (tx *Tx) TakeDecision(review books.Review, asked books.Decision, carryOut CarryOut) error {
	decision, final, err := tx.Second.Second(review, asked)
	if err != nil {
		return err
	}
	apply := func() error { return tx.ApplyDecision(review, decision, carryOut) }
	if final {
		tx.Audit(asked.DecidedBy, "review."+string(decision.Action), review.Reference, asked.Reason)
		return apply()
	}
	// A decision that could not be carried out is refused to the first operator already.
	if err := tx.Savepoint(false, apply); err != nil {
		return err
	}
	decision.Version = review.VersionWith(decision)
	review.Pending = &decision
	proposals.Insert.Add(tx, proposalRow{ReviewID: review.ID, Decision: decision})
	tx.Audit(asked.DecidedBy, "review.propose."+string(decision.Action), review.Reference, asked.Reason)
	if err := tx.Reviews().Where("id = ?", review.ID).Updates(&reviewRow{Pending: &decision, Version: decision.Version}).Error; err != nil {
		return err
	}
	return tx.Alert(books.Alert{Kind: books.SecondOperatorAlert, Source: review.Source, Review: &review})
}

// ApplyDecision records a decision that has passed the second operator's gate, and carries it out.
func (tx *Tx) ApplyDecision(review books.Review, d books.Decision, carryOut CarryOut) error {
	decisions.Insert.Add(tx, decisionRow{
		ReviewID: d.ReviewID, Version: d.Version, Kind: review.Kind, Source: review.Source, Code: review.Code, Reference: d.Reference,
		Action: d.Action, Reason: d.Reason, DecidedBy: d.DecidedBy, SecondedBy: d.SecondedBy, SecondReason: d.SecondReason,
		DecidedAt: d.DecidedAt, OccurredAt: d.OccurredAt, ProviderRef: d.ProviderRef, Partner: d.Partner, AdvanceID: d.AdvanceID,
		Account: d.Account,
	})
	tx.CloseReviews(books.Closing{Case: review.Case, By: books.ClosedByDecision})
	// The case's own change may close the review too, and must find it closed.
	if err := tx.Flush(); err != nil {
		return err
	}
	return carryOut(review, d)
}
