package acme_test

import (
	"crypto/rand"
	"fmt"
	"net/http"
	"path"
	"strings"
	"sync"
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

// fakeAcme knows every order but one. A charge's id is "order.state", and an order shows the state that its id names.
type fakeAcme struct{ refunded sync.Map }

func (f *fakeAcme) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	switch id := path.Base(r.URL.Path); {
	case r.Header.Get("Authorization") != "Bearer "+apiKey:
		w.WriteHeader(http.StatusUnauthorized)
	case id == "missing":
		http.Error(w, `{"error":"no_such_charge"}`, http.StatusNotFound)
	case r.Method == http.MethodPost:
		f.refunded.Store(r.FormValue("charge"), true)
		f.show(w, r.FormValue("charge"))
	case strings.HasPrefix(r.URL.Path, "/orders/"):
		f.show(w, id+"."+id)
	default:
		f.show(w, id)
	}
}

func (f *fakeAcme) show(w http.ResponseWriter, id string) {
	order, state, _ := strings.Cut(id, ".")
	refunded := 0
	if _, found := f.refunded.Load(id); found {
		state, refunded = "refunded", 1999
	}
	_, _ = fmt.Fprintf(w, `{"id":%q,"order":%q,"state":%q,"cents":1999,"refunded_cents":%d,"currency":"eur",
		"at":"2026-03-02T10:15:31+01:00","card":%q}`, id, order, state, refunded, cardNumber)
}

func payment(order, state string, outcome adapters.Outcome) adaptertest.Payment {
	return adaptertest.Payment{
		Lookup: adapters.Lookup{OrderID: order, GatewayRef: order + "." + state},
		Want: adapters.Verdict{
			Outcome: outcome, Code: state, OrderID: order, GatewayRef: order + "." + state,
			Money: adapters.Money{Amount: 1999, Currency: "EUR"}, At: time.Date(2026, 3, 2, 9, 15, 31, 0, time.UTC),
		},
	}
}

func TestAdapterKeepsTheContract(t *testing.T) {
	adaptertest.Run(t, adaptertest.Harness{
		Provider: acme.Provider(),
		Settings: func(baseURL string) string { return fmt.Sprintf("{base_url: %q, api_key: %s}", baseURL, apiKey) },
		Server:   &fakeAcme{},
		Secrets:  []string{apiKey, cardNumber},
		Payments: []adaptertest.Payment{
			payment("open", "open", adapters.Pending),
			payment("captured", "captured", adapters.Approved),
			payment("refused", "refused", adapters.Failed),
			{Lookup: adapters.Lookup{OrderID: "missing"}, Want: adapters.Verdict{Outcome: adapters.NotFound, Code: "no_such_charge"}},
		},
		Unlisted: adapters.Lookup{OrderID: "frozen"},
		Attempts: []adaptertest.Payment{
			payment("retried", "refused", adapters.Failed),
			payment("retried", "captured", adapters.Approved),
		},
		Cancels: &adaptertest.Cancels{NewPayment: func() adapters.Lookup {
			order := rand.Text()
			return adapters.Lookup{OrderID: order, GatewayRef: order + ".captured", ByRef: true}
		}},
	})
}
