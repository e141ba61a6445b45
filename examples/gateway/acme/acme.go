// Package acme is the adapter for Acme Pay, a gateway that does not exist.
package acme

import (
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"net/url"
	"time"

	"github.com/tieout/tieout/adapters"
)

// Provider returns the adapter named "acme".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "acme", NewGateway: newGateway}
}

type settings struct {
	BaseURL string          `yaml:"base_url"`
	APIKey  adapters.Secret `yaml:"api_key"`
}

type gateway struct {
	settings
	client *http.Client
}

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://api.acme.example"}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	if config.APIKey == "" {
		return nil, errors.New("api_key is required")
	}
	return &gateway{settings: config, client: env.Client}, nil
}

// charge is all that is kept as evidence. Decoding into it drops the card and the customer.
type charge struct {
	Error    string    `json:"error,omitempty"`
	ID       string    `json:"id,omitempty"`
	Order    string    `json:"order,omitempty"`
	State    string    `json:"state,omitempty"`
	Cents    int64     `json:"cents,omitempty"`
	Refunded int64     `json:"refunded_cents,omitempty"`
	Currency string    `json:"currency,omitempty"`
	At       time.Time `json:"at,omitzero"`
}

func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, g.BaseURL+"/charge?order="+url.QueryEscape(lookup.OrderID), nil)
	if err != nil {
		return adapters.Answer{}, errors.New("base_url is not an address")
	}
	request.Header.Set("Authorization", "Bearer "+string(g.APIKey))
	response, err := adapters.Do(g.client, request)
	if err != nil {
		return adapters.Answer{}, err
	}
	if err := response.Fault(); err != nil {
		return adapters.Answer{}, err
	}
	var kept charge
	if json.Unmarshal(response.Body, &kept) != nil {
		return adapters.Answer{}, adapters.Faultf(adapters.Unavailable, "HTTP %d with a body that is not Acme's", response.Status)
	}
	body, err := json.Marshal(kept)
	return adapters.Answer{Status: response.Status, Body: body}, err
}

var outcomes = map[string]adapters.Outcome{
	"open":     adapters.Pending,
	"captured": adapters.Approved,
	"refused":  adapters.Failed,
}

func (*gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	var kept charge
	if json.Unmarshal(answer.Body, &kept) != nil {
		return adapters.Verdict{}
	}
	// A 404 alone could come from a proxy.
	if answer.Status == http.StatusNotFound && kept.Error == "no_such_charge" {
		return adapters.Verdict{Outcome: adapters.NotFound, Code: kept.Error}
	}
	if answer.Status != http.StatusOK {
		return adapters.Verdict{Code: kept.Error}
	}
	currency, err := adapters.ParseCurrency(kept.Currency)
	if err != nil {
		return adapters.Verdict{Code: kept.State}
	}
	return adapters.Verdict{
		Outcome:    outcomes[kept.State],
		Code:       kept.State,
		OrderID:    kept.Order,
		GatewayRef: kept.ID,
		Money:      adapters.Money{Amount: kept.Cents, Currency: currency},
		At:         kept.At,
		Refunded:   kept.Refunded,
	}
}
