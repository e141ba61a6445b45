package toss_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/toss"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/simtest"
	"github.com/tieout/tieout/internal/sim/tosssim"
)

var simulated = stub.Account{Provider: toss.Provider(), Credentials: "secret_key: test_sk_simulated_toss_key"}

func TestRefundThatIsUnderWayOrFailedIsNotRefunded(t *testing.T) {
	for _, c := range []struct {
		payment sim.Payment
		verdict string
		lines   []string
	}{
		{simtest.Refunded(sim.VirtualAccount, 100, ""), "100 refunded, 0 pending, 0 failed", []string{"r1 order-1 -100 KRW"}},
		{
			simtest.Refunded(sim.VirtualAccount, 100, sim.RefundUnderWay), "0 refunded, 100 pending, 0 failed",
			[]string{"r1 order-1 -100 KRW pending"},
		},
		{
			simtest.Refunded(sim.VirtualAccount, 100, sim.RefundReturned), "0 refunded, 0 pending, 100 failed and listed",
			[]string{"r1 order-1 -100 KRW", "r1:failed order-1 100 KRW refund_failure"},
		},
		{
			simtest.Refunded(sim.VirtualAccount, 30, sim.RefundReturned), "0 refunded, 0 pending, 30 failed and listed",
			[]string{"r1 order-1 -30 KRW", "r1:failed order-1 30 KRW refund_failure"},
		},
		{simtest.Refunded("", 100, sim.RefundUnderWay), "0 refunded, 100 pending, 0 failed", []string{"r1 order-1 -100 KRW void pending"}},
		{simtest.Refunded("", 100, sim.RefundAborted), "0 refunded, 0 pending, 100 failed", []string{"r1 order-1 -100 KRW void"}},
	} {
		simulator := simtest.Holding(tosssim.New(), c.payment)
		assert.Equal(t, "approved: "+c.verdict, stub.Refunds(simulated.Verdict(t, simulator, order)))
		lines, err := simulated.Lines(t, simulator)
		require.NoError(t, err)
		assert.Equal(t, append([]string{"approval-1 order-1 100 KRW"}, c.lines...), lines)
	}
}

func TestRefundStatusIsAboutTheLatestCancelOnly(t *testing.T) {
	payment := simtest.Refunded(sim.VirtualAccount, 30, sim.RefundReturned)
	payment.Refunds = append([]sim.Refund{{ID: "r0", Amount: 20, At: stub.Now}}, payment.Refunds...)
	verdict := simulated.Verdict(t, simtest.Holding(tosssim.New(), payment), order)
	assert.Equal(t, "approved: 20 refunded, 0 pending, 30 failed and listed", stub.Refunds(verdict))
}

func TestVirtualAccountPastItsDueDateHasFailed(t *testing.T) {
	verdictWith := func(due time.Time) adapters.Verdict {
		unpaid := sim.Payment{OrderID: "order-1", Amount: 100, Currency: "KRW", State: sim.AwaitingDeposit, Deadline: due}
		return simulated.Verdict(t, simtest.Holding(tosssim.New(), unpaid), order)
	}
	assert.Equal(t, adapters.Pending, verdictWith(stub.Now.Add(time.Second)).Outcome)
	assert.Equal(t, adapters.Pending, verdictWith(time.Time{}).Outcome)

	justDue := verdictWith(stub.Now)
	assert.Equal(t, adapters.Pending, justDue.Outcome, "a last deposit may be on its way")
	assert.Equal(t, stub.Now.Add(10*time.Minute), justDue.Deadline)

	expired := verdictWith(stub.Now.Add(-10 * time.Minute))
	assert.Equal(t, adapters.Failed, expired.Outcome)
	assert.Equal(t, "WAITING_FOR_DEPOSIT:expired", expired.Code)
	assert.Equal(t, stub.Now.Add(-10*time.Minute), expired.Deadline, "it says that the failure rests on our clock")
}
