package books

import (
	"cmp"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Topic is the sort of thing that a review is about.
type Topic string

// The topics. A case's reference is an order id, a withdrawal's reference, an advance's id or a day.
const (
	PaymentTopic    Topic = "payment"
	WithdrawalTopic Topic = "withdrawal"
	AdvanceTopic    Topic = "advance"
	ExcessTopic     Topic = "excess"
	RunTopic        Topic = "run"
	// A difference is about one reference's inward rows, or its backward ones.
	InwardDifferenceTopic   Topic = "difference_in"
	BackwardDifferenceTopic Topic = "difference_back"
)

// Case names the thing that a review is about. A case has at most one open review.
type Case struct {
	Topic     Topic  `json:"topic"`
	Source    string `json:"source"`
	Reference string `json:"reference"`
}

// Stream names the case's events in the outbox.
func (c Case) Stream() string { return string(c.Topic) + ":" + c.Source + ":" + c.Reference }

// ReviewKind says what a person has to judge.
type ReviewKind string

// The kinds of review about a payment.
const (
	UnresolvedPayment   ReviewKind = "unresolved_payment"
	PaymentMismatch     ReviewKind = "payment_mismatch"
	ApprovedAfterFailed ReviewKind = "approved_after_failed"
	ApprovalTakenBack   ReviewKind = "approval_taken_back"
	RefundMismatch      ReviewKind = "refund_mismatch"
)

// The kinds of review about collection.
const (
	UnresolvedWithdrawal ReviewKind = "unresolved_withdrawal"
	UnappliedWithdrawal  ReviewKind = "unapplied_withdrawal"
	LateSuccess          ReviewKind = "late_success"
	CollectionRefused    ReviewKind = "collection_refused"
	ExcessCollected      ReviewKind = "excess_collected"
	RunAboveLimit        ReviewKind = "run_above_limit"
)

// Action is what a decision does.
type Action string

// The actions. Each review lists those that apply to it.
const (
	MarkSucceeded Action = "mark_succeeded"
	MarkFailed    Action = "mark_failed"
	AskAgain      Action = "ask_again"
	BookOutside   Action = "book_outside"
	ReverseOurs   Action = "reverse_ours"
	Pair          Action = "pair"
	Accept        Action = "accept"

	CollectAgain    Action = "collect_again"
	WriteOffAdvance Action = "write_off"
	MarkPaidBack    Action = "mark_paid_back"
	ApproveRun      Action = "approve"
	RejectRun       Action = "reject"
)

// ReviewStatus is open or closed.
type ReviewStatus string

// The statuses of a review.
const (
	ReviewOpen   ReviewStatus = "open"
	ReviewClosed ReviewStatus = "closed"
)

// ClosedBy says how a review ended.
type ClosedBy string

// The ways in which a review ends.
const (
	ClosedByDecision  ClosedBy = "decision"
	ClosedByAgreement ClosedBy = "agreement"
	ClosedBySuccessor ClosedBy = "superseded"
)

// Review is something that a person must judge.
type Review struct {
	ID      int64      `json:"id"`
	Version int        `json:"version" doc:"Name it in a decision. It moves on whenever the case changes."`
	Kind    ReviewKind `json:"kind"`
	Case
	Status ReviewStatus `json:"status"`
	// Code is the provider's last word, by which earlier decisions are found.
	Code     string            `json:"code"`
	Amount   int64             `json:"amount" doc:"The money at stake."`
	Currency adapters.Currency `json:"currency"`
	Evidence Evidence          `json:"evidence" gorm:"serializer:json"`
	Actions  []Action          `json:"actions" gorm:"serializer:json"`
	OpenedAt time.Time         `json:"opened_at"`
	ClosedAt *time.Time        `json:"closed_at,omitempty"`
	ClosedBy ClosedBy          `json:"closed_by,omitempty"`

	Decisions  []Decision `json:"decisions" gorm:"-"`
	Precedents []Decision `json:"precedents" gorm:"-" doc:"The latest decisions on the same kind, source and code."`

	// HandOver is set if the review is opened because automation stopped.
	HandOver HandOver `json:"-" gorm:"-"`
	// Quiet says that another alert speaks for it.
	Quiet bool `json:"-" gorm:"-"`
}

// Money is the money at stake.
func (r Review) Money() adapters.Money { return adapters.Money{Amount: r.Amount, Currency: r.Currency} }

// Evidence is both sides of a review.
type Evidence struct {
	Ours    Side `json:"ours,omitzero"`
	Outside Side `json:"outside,omitzero"`
	// Cause says why automation stopped, and Attempts how often it had asked.
	Cause    string `json:"cause,omitempty"`
	Attempts int    `json:"attempts,omitempty"`
	// Record is what the outside's daily record says of a case that was handed over, and Proposed what that suggests.
	Record   Side   `json:"record,omitzero"`
	Proposed Action `json:"proposed,omitempty"`
	// Partner is the ledger row that a difference's outside row is likely to be.
	Partner Side `json:"partner,omitzero"`
	// Signature is the state of a difference, by which a decision notices that it has changed.
	Signature string `json:"signature,omitempty"`
}

// Side is what one party says of a case.
type Side struct {
	Status    string         `json:"status,omitempty"`
	Reference string         `json:"reference,omitempty"`
	Money     adapters.Money `json:"money,omitzero"`
	Count     int            `json:"count,omitempty"`
	Refunded  int64          `json:"refunded,omitempty"`
	At        time.Time      `json:"at,omitzero"`
	Text      string         `json:"text,omitempty"`
	// ProviderRef is the provider's own id.
	ProviderRef string `json:"provider_ref,omitempty"`
}

// Closing ends the case's open review, if it has one.
type Closing struct {
	Case
	By ClosedBy
}

// Revision is our side of a case under review, after it changed.
type Revision struct {
	Case
	Ours Side
}

// Opening returns the event and the alert that announce a review that has been stored.
func (r Review) Opening() Effects {
	effects := Effects{Events: []Event{{Type: ReviewOpened, Data: r, Stream: r.Stream()}}}
	if !r.Quiet {
		effects.Alerts = []Alert{r.HandOver.Alert(Alert{Kind: ReviewAlert, Source: r.Source, Review: &r})}
	}
	return effects
}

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
	ReviewID    int64      `json:"review_id"`
	Version     int        `json:"version"`
	Reference   string     `json:"reference"`
	Action      Action     `json:"action"`
	Reason      string     `json:"reason"`
	DecidedBy   string     `json:"decided_by"`
	DecidedAt   time.Time  `json:"decided_at"`
	OccurredAt  *time.Time `json:"occurred_at,omitempty"`
	ProviderRef string     `json:"provider_ref,omitempty"`
	Partner     string     `json:"partner,omitempty"`
	AdvanceID   string     `json:"advance_id,omitempty"`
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
	if request.Action == MarkSucceeded {
		if at := firstTime(occurredAt, r.Evidence.Record.At); !at.IsZero() {
			decision.OccurredAt = &at
		}
	}
	if request.Action == Pair {
		if decision.Partner = cmp.Or(request.Partner, r.Evidence.Partner.Reference); decision.Partner == "" {
			return Decision{}, Invalid("partner", "name the ledger row to pair with, since none is suggested")
		}
	}
	return decision, nil
}
