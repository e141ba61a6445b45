package openbanking

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"sync/atomic"
	"time"

	"github.com/tieout/tieout/adapters"
)

const (
	grantPath = "/oauth/2.0/token"

	// usualLifetime is assumed when a grant does not say. If it is wrong, the service's refusal prompts a renewal.
	usualLifetime = 90 * 24 * time.Hour
	// A token is renewed with a tenth of its life left, or this much if that is less.
	maxRenewalLead = 7 * 24 * time.Hour
	// secretTrustedFor is how long a grant counts as proof that our client secret is right.
	secretTrustedFor = 10 * time.Minute

	badAuthentication = "O0001"
)

// errRefreshRefused is the service's answer both to a dead refresh token and to a wrong client secret.
var errRefreshRefused = errors.New(badAuthentication + ": the refresh token or our client secret is wrong")

type grantAnswer struct {
	envelope
	AccessToken  text   `json:"access_token"`
	RefreshToken text   `json:"refresh_token"`
	ExpiresIn    digits `json:"expires_in"`
}

// lastGrant is when the service last accepted our client secret.
type lastGrant struct{ atomic.Pointer[time.Time] }

func (l *lastGrant) provesSecret(now time.Time) bool {
	granted := l.Load()
	return granted != nil && now.Sub(*granted) < secretTrustedFor
}

// issue gets a new token for the institution.
func (b *bank) issue(ctx context.Context, _ token) (token, error) {
	issued, _, err := b.grant(ctx, url.Values{"grant_type": {"client_credentials"}, "scope": {b.settings.Scope}})
	return issued, err
}

// refresh exchanges a user's tokens for new ones. It returns an [*adapters.Refused] if their consent is gone.
func (b *bank) refresh(ctx context.Context, current token) (token, error) {
	refreshed, rspCode, err := b.grant(ctx, url.Values{
		"grant_type": {"refresh_token"}, "refresh_token": {current.Refresh}, "scope": {b.settings.UserScope},
	})
	switch {
	case err == nil:
		refreshed.Refresh = cmp.Or(refreshed.Refresh, current.Refresh)
		return refreshed, nil
	case refusesToken(rspCode), b.codes[rspCode] == noConsent:
		return token{}, &adapters.Refused{Refusal: adapters.NoConsent, Code: rspCode}
	case rspCode == badAuthentication:
		return token{}, &adapters.Fault{Kind: adapters.KeyRejected, Err: errRefreshRefused}
	default:
		return token{}, err
	}
}

func (b *bank) grant(ctx context.Context, form url.Values) (granted token, rspCode string, err error) {
	form.Set("client_id", b.settings.ClientID)
	form.Set("client_secret", string(b.settings.ClientSecret))
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, b.settings.BaseURL+grantPath,
		strings.NewReader(form.Encode()))
	if err != nil {
		return token{}, "", fmt.Errorf("make the token request: %w", err)
	}
	request.Header.Set("Content-Type", "application/x-www-form-urlencoded; charset=UTF-8")

	askedAt := b.now()
	response, err := adapters.Do(b.client, request)
	if err != nil {
		return token{}, "", fmt.Errorf("token request: %w", err)
	}
	said := decode[grantAnswer](response)
	if response.Status != http.StatusOK || !isToken(adapters.Secret(said.AccessToken)) {
		return token{}, said.rspCode(), b.fault("token request", response, said.rspCode())
	}
	b.lastGrant.Store(&askedAt)

	lifetime := usualLifetime
	if seconds := said.ExpiresIn.number(); seconds > 0 {
		lifetime = time.Duration(min(seconds, int64(usualLifetime.Seconds()))) * time.Second
	}
	expiresAt := askedAt.Add(lifetime)
	return token{
		Access: string(said.AccessToken), Refresh: string(said.RefreshToken),
		ExpiresAt: expiresAt, RenewAt: expiresAt.Add(-min(lifetime/10, maxRenewalLead)),
	}, "", nil
}

// blame decides whose trouble a failed refresh is, where the service's code does not. Blaming the seller for our bad
// secret would send every seller to consent again; so it is the seller's only once our secret is proved. The one
// proof is a grant, and with `oob` a new token of our own costs no more than an inquiry that has to be repeated.
func (b *bank) blame(ctx context.Context, failure error) error {
	if !errors.Is(failure, errRefreshRefused) {
		return failure
	}
	if own, oursToIssue := b.institution.(keptToken); oursToIssue && !b.lastGrant.provesSecret(b.now()) {
		issued, err := own.renewUnless(ctx, func(current token) bool {
			return b.lastGrant.provesSecret(b.now()) && current.fresh(b.now())
		})
		if err != nil {
			return err
		}
		own.remember(own.name, issued)
	}
	if !b.lastGrant.provesSecret(b.now()) {
		return failure
	}
	return &adapters.Refused{Refusal: adapters.NoConsent, Code: badAuthentication}
}
