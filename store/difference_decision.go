package store

import (
	"errors"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

// lockedDifference is a difference with the case that its reference names, if any.
type lockedDifference struct {
	comparison
	payment *payment.Payment
	debt    *debt.Debt
}

// lockDifferenceCase locks the source and the case, and matches the reference afresh. So a decision never books what
// a report, an answer or another decision has booked since the run.
func (s *Store) lockDifferenceCase(t *tx, review books.Review) (carryOut, error) {
	day := books.DayOf(t.now)
	if basis, configured := s.config.Bases[review.Source]; configured {
		day = basis.Day(books.Latest(review.Evidence.Outside.At, review.Evidence.Ours.At))
	}
	c, err := s.comparison(t, review.Source, day)
	if err != nil {
		return nil, err
	}
	d := lockedDifference{comparison: c.only(review.Reference)}
	if _, isBank := s.config.Collection.Banks[c.Source]; isBank {
		d.debt, err = ifFound(t.lockWithdrawal(review.Reference))
	} else {
		d.payment, err = ifFound(t.lockPayment(c.Source, review.Reference))
	}
	if err != nil {
		return nil, err
	}
	if err := errors.Join(t.assignTotals(&c), t.match(d.comparison)); err != nil {
		return nil, err
	}
	findings, err := all[recon.Finding](t, `SELECT * FROM found WHERE class = 'difference' AND reference = ?`, review.Reference)
	if err != nil {
		return nil, err
	}
	correction := recon.Correction{Source: c.Source}
	for _, finding := range findings {
		if finding.Case(c.Source) == review.Case {
			correction.Finding = finding
		}
		correction.OriginalIsOpen = correction.OriginalIsOpen || finding.Movement == books.Inward
	}
	if correction.Signature != review.Evidence.Signature || correction.Kind != review.Kind {
		// The review closes or moves to its next version, which refuses the decision.
		_, err := t.reviewDifferences(d.comparison)
		return nil, err
	}
	return func(_ books.Review, decision books.Decision) error {
		correction.Decision = decision
		if err := s.correct(t, d, correction); err != nil {
			return err
		}
		// What is left of the reference, and of a partner, is reviewed at once.
		after := c.only(review.Reference, decision.Partner)
		if err := t.match(after); err != nil {
			return err
		}
		_, err := t.reviewDifferences(after)
		return err
	}, nil
}

func ifFound[T any](value T, err error) (*T, error) {
	if errors.Is(err, books.ErrNotFound) {
		return nil, nil
	}
	return &value, err
}

func (s *Store) correct(t *tx, d lockedDifference, c recon.Correction) error {
	switch c.Decision.Action {
	case books.Accept:
		t.write(`INSERT INTO acceptances VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`, c.Source, c.Reference, c.Movement, c.Signature)
		return nil
	case books.Pair:
		return s.pair(t, d, c)
	}
	sums, err := one[struct{ InSuspense, Booked int64 }](t, `SELECT coalesce(sum(amount) FILTER (WHERE kind = 'suspense'), 0) AS in_suspense,
		coalesce(sum(amount), 0) AS booked FROM journal WHERE account IN ('gateway', 'bank') AND holder = ? AND reference = ?`, c.Source, c.Reference)
	if err = errors.Join(err, c.Check()); err != nil {
		return err
	}
	c.InSuspense, c.Booked = sums.InSuspense, sums.Booked
	if _, isBank := s.config.Collection.Banks[c.Source]; isBank {
		return s.correctAtBank(t, d.debt, c)
	}
	c.Account = books.GatewayAccount
	p, exists := payment.OnlyAtGateway(c)
	if d.payment != nil {
		p, exists = *d.payment, true
	}
	if change, fits := payment.Correct(p, c); exists && fits {
		return t.savePayment(change, d.payment == nil)
	}
	return t.apply(c.Unattached())
}

func (s *Store) correctAtBank(t *tx, d *debt.Debt, c recon.Correction) error {
	c.Account = books.BankAccount
	rules := *s.config.Collection
	cutover, err := t.cutover("")
	if err != nil {
		return err
	}
	if day := rules.Zone.Day(c.At()); d == nil && c.Movement == books.Inward && slices.Contains(cutover.NotTakenIn(day.Add(1), rules.Calendar), day) {
		return books.Conflict("action", "the old batch's withdrawals of %s have not been taken in, and this may be one; compare them first", day)
	}
	if d == nil && c.Decision.AdvanceID != "" {
		named, err := t.lockAdvance(c.Decision.AdvanceID)
		if errors.Is(err, books.ErrNotFound) {
			err = books.Invalid("advance_id", "no advance has the id %q", c.Decision.AdvanceID)
		}
		if err == nil {
			named.Withdrawal, err = debt.WithdrawalBehind(named, c, *s.config.Collection)
		}
		if err == nil {
			err = t.addWithdrawal(named.Withdrawal)
		}
		if d = &named; err != nil {
			return err
		}
	}
	if d == nil || !d.Withdrawal.HasRoomFor(c) {
		return t.apply(c.Unattached())
	}
	// The difference's own review has closed since the debt was locked.
	inspected, err := t.inspect(*d)
	if err != nil {
		return err
	}
	change, err := debt.Correct(inspected, c, rules)
	if err != nil {
		return err
	}
	return t.saveDebt(change)
}

// pair has the outside's line matched under the partner's reference from now on.
func (s *Store) pair(t *tx, d lockedDifference, c recon.Correction) error {
	partner := c.Decision.Partner
	exists, err := one[bool](t, `SELECT EXISTS (SELECT FROM payments WHERE gateway = ? AND order_id = ?)
		OR EXISTS (SELECT FROM withdrawals WHERE bank = ? AND reference = ?)
		OR EXISTS (SELECT FROM findings WHERE source = ? AND reference = ? AND ledger_currency <> '')`,
		c.Source, partner, c.Source, partner, c.Source, partner)
	if _, isBank := s.config.Collection.Banks[c.Source]; err == nil && !exists && isBank && d.debt == nil {
		return s.pairRepayment(t, c)
	}
	if err == nil && (!exists || partner == c.Reference) {
		return books.Invalid("partner", "%q is not another of this source's payments, withdrawals or totals", partner)
	}
	t.write(`UPDATE pairings SET reference = ?, by_person = true WHERE source = ? AND reference = ? AND movement = ?`, partner, c.Source, c.Reference, c.Movement)
	t.write(`INSERT INTO pairings VALUES (?, ?, ?, ?, true) ON CONFLICT DO NOTHING`, c.Source, c.Reference, c.Movement, partner)
	return err
}

// pairRepayment takes the partner for the id of an advance that has a repayment.
func (s *Store) pairRepayment(t *tx, c recon.Correction) error {
	d, err := t.lockAdvance(c.Decision.Partner)
	if errors.Is(err, books.ErrNotFound) {
		return books.Invalid("partner", "%q is not another of this source's withdrawals or totals, nor an advance", c.Decision.Partner)
	}
	if err != nil {
		return err
	}
	c.Account = books.BankAccount
	change, err := debt.PairRepayment(d, c, *s.config.Collection)
	if err != nil {
		return err
	}
	return t.saveDebt(change)
}
