// Package acme is the adapter for Acme Pay, a gateway that does not exist.
package acme

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"net/http"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// Provider returns the adapter named "acme".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "acme", NewGateway: newGateway}
}

type settings struct {
	BaseURL string          `yaml:"base_url"`
	APIKey  adapters.Secret `yaml:"api_key"`
}

type gateway struct{ api rest.API }

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://api.acme.example"}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	if err := errors.Join(rest.CheckBaseURL(config.BaseURL), rest.CheckKey("api_key", config.APIKey)); err != nil {
		return nil, err
	}
	api := rest.API{Client: env.Client, BaseURL: config.BaseURL, Authorization: "Bearer " + config.APIKey, Errors: apiErrors}
	return &gateway{api: api}, nil
}

var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var problem charge
		_ = json.Unmarshal(response.Body, &problem) // Any other body has no code.
		return problem.Error
	},
	Faults: map[string]adapters.FaultKind{"account_closed": adapters.KeyRejected},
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

func (c charge) Code() string { return cmp.Or(c.Error, c.State) }

func (g *gateway) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	if lookup.ByRef {
		return rest.Ask[charge](ctx, g.api, "/charges/", lookup.GatewayRef, nil)
	}
	return rest.Ask[charge](ctx, g.api, "/orders/", lookup.OrderID, nil)
}

func (*gateway) Interpret(answer adapters.Answer) adapters.Verdict {
	return rest.Interpret[charge](answer)
}

var outcomes = map[string]adapters.Outcome{
	"open":     adapters.Pending,
	"captured": adapters.Approved,
	"refunded": adapters.Approved,
	"refused":  adapters.Failed,
}

func (c charge) Verdict(status int) adapters.Verdict {
	// A 404 alone could come from a proxy.
	if status == http.StatusNotFound && c.Error == "no_such_charge" {
		return adapters.Verdict{Outcome: adapters.NotFound, Code: c.Error}
	}
	if status != http.StatusOK {
		return adapters.Verdict{Code: c.Code()}
	}
	verdict := adapters.Verdict{
		Outcome:    outcomes[c.State],
		Code:       c.Code(),
		OrderID:    c.Order,
		GatewayRef: c.ID,
		Money:      rest.MinorUnits(c.Cents, c.Currency),
		At:         c.At,
	}
	if verdict.Outcome == adapters.Approved {
		return rest.Approve(verdict, c.Refunded, nil)
	}
	return verdict
}
