// Package e2e_test runs the whole system as its users do, on real PostgreSQL and Redis and against the simulators.
package e2e_test

import (
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestMain(m *testing.M) { rig.Main(m) }

const (
	tossOnly = `gateways: {toss: {}}`
	// With this, only a notification can prompt an inquiry until the clock is moved.
	tossWaiting = `gateways: {toss: {notifies: [checkout], wait_for_notification: 10m}}`
	order       = "order-1001"
)

// newRig prepares a system for a test that runs in parallel with the others.
func newRig(t *testing.T, layers ...string) *rig.Rig {
	t.Helper()
	t.Parallel()
	return rig.New(t, layers...)
}

func orderNumber(n int) string { return fmt.Sprintf("order-%05d", n) }

func paymentPath(gateway, orderID string) string { return "/v1/payments/" + gateway + "/" + orderID }

// facts is a report's body for 48,000 won, with more fields.
func facts(more ...string) string {
	return "{" + strings.Join(append([]string{`"amount":48000,"currency":"KRW"`}, more...), ",") + "}"
}

func p(r *rig.Rig, gateway, orderID string) payment.Payment {
	r.T.Helper()
	return rig.Get[payment.Payment](r, paymentPath(gateway, orderID))
}

func untilStatus(r *rig.Rig, gateway, orderID string, status payment.Status) payment.Payment {
	r.T.Helper()
	r.Until(orderID+" is "+string(status), func() bool { return p(r, gateway, orderID).Status == status })
	return p(r, gateway, orderID)
}

// atGateway gives the gateway an order of 48,000 won.
func atGateway(r *rig.Rig, gateway, orderID string, state sim.State) {
	r.Gateways[gateway].Put(sim.Payment{OrderID: orderID, Amount: 48000, Currency: "KRW", State: state})
}

func notify(r *rig.Rig, gateway, orderID string) {
	r.T.Helper()
	require.NoError(r.T, r.Gateways[gateway].Notify(r.T.Context(), r.API.URL+"/notify/"+gateway, orderID))
}

// importUnknown reports that many payments at once, each in the state at the gateway.
func importUnknown(r *rig.Rig, gateway string, count int, state sim.State) {
	r.T.Helper()
	var file strings.Builder
	file.WriteString("gateway,order_id,amount,currency\n")
	for n := range count {
		atGateway(r, gateway, orderNumber(n), state)
		fmt.Fprintf(&file, "%s,%s,48000,KRW\n", gateway, orderNumber(n))
	}
	r.Must("import", "payments", r.File(file.String()))
}

// holdRequests keeps the chosen requests waiting at a simulator until release is called. Each sends on arrived.
func holdRequests(r *rig.Rig, faults *sim.Faults, chosen func(*http.Request) bool) (arrived <-chan struct{}, release func()) {
	arrivals, released := make(chan struct{}, 1000), make(chan struct{})
	faults.ChooseFault(func(request *http.Request) sim.Fault {
		if chosen(request) {
			arrivals <- struct{}{}
			<-released
		}
		return sim.NoFault
	})
	release = sync.OnceFunc(func() { close(released) })
	r.T.Cleanup(release)
	return arrivals, release
}

func anyRequest(*http.Request) bool { return true }
