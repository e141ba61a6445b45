package e2e_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
)

func TestWorkerStoppedInEitherCallToTheBankLeavesTheRestToTheNext(t *testing.T) {
	for step, chosen := range map[string]func(*http.Request) bool{"withdraw": banksim.IsWithdrawal, "confirm": banksim.IsInquiry} {
		t.Run(step, func(t *testing.T) {
			r := newRig(t, collecting, `banks: {main: {timeout: 5m}}`)
			r.Process("server")
			stop := r.Process("worker")
			oneAdvance(r)
			arrived, release := holdRequests(r, &r.Bank.Faults, chosen)
			r.Must("collect")
			<-arrived
			stopInCall(r, stop, release)

			r.Process("worker")
			r.UntilIdle()
			assert.Len(t, r.Bank.Requests(), 1)
			assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
			assertBooksEqualBank(r)
		})
	}
}

func TestBankOutageWhileConfirmingUsesNoAttemptsAndSendsNothingAgain(t *testing.T) {
	const advances = 10
	r := newRig(t, collecting, `banks: {main: {ask_after: [1m], outage_after: 3}}`).Start()
	for n := range advances {
		addSeller(r, n)
		grant(r, fmt.Sprint("a-", n), n, 1000)
	}
	r.Must("collect")
	r.UntilCount(advances, "inquiries")

	r.Bank.SetFault(sim.ServerError)
	r.Advance(2 * time.Minute)
	r.UntilAlert("main: not answering")
	assert.Zero(t, r.Count("work WHERE source = 'main' AND attempts > 0"))

	r.Bank.SetFault(sim.NoFault)
	r.Until("all are applied", func() bool {
		r.Advance(5 * time.Second)
		return r.Count("withdrawals WHERE state = 'applied'") == advances
	})
	r.UntilAlert("main: answers again")
	assert.Len(t, r.Bank.Requests(), advances)
	assert.Empty(t, r.Reviews())
	assertBooksEqualBank(r)
}
