package e2e_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

func sendOffset(r *rig.Rig, key, fields string) (int, string) {
	r.T.Helper()
	return r.Send(http.MethodPut, "/v1/sellers/seller-1/offsets/"+key, "{"+fields+"}")
}

func withhold(r *rig.Rig, key, fields string) (offset debt.Offset) {
	r.T.Helper()
	status, answer := sendOffset(r, key, fields)
	require.Less(r.T, status, http.StatusMultipleChoices, answer)
	require.NoError(r.T, json.Unmarshal([]byte(answer), &offset))
	return offset
}

func reverseOffset(r *rig.Rig, key, reason string) int {
	r.T.Helper()
	return statusOf(r.Send(http.MethodPut, "/v1/sellers/seller-1/offsets/"+key+"/reversal", fmt.Sprintf(`{"reason":%q}`, reason)))
}

func grantDue(r *rig.Rig, id string, amount int, dueOn string) {
	r.T.Helper()
	r.Put("/v1/advances/"+id, fmt.Sprintf(`{"seller_id":"seller-1","amount":%d,"due_on":%q}`, amount, dueOn))
}

func TestOffsetIsBookedOnceAndReversedOnce(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	grantDue(r, "older", 20000, "2026-02-01")
	var together errgroup.Group
	for range 4 {
		together.Go(func() error {
			return r.API.Call(t.Context(), http.MethodPut, "/v1/sellers/seller-1/offsets/payout-1", `{"available":30000}`, nil)
		})
	}
	require.NoError(t, together.Wait())
	offset := withhold(r, "payout-1", `"available":30000`)
	assert.Equal(t, []debt.Share{{AdvanceID: "older", Amount: 20000}, {AdvanceID: "a-1", Amount: 10000}}, offset.Advances)
	assert.Equal(t, []int{30000, 30000, 40000}, []int{int(offset.Withheld), r.Balance(books.OffsetsAccount, ""), int(seller(r, 1).Balance)})
	assert.Equal(t, http.StatusConflict, statusOf(sendOffset(r, "payout-1", `"available":30001`)))
	assert.Equal(t, http.StatusNotFound, statusOf(r.Send(http.MethodPut, "/v1/sellers/nobody/offsets/k", `{"available":1}`)))
	assert.Contains(t, signedIn(r, "ann", books.Viewer).read("/advances/older"), "offset")

	assert.Equal(t, []int{200, 200, 404}, []int{reverseOffset(r, "payout-1", "not paid"), reverseOffset(r, "payout-1", "not paid"), reverseOffset(r, "other", "x")})
	assert.Equal(t, int64(70000), seller(r, 1).Balance)
	assert.Equal(t, http.StatusConflict, statusOf(sendOffset(r, "payout-1", `"available":30000`)), "its answer is no longer true")
	assert.Equal(t, int64(70000), withhold(r, "payout-2", `"available":99000`).Withheld)
	assert.Empty(t, collect(r).Targets)
	r.Must("verify")
}

func TestOffsetPassesOverAWithdrawalInFlight(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	grantDue(r, "later", 20000, "2026-04-01")
	arrived, release := holdRequests(r, &r.Bank.Faults, banksim.IsWithdrawal)
	r.Must("collect")
	<-arrived
	offset := withhold(r, "payout-1", `"available":99000,"early":true`)
	assert.Equal(t, []debt.Share{{AdvanceID: "later", Amount: 20000}}, offset.Advances)
	assert.Equal(t, []debt.Skip{{AdvanceID: "a-1", Why: debt.UnderWay}}, offset.Skipped)
	release()
	r.UntilCount(2, "advances WHERE status = 'collected' AND owed = 0")
	assertBooksEqualBank(r)
}

func TestLargeOffsetIsReversedOnlyByTwoOperators(t *testing.T) {
	r := newRig(t, collecting, secondAbove40000).Start()
	oneAdvance(r)
	withhold(r, "payout-1", `"available":50000`)
	require.Equal(t, http.StatusConflict, reverseOffset(r, "payout-1", "not paid"))
	assert.Contains(t, signedIn(r, "ann", books.Viewer).read(reviewPath(openReview(r, books.RequestedReversal))), "/sellers/seller-1")
	r.Decide(openReview(r, books.RequestedReversal), books.Reject)
	assert.Equal(t, http.StatusConflict, reverseOffset(r, "payout-1", "not paid"))
	assert.Empty(t, r.Reviews(), "a repeat of what was rejected asks nobody")

	reverseOffset(r, "payout-1", "the bank sent the payout back")
	decideOpen(r, r.API.Token, books.RequestedReversal, books.Approve)
	assert.Zero(t, seller(r, 1).Balance)
	decideOpen(r, secondToken(r), books.RequestedReversal, books.Approve)
	assert.Equal(t, int64(50000), seller(r, 1).Balance)
	assert.Equal(t, http.StatusOK, reverseOffset(r, "payout-1", "the bank sent the payout back"))
	r.Must("verify")
}

func TestOffsetThatARestoreForgotIsReplayedAndNotDebited(t *testing.T) {
	r := newRig(t, collecting)
	stop := r.Process("server")
	oneAdvance(r)
	dump := r.Dump()
	first := withhold(r, "payout-1", `"available":30000`)
	shares, err := json.Marshal(first.Advances)
	require.NoError(t, err)
	replay := `"available":30000,"advances":` + string(shares)
	assert.Equal(t, http.StatusConflict, statusOf(sendOffset(r, "payout-2", replay)), "only while paused")
	stop()

	r.Restore(dump)
	r.Must("pause", "main", "--reason", "restored")
	r.Start()
	assert.Equal(t, http.StatusConflict, statusOf(sendOffset(r, "payout-3", `"available":30000`)), "the books may lack a withdrawal")
	for range 2 {
		assert.Equal(t, first.Advances, withhold(r, "payout-1", replay).Advances)
	}
	r.Run("resume", "main")
	r.Must("resume", "main")
	assert.Equal(t, int64(20000), collect(r).Total)
	assertBooksEqualBank(r)
}

func TestReversalsOfAnAdvancesOffsetsCountTogetherForTheSecondOperator(t *testing.T) {
	r := newRig(t, collecting, secondAbove40000)
	r.Process("server")
	oneAdvance(r)
	withhold(r, "payout-1", `"available":25000`)
	withhold(r, "payout-2", `"available":25000`)
	assert.Equal(t, http.StatusOK, reverseOffset(r, "payout-1", "not paid"))
	require.Equal(t, http.StatusConflict, reverseOffset(r, "payout-2", "not paid"))
	assert.Equal(t, http.StatusAccepted, decideOpen(r, r.API.Token, books.RequestedReversal, books.Approve))
	assert.Equal(t, int64(25000), seller(r, 1).Balance)
}

func TestOffsetRepeatedWithoutItsAdvancesAfterARestoreDoesNotUseUpItsKey(t *testing.T) {
	r := newRig(t, collecting)
	r.Process("server")
	oneAdvance(r)
	// The backup has a withdrawal under way, which the bank refused in the gap.
	r.Must("collect")
	r.Must("pause", "main", "--reason", "restored")
	assert.Equal(t, http.StatusConflict, statusOf(sendOffset(r, "payout-1", `"available":30000`)))
	withhold(r, "payout-1", `"available":30000,"advances":[{"advance_id":"a-1","amount":30000}]`)
	assert.Equal(t, int64(20000), seller(r, 1).Balance)
}
