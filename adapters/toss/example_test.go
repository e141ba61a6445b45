package toss_test

import (
	"context"
	"fmt"
	"net/http"
	"net/http/httptest"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/toss"
)

// Every gateway adapter is used in this way: build it from its settings, inquire, and interpret the answer.
func ExampleProvider() {
	fake := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		fmt.Fprint(w, `{"paymentKey":"pay-1","orderId":"order-1001","status":"DONE","currency":"KRW",
			"totalAmount":48000,"balanceAmount":48000,"approvedAt":"2026-03-02T10:15:33+09:00"}`)
	}))
	defer fake.Close()

	settings, err := adapters.ParseSettings(fmt.Sprintf("{base_url: %q, secret_key: test_sk_made_up}", fake.URL))
	if err != nil {
		fmt.Println(err)
		return
	}
	env := adapters.Env{Settings: settings, Client: adapters.NewClient(time.Minute), Now: time.Now}
	gateway, err := toss.Provider().NewGateway(env)
	if err != nil {
		fmt.Println(err)
		return
	}
	answer, err := gateway.Inquire(context.Background(), adapters.Lookup{OrderID: "order-1001"})
	if err != nil {
		fmt.Println("no answer:", err)
		return
	}
	verdict := gateway.Interpret(answer)
	fmt.Println(verdict.Outcome, verdict.Code, verdict.GatewayRef, verdict.Money)
	// Output: approved DONE pay-1 48,000 KRW
}
