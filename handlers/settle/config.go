// Package settle checks that each gateway has paid what it owes: daily from what is stored, or once from files alone.
//
// The package is not part of the offered Go API, and may change in any release.
package settle

import (
	"errors"
	"slices"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters/statement"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/books/settlement"
)

// Config is how and when one gateway's settlement is checked.
type Config struct {
	// From is api or file.
	From string `yaml:"from"`
	// At is when the payouts until yesterday are checked. Left out, only a command checks them.
	At         *books.TimeOfDay `yaml:"at"`
	RetryAfter []time.Duration  `yaml:"retry_after"`
	// Bank is the source whose statement shows the payouts, and Depositor the text on their lines.
	Bank      string `yaml:"bank"`
	Depositor string `yaml:"depositor"`
	// Since is the first day whose payments the ledger has.
	Since         books.Day           `yaml:"since"`
	Timezone      books.Zone          `yaml:"timezone"`
	Holidays      books.Holidays      `yaml:"holidays"`
	Contract      settlement.Contract `yaml:"contract"`
	QuietWhenTied bool                `yaml:"quiet_when_tied"`
	File          statement.Options   `yaml:"file"`

	onlyReported bool
}

// DefaultConfig returns the defaults, which follow the basis of the gateway's daily reconciliation.
func DefaultConfig(daily recon.Basis) Config {
	return Config{
		From: recon.FromAPI, RetryAfter: []time.Duration{time.Minute, 5 * time.Minute, 15 * time.Minute, time.Hour},
		Since: daily.Since, Timezone: daily.Timezone, Holidays: slices.Clone(daily.Holidays), onlyReported: daily.Scope == recon.ScopeReported,
	}
}

// Validate names what is wrong.
func (c Config) Validate() error {
	var check books.Checker
	books.OneOf(&check, "from", c.From, recon.FromAPI, recon.FromFile)
	check.That((c.Bank == "") == (strings.TrimSpace(c.Depositor) == ""), "depositor", "goes with bank: give both or neither")
	check.That(!slices.ContainsFunc(c.RetryAfter, func(wait time.Duration) bool { return wait < 0 }), "retry_after", "must not list a negative wait")
	return errors.Join(check.Err(), c.Contract.Validate(), c.File.ValidateSettlement())
}

// Rules returns the gateway's rules. No gateway pays out at a weekend.
func (c Config) Rules(gateway string) settlement.Rules {
	return settlement.Rules{
		Gateway: gateway, Bank: c.Bank, Depositor: c.Depositor, Contract: c.Contract, Zone: c.Timezone, GoLive: c.Since,
		Calendar: books.Calendar{SkipWeekends: true, Holidays: c.Holidays}, OnlyReported: c.onlyReported, QuietWhenTied: c.QuietWhenTied,
	}
}
