package portonesim

import (
	"cmp"
	"net/http"
	"slices"

	"github.com/tieout/tieout/internal/sim"
)

// attempt has a payment's fields, but its id is the attempt's own.
type attempt struct {
	payment
	PaymentID string `json:"paymentId"`
}

type attemptList struct {
	Items []attempt `json:"items"`
}

// inStore keeps the attempts of a store, or with none those of the credential's.
func inStore(entries []sim.Entry, store string) []sim.Entry {
	return slices.DeleteFunc(entries, func(entry sim.Entry) bool { return storeOf(entry) != cmp.Or(store, storeID) })
}

func listAttempts(books *sim.Books, w http.ResponseWriter, r *http.Request) {
	var list attemptList
	for _, entry := range inStore(books.LookupAll(r.PathValue("paymentId")), r.URL.Query().Get("storeId")) {
		item := attempt{paymentOf(entry), entry.OrderID}
		item.ID, item.TransactionID = entry.Ref, ""
		list.Items = append(list.Items, item)
	}
	if len(list.Items) == 0 {
		sim.Respond(w, http.StatusNotFound, problem{"PAYMENT_NOT_FOUND", "no such payment"})
		return
	}
	sim.Respond(w, http.StatusOK, list)
}
