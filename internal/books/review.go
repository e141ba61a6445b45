package books

import (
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
	RunTopic        Topic = "run"
	CutoverTopic    Topic = "cutover"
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
	LateRefusal          ReviewKind = "late_refusal"
	ReportedReturn       ReviewKind = "reported_return"
	OldBatchUnclear      ReviewKind = "old_batch_unclear"
	CutoverDifference    ReviewKind = "cutover_difference"
	LateSuccess          ReviewKind = "late_success"
	CollectionRefused    ReviewKind = "collection_refused"
	ExcessCollected      ReviewKind = "excess_collected"
	RequestedAdjustment  ReviewKind = "requested_adjustment"
	UnmatchedRepayment   ReviewKind = "unmatched_repayment"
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
	OldBatchFault   Action = "old_batch_fault"
	OurFault        Action = "our_fault"
	Approve         Action = "approve"
	Reject          Action = "reject"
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

	// Pending is a first operator's decision that waits for a second, and NeedsSecond the actions that do.
	Pending     *Decision `json:"pending,omitempty" gorm:"serializer:json"`
	NeedsSecond []Action  `json:"needs_second_operator,omitempty" gorm:"-"`

	Proposals  []Decision `json:"proposals,omitempty" gorm:"-" doc:"Every decision that has waited for a second operator."`
	Decisions  []Decision `json:"decisions" gorm:"-"`
	Precedents []Decision `json:"precedents" gorm:"-" doc:"The latest decisions on the same kind, source and code."`

	// HandOver is set if the review is opened because automation stopped.
	HandOver HandOver `json:"-" gorm:"-"`
	// Unannounced says that it was opened in an outage, and has had no alert of its own.
	Unannounced bool `json:"-"`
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
	// Rows are the first on which tieout and the old batch disagree.
	Rows []RowDifference `json:"rows,omitempty"`
	// Adjustment is the one that the review is about.
	Adjustment *MadeAdjustment `json:"adjustment,omitempty"`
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
	Forgiven  int64          `json:"forgiven,omitempty" doc:"What an advance has been reduced by or had written off."`
	At        time.Time      `json:"at,omitzero"`
	Text      string         `json:"text,omitempty"`
	// SignOfSuccess says that the bank has called a withdrawal paid or in progress.
	SignOfSuccess bool `json:"sign_of_success,omitempty"`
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
		effects.Alerts = []Alert{r.HandOver.Alert(r.Alert())}
	}
	return effects
}

// Alert is the review's own alert.
func (r Review) Alert() Alert { return Alert{Kind: ReviewAlert, Source: r.Source, Review: &r} }
