package banksim_test

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim/banksim"
)

// The adapter's tests cover the calls that succeed. These show that the simulator would catch a careless caller.

const withdrawal = `{"bank_tran_id":"M000000001U00000A1B2","cntr_account_type":"N","cntr_account_num":"0000000000001",
 "dps_print_content":"R00000A1B2","fintech_use_num":"100000000000000000000001","tran_amt":"48000",
 "tran_dtime":"20260302141500","req_client_name":"예시상점","req_client_num":"SELLER42",
 "req_client_fintech_use_num":"100000000000000000000001","transfer_purpose":"ST"}`

// serve returns a bank with one funded account, and a function that sends it a withdrawal and returns the rsp_code.
func serve(t *testing.T) (*banksim.Bank, func(token, body string) string) {
	bank := banksim.New()
	bank.Open(banksim.Account(1), 1_000_000)
	server := httptest.NewServer(bank)
	t.Cleanup(server.Close)

	return bank, func(token, body string) string {
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost,
			server.URL+"/v2.0/transfer/withdraw/fin_num", strings.NewReader(body))
		require.NoError(t, err)
		request.Header.Set("Authorization", "Bearer "+token)
		request.Header.Set("Content-Type", "application/json; charset=UTF-8")
		response, err := server.Client().Do(request)
		require.NoError(t, err)
		defer response.Body.Close()
		require.Equal(t, http.StatusOK, response.StatusCode)

		text, err := io.ReadAll(response.Body)
		require.NoError(t, err)
		var answer struct {
			Code string `json:"rsp_code"`
		}
		require.NoError(t, json.Unmarshal(text, &answer))
		return answer.Code
	}
}

func TestRepeatedIDIsRefusedThatDayAndWithdrawsAgainTheNext(t *testing.T) {
	bank, withdraw := serve(t)
	beforeKoreanMidnight := time.Date(2026, 3, 2, 14, 59, 59, 0, time.UTC)
	bank.SetClock(func() time.Time { return beforeKoreanMidnight })
	token := bank.IssueToken()

	assert.Equal(t, "A0000", withdraw(token, withdrawal))
	assert.Equal(t, "A0326", withdraw(token, withdrawal))
	bank.SetClock(func() time.Time { return beforeKoreanMidnight.Add(time.Second) })
	assert.Equal(t, "A0000", withdraw(token, withdrawal))

	assert.Len(t, bank.Debits(), 2)
	assert.Len(t, bank.Requests(), 3)
}

func TestMalformedWithdrawalMovesNothing(t *testing.T) {
	bank, withdraw := serve(t)
	token := bank.IssueToken()
	for _, change := range [][2]string{
		{`"48000"`, `48000`},
		{`"48000"`, `"0"`},
		{"예시상점", "가나다라마바사아자차카"},
		{"SELLER42", "seller-42"},
		{"M000000001U", "M000000002U"},
		{"20260302141500", "2026-03-02"},
		{"transfer_purpose", "purpose"},
	} {
		assert.Equal(t, "A0004", withdraw(token, strings.Replace(withdrawal, change[0], change[1], 1)), change[1])
	}
	assert.Empty(t, bank.Debits())
}

func TestWithdrawalNeedsALiveTokenOfTheRightHolder(t *testing.T) {
	bank, withdraw := serve(t)
	voided := bank.IssueToken()
	bank.IssueToken()
	assert.Equal(t, "O0002", withdraw(voided, withdrawal))

	bank.UseSellerTokens()
	consent := bank.Consent(banksim.Account(1))
	assert.Equal(t, "O0004", withdraw(bank.IssueToken(), withdrawal))
	assert.Equal(t, "A0313", withdraw(bank.Consent(banksim.Account(2)).AccessToken, withdrawal))
	assert.Equal(t, "A0000", withdraw(consent.AccessToken, withdrawal))

	bank.SetClock(func() time.Time { return consent.ExpiresAt })
	assert.Equal(t, "O0003", withdraw(consent.AccessToken, withdrawal))
}

func TestBankThatSaysNoFundsTakesTheMoneyAndReturnsNoMoreThanThat(t *testing.T) {
	bank, withdraw := serve(t)
	bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return banksim.Behaviour{SaysNoFunds: true} })
	assert.Equal(t, "A0002", withdraw(bank.IssueToken(), withdrawal))
	require.Len(t, bank.Debits(), 1)

	bank.ReturnPart("R00000A1B2", 8000, time.Now())
	assert.Equal(t, int64(8000), bank.Debits()[0].ReturnedAmount)
	assert.False(t, bank.Debits()[0].Returned)
	bank.Return("R00000A1B2", time.Now())
	assert.Equal(t, int64(48000), bank.Debits()[0].ReturnedAmount)
	assert.True(t, bank.Debits()[0].Returned)
}
