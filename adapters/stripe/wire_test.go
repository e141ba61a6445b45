package stripe_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"sync/atomic"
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

func paidOrder() *sim.Gateway {
	simulator := stripesim.New()
	simulator.Put(sim.Payment{OrderID: "order-1", Amount: 100, Currency: "USD", State: sim.Paid, At: stub.Now})
	return simulator
}

func TestRequestsPinTheAPIVersionAndExpandWhatIsRead(t *testing.T) {
	simulator := paidOrder()
	seen := make(chan string, 10)
	simulator.ChooseFault(func(r *http.Request) sim.Fault {
		assert.Equal(t, "2026-03-25.dahlia", r.Header.Get("Stripe-Version"))
		query, err := url.QueryUnescape(r.URL.Query().Encode())
		assert.NoError(t, err)
		seen <- r.URL.Path + "?" + query
		return sim.NoFault
	})
	account.Verdict(t, simulator, order)
	_, err := account.Lines(t, simulator)
	require.NoError(t, err)

	require.Len(t, seen, 3)
	assert.Equal(t, `/v1/payment_intents/search?limit=25&query=metadata["order_id"]:"order-1"`, <-seen)
	assert.Equal(t, "/v1/payment_intents/pi_sim1?expand[0]=latest_charge"+
		"&expand[1]=latest_charge.balance_transaction&expand[2]=latest_charge.refunds", <-seen)
	assert.Equal(t, "/v1/balance_transactions?created[gte]=1772377200&created[lt]=1772463600"+
		"&expand[0]=data.source&expand[1]=data.source.payment_intent&limit=100", <-seen)
}

func TestBaseURLMayHaveAPath(t *testing.T) {
	for path, prefix := range map[string]string{
		"/egress/stripe":     "/egress/stripe",
		"/egress/stripe/":    "/egress/stripe",
		"/egress/stripe/v1/": "/egress/stripe",
		"/v1":                "",
	} {
		t.Run(path, func(t *testing.T) {
			simulator := paidOrder()
			server := httptest.NewServer(http.StripPrefix(prefix, simulator))
			defer server.Close()
			settings, err := adapters.ParseSettings(simulator.Settings(server.URL + path))
			require.NoError(t, err)
			env := adapters.Env{Settings: settings, Client: adapters.NewClient(time.Minute), Now: time.Now}
			gateway, err := stripe.Provider().NewGateway(env)
			require.NoError(t, err)

			answer, err := gateway.Inquire(t.Context(), order)
			require.NoError(t, err)
			assert.Equal(t, adapters.Approved, gateway.Interpret(answer).Outcome)
		})
	}
}

func TestEvidenceKeepsItsStoredForm(t *testing.T) {
	const common = `"id":"pi_1","order_id":"order-1","status":"new","currency":"krw","amount":15000,` +
		`"amount_received":0,"created":1000`
	const plain = `"created":0,"amount_refunded":0`
	for _, c := range []struct{ sent, kept string }{
		{`"latest_charge":null,"next_action":null,"last_payment_error":null,"canceled_at":null`, ``},
		{`"canceled_at":9,"last_payment_error":{"code":"declined"}`, `,"canceled_at":9,"last_payment_error":"declined"`},
		{`"next_action":{"boleto_display_details":{"expires_at":1}}`, `,"expires_at":1`},
		{`"next_action":{"konbini_display_details":{"expires_at":2}}`, `,"expires_at":2`},
		{`"next_action":{"multibanco_display_details":{"expires_at":3}}`, `,"expires_at":3`},
		{`"next_action":{"oxxo_display_details":{"expires_after":4}}`, `,"expires_at":4`},
		{`"latest_charge":"ch_1"`, `,"latest_charge":{"id":"ch_1",` + plain + `}`},
		{`"latest_charge":{"id":"ch_1","balance_transaction":"txn_1"}`, `,"latest_charge":{"id":"ch_1",` + plain + `}`},
		{
			`"latest_charge":{"id":"ch_1","created":2,"amount_refunded":7,"disputed":true,
				"balance_transaction":{"id":"txn_1","created":3},"refunds":{"has_more":true,"data":[
				{"id":"re_1","status":"succeeded","amount":5,"created":4,"balance_transaction":"txn_2"}]}}`,
			`,"latest_charge":{"id":"ch_1","created":2,"amount_refunded":7,"disputed":true,
				"booked_at":3,"more_refunds":true,"refunds":[
				{"id":"re_1","status":"succeeded","amount":5,"created":4,"balance_transaction":"txn_2"}]}`,
		},
	} {
		answer, err := account.Open(t, intents(`"status":"new",`+c.sent)).Inquire(t.Context(), order)
		require.NoError(t, err)
		assert.JSONEq(t, `{"payment_intents":[{`+common+c.kept+`}]}`, string(answer.Body))
	}
}

func TestIntentThatTheListDidNotExpandIsFetchedOnce(t *testing.T) {
	const row = `{"id":%q,"type":"refund","created":%d,
		"source":{"object":"refund","amount":700,"currency":"krw","payment_intent":"pi_1"}}`
	var lookups atomic.Int64
	lines, err := account.Lines(t, stub.Routes{
		"/v1/balance_transactions": stub.Pages(
			fmt.Sprintf(`{"has_more":true,"data":[`+row+`]}`, "txn_1", stub.Now.Unix()),
			fmt.Sprintf(`{"data":[`+row+`]}`, "txn_2", stub.Now.Unix())),
		"/v1/payment_intents/pi_1": http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			lookups.Add(1)
			stub.OK(`{"id":"pi_1","status":"succeeded","metadata":{"order_id":"order-1"}}`)(w, r)
		}),
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"txn_1 order-1 -700 KRW", "txn_2 order-1 -700 KRW"}, lines)
	assert.EqualValues(t, 1, lookups.Load())
}
