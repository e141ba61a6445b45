package payment_test

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"pgregory.net/rapid"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/payment"
)

// buyersAttempt is an attempt as the shop knows it.
type buyersAttempt struct {
	*attempt
	requestedAt string
	// abandoned says that the buyer was shown a failure, and flagged that tieout has accepted that.
	abandoned, flagged bool
}

// cancelModel is one order that a buyer tries to pay up to three times. The shop and the gateway tell the truth, but
// late, in any order, and with or without ids.
type cancelModel struct {
	*order
	ledger   bookstest.Ledger
	tried    []*buyersAttempt
	decided  bool
	knowsIDs bool
}

func TestOnlyAbandonedApprovalsAreCancelledAndNoneIsForgottenInAnyOrder(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		m := &cancelModel{order: newOrder(t), knowsIDs: rapid.Bool().Draw(t, "the shop knows the ids")}
		m.byOrderOnly = rapid.IntRange(0, 3).Draw(t, "gateway") == 0
		m.written = func(change payment.Change) { m.ledger.Write(t, change.Effects, m.now) }
		m.pay(t)
		t.Repeat(map[string]func(*rapid.T){
			"pay": m.pay, "report": m.reportOutcome, "refund": m.refund, "decide": m.decideAtRandom, "": m.check,
			"ask":    func(*rapid.T) { m.inquire(payment.OpenTries) },
			"notify": func(*rapid.T) { m.inquire(payment.AllTries) },
			"cancel": func(*rapid.T) { m.tryToCancel() },
			"finish": func(*rapid.T) { m.finishWork() },
		})
		m.finishWork()
		m.check(t)
		for _, a := range m.tried {
			if a.flagged && a.outcome == adapters.Approved && a.refunded() < a.amount && !m.decided {
				require.True(t, m.InReview, "%s is abandoned, approved and forgotten", a.ref)
			}
		}
	})
}

func (m *cancelModel) facts(a *buyersAttempt, status payment.Status) payment.PaymentFacts {
	facts := payment.PaymentFacts{Amount: a.amount, Status: status, RequestedAt: a.requestedAt}
	if m.knowsIDs || status == approved {
		facts.GatewayRef = a.ref
	}
	return facts
}

// pay makes the next attempt. A shop that has no ids reports it before it calls the gateway, as the manual demands.
func (m *cancelModel) pay(t *rapid.T) {
	if len(m.tried) == 3 {
		return
	}
	m.now = m.now.Add(time.Minute)
	a := &buyersAttempt{requestedAt: m.now.Format(time.RFC3339), abandoned: rapid.Bool().Draw(t, "abandoned")}
	a.attempt = m.gatewayHas(string(rune('A'+len(m.tried))), rapid.SampledFrom([]int64{100, 100, 90}).Draw(t, "amount"),
		rapid.SampledFrom([]adapters.Outcome{adapters.Approved, adapters.Approved, adapters.Failed}).Draw(t, "outcome"))
	m.tried = append(m.tried, a)
	if !m.knowsIDs || len(m.tried) == 1 || rapid.Bool().Draw(t, "reported before the call") {
		_ = m.tell(m.facts(a, unknown))
	}
}

func (m *cancelModel) reportOutcome(t *rapid.T) {
	a := m.tried[rapid.IntRange(0, len(m.tried)-1).Draw(t, "attempt")]
	truth := map[adapters.Outcome]payment.Status{adapters.Approved: approved, adapters.Failed: failed}[a.outcome]
	facts := m.facts(a, rapid.SampledFrom([]payment.Status{unknown, truth}).Draw(t, "status"))
	if a.abandoned && rapid.Bool().Draw(t, "flag") {
		facts = m.facts(a, rapid.SampledFrom([]payment.Status{unknown, failed}).Draw(t, "shown as"))
		facts.IfApproved = "cancel"
	}
	if err := m.tell(facts); err == nil && facts.IfApproved != "" {
		a.flagged = true
	}
}

func (m *cancelModel) refund(t *rapid.T) {
	a := m.tried[rapid.IntRange(0, len(m.tried)-1).Draw(t, "attempt")]
	if rest := a.amount - a.refunded(); a.outcome == adapters.Approved && rest > 0 {
		a.refunds = append(a.refunds, adapters.Refund{Amount: min(rapid.SampledFrom([]int64{30, 100}).Draw(t, "refund"), rest), At: m.now})
	}
}

func (m *cancelModel) decideAtRandom(t *rapid.T) {
	if m.InReview && rapid.IntRange(0, 3).Draw(t, "an operator comes") == 0 {
		m.decided = true
		m.ledger.Close(m.Case())
		m.decide(rapid.SampledFrom(m.review.Actions).Draw(t, "action"))
	}
}

func (m *cancelModel) check(t *rapid.T) {
	var sold, charged int64
	if m.Paid() {
		sold = m.Amount - m.CancelledAmount
	}
	require.Equal(t, []int64{sold + m.OwedToBuyer, -sold, -m.OwedToBuyer},
		[]int64{m.booked[books.GatewayAccount], m.booked[books.SalesAccount], m.booked[books.OwedToBuyersAccount]})
	require.Equal(t, len(m.ledger.Reviews) > 0, m.InReview)
	for _, a := range m.tried {
		require.LessOrEqual(t, a.refunded(), a.amount, "%s is refunded twice", a.ref)
		if a.outcome == adapters.Approved {
			charged += a.amount
		}
		if !m.decided && slices.Contains(m.cancelled, a.ref) {
			require.True(t, a.abandoned, "%s is cancelled, and was not abandoned", a.ref)
		}
	}
	if !m.decided {
		require.LessOrEqual(t, m.booked[books.GatewayAccount], charged, "an approval is booked twice")
	}
}
