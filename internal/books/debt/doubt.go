package debt

import (
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// DoubtMemory is for how long after a withdrawal banks answer about it.
const DoubtMemory = 28 * 24 * time.Hour

// Unchecked says what has become of a doubt that the bank's answers do not help with.
type Unchecked string

const (
	uncheckedInReview Unchecked = "in_review"
	// A person has chosen to go on without an answer. The bank is still asked.
	uncheckedAccepted Unchecked = "accepted"
)

// disputeUnchecked holds the advance back, since nothing shows that its doubtful withdrawal is still unpaid.
func (c *Change) disputeUnchecked(cause books.Cause) {
	if w := &c.Withdrawal; w.Doubtful && !w.InReview && w.Unchecked != uncheckedAccepted {
		c.dispute(books.Review{Kind: books.UncheckedWithdrawal, Evidence: books.Evidence{Cause: cause}})
		w.Unchecked = uncheckedInReview
	}
}

// checked closes that review, and no other.
func (c *Change) checked() {
	if c.Withdrawal.Unchecked == uncheckedInReview {
		c.endDispute()
	}
}

// IsWorthAsking reports whether the withdrawal is in doubt, and the bank can still be asked about it.
func (w Withdrawal) IsWorthAsking(now time.Time) bool {
	return w.Doubtful && w.BankRef != "" && w.earliest().After(now.Add(-DoubtMemory))
}

// earliest is the first moment at which the bank can have had the withdrawal. After a restore of the database, one
// that was sent may have no time of sending.
func (w Withdrawal) earliest() time.Time {
	return books.FirstTime(books.TimeOrZero(w.SentAt), w.PlannedAt)
}

// CouldBePostedIn reports whether the periods have any of the time in which the bank may post the withdrawal.
func (w Withdrawal) CouldBePostedIn(periods recon.Gaps, basis recon.Basis) bool {
	return periods.Touch(basis.Awaiting(w.earliest()))
}

// AbsenceProof is what a bank's reconciliations have shown.
type AbsenceProof struct {
	Basis recon.Basis
	// CompleteDays have had a complete run since their record last changed.
	CompleteDays []books.Day
	// Unexplained are the times of the credits that name no case and are in review.
	Unexplained []time.Time
	// Gaps have lost their statement, and with it any such credit.
	Gaps recon.Gaps
}

// Covers reports whether a withdrawal that the record does not name is proven absent. Every day on which it could have
// been posted has had a complete run, and no credit since then could be it under another name.
func (p AbsenceProof) Covers(w Withdrawal) bool {
	first := p.Basis.Day(w.earliest())
	start := p.Basis.Period(first).From
	if slices.ContainsFunc(p.Gaps, func(gap adapters.Period) bool { return gap.Until.After(start) }) {
		return false
	}
	if first < p.Basis.Since {
		return true
	}
	for day := first; day <= p.Basis.LastAwaited(first); day = day.Add(1) {
		if !slices.Contains(p.CompleteDays, day) {
			return false
		}
	}
	return !slices.ContainsFunc(p.Unexplained, func(at time.Time) bool { return !at.Before(start) })
}

// ClearDoubt frees the advance of a withdrawal that is proven absent.
func ClearDoubt(debt Debt, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	c.Withdrawal.Doubtful = false
	c.checked()
	return c.finish()
}

// RenewDoubt holds back the advance of a withdrawal that is not paid, because what spoke for or against it is gone.
func RenewDoubt(debt Debt, rules Rules, now time.Time) (Change, error) {
	c := newChange(debt, rules, now)
	if w := &c.Withdrawal; w.State == NotPaid || w.State == Dropped {
		w.Doubtful = true
	}
	return c.finish()
}
