package payment_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books/payment"
)

func item(facts payment.PaymentFacts) payment.Report { return payment.Report{PaymentFacts: facts} }

func TestItemsAddUpToTheirOrderAndACancelledOneIsAPartRefund(t *testing.T) {
	const morning, noon, evening = "2026-03-02T09:00:00+09:00", "2026-03-02T03:00:00Z", "2026-03-02T10:00:00Z"
	order := item(payment.PaymentFacts{Amount: 200, Status: payment.Cancelled, ApprovedAt: noon, CancelledAt: noon})
	require.NoError(t, order.AddItem(item(payment.PaymentFacts{Amount: 0, Status: payment.Approved, GatewayRef: "t"})))
	require.NoError(t, order.AddItem(item(payment.PaymentFacts{
		Amount: 700, Status: payment.Approved, ApprovedAt: morning, CancelledAmount: 50, CancelledAt: evening,
	})))
	assert.Equal(t, payment.PaymentFacts{
		Amount: 900, Status: payment.Approved, ApprovedAt: morning, GatewayRef: "t", CancelledAmount: 250, CancelledAt: evening,
	}, order.PaymentFacts)
}

func TestItemThatCannotBelongToTheOrderIsRefused(t *testing.T) {
	for field, facts := range map[string]payment.PaymentFacts{
		"currency":         {Amount: 1, Currency: "USD"},
		"gateway_ref":      {Amount: 1, Currency: "KRW", GatewayRef: "other"},
		"amount":           {Amount: -1, Currency: "KRW"},
		"cancelled_amount": {Amount: 1, Currency: "KRW", CancelledAmount: 2},
	} {
		order := item(payment.PaymentFacts{Amount: 100, Currency: "KRW", GatewayRef: "t"})
		require.ErrorContains(t, order.AddItem(item(facts)), field+": ")
		assert.EqualValues(t, 100, order.Amount)
	}
}
