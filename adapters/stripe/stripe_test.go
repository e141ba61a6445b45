package stripe_test

import (
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/stripe"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/stripesim"
)

var (
	account = with("")
	order   = adapters.Lookup{OrderID: "order-1"}
)

const searchPath = "/v1/payment_intents/search"

func with(settings string) stub.Account {
	return stub.Account{Provider: stripe.Provider(), Credentials: "secret_key: sk_test_simulated, " + settings}
}

// intents serves pi_1, pi_2 and so on, from a search whose index still has them all as processing.
func intents(fields ...string) stub.Routes {
	routes := stub.Routes{}
	var hits []string
	for index, own := range fields {
		common := fmt.Sprintf(`{"id":"pi_%d","amount":15000,"currency":"krw","created":1000,"metadata":{"order_id":"order-1"},`, index+1)
		routes[fmt.Sprint("/v1/payment_intents/pi_", index+1)] = stub.OK(common + own + "}")
		hits = append(hits, common+own+`,"status":"processing"}`)
	}
	routes[searchPath] = stub.OK(`{"data":[` + strings.Join(hits, ",") + `]}`)
	return routes
}

func TestOrderWithSeveralIntentsIsJudgedByAllOfThem(t *testing.T) {
	const (
		succeeded = `"status":"succeeded"`
		canceled  = `"status":"canceled","canceled_at":9000`
		declined  = `"status":"requires_payment_method"`
	)
	for _, c := range []struct {
		intents []string
		outcome adapters.Outcome
		code    string
		ref     string
	}{
		{[]string{canceled, succeeded, declined}, adapters.Approved, "succeeded", "pi_2"},
		{[]string{succeeded, succeeded}, adapters.Unclear, "succeeded:more_than_once", "pi_1"},
		{[]string{canceled, `"status":"requires_action"`, declined}, adapters.Pending, "requires_action", "pi_2"},
		{[]string{canceled, `"status":"new_status"`}, adapters.Unclear, "new_status", "pi_2"},
		{[]string{canceled, declined}, adapters.Declined, "requires_payment_method", "pi_2"},
		{[]string{declined, declined + `,"latest_charge":{"id":"ch_1","created":2000}`}, adapters.Declined, "requires_payment_method", "pi_2"},
		{[]string{succeeded + `,"metadata":{"order_id":"ORDER-1"}`, canceled}, adapters.Failed, "canceled", "pi_2"},
	} {
		verdict := account.Verdict(t, intents(c.intents...), order)
		assert.Equal(t, []any{c.outcome, c.code, c.ref}, []any{verdict.Outcome, verdict.Code, verdict.GatewayRef}, c.intents)
	}
}

func TestIntentThatWasNeverTriedIsDatedByItsCreation(t *testing.T) {
	assert.EqualValues(t, 1000, account.Verdict(t, intents(`"status":"requires_payment_method"`), order).At.Unix())
}

func TestKnownIntentIsFoundWhileTheSearchLags(t *testing.T) {
	routes := intents(`"status":"succeeded"`)
	routes["/v1/payment_intents/pi_other"] = stub.Reply(404, `{"error":{"code":"resource_missing"}}`)
	known, mistaken := adapters.Lookup{OrderID: "order-1", GatewayRef: "pi_1"}, adapters.Lookup{OrderID: "order-1", GatewayRef: "pi_other"}
	assert.Equal(t, adapters.Approved, account.Verdict(t, routes, known).Outcome, "one intent, reached both ways")
	assert.Equal(t, adapters.Approved, account.Verdict(t, routes, mistaken).Outcome)

	routes[searchPath] = stub.OK(`{"data":[]}`)
	assert.Equal(t, adapters.NotFound, account.Verdict(t, routes, order).Outcome)
	assert.Equal(t, adapters.Approved, account.Verdict(t, routes, known).Outcome)
	assert.Equal(t, adapters.Verdict{Code: "resource_missing"}, account.Verdict(t, routes, mistaken))
}

func TestOnlyCompletedRefundsCount(t *testing.T) {
	const some = `{"status":"pending","amount":300},{"status":"failed","amount":40},{"status":"succeeded","amount":5000}`
	for charge, refunded := range map[string]int64{
		`null`:                     0,
		`"ch_1"`:                   0,
		`{"amount_refunded":5000}`: 5000,
		`{"amount_refunded":5300,"refunds":{"data":[` + some + `]}}`:                 5000,
		`{"amount_refunded":6300,"refunds":{"has_more":true,"data":[` + some + `]}}`: 6000,
	} {
		verdict := account.Verdict(t, intents(`"status":"succeeded","latest_charge":`+charge), order)
		assert.Equal(t, adapters.Approved, verdict.Outcome, charge)
		assert.Equal(t, refunded, verdict.Refunded, charge)
	}
}

func TestApprovalIsForWhatWasCollectedInISOMinorUnits(t *testing.T) {
	for fields, want := range map[string]adapters.Money{
		`"amount_received":9000`:        {Amount: 9000, Currency: "KRW"},
		`"currency":"isk"`:              {Amount: 150, Currency: "ISK"},
		`"currency":"ugx","amount":150`: {},
	} {
		assert.Equal(t, want, account.Verdict(t, intents(`"status":"succeeded",`+fields), order).Money, fields)
	}
}

func TestOrderIDCannotBreakOutOfTheSearch(t *testing.T) {
	const odd = `a\" OR status:"succeeded`
	simulator := stripesim.New()
	simulator.Put(sim.Payment{OrderID: odd, Amount: 100, Currency: "USD", State: sim.Paid})
	assert.Equal(t, odd, account.Verdict(t, simulator, adapters.Lookup{OrderID: odd}).OrderID)
	assert.Equal(t, "impossible_order_id", account.Verdict(t, simulator, adapters.Lookup{OrderID: strings.Repeat("a", 501)}).Code)
}

func TestErrorsThatConcernOneRequestAreUnclearAndTheRestAreFaults(t *testing.T) {
	problem := func(status int, code string) http.Handler {
		return stub.Reply(status, `{"error":{"type":"invalid_request_error","code":"`+code+`","message":"sk_test_simulated"}}`)
	}
	assert.Equal(t, adapters.KeyRejected, account.Fault(t, problem(403, ""), order).Kind)
	assert.Equal(t, adapters.RateLimited, account.Fault(t, problem(400, "rate_limit"), order).Kind)
	assert.Equal(t, adapters.Unavailable, account.Fault(t, problem(424, ""), order).Kind)
	assert.Equal(t, adapters.Verdict{Code: "invalid_request_error"}, account.Verdict(t, problem(400, ""), order))
	assert.Equal(t, adapters.Verdict{Code: "too_many_intents"}, account.Verdict(t, stub.OK(`{"has_more":true,"data":[]}`), order))
	assert.Equal(t, adapters.Verdict{Code: "unreadable_answer"}, account.Verdict(t, intents(`"amount":"much"`), order))
}

func TestRecordsListEveryPaymentEvenWithoutAnOrderID(t *testing.T) {
	row := func(id, kind, source string) string {
		return fmt.Sprintf(`{"id":%q,"type":%q,"created":%d,"amount":1,"currency":"usd","source":{"amount":700,"currency":"krw",%s}}`,
			id, kind, stub.Now.Unix(), source)
	}
	routes := intents(`"status":"succeeded"`)
	routes["/v1/balance_transactions"] = stub.Pages(
		`{"has_more":true,"data":[`+row("txn_0", "payout", `"object":"payout"`)+`]}`,
		`{"data":[`+strings.Join([]string{
			row("txn_1", "payment", `"object":"charge","amount_captured":600,"payment_intent":"pi_1"`),
			row("txn_2", "charge", `"object":"charge","id":"ch_bare"`),
			row("txn_3", "refund", `"object":"refund","payment_intent":{"id":"pi_bare","metadata":{}}`),
			row("txn_4", "refund_failure", `"object":"refund","payment_intent":{"id":"pi_bare","metadata":{}}`),
		}, ",")+`]}`)
	lines, err := account.Lines(t, routes)
	require.NoError(t, err)
	assert.Equal(t, []string{"txn_1 order-1 600 KRW", "txn_2 ch_bare 700 KRW", "txn_3 pi_bare -700 KRW", "txn_4 pi_bare 700 KRW refund_failure"}, lines)

	_, err = account.Lines(t, stub.OK(`{"data":[{"id":"txn_1","type":"charge","source":"ch_1"}]}`))
	assert.ErrorContains(t, err, "neither a charge nor a refund")
}

func TestEventMustBeFreshAndSignedWithAConfiguredSecret(t *testing.T) {
	body := []byte(`{"id":"evt_1","type":"charge.refunded","data":{"object":{"object":"charge","metadata":{"cart":"order-1"}}}}`)
	sign := func(secret string, age time.Duration) string {
		signedAt := stub.Now.Add(-age).Unix()
		mac := hmac.New(sha256.New, []byte(secret))
		_, _ = fmt.Fprintf(mac, "%d.%s", signedAt, body)
		return fmt.Sprintf("t=%d,v1=%x", signedAt, mac.Sum(nil))
	}
	read := func(account stub.Account, signature string) (adapters.Notification, error) {
		return account.Open(t, stub.Routes{}).ReadNotification(http.Header{"Stripe-Signature": {signature}}, body)
	}
	rotating := with("order_id_key: cart, webhook_secret: [whsec_old, whsec_new]")

	notification, err := read(rotating, sign("whsec_new", time.Minute))
	require.NoError(t, err)
	assert.Equal(t, adapters.Notification{ID: "evt_1", OrderID: "order-1", Code: "charge.refunded"}, notification)

	stale, freshTime := sign("whsec_new", time.Hour), fmt.Sprint("t=", stub.Now.Unix())
	for _, signature := range []string{"", sign("whsec_other", 0), stale, freshTime + "," + stale, stale + "," + freshTime} {
		_, err = read(rotating, signature)
		require.ErrorIs(t, err, adapters.ErrForged, signature)
	}
	_, err = read(account, sign("", 0))
	assert.ErrorIs(t, err, adapters.ErrForged, "with no secret configured")
}

func TestSignatureHeaderNeedsATimeAndOneMatchingV1(t *testing.T) {
	const (
		signedAt = "t=1772414131"
		digest   = "49052521500a3d56c682b9388bedba39e98c4bd1b38c3f357af3f537c21abc08"
	)
	gateway := with(`webhook_secret: "<signing secret>"`).Open(t, stub.Routes{})
	for signature, genuine := range map[string]bool{
		signedAt + ",v1=" + digest:                   true,
		"v1=" + digest + "," + signedAt:              true,
		signedAt + ",v1=" + strings.ToUpper(digest):  true,
		signedAt + ",v0=00,v1=zz,v1=00,v1=" + digest: true,
		signedAt + ",v0=" + digest:                   false,
		signedAt + ",v1=" + digest + "zz":            false,
		signedAt + ",v1=" + digest + ",":             false,
		signedAt + ",v1=" + digest + ",a=b=c":        false,
		signedAt + ",v1=":                            false,
		"t=1772414132,v1=" + digest:                  false,
		"t=soon," + signedAt + ",v1=" + digest:       false,
		"v1=" + digest:                               false,
	} {
		_, err := gateway.ReadNotification(http.Header{"Stripe-Signature": {signature}}, []byte(`{"id":"evt_1"}`))
		assert.Equal(t, genuine, err == nil, signature)
	}
}

func TestBadSettingIsNamedButNotShown(t *testing.T) {
	account.Refuses(t, "secret_key", `{webhook_secret: hunter2}`)
	account.Refuses(t, "webhook_secret", `{secret_key: hunter2, webhook_secret: [""]}`)
	account.Refuses(t, "order_id_key", `{secret_key: k, order_id_key: "hunter2]"}`)
}
