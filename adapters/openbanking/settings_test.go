package openbanking_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
)

func TestBadSettingIsRefusedByName(t *testing.T) {
	f := newFixture(t)
	for change, want := range map[string]string{
		"base_url: openapi.openbanking.or.kr":   "base_url: must be a URL",
		"institution_code: M1":                  "institution_code: must be",
		"scope: all":                            "scope: must be sa or oob",
		"account_number: 110-123":               "account_number: must be",
		"tran_id_prefix: TIE":                   "tran_id_prefix: must be at most 2",
		"seller_statement_text: 가나다라마바사아":       "seller_statement_text: must be",
		`client_secret: ""`:                     "client_id and client_secret: are required",
		"access_token: a, access_token_file: b": "access_token: cannot be set with access_token_file",
		"account_token: {access_token: a}":      "account_token: is only for scope oob",
		"secret: a":                             "unknown key: secret",

		"codes: {453: approved}":   "codes.453: must be no_funds",
		"codes: {000: no_funds}":   "codes.000: cannot be changed",
		"codes: {A0002: no_funds}": "codes.A0002: cannot be changed",
		"codes: {A0007: no_funds}": "codes.A0007: can only be pending or unclear",
		"codes: {822: not_found}":  "codes.822: can only be pending or unclear",
		"codes: {45: no_funds}":    "codes.45: is neither",
	} {
		_, err := f.newBank(f.settings(change))
		assert.ErrorContains(t, err, want, change)
	}
	assert.Empty(t, f.sim.Calls())
}

func TestAccountIsShownMasked(t *testing.T) {
	for _, f := range []*fixture{newFixture(t), newSellerTokenFixture(t)} {
		masked, err := f.process().CheckAccount(f.account)
		require.NoError(t, err)
		assert.Equal(t, "****0001", masked)
	}
}

func TestBadAccountIsRefusedByFieldWithoutItsValue(t *testing.T) {
	sa, oob := newFixture(t).process(), newSellerTokenFixture(t).process()
	valid := `{"fintech_use_num":"` + seller + `"`
	for _, c := range []struct {
		bank          adapters.Bank
		account, want string
	}{
		{sa, `"777"`, "must be a JSON object"},
		{sa, `null`, "fintech_use_num: must be 24"},
		{sa, `{"fintech_use_num":"777"}`, "fintech_use_num: must be 24"},
		{sa, `{"fintech_use_num":777000000000000000000001}`, "fintech_use_num: must be a JSON string"},
		{sa, valid + `,"account_num":"777"}`, `"account_num": unknown field`},
		{sa, valid + `,"access_token":"777"}`, "only for scope oob"},
		{oob, valid + `}`, "access_token: is required"},
		{oob, valid + `,"access_token":"Bearer 777"}`, "access_token: must be printable"},
		{oob, valid + `,"access_token":"a","expires_at":"777"}`, "expires_at: must be an RFC 3339 time"},
	} {
		_, err := c.bank.CheckAccount(json.RawMessage(c.account))
		require.ErrorContains(t, err, c.want, c.account)
		assert.NotContains(t, err.Error(), "777")
	}
}
