package openbanking_test

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
)

func TestWithdrawalTakesTheMoneyUnderOurReference(t *testing.T) {
	f := newFixture(t)
	bank := f.process("tran_id_prefix: TO")
	withdrawal := f.prepare(bank)
	assert.Regexp(t, `^M000000001UTO[A-Z0-9]{7}$`, withdrawal.BankRef)
	assert.Empty(t, f.sim.Requests())

	assert.Equal(t, adapters.BankVerdict{
		Outcome: adapters.Approved, Code: "A0000/000", BankRef: withdrawal.BankRef, Amount: amount,
		BankDate: "20260302", At: afternoon,
	}, f.withdraw(bank, withdrawal))
	assert.Equal(t, []banksim.Debit{
		{Account: seller, Reference: reference, BankRef: withdrawal.BankRef, Amount: amount, At: afternoon},
	}, f.sim.Debits())
}

func TestMishandledWithdrawalIsSentOnceAndNeverCalledFailedOrUnsent(t *testing.T) {
	for fault, truth := range map[sim.Fault]string{
		sim.Drop: "not_found", sim.ServerError: "not_found", sim.ErrorPage: "not_found", sim.RateLimit: "not_found",
		sim.ActThenDrop: "approved", sim.ActThenRubbish: "approved", sim.CutOff: "approved",
	} {
		t.Run(string(fault), func(t *testing.T) {
			f := newFixture(t)
			bank := f.process()
			// The token request leaves a used connection, the kind on which net/http repeats requests.
			withdrawal := f.prepare(bank)
			callsBefore := len(f.sim.Calls())

			f.sim.SetFault(fault)
			answer, err := bank.Withdraw(t.Context(), withdrawal)
			require.NotErrorIs(t, err, adapters.ErrNotSent)
			assert.Equal(t, "unclear", summary(bank.Interpret(answer)))
			assert.Len(t, f.sim.Calls(), callsBefore+1)

			f.sim.SetFault(sim.NoFault)
			assert.Equal(t, truth, summary(f.inquire(bank, withdrawal)))
		})
	}
}

func TestRedirectedWithdrawalIsNotSentAgainEvenByAClientThatFollowsRedirects(t *testing.T) {
	f := newFixture(t)
	f.client = f.server.Client()
	bank := f.process()
	withdrawal := f.prepare(bank)
	f.script.Store(new(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		f.script.Store(nil)
		http.Redirect(w, r, r.URL.Path, http.StatusTemporaryRedirect)
	})))

	_, err := bank.Withdraw(t.Context(), withdrawal)
	f.requireFault(err, adapters.Unavailable)
	assert.Empty(t, f.sim.Requests())
}

func TestWithdrawalAbandonedInFlightIsNotCalledUnsent(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	ctx, cancel := context.WithCancel(t.Context())
	f.sim.SetFault(sim.ActThenHang)
	f.sim.ChooseBehaviour(func(banksim.Request) banksim.Behaviour {
		cancel()
		return banksim.Behaviour{}
	})

	_, err := bank.Withdraw(ctx, withdrawal)
	require.ErrorIs(t, err, context.Canceled)
	assert.NotErrorIs(t, err, adapters.ErrNotSent)
}

func TestWithdrawalThatCannotHaveLeftSaysSo(t *testing.T) {
	for name, spoil := range map[string]func(*fixture, *adapters.Withdrawal){
		"the dial fails":      func(f *fixture, _ *adapters.Withdrawal) { f.server.Close() },
		"no token is at hand": func(f *fixture, _ *adapters.Withdrawal) { f.vault.entries.Clear() },
		"it is too late":      func(f *fixture, _ *adapters.Withdrawal) { f.advance(2 * time.Minute) },
		"it has no id":        func(_ *fixture, w *adapters.Withdrawal) { w.BankRef = "" },
		"it has no reference": func(_ *fixture, w *adapters.Withdrawal) { w.Reference = "" },
		"it is not in won":    func(_ *fixture, w *adapters.Withdrawal) { w.Money.Currency = "USD" },
		"it is for nothing":   func(_ *fixture, w *adapters.Withdrawal) { w.Money.Amount = 0 },
	} {
		t.Run(name, func(t *testing.T) {
			f := newFixture(t)
			withdrawal := f.prepare(f.process())
			spoil(f, &withdrawal)

			_, err := f.process().Withdraw(t.Context(), withdrawal)
			require.ErrorIs(t, err, adapters.ErrNotSent)
			assert.Len(t, f.sim.Calls(), 1, "only Prepare's token request")
		})
	}
}

func TestOnlyAnUncontradictedRefusalFailsAWithdrawal(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	for body, want := range map[string]string{
		`{"rsp_code":"A0000","bank_rsp_code":"000","tran_amt":48000}`: "approved",

		`{"rsp_code":"A0002","bank_rsp_code":"453"}`: "failed no_funds",
		`{"rsp_code":"A0009","bank_rsp_code":"415"}`: "failed bad_account",
		`{"rsp_code":"A0112","bank_rsp_code":""}`:    "failed seller_limit",
		`{"rsp_code":"A0316"}`:                       "failed no_consent",
		`{"rsp_code":"A0103"}`:                       "failed our_fault",
		`{"rsp_code":"O0006"}`:                       "failed our_fault",

		`{"rsp_code":"A0001","bank_rsp_code":"453"}`: "pending",
		`{"rsp_code":"A0000","bank_rsp_code":"400"}`: "pending",

		`{"rsp_code":"A0000"}`:                       "unclear",
		`{"rsp_code":"A0000","bank_rsp_code":"453"}`: "unclear",
		`{"rsp_code":"A0112","bank_rsp_code":"000"}`: "unclear",
		`{"rsp_code":"A0002","bank_rsp_code":"000"}`: "unclear",
		`{"rsp_code":"A0007","bank_rsp_code":"453"}`: "unclear",
		`{"rsp_code":"A9999","bank_rsp_code":"453"}`: "unclear",
		`{"rsp_code":"A0112","bank_rsp_code":"804"}`: "unclear",
		`{"rsp_code":"A0112","bank_rsp_code":0}`:     "unclear",
		`{"rsp_code":"A0002","bank_rsp_code":"111"}`: "unclear",
		`{"rsp_code":"453"}`:                         "unclear",
		`{"bank_rsp_code":"453"}`:                    "unclear",
		`{"rsp_code":"A0002"}`:                       "unclear",
		`{"rsp_code":"A0326"}`:                       "unclear",
		`{"rsp_code":"A0310"}`:                       "unclear",
		`{"rsp_code":"O0007"}`:                       "unclear",
		`[]`:                                         "unclear",

		`{"rsp_code":"A0002","bank_rsp_code":"A0112"}`:                                     "unclear",
		`{"rsp_code":"A0000","bank_rsp_code":"000","tran_amt":"48001"}`:                    "unclear",
		`{"rsp_code":"A0002","bank_rsp_code":"453","bank_tran_id":"M000000001U00000A1B2"}`: "unclear",
	} {
		f.answerWith(http.StatusOK, body)
		assert.Equal(t, want, summary(f.collect(bank)), body)
	}

	f.answerWith(http.StatusBadGateway, `{"rsp_code":"A0002","bank_rsp_code":"453"}`)
	assert.Equal(t, "unclear", summary(f.collect(bank)))
}

func TestSettingsCanChangeWhatACodeMeans(t *testing.T) {
	f := newFixture(t)
	bank := f.process(`codes: {"111": our_fault, "499": unclear, A0314: bad_account}`)
	for code, want := range map[string]string{
		"111": "failed our_fault", "499": "unclear", "A0314": "failed bad_account", "453": "failed no_funds",
	} {
		f.sim.Refuse(seller, code)
		assert.Equal(t, want, summary(f.collect(bank)), code)
	}
	assert.Empty(t, f.sim.Debits())
}

func TestAnySellersNameAndIDAreMadeToFit(t *testing.T) {
	f := newFixture(t)
	bank := f.process("seller_statement_text: 선지급 회수", `recipient: {name: 우리회사, bank_code: "097"}`)
	bodies := make(chan []byte, 1)
	f.sim.ChooseFault(func(r *http.Request) sim.Fault {
		if banksim.IsWithdrawal(r) {
			body, _ := io.ReadAll(r.Body)
			bodies <- body
		}
		return sim.NoFault
	})

	members := map[string]bool{}
	for _, c := range []struct{ id, name, wantName string }{
		{"SELLER42", "😀", "SELLER42"},
		{"a-1", "(주)예시 Mart", "주 예시 MART"},
		{"A_1", "A가나다라마바사아자차", "A가나다라마바사아자"},
		{"상점", norm.NFD.String("똠방각하"), "똠방각하"},
		{strings.Repeat("x", 200), "line\nbreak", "LINE BREAK"},
	} {
		withdrawal := f.prepare(bank)
		withdrawal.SellerID, withdrawal.SellerName = c.id, c.name
		assert.Equal(t, "approved", summary(f.withdraw(bank, withdrawal)), c.id)

		var sent map[string]string
		require.NoError(t, json.Unmarshal(<-bodies, &sent))
		assert.Equal(t, c.wantName, sent["req_client_name"])
		assert.Equal(t, "선지급 회수", sent["wd_print_content"])
		assert.Equal(t, "우리회사", sent["recv_client_name"])
		members[sent["req_client_num"]] = true
	}
	assert.Len(t, members, 5)
}

func TestAnswersKeepNothingPersonal(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	withdrawal := f.prepare(bank)
	own, err := bank.Withdraw(t.Context(), withdrawal)
	require.NoError(t, err)
	inquired, err := bank.Inquire(t.Context(), withdrawal)
	require.NoError(t, err)
	f.answerWith(http.StatusOK, `{"rsp_code":"홍길동 refused","rsp_message":"홍길동","api_tran_id":{"name":"홍길동"}}`)
	odd, err := bank.Withdraw(t.Context(), f.prepare(bank))
	require.NoError(t, err)

	for _, answer := range []adapters.Answer{own, inquired, odd} {
		assert.Contains(t, string(answer.Body), "rsp_code")
		assert.NotRegexp(t, seller+`|\p{Hangul}|\*\*\*|access-|message`, string(answer.Body))
	}
}

func TestListCallsNeverTakeAnIDThatAWithdrawalCould(t *testing.T) {
	f := newFixture(t)
	bank := f.process()
	ids := map[string]bool{}
	for range 2000 {
		id := f.prepare(bank).BankRef
		require.NotEqual(t, "Z", id[19:])
		ids[id] = true
	}
	assert.Len(t, ids, 2000)

	listID := make(chan string, 1)
	f.sim.ChooseFault(func(r *http.Request) sim.Fault {
		listID <- r.URL.Query().Get("bank_tran_id")
		return sim.NoFault
	})
	_, err := f.records(bank, wholeDay)
	require.NoError(t, err)
	assert.Regexp(t, `^M000000001U[A-Z0-9]{8}Z$`, <-listID)
}
