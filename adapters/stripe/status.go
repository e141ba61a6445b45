package stripe

import (
	"cmp"
	"slices"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

var outcomes = map[string]adapters.Outcome{
	// New, or its last attempt was declined. Either way it can be confirmed again and succeed.
	"requires_payment_method": adapters.Declined,
	"requires_confirmation":   adapters.Pending,
	"requires_action":         adapters.Pending,
	"processing":              adapters.Pending,
	// The money is only held.
	"requires_capture": adapters.Pending,
	// It stays so after a refund, which shows only on the charge.
	"succeeded": adapters.Approved,
	// Never collected, unlike a cancel at the Korean gateways.
	"canceled": adapters.Failed,
}

// precedence is in rising order. An order has failed only if none of its intents can still be paid.
var precedence = []adapters.Outcome{adapters.Failed, adapters.Declined, adapters.Pending, adapters.Unclear, adapters.Approved}

func (f findings) Code() string {
	switch {
	case f.Intents == nil:
		return f.ErrorCode
	case len(f.Intents) == 0:
		return "no_payment_intent"
	default:
		return f.decisive().Status
	}
}

// decisive is the intent that speaks for the order. Among equals it is the one that changed last.
func (f findings) decisive() intent {
	return slices.MaxFunc(f.Intents, func(a, b intent) int {
		return cmp.Or(
			cmp.Compare(slices.Index(precedence, outcomes[a.Status]), slices.Index(precedence, outcomes[b.Status])),
			cmp.Compare(a.changedAt(), b.changedAt()))
	})
}

// changedAt stands in for the times of payment and of failure, which an intent does not have.
func (i intent) changedAt() int64 {
	return cmp.Or(i.CanceledAt, i.Charge.BookedAt, i.Charge.Created, i.Created)
}

func (f findings) Verdict(int) adapters.Verdict {
	switch {
	case f.Intents == nil:
		return adapters.Verdict{Code: f.Code()}
	case len(f.Intents) == 0:
		return adapters.Verdict{Outcome: adapters.NotFound, Code: f.Code()}
	}
	decisive := f.decisive()
	verdict := decisive.verdict()
	if slices.ContainsFunc(f.Intents, func(i intent) bool { return i.ID != decisive.ID && outcomes[i.Status] == adapters.Approved }) {
		return rest.Doubt(verdict, "more_than_once")
	}
	return verdict
}

func (i intent) verdict() adapters.Verdict {
	verdict := adapters.Verdict{
		Outcome:    outcomes[i.Status],
		Code:       i.Status,
		OrderID:    i.OrderID,
		GatewayRef: i.ID,
		Money:      money(i.Amount, i.Currency),
	}
	switch verdict.Outcome {
	case adapters.Approved:
		return i.approval(verdict)
	case adapters.Declined, adapters.Failed:
		verdict.At = unixTime(i.changedAt())
	case adapters.Pending:
		verdict.Deadline = unixTime(i.ExpiresAt)
	}
	return verdict
}

func (i intent) approval(verdict adapters.Verdict) adapters.Verdict {
	verdict.At = unixTime(i.changedAt())
	// After a partial capture this differs from the order, and a person should see that.
	verdict.Money = money(cmp.Or(i.AmountReceived, i.Amount), i.Currency)

	if i.Charge.MoreRefunds && i.uncaptured() > 0 {
		// The uncaptured rest may or may not be among the refunds that are not shown.
		return rest.Doubt(verdict, "unreadable_refund")
	}

	var refunds []adapters.Refund
	// The charge's own sum counts the refunds that can still fail, and the uncaptured rest.
	total := i.Charge.AmountRefunded
	// Stripe lists the newest first, and its times cannot order two refunds of one second.
	for _, listed := range slices.Backward(i.Charge.Refunds) {
		switch state := listed.state(); {
		case i.isUncapturedRest(listed), state == rest.UnderWay:
			total -= listed.Amount
		case state == rest.Completed:
			refunds = append(refunds, listed.in(i.Currency))
		}
	}
	refunded := rest.Sum(refunds)
	// The charge lists only its latest refunds.
	if i.Charge.MoreRefunds || len(i.Charge.Refunds) == 0 {
		refunded = money(total, i.Currency).Amount
	}
	verdict = rest.Approve(verdict, refunded, refunds)
	for _, listed := range i.Charge.Refunds {
		if !i.isUncapturedRest(listed) {
			verdict = rest.AddUnfinished(verdict, listed.in(i.Currency), listed.state())
		}
	}
	return verdict
}

var refundStates = map[string]rest.RefundState{
	"succeeded":       rest.Completed,
	"pending":         rest.UnderWay,
	"requires_action": rest.UnderWay,
	"failed":          rest.Aborted,
	"canceled":        rest.Aborted,
}

func (r refund) state() rest.RefundState {
	state := refundStates[r.Status]
	if state == rest.Aborted && r.BalanceTransaction != "" {
		return rest.Returned
	}
	return state
}

func (r refund) in(currency string) adapters.Refund {
	return adapters.Refund{ID: r.BalanceTransaction, Amount: money(r.Amount, currency).Amount, At: unixTime(r.Created)}
}

func (i intent) uncaptured() int64 { return i.Amount - cmp.Or(i.AmountReceived, i.Amount) }

// isUncapturedRest recognises the refund by which a capture under an API version before 2025-03-31 gives back what it
// does not take. Without a category, that is a refund of this size, made within a minute of the capture.
func (i intent) isUncapturedRest(r refund) bool {
	if r.Category != "" {
		return r.Category == uncapturedRest
	}
	return r.Amount == i.uncaptured() && r.Created <= i.changedAt()+60
}
