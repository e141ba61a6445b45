package adapters_test

import (
	"encoding/json"
	"fmt"
	"math"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
)

func TestMoneyIsReadExactlyInItsCurrencysDigits(t *testing.T) {
	for _, c := range []struct {
		decimal  string
		currency adapters.Currency
		minor    int64
		shown    string
	}{
		{"48000", "KRW", 48000, "48,000 KRW"},
		{"0.0", "KRW", 0, "0 KRW"},
		{"726.24", "USD", 72624, "726.24 USD"},
		{"-123456.5", "USD", -12345650, "-123,456.50 USD"},
		{"8.850", "EUR", 885, "8.85 EUR"},
		{"0012.", "DEM", 1200, "12.00 DEM"},
		{"1.005", "KWD", 1005, "1.005 KWD"},
		{"9223372036854775807", "JPY", math.MaxInt64, "9,223,372,036,854,775,807 JPY"},
	} {
		money, err := adapters.ParseMoney(c.decimal, c.currency)
		require.NoError(t, err, c.decimal)
		assert.Equal(t, c.minor, money.Amount)
		assert.Equal(t, c.shown, money.String())
	}
}

func TestMoneyThatWouldBeRoundedOrGuessedIsRefused(t *testing.T) {
	for _, decimal := range []string{"", "1.5", "1e3", "1/2", "0x10", "1,000", "9223372036854775808"} {
		_, err := adapters.ParseMoney(decimal, "KRW")
		assert.Error(t, err, decimal)
	}
	for _, code := range []string{"", "WON", "XXX", "MUSD"} {
		_, err := adapters.ParseCurrency(code)
		assert.Error(t, err, code)
	}
}

func TestSettingsKeepTextAsWrittenAndNameWhatIsWrong(t *testing.T) {
	t.Setenv("TEST_KEY", "a: b # c")
	type nested struct {
		Count int `yaml:"count"`
	}
	into := struct {
		Account string            `yaml:"account"`
		Key     adapters.Secret   `yaml:"key"`
		Waits   []time.Duration   `yaml:"waits"`
		Kept    string            `yaml:"kept"`
		Later   adapters.Settings `yaml:"later"`
	}{Kept: "default", Waits: []time.Duration{1, 2, 3}}

	settings, err := adapters.ParseSettings("account: 0012\nkey: ${TEST_KEY}\nwaits: [1m]\nlater: {count: 3}")
	require.NoError(t, err)
	require.NoError(t, settings.Decode(&into))
	assert.Equal(t, "0012", into.Account)
	assert.Equal(t, "a: b # c", string(into.Key))
	assert.Equal(t, []time.Duration{time.Minute}, into.Waits)
	assert.Equal(t, "default", into.Kept)
	var later nested
	require.NoError(t, into.Later.Decode(&later))
	assert.Equal(t, 3, later.Count)

	encoded, err := json.Marshal(into.Key)
	require.NoError(t, err)
	assert.NotContains(t, fmt.Sprintf("%v %+v %#v %s", into, into, into, encoded), "a: b")

	require.ErrorContains(t, settings.Decode(&later), "unknown key: account")
	_, err = adapters.ParseSettings("key: ${TEST_UNSET}")
	require.ErrorContains(t, err, "line 1: the environment variable TEST_UNSET is not set")
}

func TestClientFollowsNoRedirectAndKeepsTheURLOutOfErrors(t *testing.T) {
	server := httptest.NewServer(http.RedirectHandler("/elsewhere", http.StatusTemporaryRedirect))
	client := adapters.NewClient(time.Minute)
	request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, server.URL+"/hunter2", nil)
	require.NoError(t, err)

	response, err := adapters.Do(client, request)
	require.NoError(t, err)
	assert.Equal(t, http.StatusTemporaryRedirect, response.Status)
	assert.Equal(t, adapters.Unavailable, adapters.AsFault(response.Fault()).Kind)

	server.Close()
	_, err = adapters.Do(client, request)
	require.Error(t, err)
	assert.NotContains(t, err.Error(), "hunter2")
}
