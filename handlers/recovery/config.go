// Package recovery brings each unknown payment to its true outcome, or to a person.
//
// The package is not part of the offered Go API, and may change in any release.
package recovery

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books/payment"
)

// Origins lists every origin.
var Origins = []adapters.Origin{adapters.Checkout, adapters.Recurring}

// Config is how one gateway's payments are recovered.
type Config struct {
	work.Config `yaml:",inline"`
	// Notifies lists the origins for which the gateway is known to notify.
	Notifies            []adapters.Origin `yaml:"notifies"`
	WaitForNotification time.Duration     `yaml:"wait_for_notification"`
	// NotFoundAfter replaces the adapter's bounds. Zero means that "not found" is never final.
	NotFoundAfter map[adapters.Origin]time.Duration `yaml:"not_found_after"`
	// QuietPeriod is how long a failure that could still succeed must stand before it is final.
	QuietPeriod time.Duration `yaml:"quiet_period"`

	// Cancels lets tieout cancel payments. Above either limit, the gateway's cancels pause.
	Cancels               bool                        `yaml:"cancels"`
	MaxCancelsPerHour     int                         `yaml:"max_cancels_per_hour"`
	MaxCancelTotalPerHour map[adapters.Currency]int64 `yaml:"max_cancel_total_per_hour"`
}

// DefaultConfig returns the defaults.
func DefaultConfig() Config {
	return Config{
		Config:              work.DefaultConfig(time.Minute, time.Minute, 2*time.Minute, 5*time.Minute, 15*time.Minute, time.Hour, 3*time.Hour),
		WaitForNotification: 10 * time.Minute,
		QuietPeriod:         30 * time.Minute,
		MaxCancelsPerHour:   100,
	}
}

// Validate names the first key that is wrong.
func (c Config) Validate() error {
	for _, origin := range slices.AppendSeq(slices.Clone(c.Notifies), maps.Keys(c.NotFoundAfter)) {
		if !slices.Contains(Origins, origin) {
			return fmt.Errorf("notifies and not_found_after take the origins %q, not %q", Origins, origin)
		}
		if c.NotFoundAfter[origin] < 0 {
			return errors.New("not_found_after must not be negative")
		}
	}
	if c.WaitForNotification < 0 || c.QuietPeriod < 0 {
		return errors.New("wait_for_notification and quiet_period must not be negative")
	}
	if c.MaxCancelsPerHour < 1 {
		return errors.New("max_cancels_per_hour must be at least 1")
	}
	for currency, total := range c.MaxCancelTotalPerHour {
		if known, err := adapters.ParseCurrency(string(currency)); err != nil || known != currency || total < 1 {
			return fmt.Errorf("max_cancel_total_per_hour takes currency codes in capitals with positive amounts, not %s: %d", currency, total)
		}
	}
	return c.Config.Validate()
}

// Rules joins the configuration with what the gateway's adapter documents.
func (c Config) Rules(gateway adapters.Gateway) payment.Rules {
	bounds := map[adapters.Origin]time.Duration{}
	if bounder, ok := gateway.(adapters.NotFoundBounder); ok {
		for _, origin := range Origins {
			bounds[origin] = bounder.NotFoundBound(origin)
		}
	}
	maps.Copy(bounds, c.NotFoundAfter)
	rules := payment.Rules{
		Notifies: c.Notifies, FirstAsk: min(c.AskAfter[0], c.GiveUpAfter), NotFoundAfter: bounds, QuietPeriod: c.QuietPeriod,
		WaitForNotification: min(c.WaitForNotification, c.GiveUpAfter),
		Cancels:             c.Cancels, CancelLimits: payment.CancelLimits{Count: c.MaxCancelsPerHour, Total: c.MaxCancelTotalPerHour},
	}
	_, rules.FilesOnly = gateway.(adapters.FilesOnly)
	if screener, ok := gateway.(adapters.Screener); ok {
		rules.Screen = screener.Screen
	}
	return rules
}

// Suits refuses a configuration that asks of the adapter what it cannot do.
func (c Config) Suits(gateway adapters.Gateway) error {
	if _, can := gateway.(adapters.Canceller); c.Cancels && !can {
		return errors.New("cancels: this adapter cannot cancel")
	}
	return nil
}
