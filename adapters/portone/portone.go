// Package portone is the adapter for PortOne's REST API V2.
package portone

import (
	"context"
	"errors"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// Provider returns the adapter named "portone".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "portone", NewGateway: newGateway}
}

type settings struct {
	BaseURL        string            `yaml:"base_url"`
	APISecret      adapters.Secret   `yaml:"api_secret"`
	WebhookSecrets []adapters.Secret `yaml:"webhook_secret"`
	StoreID        string            `yaml:"store_id"`
	// AcceptTestChannels is for staging, where payments that moved no money are all there is.
	AcceptTestChannels bool `yaml:"accept_test_channels"`
}

type gateway struct {
	api                rest.API
	verifiers          []*standardwebhooks.Webhook
	storeID            string
	acceptTestChannels bool
	now                func() time.Time
}

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://api.portone.io"}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	if err := errors.Join(rest.CheckBaseURL(config.BaseURL), rest.CheckKey("api_secret", config.APISecret)); err != nil {
		return nil, err
	}
	g := &gateway{
		api:                rest.API{Client: env.Client, BaseURL: config.BaseURL, Authorization: "PortOne " + config.APISecret, Errors: apiErrors},
		storeID:            config.StoreID,
		acceptTestChannels: config.AcceptTestChannels,
		now:                env.Now,
	}
	for _, secret := range config.WebhookSecrets {
		verifier, err := standardwebhooks.NewWebhook(string(secret))
		if err != nil {
			return nil, errors.New("webhook_secret must be base64, with or without whsec_ before it")
		}
		g.verifiers = append(g.verifiers, verifier)
	}
	return g, nil
}

func (g *gateway) Check(ctx context.Context) error { return rest.Check(ctx, g, g.now()) }
