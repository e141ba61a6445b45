package openbanking

import (
	"context"
	"encoding/json"
	"errors"
	"sync"
	"time"

	"golang.org/x/sync/singleflight"

	"github.com/tieout/tieout/adapters"
)

const (
	maxRememberedTokens = 50_000
	// renewalTimeout covers the wait for the lease, the call and the save.
	renewalTimeout = 2 * time.Minute
	// renewalRespite is how long a token that still works is used after its early renewal has failed.
	renewalRespite = time.Minute
)

// keyring is this process's memory of the vault.
type keyring struct {
	vault    adapters.Vault
	now      func() time.Time
	renewals singleflight.Group

	mutex  sync.Mutex
	tokens map[string]token
}

func newKeyring(vault adapters.Vault, now func() time.Time) *keyring {
	return &keyring{vault: vault, now: now, tokens: map[string]token{}}
}

func (k *keyring) recall(name string) token {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	return k.tokens[name]
}

func (k *keyring) remember(name string, remembered token) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	if len(k.tokens) >= maxRememberedTokens {
		clear(k.tokens)
	}
	k.tokens[name] = remembered
}

// keptToken is a token that we renew. A renewal voids the token before it, so it happens under the vault's lease,
// and its result is saved before anyone uses it.
type keptToken struct {
	*keyring
	name string
	// first stands in until the vault has an entry.
	first token
	renew func(ctx context.Context, current token) (token, error)
}

func (k keptToken) obtain(ctx context.Context) (adapters.Secret, error) {
	if remembered := k.recall(k.name); remembered.fresh(k.now()) {
		return adapters.Secret(remembered.Access), nil
	}
	// The renewal outlives a caller that gives up. Stopping between the service's answer and the save would lose the
	// only refresh token that works.
	renewal := k.renewals.DoChan(k.name, func() (any, error) {
		ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewalTimeout)
		defer cancel()
		current, err := k.loadOrRenew(ctx)
		if err == nil {
			k.remember(k.name, current)
		}
		return adapters.Secret(current.Access), err
	})
	select {
	case result := <-renewal:
		access, _ := result.Val.(adapters.Secret)
		return access, result.Err
	case <-ctx.Done():
		return "", adapters.Faultf(adapters.Unavailable, "wait for a token: %w", ctx.Err())
	}
}

func (k keptToken) atHand(ctx context.Context) (adapters.Secret, error) {
	if remembered := k.recall(k.name); remembered.fresh(k.now()) {
		return adapters.Secret(remembered.Access), nil
	}
	stored, err := k.load(ctx)
	if err != nil {
		return "", err
	}
	if !stored.usable(k.now()) {
		return "", adapters.Faultf(adapters.Unavailable, "no usable token is at hand")
	}
	return adapters.Secret(stored.Access), nil
}

func (k keptToken) refused(access adapters.Secret) {
	k.mutex.Lock()
	defer k.mutex.Unlock()
	// A slow call's refusal of the old token must not discredit the new one.
	if remembered := k.tokens[k.name]; remembered.Access == string(access) || remembered.Access == "" {
		k.tokens[k.name] = token{Access: string(access), refused: true}
	}
}

func (k keptToken) loadOrRenew(ctx context.Context) (token, error) {
	stored, err := k.load(ctx)
	if err != nil || stored.fresh(k.now()) {
		return stored, err
	}
	renewed, err := k.renewUnless(ctx, func(current token) bool { return current.fresh(k.now()) })
	if err != nil && stored.usable(k.now()) && !errors.Is(err, errNotSaved) {
		stored.RenewAt = k.now().Add(renewalRespite)
		return stored, nil
	}
	return renewed, err
}

// errNotSaved marks a renewal that voided the stored token and could not replace it.
var errNotSaved = errors.New("the renewed token could not be saved")

// renewUnless renews under the lease, unless what another process has stored by then will do.
func (k keptToken) renewUnless(ctx context.Context, willDo func(token) bool) (token, error) {
	var (
		old, result token
		granted     bool
		renewErr    error
	)
	_, err := k.vault.Renew(ctx, k.name, func(ctx context.Context, saved []byte) ([]byte, error) {
		old = k.read(saved)
		if result = old; !willDo(old) {
			if result, renewErr = k.renew(ctx, old); renewErr != nil {
				return nil, renewErr
			}
			granted = true
		}
		return json.Marshal(result) //nolint:gosec // The vault encrypts it.
	})
	switch {
	case renewErr != nil:
		return token{}, renewErr
	case err != nil && granted:
		k.refused(adapters.Secret(old.Access))
		return token{}, adapters.Faultf(adapters.Unavailable, "%w: %w", errNotSaved, err)
	case err != nil:
		return token{}, adapters.Faultf(adapters.Unavailable, "renew the token: %w", err)
	default:
		return result, nil
	}
}

func (k keptToken) load(ctx context.Context) (token, error) {
	saved, err := k.vault.Load(ctx, k.name)
	if err != nil {
		return token{}, adapters.Faultf(adapters.Unavailable, "load the token: %w", err)
	}
	return k.read(saved), nil
}

// read decodes a vault entry, and adds what this process knows against it.
func (k keptToken) read(saved []byte) token {
	var stored token
	if json.Unmarshal(saved, &stored) != nil {
		stored = k.first
	}
	remembered := k.recall(k.name)
	stored.refused = remembered.refused && remembered.Access == stored.Access
	return stored
}
