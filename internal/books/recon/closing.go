package recon

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

// Closing says how the review of a difference ends once matching no longer finds it. rule is what now sets the row
// aside, if anything does, and otherwise is the usual cause.
func (s Source) Closing(review books.Review, rule string, gaps Gaps, otherwise books.ClosedBy) (by books.ClosedBy, closes bool) {
	switch {
	case s.AwaitsStatement(review, gaps):
		return "", false
	case s.RestsOn(review, gaps):
		return books.ClosedByWithdrawnUpload, true
	case slices.ContainsFunc(s.Ignore, func(r IgnoreRule) bool { return r.Name == rule }):
		return books.ClosedByIgnoreRule, true
	}
	return otherwise, true
}

// AwaitsStatement reports whether a review stays open although the upload behind it was withdrawn. At a bank, a credit
// or a row under a withdrawal's reference may be all that stops a second debit, so only another statement ends it.
func (s Source) AwaitsStatement(review books.Review, gaps Gaps) bool {
	plainDebit := books.IsRow(review.Reference) && review.Topic == books.BackwardDifferenceTopic
	return s.Account == books.BankAccount && !plainDebit && s.RestsOn(review, gaps)
}

// RestsOn reports whether a review has its outside line in the gaps, or has awaited its ledger row in them.
func (s Source) RestsOn(review books.Review, gaps Gaps) bool {
	outside, ours := review.Evidence.Outside.At, review.Evidence.Ours.At
	return !outside.IsZero() && gaps.Touch(s.Period(s.Day(outside))) || !ours.IsZero() && gaps.Touch(s.Awaiting(ours))
}

// ClosedDifference is a difference of a day whose review has closed.
type ClosedDifference struct {
	ReviewID  int64            `json:"review_id"`
	Reference string           `json:"reference"`
	Kind      books.ReviewKind `json:"kind"`
	adapters.Money
	ClosedBy books.ClosedBy `json:"closed_by"`
	ClosedAt time.Time      `json:"closed_at"`
	// Action, DecidedBy and Reason are the decision's, if it had one. Undone says that it paired, and was undone.
	Action    books.Action `json:"action,omitempty"`
	DecidedBy string       `json:"decided_by,omitempty"`
	Reason    string       `json:"reason,omitempty"`
	Undone    bool         `json:"undone,omitempty"`
	// Rule is the ignore rule that closed it.
	Rule string `json:"rule,omitempty"`
}

// EarlierReport names a report of a day that a later one has displaced.
type EarlierReport struct {
	Revision        int       `json:"revision"`
	Result          RunResult `json:"result"`
	DifferenceCount int       `json:"difference_count"`
	FinishedAt      time.Time `json:"finished_at"`
}

// Listed counts a report's findings of one currency and class.
type Listed struct {
	Currency adapters.Currency
	Class    Class
	Count    int
}

// CountListed counts the findings of the classes, in all currencies.
func CountListed(listed []Listed, classes ...Class) (count int) {
	for _, l := range listed {
		if slices.Contains(classes, l.Class) {
			count += l.Count
		}
	}
	return count
}

// Unreported counts the currency's rows that are set aside because the producer never reported them. No list has them.
func (r Report) Unreported(currency adapters.Currency) (count int) {
	for _, aside := range r.SetAside {
		if aside.Rule == excuseNotReported && aside.Currency == currency {
			count += aside.Count
		}
	}
	return count
}
