// Package adapters defines what the outside can tell tieout, and the small interfaces through which it does.
//
// A gateway implements [Gateway], and whichever of [Notifier], [Recorder], [Settler], [Checker], [Canceller],
// [Screener] and [NotFoundBounder] its provider allows. A bank implements [Bank], and perhaps [Recorder] and [Checker].
// Every implementation must be safe for concurrent use. An adapter says what happened; it never retries, sleeps or decides what to do next.
// The one exception is that [Recorder.Records] and [Settler.Settlements] may wait out a rate limit and repeat that request.
package adapters

import (
	"context"
	"encoding/json"
	"net/http"
	"time"
)

// Provider is a kind of gateway or bank that the configuration can name as its `adapter`.
// Set NewGateway or NewBank. Neither may call the provider.
type Provider struct {
	Name       string
	NewGateway func(Env) (Gateway, error)
	NewBank    func(Env) (Bank, error)
}

// Env is what an adapter is given for one configured account.
type Env struct {
	// Settings is the account's `settings` section.
	Settings Settings
	// Client must carry every request, because it keeps the account's rate limit and timeout. It follows no redirect.
	Client *http.Client
	// Now tells the time.
	Now func() time.Time
	// Vault keeps a bank's credentials. It is nil for a gateway.
	Vault Vault
}

// Answer is what a provider said. It is stored as evidence and shown to operators, so Body holds only the fields
// that the adapter chose to keep: nothing about a card, a customer, an account number or a secret.
type Answer struct {
	Status int             `json:"status"`
	Body   json.RawMessage `json:"body,omitempty"`
}

// FilesOnly is a gateway or bank that cannot be called: all that is known of it comes from files. Such a gateway's
// unknown payments go straight to a person, and such a bank cannot collect.
type FilesOnly interface {
	FilesOnly()
}

// Checker tests an account's credentials with a call that changes nothing.
type Checker interface {
	Check(ctx context.Context) error
}
