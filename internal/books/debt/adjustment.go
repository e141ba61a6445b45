package debt

import (
	"fmt"
	"net/url"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// AdjustmentKind says how an advance is adjusted.
type AdjustmentKind string

// The adjustments.
const (
	Repayment         AdjustmentKind = "repayment"
	RepaymentReversal AdjustmentKind = "repayment_reversal"
	Reduction         AdjustmentKind = "reduction"
	Reschedule        AdjustmentKind = "reschedule"
	WriteOff          AdjustmentKind = "write_off"
)

// Adjustment changes an advance other than by a withdrawal.
type Adjustment struct {
	Kind       AdjustmentKind `json:"kind" doc:"repayment, repayment_reversal, reduction, reschedule or write_off."`
	Amount     int64          `json:"amount,omitempty" doc:"A write-off without it takes all that is outstanding."`
	DueOn      string         `json:"due_on,omitempty" format:"date" doc:"For a reschedule."`
	Reverses   string         `json:"reverses,omitempty" doc:"For a repayment_reversal: the key of the repayment."`
	Reason     string         `json:"reason"`
	OccurredAt string         `json:"occurred_at,omitempty" format:"date-time" doc:"The time under which it is booked (default now). A repeat cannot change it."`
}

// Check validates an adjustment in itself.
func (a Adjustment) Check(key string, now time.Time) error {
	var check books.Checker
	check.ID("key", key)
	check.Text("reason", a.Reason)
	check.PastTime("occurred_at", a.OccurredAt, now)
	books.OneOf(&check, "kind", a.Kind, Repayment, RepaymentReversal, Reduction, Reschedule, WriteOff)
	check.That(a.DueOn == "" || a.Kind == Reschedule, "due_on", "only a reschedule takes one")
	check.That(a.Reverses == "" || a.Kind == RepaymentReversal, "reverses", "only a repayment_reversal takes one")
	switch {
	case a.Kind == Reschedule:
		check.Day("due_on", a.DueOn)
		check.That(a.Amount == 0, "amount", "a reschedule takes none")
	case a.Kind == RepaymentReversal:
		check.ID("reverses", a.Reverses)
		check.That(a.Amount == 0, "amount", "a repayment is reversed whole")
	case a.Kind != WriteOff || a.Amount != 0:
		check.Amount("amount", a.Amount, 1)
	}
	return check.Err()
}

// Repeats refuses an adjustment that differs from the one already stored under its key.
func (a Adjustment) Repeats(stored Adjustment) error {
	switch {
	case a.Kind != stored.Kind:
		return books.Conflict("kind", "%s differs from the stored %s", a.Kind, stored.Kind)
	case a.Amount != stored.Amount:
		return books.Conflict("amount", "%d differs from the stored %d", a.Amount, stored.Amount)
	case a.DueOn != stored.DueOn:
		return books.Conflict("due_on", "%s differs from the stored %s", a.DueOn, stored.DueOn)
	case a.Reverses != stored.Reverses:
		return books.Conflict("reverses", "%q differs from the stored %q", a.Reverses, stored.Reverses)
	}
	return nil
}

// MadeAdjustment is an adjustment with its key, and who asked for it when.
type MadeAdjustment struct {
	AdvanceID string
	Key       string
	Adjustment
	// Whole is the amount of the transfer of which a repayment is one part, or zero.
	Whole  int64
	MadeBy string
	MadeAt time.Time
}

// transferred is the amount of the bank's credit that a repayment stands for.
func (a MadeAdjustment) transferred() int64 { return max(a.Amount, a.Whole) }

func (a MadeAdjustment) request() *books.AdjustmentRequest {
	return &books.AdjustmentRequest{
		AdvanceID: a.AdvanceID, Key: a.Key, Kind: string(a.Kind), Amount: a.Amount, Reverses: a.Reverses,
		Reason: a.Reason, MadeBy: a.MadeBy, MadeAt: a.MadeAt, OccurredAt: a.OccurredAt,
	}
}

// AdjustmentIn returns the adjustment that a review is about.
func AdjustmentIn(review books.Review) MadeAdjustment {
	r := review.Evidence.Adjustment
	return MadeAdjustment{
		AdvanceID: r.AdvanceID, Key: r.Key, MadeBy: r.MadeBy, MadeAt: r.MadeAt,
		Adjustment: Adjustment{Kind: AdjustmentKind(r.Kind), Amount: r.Amount, Reverses: r.Reverses, Reason: r.Reason, OccurredAt: r.OccurredAt},
	}
}

// Case names the adjustment in reviews. The key is escaped, so the last slash always ends the advance's id.
func (a MadeAdjustment) Case() books.Case {
	return books.Case{Topic: books.AdjustmentTopic, Source: books.CollectionSource, Reference: a.AdvanceID + "/" + url.PathEscape(a.Key)}
}

// Apply adjusts an advance. One that needs a second operator is not made: it opens a review, and leaves
// [DebtChange.Adjusted] nil. A repayment is money that moved, so it is always booked, and reviewed afterwards.
func (a MadeAdjustment) Apply(debt Debt, rules Rules, second books.SecondOperator, now time.Time) (Change, error) {
	made := newChange(debt, rules, now)
	if err := made.adjust(a); err != nil {
		return Change{}, err
	}
	if a.Kind == Repayment {
		made.reviewRepayment(a, second)
	}
	if !second.Needs(a.stake(debt)) {
		return made.finish()
	}
	kept := newChange(debt, rules, now)
	kept.Advance.Disputes++
	kept.Open(a.Review(debt))
	return kept.finish()
}

// amount is the money that the adjustment moves.
func (a MadeAdjustment) amount(debt Debt) int64 {
	switch {
	case a.Kind == WriteOff && a.Amount == 0:
		return debt.Advance.Outstanding
	case a.Kind == RepaymentReversal:
		repayment, _ := debt.repayment(a.Reverses)
		return repayment.Amount
	}
	return a.Amount
}

// stake is what the second operator's gate judges. All that an advance is forgiven counts together, and so do its
// reversals, so that splitting one does not get it through. A part of a transfer counts as the whole.
func (a MadeAdjustment) stake(debt Debt) adapters.Money {
	switch a.Kind {
	case Reduction, WriteOff:
		return debt.Advance.Money(debt.Advance.side().Forgiven + a.amount(debt))
	case RepaymentReversal:
		repayment, _ := debt.repayment(a.Reverses)
		return debt.Advance.Money(debt.reversed() + repayment.transferred())
	}
	return debt.Advance.Money(0)
}

// Review is the review in which the adjustment waits for approval, as the debt stands now.
func (a MadeAdjustment) Review(debt Debt) books.Review {
	money := debt.Advance.Money(a.amount(debt))
	ours := debt.Advance.side()
	if a.Kind == RepaymentReversal {
		// What is shown is all that would have been reversed, and the credit if the repayment has one.
		repayment, _ := debt.repayment(a.Reverses)
		ours = books.Side{Status: string(a.Kind), Reference: debt.Seller.ID, Money: a.stake(debt), ProviderRef: repayment.Credit}
	}
	return books.Review{
		Kind: books.RequestedAdjustment, Actions: books.RequestedAdjustment.Actions(),
		Case: a.Case(), Code: string(a.Kind), Amount: money.Amount, Currency: money.Currency,
		Evidence: books.Evidence{Ours: ours, Outside: a.side(money), Adjustment: a.request()},
	}
}

func (a MadeAdjustment) side(money adapters.Money) books.Side {
	return books.Side{Status: string(a.Kind), Money: money, At: a.MadeAt, Text: books.Printable(a.MadeBy + ": " + a.Reason)}
}

// Outdates reports whether the debt has changed since an adjustment that waits for approval was last shown, and
// returns its review as it should be now.
func (d Debt) Outdates(review books.Review) (books.Review, bool) {
	if review.Kind != books.RequestedAdjustment || review.Status != books.ReviewOpen {
		return books.Review{}, false
	}
	fresh := AdjustmentIn(review).Review(d)
	return fresh, fresh.Evidence.Ours != review.Evidence.Ours
}

// KeptIn is the refusal of an adjustment that has not been made, because of its review.
func KeptIn(review books.Review) error {
	return keptIn(review, "amount", phrase.New("use another key"))
}

func keptIn(review books.Review, field string, remedy error) error {
	cause := phrase.New("it needs two operators, and is not made until they approve review %d", review.ID)
	if review.Status == books.ReviewClosed {
		cause = phrase.New("it was rejected in review %d; to ask again, %v", review.ID, remedy)
	}
	return books.ConflictError{FieldError: books.FieldError{Field: field, Cause: cause}, InReview: true, ReviewID: review.ID}
}

func (c *Change) adjust(a MadeAdjustment) error {
	advance, amount := &c.Advance, a.amount(c.Debt)
	c.Adjusted = &a
	c.date(a.OccurredAt)
	switch {
	case a.Kind == Reschedule:
		advance.DueOn = books.Day(a.DueOn)
	case a.Kind == Repayment:
		return c.repay(a)
	case a.Kind == RepaymentReversal:
		return c.reverseRepayment(a.Reverses)
	case amount > advance.Outstanding || advance.Outstanding == 0:
		return books.Conflict("amount", "only %d is outstanding", advance.Outstanding)
	case a.Kind == Reduction:
		advance.ReducedAmount += amount
		c.book(c.ownEntry(books.ReductionEntry), books.Line{Account: books.ReductionsAccount}, -amount, 0)
	default:
		c.writeOff(amount)
	}
	return nil
}

// ownEntry starts an entry that no withdrawal is behind.
func (c *Change) ownEntry(kind books.EntryKind) books.Entry {
	a := c.Advance
	return books.Entry{Key: fmt.Sprintf("%s:%s:%d", kind, a.ID, a.Entries), Kind: kind, Reference: a.ID, OccurredAt: books.FirstTime(c.datedAt, c.now)}
}

// date gives those entries a time that has been checked, or none.
func (c *Change) date(stated string) { c.datedAt, _ = time.Parse(time.RFC3339, stated) }

func (c *Change) writeOff(amount int64) {
	c.Advance.WrittenOffAmount += amount
	c.book(c.ownEntry(books.WriteOffEntry), books.Line{Account: books.WriteOffsAccount}, -amount, 0)
}
