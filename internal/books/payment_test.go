package books_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
)

var now = time.Date(2026, 3, 3, 1, 0, 0, 0, time.UTC)

const first, second = "2026-03-03T01:01:00Z", "2026-03-03T01:02:00Z"

// step is something that happens to a payment.
type step func(*testing.T, books.Payment) books.PaymentChange

func reported(status books.PaymentStatus, requestedAt string) step {
	return func(t *testing.T, payment books.Payment) books.PaymentChange {
		t.Helper()
		facts := books.PaymentFacts{Amount: 100, Currency: "KRW", Status: status, RequestedAt: requestedAt}
		report, err := books.PaymentReport{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(now)
		require.NoError(t, err)
		if payment.Version == 0 {
			payment = report.NewPayment(now)
		}
		change, _ := report.Apply(payment, time.Minute, now)
		return change
	}
}

func answered(outcome adapters.Outcome, amount int64) step {
	return func(_ *testing.T, payment books.Payment) books.PaymentChange {
		verdict := adapters.Verdict{Outcome: outcome, Money: adapters.Money{Amount: amount, Currency: "KRW"}}
		return books.PaymentAnswer{Asked: payment, AskedAt: now, Prompt: books.ByAsking, Verdict: verdict}.Apply(payment, books.RecoveryRules{}, now)
	}
}

func TestPaymentEndsAsItsReportsAndAnswersProve(t *testing.T) {
	for name, c := range map[string]struct {
		steps  []step
		status books.PaymentStatus
		review books.ReviewKind
		booked int64
	}{
		"reported before the call, and its outcome after": {
			steps: []step{reported(books.Unknown, ""), reported(books.Failed, first)}, status: books.Failed},
		"a later attempt on a failed payment": {
			steps: []step{reported(books.Failed, first), reported(books.Approved, second)}, status: books.Approved, booked: 100},
		"a failed retry does not fail the attempt that is still unknown": {
			steps: []step{reported(books.Unknown, first), reported(books.Failed, second)}, status: books.Unknown},
		"an earlier attempt's failure arrives after the next attempt": {
			steps: []step{reported(books.Unknown, second), reported(books.Failed, first)}, status: books.Unknown},
		"a failure without its time is repeated after the next attempt": {
			steps: []step{reported(books.Failed, ""), reported(books.Unknown, second), reported(books.Failed, "")}, status: books.Unknown},
		"the producer cannot close what the gateway approved": {
			steps:  []step{reported(books.Failed, first), answered(adapters.Approved, 100), reported(books.Failed, second), reported(books.Unknown, second)},
			status: books.Failed, review: books.ApprovedAfterFailed},
		"the producer cannot book an amount that the gateway disputes": {
			steps: []step{reported(books.Unknown, ""), answered(adapters.Approved, 10), reported(books.Approved, "")}, status: books.Unknown, review: books.PaymentMismatch},
		"an approval without an amount is not believed": {
			steps: []step{reported(books.Unknown, ""), answered(adapters.Approved, 0)}, status: books.Unknown},
		"an outcome that no adapter should give": {
			steps: []step{reported(books.Unknown, ""), answered("settled", 100)}, status: books.Unknown},
		"cancelled with no sign of an approval posts nothing": {
			steps: []step{reported(books.Unknown, ""), answered(adapters.Cancelled, 100)}, status: books.Failed},
		"cancelled after an approval is a whole refund": {
			steps: []step{reported(books.Approved, ""), answered(adapters.Cancelled, 100)}, status: books.Cancelled},
		"a decline does not overwrite an approval": {
			steps: []step{reported(books.Approved, ""), answered(adapters.Declined, 100)}, status: books.Approved, review: books.ApprovalTakenBack, booked: 100},
	} {
		t.Run(name, func(t *testing.T) {
			var payment books.Payment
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
	asked := reported(books.Unknown, "")(t, books.Payment{}).Payment
	approved := reported(books.Approved, "")(t, asked).Payment
	change := books.PaymentAnswer{Asked: asked, Verdict: adapters.Verdict{Outcome: adapters.Pending}}.Apply(approved, books.RecoveryRules{}, now)
	assert.True(t, change.Outdated)
	assert.Empty(t, change.Opens)
}

func TestHandfulOfPaymentsDoesNotOverturnAHabit(t *testing.T) {
	assert.False(t, books.Habit{Notifying: true, Sample: 19}.Drifted())
	assert.False(t, books.Habit{Sample: 19, Notified: 19}.Drifted())
	assert.False(t, books.Habit{Notifying: true, Sample: 50, Notified: 15}.Drifted())
	assert.False(t, books.Habit{Sample: 50, Notified: 15}.Drifted())
	assert.True(t, books.Habit{Notifying: true, Sample: 20, Notified: 2}.Drifted())
	assert.True(t, books.Habit{Sample: 20, Notified: 10}.Drifted())
}
