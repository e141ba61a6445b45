package e2e_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"path"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books/payment"
)

func TestOddAnswersAreBookedOrReviewedInPlainWords(t *testing.T) {
	r := newRig(t, tossOnly)
	cancel := func(id string) string {
		return fmt.Sprintf(`{"transactionKey":"%s","cancelAmount":10,"canceledAt":%q}`, id, "2026-01-05T10:00:00+09:00")
	}
	paid := func(orderID, key string, cancels ...string) string {
		return fmt.Sprintf(`{"orderId":"%s","paymentKey":"%s","status":"DONE","currency":"KRW","totalAmount":48000,"cancels":[%s]}`,
			orderID, key, strings.Join(cancels, ","))
	}
	many := make([]string, 2500)
	for n := range many {
		many[n] = cancel(fmt.Sprint("cancel-", n))
	}
	huge := strings.Repeat("x", 5<<20)
	answers := map[string]string{
		"nul-key":      paid("nul-key", `a\u0000b`),
		"huge-key":     paid("huge-key", huge),
		"nul-refund":   paid("nul-refund", "k1", cancel(`a\u0000b`)),
		"huge-refund":  paid("huge-refund", "k2", cancel(huge)),
		"many-refunds": paid("many-refunds", "k3", many...),
		"nul-order":    paid(`nul\u0000order`, "k4"),
	}
	gateway := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		fmt.Fprint(w, answers[path.Base(request.URL.Path)])
	}))
	t.Cleanup(gateway.Close)
	r.Configure(fmt.Sprintf(`gateways: {toss: {settings: {base_url: %q}, timeout: 20s}}`, gateway.URL))
	r.Start()
	for orderID := range answers {
		r.Put(paymentPath("toss", orderID), facts())
	}

	refunded := map[string]int64{"nul-key": 0, "huge-key": 0, "nul-refund": 10, "huge-refund": 10, "many-refunds": 25000}
	for orderID, want := range refunded {
		assert.Equal(t, want, untilStatus(r, "toss", orderID, payment.Approved).CancelledAmount, orderID)
	}
	r.UntilCount(1, "reviews WHERE kind = 'payment_mismatch'")
	assert.NotContains(t, r.Logs(), "SQLSTATE")
	r.Must("verify")
}
