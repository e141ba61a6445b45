package adaptertest_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
)

// Call Run from a test of your adapter. examples/gateway/acme has a whole one, with its fake.
func ExampleRun() {
	var (
		t        *testing.T        // The test's argument.
		provider adapters.Provider // Your adapter.
		fake     http.Handler      // A fake of the provider, written from its manual.
	)
	const apiKey = "made-up-key"
	paid := adapters.Verdict{
		Outcome: adapters.Approved, Code: "captured", OrderID: "paid", Money: adapters.Money{Amount: 48_000, Currency: "KRW"},
	}
	missing := adapters.Verdict{Outcome: adapters.NotFound, Code: "no_such_charge"}

	adaptertest.Run(t, adaptertest.Harness{
		Provider: provider,
		Settings: func(baseURL string) string { return fmt.Sprintf("{base_url: %q, api_key: %s}", baseURL, apiKey) },
		Server:   fake,
		Secrets:  []string{apiKey},
		Payments: []adaptertest.Payment{
			{Lookup: adapters.Lookup{OrderID: "paid"}, Want: paid},
			{Lookup: adapters.Lookup{OrderID: "missing"}, Want: missing},
		},
		Unlisted: adapters.Lookup{OrderID: "frozen"},
	})
}
