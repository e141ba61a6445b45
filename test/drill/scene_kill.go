package main

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/drill/referee"
)

const (
	killTimeout, killSweep = 3 * time.Second, time.Second
	killBound              = killTimeout + 2*killSweep
	// A busy machine can delay one try past the bound. Waiting for Asynq's recovery would delay them all by a minute.
	killTries = 5
)

// killScene measures how soon after a kill -9 the cases that the worker was calling about move again.
func (s *stage) killScene() error {
	timeout := fmt.Sprint("timeout: ", killTimeout)
	s.configure(fmt.Sprint("sweep_every: ", killSweep), forSource(bank, timeout), forSource(gateways[0], timeout))
	s.start(s.schedulers...)
	for try := 0; try < killTries && s.ctx.Err() == nil; try++ {
		payment, withdrawal, inCalls := s.killInCalls(try)
		if !inCalls {
			continue
		}
		fmt.Printf("After kill -9 a payment moved again in %s and a withdrawal in %s; the timeout and two sweeps are %s\n",
			payment.Round(time.Millisecond), withdrawal.Round(time.Millisecond), killBound)
		if max(payment, withdrawal) <= killBound {
			return nil
		}
	}
	return fmt.Errorf("%w: in %d tries, cases never moved within %s of a kill -9", errRed, killTries, killBound)
}

// killInCalls kills a worker while it waits for a gateway and for the bank, and returns how much later each was asked.
// inCalls is false if a call timed out before the kill, so that the try shows nothing.
func (s *stage) killInCalls(try int) (payment, withdrawal time.Duration, inCalls bool) {
	victim, heir := s.workers[0], s.workers[1]
	defer s.kill(s.workers...)
	gateway := s.Gateways[gateways[0]]
	atGateway := trap(&gateway.Faults, func(*http.Request) bool { return true })
	atBank := trap(&s.Bank.Faults, func(r *http.Request) bool { return !banksim.IsTokenRequest(r) })

	order := referee.Payment{Gateway: gateways[0], OrderID: fmt.Sprint("order-kill-", try), Amount: 1000}
	gateway.Put(sim.Payment{OrderID: order.OrderID, Amount: order.Amount, Currency: "KRW", State: sim.Paid})
	s.putPayment(order, `,"origin":"recurring"`)
	s.putAdvance(newAdvance(fmt.Sprint("advance-kill-", try), 0, 1000))
	s.command("collect")
	s.start(victim)
	s.within(s.patience, func() bool { return atGateway.first.Load() != nil && atBank.first.Load() != nil })
	s.kill(victim)
	killed := time.Now()
	s.start(heir)

	if s.watch(s.patience, unfinished, none) > 0 || atGateway.second.Load() == nil || atBank.second.Load() == nil {
		s.fail(fmt.Errorf("%w: the cases of a killed worker were not finished", errRed))
		return 0, 0, false
	}
	inCalls = killed.Sub(*atGateway.first.Load()) < killTimeout && killed.Sub(*atBank.first.Load()) < killTimeout
	return atGateway.second.Load().Sub(killed), atBank.second.Load().Sub(killed), inCalls
}

// calls are the times of the first two calls about a case.
type calls struct{ first, second atomic.Pointer[time.Time] }

// trap has a provider act on the first call about a case and never answer it.
func trap(provider *sim.Faults, aboutTheCase func(*http.Request) bool) *calls {
	seen := &calls{}
	provider.ChooseFault(func(request *http.Request) sim.Fault {
		if !aboutTheCase(request) {
			return sim.NoFault
		}
		if seen.first.CompareAndSwap(nil, new(time.Now())) {
			return sim.ActThenHang
		}
		seen.second.CompareAndSwap(nil, new(time.Now()))
		return sim.NoFault
	})
	return seen
}
