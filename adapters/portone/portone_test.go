package portone_test

import (
	"encoding/base64"
	"fmt"
	"net/http"
	"strconv"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/portone"
)

var (
	account = with("")
	order   = adapters.Lookup{OrderID: "order-1"}
)

const paidAt = `"paidAt":"2026-03-02T01:15:31Z"`

func with(settings string) stub.Account {
	return stub.Account{Provider: portone.Provider(), Credentials: "api_secret: s, " + settings}
}

func payment(fields string) http.Handler {
	return stub.OK(`{"id":"order-1","currency":"KRW","amount":{"total":15000},` + fields + `}`)
}

func events(fields ...string) http.Handler {
	var pages []string
	for number, event := range fields {
		pages = append(pages, fmt.Sprintf(`{"items":[{"cursor":"c%d","paymentEvent":{"id":"event-%[1]d","paymentId":"order-1",
			"createdAt":"2026-03-02T02:00:00Z","currency":"KRW",%s}}]}`, number+1, event))
	}
	return stub.Pages(append(pages, `{"items":[]}`)...)
}

func TestOnlySucceededCancellationsCountAsRefunds(t *testing.T) {
	for _, c := range []struct {
		name, fields string
		outcome      adapters.Outcome
		refunded     int64
	}{
		{"requested", `"status":"PAID","amount":{"cancelled":5000},"cancellations":[{"status":"REQUESTED","totalAmount":5000}]`, adapters.Approved, 0},
		{"one failed", paidAt + `,"status":"PARTIAL_CANCELLED","cancellations":[{"status":"FAILED","totalAmount":9},{"status":"SUCCEEDED","totalAmount":70}]`, adapters.Approved, 70},
		{"a sum without a list", paidAt + `,"status":"PARTIAL_CANCELLED","amount":{"cancelled":5000}`, adapters.Approved, 5000},
		{"a refund of unknown size", paidAt + `,"status":"PARTIAL_CANCELLED"`, adapters.Unclear, 0},
		{"partly cancelled, never paid", `"status":"PARTIAL_CANCELLED","amount":{"cancelled":5000}`, adapters.Unclear, 0},
		{"cancelled after payment", paidAt + `,"status":"CANCELLED"`, adapters.Approved, 15000},
		{"cancelled, never paid", `"status":"CANCELLED","amount":{"cancelled":15000}`, adapters.Cancelled, 0},
	} {
		verdict := account.Verdict(t, payment(c.fields), order)
		assert.Equal(t, c.outcome, verdict.Outcome, c.name)
		assert.Equal(t, c.refunded, verdict.Refunded, c.name)
	}
}

func TestVerdictAndRecordsAgreeOnADiscountedOrder(t *testing.T) {
	const amounts = `{"total":15000,"discount":1000,"paid":14000,"cancelled":14000}`
	verdict := account.Verdict(t, payment(paidAt+`,"status":"CANCELLED","amount":`+amounts+`,"cancellations":[
		{"status":"SUCCEEDED","totalAmount":10000,"cancelledAt":"2026-03-02T03:00:00Z"},
		{"status":"SUCCEEDED","totalAmount":4000,"cancelledAt":"2026-03-02T02:00:00Z"}]`), order)
	assert.EqualValues(t, 15000, verdict.Money.Amount)
	assert.EqualValues(t, 15000, verdict.Refunded)
	require.Len(t, verdict.Refunds, 2)
	assert.Equal(t, []int64{4000, 11000}, []int64{verdict.Refunds[0].Amount, verdict.Refunds[1].Amount})

	lines, err := account.Lines(t, events(
		`"type":"PAID","eventAmount":14000,"totalAmount":`+amounts,
		`"type":"PARTIAL_CANCELLED","eventAmount":-4000,"totalAmount":`+amounts,
		`"type":"CANCELLED","eventAmount":-10000,"totalAmount":`+amounts))
	require.NoError(t, err)
	assert.Equal(t, []string{"event-1 order-1 15,000 KRW", "event-2 order-1 -4,000 KRW", "event-3 order-1 -11,000 KRW"}, lines)
}

func TestPaymentThroughATestChannelIsNotMoneyUnlessTheOperatorSaysSo(t *testing.T) {
	const channel = `"channel":{"type":"TEST"}`
	paid := payment(`"status":"PAID",` + channel)
	assert.Equal(t, adapters.Verdict{Code: "PAID:test_channel", OrderID: "order-1"}, account.Verdict(t, paid, order))
	lines, err := account.Lines(t, events(`"type":"PAID","eventAmount":100,`+channel))
	require.NoError(t, err)
	assert.Equal(t, []string{"event-1 order-1 100 KRW void"}, lines)

	staging := with("accept_test_channels: true")
	assert.Equal(t, adapters.Approved, staging.Verdict(t, paid, order).Outcome)
	lines, err = staging.Lines(t, events(`"type":"PAID","eventAmount":100,`+channel))
	require.NoError(t, err)
	assert.Equal(t, []string{"event-1 order-1 100 KRW"}, lines)
}

func TestFailureWithoutItsOwnTimeIsDatedByTheRequest(t *testing.T) {
	verdict := account.Verdict(t, payment(`"status":"FAILED","requestedAt":"2026-03-02T10:15:31+09:00"`), order)
	assert.Equal(t, adapters.Declined, verdict.Outcome)
	assert.Equal(t, stub.Now, verdict.At)
}

func TestOddOrderIDIsEscapedAndItsRefusalIsNoOutage(t *testing.T) {
	var store string
	routes := stub.Routes{"/payments/a%2Fb%3F": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		store = r.URL.Query().Get("storeId")
		payment(`"status":"PAID"`).ServeHTTP(w, r)
	})}
	assert.Equal(t, adapters.Approved, with("store_id: store-1").Verdict(t, routes, adapters.Lookup{OrderID: "a/b?"}).Outcome)
	assert.Equal(t, "store-1", store)

	for _, orderID := range []string{"..", "c/d"} {
		assert.Equal(t, adapters.Verdict{Code: "impossible_order_id"}, account.Verdict(t, routes, adapters.Lookup{OrderID: orderID}))
	}
	assert.Equal(t, adapters.Verdict{Code: "INVALID_REQUEST"}, account.Verdict(t, stub.Reply(400, `{"type":"INVALID_REQUEST"}`), order))
	assert.Equal(t, adapters.Unavailable, account.Fault(t, routes, order).Kind, "a bare 404 for an ordinary id")
}

func TestListWithAnUnlistedEventOrNoItemsIsAnError(t *testing.T) {
	_, err := account.Lines(t, events(`"type":"CHARGED_BACK","eventAmount":-100`))
	require.ErrorContains(t, err, "CHARGED_BACK")
	_, err = account.Lines(t, stub.OK(`{}`))
	require.ErrorContains(t, err, "no list")
}

func secret(key string) string { return "whsec_" + base64.StdEncoding.EncodeToString([]byte(key)) }

func TestWebhookMustBeFreshAndSignedWithAConfiguredSecret(t *testing.T) {
	const body = `{"type":"Transaction.Paid","data":{"storeId":"store-1","paymentId":"order-1"}}`
	read := func(settings, key string, age time.Duration) (adapters.Notification, error) {
		signer, err := standardwebhooks.NewWebhook(secret(key))
		require.NoError(t, err)
		signedAt := stub.Now.Add(-age)
		signature, err := signer.Sign("msg-1", signedAt, []byte(body))
		require.NoError(t, err)
		header := http.Header{"Webhook-Id": {"msg-1"}, "Webhook-Timestamp": {strconv.FormatInt(signedAt.Unix(), 10)}, "Webhook-Signature": {signature}}
		return with(settings).Open(t, stub.Routes{}).ReadNotification(header, []byte(body))
	}
	rotating := fmt.Sprintf("webhook_secret: [%q, %q]", secret("old"), secret("new"))

	for _, key := range []string{"old", "new"} {
		notification, err := read(rotating, key, 5*time.Minute)
		require.NoError(t, err)
		assert.Equal(t, adapters.Notification{ID: "msg-1", OrderID: "order-1", Code: "Transaction.Paid"}, notification)
	}
	notification, err := read(rotating+", store_id: store-2", "new", 0)
	require.NoError(t, err)
	assert.Empty(t, notification.OrderID, "another store's payment")

	_, err = read(rotating, "other", 0)
	require.ErrorIs(t, err, adapters.ErrForged)
	_, err = read(rotating, "new", 301*time.Second)
	require.ErrorIs(t, err, adapters.ErrForged)
	_, err = read(rotating, "new", -301*time.Second)
	require.ErrorIs(t, err, adapters.ErrForged)
	_, err = read("", "new", 0)
	require.ErrorIs(t, err, adapters.ErrForged)
}

func TestBadSettingIsNamedButNotShown(t *testing.T) {
	account.Refuses(t, "api_secret", `{store_id: hunter2}`)
	account.Refuses(t, "webhook_secret", `{api_secret: s, webhook_secret: "hunter2!"}`)
	account.Refuses(t, "accept_test_channels", `{api_secret: s, accept_test_channels: hunter2}`)
}
