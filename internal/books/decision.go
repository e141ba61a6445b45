package books

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/internal/phrase"
)

// DecisionRequest is a person's judgment as they send it.
type DecisionRequest struct {
	Action      Action `json:"action" doc:"One of the review's actions."`
	Reason      string `json:"reason"`
	Version     int    `json:"version" doc:"The version of the review that the person saw."`
	OccurredAt  string `json:"occurred_at,omitempty" format:"date-time" doc:"With mark_succeeded: the provider's time."`
	ProviderRef string `json:"provider_ref,omitempty" doc:"With mark_succeeded: the provider's id."`
	Partner     string `json:"partner,omitempty" doc:"With pair: the ledger row's reference, or the advance whose repayment it is (default the suggested one)."`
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
	// Err is the refusal, for a reader of another language.
	Err error `json:"-"`
	// Repeat says that the refusal is only because this very decision had been made before.
	Repeat bool `json:"-"`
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
	Account      Account    `json:"account,omitempty" doc:"Where a standing rule booked the money."`
}

// Decide checks a request against the review as it stands now.
func (r Review) Decide(request DecisionRequest, who string, now time.Time) (Decision, error) {
	var check Checker
	check.Text("reason", request.Reason)
	occurredAt := check.PastTime("occurred_at", request.OccurredAt, now)
	check.OptionalID("provider_ref", request.ProviderRef)
	check.OptionalID("partner", request.Partner)
	check.OptionalID("advance_id", request.AdvanceID)
	switch {
	case check.Err() != nil:
		return Decision{}, check.Err()
	case r.repeatedBy(request, occurredAt, who):
		cause := FieldError{Field: "action", Cause: phrase.New("%s has decided so already", who)}
		if r.Status == ReviewOpen {
			cause.Cause = phrase.New("%s has decided so already; it needs a second operator", who)
		}
		return Decision{}, ConflictError{FieldError: cause, Repeat: true}
	case r.Status != ReviewOpen:
		return Decision{}, Conflict("version", "the review is closed (by %s)", r.ClosedBy)
	case request.Version != r.Version:
		return Decision{}, Conflict("version", "the case has changed: the review is at version %d, not %d", r.Version, request.Version)
	case !slices.Contains(r.Actions, request.Action):
		return Decision{}, Invalid("action", "%.40q is not one of %q", request.Action, r.Actions)
	}
	if _, err := r.Kind.Action(request.Action); err != nil {
		return Decision{}, err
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
		if at := FirstTime(occurredAt, TimeOrZero(pending.OccurredAt), r.Evidence.Record.At); !at.IsZero() {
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

// repeatedBy reports whether the request is one that was carried out or is pending, sent again.
func (r Review) repeatedBy(request DecisionRequest, occurredAt time.Time, who string) bool {
	asked := Decision{ProviderRef: request.ProviderRef, Partner: request.Partner, AdvanceID: request.AdvanceID}
	if !occurredAt.IsZero() {
		asked.OccurredAt = &occurredAt
	}
	made := slices.Clone(r.Decisions)
	if r.Pending != nil {
		made = append(made, *r.Pending)
	}
	return slices.ContainsFunc(made, func(d Decision) bool {
		theirs := d.DecidedBy == who && d.Reason == request.Reason || d.SecondedBy == who && d.SecondReason == request.Reason
		// A proposal may have moved the version on by one.
		sameVersion := d.Version == request.Version || d.Version == request.Version+1
		return theirs && sameVersion && d.Action == request.Action && asked.addsNothingTo(d)
	})
}
