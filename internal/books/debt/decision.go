package debt

import (
	"cmp"
	"time"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/phrase"
)

// Decide carries out a decision on a review of a withdrawal, an advance or an excess.
func Decide(debt Debt, review books.Review, decision books.Decision, rules Rules) (Change, error) {
	c := newChange(debt, rules, decision.DecidedAt)
	w, advance := &c.Withdrawal, &c.Advance
	switch {
	case review.Kind == books.OldBatchUnclear && decision.Action == books.MarkSucceeded:
		return OldWithdrawal{Outcome: Succeeded}.Apply(debt, rules, c.now)
	case review.Kind == books.OldBatchUnclear && decision.Action == books.MarkFailed:
		return OldWithdrawal{Outcome: FailedOutcome}.Apply(debt, rules, c.now)
	}
	if review.Topic == books.AdjustmentTopic {
		return c.decideAdjustment(review, decision)
	}
	switch decision.Action {
	case books.MarkSucceeded:
		var check books.Checker
		check.NotBefore("occurred_at", books.TimeOrZero(decision.OccurredAt), books.TimeOrZero(w.SentAt), phrase.New("the withdrawal was sent"))
		if err := check.Err(); err != nil {
			return Change{}, err
		}
		w.OccurredAt = cmp.Or(decision.OccurredAt, w.OccurredAt)
		c.confirm()
		c.applyConfirmed()
	case books.MarkFailed:
		if earliest := w.SendDeadline.Add(rules.Banks[w.Bank].FailAfter); c.now.Before(earliest) {
			return Change{}, books.Conflict("action", "its request may still be on its way to the bank; it can be failed from %s",
				earliest.In(rules.Zone.Location).Format(time.RFC3339))
		}
		c.failInDoubt()
	case books.AskAgain:
		c.endDispute()
		c.Schedule(w.Work(books.ConfirmWork), c.now)
	case books.BookOutside:
		if review.Kind == books.ReportedReturn {
			c.bookReturn(review.Evidence.Outside.At)
			break
		}
		if at := review.Evidence.Outside.At; !at.IsZero() {
			w.OccurredAt = &at
		}
		c.apply()
	case books.ReverseOurs:
		c.reverseCollection()
		c.doubt()
	case books.Accept, books.Reject:
		c.endDispute()
		if review.Kind == books.UncheckedWithdrawal {
			w.Unchecked = uncheckedAccepted
		}
	case books.CollectAgain:
		advance.Refused, advance.Refusals, advance.RetryOn = false, 0, ""
	case books.WriteOffAdvance:
		c.writeOff(advance.Outstanding)
	case books.MarkPaidBack:
		c.book(c.ownEntry(books.PaybackEntry), books.Line{Account: books.PayoutsAccount}, 0, -advance.Owed)
	default:
		return Change{}, review.Kind.Undeclared(decision.Action)
	}
	return c.finish()
}

func (c *Change) decideAdjustment(review books.Review, decision books.Decision) (Change, error) {
	var err error
	adjustment := AdjustmentIn(review)
	switch decision.Action {
	case books.Approve:
		c.Advance.Disputes--
		err = c.adjust(adjustment)
	case books.Reject:
		c.Advance.Disputes--
	case books.Accept:
		c.acceptRepayment(adjustment.Key)
	case books.ReverseOurs:
		err = c.reverseRepayment(adjustment.Key)
	default:
		err = review.Kind.Undeclared(decision.Action)
	}
	if err != nil {
		return Change{}, err
	}
	return c.finish()
}
