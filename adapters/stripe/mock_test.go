package stripe_test

import (
	"bufio"
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
)

const mockVersion = "v0.203.0"

// stripe-mock holds each request against Stripe's OpenAPI file. Its answers are fixed, so only their status counts.
func TestRequestsFollowStripesOwnSpecification(t *testing.T) {
	seen := make(chan string, 100)
	proxy := httputil.NewSingleHostReverseProxy(startMock(t))
	proxy.ModifyResponse = func(response *http.Response) error {
		seen <- response.Status + " " + response.Request.URL.Path
		return nil
	}
	_, err := account.Open(t, proxy).Inquire(t.Context(), adapters.Lookup{OrderID: "order-1", GatewayRef: "pi_1"})
	require.NoError(t, err)

	assert.Equal(t, string(adapters.CancelAccepted), account.Cancel(t, proxy))

	// The mock has no second page, so the first comes from here, to see a request with a cursor too.
	_, _ = account.Lines(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Query().Has("limit") && !r.URL.Query().Has("starting_after") {
			stub.OK(`{"has_more":true,"data":[{"id":"txn_1","type":"payout"}]}`)(w, r)
			return
		}
		proxy.ServeHTTP(w, r)
	}))
	listPayoutsThrough(t, proxy)
	proxy.ServeHTTP(httptest.NewRecorder(), wrongRequest(t))

	close(seen)
	var answers []string
	for answer := range seen {
		answers = append(answers, answer)
	}
	assert.Equal(t, []string{
		"200 OK /v1/payment_intents/search",
		"200 OK /v1/payment_intents/pi_1",
		"200 OK /v1/refunds",
		"200 OK /v1/balance_transactions",
		"200 OK /v1/payouts",
		"200 OK /v1/balance_transactions",
		"400 Bad Request /v1/payment_intents/pi_wrong",
	}, answers)
}

// listPayoutsThrough shows each request to the mock, and answers it here, since the mock's payout cannot be listed.
func listPayoutsThrough(t *testing.T, mock http.Handler) {
	gateway := account.Connect(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		mock.ServeHTTP(httptest.NewRecorder(), r)
		if r.URL.Query().Has("payout") {
			stub.OK(`{"data":[]}`)(w, r)
			return
		}
		stub.OK(`{"data":[{"id":"po_1","automatic":true,"arrival_date":1772668800,"reconciliation_status":"completed"}]}`)(w, r)
	}))
	for _, err := range gateway.(adapters.Settler).Settlements(t.Context(), "2026-03-05", "2026-03-05") {
		require.NoError(t, err)
	}
}

// wrongRequest shows that the mock does object to a parameter that Stripe does not have.
func wrongRequest(t *testing.T) *http.Request {
	request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/v1/payment_intents/pi_wrong?order_id=1", nil)
	request.Header.Set("Authorization", "Bearer sk_test_simulated")
	return request
}

func startMock(t *testing.T) *url.URL {
	t.Helper()
	// Without the second address it would listen for HTTPS on every interface.
	mock := exec.CommandContext(t.Context(), installMock(t), "-http-addr", "127.0.0.1:0", "-https-addr", "127.0.0.1:0")
	output, err := mock.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, mock.Start())
	// The test's context ends before this runs, and kills the process.
	t.Cleanup(func() { _ = mock.Wait() })

	for lines := bufio.NewScanner(output); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "Listening for HTTP at address: "); found {
			go func() { _, _ = io.Copy(io.Discard, output) }()
			return &url.URL{Scheme: "http", Host: address}
		}
	}
	require.FailNow(t, "stripe-mock ended before it listened")
	return nil
}

// installMock builds the program once per machine, outside this module so that go.mod stays free of it.
func installMock(t *testing.T) string {
	t.Helper()
	cache, err := os.UserCacheDir()
	require.NoError(t, err)
	directory := filepath.Join(cache, "tieout", "stripe-mock-"+mockVersion)
	program := filepath.Join(directory, "stripe-mock")
	if _, err := os.Stat(program); err != nil {
		install := exec.CommandContext(t.Context(), "go", "install", "github.com/stripe/stripe-mock@"+mockVersion)
		install.Env = append(os.Environ(), "GOBIN="+directory)
		output, err := install.CombinedOutput()
		require.NoError(t, err, "install stripe-mock: %s", output)
	}
	return program
}
