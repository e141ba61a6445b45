package payment_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

// Databases hold this text. If its form changed, every claim that was overruled would open a review again.
func TestAnOverruledClaimIsStoredInMinorUnitsAndOpensNoSecondReview(t *testing.T) {
	const stored = "payment_mismatch\tapproved\to\t123456789\tUSD\t1050\tpi_1"
	claim := func(p payment.Payment, amount int64) payment.Change {
		verdict := adapters.Verdict{
			Outcome: adapters.Approved, OrderID: "o", GatewayRef: "pi_1", Refunded: 1050, At: now,
			Money: adapters.Money{Amount: amount, Currency: "USD"},
		}
		return payment.Answer{Asked: p, AskedAt: now, Verdict: verdict}.Apply(p, payment.Rules{}, now)
	}
	for action, status := range map[books.Action]payment.Status{
		books.Accept: payment.Approved, books.MarkSucceeded: payment.Unknown, books.MarkFailed: payment.Unknown,
	} {
		disputed := claim(reported(status, "")(t, payment.Payment{}).Payment, 123456789)
		require.Len(t, disputed.Opens, 1)
		decision := books.Decision{Action: action, DecidedAt: now}
		decided, err := payment.Decide(disputed.Payment, payment.Rules{}, disputed.Opens[0], decision)
		require.NoError(t, err)
		assert.Equal(t, stored, decided.Payment.Overruled, action)
		assert.Empty(t, claim(decided.Payment, 123456789).Opens, action)
		assert.Len(t, claim(decided.Payment, 123456788).Opens, 1, action)
	}
}
