// Package reconcile holds each source's record against the ledger, day by day.
//
// The package is not part of the offered Go API, and may change in any release.
package reconcile

import (
	"errors"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
)

// Config is how and when one source is reconciled.
type Config struct {
	recon.Basis `yaml:",inline"`
	// At is when a day that has ended is run. Left out, only a command or an imported file runs it.
	At *books.TimeOfDay `yaml:"at"`
	// Deadline is when a day that has ended must have been run.
	Deadline *books.TimeOfDay `yaml:"deadline"`
	// RetryAfter is the wait after each fetch that fails. Its length is the limit.
	RetryAfter []time.Duration `yaml:"retry_after"`
	// HeartbeatURL is called after each complete run.
	HeartbeatURL  adapters.Secret `yaml:"heartbeat_url"`
	QuietWhenTied bool            `yaml:"quiet_when_tied"`
	// Account is the number of the account whose statements are taken.
	Account adapters.Secret   `yaml:"account"`
	File    statement.Options `yaml:"file"`
}

// DefaultConfig returns the defaults.
func DefaultConfig(zone books.Zone) Config {
	return Config{
		Basis:      recon.Basis{From: recon.FromAPI, Timezone: zone, CancelDay: recon.OwnDay, LateDays: 1, Scope: recon.ScopeAll},
		RetryAfter: []time.Duration{time.Minute, 5 * time.Minute, 15 * time.Minute, time.Hour},
	}
}

// Validate names what is wrong.
func (c Config) Validate() error {
	if c.HeartbeatURL != "" && !adapters.IsHTTPURL(string(c.HeartbeatURL)) {
		return errors.New("heartbeat_url must be an http or https URL")
	}
	if slices.ContainsFunc(c.RetryAfter, func(wait time.Duration) bool { return wait < 0 }) {
		return errors.New("retry_after must not list a negative wait")
	}
	return errors.Join(c.Basis.Validate(), c.File.Validate())
}

// lastDue is the latest day that has ended and whose next time of day, after its end, has come.
func (c Config) lastDue(clock books.TimeOfDay, now time.Time) books.Day {
	today := c.Timezone.Day(now)
	if now.Before(today.At(clock, c.Timezone)) {
		today = today.Add(-1)
	}
	return c.Day(today.At(clock, c.Timezone)).Add(-1)
}

// Without a deadline of its own, a scheduled day has this long.
const defaultGrace = 6 * time.Hour

// LastOverdue is the latest day whose deadline has passed, if days have one.
func (c Config) LastOverdue(now time.Time) (books.Day, bool) {
	switch {
	case c.Deadline != nil:
		return c.lastDue(*c.Deadline, now), true
	case c.At != nil:
		return c.lastDue(*c.At, now.Add(-defaultGrace)), true
	}
	return "", false
}
