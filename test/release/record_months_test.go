//go:build record

package release_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

var monthsConfig = []string{
	`{second_operator_above: {KRW: 1000000}, holidays: [KR]}`,
	`gateways: {portone: {cancels: true}, toss: {cancels: true}, stripe: {reconcile: {from: api, late_days: 0}}}`,
	`gateways: {nicepay: {reconcile: {from: file, late_days: 0}, settlement: {from: file, bank: operating, depositor: NICE,
		since: "2026-01-01", contract: [{since: "2026-01-01", rate: "3%", business_days: 1}]}}}`,
	`banks: {main: {reconcile: {from: api}}, operating: {adapter: file, settings: null, reconcile: {from: file, late_days: 0}}}`,
	`collection: {bank: main, mode: live}`,
}

// playMonths plays a system that cancels, offsets, checks its payouts and closes its months. January is closed, and
// February's close waits for a second operator.
func playMonths(t *testing.T) *scene {
	s := newScene(t, true, monthsConfig...)
	s.outside.Cancelling = []string{"portone", "toss"}
	s.Slack.SetStatus(http.StatusBadGateway)
	s.outside.Tokens["toss-only"] = s.act("token", "create", "toss-only", "--role", "producer", "--gateway", "toss")
	s.playAttempts()
	s.playLending()
	s.playDisputes()
	s.playSettlement()
	s.playRulesAndEntries()
	s.playUncheckedWithdrawal()
	s.settle()
	s.stop["scheduler"]()
	s.stop["worker"]()
	s.leaveCancelAndRefund()
	s.closeMonths()
	s.stop["server"]()
	return s
}

// send makes a request whose answer need not be a success.
func (s *scene) send(status int, method, path, body string) {
	s.T.Helper()
	got, answer := s.Send(method, path, body)
	require.Equal(s.T, status, got, answer)
}

func (s *scene) playAttempts() {
	const abandoned, approved = `,"if_approved":"cancel"`, `,"status":"approved"`
	s.atGateway("toss", "abandoned", 48000, sim.Paid)
	s.report("toss", "abandoned", 48000, abandoned+`,"group":"cart-1","metadata":{"channel":"app"}`)
	s.Gateways["toss"].Put(sim.Payment{OrderID: "cancel-refused", Amount: 48000, Currency: "KRW", State: sim.Paid, OnCancel: sim.CancelRefused})
	s.report("toss", "cancel-refused", 48000, abandoned)
	for _, orderID := range []string{"paid-twice", "cancel-waits"} {
		for _, ref := range []string{orderID + "-1", orderID + "-2"} {
			s.Gateways["toss"].Put(sim.Payment{OrderID: orderID, Ref: ref, Amount: 48000, Currency: "KRW", State: sim.Paid})
			s.report("toss", orderID, 48000, approved+fmt.Sprintf(`,"gateway_ref":%q`, ref))
		}
	}
	s.atGateway("toss", "tried-twice", 48000, sim.Paid)
	s.report("toss", "tried-twice", 48000, abandoned+`,"gateway_ref":"never-seen"`)
	for _, orderID := range []string{"refund-found", "refund-lost"} {
		s.atGateway("toss", orderID, 48000, sim.Paid)
		s.report("toss", orderID, 48000, approved)
	}
	s.Gateways["toss"].Refund("refund-found", 8000, time.Time{})
	s.Put("/v1/payments/toss/refund-found/refunds/return-1", `{"amount":8000}`)
	s.Put("/v1/payments/toss/refund-lost/refunds/return-1", `{"amount":8000}`)
	s.UntilCount(1, "payments WHERE status = 'cancelled'")
	untilReview(s.Rig, "unresolved_attempt", "tried-twice")
	untilReview(s.Rig, "unresolved_refund", "refund-lost")
}

func (s *scene) playLending() {
	s.addSeller("s-offset")
	for n, amount := range []int{2_000_000, 30000, 40000} {
		s.Put(fmt.Sprint("/v1/advances/a-offset-", n),
			fmt.Sprintf(`{"seller_id":"s-offset","amount":%d,"fee":500,"due_on":"2026-03-0%d"}`, amount, n+1))
	}
	s.Put("/v1/sellers/s-offset/offsets/reversed", `{"available":1000}`)
	s.Put("/v1/sellers/s-offset/offsets/reversed/reversal", `{"reason":"the payout was not made"}`)
	s.Put("/v1/sellers/s-offset/offsets/large", `{"available":2010000}`)
	s.send(http.StatusConflict, http.MethodPut, "/v1/sellers/s-offset/offsets/large/reversal", `{"reason":"the payout was not made"}`)
	s.Put("/v1/sellers/s-offset/repayments/transfer-1", `{"amount":60000,"reason":"by transfer"}`)

	s.grant("reduced", 3_000_000)
	s.send(http.StatusConflict, http.MethodPut, "/v1/advances/a-reduced/adjustments/1", `{"kind":"reduction","amount":2000000,"reason":"agreed"}`)

	s.grant("repaid-twice", 100000)
	s.Bank.Post("상점", 30000, s.Now().Add(-24*time.Hour))
	require.Equal(s.T, 1, s.Run("reconcile", "main", "--date", "2026-03-02").Status)
	credit := column(s.Rig, "SELECT reference FROM reviews WHERE source = 'main' AND kind = 'missing_in_ledger'")[0]
	s.decideAs("missing_in_ledger", credit, decision{Action: "book_outside", AdvanceID: "a-repaid-twice"}, "operator-1")
	s.Put("/v1/advances/a-repaid-twice/adjustments/1", `{"kind":"repayment","amount":30000,"reason":"by transfer"}`)
	s.collectWith(sim.NoFault, banksim.Behaviour{})
}

func (s *scene) playDisputes() {
	sold, later := rig.At("2026-03-01 12:00:00"), rig.At("2026-03-02 12:00:00")
	for orderID, sale := range map[string]sim.Payment{
		"disputed":     {Adjustments: []sim.Adjustment{{Category: "dispute", Amount: -48000, At: later}}},
		"dispute-lost": {Adjustments: []sim.Adjustment{{Category: "dispute", Amount: -48000, At: later}}},
		"odd-line":     {Adjustments: []sim.Adjustment{{Category: "new_category", Amount: -700, At: later}}},
		"refund-failed": {
			Refunds:  []sim.Refund{{ID: "re_1", Amount: 48000, At: sold.Add(time.Hour)}},
			Setbacks: map[string]sim.Setback{"re_1": {State: sim.RefundReturned, At: later}},
		},
	} {
		sale.OrderID, sale.Amount, sale.Currency, sale.State, sale.At = orderID, 48000, "KRW", sim.Paid, sold
		s.Gateways["stripe"].Put(sale)
		facts := `,"status":"approved","approved_at":"2026-03-01T12:00:00+09:00"`
		if sale.Refunds != nil {
			facts += `,"cancelled_amount":48000,"cancelled_at":"2026-03-01T13:00:00+09:00"`
		}
		s.report("stripe", orderID, 48000, facts)
	}
	require.Equal(s.T, 1, s.Run("reconcile", "stripe", "--from", "2026-03-01", "--to", "2026-03-02").Status)
	s.decideAs("dispute", "dispute-lost", decision{Action: "book_outside"}, "operator-1")
}

// playSettlement has one sale of 100,000 won for each cause. By contract, each is paid out on the next day.
func (s *scene) playSettlement() {
	const header = "order_id,kind,occurred_at,gross,fee,net,payout_date"
	ledger, lines := []string{"gateway,currency,status,order_id,amount,approved_at"}, []string{header}
	for _, sale := range []struct{ orderID, soldOn, settled string }{
		{"paid", "01-05", "3000,97000,2026-01-06"},
		{"dear", "02-02", "4000,96000,2026-02-03"},
		{"bad-sum", "02-03", "3000,90000,2026-02-04"},
		{"late", "02-04", "3000,97000,2026-02-06"},
		{"unpaid", "02-09", "3000,97000,2026-02-10"},
		{"short", "02-10", "3000,97000,2026-02-11"},
		{"changed", "02-11", "3000,97000,2026-02-12"},
		{"unsettled", "02-12", ""},
	} {
		ledger = append(ledger, fmt.Sprintf("nicepay,KRW,approved,%s,100000,2026-%s 12:00:00", sale.orderID, sale.soldOn))
		if sale.settled != "" {
			lines = append(lines, fmt.Sprintf("%s,sale,2026-%s 12:00:00,100000,%s", sale.orderID, sale.soldOn, sale.settled))
		}
	}
	lines = append(lines, "unreported,sale,2026-02-23 12:00:00,100000,3000,97000,2026-02-24")
	s.Must("import", "payments", "--opening", csvFile(s.Rig, ledger...))
	s.act("statement", "import", "nicepay", "--from", "2026-02-12", "--currency", "KRW",
		csvFile(s.Rig, "reference,amount,occurred_at", "unsettled,100000,2026-02-12 12:00:00"))
	s.act("settlement", "import", "nicepay", "--from", "2026-01-02", "--to", "2026-03-02", "--currency", "KRW", csvFile(s.Rig, lines...))
	s.act("settlement", "import", "nicepay", "--currency", "KRW",
		csvFile(s.Rig, header, "changed,sale,2026-02-11 12:00:00,100000,3500,96500,2026-02-12"))

	s.act("statement", "import", "operating", "--from", "2026-01-02", "--currency", "KRW",
		csvFile(s.Rig, "reference,amount,occurred_at", "another account,1,2026-01-02 10:00:00"))
	s.act("statement", "withdraw", "operating", column(s.Rig, "SELECT max(id) FROM uploads")[0], "--reason", "the wrong file")
	s.act("statement", "import", "operating", "--from", "2026-01-06", "--currency", "KRW",
		csvFile(s.Rig, "reference,amount,occurred_at", "NICE,97000,2026-01-06 10:00:00"))
	s.act("statement", "import", "operating", "--from", "2026-02-03", "--to", "2026-02-24", "--currency", "KRW", csvFile(s.Rig,
		"reference,amount,occurred_at", "NICE,96000,2026-02-03 10:00:00", "NICE,90000,2026-02-04 10:00:00",
		"NICE,123,2026-02-05 10:00:00", "NICE,97000,2026-02-06 10:00:00", "NICE,50000,2026-02-11 10:00:00",
		"NICE,97000,2026-02-12 10:00:00", "fee,-500,2026-02-13 10:00:00", "NICE,97000,2026-02-24 10:00:00"))
	s.settle()
	require.Equal(s.T, 1, s.Run("settlement", "check", "nicepay").Status)
}

func (s *scene) playRulesAndEntries() {
	const rule = `{"source":"operating","kind":"unrecorded_reversal","text":%q,"action":"book_outside","account":"bank_fees",
		"reason":"the bank's charges","max_amount":%d,"currency":"KRW","expires_on":"2026-12-31"}`
	s.send(http.StatusCreated, http.MethodPost, "/v1/rules", fmt.Sprintf(rule, "fee", 1000))
	s.UntilCount(1, "rule_decisions")
	s.send(http.StatusAccepted, http.MethodPost, "/v1/rules", fmt.Sprintf(rule, "charge", 2_000_000))

	const entry = `{"day":%q,"currency":"KRW","reason":"interest",
		"lines":[{"account":"interest_due","amount":%d},{"account":"interest_income","amount":-%[2]d}]}`
	s.Put("/v1/entries/small", fmt.Sprintf(entry, "2026-01-31", 70))
	s.send(http.StatusAccepted, http.MethodPut, "/v1/entries/large", fmt.Sprintf(entry, "2026-03-02", 2_000_000))
}

// playUncheckedWithdrawal has the bank fail each inquiry about a withdrawal that an operator has marked failed.
func (s *scene) playUncheckedWithdrawal() {
	s.grant("unchecked", 14000)
	s.collectWith(sim.Drop, banksim.Behaviour{})
	untilReview(s.Rig, "unresolved_withdrawal", s.reference("unchecked"))
	s.Advance(31 * time.Minute)
	s.decideAs("unresolved_withdrawal", s.reference("unchecked"), decision{Action: "mark_failed"}, "operator-1")
	bankRef := column(s.Rig, "SELECT bank_ref FROM withdrawals WHERE advance_id = 'a-unchecked'")[0]
	s.Bank.ChooseFault(func(request *http.Request) sim.Fault {
		body, _ := io.ReadAll(request.Body)
		if strings.Contains(string(body), bankRef) {
			return sim.ServerError
		}
		return sim.NoFault
	})
	s.Advance(24 * time.Hour)
	s.Until("the withdrawal is in review", func() bool {
		s.Advance(5 * time.Second)
		return s.Count("reviews WHERE kind = 'unchecked_withdrawal'") == 1
	})
}

// leaveCancelAndRefund leaves a cancel and a refund's inquiry that no worker has begun.
func (s *scene) leaveCancelAndRefund() {
	s.decideAs("paid_twice", "cancel-waits", decision{Action: "cancel"}, "operator-1")
	s.atGateway("portone", "refund-waits", 48000, sim.Paid)
	s.report("portone", "refund-waits", 48000, `,"status":"approved"`)
	s.Gateways["portone"].Refund("refund-waits", 8000, time.Time{})
	s.Put("/v1/payments/portone/refund-waits/refunds/return-1", `{"amount":8000}`)
}

func (s *scene) closeMonths() {
	for _, month := range []string{"2026-01", "2026-02"} {
		asked := s.Run("close", month, "--carry", "--reason", "the gateway has not answered", "--token", s.outside.Tokens["operator-1"])
		require.Equal(s.T, 1, asked.Status, asked)
		if month == "2026-01" {
			s.decideAs("requested_close", month, decision{Action: "approve"}, "operator-2")
		}
	}
	s.UntilCount(1, "closes")
}
