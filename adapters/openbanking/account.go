package openbanking

import (
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

// account is a seller's `bank_account`.
type account struct {
	fintechNumber string
	consent       consent
}

// consent is the tokens that an account's owner gave us on the bank's consent page.
type consent struct {
	AccessToken  adapters.Secret `yaml:"access_token"`
	RefreshToken adapters.Secret `yaml:"refresh_token"`
	ExpiresAt    string          `yaml:"expires_at"`
}

// expiry is zero if it is not known.
func (c consent) expiry() time.Time {
	expiry, _ := time.Parse(time.RFC3339, c.ExpiresAt)
	return expiry
}

func (s settings) checkConsent(c consent, path string) error {
	return errors.Join(
		demand(c.AccessToken != "", path+"access_token", "is required with scope oob"),
		demand(c.AccessToken == "" || isToken(c.AccessToken), path+"access_token", tokenRule),
		demand(c.RefreshToken == "" || isToken(c.RefreshToken), path+"refresh_token", tokenRule),
		demand(c.RefreshToken == "" || s.hasClientSecret(), path+"refresh_token",
			"cannot be used without the settings client_id and client_secret"),
		demand(c.ExpiresAt == "" || !c.expiry().IsZero(), path+"expires_at", "must be an RFC 3339 time"),
	)
}

func (b *bank) CheckAccount(raw json.RawMessage) (masked string, err error) {
	seller, err := readAccount(raw)
	if err != nil {
		return "", err
	}
	if b.settings.Scope == scopeOrdinary {
		err = b.settings.checkConsent(seller.consent, "")
	} else {
		err = demand(seller.consent == consent{}, "access_token, refresh_token and expires_at", "are only for scope oob")
	}
	if err != nil {
		return "", err
	}
	return "****" + seller.fintechNumber[len(seller.fintechNumber)-4:], nil
}

// readAccount goes field by field because encoding/json's own errors quote values and ignore the case of names.
func readAccount(raw json.RawMessage) (account, error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(raw, &fields) != nil {
		return account{}, errors.New("must be a JSON object with fintech_use_num")
	}

	var read account
	known := read.fields()
	for _, name := range slices.Sorted(maps.Keys(fields)) {
		into, isKnown := known[name]
		if !isKnown {
			return account{}, fmt.Errorf("%.40q: unknown field", name)
		}
		if json.Unmarshal(fields[name], into) != nil {
			return account{}, fmt.Errorf("%s: must be a JSON string", name)
		}
	}
	return read, demand(isFintechNumber(read.fintechNumber), "fintech_use_num", fintechNumberRule)
}

func (a *account) fields() map[string]*string {
	return map[string]*string{
		"fintech_use_num": &a.fintechNumber,
		"access_token":    (*string)(&a.consent.AccessToken),
		"refresh_token":   (*string)(&a.consent.RefreshToken),
		"expires_at":      &a.consent.ExpiresAt,
	}
}

func (b *bank) AccountFields() []string { return slices.Sorted(maps.Keys(new(account).fields())) }
