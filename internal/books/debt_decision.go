package books

import (
	"cmp"
	"time"
)

// DecideDebt carries out a decision on a review of a withdrawal, an advance or an excess.
func DecideDebt(debt Debt, review Review, decision Decision, rules CollectionRules) (DebtChange, error) {
	c := changeDebt(debt, rules, decision.DecidedAt)
	w, advance := &c.Withdrawal, &c.Advance
	if review.Kind == OldBatchUnclear {
		outcome := map[Action]string{MarkSucceeded: Succeeded, MarkFailed: FailedOutcome}[decision.Action]
		return OldWithdrawal{Outcome: outcome}.Apply(debt, rules, c.now)
	}
	if review.Topic == AdjustmentTopic {
		return c.decideAdjustment(review, decision)
	}
	switch decision.Action {
	case MarkSucceeded:
		var check checker
		check.notBefore("occurred_at", timeOrZero(decision.OccurredAt), timeOrZero(w.SentAt), "the withdrawal was sent")
		if err := check.err(); err != nil {
			return DebtChange{}, err
		}
		w.OccurredAt = cmp.Or(decision.OccurredAt, w.OccurredAt)
		c.confirm()
		c.applyConfirmed()
	case MarkFailed:
		if earliest := w.SendDeadline.Add(rules.Banks[w.Bank].FailAfter); c.now.Before(earliest) {
			return DebtChange{}, Conflict("action", "its request may still be on its way to the bank; it can be failed from %s",
				earliest.In(rules.Zone.Location).Format(time.RFC3339))
		}
		c.failInDoubt()
	case AskAgain:
		c.endDispute()
		c.wake(w.Work(ConfirmWork), c.now)
	case BookOutside:
		if review.Kind == ReportedReturn {
			c.bookReturn(review.Evidence.Outside.At)
			break
		}
		if at := review.Evidence.Outside.At; !at.IsZero() {
			w.OccurredAt = &at
		}
		c.apply()
	case ReverseOurs:
		c.reverseCollection()
		c.doubt()
	case Accept, Reject:
		c.endDispute()
	case CollectAgain:
		advance.Refused, advance.Refusals, advance.RetryOn = false, 0, ""
	case WriteOffAdvance:
		c.writeOff(advance.Outstanding)
	case MarkPaidBack:
		c.book(c.ownEntry(PaybackEntry), Line{Account: PayoutsAccount}, 0, -advance.Owed)
	}
	return c.finish()
}

func (c *DebtChange) decideAdjustment(review Review, decision Decision) (DebtChange, error) {
	var err error
	adjustment := *review.Evidence.Adjustment
	switch decision.Action {
	case Approve:
		c.Advance.Disputes--
		err = c.adjust(adjustment)
	case Reject:
		c.Advance.Disputes--
	case Accept:
		c.acceptRepayment(adjustment.Key)
	case ReverseOurs:
		err = c.reverseRepayment(adjustment.Key)
	}
	if err != nil {
		return DebtChange{}, err
	}
	return c.finish()
}
