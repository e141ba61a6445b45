package rest_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// charge names the fields that are kept as evidence.
type charge struct {
	State string `json:"state"`
	Won   int64  `json:"won"`
}

func (c charge) Code() string { return c.State }

func (c charge) Verdict(status int) adapters.Verdict {
	if status != http.StatusOK || c.State != "captured" {
		return adapters.Verdict{Outcome: adapters.Unclear, Code: c.State}
	}
	verdict := adapters.Verdict{Outcome: adapters.Approved, Code: c.State, Money: rest.MinorUnits(c.Won, "KRW")}
	return rest.Approve(verdict, 0, nil)
}

// Ask keeps only the fields of charge, so the card's number is never stored. Interpret reads what was kept.
func ExampleAsk() {
	provider := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"state":"captured","won":48000,"card":"4242424242424242"}`)
	}))
	defer provider.Close()

	api := rest.API{
		Client: adapters.NewClient(time.Minute), BaseURL: provider.URL, Authorization: "Bearer made-up-key",
		Errors: rest.Errors{Code: func(adapters.Response) string { return "" }},
	}
	answer, err := rest.Ask[charge](context.Background(), api, "/orders/", "order-1001", nil)
	if err != nil {
		fmt.Println("no answer:", err)
		return
	}
	verdict := rest.Interpret[charge](answer)
	fmt.Println(string(answer.Body))
	fmt.Println(verdict.Outcome, verdict.Money)
	// Output:
	// {"state":"captured","won":48000}
	// approved 48,000 KRW
}
