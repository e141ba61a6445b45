package portonesim

import (
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const keyLife = 3 * time.Hour

var quotedKey = regexp.MustCompile(`^"[ -~]{16,256}"$`)

var refusals = map[sim.Objection]sim.Refusal{
	sim.Malformed:        {Status: http.StatusBadRequest, Code: "INVALID_REQUEST"},
	sim.KeyReused:        {Status: http.StatusBadRequest, Code: "INVALID_REQUEST"},
	sim.NoRefundAccount:  {Status: http.StatusBadRequest, Code: "INVALID_REQUEST"},
	sim.NoSuchPayment:    {Status: http.StatusNotFound, Code: "PAYMENT_NOT_FOUND"},
	sim.NotPaid:          {Status: http.StatusConflict, Code: "PAYMENT_NOT_PAID"},
	sim.AlreadyCancelled: {Status: http.StatusConflict, Code: "PAYMENT_ALREADY_CANCELLED"},
	sim.WrongAmount:      {Status: http.StatusConflict, Code: "CANCELLABLE_AMOUNT_CONSISTENCY_BROKEN"},
}

type cancelResponse struct {
	Cancellation cancellation `json:"cancellation"`
}

func cancelPayment(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	var input struct {
		StoreID string    `json:"storeId"`
		Reason  string    `json:"reason"`
		Amount  int64     `json:"amount"`
		Balance *int64    `json:"currentCancellableAmount"`
		Account *struct{} `json:"refundAccount"`
	}
	body, _ := io.ReadAll(r.Body) // It is in memory.
	err := json.Unmarshal(body, &input)
	key := r.Header.Get("Idempotency-Key")
	result := books.Cancel(sim.CancelRequest{
		Ref: successOf(inStore(books.Attempts(r.PathValue("paymentId")), input.StoreID)),
		Key: strings.Trim(key, `"`), KeyLife: keyLife, Parameters: r.URL.Path + string(body),
		Malformed: err != nil || input.Reason == "" || key != "" && !quotedKey.MatchString(key),
		Amount:    input.Amount, Balance: input.Balance, LacksAccount: input.Account == nil,
	})
	switch refusal, refused := refusals[result.Objection]; {
	case refused:
		sim.Respond(w, refusal.Status, problem{refusal.Code, "the payment of " + sim.BuyerName + " was not cancelled"})
	case result.Objection == sim.NotAllowed:
		failed := cancellation{Status: "FAILED", ID: result.Entry.ID("refused-"), TotalAmount: result.Entry.Balance(), Reason: input.Reason}
		sim.Respond(w, http.StatusOK, cancelResponse{failed})
	default:
		sim.Respond(w, http.StatusOK, cancelResponse{cancellationOf(result.Entry, result.Refund())})
	}
}

// successOf picks the attempt that a cancel hits, since the call names only the payment. PortOne allows one success.
func successOf(attempts []sim.Entry) string {
	for _, entry := range slices.Backward(attempts) {
		if entry.State == sim.Paid {
			return entry.Ref
		}
	}
	if len(attempts) == 0 {
		return ""
	}
	return attempts[len(attempts)-1].Ref
}
