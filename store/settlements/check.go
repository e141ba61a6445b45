package settlements

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

var errSelfCheck = errors.New("the self-check failed")

func selfCheck(broken error) error {
	if broken == nil {
		return nil
	}
	return fmt.Errorf("%w: %w", errSelfCheck, broken)
}

// checked is a check that has been booked, with what is stored of its gateway.
type checked struct {
	settlement.Check
	state stateRow
}

// Check reads all of a gateway's lines, ties its payouts, books both, and brings the reviews up to date. It announces what
// is news. The report that it returns lists the payouts of the listed days, and demands that the other days be covered.
// A check that fails its self-check books nothing.
func (s *Store) Check(ctx context.Context, gateway string, listed, demanded settlement.Days) (settlement.Report, error) {
	report, err := store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (none settlement.Report, err error) {
		rules, err := s.lock(tx, gateway)
		if err != nil {
			return none, err
		}
		c, err := s.book(tx, rules, true)
		if err != nil {
			return none, err
		}
		ids, err := c.review(tx, true)
		if err != nil {
			return none, err
		}
		c.state.Report = c.report(settlement.AllDays, demanded, ids, tx.Now)
		if err := announce(tx, &c.state, rules); err != nil {
			return none, err
		}
		states.Update.Add(tx, c.state)
		return c.report(listed, demanded, ids, tx.Now), nil
	})
	if errors.Is(err, errSelfCheck) {
		return s.Fail(ctx, gateway, demanded, books.CauseOf(err))
	}
	return report, err
}

func (c checked) report(listed, demanded settlement.Days, reviews map[books.Case]int64, now time.Time) settlement.Report {
	report := c.Report(listed, demanded)
	report.CheckedAt = now
	for i, d := range report.Differences {
		report.Differences[i].ReviewID = reviews[d.Case(c.Gateway)]
	}
	return report
}

func announce(tx *store.Tx, state *stateRow, rules settlement.Rules) error {
	if !state.Report.IsNewsAfter(state.Announced, rules.QuietWhenTied) {
		return nil
	}
	news := state.Report.Alert()
	state.Announced = news.Report
	return tx.Alert(news)
}

// Fail announces a check that could not be made. The last report stays.
func (s *Store) Fail(ctx context.Context, gateway string, days settlement.Days, cause books.Cause) (settlement.Report, error) {
	return store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (none settlement.Report, err error) {
		rules, err := s.lock(tx, gateway)
		if err != nil {
			return none, err
		}
		state, err := readState(tx, gateway)
		if err != nil {
			return none, err
		}
		last := state.Report
		failed := settlement.Report{Gateway: gateway, Days: days, Currency: last.Currency, CheckedAt: tx.Now}.Failed(cause)
		state.Report = failed
		err = announce(tx, &state, rules)
		state.Report = last
		states.Update.Add(tx, state)
		return failed, err
	})
}

// Refresh books what has changed since a gateway's last check, and closes the reviews that this settles. It opens none,
// and announces nothing. It reads the lines again only if there are new ones, or if it is told to.
func (s *Store) Refresh(ctx context.Context, gateway string, readLines bool) error {
	return s.db.Transact(store.Lengthy(ctx), func(tx *store.Tx) error {
		rules, err := s.lock(tx, gateway)
		if err == nil {
			_, err = s.refresh(tx, rules, readLines)
		}
		return err
	})
}

func (s *Store) refresh(tx *store.Tx, rules settlement.Rules, readLines bool) (checked, error) {
	c, err := s.book(tx, rules, readLines)
	if err != nil {
		return c, err
	}
	ids, err := c.review(tx, false)
	if last := c.state.Report; !last.CheckedAt.IsZero() {
		c.state.Report = c.report(settlement.AllDays, last.Days, ids, last.CheckedAt)
	}
	states.Update.Add(tx, c.state)
	return c, err
}

// book ties the payouts, and posts what the journal lacks.
func (s *Store) book(tx *store.Tx, rules settlement.Rules, readLines bool) (c checked, err error) {
	if c.state, err = readState(tx, rules.Gateway); err != nil {
		return c, err
	}
	standing, err := readBatches(tx, rules.Gateway)
	if err != nil {
		return c, err
	}
	accepted, err := readAcceptances(tx, rules.Gateway)
	if err != nil {
		return c, err
	}
	if readLines || len(standing) > 0 && standing[len(standing)-1].ID != c.state.Lines.ThroughBatch {
		if c.state.Lines, err = tallyLines(tx, rules, standing, accepted); err != nil {
			return c, err
		}
	}
	statement, inSuspense, err := s.readStatement(tx, rules, c.state.Lines)
	if err != nil {
		return c, err
	}
	c.Check = settlement.NewCheck(rules, c.state.Lines, store.Map(standing, batchRow.batch), statement, accepted)
	if err := selfCheck(c.SelfCheck(rules.Zone.Day(tx.Now))); err != nil {
		return c, err
	}
	if err := bookPayouts(tx, c.Check); err != nil {
		return c, err
	}
	return c, s.bookCredits(tx, c.Check, inSuspense)
}

// review makes the open reviews agree with the check, and returns their ids.
func (c checked) review(tx *store.Tx, opens bool) (map[books.Case]int64, error) {
	open, err := openReviews(tx, c.Gateway)
	if err != nil {
		return nil, err
	}
	for _, found := range c.Reviews() {
		if _, stands := open[found.Case]; stands || opens {
			if err := tx.OpenReview(found.Review); err != nil {
				return nil, err
			}
		}
		delete(open, found.Case)
	}
	for settled := range open {
		tx.CloseReviews(books.Closing{Case: settled, By: books.ClosedByAgreement})
	}
	return openReviews(tx, c.Gateway)
}

func openReviews(tx *store.Tx, gateway string) (map[books.Case]int64, error) {
	reviews, err := store.FindReviews(tx.Reviews().Where("source = ? AND topic = ? AND status = 'open'", gateway, books.SettlementTopic))
	ids := map[books.Case]int64{}
	for _, review := range reviews {
		ids[review.Case] = review.ID
	}
	return ids, err
}
