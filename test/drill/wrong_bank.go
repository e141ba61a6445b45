package main

import (
	"math/rand/v2"
	"net/http"
	"sync/atomic"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
)

// One withdrawal in this many is taken and answered with "no funds", and one in this many loses its answer.
const deniedEvery, unansweredEvery = 7, 20

// wrongBank has the bank give wrong answers, and return debits.
type wrongBank struct {
	*banksim.Bank
	// considered counts the debits that have had their chance to be returned.
	considered int
}

func newWrongBank(bank *banksim.Bank) *wrongBank {
	var withdrawals, requests atomic.Int64
	bank.ChooseBehaviour(func(banksim.Request) banksim.Behaviour {
		return banksim.Behaviour{SaysNoFunds: withdrawals.Add(1)%deniedEvery == 0}
	})
	bank.ChooseFault(func(request *http.Request) sim.Fault {
		if banksim.IsWithdrawal(request) && requests.Add(1)%unansweredEvery == 0 {
			return sim.ActThenDrop
		}
		return sim.NoFault
	})
	return &wrongBank{Bank: bank}
}

// returnSome gives back a tenth of the new debits whole, and a fifth in part.
func (b *wrongBank) returnSome(random *rand.Rand) {
	debits := b.Debits()
	for _, debit := range debits[b.considered:] {
		switch random.IntN(10) {
		case 0:
			b.Return(debit.Reference, time.Now())
		case 1, 2:
			b.ReturnPart(debit.Reference, debit.Amount*3/10, time.Now())
		}
	}
	b.considered = len(debits)
}
