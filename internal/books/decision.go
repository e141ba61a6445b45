package books

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

// DecisionRequest is a person's judgment as they send it.
type DecisionRequest struct {
	Action      Action `json:"action" doc:"One of the review's actions."`
	Reason      string `json:"reason"`
	Version     int    `json:"version" doc:"The version of the review that the person saw."`
	OccurredAt  string `json:"occurred_at,omitempty" format:"date-time" doc:"With mark_succeeded: the provider's time."`
	ProviderRef string `json:"provider_ref,omitempty" doc:"With mark_succeeded: the provider's id."`
	Partner     string `json:"partner,omitempty" doc:"With pair: the ledger row's reference (default the suggested one)."`
	AdvanceID   string `json:"advance_id,omitempty" doc:"With book_outside on a bank's credit that names no withdrawal: the advance that it came from."`
}

// Seen names a review and the version that a person saw.
type Seen struct {
	ID      int64 `json:"id"`
	Version int   `json:"version"`
}

// Decided is what came of one of several decisions.
type Decided struct {
	ID      int64        `json:"id"`
	Status  ReviewStatus `json:"status"`
	Refusal string       `json:"refusal,omitempty"`
}

// Decision is a person's judgment of a review.
type Decision struct {
	ReviewID  int64  `json:"review_id"`
	Version   int    `json:"version"`
	Reference string `json:"reference"`
	Action    Action `json:"action"`
	Reason    string `json:"reason"`
	DecidedBy string `json:"decided_by"`
	// SecondedBy and SecondReason are the second operator's, where one was needed.
	SecondedBy   string     `json:"seconded_by,omitempty"`
	SecondReason string     `json:"second_reason,omitempty"`
	DecidedAt    time.Time  `json:"decided_at"`
	OccurredAt   *time.Time `json:"occurred_at,omitempty"`
	ProviderRef  string     `json:"provider_ref,omitempty"`
	Partner      string     `json:"partner,omitempty"`
	AdvanceID    string     `json:"advance_id,omitempty"`
}

// Decide checks a request against the review as it stands now.
func (r Review) Decide(request DecisionRequest, who string, now time.Time) (Decision, error) {
	var check checker
	check.text("reason", request.Reason)
	occurredAt := check.pastTime("occurred_at", request.OccurredAt, now)
	check.optionalID("provider_ref", request.ProviderRef)
	check.optionalID("partner", request.Partner)
	check.optionalID("advance_id", request.AdvanceID)
	switch {
	case check.err() != nil:
		return Decision{}, check.err()
	case r.Status != ReviewOpen:
		return Decision{}, Conflict("version", "the review is closed (by %s)", r.ClosedBy)
	case request.Version != r.Version:
		return Decision{}, Conflict("version", "the case has changed: the review is at version %d, not %d", r.Version, request.Version)
	case !slices.Contains(r.Actions, request.Action):
		return Decision{}, Invalid("action", "%.40q is not one of %q", request.Action, r.Actions)
	}
	decision := Decision{
		ReviewID: r.ID, Version: r.Version, Reference: r.Reference, Action: request.Action, Reason: request.Reason,
		DecidedBy: who, DecidedAt: now, ProviderRef: request.ProviderRef, AdvanceID: request.AdvanceID,
	}
	// What a second operator leaves unsaid is as the first said it.
	var pending Decision
	if r.Pending != nil && r.Pending.Version == r.Version {
		pending = *r.Pending
	}
	if request.Action == MarkSucceeded {
		if at := firstTime(occurredAt, timeOrZero(pending.OccurredAt), r.Evidence.Record.At); !at.IsZero() {
			decision.OccurredAt = &at
		}
	}
	if request.Action == Pair {
		if decision.Partner = cmp.Or(request.Partner, pending.Partner, r.Evidence.Partner.Reference); decision.Partner == "" {
			return Decision{}, Invalid("partner", "name the ledger row to pair with, since none is suggested")
		}
	}
	return decision, nil
}

// SecondOperator is, per currency, the amount above which a decision needs two people. Once it lists any currency,
// every amount in one that it does not list is above it.
type SecondOperator map[adapters.Currency]int64

// Needs reports whether the money is above the amount.
func (s SecondOperator) Needs(money adapters.Money) bool {
	return len(s) > 0 && money.Amount > s[money.Currency]
}

// Actions lists the review's actions that need a second operator: all that settle it, even by moving nothing.
func (s SecondOperator) Actions(review Review) []Action {
	if !s.Needs(review.Money()) {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(review.Actions), func(action Action) bool { return action == AskAgain || action == Reject })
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
		(d.OccurredAt == nil || d.OccurredAt.Equal(timeOrZero(first.OccurredAt)))
}

// VersionWith is the review's version once the decision is pending. It moves on if the decision says more than its
// action or replaces another, so that a second operator cannot confirm what they have not seen.
func (r Review) VersionWith(pending Decision) int {
	if r.Pending != nil && r.Pending.Version == r.Version || pending.Partner+pending.AdvanceID+pending.ProviderRef != "" {
		return r.Version + 1
	}
	return r.Version
}
