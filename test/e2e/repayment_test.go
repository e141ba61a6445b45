package e2e_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

// repaidByTransfer records a repayment of 30,000 won on a-1, and returns the review of its credit at the bank.
func repaidByTransfer(r *rig.Rig) books.Review {
	r.T.Helper()
	oneAdvance(r)
	repay(r, "a-1", "march", 30000)
	r.Bank.Post("Shop 1", 30000, r.Now())
	r.Advance(day)
	reconcile(r, "main", today, recon.Differences)
	return r.UntilReview(books.MissingInLedger)
}

func TestRepaymentIsPairedWithItsCreditAndNotBookedAgain(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	credit := repaidByTransfer(r)
	assert.Equal(t, "a-1", credit.Evidence.Partner.Reference)
	assert.Equal(t, http.StatusConflict, statusOf(decideAs(r, r.API.Token, credit, books.BookOutside, `"advance_id":"a-1"`)))

	r.Decide(credit, books.Pair)
	assert.Equal(t, int64(20000), advance(r, "a-1").Outstanding)
	assert.Equal(t, []int{30000, 0}, []int{r.Balance(books.BankAccount, "main"), r.Balance(books.TransfersAccount, "")})
	reconcile(r, "main", today, recon.Tied)

	r.Bank.Post("Shop 1", 30000, r.Now())
	r.Advance(day)
	reconcile(r, "main", "2026-03-04", recon.Differences)
	another := r.UntilReview(books.MissingInLedger)
	assert.Empty(t, another.Evidence.Partner, "a repayment has one credit")
	assert.Equal(t, http.StatusUnprocessableEntity, statusOf(decideAs(r, r.API.Token, another, books.Pair, `"partner":"a-1"`)))
	r.Must("verify")
}

func TestWrongRepaymentIsReversedOnce(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	repay(r, "a-1", "march", 50000)
	reverse := func(key, repayment string) int {
		return statusOf(r.Send(http.MethodPut, "/v1/advances/a-1/adjustments/"+key,
			fmt.Sprintf(`{"kind":"repayment_reversal","reverses":%q,"reason":"another seller's"}`, repayment)))
	}
	assert.Equal(t, []int{422, 201, 200, 409}, []int{reverse("undo", "april"), reverse("undo", "march"), reverse("undo", "march"), reverse("again", "march")})
	assert.Equal(t, int64(50000), advance(r, "a-1").Outstanding)
	assert.Zero(t, r.Balance(books.TransfersAccount, ""))
	r.Must("verify")
}

func TestLargeRepaymentIsBookedAndInReviewUntilItsCreditIsPaired(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI, `second_operator_above: {KRW: 10000}`).Start()
	credit := repaidByTransfer(r)
	assert.Equal(t, int64(20000), advance(r, "a-1").Outstanding)
	assert.True(t, advance(r, "a-1").InReview)
	r.UntilReview("unmatched_repayment")

	r.Decide(credit, books.Pair)
	assert.Equal(t, http.StatusOK, statusOf(decideAs(r, secondToken(r), r.UntilReview(books.MissingInLedger), books.Pair)))
	assert.Empty(t, r.Reviews())
	assert.False(t, advance(r, "a-1").InReview)
}
