package books

import (
	"cmp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

// RuleTerms are a decision with a condition, caps and an expiry.
type RuleTerms struct {
	Source          string            `json:"source"`
	Kind            ReviewKind        `json:"kind" doc:"A kind of difference of the daily reconciliation."`
	ReferencePrefix string            `json:"reference_prefix,omitempty"`
	Text            string            `json:"text,omitempty" doc:"A part of the line's text, in any letter case."`
	Action          Action            `json:"action" doc:"accept or book_outside."`
	Account         Account           `json:"account,omitempty" doc:"With book_outside: where the money goes (default suspense)."`
	Reason          string            `json:"reason"`
	MaxAmount       int64             `json:"max_amount" doc:"The most of one case."`
	MaxPerDay       int64             `json:"max_per_day,omitempty" doc:"The most of all cases whose money moved on one day."`
	Currency        adapters.Currency `json:"currency"`
	ExpiresOn       Day               `json:"expires_on" doc:"The last day on which it decides."`
}

// RuleStatus says whether a standing rule decides.
type RuleStatus string

// The statuses. Only an active rule decides.
const (
	RuleWaiting  RuleStatus = "waiting"
	RuleActive   RuleStatus = "active"
	RuleRejected RuleStatus = "rejected"
	RuleRevoked  RuleStatus = "revoked"
	RuleExpired  RuleStatus = "expired"
)

// StandingRule makes one decision again and again.
type StandingRule struct {
	ID int64 `json:"id"`
	RuleTerms
	Status     RuleStatus `json:"status"`
	CreatedBy  string     `json:"created_by"`
	CreatedAt  time.Time  `json:"created_at"`
	SecondedBy string     `json:"seconded_by,omitempty"`
	ReviewID   int64      `json:"review_id,omitempty" doc:"The review in which a second operator approves it."`
	RevokedBy  string     `json:"revoked_by,omitempty"`
	RevokedAt  *time.Time `json:"revoked_at,omitempty"`
}

// Checked returns the terms with their defaults, or names what is wrong.
func (t RuleTerms) Checked(today Day) (RuleTerms, error) {
	var check Checker
	check.That(t.Kind.Rule().Carrier == DifferenceCarrier, "kind", "%.40q is not a kind of difference, and a rule decides nothing else", t.Kind)
	OneOf(&check, "action", t.Action, Accept, BookOutside)
	if t.Action == BookOutside {
		t.Account = cmp.Or(t.Account, SuspenseAccount)
		check.FreeAccount("account", t.Account)
		check.That(slices.Contains([]ReviewKind{MissingInLedger, UnrecordedReversal, Unclassified}, t.Kind), "action",
			"a rule books only lines that belong to no case, and can only accept a %.40s", t.Kind)
	} else {
		check.That(t.Account == "", "account", "goes only with book_outside")
	}
	check.Text("reason", t.Reason)
	check.OptionalID("reference_prefix", t.ReferencePrefix)
	if t.Text != "" {
		check.Text("text", t.Text)
	}
	check.Amount("max_amount", t.MaxAmount, 1)
	check.Amount("max_per_day", t.MaxPerDay, 0)
	t.Currency = check.Currency("currency", string(t.Currency))
	check.Day("expires_on", string(t.ExpiresOn))
	check.That(t.ExpiresOn >= today, "expires_on", "must be today, %s, or later", today)
	return t, check.Err()
}

// Cap is the most that the rule decides of one case.
func (t RuleTerms) Cap() adapters.Money {
	return adapters.Money{Amount: t.MaxAmount, Currency: t.Currency}
}

// Covers reports whether the review meets the condition and the caps. spent is what the rule has decided of its day.
func (t RuleTerms) Covers(r Review, spent int64) bool {
	line := r.Evidence.Outside
	inOtherCurrency := func(m adapters.Money) bool { return m.Currency != "" && m.Currency != t.Currency }
	return r.Source == t.Source && r.Kind == t.Kind && r.Topic.IsOfDifference() && slices.Contains(r.Actions, t.Action) &&
		!slices.ContainsFunc(r.stakes(), inOtherCurrency) && r.Amount <= t.MaxAmount && (t.MaxPerDay == 0 || spent+r.Amount <= t.MaxPerDay) &&
		(strings.HasPrefix(r.Reference, t.ReferencePrefix) || strings.HasPrefix(line.Reference, t.ReferencePrefix)) &&
		strings.Contains(strings.ToLower(line.Reference+"\n"+line.Text), strings.ToLower(t.Text))
}

// On returns the rule as it stands on the day.
func (s StandingRule) On(today Day) StandingRule {
	if s.Status == RuleActive && s.ExpiresOn < today {
		s.Status = RuleExpired
	}
	return s
}

// Name stands in a decision where a person's name would.
func (s StandingRule) Name() string { return "rule " + strconv.FormatInt(s.ID, 10) }

// MayDecide reports whether the review is the rule's to decide. It leaves to people one that a person has begun to
// decide, one with a likely partner, an order that was charged twice, and one that needs two operators if only one made
// the rule.
func (s StandingRule) MayDecide(r Review, spent int64, second SecondOperator) bool {
	hidesDuplicate := r.Kind == MissingInLedger && r.Evidence.Outside.Count > 1
	return s.Covers(r, spent) && r.Pending == nil && r.Evidence.Partner.Reference == "" && !hidesDuplicate &&
		(s.SecondedBy != "" || !second.Needs(r.stakes()...))
}

// Decide is the rule's decision on a review that it may decide.
func (s StandingRule) Decide(r Review, now time.Time) (Decision, error) {
	decision, err := r.Decide(DecisionRequest{Action: s.Action, Reason: s.Reason, Version: r.Version}, s.Name(), now)
	decision.Account = s.Account
	return decision, err
}

// Case names the rule in the review that asks for a second operator.
func (s StandingRule) Case() Case {
	return Case{Topic: RuleTopic, Source: s.Source, Reference: strconv.FormatInt(s.ID, 10)}
}

// Review asks for a second operator. The alert of the first one's approval speaks for it.
func (s StandingRule) Review() Review {
	return Review{
		Kind: RequestedRule, Case: s.Case(), Amount: s.MaxAmount, Currency: s.Currency, Actions: RequestedRule.Actions(),
		Evidence: Evidence{Rule: &s.RuleTerms}, Quiet: true,
	}
}

// Decided returns a waiting rule after the decision on its review.
func (s StandingRule) Decided(decision Decision) StandingRule {
	if s.Status = RuleRejected; decision.Action == Approve {
		s.Status, s.SecondedBy = RuleActive, decision.SecondedBy
		if s.SecondedBy == s.CreatedBy {
			s.SecondedBy = decision.DecidedBy
		}
	}
	return s
}

// RuleLike suggests terms that cover the review's difference, for three months. Widening them is a person's choice.
func RuleLike(r Review, today Day) RuleTerms {
	terms := RuleTerms{Source: r.Source, Kind: r.Kind, Action: Accept, MaxAmount: r.Amount, Currency: r.Currency, ExpiresOn: today.Add(90)}
	if IsRow(r.Reference) {
		terms.Text = r.Evidence.Outside.Reference
	} else {
		terms.ReferencePrefix = r.Reference
	}
	return terms
}
