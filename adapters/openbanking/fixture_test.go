package openbanking_test

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/openbanking"
	"github.com/tieout/tieout/internal/sim/banksim"
)

const (
	day       = 24 * time.Hour
	amount    = 48_000
	reference = "R00000A1B2"
)

var (
	korea     = time.FixedZone("KST", 9*60*60)
	midnight  = time.Date(2026, 3, 2, 0, 0, 0, 0, korea)
	afternoon = midnight.Add(14 * time.Hour)
	seller    = banksim.Account(1)
)

// fixture is a simulated bank with one funded seller, a clock that the test moves, and a vault.
type fixture struct {
	*testing.T
	sim    *banksim.Bank
	server *httptest.Server
	vault  memoryVault
	// client, if set, replaces the one that each process would make for itself.
	client *http.Client
	// account is the seller's bank_account.
	account json.RawMessage

	elapsed atomic.Int64
	script  atomic.Pointer[http.HandlerFunc]
}

func newFixture(t *testing.T) *fixture {
	f := &fixture{T: t, sim: banksim.New(), account: json.RawMessage(`{"fintech_use_num":"` + seller + `"}`)}
	f.sim.SetClock(f.now)
	f.sim.Open(seller, 100*amount)
	f.server = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if script := f.script.Load(); script != nil && !banksim.IsTokenRequest(r) {
			(*script)(w, r)
			return
		}
		f.sim.ServeHTTP(w, r)
	}))
	t.Cleanup(f.server.Close)
	return f
}

// newSellerTokenFixture is a fixture with the `oob` scope, whose seller has consented.
func newSellerTokenFixture(t *testing.T) *fixture {
	f := newFixture(t)
	f.sim.UseSellerTokens()
	f.account = f.sim.Consent(seller).BankAccount()
	return f
}

func (f *fixture) now() time.Time { return afternoon.Add(time.Duration(f.elapsed.Load())) }

func (f *fixture) advance(by time.Duration) { f.elapsed.Add(int64(by)) }

// answerWith puts words in the bank's mouth that the simulator would never say: one body for each request, the last
// repeated. Tokens still come from the simulator.
func (f *fixture) answerWith(status int, bodies ...string) {
	var served atomic.Int64
	f.script.Store(new(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.WriteHeader(status)
		_, _ = io.WriteString(w, bodies[min(int(served.Add(1)), len(bodies))-1])
	})))
}

func (f *fixture) newBank(settings string) (adapters.Bank, error) {
	parsed, err := adapters.ParseSettings(settings)
	require.NoError(f, err)
	return openbanking.Provider().NewBank(adapters.Env{
		Settings: parsed, Client: cmp.Or(f.client, adapters.NewClient(time.Minute)), Now: f.now, Vault: &f.vault,
	})
}

// settings are the simulator's, with any that are given laid over them.
func (f *fixture) settings(changes ...string) string {
	return "{" + strings.Join(append([]string{"<<: " + f.sim.Settings(f.server.URL)}, changes...), ", ") + "}"
}

// process returns the adapter as one more process would have it: sharing the vault, remembering nothing.
func (f *fixture) process(changes ...string) adapters.Bank {
	bank, err := f.newBank(f.settings(changes...))
	require.NoError(f, err)
	return bank
}

func (f *fixture) withdrawal() adapters.Withdrawal {
	return adapters.Withdrawal{
		Reference: reference, Money: adapters.Money{Amount: amount, Currency: "KRW"},
		SellerID: "seller-42", SellerName: "예시상점", Account: f.account,
		SentAt: f.now(), SendDeadline: f.now().Add(time.Minute),
	}
}

func (f *fixture) prepare(bank adapters.Bank) adapters.Withdrawal {
	f.Helper()
	withdrawal := f.withdrawal()
	var err error
	withdrawal.BankRef, err = bank.Prepare(f.Context(), withdrawal)
	require.NoError(f, err)
	return withdrawal
}

func (f *fixture) prepareError(bank adapters.Bank) error {
	_, err := bank.Prepare(f.Context(), f.withdrawal())
	return err
}

func (f *fixture) withdraw(bank adapters.Bank, withdrawal adapters.Withdrawal) adapters.BankVerdict {
	f.Helper()
	answer, err := bank.Withdraw(f.Context(), withdrawal)
	require.NoError(f, err)
	return bank.Interpret(answer)
}

func (f *fixture) collect(bank adapters.Bank) adapters.BankVerdict {
	f.Helper()
	return f.withdraw(bank, f.prepare(bank))
}

func (f *fixture) inquire(bank adapters.Bank, withdrawal adapters.Withdrawal) adapters.BankVerdict {
	f.Helper()
	answer, err := bank.Inquire(f.Context(), withdrawal)
	require.NoError(f, err)
	return bank.Interpret(answer)
}

func (f *fixture) requireFault(err error, kind adapters.FaultKind) {
	f.Helper()
	var fault *adapters.Fault
	require.ErrorAs(f, err, &fault)
	require.Equal(f, kind, fault.Kind, err)
}

func (f *fixture) requireRefused(err error, refusal adapters.Refusal) {
	f.Helper()
	var refused *adapters.Refused
	require.ErrorAs(f, err, &refused)
	require.Equal(f, refusal, refused.Refusal)
}

// summary writes a verdict's outcome and refusal in a form that suits a table.
func summary(verdict adapters.BankVerdict) string {
	if verdict.Outcome == adapters.Unclear {
		return "unclear"
	}
	return strings.TrimSpace(fmt.Sprint(verdict.Outcome, " ", verdict.Refusal))
}

type memoryVault struct {
	lease   sync.Mutex
	entries sync.Map
	uses    atomic.Int64
	// beforeSave, if set, runs between a renewal and its save, and can fail the save.
	beforeSave func() error
}

func (v *memoryVault) Load(_ context.Context, name string) ([]byte, error) {
	v.uses.Add(1)
	entry, _ := v.entries.Load(name)
	saved, _ := entry.([]byte)
	return saved, nil
}

func (v *memoryVault) Renew(
	ctx context.Context, name string, renew func(context.Context, []byte) ([]byte, error),
) ([]byte, error) {
	v.lease.Lock()
	defer v.lease.Unlock()
	current, _ := v.Load(ctx, name)
	renewed, err := renew(ctx, current)
	if err == nil && v.beforeSave != nil {
		err = v.beforeSave()
	}
	if err != nil {
		return nil, err
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	v.entries.Store(name, renewed)
	return renewed, nil
}
