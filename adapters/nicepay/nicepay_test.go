package nicepay_test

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
	"github.com/tieout/tieout/adapters/nicepay"
)

var (
	account  = stub.Account{Provider: nicepay.Provider(), Credentials: "client_key: c, secret_key: <secret key>"}
	order    = adapters.Lookup{OrderID: "order-1"}
	notFound = stub.Reply(404, `{"resultCode":"U107"}`)
)

func payment(fields string) http.Handler {
	return stub.OK(`{"resultCode":"0000","tid":"tid-1","orderId":"order-1","currency":"KRW","amount":15000,
		"paidAt":"2026-03-02T10:15:31.000+0900",` + fields + `}`)
}

func TestRefundsAreReadFromWhatIsThereAndNeverInvented(t *testing.T) {
	for _, c := range []struct {
		name, fields string
		outcome      adapters.Outcome
		refunded     int64
	}{
		{"no balance", `"status":"paid"`, adapters.Approved, 0},
		{"a balance alone", `"status":"partialCancelled","balanceAmt":10000`, adapters.Approved, 5000},
		{"cancels alone", `"status":"partialCancelled","cancels":[{"amount":300}]`, adapters.Approved, 300},
		{"only the last cancel", `"status":"partialCancelled","balanceAmt":10000,"cancels":[{"amount":300}]`, adapters.Approved, 5000},
		{"cancels beyond the balance", `"status":"partialCancelled","balanceAmt":14900,"cancels":[{"amount":300}]`, adapters.Unclear, 0},
		{"a refund of unknown size", `"status":"partialCancelled"`, adapters.Unclear, 0},
		{"cancelled, never paid", `"status":"cancelled","paidAt":"0"`, adapters.Cancelled, 0},
		{"an unpaid virtual account with its paidAt", `"status":"ready","payMethod":"vbank"`, adapters.Pending, 0},
	} {
		verdict := account.Verdict(t, payment(c.fields), order)
		assert.Equal(t, c.outcome, verdict.Outcome, c.name)
		assert.Equal(t, c.refunded, verdict.Refunded, c.name)
	}
}

func TestErrorsAreJudgedByTheirCodeNotTheirStatus(t *testing.T) {
	assert.Equal(t, adapters.KeyRejected, account.Fault(t, stub.Reply(404, `{"resultCode":"U316"}`), order).Kind)
	assert.Equal(t, adapters.RateLimited, account.Fault(t, stub.OK(`{"resultCode":"A246"}`), order).Kind)
	assert.Equal(t, adapters.Unavailable, account.Fault(t, stub.OK(`{"resultCode":"9999"}`), order).Kind)
	assert.Equal(t, adapters.NotFound, account.Verdict(t, stub.OK(`{"resultCode":"U126"}`), order).Outcome)
	assert.Equal(t, adapters.Verdict{Code: "U503"}, account.Verdict(t, payment(`"resultCode":"U503","status":"paid"`), order))
	assert.Equal(t, adapters.Verdict{Code: "impossible_order_id"},
		account.Verdict(t, stub.Reply(500, ""), adapters.Lookup{OrderID: strings.Repeat("가", 22)}))
}

func TestOrderNearMidnightIsSoughtOnBothDays(t *testing.T) {
	byDate := func(answers map[string]http.Handler) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if answer, found := answers[r.URL.Query().Get("orderDate")]; found {
				answer.ServeHTTP(w, r)
				return
			}
			notFound(w, r)
		}
	}
	paid, failed := payment(`"status":"paid"`), payment(`"status":"failed"`)
	at := func(moment time.Time) adapters.Lookup {
		return adapters.Lookup{OrderID: "order-1", RequestedAt: moment}
	}
	justBefore, justAfter := at(stub.Day.From.Add(-time.Minute)), at(stub.Day.From.Add(time.Minute))

	assert.Equal(t, adapters.Approved, account.Verdict(t, byDate(map[string]http.Handler{"20260301": failed, "20260302": paid}), justBefore).Outcome)
	assert.Equal(t, adapters.Approved, account.Verdict(t, byDate(map[string]http.Handler{"20260301": paid}), justAfter).Outcome)
	assert.Equal(t, adapters.Failed, account.Verdict(t, byDate(map[string]http.Handler{"20260301": failed}), justBefore).Outcome)
	assert.Equal(t, adapters.NotFound, account.Verdict(t, byDate(map[string]http.Handler{"20260301": paid}), at(stub.Now)).Outcome)
}

func TestKnownTransactionIDFindsAnOrderFiledUnderAnotherDate(t *testing.T) {
	routes := stub.Routes{"/v1/payments/find/order-1": notFound, "/v1/payments/tid-1": payment(`"status":"paid"`)}
	assert.Equal(t, adapters.Approved, account.Verdict(t, routes, adapters.Lookup{OrderID: "order-1", GatewayRef: "tid-1"}).Outcome)
}

func list(more bool, rows ...string) string {
	return fmt.Sprintf(`{"resultCode":"0000","pagination":{"hasMore":%t,"nextSequence":2},"transactions":[%s]}`, more, strings.Join(rows, ","))
}

func row(tid, orderID, status string) string {
	return fmt.Sprintf(`{"tid":%q,"originalTid":"tid-1","orderId":%q,"currency":"KRW","amount":15000,
		"transactionStatus":%q,"transactionAt":"2026-03-02T11:00:00"}`, tid, orderID, status)
}

func TestCancelRowIsCompletedFromItsPayment(t *testing.T) {
	cancel := row("tid-2", "cancel-request-7", "partialCancelled")
	for _, rows := range [][]string{{row("tid-1", "order-1", "paid"), cancel}, {cancel}} {
		lines, err := account.Lines(t, stub.Routes{
			"/v1/transactions":   stub.OK(list(false, rows...)),
			"/v1/payments/tid-1": payment(`"status":"partialCancelled","cancels":[{"tid":"tid-2","amount":5000}]`),
		})
		require.NoError(t, err)
		assert.Equal(t, []string{"tid-1 order-1 15,000 KRW", "tid-2:partialCancelled:2026-03-02T11:00:00 order-1 -5,000 KRW"}, lines)
	}
}

func TestRowsStandAsTheyAreWhereThePaymentIsNotFound(t *testing.T) {
	lines, err := account.Lines(t, stub.Routes{
		"/v1/transactions":   stub.OK(list(false, row("tid-1", "order-1", "vbankCreate"), row("tid-1", "order-1", "canceled"))),
		"/v1/payments/tid-1": notFound,
	})
	require.NoError(t, err)
	assert.Equal(t, []string{
		"tid-1:vbankCreate:2026-03-02T11:00:00 order-1 15,000 KRW void",
		"tid-1:canceled:2026-03-02T11:00:00 order-1 -15,000 KRW",
	}, lines)
}

func TestListThatCannotBeReadToItsEndIsAnError(t *testing.T) {
	for body, want := range map[string]string{
		list(true): "does not advance",
		list(false, row("tid-1", "order-1", "held")): "unlisted status",
		`{"resultCode":"0000"}`:                      "whether the list goes on",
		`{"resultCode":"U100"}`:                      "U100",
	} {
		_, err := account.Lines(t, stub.OK(body))
		assert.ErrorContains(t, err, want)
	}
}

func TestWebhookIsVerifiedAndAnsweredWithOK(t *testing.T) {
	const genuine = `{"tid":"tid-example-0001","orderId":"order-1","status":"paid","amount":15000,"ediDate":"2026-03-02T10:20:00.123+0900",
		"signature":"85aa11ecd94f314b42ba32ff7e9282aa6c93cf6518f92e2d790ef93cf1bb93bf"}`
	gateway := account.Open(t, stub.Routes{})

	read, err := gateway.ReadNotification(nil, []byte(genuine))
	require.NoError(t, err)
	assert.Equal(t, adapters.Notification{ID: read.ID, OrderID: "order-1", Code: "paid", Reply: "OK", ReplyType: "text/html"}, read)

	read, err = gateway.ReadNotification(nil, []byte(`{}`))
	require.NoError(t, err)
	assert.Equal(t, adapters.Notification{Reply: "OK", ReplyType: "text/html"}, read, "the test call of a registration")

	for _, forged := range []string{strings.Replace(genuine, "15000", "15001", 1), `{"orderId":"order-1"}`} {
		_, err = gateway.ReadNotification(nil, []byte(forged))
		assert.ErrorIs(t, err, adapters.ErrForged)
	}
}

func TestBadSettingIsNamedButNotShown(t *testing.T) {
	account.Refuses(t, "client_key", `{secret_key: hunter2}`)
	account.Refuses(t, "secret_key", `{client_key: hunter2}`)
}
