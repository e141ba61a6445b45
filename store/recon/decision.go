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
	return lockDifference(tx, source, review)
}

func lockDifference(tx *store.Tx, source Source, review books.Review) (store.CarryOut, error) {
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
		return nil, catchUp(tx, c.only(review.Reference), review)
	}
	return func(_ books.Review, decision books.Decision) error {
		correction.Decision = decision
		if err := carryOut(tx, c, correction); err != nil {
			return err
		}
		// What is left of the reference, and of a partner, is reviewed at once.
		days, err := reviewAfresh(tx, c.only(review.Reference, decision.Partner))
		scheduleRematch(tx, c.Source, days)
		return err
	}, nil
}

// catchUp closes a review whose difference has changed, or moves it to its next version. Either refuses the decision.
func catchUp(tx *store.Tx, c comparison, review books.Review) error {
	uncovered, err := gaps(tx, c)
	if err != nil {
		return err
	}
	changes, err := reviewDifferences(tx, c)
	if err != nil {
		return err
	}
	if len(changes.altered) == 0 && review.Status == books.ReviewOpen && c.source.AwaitsStatement(review, uncovered) {
		return books.Conflict("action", "the statement that showed this difference was withdrawn; import another for its days")
	}
	days, err := daysListing(tx, c.Source, changes.altered...)
	scheduleRematch(tx, c.Source, days)
	return err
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
		SELECT coalesce(sum(amount) FILTER (WHERE kind IN ('suspense', 'assigned')), 0) AS in_suspense, coalesce(sum(amount), 0) AS booked
		FROM journal WHERE account IN ('gateway', 'bank') AND holder = ? AND reference = ?`, c.Source, review.Reference)
	correction.InSuspense, correction.Booked = sums.InSuspense, sums.Booked
	return correction, err
}

func carryOut(tx *store.Tx, compared comparison, c recon.Correction) error {
	former, err := formerPartners(tx, compared, c.Finding)
	if err != nil {
		return err
	}
	if err := c.CheckFormerPartners(former); err != nil {
		return err
	}
	switch c.Decision.Action {
	case books.Accept:
		_, err := tx.Exec(`INSERT INTO acceptances (source, reference, movement, signature) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			c.Source, c.Reference, c.Movement, c.Signature)
		return err
	case books.Pair:
		return pair(tx, compared, c)
	case books.BookOutside, books.ReverseOurs:
		if err := c.Check(); err != nil {
			return err
		}
		if c.Decision.Account == "" {
			c.Decision.Account, err = accountToReverse(tx, c)
			if err != nil {
				return err
			}
		}
		if c.Decision.Account != "" {
			return tx.Apply(c.Unattached())
		}
		return compared.source.Cases.Correct(tx, c)
	}
	return c.Kind.Undeclared(c.Decision.Action)
}

// accountToReverse returns the account to which a rule booked the money that the correction takes out again, if one did.
func accountToReverse(tx *store.Tx, c recon.Correction) (books.Account, error) {
	money := c.Money()
	account, _, err := store.Optional(store.One[books.Account](tx, `
		SELECT other.account FROM journal own JOIN journal other ON other.entry = own.entry AND other.account <> own.account
		WHERE own.account IN ('gateway', 'bank') AND own.holder = ? AND own.reference = ? AND own.movement = ?
			AND own.currency = ? AND own.kind = 'assigned'
		GROUP BY 1 HAVING sum(other.amount) / nullif(?::bigint, 0) >= 1 ORDER BY 1 LIMIT 1`, c.Source, c.Reference, c.Movement, money.Currency, money.Amount))
	return account, err
}
