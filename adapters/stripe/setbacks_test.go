package stripe_test

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/simtest"
	"github.com/tieout/tieout/internal/sim/stripesim"
)

func linesOf(t *testing.T, payments ...sim.Payment) []string {
	t.Helper()
	lines, err := account.Lines(t, simtest.Holding(stripesim.New(), payments...))
	require.NoError(t, err)
	return lines
}

func verdictOf(t *testing.T, payment sim.Payment) adapters.Verdict {
	t.Helper()
	return account.Verdict(t, simtest.Holding(stripesim.New(), payment), order)
}

func TestLinesAreClassifiedByCategoryAndAnUnknownOneIsShown(t *testing.T) {
	payment := simtest.Paid("order-1")
	for number, category := range []string{"dispute", "dispute_reversal", "payout", "new_category", "fee"} {
		amount := int64(-50 + number%2*100)
		payment.Adjustments = append(payment.Adjustments, sim.Adjustment{Category: category, Amount: amount, At: stub.Now})
	}
	assert.Equal(t, []string{
		"adjustment-1-4 adjustment-1-4 1.00 SGD unclassified",
		"adjustment-1-2 order-1 50 KRW dispute_reversal",
		"adjustment-1-1 order-1 -50 KRW dispute",
		"approval-1 order-1 100 KRW",
	}, linesOf(t, payment))
}

func TestDisputeLinesThatDoNotFitTheirDispute(t *testing.T) {
	const dispute = `{"id":"dp_1","object":"dispute","amount":5000,"currency":"usd"}`
	for fields, want := range map[string][]string{
		`"dispute_reversal","amount":2000,"source":` + dispute: {"txn_1 dp_1 20.00 USD dispute_reversal"},
		`"dispute","amount":0,"source":` + dispute:             nil,
		`"dispute","amount":-1500,"source":null`:               {"txn_1 txn_1 -15.00 USD unclassified"},
		`"dispute","amount":1500,"source":` + dispute:          {"txn_1 txn_1 15.00 USD unclassified"},
	} {
		lines, err := account.Lines(t, stub.OK(fmt.Sprintf(
			`{"data":[{"id":"txn_1","type":"adjustment","currency":"usd","created":%d,"reporting_category":%s}]}`, stub.Now.Unix(), fields)))
		require.NoError(t, err)
		assert.Equal(t, want, lines, fields)
	}
}

func TestRefundThatIsUnderWayOrFailedIsNotRefunded(t *testing.T) {
	const sale, refund = "approval-1 order-1 100 KRW", "r1 order-1 -30 KRW"
	for _, c := range []struct {
		state   sim.RefundState
		verdict string
		lines   []string
	}{
		{"", "approved: 30 refunded, 0 pending, 0 failed", []string{refund, sale}},
		{sim.RefundUnderWay, "approved: 0 refunded, 30 pending, 0 failed", []string{refund, sale}},
		{sim.RefundAborted, "approved: 0 refunded, 0 pending, 30 failed", []string{sale}},
		{
			sim.RefundReturned, "approved: 0 refunded, 0 pending, 30 failed and listed",
			[]string{"returned-r1 order-1 30 KRW refund_failure", refund, sale},
		},
	} {
		payment := simtest.Refunded("", 30, c.state)
		assert.Equal(t, c.verdict, stub.Refunds(verdictOf(t, payment)))
		assert.Equal(t, c.lines, linesOf(t, payment))
	}
}

func TestBankDebitCountsOnlyOnceItsChargeHasSucceeded(t *testing.T) {
	for state, want := range map[sim.State][]string{
		sim.Pending: {"approval-1 order-1 100 KRW void pending"},
		sim.Paid:    {"approval-1 order-1 100 KRW"},
		sim.Failed:  {"failure-1 order-1 -100 KRW void", "approval-1 order-1 100 KRW void"},
	} {
		payment := simtest.Paid("order-1")
		payment.Method, payment.State = sim.BankDebit, state
		assert.Equal(t, want, linesOf(t, payment), state)
	}
}

func TestDebitThatFailsAfterItsIntentSucceededIsMoneyTakenBack(t *testing.T) {
	lines, err := account.Lines(t, stub.OK(fmt.Sprintf(`{"data":[{"id":"txn_1","reporting_category":"charge_failure","created":%d,
		"source":{"object":"refund","amount":700,"currency":"krw","charge":"py_1",
		"payment_intent":{"id":"pi_1","status":"succeeded","latest_charge":"py_1","metadata":{"order_id":"order-1"}}}}]}`, stub.Now.Unix())))
	require.NoError(t, err)
	assert.Equal(t, []string{"txn_1 order-1 -700 KRW"}, lines)
}

func TestUncapturedRestIsNoRefund(t *testing.T) {
	old := simtest.Paid("order-1")
	old.Amount, old.Released = 60, 40
	verdict := verdictOf(t, old)
	assert.EqualValues(t, 60, verdict.Money.Amount)
	assert.Equal(t, "approved: 0 refunded, 0 pending, 0 failed", stub.Refunds(verdict))
	assert.Equal(t, []string{"approval-1 order-1 60 KRW"}, linesOf(t, old))

	old.Refunds = []sim.Refund{{ID: "r1", Amount: 40, At: stub.Now}}
	assert.Equal(t, []adapters.Refund{{ID: "r1", Amount: 40, At: stub.Now}}, verdictOf(t, old).Refunds, "a true refund of the same size")

	old.Refunds = nil
	for range 10 {
		old.Refunds = append(old.Refunds, sim.Refund{Amount: 1, At: stub.Now.Add(time.Hour)})
	}
	assert.Equal(t, "succeeded:unreadable_refund", verdictOf(t, old).Code, "the rest may be among the refunds that are not shown")
}

func TestRefundOfTheUncapturedSizeIsToldByItsCategoryOrElseItsTime(t *testing.T) {
	for refund, want := range map[string]int64{
		`"created":2000,"balance_transaction":{"reporting_category":"refund"}`: 6000,
		`"created":2001,"balance_transaction":"txn_2"`:                         0,
		`"created":9000,"balance_transaction":"txn_2"`:                         6000,
	} {
		verdict := account.Verdict(t, intents(`"status":"succeeded","amount_received":9000,"latest_charge":{"amount_refunded":6000,
			"balance_transaction":{"created":2000},"refunds":{"data":[{"status":"succeeded","amount":6000,`+refund+`}]}}`), order)
		assert.Equal(t, want, verdict.Refunded, refund)
	}
}

func TestIntentThatTheListOnlyNamesIsLookedUpOnce(t *testing.T) {
	const row = `{"id":%q,"reporting_category":%q,"created":%d,"source":{"object":%[2]q,"amount":700,"currency":"krw","payment_intent":"pi_1"}}`
	routes := intents(`"status":"succeeded"`)
	routes["/v1/balance_transactions"] = stub.Pages(
		`{"has_more":true,"data":[`+fmt.Sprintf(row, "txn_2", "refund", stub.Now.Unix())+`]}`,
		`{"data":[`+fmt.Sprintf(row, "txn_1", "charge", stub.Now.Unix())+`]}`)
	var lookups atomic.Int64
	lines, err := account.Lines(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/v1/payment_intents/pi_1" {
			lookups.Add(1)
		}
		routes.ServeHTTP(w, r)
	}))
	require.NoError(t, err)
	assert.Equal(t, []string{"txn_2 order-1 -700 KRW", "txn_1 order-1 700 KRW"}, lines)
	assert.EqualValues(t, 1, lookups.Load())
}
