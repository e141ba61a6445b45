package stripe_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters/internal/stub"
)

func TestRefundNamesTheIntentAndNeitherAnAmountNorOneOfStripesReasons(t *testing.T) {
	assert.Equal(t, "POST [cancel-key-0000001] metadata%5Border_id%5D=order-1&metadata%5Btieout_reason%5D=late+approval&payment_intent=ref-1",
		account.SentCancel(t, "/v1/refunds", nil))
}

func TestRefundIsJudgedByItsStatusOrError(t *testing.T) {
	account.ReadsCancels(t, "/v1/refunds", nil, []stub.CancelCase{
		{Status: 200, Body: `{"status":"requires_action"}`, Want: "cancel_accepted"},
		{Status: 200, Body: `{"status":"failed"}`, Want: "cancel_refused"},
		{Status: 402, Body: `{"error":{"code":"balance_insufficient"}}`, Want: "cancel_refused"},
		{Status: 403, Body: `{"error":{"type":"invalid_request_error"}}`, Want: "cancel_refused"},
		{Status: 409, Body: `{"error":{"code":"idempotency_key_in_use"}}`},
		{Status: 429, Body: `{"error":{"code":"lock_timeout"}}`, Want: "fault: rate_limited"},
		{Status: 500, Body: `{"error":{"type":"api_error"}}`, Want: "fault: unavailable"},
	})
}
