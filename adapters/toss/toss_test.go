package toss_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/toss"
)

var (
	account = stub.Account{Provider: toss.Provider(), Credentials: "secret_key: test_sk_1"}
	order   = adapters.Lookup{OrderID: "order-1"}
)

const approvedAt = `"approvedAt":"2026-03-02T10:15:31+09:00"`

func payment(fields string) http.Handler {
	return stub.OK(`{"paymentKey":"pay-1","orderId":"order-1","currency":"KRW","totalAmount":15000,` + fields + `}`)
}

func TestOnlyCompletedCancelsCountAsRefunds(t *testing.T) {
	for _, c := range []struct {
		name, fields string
		outcome      adapters.Outcome
		refunded     int64
	}{
		{"no balance and no cancels", `"status":"DONE"`, adapters.Approved, 0},
		{"a balance alone, on a plain approval", `"status":"DONE","balanceAmount":0`, adapters.Approved, 0},
		{"cancels without a balance", `"status":"PARTIAL_CANCELED","cancels":[{"cancelAmount":5000}]`, adapters.Approved, 5000},
		{"a balance without cancels", `"status":"PARTIAL_CANCELED","balanceAmount":0.0`, adapters.Approved, 15000},
		{"a refund of unknown size", `"status":"PARTIAL_CANCELED"`, adapters.Unclear, 0},
		{"a refund beyond the order", `"status":"PARTIAL_CANCELED","cancels":[{"cancelAmount":15001}]`, adapters.Unclear, 0},
		{"an aborted cancel", `"status":"DONE","cancels":[{"cancelAmount":5000,"cancelStatus":"ABORTED"}]`, adapters.Approved, 0},
		{"a cancel under way", approvedAt + `,"status":"CANCELED","cancels":[{"cancelAmount":15000,"cancelStatus":"IN_PROGRESS"}]`, adapters.Approved, 0},
		{"cancelled after approval", approvedAt + `,"status":"CANCELED"`, adapters.Approved, 15000},
		{"cancelled before any deposit", `"approvedAt":null,"status":"CANCELED","cancels":[{"cancelAmount":15000}]`, adapters.Cancelled, 0},
	} {
		verdict := account.Verdict(t, payment(c.fields), order)
		assert.Equal(t, c.outcome, verdict.Outcome, c.name)
		assert.Equal(t, c.refunded, verdict.Refunded, c.name)
	}
}

func TestAmountsAreReadExactlyOrNotAtAll(t *testing.T) {
	for amount, want := range map[string]adapters.Money{
		`726.24,"currency":"USD"`:           {Amount: 72624, Currency: "USD"},
		`726240000,"currency":"MUSD"`:       {Amount: 72624, Currency: "USD"},
		`1.5E7,"currency":"KRW"`:            {Amount: 15_000_000, Currency: "KRW"},
		`9007199254740993,"currency":"KRW"`: {Amount: 9007199254740993, Currency: "KRW"},
		`726240001,"currency":"MUSD"`:       {},
		`100.5,"currency":"KRW"`:            {},
		`100,"currency":"WON"`:              {},
		`null,"currency":"KRW"`:             {},
		`true,"currency":"KRW"`:             {},
	} {
		verdict := account.Verdict(t, stub.OK(`{"status":"DONE","totalAmount":`+amount+`}`), order)
		assert.Equal(t, want, verdict.Money, amount)
		assert.Equal(t, want != adapters.Money{}, verdict.Outcome == adapters.Approved, amount)
	}
}

func TestErrorsAreJudgedByTheirCodeNotTheirStatus(t *testing.T) {
	problem := func(status int, code string) http.Handler { return stub.Reply(status, `{"code":"`+code+`"}`) }

	assert.Equal(t, adapters.RateLimited, account.Fault(t, problem(403, "FORBIDDEN_CONSECUTIVE_REQUEST"), order).Kind)
	assert.Equal(t, adapters.KeyRejected, account.Fault(t, problem(400, "INVALID_API_KEY"), order).Kind)
	assert.Equal(t, adapters.Unavailable, account.Fault(t, problem(400, "PROVIDER_ERROR"), order).Kind)
	assert.Equal(t, adapters.Unavailable, account.Fault(t, problem(500, "NOT_FOUND_PAYMENT"), order).Kind)
	assert.Equal(t, adapters.Verdict{Code: "NOT_FOUND"}, account.Verdict(t, problem(404, "NOT_FOUND"), order))
	assert.Equal(t, adapters.Verdict{Code: "NEW_REFUSAL"}, account.Verdict(t, problem(403, "NEW_REFUSAL"), order))
	assert.ErrorContains(t, account.Open(t, problem(404, "NOT_FOUND")).Check(t.Context()), "NOT_FOUND")
}

func TestImpossibleOrderIDIsNeitherAnOutageNorNotFound(t *testing.T) {
	for _, orderID := range []string{"", "..", "order/1", "주문-1001", strings.Repeat("a", 65)} {
		verdict := account.Verdict(t, stub.Reply(500, ""), adapters.Lookup{OrderID: orderID})
		assert.Equal(t, adapters.Verdict{Code: "impossible_order_id"}, verdict, orderID)
	}
}

func TestAbortedAttemptDoesNotHideThePaidOne(t *testing.T) {
	routes := stub.Routes{
		"/v1/payments/orders/order-1": payment(`"status":"ABORTED"`),
		"/v1/payments/pay-2":          payment(`"status":"DONE"`),
		"/v1/payments/pay-3":          stub.Reply(404, `{"code":"NOT_FOUND_PAYMENT"}`),
	}
	assert.Equal(t, adapters.Approved, account.Verdict(t, routes, adapters.Lookup{OrderID: "order-1", GatewayRef: "pay-2"}).Outcome)
	assert.Equal(t, adapters.Failed, account.Verdict(t, routes, adapters.Lookup{OrderID: "order-1", GatewayRef: "pay-3"}).Outcome)
}

func TestNotFoundIsBoundedForCheckoutsOnly(t *testing.T) {
	bounder, bounded := account.Open(t, stub.Routes{}).(adapters.NotFoundBounder)
	require.True(t, bounded)
	assert.Equal(t, time.Hour, bounder.NotFoundBound(adapters.Checkout))
	assert.Zero(t, bounder.NotFoundBound(adapters.Recurring))
}

func TestBothShapesOfWebhookNameTheirOrderAndOthersAreIgnored(t *testing.T) {
	gateway := account.Open(t, stub.Routes{})
	for body, want := range map[string]string{
		`{"eventType":"PAYMENT_STATUS_CHANGED","data":{"orderId":"order-1","status":"DONE"}}`: "order-1 DONE",
		`{"secret":"s","status":"DONE","transactionKey":"tx-7","orderId":"order-2"}`:          "order-2 DONE",
		`{"status":"<b>call me</b>","orderId":"order-3"}`:                                     "order-3 UNLISTED",
		`{"eventType":"BILLING_DELETED","data":{"billingKey":"b"}}`:                           " ",
	} {
		notification, err := gateway.ReadNotification(nil, []byte(body))
		require.NoError(t, err)
		assert.Equal(t, want, notification.OrderID+" "+notification.Code)
	}
	_, err := gateway.ReadNotification(nil, []byte("<html>"))
	assert.Error(t, err)
}

func row(key, paymentKey, status, clock string, amount int) string {
	return fmt.Sprintf(`{"transactionKey":%q,"paymentKey":%q,"orderId":"order-1","status":%q,
		"transactionAt":"2026-03-02T%s+09:00","currency":"KRW","amount":%d}`, key, paymentKey, status, clock, amount)
}

func TestCancelledRowsAreSettledByTheirPayment(t *testing.T) {
	rows := strings.Join([]string{
		row("approval", "pay-1", "PARTIAL_CANCELED", "10:15:31", 15000),
		row("refund", "pay-1", "PARTIAL_CANCELED", "11:00:00", 15000),
		row("never-paid", "pay-2", "CANCELED", "12:00:00", 15000),
		row("negative", "pay-3", "CANCELED", "13:00:00", -700),
		row("positive", "pay-3", "CANCELED", "13:00:00", 700),
		row("attempt", "pay-4", "ABORTED", "14:00:00", 900),
	}, ",")
	lines, err := account.Lines(t, stub.Routes{
		"/v1/transactions":   stub.Pages("["+rows+"]", "[]"),
		"/v1/payments/pay-1": payment(approvedAt + `,"status":"PARTIAL_CANCELED","cancels":[{"transactionKey":"refund","cancelAmount":5000}]`),
		"/v1/payments/pay-2": payment(`"status":"CANCELED"`),
		"/v1/payments/pay-3": stub.Reply(404, `{"code":"NOT_FOUND_PAYMENT"}`),
	})
	require.NoError(t, err)
	assert.Equal(t, []string{
		"approval order-1 15,000 KRW", "refund order-1 -5,000 KRW", "never-paid order-1 -15,000 KRW void",
		"negative order-1 -700 KRW", "positive order-1 -700 KRW", "attempt order-1 900 KRW void",
	}, lines)
}

func TestListThatCannotBeReadToItsEndIsAnError(t *testing.T) {
	first := "[" + row("tx-1", "pay-1", "DONE", "10:00:00", 100) + "]"
	for next, want := range map[string]string{
		first:                                "does not advance",
		"null":                               "no list",
		"{}":                                 "documented shape",
		`{"code":"INVALID_TRANSACTION_KEY"}`: "INVALID_TRANSACTION_KEY",
		"[" + row("tx-2", "pay-1", "HELD", "10:00:00", 100) + "]": "unlisted status",
		"[" + row("tx-2", "pay-1", "DONE", "noon", 100) + "]":     "no readable time",
		"[" + row("tx-1", "pay-1", "DONE", "10:00:00", 200) + "]": "different amounts",
	} {
		_, err := account.Lines(t, stub.Pages(first, next))
		assert.ErrorContains(t, err, want)
	}
}

func TestBadSettingIsNamedButNotShown(t *testing.T) {
	account.Refuses(t, "secret_key", `{}`)
	account.Refuses(t, "secret_key", `{secret_key: "hunter2\n"}`)
	account.Refuses(t, "secret_key", `{secret_key: [hunter2]}`)
	account.Refuses(t, "secret_kye", `{secret_kye: hunter2}`)
	account.Refuses(t, "base_url", `{secret_key: k, base_url: "https://me:hunter2@example.com"}`)
	account.Refuses(t, "base_url", `{secret_key: k, base_url: hunter2}`)
}
