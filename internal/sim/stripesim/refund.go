package stripesim

import (
	"cmp"
	"net/http"
	"strconv"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const keyLife = 24 * time.Hour

// refusals all come with status 400.
var refusals = map[sim.Objection]errorResponse{
	sim.Malformed:        invalid("parameter_missing", "A parameter is missing or not valid."),
	sim.KeyReused:        {problem{Type: "idempotency_error", Message: "The key was used with other parameters."}},
	sim.NoSuchPayment:    invalid("resource_missing", "No such payment_intent."),
	sim.NotPaid:          invalid("payment_intent_unexpected_state", "This PaymentIntent has no successful charge."),
	sim.AlreadyCancelled: invalid("charge_already_refunded", "The charge of "+sim.BuyerName+" has been refunded."),
	sim.WrongAmount:      invalid("amount_too_large", "The amount is more than what remains."),
	sim.NotAllowed:       invalid("charge_disputed", "The charge has been disputed by "+sim.BuyerName+"."),
}

// createRefund needs no refund account: the money goes back the way that it came.
func createRefund(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	ref, key := r.PostFormValue("payment_intent"), r.Header.Get("Idempotency-Key")
	amount, err := strconv.ParseInt(cmp.Or(r.PostFormValue("amount"), "0"), 10, 64)
	result := books.Cancel(sim.CancelRequest{
		Ref: ref, Key: key, KeyLife: keyLife, Parameters: r.PostForm.Encode(), Amount: amount,
		Malformed: err != nil || ref == "" || len(key) > 255,
	})
	if refusal, refused := refusals[result.Objection]; refused {
		sim.Respond(w, http.StatusBadRequest, refusal)
		return
	}
	lines := refundLines(result.Entry)
	sim.Respond(w, http.StatusOK, refundOf(lines[len(lines)-1], nil))
}
