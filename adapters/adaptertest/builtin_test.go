package adaptertest_test

import (
	"bytes"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
	"github.com/tieout/tieout/adapters/nicepay"
	"github.com/tieout/tieout/adapters/portone"
	"github.com/tieout/tieout/adapters/stripe"
	"github.com/tieout/tieout/adapters/toss"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/nicepaysim"
	"github.com/tieout/tieout/internal/sim/portonesim"
	"github.com/tieout/tieout/internal/sim/stripesim"
	"github.com/tieout/tieout/internal/sim/tosssim"
)

// The period starts at 06:00 in Korea, so it crosses a midnight there.
var (
	start  = time.Date(2026, 3, 1, 21, 0, 0, 0, time.UTC)
	period = adapters.Period{From: start, Until: start.Add(24 * time.Hour)}
	paidAt = start.Add(4*time.Hour + 15*time.Minute + 31*time.Second)
	dueAt  = start.Add(72 * time.Hour)
	now    = start.Add(30 * time.Hour)
)

// status is a documented status, the state of the simulator that goes with it, and what it must be read as.
type status struct {
	word    string
	state   sim.State
	outcome adapters.Outcome
	refunds []int64
}

type builtin struct {
	provider  adapters.Provider
	simulator func() *sim.Gateway
	statuses  []status
	notFound  string
	// refPrefix starts the simulator's own id of a payment.
	refPrefix string
	pageSize  int
	signed    bool
	// lookupsOfRefunded is how often a fetch looks a refunded virtual account up.
	lookupsOfRefunded int
	// undatedFailure says that the provider gives no time for a failure.
	undatedFailure bool
	// recordID is the id of a line that has this position in the list. Without it, lines keep the simulator's ids.
	recordID func(line line) string
}

type line struct {
	ref, simulatorID string
	position         int
	amount, left     int64
	at               time.Time
}

const orderAmount = 72624

var (
	partly = []int64{100, 2000}
	wholly = []int64{orderAmount}
)

var builtins = []builtin{{
	provider: toss.Provider(), simulator: tosssim.New, notFound: "NOT_FOUND_PAYMENT", refPrefix: "tpay-", pageSize: 5000,
	lookupsOfRefunded: 1,
	undatedFailure:    true,
	statuses: []status{
		{"READY", sim.Pending, adapters.Pending, nil},
		{"IN_PROGRESS", sim.Pending, adapters.Pending, nil},
		{"WAITING_FOR_DEPOSIT", sim.AwaitingDeposit, adapters.Pending, nil},
		{"DONE", sim.Paid, adapters.Approved, nil},
		{"PARTIAL_CANCELED", sim.Paid, adapters.Approved, partly},
		{"CANCELED", sim.Paid, adapters.Approved, wholly},
		{"CANCELED", sim.Cancelled, adapters.Cancelled, nil},
		{"ABORTED", sim.Failed, adapters.Failed, nil},
		{"EXPIRED", sim.Failed, adapters.Failed, nil},
	},
}, {
	provider: portone.Provider(), simulator: portonesim.New, notFound: "PAYMENT_NOT_FOUND", refPrefix: "attempt-", pageSize: 1000,
	lookupsOfRefunded: 1,
	signed:            true,
	recordID:          func(l line) string { return fmt.Sprint("event-", l.position) },
	statuses: []status{
		{"READY", sim.Pending, adapters.Pending, nil},
		{"PAY_PENDING", sim.Pending, adapters.Pending, nil},
		{"VIRTUAL_ACCOUNT_ISSUED", sim.AwaitingDeposit, adapters.Pending, nil},
		{"PAID", sim.Paid, adapters.Approved, nil},
		{"PARTIAL_CANCELLED", sim.Paid, adapters.Approved, partly},
		{"CANCELLED", sim.Paid, adapters.Approved, wholly},
		{"CANCELLED", sim.Cancelled, adapters.Cancelled, nil},
		{"FAILED", sim.Failed, adapters.Declined, nil},
	},
}, {
	provider: nicepay.Provider(), simulator: nicepaysim.New, notFound: "U107", refPrefix: "nicesim-", pageSize: 500,
	lookupsOfRefunded: 1,
	signed:            true,
	recordID: func(l line) string {
		at := l.at.UTC().Add(9 * time.Hour).Format("2006-01-02T15:04:05")
		switch {
		case l.amount > 0:
			return l.ref
		case l.left > 0:
			return l.simulatorID + ":partialCancelled:" + at
		default:
			return l.ref + ":cancelled:" + at
		}
	},
	statuses: []status{
		{"ready", sim.AwaitingDeposit, adapters.Pending, nil},
		{"paid", sim.Paid, adapters.Approved, nil},
		{"partialCancelled", sim.Paid, adapters.Approved, partly},
		{"cancelled", sim.Paid, adapters.Approved, wholly},
		{"cancelled", sim.Cancelled, adapters.Cancelled, nil},
		{"failed", sim.Failed, adapters.Failed, nil},
		{"expired", sim.Failed, adapters.Failed, nil},
	},
}, {
	provider: stripe.Provider(), simulator: stripesim.New, notFound: "no_payment_intent", refPrefix: "pi_sim", pageSize: 100,
	signed: true,
	statuses: []status{
		{"requires_payment_method", sim.Failed, adapters.Declined, nil},
		{"requires_confirmation", sim.Pending, adapters.Pending, nil},
		{"requires_action", sim.AwaitingDeposit, adapters.Pending, nil},
		{"processing", sim.Pending, adapters.Pending, nil},
		{"requires_capture", sim.Pending, adapters.Pending, nil},
		{"succeeded", sim.Paid, adapters.Approved, nil},
		{"succeeded", sim.Paid, adapters.Approved, partly},
		{"succeeded", sim.Paid, adapters.Approved, wholly},
		{"canceled", sim.Cancelled, adapters.Failed, nil},
	},
}}

func TestBuiltInAdaptersPassTheSuite(t *testing.T) {
	for _, b := range builtins {
		t.Run(b.provider.Name, func(t *testing.T) {
			t.Parallel()
			adaptertest.Run(t, b.harness(t, b.pageSize))
		})
	}
}

// stage fills a simulator, and keeps a harness in step with it.
type stage struct {
	builtin
	adaptertest.Harness
	gateway         *sim.Gateway
	payments, lines int
}

var credential = regexp.MustCompile(`(?:secret|key): "?([^",}]+)`)

func secretsOf(gateway *sim.Gateway) []string {
	secrets := []string{sim.CardNumber, sim.BuyerName, sim.BuyerEmail, sim.BuyerAccount, sim.PaymentSecret}
	for _, match := range credential.FindAllStringSubmatch(gateway.Settings(""), -1) {
		secrets = append(secrets, match[1])
	}
	return secrets
}

func (b builtin) harness(t *testing.T, furtherLines int) adaptertest.Harness {
	t.Helper()
	gateway := b.simulator()
	gateway.SetClock(func() time.Time { return now })
	s := stage{builtin: b, gateway: gateway, Harness: adaptertest.Harness{
		Provider: b.provider, Settings: gateway.Settings, Server: readsOrCancels(t, gateway), Now: now, Period: period,
		Secrets:  secretsOf(gateway),
		Unlisted: adapters.Lookup{OrderID: "order-unlisted", RequestedAt: paidAt},
		Payments: []adaptertest.Payment{{
			Lookup: adapters.Lookup{OrderID: "order-unheard-of", RequestedAt: paidAt},
			Want:   adapters.Verdict{Outcome: adapters.NotFound, Code: b.notFound},
		}},
	}}
	for _, status := range b.statuses {
		s.addStatus(status)
	}
	s.put(sim.Payment{OrderID: s.Unlisted.OrderID, Amount: 100, Currency: "KRW", State: sim.Paid, At: paidAt, RawStatus: "ON_HOLD"})
	for _, at := range []time.Time{start.Add(-time.Second), start, period.Until.Add(-time.Second), period.Until} {
		s.put(sim.Payment{OrderID: fmt.Sprint("edge-", at.Unix()), Amount: 100, Currency: "KRW", State: sim.Paid, At: at})
	}
	for number := range furtherLines {
		at := start.Add(time.Duration(number) * time.Second)
		s.put(sim.Payment{OrderID: fmt.Sprint("filler-", number), Amount: int64(1000 + number), Currency: "KRW", State: sim.Paid, At: at})
	}
	s.addNotifications(t)
	s.addAttempts()
	s.addSettlements(furtherLines)
	s.Cancels = cancelsAt(gateway)
	return s.Harness
}

func readsOrCancels(t *testing.T, gateway http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodGet && !sim.IsCancel(r) {
			t.Errorf("%s %s could move money", r.Method, r.URL.Path)
		}
		gateway.ServeHTTP(w, r)
	})
}

// cancelsAt makes payments to cancel, which are dated now and so lie outside the period.
func cancelsAt(gateway *sim.Gateway) *adaptertest.Cancels {
	return &adaptertest.Cancels{IsCancel: sim.IsCancel, NewPayment: func() adapters.Lookup {
		order := "order-" + rand.Text()
		gateway.Put(sim.Payment{OrderID: order, Amount: 9000, TaxFree: 1000, Currency: "KRW", State: sim.Paid})
		return adapters.Lookup{OrderID: order, GatewayRef: gateway.Ref(order), RequestedAt: now}
	}}
}

// addAttempts adds an order that was paid, and then tried again.
func (s *stage) addAttempts() {
	const order = "order-tried-twice"
	for _, state := range []sim.State{sim.Paid, sim.AwaitingDeposit} {
		status := s.statuses[slices.IndexFunc(s.statuses, func(status status) bool { return status.state == state })]
		ref := "attempt-" + string(state)
		s.gateway.Put(sim.Payment{OrderID: order, Ref: ref, Amount: 100, Currency: "KRW", State: state, At: now})
		want := adapters.Verdict{
			Outcome: status.outcome, Code: status.word, OrderID: order, GatewayRef: ref, Money: adapters.Money{Amount: 100, Currency: "KRW"},
		}
		if state == sim.Paid {
			want.At = now
		}
		s.Attempts = append(s.Attempts, adaptertest.Payment{Lookup: adapters.Lookup{OrderID: order, GatewayRef: ref}, Want: want})
	}
}

func (s *stage) addStatus(status status) {
	order := fmt.Sprintf("order-%d-%s", s.payments+1, status.word)
	payment := sim.Payment{OrderID: order, Amount: orderAmount, Currency: "USD", State: status.state, At: paidAt, RawStatus: status.word}
	want := adapters.Verdict{Outcome: status.outcome, Code: status.word, OrderID: order, Money: adapters.Money{Amount: orderAmount, Currency: "USD"}}
	if status.state == sim.AwaitingDeposit {
		payment.Deadline, want.Deadline = dueAt, dueAt
	}
	if status.outcome != adapters.Pending && (status.state != sim.Failed || !s.undatedFailure) {
		want.At = paidAt
	}
	for number, amount := range status.refunds {
		refund := sim.Refund{ID: fmt.Sprint(order, "-refund-", number), Amount: amount, At: paidAt.Add(time.Duration(number+1) * 8 * time.Hour)}
		payment.Refunds, want.Refunded = append(payment.Refunds, refund), want.Refunded+amount
		if s.recordID != nil {
			refund.ID = ""
		}
		want.Refunds = append(want.Refunds, adapters.Refund(refund))
	}
	want.GatewayRef = s.put(payment)
	s.Payments = append(s.Payments, adaptertest.Payment{Lookup: adapters.Lookup{OrderID: order, RequestedAt: paidAt}, Want: want})
}

// put adds the payment to the simulator and its lines to the harness, and returns the simulator's id for it.
func (s *stage) put(payment sim.Payment) string {
	s.gateway.Put(payment)
	s.payments++
	ref := fmt.Sprint(s.refPrefix, s.payments)
	if payment.State != sim.Paid {
		return ref
	}
	lines := []line{{ref: ref, simulatorID: fmt.Sprint("approval-", s.payments), amount: payment.Amount, left: payment.Amount, at: payment.At}}
	for _, refund := range payment.Refunds {
		lines = append(lines, line{ref: ref, simulatorID: refund.ID, amount: -refund.Amount, left: lines[len(lines)-1].left - refund.Amount, at: refund.At})
	}
	for _, line := range lines {
		s.lines++
		line.position = s.lines
		money := adapters.Money{Amount: line.amount, Currency: adapters.Currency(payment.Currency)}
		record := adapters.Record{ID: line.simulatorID, Reference: payment.OrderID, Money: money, OccurredAt: line.at}
		if s.recordID != nil {
			record.ID = s.recordID(line)
		}
		if period.Contains(line.at) {
			s.Records = append(s.Records, record)
		}
	}
	return ref
}

// addNotifications catches what the simulator sends, and forges each by making it about another of the gateway's ids.
func (s *stage) addNotifications(t *testing.T) {
	t.Helper()
	caught := make(chan adaptertest.Notification, 1)
	receiver := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		body, _ := io.ReadAll(r.Body)
		caught <- adaptertest.Notification{Header: r.Header, Body: body}
		w.Header().Set("Content-Type", "text/html")
		_, _ = io.WriteString(w, "OK")
	}))
	defer receiver.Close()

	for _, payment := range s.Payments[1:] {
		require.NoError(t, s.gateway.Notify(t.Context(), receiver.URL, payment.Lookup.OrderID))
		if len(caught) == 0 {
			continue
		}
		genuine := <-caught
		genuine.OrderID = payment.Lookup.OrderID
		s.Notifications = append(s.Notifications, genuine)
		if s.signed {
			ref := payment.Want.GatewayRef
			body := bytes.ReplaceAll(genuine.Body, []byte(ref), []byte(strings.ToUpper(ref)))
			s.Notifications = append(s.Notifications, adaptertest.Notification{Header: genuine.Header, Body: body, Forged: true})
		}
	}
}
