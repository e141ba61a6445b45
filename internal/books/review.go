package books

import (
	"slices"
	"strings"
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
	AdjustmentTopic Topic = "adjustment"
	OffsetTopic     Topic = "offset"
	RunTopic        Topic = "run"
	CutoverTopic    Topic = "cutover"
	SettlementTopic Topic = "settlement"
	RuleTopic       Topic = "rule"
	CloseTopic      Topic = "close"
	EntryTopic      Topic = "entry"
	// A difference is about one reference's rows of one movement. Its topic is "difference_" and that movement.
	InwardDifferenceTopic   Topic = "difference_in"
	BackwardDifferenceTopic Topic = "difference_back"
)

// IsOfDifference reports whether the topic is one of the daily reconciliation's.
func (t Topic) IsOfDifference() bool { return strings.HasPrefix(string(t), "difference_") }

// Case names the thing that a review is about. A case has at most one open review.
type Case struct {
	Topic     Topic  `json:"topic"`
	Source    string `json:"source"`
	Reference string `json:"reference"`
}

// Stream names the case's events in the outbox.
func (c Case) Stream() string { return string(c.Topic) + ":" + c.Source + ":" + c.Reference }

// SourceOfStream is the source of the case whose stream it is.
func SourceOfStream(stream string) string {
	_, rest, _ := strings.Cut(stream, ":")
	source, _, _ := strings.Cut(rest, ":")
	return source
}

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
	// These end the review of a difference although the sides have not come to agree.
	ClosedByIgnoreRule      ClosedBy = "ignore_rule"
	ClosedByWithdrawnUpload ClosedBy = "withdrawn_upload"
	ClosedByRevocation      ClosedBy = "revoked"
	ClosedByUndo            ClosedBy = "undo"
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
	Evidence Evidence          `json:"evidence"`
	Actions  []Action          `json:"actions"`
	OpenedAt time.Time         `json:"opened_at"`
	ClosedAt *time.Time        `json:"closed_at,omitempty"`
	ClosedBy ClosedBy          `json:"closed_by,omitempty"`

	// Pending is a first operator's decision that waits for a second, and NeedsSecond the actions that do.
	Pending     *Decision `json:"pending,omitempty"`
	NeedsSecond []Action  `json:"needs_second_operator,omitempty"`

	Proposals  []Decision `json:"proposals,omitempty" doc:"Every decision that has waited for a second operator."`
	Decisions  []Decision `json:"decisions"`
	Precedents []Decision `json:"precedents" doc:"Of the latest decisions on the same kind, source and code, the most similar first."`

	// Escalation is set if the review is opened because automation stopped.
	Escalation Escalation `json:"-"`
	// Unannounced says that it was opened in an outage, and has had no alert of its own.
	Unannounced bool `json:"-"`
	// Quiet says that another alert speaks for it.
	Quiet bool `json:"-"`
}

// Money is the money at stake.
func (r Review) Money() adapters.Money { return adapters.Money{Amount: r.Amount, Currency: r.Currency} }

// MovedAt is when the money of a difference moved.
func (r Review) MovedAt() time.Time {
	return FirstTime(r.Evidence.Outside.At, r.Evidence.Ours.At, r.OpenedAt)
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
		effects.Alerts = []Announcement{r.Escalation.Alert(r.Alert())}
	}
	return effects
}

// Alert is the review's own alert.
func (r Review) Alert() Alert { return Alert{Kind: ReviewAlert, Source: r.Source, Review: &r} }

// Refreshed returns an open review with new evidence, under its next version if that changes anything. A case that was
// given up in an outage and is given up again after it is announced now, since it got no alert then.
func (r Review) Refreshed(fresh Review) (refreshed Review, announce bool) {
	announce = r.Unannounced && fresh.Escalation.Outage == nil
	fresh.Evidence.Record, fresh.Evidence.Proposed = r.Evidence.Record, r.Evidence.Proposed
	givenUpAlike := fresh.Escalation.Cause != "" && fresh.Code == r.Code
	same := r.Evidence.Equal(fresh.Evidence) && slices.Equal(r.Actions, fresh.Actions)
	if !announce && (givenUpAlike || same) {
		return r, false
	}
	r.Version, r.Unannounced = r.Version+1, r.Unannounced && !announce
	r.Code, r.Amount, r.Evidence, r.Actions = fresh.Code, fresh.Amount, fresh.Evidence, fresh.Actions
	return r, announce
}
