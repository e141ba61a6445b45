package portone_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/adapters/portone"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/portonesim"
)

const cancelPath = "/payments/order-1/cancel"

var paidAttempt = stub.OK(`{"items":[{"id":"ref-1","paymentId":"order-1","status":"PAID","currency":"KRW","amount":{"total":15000}}]}`)

func TestCancelHasAQuotedKeyTheStoreAndNoAmount(t *testing.T) {
	inStore := stub.Account{Provider: portone.Provider(), Credentials: "api_secret: simulated-portone-api-secret, store_id: second"}
	simulator := portonesim.New()
	simulator.Put(sim.Payment{OrderID: "order-1", Ref: "ref-1", Store: "second", Amount: 15000, Currency: "KRW", State: sim.Paid})

	assert.Equal(t, `POST ["cancel-key-0000001"] {"storeId":"second","reason":"late approval"}`, inStore.SentCancel(t, cancelPath, simulator))
	assert.Equal(t, "cancel_accepted", inStore.Cancel(t, simulator))
}

func TestCancelCanFailWithStatus200AndBeAnsweredWith502(t *testing.T) {
	account.ReadsCancels(t, cancelPath, paidAttempt, []stub.CancelCase{
		{Status: 200, Body: `{"cancellation":{"status":"REQUESTED"}}`, Want: "cancel_accepted"},
		{Status: 200, Body: `{"cancellation":{"status":"FAILED"}}`, Want: "cancel_refused"},
		{Status: 400, Body: `{"type":"INVALID_REQUEST"}`, Want: "cancel_refused"},
		{Status: 409, Body: `{"type":"IDEMPOTENCY_OUTSTANDING_REQUEST"}`},
		{Status: 502, Body: `{"type":"PG_PROVIDER","pgCode":"8001"}`},
		{Status: 403, Body: `{"type":"FORBIDDEN"}`, Want: "fault: key_rejected"},
	})
}

func TestPaymentThroughATestChannelIsNeitherBelievedByIDNorCancelled(t *testing.T) {
	playMoney := stub.OK(`{"items":[{"id":"ref-1","status":"PAID","channel":{"type":"TEST"},"currency":"KRW","amount":{"total":15000}}]}`)
	verdict := account.Verdict(t, playMoney, adapters.Lookup{OrderID: "order-1", GatewayRef: "ref-1", ByRef: true})
	assert.Equal(t, "PAID:test_channel", verdict.Code)
	assert.Empty(t, account.SentCancel(t, cancelPath, playMoney))
}
