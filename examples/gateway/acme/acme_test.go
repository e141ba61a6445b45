package acme_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
	"github.com/tieout/tieout/examples/gateway/acme"
)

const (
	apiKey     = "acme-test-key"
	cardNumber = "4242424242424242"
)

// fakeAcme knows every order but one, and gives each the state that its id names.
func fakeAcme(w http.ResponseWriter, r *http.Request) {
	switch order := r.URL.Query().Get("order"); {
	case r.Header.Get("Authorization") != "Bearer "+apiKey:
		w.WriteHeader(http.StatusUnauthorized)
	case order == "missing":
		http.Error(w, `{"error":"no_such_charge"}`, http.StatusNotFound)
	default:
		_, _ = fmt.Fprintf(w, `{"id":"charge-1","order":%q,"state":%[1]q,"cents":1999,"currency":"eur",
			"at":"2026-03-02T10:15:31+01:00","card":%q}`, order, cardNumber)
	}
}

func payment(state string, outcome adapters.Outcome) adaptertest.Payment {
	return adaptertest.Payment{
		Lookup: adapters.Lookup{OrderID: state},
		Want: adapters.Verdict{
			Outcome: outcome, Code: state, OrderID: state, GatewayRef: "charge-1",
			Money: adapters.Money{Amount: 1999, Currency: "EUR"}, At: time.Date(2026, 3, 2, 9, 15, 31, 0, time.UTC),
		},
	}
}

func TestAdapterKeepsTheContract(t *testing.T) {
	adaptertest.Run(t, adaptertest.Harness{
		Provider: acme.Provider(),
		Settings: func(baseURL string) string { return fmt.Sprintf("{base_url: %q, api_key: %s}", baseURL, apiKey) },
		Server:   http.HandlerFunc(fakeAcme),
		Secrets:  []string{apiKey, cardNumber},
		Payments: []adaptertest.Payment{
			payment("open", adapters.Pending),
			payment("captured", adapters.Approved),
			payment("refused", adapters.Failed),
			{Lookup: adapters.Lookup{OrderID: "missing"}, Want: adapters.Verdict{Outcome: adapters.NotFound, Code: "no_such_charge"}},
		},
		Unlisted: adapters.Lookup{OrderID: "frozen"},
	})
}
