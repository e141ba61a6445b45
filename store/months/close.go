package months

import (
	"context"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// State is how a month stands.
type State struct {
	Month books.Month `json:"month"`
	// Close is the one that has ended it, which may be a later month's.
	Close    *books.Close    `json:"close,omitempty"`
	Blockers []books.Blocker `json:"blockers"`
	// ReviewID is that of the review in which its close waits for a second operator.
	ReviewID int64 `json:"review_id,omitempty"`
	// asOf is the moment at which the journal is sealed for a close with these blockers.
	asOf time.Time
}

// State returns a month's close, or else what blocks it.
func (s *Store) State(ctx context.Context, month books.Month) (State, error) {
	tx := s.db.On(ctx)
	closes, err := readCloses(tx)
	if err != nil {
		return State{}, err
	}
	return s.state(tx, month, closes, tx.SealMoment)
}

// state looks for blockers among the lines that were booked before a moment. A close seals the journal at that moment
// first, so that no line joins the month which the blockers and the workbook have not seen.
func (s *Store) state(tx *store.Tx, month books.Month, closes books.Closes, moment func() (time.Time, error)) (state State, err error) {
	state = State{Month: month, Blockers: []books.Blocker{}}
	if made, closed := closes.Of(month); closed {
		state.Close = &made
		return state, nil
	}
	if month.End(s.zone).After(tx.Now) {
		return state, books.Invalid("month", "%s has not ended", month)
	}
	if state.asOf, err = moment(); err != nil {
		return state, err
	}
	state.Blockers, err = s.blockers(tx, month, closes, state.asOf)
	return state, err
}

// Close ends a month that nothing blocks. With a reason it carries the blockers forward, which takes two operators where
// any decision does. Closing a closed month changes nothing.
func (s *Store) Close(ctx context.Context, month books.Month, reason, who string) (State, error) {
	var check books.Checker
	if check.Text("reason", reason); reason != "" && check.Err() != nil {
		return State{}, check.Err()
	}
	state, err := store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (State, error) {
		closes, err := lockCloses(tx)
		if err != nil {
			return State{}, err
		}
		state, err := s.state(tx, month, closes, tx.SealNow)
		if err != nil || state.Close != nil || len(state.Blockers) > 0 && reason == "" {
			return state, err
		}
		if review := month.CarryReview(state.Blockers); len(state.Blockers) > 0 && len(tx.Second.Actions(review)) > 0 {
			state.ReviewID, err = tx.Request(review, reason, who, s.carryOut(tx, state))
		} else {
			err = s.close(tx, state, books.Decision{DecidedBy: who, Reason: reason})
		}
		if err != nil {
			return state, err
		}
		closes, err = readCloses(tx)
		if _, closed := closes.Of(month); closed {
			return s.state(tx, month, closes, tx.SealNow)
		}
		return state, err
	})
	if err != nil || state.Close == nil {
		return state, err
	}
	return state, s.KeepBalances(ctx)
}

// LockClose is the [store.Carrier] of a close that waits for a second operator, who must have seen what it carries.
func (s *Store) LockClose(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	closes, err := lockCloses(tx)
	if err != nil {
		return nil, err
	}
	if review, err = store.FirstReview(tx.Reviews().Where("id = ?", review.ID)); err != nil || review.Status != books.ReviewOpen {
		return nil, err
	}
	state, err := s.state(tx, books.Month(review.Reference), closes, tx.SealNow)
	if err != nil {
		return nil, err
	}
	if fresh := state.Month.CarryReview(state.Blockers); !fresh.Evidence.Equal(review.Evidence) {
		return nil, tx.OpenReview(fresh)
	}
	return s.carryOut(tx, state), nil
}

func (s *Store) carryOut(tx *store.Tx, state State) store.CarryOut {
	return func(_ books.Review, decision books.Decision) error {
		if decision.Action != books.Approve {
			return nil
		}
		return s.close(tx, state, decision)
	}
}

func (s *Store) close(tx *store.Tx, state State, by books.Decision) error {
	waiting, err := store.FindReviews(tx.Reviews().Where("status = 'open' AND topic = ? AND reference <= ?", books.CloseTopic, state.Month))
	if err != nil {
		return err
	}
	for _, review := range waiting {
		tx.CloseReviews(books.Closing{Case: review.Case, By: books.ClosedBySuccessor})
	}
	if err := s.keepItems(tx, state.Month, state.asOf); err != nil {
		return err
	}
	tx.Audit(by.DecidedBy, "month.close", string(state.Month), by.Reason)
	return tx.Table("closes").Create(&books.Close{
		Month: state.Month, Zone: s.zone.String(), SealedAt: state.asOf, ClosedBy: by.DecidedBy, SecondedBy: by.SecondedBy, Reason: by.Reason,
		Carried: state.Blockers,
	}).Error
}
