package portone

import (
	"context"
	"encoding/json"
	"net/http"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// noSuchAttempt is our code for a payment that has no attempt with the id that was asked for.
const noSuchAttempt = "no_such_transaction"

// attemptList is a payment's attempts, or an error. It is never stored: only the attempt that was asked for is.
type attemptList struct {
	ErrorType string    `json:"type,omitempty"`
	Items     []attempt `json:"items,omitzero"`
}

// attempt has a payment's fields, but its id is the attempt's own.
type attempt struct {
	payment
	PaymentID string `json:"paymentId,omitempty"`
}

func (l attemptList) Code() string {
	if l.Items != nil {
		return "items"
	}
	return l.ErrorType
}

func (l attemptList) Verdict(int) adapters.Verdict { return adapters.Verdict{Code: l.Code()} }

// askAboutAttempt picks the attempt from its payment's list, since PortOne has no lookup by transaction id.
func (g *gateway) askAboutAttempt(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	answer, err := rest.AskAt[attemptList](ctx, g.api, "/payments/", lookup.OrderID, "/transactions", inStore(g.storeID))
	if err != nil {
		return adapters.Answer{}, err
	}
	var list attemptList
	if json.Unmarshal(answer.Body, &list) == nil && list.Items != nil {
		return rest.Keep(answer.Status, list.pick(lookup.GatewayRef)), nil
	}
	// An error reads as it does in a lookup of the payment.
	return answer, nil
}

// pick returns one attempt in the shape of a payment.
func (l attemptList) pick(transactionID string) payment {
	picked := payment{ErrorType: noSuchAttempt}
	successes := 0
	for _, item := range l.Items {
		if item.succeeded() {
			successes++
		}
		if item.ID == transactionID {
			picked = item.payment
			picked.ID, picked.TransactionID = item.PaymentID, item.ID
		}
	}
	// PortOne promises one success. With two, a cancel could hit either, since it names only the payment.
	if picked.succeeded() && successes > 1 {
		picked.Successes = successes
	}
	return picked
}

func (p payment) succeeded() bool { return p.Verdict(http.StatusOK).Outcome == adapters.Approved }
