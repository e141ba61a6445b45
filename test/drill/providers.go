package main

import (
	"math/rand/v2"
	"net/http"
	"sync"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
)

// Of a thousand requests, this many meet each mishap. Withdrawals and cancels meet more, since they move money.
const mishapsPerThousand, withdrawalMishapsPerThousand, cancelMishapsPerThousand = 3, 12, 40

var mishaps = []sim.Fault{sim.Hang, sim.Drop, sim.ServerError, sim.ActThenHang, sim.ActThenDrop, sim.ActThenRubbish, sim.CutOff}

// unreliability has everything outside mishandle a few requests all the time, and go down when a fault says so.
type unreliability struct {
	mutex  sync.Mutex
	random *rand.Rand
	calm   bool
	// down counts the outages under way at each party, which may overlap.
	down   map[*sim.Faults]int
	counts tally
	// aheadOfCancel has, by order id, what happens just before the first cancel call reaches the gateway.
	aheadOfCancel map[string]func()
	// awaited has, by account, a channel that is closed when the bank receives the next withdrawal from it.
	awaited map[string]chan struct{}
}

func (s *stage) makeUnreliable(random *rand.Rand) *unreliability {
	u := &unreliability{
		random: random, down: map[*sim.Faults]int{}, counts: tally{},
		aheadOfCancel: map[string]func(){}, awaited: map[string]chan struct{}{},
	}
	for _, party := range append(s.providers(), &s.Slack.Faults, &s.events.Faults) {
		party.ChooseFault(func(request *http.Request) sim.Fault { return u.chooseFault(party, request) })
	}
	s.Bank.ChooseBehaviour(u.chooseBehaviour)
	return u
}

// providers are the gateways and, last, the bank.
func (s *stage) providers() (providers []*sim.Faults) {
	for _, gateway := range gateways {
		providers = append(providers, &s.Gateways[gateway].Faults)
	}
	return append(providers, &s.Bank.Faults)
}

func (u *unreliability) chooseFault(party *sim.Faults, request *http.Request) sim.Fault {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	share, call := mishapsPerThousand, ""
	switch {
	case banksim.IsWithdrawal(request):
		share = withdrawalMishapsPerThousand
	case sim.IsCancel(request):
		share, call = cancelMishapsPerThousand, "cancel: "
		order := orderOf(request)
		if step := u.aheadOfCancel[order]; step != nil {
			delete(u.aheadOfCancel, order)
			step()
		}
	}
	switch draw := u.random.IntN(1000) / share; {
	case u.down[party] > 0:
		u.counts["refused while down"]++
		return sim.Drop
	case u.calm || draw >= len(mishaps):
		return sim.NoFault
	default:
		u.counts[call+string(mishaps[draw])]++
		return mishaps[draw]
	}
}

func (u *unreliability) beforeCancel(orderID string, step func()) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.aheadOfCancel[orderID] = step
}

func (u *unreliability) nextWithdrawal(account string) (received <-chan struct{}) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if u.awaited[account] == nil {
		u.awaited[account] = make(chan struct{})
	}
	return u.awaited[account]
}

func (u *unreliability) chooseBehaviour(request banksim.Request) (behaviour banksim.Behaviour) {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	if received := u.awaited[request.Account]; received != nil {
		delete(u.awaited, request.Account)
		close(received)
	}
	switch u.random.IntN(40) {
	case 0:
		behaviour.InProgressFor = lateness
	case 1:
		behaviour.HiddenFor = lateness
	case 2:
		behaviour.PostAfter = lateness
	default:
		return behaviour
	}
	u.counts["withdrawal shown or posted late"]++
	return behaviour
}

func (u *unreliability) takeDown(party *sim.Faults) (bringBack func()) {
	add := func(outages int) {
		u.mutex.Lock()
		defer u.mutex.Unlock()
		u.down[party] += outages
	}
	add(1)
	return func() { add(-1) }
}

// end lets every request through from now on, and says what there was.
func (u *unreliability) end() string {
	u.mutex.Lock()
	defer u.mutex.Unlock()
	u.calm = true
	return u.counts.String()
}
