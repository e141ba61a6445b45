package recon

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

type ruleRow struct {
	ID         int64 `gorm:"primaryKey"`
	Source     string
	Terms      books.RuleTerms `gorm:"serializer:json"`
	Status     books.RuleStatus
	CreatedBy  string
	CreatedAt  time.Time
	SecondedBy string
	ReviewID   int64
	RevokedBy  string
	RevokedAt  *time.Time
}

func (r ruleRow) rule() books.StandingRule {
	return books.StandingRule{
		ID: r.ID, RuleTerms: r.Terms, Status: r.Status, CreatedBy: r.CreatedBy, CreatedAt: r.CreatedAt, SecondedBy: r.SecondedBy,
		ReviewID: r.ReviewID, RevokedBy: r.RevokedBy, RevokedAt: r.RevokedAt,
	}
}

func rules(tx *store.Tx) *gorm.DB { return tx.Table("rules") }

func saveRule(tx *store.Tx, r books.StandingRule) error {
	row := ruleRow{Status: r.Status, SecondedBy: r.SecondedBy, ReviewID: r.ReviewID, RevokedBy: r.RevokedBy, RevokedAt: r.RevokedAt}
	return rules(tx).Where("id = ?", r.ID).Updates(&row).Error
}

// findRules says of each rule whether it has expired in its source's zone.
func (s *Store) findRules(query *gorm.DB) ([]books.StandingRule, error) {
	rows, err := store.Find[ruleRow](query)
	return store.Map(rows, func(row ruleRow) books.StandingRule {
		source, configured := s.sources[row.Source]
		if !configured {
			return row.rule().On(books.DefaultZone().Day(s.Now()))
		}
		return row.rule().On(source.Timezone.Day(s.Now()))
	}), err
}

func (s *Store) ruleIn(query *gorm.DB, id int64) (books.StandingRule, error) {
	found, err := s.findRules(query.Where("id = ?", id))
	if len(found) == 0 {
		return books.StandingRule{}, cmp.Or(err, books.ErrNotFound)
	}
	return found[0], nil
}

// Rule returns one standing rule.
func (s *Store) Rule(ctx context.Context, id int64) (books.StandingRule, error) {
	return s.ruleIn(rules(s.db.On(ctx)), id)
}

// Rules lists the standing rules, newest first.
func (s *Store) Rules(ctx context.Context, page store.Page) ([]books.StandingRule, error) {
	return s.findRules(page.NewestFirst(rules(s.db.On(ctx))))
}

// DecidedByRule lists the reviews that a rule has decided, newest first.
func (s *Store) DecidedByRule(ctx context.Context, id int64, page store.Page) ([]books.Review, error) {
	return store.FindReviews(page.NewestFirst(s.db.On(ctx).Reviews().Where("id IN (SELECT review_id FROM rule_decisions WHERE rule_id = ?)", id)))
}

func (s *Store) checkTerms(terms books.RuleTerms) (Source, books.RuleTerms, error) {
	source, configured := s.sources[terms.Source]
	if !configured {
		return source, terms, books.Invalid("source", "%.60q is not a gateway or bank that has a reconcile section", terms.Source)
	}
	terms, err := terms.Checked(source.Timezone.Day(s.Now()))
	return source, terms, err
}

// AddRule stores a standing rule, which at once decides the open reviews that it covers. If its cap needs a second
// operator it waits in a review. The same terms again return the stored rule, and from another operator approve it.
func (s *Store) AddRule(ctx context.Context, terms books.RuleTerms, who string) (rule books.StandingRule, isNew bool, err error) {
	source, terms, err := s.checkTerms(terms)
	if err != nil {
		return rule, false, err
	}
	rule, err = store.Change(store.Lengthy(ctx), s.db, func(tx *store.Tx) (none books.StandingRule, err error) {
		if err := lockSource(tx, source.Name); err != nil {
			return none, err
		}
		row, found, err := store.Optional(store.First[ruleRow](rules(tx).
			Where("status IN (?, ?) AND terms = ?::jsonb", books.RuleWaiting, books.RuleActive, tx.JSON(terms))))
		if isNew = !found; err == nil && isNew {
			row, err = insertRule(tx, terms, who)
		}
		switch {
		case err != nil:
		case row.Status == books.RuleActive:
			_, err = applyRules(tx, source)
		default:
			err = s.approveRule(tx, row.rule(), who)
		}
		if err != nil {
			return none, err
		}
		return s.ruleIn(rules(tx), row.ID)
	})
	return rule, isNew, err
}

func insertRule(tx *store.Tx, terms books.RuleTerms, who string) (ruleRow, error) {
	row := ruleRow{Source: terms.Source, Terms: terms, Status: books.RuleActive, CreatedBy: who, CreatedAt: tx.Now}
	if tx.Second.Needs(terms.Cap()) {
		row.Status = books.RuleWaiting
	}
	if err := rules(tx).Create(&row).Error; err != nil {
		return row, err
	}
	tx.Audit(who, "rule.add", row.rule().Name(), terms.Reason)
	return row, nil
}

// approveRule is one operator's approval in the rule's review.
func (s *Store) approveRule(tx *store.Tx, rule books.StandingRule, who string) error {
	carryOut, err := s.LockRule(tx, rule.Review())
	if err != nil {
		return err
	}
	id, err := tx.Request(rule.Review(), rule.Reason, who, carryOut)
	if err != nil {
		return err
	}
	return rules(tx).Where("id = ?", rule.ID).Update("review_id", id).Error
}

// LockRule is the [store.Carrier] of the rules that wait for a second operator.
func (s *Store) LockRule(tx *store.Tx, review books.Review) (store.CarryOut, error) {
	if err := lockSource(tx, review.Source); err != nil {
		return nil, err
	}
	id, err := strconv.ParseInt(review.Reference, 10, 64)
	if err != nil {
		return nil, err
	}
	rule, err := s.ruleIn(rules(tx).Clauses(store.ForChange), id)
	return func(_ books.Review, decision books.Decision) error {
		source, configured := s.sources[rule.Source]
		if err := saveRule(tx, rule.Decided(decision)); err != nil || !configured {
			return err
		}
		_, err := applyRules(tx, source)
		return err
	}, err
}

// RevokeRule stops a rule. What it has decided stays. It does not wait for a run, which reads the rule before each decision.
func (s *Store) RevokeRule(ctx context.Context, id int64, who string) (books.StandingRule, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (books.StandingRule, error) {
		rule, err := s.ruleIn(rules(tx).Clauses(store.ForChange), id)
		if err != nil || rule.Status != books.RuleActive && rule.Status != books.RuleWaiting {
			return rule, err
		}
		rule.Status, rule.RevokedBy, rule.RevokedAt = books.RuleRevoked, who, &tx.Now
		tx.CloseReviews(books.Closing{Case: rule.Case(), By: books.ClosedByRevocation})
		tx.Audit(who, "rule.revoke", rule.Name(), "")
		return rule, saveRule(tx, rule)
	})
}
