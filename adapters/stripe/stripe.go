// Package stripe is the adapter for Stripe's PaymentIntents. Stripe has no field for an order id, so the code that
// charges must put it in each intent's metadata.
package stripe

import (
	"context"
	"errors"
	"net/http"
	"regexp"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// apiVersion fixes the shape of the answers, whatever version the account has as its default.
const apiVersion = "2026-03-25.dahlia"

// Provider returns the adapter named "stripe".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "stripe", NewGateway: newGateway}
}

type settings struct {
	BaseURL        string            `yaml:"base_url"`
	SecretKey      adapters.Secret   `yaml:"secret_key"`
	WebhookSecrets []adapters.Secret `yaml:"webhook_secret"`
	OrderIDKey     string            `yaml:"order_id_key"`
}

var metadataKey = regexp.MustCompile(`^[^\[\]"\\]{1,40}$`)

func (s settings) check() error {
	problems := []error{rest.CheckBaseURL(s.BaseURL), rest.CheckKey("secret_key", s.SecretKey)}
	for _, secret := range s.WebhookSecrets {
		problems = append(problems, rest.CheckKey("webhook_secret", secret))
	}
	if !metadataKey.MatchString(s.OrderIDKey) {
		problems = append(problems, errors.New("order_id_key must be 1 to 40 characters without brackets, quotes or backslashes"))
	}
	return errors.Join(problems...)
}

type gateway struct {
	api            rest.API
	webhookSecrets []adapters.Secret
	orderIDKey     string
	now            func() time.Time
}

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://api.stripe.com", OrderIDKey: "order_id"}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	if err := config.check(); err != nil {
		return nil, err
	}
	return &gateway{
		api: rest.API{
			Client: env.Client,
			// The setting may end in /v1, which each request's path has already.
			BaseURL:       strings.TrimSuffix(strings.TrimRight(config.BaseURL, "/"), "/v1"),
			Authorization: "Bearer " + config.SecretKey,
			Header:        http.Header{"Stripe-Version": {apiVersion}},
			Errors:        apiErrors,
		},
		webhookSecrets: config.WebhookSecrets,
		orderIDKey:     config.OrderIDKey,
		now:            env.Now,
	}, nil
}

func (g *gateway) Check(ctx context.Context) error { return rest.Check(ctx, g, g.now()) }
