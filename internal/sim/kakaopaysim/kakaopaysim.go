// Package kakaopaysim simulates KakaoPay's online payment API: the lookup by tid, and cancels. KakaoPay has no lookup
// by order id, no list and no webhooks.
package kakaopaysim

import (
	"encoding/json"
	"net/http"
	"time"

	"github.com/tieout/tieout/internal/sim"
)

const (
	secretKey    = "simulated-kakaopay-secret-key"
	oneTimeCID   = "TC0ONETIME"
	recurringCID = "TCSUBSCRIP"
	tidPrefix    = "Tsim"
)

// New returns a KakaoPay that has no payments. Each lookup of a tid counts as an inquiry about its order.
func New() *sim.Gateway {
	return sim.NewGateway(sim.Protocol{
		Adapter:     "kakaopay",
		Credentials: "secret_key: " + secretKey + ", cid: " + oneTimeCID + ", recurring_cid: " + recurringCID,
		RefPrefix:   tidPrefix,
		Routes:      routes,
		Notice:      func(sim.Entry, time.Time) (sim.Notice, bool) { return sim.Notice{}, false },
	})
}

type problem struct {
	Code    int    `json:"error_code"`
	Message string `json:"error_message"`
}

const (
	badRequest = -400
	unknownTID = -721
	badCID     = -731
)

var refusals = map[sim.Objection]int{
	sim.Malformed:        badRequest,
	sim.NoSuchPayment:    unknownTID,
	sim.NotPaid:          -784,
	sim.NotAllowed:       -784,
	sim.AlreadyCancelled: -710,
	sim.WrongAmount:      -710,
}

func refuse(w http.ResponseWriter, code int) {
	sim.Respond(w, http.StatusBadRequest, problem{code, "the request about " + sim.BuyerName + " was refused"})
}

// request is the body of either call.
type request struct {
	CID     string `json:"cid"`
	TID     string `json:"tid"`
	Amount  int64  `json:"cancel_amount"`
	TaxFree *int64 `json:"cancel_tax_free_amount"`
	Balance *int64 `json:"cancel_available_amount"`
}

func routes(books *sim.Books) http.Handler {
	mux := http.NewServeMux()
	mux.HandleFunc("POST /online/v1/payment/order", func(w http.ResponseWriter, r *http.Request) { showPayment(books, w, r) })
	mux.HandleFunc("POST /online/v1/payment/cancel", func(w http.ResponseWriter, r *http.Request) { cancelPayment(books, w, r) })
	return books.Guard("SECRET_KEY "+secretKey, problem{-401, "the key is not valid"}, mux)
}

// read returns the code of what is wrong with a request, or zero.
func read(r *http.Request) (request, int) {
	var input request
	switch err := json.NewDecoder(r.Body).Decode(&input); {
	case err != nil, input.TID == "", r.Header.Get("Content-Type") != "application/json":
		return input, badRequest
	case input.CID != oneTimeCID && input.CID != recurringCID:
		return input, badCID
	default:
		return input, 0
	}
}

func showPayment(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	input, flaw := read(r)
	if flaw != 0 {
		refuse(w, flaw)
		return
	}
	entry, visible := books.ByRef(input.TID)
	books.CountInquiry(entry.OrderID)
	if !visible || cidOf(entry) != input.CID {
		refuse(w, unknownTID)
		return
	}
	sim.Respond(w, http.StatusOK, paymentOf(entry))
}

// cancelPayment remembers no key. It demands both amounts, and for the last cancel all the tax-free part that remains.
func cancelPayment(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	input, flaw := read(r)
	entry, found := books.ByRef(input.TID)
	if found && cidOf(entry) != input.CID {
		input.TID = ""
	}
	left := paymentOf(entry).Available
	lacksAmounts := input.Amount <= 0 || input.TaxFree == nil || input.Amount == left.Total && *input.TaxFree != left.TaxFree
	result := books.Cancel(sim.CancelRequest{
		Ref: input.TID, Amount: input.Amount, Balance: input.Balance, Malformed: flaw != 0 || lacksAmounts,
	})
	switch code, refused := refusals[result.Objection]; {
	case flaw != 0:
		refuse(w, flaw)
	case refused:
		refuse(w, code)
	default:
		sim.Respond(w, http.StatusOK, cancelAnswer{paymentOf(result.Entry), result.Refund().ID, amount{Total: input.Amount}})
	}
}
