package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/bookstest"
	"github.com/tieout/tieout/internal/books/payment"
)

var now = bookstest.Start

const first, second = "2026-03-03T01:01:00Z", "2026-03-03T01:02:00Z"

// step is something that happens to a payment.
type step func(*testing.T, payment.Payment) payment.Change

func reported(status payment.Status, requestedAt string) step {
	return func(t *testing.T, p payment.Payment) payment.Change {
		t.Helper()
		facts := payment.PaymentFacts{Amount: 100, Currency: "KRW", Status: status, RequestedAt: requestedAt}
		report, err := payment.Report{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(now)
		require.NoError(t, err)
		if p.Version == 0 {
			p = report.NewPayment(now)
		}
		change, _ := report.Apply(p, payment.Rules{}, time.Minute, now)
		return change
	}
}

func answered(outcome adapters.Outcome, amount int64) step {
	return func(_ *testing.T, p payment.Payment) payment.Change {
		verdict := adapters.Verdict{Outcome: outcome, Money: adapters.Money{Amount: amount, Currency: "KRW"}}
		return payment.Answer{Asked: p, AskedAt: now, Trigger: books.ByAsking, Verdict: verdict}.Apply(p, payment.Rules{}, now)
	}
}

func TestPaymentEndsAsItsReportsAndAnswersProve(t *testing.T) {
	for name, c := range map[string]struct {
		steps  []step
		status payment.Status
		review books.ReviewKind
		booked int64
	}{
		"reported before the call, and its outcome after": {
			steps: []step{reported(payment.Unknown, ""), reported(payment.Failed, first)}, status: payment.Failed},
		"a later attempt on a failed payment": {
			steps: []step{reported(payment.Failed, first), reported(payment.Approved, second)}, status: payment.Approved, booked: 100},
		"a failed retry does not fail the attempt that is still unknown": {
			steps: []step{reported(payment.Unknown, first), reported(payment.Failed, second)}, status: payment.Unknown},
		"an earlier attempt's failure arrives after the next attempt": {
			steps: []step{reported(payment.Unknown, second), reported(payment.Failed, first)}, status: payment.Unknown},
		"a failure without its time is repeated after the next attempt": {
			steps: []step{reported(payment.Failed, ""), reported(payment.Unknown, second), reported(payment.Failed, "")}, status: payment.Unknown},
		"the producer cannot close what the gateway approved": {
			steps:  []step{reported(payment.Failed, first), answered(adapters.Approved, 100), reported(payment.Failed, second), reported(payment.Unknown, second)},
			status: payment.Failed, review: books.ApprovedAfterFailed},
		"the producer cannot book an amount that the gateway disputes": {
			steps: []step{reported(payment.Unknown, ""), answered(adapters.Approved, 10), reported(payment.Approved, "")}, status: payment.Unknown, review: books.PaymentMismatch},
		"an approval without an amount is not believed": {
			steps: []step{reported(payment.Unknown, ""), answered(adapters.Approved, 0)}, status: payment.Unknown},
		"an outcome that no adapter should give": {
			steps: []step{reported(payment.Unknown, ""), answered("settled", 100)}, status: payment.Unknown},
		"cancelled with no sign of an approval posts nothing": {
			steps: []step{reported(payment.Unknown, ""), answered(adapters.Cancelled, 100)}, status: payment.Failed},
		"cancelled after an approval is a whole refund": {
			steps: []step{reported(payment.Approved, ""), answered(adapters.Cancelled, 100)}, status: payment.Cancelled},
		"a decline does not overwrite an approval": {
			steps: []step{reported(payment.Approved, ""), answered(adapters.Declined, 100)}, status: payment.Approved, review: books.ApprovalTakenBack, booked: 100},
	} {
		t.Run(name, func(t *testing.T) {
			var payment payment.Payment
			var booked int64
			for _, step := range c.steps {
				change := step(t, payment)
				payment = change.Payment
				for _, entry := range change.Entries {
					booked += entry.Lines[0].Amount
				}
			}
			assert.Equal(t, c.status, payment.Status)
			assert.Equal(t, c.review, payment.Review)
			assert.Equal(t, c.booked, booked)
		})
	}
}

func TestAnswerThatLeftBeforeTheApprovalDoesNotTakeItBack(t *testing.T) {
	asked := reported(payment.Unknown, "")(t, payment.Payment{}).Payment
	approved := reported(payment.Approved, "")(t, asked).Payment
	change := payment.Answer{Asked: asked, Verdict: adapters.Verdict{Outcome: adapters.Pending}}.Apply(approved, payment.Rules{}, now)
	assert.True(t, change.Outdated)
	assert.Empty(t, change.Opens)
}

func TestHandfulOfPaymentsDoesNotOverturnAHabit(t *testing.T) {
	assert.False(t, payment.NotificationStats{Notifying: true, Sample: 19}.Drifted())
	assert.False(t, payment.NotificationStats{Sample: 19, Notified: 19}.Drifted())
	assert.False(t, payment.NotificationStats{Notifying: true, Sample: 50, Notified: 15}.Drifted())
	assert.False(t, payment.NotificationStats{Sample: 50, Notified: 15}.Drifted())
	assert.True(t, payment.NotificationStats{Notifying: true, Sample: 20, Notified: 2}.Drifted())
	assert.True(t, payment.NotificationStats{Sample: 20, Notified: 10}.Drifted())
}

func TestWrongClockFailsNoPaymentBecauseTimeHasPassed(t *testing.T) {
	unknown := reported(payment.Unknown, "")(t, payment.Payment{}).Payment
	rules := payment.Rules{QuietPeriod: time.Minute, NotFoundAfter: map[adapters.Origin]time.Duration{unknown.Origin: time.Minute}}
	later := now.Add(15 * time.Minute)
	expired := adapters.Verdict{Outcome: adapters.Failed, Deadline: now.Add(time.Minute)}
	for _, verdict := range []adapters.Verdict{{Outcome: adapters.NotFound}, {Outcome: adapters.Declined}, expired} {
		outcome := verdict.Outcome
		answer := payment.Answer{Asked: unknown, AskedAt: later, Trigger: books.ByAsking, Verdict: verdict}
		assert.Equal(t, payment.Failed, answer.Apply(unknown, rules, later).Payment.Status, outcome)
		answer.Skew = books.Skew(15 * time.Minute)
		assert.Equal(t, payment.Unknown, answer.Apply(unknown, rules, later).Payment.Status, outcome)
	}
}
