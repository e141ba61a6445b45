package e2e_test

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

// loggedFor sends a request that must be refused, and returns the line that the server logged under its id.
func loggedFor(r *rig.Rig, token, method, path, body string) (line string) {
	r.T.Helper()
	response, err := world.Client{URL: r.API.URL, Token: token}.Do(r.T.Context(), method, path, body)
	require.NoError(r.T, err)
	require.GreaterOrEqual(r.T, response.Status, http.StatusBadRequest, path)
	id := response.Header.Get("X-Request-Id")
	require.NotEmpty(r.T, id)
	r.Until("the refusal is logged", func() bool {
		line = regexp.MustCompile(".*request_id=" + id + ".*").FindString(r.Logs())
		return line != ""
	})
	return line
}

func TestEachRefusalIsLoggedWithItsCauseAndIDAndNoSecret(t *testing.T) {
	r := newRig(t, collecting, tossFromFile)
	r.Process("server")
	token, producer := r.API.Token, r.Must("token", "create", "shop", "--role", "producer")
	approve(r, order)
	const secret, account = "hunter2", "110-123-456789"
	for _, c := range []struct{ token, method, path, body, logged string }{
		{secret, "GET", "/v1/reviews?token=" + secret, "", `status=401 route="GET /v1/reviews".*send a valid token`},
		{producer, "GET", "/v1/journal", "", "status=403.*caller=shop.*one of the roles"},
		{token, "GET", "/v1/sellers/" + token, "", "status=404.*not found"},
		{token, "GET", "/v1/" + secret, "", "status=404.*no such route"},
		{token, "GET", "/v1/payments?day=" + secret + "&" + token, "", "status=422.*unknown query"},
		{token, "GET", "/v1/payments?gateway=" + secret, "", "status=422.*is not configured"},
		{token, "PUT", paymentPath("toss", order), `{"amount":1,"currency":"KRW"}`, "status=409.*" + order + ".*amount"},
		{token, "PUT", paymentPath("toss", order), `{"amount":1,"currency":"` + secret + `"}`, "status=422.*currency"},
		{token, "PUT", paymentPath("toss", order), `{"key":"` + secret, "status=400.*JSON"},
		{token, "PUT", "/v1/sellers/s", `{"name":"a","currency":"KRW","limit":1,"bank_account":{"` + account + `":"` + account + `"}}`, "status=422.*bank_account"},
		{token, "POST", "/v1/statements/toss", "reference,amount,currency,occurred_at\na,x" + account + ",KRW,2026-03-02\n", "status=422.*row 2"},
		{"", "POST", "/notify/toss?key=" + secret, secret, "status=400.*not a notification"},
		{"", "POST", "/reviews/1", secret, "status=401 route=console"},
	} {
		assert.Regexp(t, c.logged, loggedFor(r, c.token, c.method, c.path, c.body))
	}
	r.Exec("ALTER TABLE sellers RENAME TO gone")
	assert.Regexp(t, "level=ERROR.*status=503.*sellers.* does not exist", loggedFor(r, token, "GET", "/v1/sellers", ""))
	for _, private := range []string{secret, account, token, producer} {
		assert.NotContains(t, r.Logs(), private)
	}
}

func TestStrangersCannotFloodTheLogOrKeepAKnownCallerOutOfIt(t *testing.T) {
	r := newRig(t)
	r.Process("server")
	const flood = 1000
	for range flood {
		_, err := world.Client{URL: r.API.URL}.Do(t.Context(), http.MethodPost, "/notify/nobody", "")
		require.NoError(t, err)
	}
	loggedFor(r, r.API.Token, http.MethodGet, "/v1/sellers/nobody", "")
	assert.Less(t, strings.Count(r.Logs(), "request refused"), flood)
	assert.Contains(t, r.Logs(), "refusals_not_logged=")
}

func TestMetricsCountRequestsOutcomesAndTheTimeUntilSettled(t *testing.T) {
	r := newRig(t, tossOnly, "events: null")
	r.Process("server")
	r.Put(paymentPath("toss", order), facts())
	r.Advance(10 * time.Minute)
	approve(r, order)
	approve(r, order)
	approve(r, "never-unknown")
	r.Send(http.MethodGet, "/v1/made/up", "")
	r.Send("BREW", "/v1/made/up/too", "")
	// A transaction that does not commit counts nothing.
	r.Exec(`ALTER TABLE journal ADD CHECK (reference <> 'refused')`)
	status, _ := r.Send(http.MethodPut, paymentPath("toss", "refused"), facts(`"status":"approved"`))
	require.Equal(t, http.StatusServiceUnavailable, status)

	const put, settled = `tieout_http_requests_total{route="PUT /v1/payments/{gateway}/{order_id}"`, "tieout_payment_settle_duration_seconds"
	series := scrape(r, r.API.URL)
	for name, want := range map[string]float64{
		put + `,status="201"}`: 2, put + `,status="200"}`: 2, put + `,status="503"}`: 1,
		`tieout_http_requests_total{route="none",status="404"}`:           2,
		`tieout_outcomes_total{source="toss",type="payment.approved"}`:    2,
		`tieout_outcomes_total{source="toss",type="payment.failed"}`:      0,
		settled + `_count{settled_by="producer",source="toss"}`:           1,
		settled + `_bucket{settled_by="producer",source="toss",le="300"}`: 0,
		settled + `_bucket{settled_by="producer",source="toss",le="900"}`: 1,
	} {
		assert.Contains(t, series, name)
		assert.Equal(t, want, series[name], name)
	}
}
