// Package openbanking withdraws from sellers' accounts through the KFTC Open Banking API, version 2.0
// (금융결제원 오픈뱅킹).
//
// It was written from public documentation and has never met the real service. docs/openbanking.md lists its settings
// and what is unconfirmed.
package openbanking

import (
	"errors"
	"net/http"
	"time"

	"github.com/tieout/tieout/adapters"
)

const won adapters.Currency = "KRW"

// Provider returns the adapter named "openbanking". Its bank is also an [adapters.Recorder] and an [adapters.Checker].
func Provider() adapters.Provider {
	return adapters.Provider{Name: "openbanking", NewBank: newBank}
}

type bank struct {
	settings settings
	codes    codeTable
	client   *http.Client
	now      func() time.Time

	keyring *keyring
	// institution is our own token. It serves inquiries and, with the `sa` scope, everything else too.
	institution tokenSource
	// ownAccount lists our statement. It is nil if the settings have no token that can.
	ownAccount tokenSource
	lastGrant  lastGrant
}

var _ interface {
	adapters.Bank
	adapters.Recorder
	adapters.Checker
} = (*bank)(nil)

func newBank(env adapters.Env) (adapters.Bank, error) {
	settings, err := readSettings(env.Settings)
	if err != nil {
		return nil, err
	}
	codes, err := newCodeTable(settings.Codes)
	if err != nil {
		return nil, err
	}
	if env.Vault == nil && settings.hasClientSecret() {
		return nil, errors.New("client_secret: there is no vault in which to keep tokens")
	}

	b := &bank{
		settings: settings, codes: codes, client: env.Client, now: env.Now,
		keyring: newKeyring(env.Vault, env.Now),
	}
	b.institution = b.institutionTokens()
	if settings.Scope == scopeSelfAuthenticated {
		b.ownAccount = b.institution
	} else if settings.AccountToken != (consent{}) {
		b.ownAccount = b.userTokens(settings.AccountToken)
	}
	return b, nil
}

func (*bank) Currency() adapters.Currency { return won }

func (b *bank) AccountNumber() string { return b.settings.AccountNumber }
