// Package toss is the adapter for the Toss Payments core API, version 2022-11-16.
package toss

import (
	"context"
	"encoding/base64"
	"errors"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// Provider returns the adapter named "toss".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "toss", NewGateway: newGateway}
}

type settings struct {
	BaseURL   string          `yaml:"base_url"`
	SecretKey adapters.Secret `yaml:"secret_key"`
}

type gateway struct {
	api rest.API
	now func() time.Time
}

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://api.tosspayments.com"}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	if err := errors.Join(rest.CheckBaseURL(config.BaseURL), rest.CheckKey("secret_key", config.SecretKey)); err != nil {
		return nil, err
	}
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(config.SecretKey+":"))
	return &gateway{
		api: rest.API{Client: env.Client, BaseURL: config.BaseURL, Authorization: adapters.Secret(authorization), Errors: apiErrors},
		now: env.Now,
	}, nil
}

func (g *gateway) Check(ctx context.Context) error { return rest.Check(ctx, g, g.now()) }

// NotFoundBound allows a checkout its 30 minutes to authenticate, its 10 to be confirmed, and a margin.
// Toss documents no such limit for a billing charge.
func (*gateway) NotFoundBound(origin adapters.Origin) time.Duration {
	if origin == adapters.Checkout {
		return time.Hour
	}
	return 0
}
