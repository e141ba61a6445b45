package e2e_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store/months"
	"github.com/tieout/tieout/test/rig"
)

func trialBalance(r *rig.Rig, month string) string {
	return r.Must("export", "trial-balance", "--month", month)
}

func putEntry(r *rig.Rig, key, day string, from, to books.Account, amount int) int {
	return statusOf(r.Send(http.MethodPut, "/v1/entries/"+key, fmt.Sprintf(`{"day":%q,"currency":"KRW","reason":"found",
		"lines":[{"account":%q,"amount":%d},{"account":%q,"amount":%d}]}`, day, from, amount, to, -amount)))
}

func blockersOf(r *rig.Rig, status int, flags ...string) (found []string) {
	r.T.Helper()
	for _, b := range rig.RunJSON[months.State](r, status, append([]string{"close", "2026-02"}, flags...)...).Blockers {
		found = append(found, fmt.Sprint(b.Kind, " ", b.Count, " ", b.Amount))
	}
	return found
}

func TestMonthClosesOnceNothingBlocksItAndThenNeverChanges(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	const noon = ",2026-02-27 12:00:00"
	book(r, "a,100"+noon)
	r.Put(paymentPath("toss", order), facts(`"requested_at":"2026-02-28T03:00:00Z"`))
	r.Put(paymentPath("toss", "of-march"), facts())
	record(r, "toss", "2026-02-27", "2026-02-28", "a,100"+noon, "a,100"+noon)
	reconcile(r, "toss", "2026-02-27", recon.Differences)
	assert.Equal(t, []string{"days_not_tied 2 0", "open_reviews 1 100", "unknown_cases 1 48000"}, blockersOf(r, 1))

	r.Decide(reviewOf(r, "a"), books.BookOutside)
	r.Put(paymentPath("toss", order), facts(`"status":"failed"`, `"requested_at":"2026-02-28T03:00:00Z"`))
	r.Must("reconcile", "toss", "--from", "2026-02-27", "--to", "2026-02-28")
	assert.Equal(t, []string{"suspense 1 -100"}, blockersOf(r, 1))
	for _, want := range []int{http.StatusCreated, http.StatusOK} {
		assert.Equal(t, want, putEntry(r, "e-1", "2026-02-28", books.SuspenseAccount, "other_income", 100))
	}
	assert.Equal(t, http.StatusConflict, putEntry(r, "e-1", "2026-02-28", books.SuspenseAccount, "other_income", 101))
	assert.Equal(t, http.StatusUnprocessableEntity, putEntry(r, "e-2", "2026-02-28", books.SuspenseAccount, books.GatewayAccount, 100))
	assert.Empty(t, blockersOf(r, 0, "--dry-run"))
	assert.Zero(t, r.Count("closes"))
	assert.Contains(t, r.Run("close", "2026-03").Stderr, "has not ended")
	assert.Contains(t, r.Must("close", "2026-02"), "2026-02 is closed")

	january, february := trialBalance(r, "2026-01"), trialBalance(r, "2026-02")
	book(r, "late,7"+noon, "later,9,2026-01-05 12:00:00")
	assert.Equal(t, http.StatusConflict, putEntry(r, "e-3", "2026-01-28", "other_income", "interest", 100))
	r.Configure("timezone: America/Los_Angeles")
	assert.Equal(t, []string{january, february}, []string{trialBalance(r, "2026-01"), trialBalance(r, "2026-02")})
	assert.Contains(t, trialBalance(r, "2026-03"), "gateway,toss,KRW,200,16,0,216")
	assert.Contains(t, r.Must("export", "vouchers", "--month", "2026-03"), "2026-03-01,gateway,gateway,KRW,9,0,2026-01")
	assert.Contains(t, r.Must("close", "2026-01"), "2026-01 is closed")
	r.Must("verify")
}

func TestCloseGivesUpBehindAPostingAndKeepsOutOneThatPostsLater(t *testing.T) {
	r := newRig(t, tossOnly)
	posting, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = posting.ExecContext(t.Context(), "LOCK TABLE journal IN ROW EXCLUSIVE MODE")
	require.NoError(t, err)
	assert.Contains(t, r.Run("close", "2026-02").Stderr, "such as an import")
	require.NoError(t, posting.Commit())
	assert.Zero(t, r.Count("closes"))

	finish := importHeldBy(r, "payments")
	r.Must("close", "2026-02")
	finish()
	assert.NotContains(t, trialBalance(r, "2026-02"), "gateway")
	assert.Contains(t, trialBalance(r, "2026-03"), "gateway,toss,KRW,0,100,0,100")
}

func TestCarryingBlockersAndALargeEntryEachTakeTwoOperators(t *testing.T) {
	r := newRig(t, tossOnly, `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	second := secondToken(r)
	for range 2 {
		assert.Equal(t, http.StatusAccepted, putEntry(r, "large", "2026-02-10", books.SuspenseAccount, "interest", 1001))
	}
	assert.Zero(t, r.Count("journal"))
	carry := []string{"--carry", "--reason", "the bank has not answered", "--token", r.API.Token}
	assert.Equal(t, []string{"open_reviews 1 1001"}, blockersOf(r, 1, carry...))
	assert.Equal(t, http.StatusOK, decideOpen(r, second, books.RequestedEntry, books.Approve))
	assert.Equal(t, 1001, r.Balance(books.SuspenseAccount, ""))

	assert.Equal(t, http.StatusConflict, decideOpen(r, second, books.RequestedClose, books.Approve), "what it would carry has changed")
	for range 2 {
		assert.Equal(t, []string{"suspense 1 1001"}, blockersOf(r, 1, carry...))
	}
	assert.Equal(t, http.StatusOK, decideOpen(r, second, books.RequestedClose, books.Approve))
	assert.Regexp(t, `Decided +approve by operator-1.*\nConfirmed +by operator-2`, r.Must("review", "show", "1"))
	made := rig.RunJSON[months.State](r, 0, "close", "2026-02").Close
	assert.Equal(t, "operator-2, the bank has not answered, 1", fmt.Sprintf("%s, %s, %d", made.SecondedBy, made.Reason, len(made.Carried)))
	assert.Empty(t, r.Reviews())
}
