package nicepay_test

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/nicepay"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/nicepaysim"
	"github.com/tieout/tieout/internal/sim/simtest"
)

func simulated(settings string) stub.Account {
	const keys = "client_key: S2_simulated_client_key, secret_key: simulated-nicepay-secret-key, "
	return stub.Account{Provider: nicepay.Provider(), Credentials: keys + settings}
}

// listed writes each line of the 24 hours from a time as its amount and how long after [stub.Now] it occurred.
func listed(t *testing.T, account stub.Account, simulator *sim.Gateway, from time.Time) (lines []string) {
	t.Helper()
	for record, err := range account.Open(t, simulator).Records(t.Context(), adapters.Period{From: from, Until: from.Add(24 * time.Hour)}) {
		require.NoError(t, err)
		lines = append(lines, fmt.Sprint(record.Money, " after ", record.OccurredAt.Sub(stub.Now)))
	}
	return lines
}

func TestEachLineIsOnItsTrueDayHoweverTheListFilesIt(t *testing.T) {
	const day = 24 * time.Hour
	for _, options := range []nicepaysim.Options{
		{}, {DatesOnly: true}, {CancelReplacesApproval: true}, {EmptyDateCode: "U111"},
		{DatesOnly: true, CancelReplacesApproval: true, EmptyDateCode: "U111"},
	} {
		for _, method := range []sim.Method{"", sim.VirtualAccount} {
			t.Run(fmt.Sprint(options, method), func(t *testing.T) {
				cancelled, kept := simtest.Paid("order-1"), simtest.Paid("order-2")
				cancelled.Method, cancelled.Refunds = method, []sim.Refund{{Amount: 100, At: stub.Now.Add(3 * day)}}
				kept.Amount = 200
				simulator := simtest.Holding(nicepaysim.NewWith(options), cancelled, kept)
				// The days end at 06:00, so a row that is left at midnight falls into the day before.
				first := stub.Day.From.Add(6 * time.Hour)

				assert.Empty(t, listed(t, simulated(""), simulator, first.Add(-day)))
				assert.ElementsMatch(t, []string{"100 KRW after 0s", "200 KRW after 0s"}, listed(t, simulated(""), simulator, first))
				assert.Empty(t, listed(t, simulated(""), simulator, first.Add(day)))
				assert.Equal(t, []string{"-100 KRW after 72h0m0s"}, listed(t, simulated(""), simulator, first.Add(3*day)))
			})
		}
	}
}

func TestSettingSaysHowFarBackACancelIsSought(t *testing.T) {
	payment := simtest.Paid("order-1")
	payment.Refunds = []sim.Refund{{Amount: 100, At: stub.Now.AddDate(0, 0, 40)}}
	simulator := simtest.Holding(nicepaysim.NewWith(nicepaysim.Options{CancelReplacesApproval: true}), payment)
	cancelDay := stub.Day.From.AddDate(0, 0, 40)
	assert.Empty(t, listed(t, simulated("cancel_lookback_days: 39"), simulator, cancelDay))
	assert.Len(t, listed(t, simulated("cancel_lookback_days: 40"), simulator, cancelDay), 1)
	account.Refuses(t, "cancel_lookback_days", `{client_key: c, secret_key: hunter2, cancel_lookback_days: -1}`)
}

func TestVirtualAccountThatWasPaidAndRefundedIsApproved(t *testing.T) {
	verdict := simulated("").Verdict(t, simtest.Holding(nicepaysim.New(), simtest.Refunded(sim.VirtualAccount, 100, "")), order)
	assert.Equal(t, "approved: 100 refunded, 0 pending, 0 failed", stub.Refunds(verdict))
}

func TestCancelOfAnOrderThatWasNeverPaidIsVoid(t *testing.T) {
	lines, err := account.Lines(t, stub.Routes{
		"/v1/transactions":   stub.OK(list(false, row("tid-1", "order-1", "cancelled"))),
		"/v1/payments/tid-1": payment(`"status":"cancelled","payMethod":"vbank","paidAt":"0"`),
	})
	require.NoError(t, err)
	assert.Equal(t, []string{"tid-1:cancelled:2026-03-02T11:00:00 order-1 -15,000 KRW void"}, lines)
}

func TestNoDataInTheMiddleOfAListIsAnError(t *testing.T) {
	_, err := simulated("cancel_lookback_days: 0").Lines(t, stub.Pages(list(true, row("tid-1", "order-1", "paid")), `{"resultCode":"U111"}`))
	assert.ErrorContains(t, err, "U111")
}

func TestFaultsOfTheCredentialsAreARejectedKey(t *testing.T) {
	for _, code := range []string{"U102", "U103", "U116", "U118", "U307", "U317", "A114"} {
		simulator := nicepaysim.NewWith(nicepaysim.Options{RejectionCode: code})
		simulator.RejectKey(true)
		assert.Equal(t, adapters.KeyRejected, simulated("").Fault(t, simulator, order).Kind, code)
	}
}
