package tosssim

import (
	"encoding/json"
	"net/http"
	"time"
	"unicode/utf8"

	"github.com/tieout/tieout/internal/sim"
)

const keyLife = 15 * 24 * time.Hour

var refusals = map[sim.Objection]sim.Refusal{
	sim.Malformed:        {Status: http.StatusBadRequest, Code: "INVALID_REQUEST"},
	sim.NoSuchPayment:    {Status: http.StatusNotFound, Code: "NOT_FOUND_PAYMENT"},
	sim.NotPaid:          {Status: http.StatusForbidden, Code: "NOT_CANCELABLE_PAYMENT"},
	sim.AlreadyCancelled: {Status: http.StatusBadRequest, Code: "ALREADY_CANCELED_PAYMENT"},
	sim.WrongAmount:      {Status: http.StatusForbidden, Code: "NOT_CANCELABLE_AMOUNT"},
	sim.NoRefundAccount:  {Status: http.StatusBadRequest, Code: "INVALID_REFUND_ACCOUNT_INFO"},
	sim.NotAllowed:       {Status: http.StatusForbidden, Code: "EXCEED_MAX_REFUND_DUE"},
}

// cancelPayment takes an amount only in whole minor units. A key's scope is the address, whatever the body says.
func cancelPayment(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	var input struct {
		Reason  string    `json:"cancelReason"`
		Amount  int64     `json:"cancelAmount"`
		Account *struct{} `json:"refundReceiveAccount"`
	}
	err := json.NewDecoder(r.Body).Decode(&input)
	key := r.Header.Get("Idempotency-Key")
	result := books.Cancel(sim.CancelRequest{
		Ref: r.PathValue("paymentKey"), Key: key, KeyLife: keyLife, KeyScope: r.URL.Path,
		Malformed: err != nil || input.Reason == "" || utf8.RuneCountInString(input.Reason) > 200 || len(key) > 300,
		Amount:    input.Amount, LacksAccount: input.Account == nil,
	})
	if refusal, refused := refusals[result.Objection]; refused {
		sim.Respond(w, refusal.Status, problem{refusal.Code, sim.BuyerName + "님의 결제를 취소할 수 없습니다."})
		return
	}
	sim.Respond(w, http.StatusOK, paymentOf(result.Entry))
}
