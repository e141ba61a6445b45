package books

import (
	"bytes"
	"encoding/json"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Evidence is both sides of a review.
type Evidence struct {
	Ours    Side `json:"ours,omitzero"`
	Outside Side `json:"outside,omitzero"`
	// Cause says why automation stopped, and Attempts how often it had asked.
	Cause    Cause `json:"cause,omitempty"`
	Attempts int   `json:"attempts,omitempty"`
	// Record is what the outside's daily record says of a case that was handed over, and Proposed what that suggests.
	Record   Side   `json:"record,omitzero"`
	Proposed Action `json:"proposed,omitempty"`
	// Partner is the ledger row that a difference's outside row is likely to be.
	Partner Side `json:"partner,omitzero"`
	// Rows are the first on which tieout and the old batch disagree.
	Rows []RowDifference `json:"rows,omitempty"`
	// Adjustment is the one that the review is about.
	Adjustment *AdjustmentRequest `json:"adjustment,omitempty"`
	// Rule is the standing rule that the review is about.
	Rule *RuleTerms `json:"rule,omitempty"`
	// Entry is the manual entry, and Blockers are what a close would carry forward.
	Entry    *EntryRequest `json:"entry,omitempty"`
	Blockers []Blocker     `json:"blockers,omitempty"`
	// IgnoredBy is the ignore rule that closed the review.
	IgnoredBy string `json:"ignored_by,omitempty"`
	// DaysLate is by how many business days a gateway pays late.
	DaysLate int `json:"days_late,omitempty"`
	// Signature is the state of a difference, by which a decision notices that it has changed.
	Signature string `json:"signature,omitempty"`
}

// Equal reports whether the two would be stored alike.
func (e Evidence) Equal(other Evidence) bool {
	ours, err := json.Marshal(e)
	if err != nil {
		return false
	}
	theirs, err := json.Marshal(other)
	return err == nil && bytes.Equal(ours, theirs)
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
	// RefundPending and FailedRefunds are no part of Refunded.
	RefundPending int64         `json:"refund_pending,omitempty"`
	FailedRefunds FailedRefunds `json:"failed_refunds,omitzero"`
	// SignOfSuccess says that the bank has called a withdrawal paid or in progress.
	SignOfSuccess bool `json:"sign_of_success,omitempty"`
	// ProviderRef is the provider's own id.
	ProviderRef string `json:"provider_ref,omitempty"`
}

// FailedRefunds sums up a payment's refunds that did not reach the buyer.
type FailedRefunds struct {
	Amount int64 `json:"amount"`
	// Returned is the part that failed after the money had left, and At is when the latest of those was made.
	Returned int64     `json:"returned,omitempty"`
	At       time.Time `json:"at,omitzero"`
}

// SumFailedRefunds sums them up.
func SumFailedRefunds(refunds []adapters.FailedRefund) (sum FailedRefunds) {
	for _, refund := range refunds {
		sum.Amount += refund.Amount
		if refund.Listed {
			sum.Returned, sum.At = sum.Returned+refund.Amount, Latest(sum.At, refund.At)
		}
	}
	return sum
}

// RowDifference is one row on which tieout and the old batch disagree.
type RowDifference struct {
	// Kind is only_there, only_here or field.
	Kind  string `json:"kind"`
	Key   string `json:"key"`
	Field string `json:"field,omitempty"`
	There string `json:"there,omitempty"`
	Here  string `json:"here,omitempty"`
}

// AdjustmentRequest is an adjustment of an advance, as it was asked for.
type AdjustmentRequest struct {
	AdvanceID  string    `json:"advance_id"`
	Key        string    `json:"key"`
	Kind       string    `json:"kind"`
	Amount     int64     `json:"amount,omitempty"`
	Reverses   string    `json:"reverses,omitempty"`
	Reason     string    `json:"reason"`
	MadeBy     string    `json:"made_by"`
	MadeAt     time.Time `json:"made_at"`
	OccurredAt string    `json:"occurred_at,omitempty"`
}
