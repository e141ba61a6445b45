// Package nicepay is the adapter for the REST API of NICEPAY in Korea.
package nicepay

import (
	"context"
	"encoding/base64"
	"errors"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// Provider returns the adapter named "nicepay".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "nicepay", NewGateway: newGateway}
}

type settings struct {
	BaseURL   string          `yaml:"base_url"`
	ClientKey adapters.Secret `yaml:"client_key"`
	SecretKey adapters.Secret `yaml:"secret_key"`
	// CancelLookbackDays is how many earlier dates' lists a fetch reads, for cancels filed under their approval's date.
	CancelLookbackDays int `yaml:"cancel_lookback_days"`
}

type gateway struct {
	api       rest.API
	secretKey adapters.Secret
	lookback  int
	now       func() time.Time
}

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://api.nicepay.co.kr", CancelLookbackDays: 31}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	err := errors.Join(
		rest.CheckBaseURL(config.BaseURL),
		rest.CheckKey("client_key", config.ClientKey),
		rest.CheckKey("secret_key", config.SecretKey))
	if err != nil {
		return nil, err
	}
	if config.CancelLookbackDays < 0 || config.CancelLookbackDays > 366 {
		return nil, errors.New("cancel_lookback_days must be from 0 to 366")
	}
	authorization := "Basic " + base64.StdEncoding.EncodeToString([]byte(config.ClientKey+":"+config.SecretKey))
	return &gateway{
		api:       rest.API{Client: env.Client, BaseURL: config.BaseURL, Authorization: adapters.Secret(authorization), Errors: apiErrors},
		secretKey: config.SecretKey,
		lookback:  config.CancelLookbackDays,
		now:       env.Now,
	}, nil
}

func (g *gateway) Check(ctx context.Context) error { return rest.Check(ctx, g, g.now()) }
