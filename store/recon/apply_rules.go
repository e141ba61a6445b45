package recon

import (
	"context"
	"errors"
	"slices"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
	"github.com/tieout/tieout/store"
)

const (
	previewDays = 90
	// A preview reads at most this many reviews of its kind, the latest.
	mostPreviewed = 10_000
)

// PreviewRule returns the reviews of the last 90 days that the terms would have decided, oldest first.
func (s *Store) PreviewRule(ctx context.Context, terms books.RuleTerms) (books.RuleTerms, []books.Review, error) {
	source, terms, err := s.checkTerms(terms)
	if err != nil {
		return terms, nil, err
	}
	tx, rule := s.db.On(ctx), books.StandingRule{RuleTerms: terms}
	reviews, err := store.FindReviews(tx.Reviews().Where("source = ? AND kind = ? AND (opened_at >= ? OR status = 'open')",
		terms.Source, terms.Kind, tx.Now.AddDate(0, 0, -previewDays)).Order("id DESC").Limit(mostPreviewed))
	if err != nil {
		return terms, nil, err
	}
	if tx.Second.Needs(terms.Cap()) {
		rule.SecondedBy = "a second operator"
	}
	covered, spent := []books.Review{}, map[books.Day]int64{}
	for _, review := range slices.Backward(reviews) {
		day := source.Day(review.MovedAt())
		may, err := mayDecide(tx, source, rule, review, spent[day])
		if err != nil {
			return terms, nil, err
		}
		if may {
			covered, spent[day] = append(covered, review), spent[day]+review.Amount
		}
	}
	return terms, covered, nil
}

// mayDecide is the one gate before a rule's decision.
func mayDecide(tx *store.Tx, source Source, rule books.StandingRule, review books.Review, spent int64) (bool, error) {
	if !rule.MayDecide(review, spent, tx.Second) {
		return false, nil
	}
	needsPerson, err := source.Cases.NeedsPerson(tx, review, rule.Action)
	if err != nil || needsPerson {
		return false, err
	}
	switch {
	case review.Kind == books.MissingOutside:
		// Money that a decision booked against no case, and that the record lacks, is gone or is booked twice.
		return store.One[bool](tx, `SELECT NOT EXISTS (SELECT FROM journal
			WHERE account IN ('gateway', 'bank') AND holder = ? AND reference = ? AND kind IN ('suspense', 'assigned'))`, source.Name, review.Reference)
	case review.Kind == books.MissingInLedger && rule.Action == books.BookOutside:
		// Settlement cannot take a payout back from the account that a rule named.
		line := review.Evidence.Outside
		return !slices.ContainsFunc(source.Depositors, func(name string) bool { return settlement.IsFrom(name, line.Reference, line.Text) }), nil
	}
	return true, nil
}

// concludeWithRules is [conclude], and then once more if standing rules have matched anything afresh. What they decide is no news.
func concludeWithRules(tx *store.Tx, c comparison, report *recon.Report) (none reviewChanges, err error) {
	changes, err := conclude(tx, c, report)
	if err != nil {
		return none, err
	}
	decided, err := applyRules(tx, c.source)
	if err != nil || len(decided) == 0 {
		return changes, err
	}
	*report, err = compare(tx, c, recon.Report{Source: report.Source, Day: report.Day, Basis: report.Basis, TrustedEmpty: report.TrustedEmpty})
	if err != nil {
		return none, err
	}
	if report.Result == recon.Incomplete {
		return none, errors.New("after the standing rules' decisions: " + string(report.Cause))
	}
	more, err := conclude(tx, c, report)
	more.news = append(more.news, slices.DeleteFunc(changes.news, func(about books.Case) bool { return decided[about] })...)
	more.opened, more.altered = append(more.opened, changes.opened...), append(more.altered, changes.altered...)
	return more, err
}

// applyRules lets the source's rules decide its open differences. It returns the cases that it has matched afresh, which
// overwrites the table found, and whether each was decided. The caller has locked the source.
func applyRules(tx *store.Tx, source Source) (map[books.Case]bool, error) {
	standing, err := activeRules(tx, source)
	if err != nil || len(standing) == 0 {
		return nil, err
	}
	// A sale is decided before its refund.
	open, err := store.FindReviews(tx.Reviews().Where("source = ? AND status = 'open' AND starts_with(topic, 'difference_')", source.Name).
		Order("topic <> 'difference_in', id"))
	if err != nil {
		return nil, err
	}
	decided := map[books.Case]bool{}
	for _, review := range open {
		if !slices.ContainsFunc(standing, func(rule books.StandingRule) bool { return rule.Covers(review, 0) }) {
			continue
		}
		// A decision that is refused leaves the review to people.
		err := tx.Savepoint(true, func() error { return decideByRules(tx, source, review.ID, decided) })
		if err != nil && !books.IsRefusal(err) {
			return nil, err
		}
	}
	return decided, nil
}

func activeRules(tx *store.Tx, source Source) ([]books.StandingRule, error) {
	rows, err := store.Find[ruleRow](rules(tx).Where("source = ? AND status = ?", source.Name, books.RuleActive).Order("id"))
	return slices.DeleteFunc(store.Map(rows, ruleRow.rule), func(rule books.StandingRule) bool {
		return rule.On(source.Timezone.Day(tx.Now)).Status != books.RuleActive
	}), err
}

// decideByRules gives a review to the oldest rule that may decide it. It reads both afresh, since an earlier decision
// may have changed the review, and a person may have revoked the rule.
func decideByRules(tx *store.Tx, source Source, id int64, decided map[books.Case]bool) error {
	review, err := store.FirstReview(tx.Reviews().Where("id = ?", id))
	if err != nil || review.Status != books.ReviewOpen {
		return err
	}
	// Asking before the lock spares every run a matching of each review that is left to people.
	_, found, err := ruleFor(tx, source, review)
	if err != nil || !found {
		return err
	}
	decided[review.Case] = false
	carryOut, err := lockDifference(tx, source, review)
	if err != nil || carryOut == nil {
		return err
	}
	rule, found, err := ruleFor(tx, source, review)
	if err != nil || !found {
		return err
	}
	err = decideByRule(tx, rule, review, source.Day(review.MovedAt()), carryOut)
	decided[review.Case] = err == nil
	return err
}

func ruleFor(tx *store.Tx, source Source, review books.Review) (none books.StandingRule, found bool, err error) {
	standing, err := activeRules(tx, source)
	if err != nil {
		return none, false, err
	}
	day := source.Day(review.MovedAt())
	for _, rule := range standing {
		spent, err := store.One[int64](tx, `SELECT coalesce(sum(amount), 0)::bigint FROM rule_decisions WHERE day = ? AND rule_id = ?`, day, rule.ID)
		if err != nil {
			return none, false, err
		}
		may, err := mayDecide(tx, source, rule, review, spent)
		if err != nil {
			return none, false, err
		}
		if may {
			return rule, true, nil
		}
	}
	return none, false, nil
}

func decideByRule(tx *store.Tx, rule books.StandingRule, review books.Review, day books.Day, carryOut store.CarryOut) error {
	decision, err := rule.Decide(review, tx.Now)
	if err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO rule_decisions (rule_id, review_id, day, amount) VALUES (?, ?, ?, ?)`, rule.ID, review.ID, day, review.Amount)
	if err != nil {
		return err
	}
	return tx.ApplyDecision(review, decision, carryOut)
}

func addRuleTallies(tx *store.Tx, c comparison, report *recon.Report) (err error) {
	report.ByRules, err = store.All[recon.RuleTally](tx, `
		SELECT rule_id, terms->>'currency' AS currency, count(*), sum(amount)::bigint AS amount
		FROM rule_decisions JOIN rules ON id = rule_id WHERE day = @Day AND source = @Source GROUP BY 1, 2 ORDER BY 1`, c)
	return err
}
