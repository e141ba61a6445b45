package books

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// SecondOperator is, per currency, the amount above which a decision needs two people. Once it lists any currency,
// every amount in one that it does not list is above it.
type SecondOperator map[adapters.Currency]int64

// Needs is the one gate for the second operator. It reports whether any of the sums at stake is above its amount.
func (s SecondOperator) Needs(stakes ...adapters.Money) bool {
	return len(s) > 0 && slices.ContainsFunc(stakes, func(money adapters.Money) bool {
		return max(money.Amount, -money.Amount) > s[money.Currency]
	})
}

// stakes are the review's amount and both its sides, since a decision may book either.
func (r Review) stakes() []adapters.Money {
	ours := r.Evidence.Ours.Money
	ours.Amount += r.Evidence.Ours.Forgiven
	return []adapters.Money{r.Money(), ours, r.Evidence.Outside.Money}
}

// Actions lists the review's actions that need a second operator.
func (s SecondOperator) Actions(review Review) (actions []Action) {
	for _, action := range review.Actions {
		rule, _ := review.Kind.Action(action)
		if rule.Worth == WorthTheStake && s.Needs(review.stakes()...) || rule.Worth == WorthTwo && len(s) > 0 {
			actions = append(actions, action)
		}
	}
	return actions
}

// Second returns the decision that takes effect, or false if this one has to wait for a second operator. One that
// agrees with the pending decision carries that out, as its author stated it. One that does not takes its place.
func (s SecondOperator) Second(review Review, decision Decision) (Decision, bool, error) {
	first := review.Pending
	switch {
	case !slices.Contains(s.Actions(review), decision.Action):
		return decision, true, nil
	case first == nil || first.Version != decision.Version || first.Action != decision.Action || !decision.addsNothingTo(*first):
		return decision, false, nil
	case strings.EqualFold(first.DecidedBy, decision.DecidedBy):
		return decision, false, Conflict("action", "%s has decided so already; it needs a second operator", first.DecidedBy)
	}
	seconded := *first
	seconded.SecondedBy, seconded.SecondReason, seconded.DecidedAt = decision.DecidedBy, decision.Reason, decision.DecidedAt
	return seconded, true, nil
}

func (d Decision) addsNothingTo(first Decision) bool {
	return cmp.Or(d.Partner, first.Partner) == first.Partner && cmp.Or(d.AdvanceID, first.AdvanceID) == first.AdvanceID &&
		cmp.Or(d.ProviderRef, first.ProviderRef) == first.ProviderRef &&
		(d.OccurredAt == nil || d.OccurredAt.Equal(TimeOrZero(first.OccurredAt)))
}

// VersionWith is the review's version once the decision is pending. It moves on if the decision says anything that
// the review did not show, or follows another proposal, so that a second operator cannot confirm what they have not seen.
func (r Review) VersionWith(pending Decision) int {
	shown := Decision{OccurredAt: &r.Evidence.Record.At}
	follows := slices.ContainsFunc(r.Proposals, func(earlier Decision) bool { return earlier.Version == r.Version })
	if follows || !pending.addsNothingTo(shown) {
		return r.Version + 1
	}
	return r.Version
}

// StandingProposal is the pending decision if it still counts: the case has not changed, and none of its author's
// identities has been revoked since. authors are the tokens and users of the author's name.
func (r Review) StandingProposal(authors []Identity) *Decision {
	pending := r.Pending
	if pending == nil || pending.Version != r.Version || r.Status != ReviewOpen {
		return nil
	}
	inForce := false
	for _, author := range authors {
		if author.RevokedAt != nil && !author.RevokedAt.Before(pending.DecidedAt) {
			return nil
		}
		inForce = inForce || author.RevokedAt == nil && author.Role == Operator
	}
	if !inForce {
		return nil
	}
	return pending
}
