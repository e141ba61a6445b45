package recon

import (
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store"
)

// LockDifference is the [store.Carrier] of differences. It locks the source and the case, and matches the reference
// afresh. So a decision never books what a report, an answer or another decision has booked since the run.
func (s *Store) LockDifference(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	source, err := s.source(review.Source)
	if err != nil {
		return nil, err
	}
	c, err := newComparison(tx, source, source.Day(books.Latest(review.Evidence.Outside.At, review.Evidence.Ours.At)))
	if err != nil {
		return nil, err
	}
	if err := source.Cases.Lock(tx, source.Name, review.Reference); err != nil {
		return nil, err
	}
	if err := assignTotals(tx, &c); err != nil {
		return nil, err
	}
	correction, err := matchAfresh(tx, c.only(review.Reference), review)
	if err != nil {
		return nil, err
	}
	if correction.Signature != review.Evidence.Signature || correction.Kind != review.Kind {
		// The review closes or moves to its next version, which refuses the decision.
		_, err := reviewDifferences(tx, c.only(review.Reference))
		return nil, err
	}
	return func(_ books.Review, decision books.Decision) error {
		correction.Decision = decision
		if err := carryOut(tx, source, correction); err != nil {
			return err
		}
		// What is left of the reference, and of a partner, is reviewed at once.
		after := c.only(review.Reference, decision.Partner)
		if err := match(tx, after); err != nil {
			return err
		}
		_, err := reviewDifferences(tx, after)
		return err
	}, nil
}

// matchAfresh returns the review's difference as it stands now.
func matchAfresh(tx *store.Tx, c comparison, review books.Review) (recon.Correction, error) {
	correction := recon.Correction{Source: c.Source, Account: c.source.Account, Open: map[books.Movement]recon.Finding{}}
	if err := match(tx, c); err != nil {
		return correction, err
	}
	findings, err := store.All[recon.Finding](tx, `SELECT * FROM found WHERE class = 'difference' AND reference = ?`, review.Reference)
	if err != nil {
		return correction, err
	}
	for _, finding := range findings {
		if finding.Case(c.Source) == review.Case {
			correction.Finding = finding
		}
		correction.Open[finding.Movement] = finding
		correction.OriginalIsOpen = correction.OriginalIsOpen || finding.Movement == books.Inward
	}
	sums, err := store.One[struct{ InSuspense, Booked int64 }](tx, `
		SELECT coalesce(sum(amount) FILTER (WHERE kind = 'suspense'), 0) AS in_suspense, coalesce(sum(amount), 0) AS booked
		FROM journal WHERE account IN ('gateway', 'bank') AND holder = ? AND reference = ?`, c.Source, review.Reference)
	correction.InSuspense, correction.Booked = sums.InSuspense, sums.Booked
	return correction, err
}

func carryOut(tx *store.Tx, source Source, c recon.Correction) error {
	switch c.Decision.Action {
	case books.Accept:
		_, err := tx.Exec(`INSERT INTO acceptances (source, reference, movement, signature) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			c.Source, c.Reference, c.Movement, c.Signature)
		return err
	case books.Pair:
		return pair(tx, source, c)
	case books.BookOutside, books.ReverseOurs:
		if err := c.Check(); err != nil {
			return err
		}
		return source.Cases.Correct(tx, c)
	}
	return c.Kind.Undeclared(c.Decision.Action)
}

// pair has the outside's line matched under the partner's reference from now on.
func pair(tx *store.Tx, source Source, c recon.Correction) error {
	partner := c.Decision.Partner
	if partner == c.Reference {
		return books.Invalid("partner", "%q is this line's own reference", partner)
	}
	isRow, err := store.One[bool](tx, `SELECT EXISTS (SELECT FROM findings WHERE source = ? AND reference = ? AND ledger_currency <> '')`, c.Source, partner)
	if err == nil && !isRow {
		isRow, err = source.Cases.Pair(tx, c)
	}
	if err != nil || !isRow {
		return err
	}
	_, err = tx.Exec(`UPDATE pairings SET reference = ?, by_person = true WHERE source = ? AND reference = ? AND movement = ?`,
		partner, c.Source, c.Reference, c.Movement)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO pairings (source, record, movement, reference, by_person) VALUES (?, ?, ?, ?, true) ON CONFLICT DO NOTHING`,
		c.Source, c.Reference, c.Movement, partner)
	return err
}
