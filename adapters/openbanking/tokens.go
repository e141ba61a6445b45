package openbanking

import (
	"context"
	"crypto/sha256"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/tieout/tieout/adapters"
)

// tokenSource provides one holder's access token.
type tokenSource interface {
	// obtain returns a token, and first renews it if that is due and is ours to do.
	obtain(ctx context.Context) (adapters.Secret, error)
	// atHand returns a token without calling the service.
	atHand(ctx context.Context) (adapters.Secret, error)
	// refused notes that the service turned the token down.
	refused(token adapters.Secret)
}

func (b *bank) institutionTokens() tokenSource {
	if b.settings.AccessTokenFile != "" {
		return suppliedToken(func() (adapters.Secret, error) { return readTokenFile(b.settings.AccessTokenFile) })
	}
	if b.settings.AccessToken != "" {
		return suppliedToken(func() (adapters.Secret, error) { return b.settings.AccessToken, nil })
	}
	return keptToken{
		keyring: b.keyring,
		name:    "institution/" + fingerprint(b.settings.ClientID, b.settings.Scope),
		renew:   b.issue,
	}
}

// userTokens keeps refreshed tokens under a name made from those that the user first gave. A new consent therefore
// starts afresh, and two sellers who share one consent do not void each other's tokens.
func (b *bank) userTokens(given consent) tokenSource {
	first := token{Access: string(given.AccessToken), Refresh: string(given.RefreshToken), ExpiresAt: given.expiry()}
	if first.Refresh == "" || !b.settings.hasClientSecret() {
		return suppliedToken(func() (adapters.Secret, error) {
			if !first.usable(b.now()) {
				return "", &adapters.Refused{Refusal: adapters.NoConsent, Code: codeTokenExpired}
			}
			return given.AccessToken, nil
		})
	}
	// With no known expiry the token is due at once, since refreshing is the only way to learn one.
	if !first.ExpiresAt.IsZero() {
		first.RenewAt = first.ExpiresAt.Add(-maxRenewalLead)
	}
	return keptToken{
		keyring: b.keyring,
		name:    "user/" + fingerprint(first.Access, first.Refresh),
		first:   first,
		renew:   b.refresh,
	}
}

func fingerprint(parts ...string) string {
	return fmt.Sprintf("%.16x", sha256.Sum256([]byte(strings.Join(parts, "\n"))))
}

// suppliedToken belongs to another system. Issuing or refreshing it here could void the copy that system is using.
type suppliedToken func() (adapters.Secret, error)

func (read suppliedToken) obtain(context.Context) (adapters.Secret, error) { return read() }

func (read suppliedToken) atHand(context.Context) (adapters.Secret, error) { return read() }

func (suppliedToken) refused(adapters.Secret) {}

func readTokenFile(path string) (adapters.Secret, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return "", adapters.Faultf(adapters.KeyRejected, "access_token_file: %w", err)
	}
	token := adapters.Secret(strings.TrimSpace(string(content)))
	if !isToken(token) {
		return "", adapters.Faultf(adapters.KeyRejected, "access_token_file: %s must hold one token and nothing else", path)
	}
	return token, nil
}

// token is what the vault keeps. Its fields are plain strings because an [adapters.Secret] is masked in JSON.
type token struct {
	Access    string    `json:"access_token"`
	Refresh   string    `json:"refresh_token,omitempty"`
	ExpiresAt time.Time `json:"expires_at"`
	RenewAt   time.Time `json:"renew_at"`

	// refused is known only to the process that saw the refusal. Any other finds out in the same way.
	refused bool
}

func (t token) usable(now time.Time) bool {
	return t.Access != "" && !t.refused && (t.ExpiresAt.IsZero() || now.Before(t.ExpiresAt))
}

func (t token) fresh(now time.Time) bool { return t.usable(now) && now.Before(t.RenewAt) }
