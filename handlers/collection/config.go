// Package collection takes advances back from sellers' bank accounts: plan, withdraw, confirm, apply.
//
// The package is not part of the offered Go API, and may change in any release.
package collection

import (
	"errors"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/handlers/work"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
)

// BankConfig is how withdrawals are sent to one bank, and asked about.
type BankConfig struct {
	work.Config `yaml:",inline"`
	// Closed are the hours in which nothing is sent, in the collection's time zone.
	Closed []books.Hours `yaml:"closed"`
	// The caps are in minor units. Zero is no cap.
	MaxPerWithdrawal   int64 `yaml:"max_per_withdrawal"`
	MaxPerSellerPerDay int64 `yaml:"max_per_seller_per_day"`
	PauseAfterUnclear  int   `yaml:"pause_after_unclear"`
	PauseAfterOurFault int   `yaml:"pause_after_our_fault"`
	// NotFoundAfter is the time after the send deadline from which "not found" is final. Zero means never.
	NotFoundAfter time.Duration `yaml:"not_found_after"`
	// FailAfter is the time after the send deadline before which only the bank can fail a withdrawal.
	FailAfter time.Duration `yaml:"fail_after"`
}

// DefaultBankConfig returns the defaults. Banks stop for a while around midnight.
func DefaultBankConfig() BankConfig {
	return BankConfig{
		Config:            work.DefaultConfig(30*time.Second, 5*time.Second, time.Minute, 2*time.Minute, 4*time.Minute, 10*time.Minute, time.Hour),
		Closed:            []books.Hours{{From: (23*60 + 30) * 60, Until: 30 * 60}},
		PauseAfterUnclear: 20, PauseAfterOurFault: 10, FailAfter: 10 * time.Minute,
	}
}

// Validate names the first key that is wrong.
func (c BankConfig) Validate() error {
	switch {
	case c.MaxPerWithdrawal < 0 || c.MaxPerSellerPerDay < 0:
		return errors.New("max_per_withdrawal and max_per_seller_per_day must not be negative")
	case c.PauseAfterUnclear < 1 || c.PauseAfterOurFault < 1:
		return errors.New("pause_after_unclear and pause_after_our_fault must be at least 1")
	case c.NotFoundAfter < 0:
		return errors.New("not_found_after must not be negative")
	case c.FailAfter < time.Second:
		return errors.New("fail_after must be at least 1s")
	}
	return c.Config.Validate()
}

// Rules is what the rules need of the configuration.
func (c BankConfig) Rules(reconciled bool) debt.BankRules {
	return debt.BankRules{
		Closed: c.Closed, Timeout: c.Timeout, FirstAsk: c.AskAfter[0], FailAfter: c.FailAfter, NotFoundAfter: c.NotFoundAfter,
		MaxPerWithdrawal: c.MaxPerWithdrawal, MaxPerSellerPerDay: c.MaxPerSellerPerDay,
		PauseAfterUnclear: c.PauseAfterUnclear, PauseAfterOurFault: c.PauseAfterOurFault, Reconciled: reconciled,
	}
}

// Mode says whether tieout collects by itself or is taking over from an old batch.
type Mode string

// The modes.
const (
	Live    Mode = "live"
	Cutover Mode = "cutover"
)

// Config is when advances are collected.
type Config struct {
	Bank string `yaml:"bank"`
	Mode Mode   `yaml:"mode"`
	// At left out means that only `tieout collect` plans.
	At *books.TimeOfDay `yaml:"at"`
	// Hours are those in which a scheduled run may start and send. They default to the rest of the day.
	Hours          *books.Hours `yaml:"hours"`
	Timezone       books.Zone   `yaml:"timezone"`
	books.Calendar `yaml:",inline"`
	RetryAfterDays []int `yaml:"retry_after_days"`
	MaxRunTotal    int64 `yaml:"max_run_total"`
	// NoticeDays is how many business days before its first debit an advance is announced. Zero means never.
	NoticeDays int `yaml:"notice_days"`
	// CleanDays is how many consecutive clean days a stage of a cutover needs.
	CleanDays int `yaml:"clean_days"`
}

// DefaultConfig returns the defaults.
func DefaultConfig(zone books.Zone) Config {
	return Config{Timezone: zone, Calendar: books.Calendar{SkipWeekends: true}, RetryAfterDays: []int{1, 2, 3}, CleanDays: 5}
}

// Validate names the first key that is wrong.
func (c Config) Validate() error {
	switch {
	case c.Mode != Live && c.Mode != Cutover:
		return errors.New("mode must be live or cutover; it has no default, because live moves money")
	case slices.ContainsFunc(c.RetryAfterDays, func(days int) bool { return days < 1 || days > 365 }):
		return errors.New("retry_after_days must list numbers from 1 to 365")
	case c.CleanDays < 1:
		return errors.New("clean_days must be at least 1")
	case c.NoticeDays < 0 || c.NoticeDays > 365:
		return errors.New("notice_days must be from 0 to 365")
	case c.MaxRunTotal < 0:
		return errors.New("max_run_total must not be negative")
	}
	if c.At != nil && c.Hours != nil {
		if _, inHours := c.Hours.End(books.Day("2026-01-01").At(*c.At, c.Timezone), c.Timezone); !inHours {
			return errors.New("at must lie within hours")
		}
	}
	return nil
}

// Rules joins the configuration with the banks' rules, and with what the adapter of the bank that collects says.
// That adapter is nil if collection is off.
func (c Config) Rules(banks map[string]debt.BankRules, collecting adapters.Bank) debt.Rules {
	rules := debt.Rules{
		Bank: c.Bank, Banks: banks, InCutover: c.Mode == Cutover, Zone: c.Timezone, Calendar: c.Calendar,
		RetryAfterDays: c.RetryAfterDays, MaxRunTotal: c.MaxRunTotal, NoticeDays: c.NoticeDays, CleanDays: c.CleanDays,
	}
	if c.Hours != nil {
		rules.Hours = *c.Hours
	}
	if collecting != nil {
		rules.Currency, rules.CheckAccount = collecting.Currency(), collecting.CheckAccount
	}
	return rules
}
