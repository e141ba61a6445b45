package adapters_test

import (
	"fmt"
	"log"
	"net/http"

	"github.com/tieout/tieout/adapters"
)

func ExampleParseMoney() {
	money, err := adapters.ParseMoney("1234.50", "USD")
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(money.Amount, "cents are", money)

	_, err = adapters.ParseMoney("100.5", "KRW")
	fmt.Println("half a won is refused:", err != nil)
	// Output:
	// 123450 cents are 1,234.50 USD
	// half a won is refused: true
}

// An adapter's constructor decodes its settings into a struct. A Secret is masked when it is printed.
func ExampleSettings_Decode() {
	settings, err := adapters.ParseSettings(`{base_url: "https://api.acme.example", api_key: made-up-key}`)
	if err != nil {
		log.Fatal(err)
	}
	var config struct {
		BaseURL string          `yaml:"base_url"`
		APIKey  adapters.Secret `yaml:"api_key"`
	}
	if err := settings.Decode(&config); err != nil {
		log.Fatal(err)
	}
	fmt.Println(config.BaseURL, config.APIKey)
	// Output: https://api.acme.example [secret]
}

// A rate limit says nothing about the payment, so it is a fault and not an answer.
func ExampleResponse_Fault() {
	response := adapters.Response{Status: http.StatusTooManyRequests, Header: http.Header{"Retry-After": {"30"}}}
	fault := adapters.AsFault(response.Fault())
	fmt.Println(fault.Kind, fault.RetryAfter)
	// Output: rate_limited 30s
}
