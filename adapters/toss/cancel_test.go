package toss_test

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters/internal/stub"
)

const cancelPath = "/v1/payments/ref-1/cancel"

func TestCancelHasTheKeyAndNoAmount(t *testing.T) {
	assert.Equal(t, `POST [cancel-key-0000001] {"cancelReason":"late approval"}`, account.SentCancel(t, cancelPath, nil))
}

func TestRefusalOfACancelIsToldFromAFault(t *testing.T) {
	account.ReadsCancels(t, cancelPath, nil, []stub.CancelCase{
		{Status: 200, Body: `{"status":"CANCELED","cancels":[{"cancelAmount":15000}]}`, Want: "cancel_accepted"},
		{Status: 200, Body: `{"status":"DONE","cancels":[{"cancelStatus":"IN_PROGRESS"}]}`, Want: "cancel_accepted"},
		{Status: 200, Body: `{"status":"DONE","cancels":[{"cancelStatus":"ABORTED"}]}`, Want: "cancel_refused"},
		{Status: 200, Body: `{"status":"DONE"}`},
		{Status: 403, Body: `{"code":"NOT_CANCELABLE_AMOUNT"}`, Want: "cancel_refused"},
		{Status: 403, Body: `{"code":"NOT_AVAILABLE_BANK"}`},
		{Status: 403, Body: `{"code":"NEVER_HEARD_OF"}`},
		{Status: 409, Body: `{"code":"IDEMPOTENT_REQUEST_PROCESSING"}`},
		{Status: 500, Body: `{"code":"FAILED_REFUND_PROCESS"}`},
		{Status: 500, Body: `{"code":"ALREADY_CANCELED_PAYMENT"}`, Want: "fault: unavailable"},
		{Status: 403, Body: `{"code":"FORBIDDEN_CONSECUTIVE_REQUEST"}`, Want: "fault: rate_limited"},
		{Status: 403, Body: `{"code":"INCORRECT_BASIC_AUTH_FORMAT"}`, Want: "fault: key_rejected"},
	})
}
