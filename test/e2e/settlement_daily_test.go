package e2e_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestDailyCheckFetchesTheLinesAndSendsOneMessage(t *testing.T) {
	r := settlingRig(t, `gateways: {toss: {settlement: {from: api, at: "07:00", since: "2026-09-17"}}}`)
	var orders []string
	for n := range 207 {
		orders = append(orders, orderNumber(n)+",100000,"+soldAt)
		r.Gateways["toss"].Settle(sim.SettlementLine{OrderID: orderNumber(n), Gross: 100000, Fee: 3400, VAT: 340, At: rig.At(soldAt), PayoutOn: payday})
	}
	book(r, orders...)
	record(r, "operating", "2026-09-17", payday)
	r.Process("worker")
	r.Process("scheduler")
	r.Advance(time.Hour)

	message := r.UntilAlert("too little")
	for _, part := range []string{"19,925,820 KRW too little", "113,850 KRW above the contract", payday, "207", "/settlements/toss"} {
		assert.Contains(t, message, part)
	}
	r.UntilIdle()
	assert.Len(t, r.Reviews(), 2)
	assert.Len(t, r.Alerts("toss"), 1)

	entries := r.Count("journal")
	checkSettlement(r, "toss", recon.Differences)
	assert.Equal(t, []int{207, entries}, []int{r.Count("settlement_lines"), r.Count("journal")})
	assert.Contains(t, r.Run("settlement", "import", "toss", linesFile(r, lineA), "--currency", "KRW").Stderr, "is settled from its API")
}

func TestGatewayThatCannotBeAskedLeavesTheSettlementIncomplete(t *testing.T) {
	r := settlingRig(t, `gateways: {toss: {settlement: {from: api}}}`)
	credited(r, payday)
	failOn(&r.Gateways["toss"].Faults, "settlements")
	assert.NotEmpty(t, checkSettlement(r, "toss", recon.Incomplete, "--from", payday).Failure)
	assert.Zero(t, r.Count("settlement_batches"))
}

func TestFailedPayoutIsMissingUntilTheGatewayPaysItAgain(t *testing.T) {
	r := settlingRig(t, `gateways: {stripe: {settlement: {from: api, bank: operating, depositor: STRIPE, since: "2026-09-17", timezone: UTC}}}`)
	stripe := r.Gateways["stripe"]
	stripe.Put(sim.Payment{OrderID: order, Amount: 48000, Currency: "KRW", State: sim.Paid})
	r.Put(paymentPath("stripe", order), facts(`"status":"approved"`, `"approved_at":"2026-09-17T03:00:00Z"`))
	stripe.Settle(sim.SettlementLine{OrderID: order, Gross: 48000, Fee: 1000, At: rig.At(soldAt), PayoutOn: "2026-09-22"})
	record(r, "operating", "2026-09-17", "2026-09-23")
	assert.Equal(t, []string{"payout_missing 2026-09-22 -47000"}, causes(checkSettlement(r, "stripe", recon.Differences, "--to", "2026-09-23")))

	stripe.FailPayout(sim.PayoutIDOn("2026-09-22"), payday)
	record(r, "operating", "2026-09-24", payday, "STRIPE,47000,"+payday+" 10:00:00")
	report := checkSettlement(r, "stripe", recon.Tied, "--to", payday)
	assert.Equal(t, []int64{47000, 47000}, []int64{report.Owed, report.Received})
	require.Empty(t, r.Reviews())
	assert.Equal(t, []int{0, 0}, []int{r.Balance(books.PayoutsDueAccount, "stripe"), r.Balance(books.GatewayAccount, "stripe")})
}
