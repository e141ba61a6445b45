// Package stub lets an adapter's tests answer it with bodies that no simulator would write.
package stub

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
)

// Now is the time on the clock of every gateway that this package opens: 10:15:31 in Korea.
var Now = time.Date(2026, 3, 2, 1, 15, 31, 0, time.UTC)

// Day is the Korean day that holds [Now].
var Day = adapters.Period{From: time.Date(2026, 3, 1, 15, 0, 0, 0, time.UTC), Until: time.Date(2026, 3, 2, 15, 0, 0, 0, time.UTC)}

// Gateway is an adapter that also reads notifications, lists records and checks its key.
type Gateway interface {
	adapters.Gateway
	adapters.Notifier
	adapters.Recorder
	adapters.Checker
}

// Account is a provider with its settings other than base_url, as entries of a YAML flow mapping.
type Account struct {
	Provider    adapters.Provider
	Credentials string
}

func (a Account) new(t *testing.T, settings string) (adapters.Gateway, error) {
	t.Helper()
	parsed, err := adapters.ParseSettings(settings)
	require.NoError(t, err)
	return a.Provider.NewGateway(adapters.Env{Settings: parsed, Client: adapters.NewClient(time.Minute), Now: func() time.Time { return Now }})
}

// Refuses requires an error that names the key, and does not repeat the value hunter2.
func (a Account) Refuses(t *testing.T, key, settings string) {
	t.Helper()
	_, err := a.new(t, settings)
	require.ErrorContains(t, err, key)
	require.NotContains(t, err.Error(), "hunter2")
}

// Open is [Account.Connect] for an adapter that is a whole [Gateway].
func (a Account) Open(t *testing.T, handler http.Handler) Gateway {
	t.Helper()
	gateway := a.Connect(t, handler)
	require.Implements(t, (*Gateway)(nil), gateway)
	return gateway.(Gateway)
}

// Connect returns a gateway whose requests go to the handler.
func (a Account) Connect(t *testing.T, handler http.Handler) adapters.Gateway {
	t.Helper()
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	gateway, err := a.new(t, fmt.Sprintf("{base_url: %q, %s}", server.URL, a.Credentials))
	require.NoError(t, err)
	return gateway
}

// Verdict asks the handler about a payment, and requires an answer.
func (a Account) Verdict(t *testing.T, handler http.Handler, lookup adapters.Lookup) adapters.Verdict {
	t.Helper()
	gateway := a.Connect(t, handler)
	answer, err := gateway.Inquire(t.Context(), lookup)
	require.NoError(t, err)
	return gateway.Interpret(answer)
}

// Fault asks the handler about a payment, and requires a fault.
func (a Account) Fault(t *testing.T, handler http.Handler, lookup adapters.Lookup) *adapters.Fault {
	t.Helper()
	_, err := a.Connect(t, handler).Inquire(t.Context(), lookup)
	var fault *adapters.Fault
	require.ErrorAs(t, err, &fault)
	return fault
}

// Lines lists [Day] from the handler, each line as "id reference amount", and after it its kind, "void" and "pending"
// where they hold.
func (a Account) Lines(t *testing.T, handler http.Handler) ([]string, error) {
	t.Helper()
	var lines []string
	for record, err := range a.Open(t, handler).Records(t.Context(), Day) {
		if err != nil {
			return lines, err
		}
		line := fmt.Sprint(record.ID, " ", record.Reference, " ", record.Money)
		if record.Kind != "" {
			line += " " + string(record.Kind)
		}
		if record.Void {
			line += " void"
		}
		if record.Pending {
			line += " pending"
		}
		lines = append(lines, line)
	}
	return lines, nil
}

// Refunds writes what a verdict says of refunds.
func Refunds(verdict adapters.Verdict) string {
	var failed int64
	var listed string
	for _, refund := range verdict.FailedRefunds {
		failed += refund.Amount
		if refund.Listed {
			listed = " and listed"
		}
	}
	return fmt.Sprintf("%s: %d refunded, %d pending, %d failed%s", verdict.Outcome, verdict.Refunded, verdict.RefundPending, failed, listed)
}

// Reply answers every request alike.
func Reply(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// OK answers every request with status 200.
func OK(body string) http.HandlerFunc { return Reply(http.StatusOK, body) }

// Routes serves each path with its handler.
type Routes map[string]http.Handler

func (routes Routes) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if handler, found := routes[r.URL.EscapedPath()]; found {
		handler.ServeHTTP(w, r)
		return
	}
	http.NotFound(w, r)
}

// Pages answers with each body in turn, and then with the last one for good.
func Pages(bodies ...string) http.HandlerFunc {
	waiting := make(chan string, len(bodies))
	for _, body := range bodies {
		waiting <- body
	}
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case body := <-waiting:
			OK(body)(w, r)
		default:
			OK(bodies[len(bodies)-1])(w, r)
		}
	}
}
