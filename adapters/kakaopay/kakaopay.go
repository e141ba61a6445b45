// Package kakaopay is the adapter for KakaoPay's online payment API. KakaoPay finds a payment only by its own id, the
// tid, so the producer must report that as gateway_ref.
package kakaopay

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// Provider returns the adapter named "kakaopay".
func Provider() adapters.Provider {
	return adapters.Provider{Name: "kakaopay", NewGateway: newGateway}
}

type settings struct {
	BaseURL      string          `yaml:"base_url"`
	SecretKey    adapters.Secret `yaml:"secret_key"`
	CID          string          `yaml:"cid"`
	RecurringCID string          `yaml:"recurring_cid"`
}

func (s settings) check() error {
	problems := []error{
		rest.CheckBaseURL(s.BaseURL), rest.CheckKey("secret_key", s.SecretKey), rest.CheckKey("cid", adapters.Secret(s.CID)),
	}
	if s.RecurringCID != "" {
		problems = append(problems, rest.CheckKey("recurring_cid", adapters.Secret(s.RecurringCID)))
	}
	return errors.Join(problems...)
}

type gateway struct {
	api               rest.API
	cid, recurringCID string
	now               func() time.Time
}

func newGateway(env adapters.Env) (adapters.Gateway, error) {
	config := settings{BaseURL: "https://open-api.kakaopay.com"}
	if err := env.Settings.Decode(&config); err != nil {
		return nil, err
	}
	if err := config.check(); err != nil {
		return nil, err
	}
	return &gateway{
		api: rest.API{
			Client: env.Client, BaseURL: config.BaseURL, Authorization: "SECRET_KEY " + config.SecretKey, Errors: apiErrors,
		},
		cid:          config.CID,
		recurringCID: cmp.Or(config.RecurringCID, config.CID),
		now:          env.Now,
	}, nil
}

// cidOf is the merchant code under which a payment was made.
func (g *gateway) cidOf(lookup adapters.Lookup) string {
	if lookup.Origin == adapters.Recurring {
		return g.recurringCID
	}
	return g.cid
}

// unusedTID has the length of a real tid.
const unusedTID = "T0000000000000000000"

// aboutAPayment matches the codes that come only after the key has been accepted. Which of them an unknown tid gets
// is not documented.
var aboutAPayment = regexp.MustCompile(`^-7\d\d$`)

// Check asks about a tid that nobody has, under each merchant code.
func (g *gateway) Check(ctx context.Context) error {
	err := g.checkCID(ctx, adapters.Checkout)
	if err != nil || g.recurringCID == g.cid {
		return err
	}
	err = g.checkCID(ctx, adapters.Recurring)
	if err != nil {
		return fmt.Errorf("recurring_cid: %w", err)
	}
	return nil
}

func (g *gateway) checkCID(ctx context.Context, origin adapters.Origin) error {
	answer, err := g.Inquire(ctx, adapters.Lookup{GatewayRef: unusedTID, Origin: origin})
	if err != nil {
		return err
	}
	if code := g.Interpret(answer).Code; !aboutAPayment.MatchString(code) {
		return fmt.Errorf("a lookup was answered with HTTP %d, %.60q", answer.Status, code)
	}
	return nil
}
