package e2e_test

import (
	"net/http"
	"net/url"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestDayIsNotConfirmedAsEmptyOnceAStatementHasGivenItRows(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	operator := signedIn(r, "on-call", books.Operator)
	book(r, "order-1,100,2026-03-02 12:00:00")
	record(r, "toss", yesterday, yesterday)
	reconcile(r, "toss", yesterday, recon.Incomplete)
	record(r, "toss", yesterday, yesterday, "order-1,100,2026-03-02 12:00:00")

	refused := operator.post("/runs/toss/"+yesterday+"/empty", url.Values{"reason": {"no sales"}})
	assert.Equal(t, http.StatusUnprocessableEntity, refused.Status)
	assert.Zero(t, r.Count("audit_log WHERE action = 'reconciliation.trust_empty'"))
	assert.False(t, reconcile(r, "toss", yesterday, recon.Tied).TrustedEmpty)
}

func TestConfirmedEmptyDayFreesADoubtfulAdvanceOnlyOnceTheBankStillListsNothing(t *testing.T) {
	for name, credited := range map[string]bool{"still empty": false, "listed late": true} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting, bankFromAPI).Start()
			addSeller(r, 2)
			grant(r, "a-2", 2, 7000)
			failWithdrawals(r, sim.Drop)
			collect(r)
			r.Decide(r.UntilReview(books.UnresolvedWithdrawal), books.MarkSucceeded)
			failedInDoubt(r)
			reconcile(r, "main", today, recon.Incomplete)
			if credited {
				r.Bank.Post("오픈뱅킹", 50000, rig.At("2026-03-03 10:00:30"))
			}

			_, release := holdRequests(r, &r.Bank.Faults, anyRequest)
			signedIn(r, "on-call", books.Operator).submit("/runs/main/"+today+"/empty", url.Values{"reason": {"no credits"}})
			assert.Empty(t, dryRun(r).Targets, "the bank has not been asked again")
			release()
			r.UntilCount(0, "work WHERE kind = 'source:reconcile'")
			assert.Equal(t, credited, len(dryRun(r).Targets) == 0)
		})
	}
}
