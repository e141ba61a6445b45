package nicepay_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters/internal/stub"
)

const cancelPath = "/v1/payments/ref-1/cancel"

func TestCancelIsNamedByTheKeyAndHasNoAmount(t *testing.T) {
	assert.Equal(t, `POST [] {"reason":"late approval","orderId":"cancel-key-0000001"}`, account.SentCancel(t, cancelPath, nil))
}

func TestCancelIsJudgedByItsResultCode(t *testing.T) {
	account.ReadsCancels(t, cancelPath, nil, []stub.CancelCase{
		{Status: 200, Body: `{"resultCode":"2001"}`, Want: "cancel_accepted"},
		{Status: 200, Body: `{"resultCode":"2211"}`, Want: "cancel_accepted"},
		{Status: 400, Body: `{"resultCode":"2015"}`, Want: "cancel_accepted"},
		{Status: 200, Body: `{"resultCode":"2026","status":"cancelled"}`, Want: "cancel_refused"},
		{Status: 404, Body: `{"resultCode":"U107"}`, Want: "cancel_refused"},
		{Status: 200, Body: `{"resultCode":"U112"}`},
		{Status: 200, Body: `{"resultCode":"A299"}`, Want: "fault: unavailable"},
		{Status: 200, Body: `{"resultCode":"U304"}`, Want: "fault: key_rejected"},
	})
}
