package settlements

import (
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

// AfterDecision is the subject of the work that reads a gateway's lines again after a decision.
const AfterDecision = "after a decision"

// LockCase is the [store.Carrier] of settlement's reviews. It ties the payouts afresh, so a decision never books a
// difference that a credit has made up for since.
func (s *Store) LockCase(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	rules, err := s.lock(tx, review.Source)
	if err != nil {
		return nil, err
	}
	c, err := s.refresh(tx, rules, false)
	if err != nil {
		return nil, err
	}
	reviews := c.Reviews()
	at := slices.IndexFunc(reviews, func(r settlement.Reviewed) bool { return r.Case == review.Case && r.Kind == review.Kind })
	if at < 0 {
		return nil, nil
	}
	return func(_ books.Review, decision books.Decision) error {
		if review.Kind == books.ChangedLines {
			return s.decideChanges(tx, c, decision.Action)
		}
		for cause, a := range c.Decide(reviews[at], decision.Action) {
			acceptances.Update.Add(tx, acceptanceRow{
				Gateway: c.Gateway, Kind: cause.Kind, Key: cause.Key, ThroughBatch: a.ThroughBatch, Amount: a.Amount, ToSuspense: a.ToSuspense,
			})
		}
		// Reading the lines may take long, and no entry depends on it.
		key := books.WorkKey{Kind: books.SettleWork, Source: c.Gateway, Subject: AfterDecision}
		tx.Schedule(books.Schedule{WorkKey: key, DueAt: tx.Now})
		_, err := s.refresh(tx, rules, false)
		return err
	}, nil
}

// takeChanges moves each changed line to the batch that changed it. So what a person accepted of the earlier batch does not
// cover the new figures.
const takeChanges = `
	WITH taken AS (DELETE FROM settlement_changes WHERE gateway = ? AND NOT accepted RETURNING ` + lineColumns + `), kept AS (
		INSERT INTO settlement_replaced_lines SELECT l.*, t.batch FROM taken t JOIN settlement_lines l USING (` + lineKey + `)
	)
	UPDATE settlement_lines l SET (batch, ` + lineFigures + `) = (SELECT batch, ` + lineFigures + ` FROM (SELECT t.*) changed) FROM taken t
	WHERE (l.reference, l.gateway, l.digest, l.occurrence) = (t.reference, t.gateway, t.digest, t.occurrence)`

func (s *Store) decideChanges(tx *store.Tx, c checked, action books.Action) error {
	statement := `UPDATE settlement_changes SET accepted = true WHERE gateway = ?`
	if action == books.BookOutside {
		statement = takeChanges
	}
	if _, err := tx.Exec(statement, c.Gateway); err != nil {
		return err
	}
	// The new figures may be differences of their own, which the next check raises.
	_, err := s.refresh(tx, c.Rules, true)
	return err
}
