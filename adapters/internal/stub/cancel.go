package stub

import (
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
)

// CancelRequest is what [Account.Cancel] asks for.
var CancelRequest = adapters.CancelRequest{
	Lookup:    adapters.Lookup{OrderID: "order-1", GatewayRef: "ref-1"},
	Remaining: 15000, Key: "cancel-key-0000001", Reason: "late approval",
}

// Cancel sends [CancelRequest] to the handler, and returns the outcome, or "fault: " and the fault's kind.
func (a Account) Cancel(t *testing.T, handler http.Handler) string {
	t.Helper()
	reply, err := a.Connect(t, handler).(adapters.Canceller).Cancel(t.Context(), CancelRequest)
	if err != nil {
		return "fault: " + string(adapters.AsFault(err).Kind)
	}
	return string(reply.Outcome)
}

// CancelCase is a response to a cancel, and what [Account.Cancel] must make of it. Unclear is the empty text.
type CancelCase struct {
	Status     int
	Body, Want string
}

// ReadsCancels checks each case. The response is served at cancelPath, and lookups at every other path.
func (a Account) ReadsCancels(t *testing.T, cancelPath string, lookups http.Handler, cases []CancelCase) {
	t.Helper()
	for _, c := range cases {
		assert.Equal(t, c.Want, a.Cancel(t, beside(cancelPath, Reply(c.Status, c.Body), lookups)), c.Body)
	}
}

// SentCancel returns the method, the Idempotency-Key and the body of the request that reaches cancelPath.
func (a Account) SentCancel(t *testing.T, cancelPath string, lookups http.Handler) string {
	t.Helper()
	sent := make(chan string, 1)
	a.Cancel(t, beside(cancelPath, func(_ http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		sent <- fmt.Sprintf("%s [%s] %s", r.Method, r.Header.Get("Idempotency-Key"), body)
	}, lookups))
	if len(sent) == 0 {
		return ""
	}
	return <-sent
}

func beside(cancelPath string, cancel http.HandlerFunc, lookups http.Handler) http.Handler {
	mux := http.NewServeMux()
	mux.Handle(cancelPath, cancel)
	if lookups != nil {
		mux.Handle("/", lookups)
	}
	return mux
}
