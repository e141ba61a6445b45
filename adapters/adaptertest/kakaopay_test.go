package adaptertest_test

import (
	"testing"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
	"github.com/tieout/tieout/adapters/kakaopay"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/kakaopaysim"
)

var kakaoPayStatuses = []status{
	{"READY", sim.Pending, adapters.Pending, nil},
	{"SEND_TMS", sim.Pending, adapters.Pending, nil},
	{"OPEN_PAYMENT", sim.Pending, adapters.Pending, nil},
	{"SELECT_METHOD", sim.Pending, adapters.Pending, nil},
	{"ARS_WAITING", sim.Pending, adapters.Pending, nil},
	{"AUTH_PASSWORD", sim.Pending, adapters.Pending, nil},
	{"FAIL_AUTH_PASSWORD", sim.Pending, adapters.Pending, nil},
	{"SUCCESS_PAYMENT", sim.Paid, adapters.Approved, nil},
	{"PART_CANCEL_PAYMENT", sim.Paid, adapters.Approved, partly},
	{"CANCEL_PAYMENT", sim.Paid, adapters.Approved, wholly},
	{"ISSUED_SID", sim.Failed, adapters.Failed, nil},
	{"QUIT_PAYMENT", sim.Cancelled, adapters.Failed, nil},
	{"FAIL_PAYMENT", sim.Failed, adapters.Failed, nil},
}

// kakaoPayHarness has every status as an attempt of one order, since KakaoPay is asked only by its own id.
func kakaoPayHarness() adaptertest.Harness {
	gateway := kakaopaysim.New()
	gateway.SetClock(func() time.Time { return now })
	gateway.Put(sim.Payment{OrderID: "order-unlisted", Ref: "unlisted", Amount: 100, State: sim.Paid, RawStatus: "ON_HOLD"})
	harness := adaptertest.Harness{
		Provider: kakaopay.Provider(), Settings: gateway.Settings, Server: gateway, Now: now, Cancels: cancelsAt(gateway),
		Secrets:  secretsOf(gateway),
		Unlisted: adapters.Lookup{OrderID: "order-unlisted", GatewayRef: "unlisted"},
		Payments: []adaptertest.Payment{
			{Lookup: adapters.Lookup{OrderID: "order-1", GatewayRef: "unheard-of"}, Want: adapters.Verdict{Code: "-721"}},
			{Lookup: adapters.Lookup{OrderID: "order-1"}, Want: adapters.Verdict{Code: "no_gateway_ref"}},
		},
		Unaskable: []adaptertest.Unaskable{
			{Lookup: adapters.Lookup{OrderID: "checkout", Origin: adapters.Checkout}, Want: adapters.NeedsGatewayRef},
			{Lookup: adapters.Lookup{OrderID: "recurring", Origin: adapters.Recurring}, Want: adapters.NeverAskable},
		},
	}
	harness.Cancels.NoKey = true
	for _, status := range kakaoPayStatuses {
		tid := "T-" + status.word
		payment := sim.Payment{OrderID: "order-1", Ref: tid, Amount: orderAmount, State: status.state, RawStatus: status.word}
		want := adapters.Verdict{
			Outcome: status.outcome, Code: status.word, OrderID: "order-1", GatewayRef: tid,
			Money: adapters.Money{Amount: orderAmount, Currency: "KRW"},
		}
		switch status.outcome {
		case adapters.Approved:
			want.At = now
		case adapters.Pending:
			want.Deadline = now.Add(30 * time.Minute)
		}
		for _, amount := range status.refunds {
			payment.Refunds = append(payment.Refunds, sim.Refund{Amount: amount})
			want.Refunds, want.Refunded = append(want.Refunds, adapters.Refund{Amount: amount, At: now}), want.Refunded+amount
		}
		gateway.Put(payment)
		harness.Payments = append(harness.Payments, adaptertest.Payment{Lookup: adapters.Lookup{OrderID: "order-1", GatewayRef: tid}, Want: want})
	}
	harness.Attempts = harness.Payments[len(harness.Payments)-2:]
	return harness
}

func TestKakaoPayPassesTheSuite(t *testing.T) { adaptertest.Run(t, kakaoPayHarness()) }
