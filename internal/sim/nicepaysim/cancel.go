package nicepaysim

import (
	"encoding/json"
	"net/http"

	"github.com/tieout/tieout/internal/sim"
)

// refusals all come with status 200.
var refusals = map[sim.Objection]string{
	sim.Malformed:        missingField.Code,
	sim.NoRefundAccount:  missingField.Code,
	sim.NoSuchPayment:    "2012",
	sim.NotPaid:          "2014",
	sim.AlreadyCancelled: "2013",
	sim.WrongAmount:      "2032",
	sim.NotAllowed:       "2016",
}

// cancelPayment remembers no key. The orderId of the request names the cancel, and the answer has the payment's own.
func cancelPayment(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	var input struct {
		Reason  string `json:"reason"`
		OrderID string `json:"orderId"`
		Amount  int64  `json:"cancelAmt"`
		Account string `json:"refundAccount"`
	}
	err := json.NewDecoder(r.Body).Decode(&input)
	outcome := books.Cancel(sim.CancelRequest{
		Ref: r.PathValue("tid"), Key: input.OrderID, Amount: input.Amount, LacksAccount: input.Account == "",
		Malformed: err != nil || input.Reason == "" || len(input.Reason) > 100 || input.OrderID == "" || len(input.OrderID) > 64,
	})
	if code, refused := refusals[outcome.Objection]; refused {
		sim.Respond(w, http.StatusOK, result{code, sim.BuyerName + "님의 결제를 취소할 수 없습니다."})
		return
	}
	sim.Respond(w, http.StatusOK, paymentOf(outcome.Entry, books.Now()))
}
