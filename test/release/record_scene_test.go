//go:build record

package release_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// scene is a system that is being driven into the states that a dump must hold.
type scene struct {
	*rig.Rig
	outside surroundings
	stop    map[string]func()
}

func newScene(t *testing.T, sellerTokens bool, config ...string) *scene {
	s := &scene{Rig: rig.New(t), stop: map[string]func(){}, outside: surroundings{
		Config: config, Tokens: map[string]string{}, Accounts: map[string]string{}, Gateways: map[string][]sim.Payment{},
	}}
	if sellerTokens {
		s.Bank.UseSellerTokens()
	}
	s.Configure(config...)
	for name, role := range map[string]string{
		"operator-1": "operator", "operator-2": "operator", "producer-1": "producer", "viewer-1": "viewer", "revoked-1": "operator",
	} {
		s.outside.Tokens[name] = s.act("token", "create", name, "--role", role)
		if name != "producer-1" && name != "operator-2" {
			require.Zero(t, s.RunWithInput(password, "user", "add", name, "--role", role, "--by", "operator-1").Status)
		}
	}
	s.act("token", "revoke", "revoked-1")
	s.act("user", "revoke", "revoked-1")
	s.API.Token = s.outside.Tokens["operator-1"]
	for _, name := range []string{"scheduler", "worker", "server"} {
		s.stop[name] = s.Process(name)
	}
	return s
}

// act runs a command that records who ran it.
func (s *scene) act(args ...string) string {
	s.T.Helper()
	return s.Must(append(args, "--by", "operator-1")...)
}

// settle waits for all work but deliveries, which the scenes keep from arriving.
func (s *scene) settle() {
	s.T.Helper()
	s.UntilCount(0, "work WHERE kind <> 'outbox:deliver' AND dead_at IS NULL AND due_at < $1", s.Now().Add(10*time.Second))
}

func (s *scene) untilAlert(kind string) {
	s.T.Helper()
	s.Until("an alert of kind "+kind+" is stored", func() bool { return s.Count("outbox WHERE type = $1", kind) > 0 })
}

// decideAs has the operators make the same decision, one after the other.
func (s *scene) decideAs(kind, reference string, d decision, operators ...string) {
	s.T.Helper()
	id := untilReview(s.Rig, kind, reference).ID
	for _, name := range operators {
		decide(s.Rig, s.outside.Tokens[name], id, d)
	}
}

// addSeller adds a seller who has consented at the bank, and returns the account.
func (s *scene) addSeller(id string) string {
	s.T.Helper()
	account := banksim.Account(len(s.outside.Accounts) + 1)
	s.outside.Accounts[id] = account
	s.Bank.Open(account, 10_000_000)
	s.Put("/v1/sellers/"+id, fmt.Sprintf(`{"name":"상점 %s","currency":"KRW","limit":10000000,"bank_account":%s}`,
		id, s.Bank.Consent(account).BankAccount()))
	return account
}

// grant gives the new seller s-NAME the advance a-NAME, which is due, and returns the seller's account.
func (s *scene) grant(name string, amount int) string {
	s.T.Helper()
	account := s.addSeller("s-" + name)
	s.Put("/v1/advances/a-"+name, fmt.Sprintf(`{"seller_id":"s-%s","amount":%d,"due_on":"2026-03-03"}`, name, amount))
	return account
}

func (s *scene) reference(name string) string { return latestWithdrawal(s.Rig, "a-"+name).Reference }

// collectWith runs a collection in which every withdrawal meets the fault and the behaviour.
func (s *scene) collectWith(fault sim.Fault, behaviour banksim.Behaviour) {
	s.T.Helper()
	s.Bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour { return behaviour })
	s.Bank.ChooseFault(func(request *http.Request) sim.Fault {
		if banksim.IsWithdrawal(request) {
			return fault
		}
		return sim.NoFault
	})
	s.act("collect")
	s.UntilCount(0, "withdrawals WHERE state = 'planned' OR state = 'sending' AND send_code = ''")
	s.Bank.ChooseBehaviour(nil)
	s.Bank.SetFault(sim.NoFault)
}
