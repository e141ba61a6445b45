package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

func TestGatewayWithOnlyFilesIsNeverAskedAndItsUnknownPaymentsGoToAPerson(t *testing.T) {
	at := time.Date(2026, 3, 2, 12, 0, 0, 0, time.UTC)
	var stored payment.Payment
	take := func(status payment.Status, requestedAt string) payment.Change {
		facts := payment.PaymentFacts{Amount: 100, Currency: "KRW", Status: status, RequestedAt: requestedAt}
		checked, err := payment.Report{Gateway: "g", OrderID: "o", PaymentFacts: facts}.Check(at)
		require.NoError(t, err)
		if stored.Version == 0 {
			stored = checked.NewPayment(at)
		}
		change, _ := checked.Apply(stored, payment.Rules{FilesOnly: true}, time.Minute, at)
		assert.Empty(t, change.Schedules)
		stored = change.Payment
		return change
	}

	first := take(payment.Unknown, "2026-03-02T11:00:00Z")
	require.Len(t, first.Opens, 1)
	assert.Equal(t, []books.Action{books.MarkSucceeded, books.MarkFailed}, first.Opens[0].Actions)
	assert.True(t, stored.InReview)
	assert.Empty(t, take(payment.Unknown, "2026-03-02T11:30:00Z").Opens, "a second attempt shares the review")
	assert.Len(t, take(payment.Approved, "").Closes, 1)
	assert.False(t, stored.InReview, "the first attempt has no id, so only the daily file can tell more")
	assert.Equal(t, books.ApprovalTakenBack, take(payment.Failed, "").Opens[0].Kind)
}
