package e2e_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/sim/world"
	"github.com/tieout/tieout/test/rig"
)

const day = 24 * time.Hour

// firstReference returns the reference of the first withdrawal of the advance a-1.
func firstReference(r *rig.Rig) string {
	r.T.Helper()
	return rig.Get[struct{ Items []debt.Withdrawal }](r, "/v1/advances/a-1/withdrawals").Items[0].Reference
}

// decideAs sends a decision under a token, with more fields, and returns the status and the body.
func decideAs(r *rig.Rig, token string, review books.Review, action books.Action, more ...string) (int, string) {
	r.T.Helper()
	fields := append([]string{fmt.Sprintf(`"action":%q,"reason":"checked","version":%d`, action, review.Version)}, more...)
	client := world.Client{URL: r.API.URL, Token: token}
	response, err := client.Do(r.T.Context(), http.MethodPost, decisionPath(review), "{"+strings.Join(fields, ",")+"}")
	require.NoError(r.T, err)
	return response.Status, string(response.Body)
}

func statusOf(status int, _ string) int { return status }

func secondToken(r *rig.Rig) string {
	return r.Must("token", "create", "operator-2", "--role", "operator")
}

// refusedYetTaken has the bank answer "no funds" for a-1 and take the money all the same, and lets a day pass.
func refusedYetTaken(r *rig.Rig) {
	r.T.Helper()
	oneAdvance(r)
	r.Bank.Open(banksim.Account(1), 0)
	collect(r)
	r.Bank.Post(firstReference(r), 50000, r.Now())
	r.Bank.Open(banksim.Account(1), 10_000_000)
	r.Advance(day)
}

func TestDifferenceUnderAWithdrawalsReferenceHoldsItsAdvanceBack(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	refusedYetTaken(r)
	reconcile(r, "main", today, recon.Differences)

	assert.True(t, advance(r, "a-1").InReview)
	assert.Empty(t, collect(r).Targets)
	r.Decide(r.UntilReview(books.MissingInLedger), books.BookOutside)
	assert.False(t, advance(r, "a-1").InReview)
	assert.Equal(t, debt.AdvanceRepaid, advance(r, "a-1").Status)
	assert.Empty(t, r.Bank.Debits())
}

func TestDifferenceThatOpensAfterPlanningStopsTheSending(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	refusedYetTaken(r)
	r.Must("pause", "main")
	r.Must("collect")
	reconcile(r, "main", today, recon.Differences)
	r.Must("resume", "main")

	r.UntilCount(0, "withdrawals WHERE state = 'planned'")
	assert.Equal(t, 1, r.Count("withdrawals WHERE state = 'dropped' AND code = 'in_review'"))
	assert.Empty(t, r.Bank.Debits())
}

func TestDifferenceThatHasNoReviewYetHoldsItsAdvanceBack(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	refusedYetTaken(r)
	reconcile(r, "main", today, recon.Differences)
	// A day opens reviews for its largest differences only.
	r.Exec("DELETE FROM reviews")

	assert.True(t, advance(r, "a-1").InReview)
	assert.Empty(t, collect(r).Targets)
	reconcile(r, "main", today, recon.Differences)
	r.Decide(r.UntilReview(books.MissingInLedger), books.Accept)
	assert.Len(t, collect(r).Targets, 1)
}

func TestStatementThatHasNotBeenComparedYetHoldsTheAdvanceBack(t *testing.T) {
	r := newRig(t, collecting, bankFromFile).Start()
	refusedYetTaken(r)
	r.Must("statement", "import", "main", statementFile(r, firstReference(r)+",50000,2026-03-04 00:10:00"))
	assert.Empty(t, collect(r).Targets)
}

func TestReturnThatTheBankDoesNotShowHoldsItsAdvanceBack(t *testing.T) {
	for name, lateDays := range map[string]int{"awaited": 3, "a difference": 0} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t, collecting, bankFromAPI, fmt.Sprintf(`banks: {main: {reconcile: {late_days: %d}}}`, lateDays)).Start()
			oneAdvance(r)
			collect(r)
			r.Put("/v1/withdrawals/"+firstReference(r)+"/return", `{"reason":"meant another"}`)
			r.Advance(day)
			r.Run("reconcile", "main", "--date", today)

			assert.Empty(t, collect(r).Targets)
			assert.Equal(t, lateDays == 0, advance(r, "a-1").InReview)
			assert.Len(t, r.Bank.Debits(), 1)
		})
	}
}

func TestReturnedAdvanceWaitsLikeARefusedOne(t *testing.T) {
	r := newRig(t, collecting, `collection: {retry_after_days: [2]}`).Start()
	oneAdvance(r)
	collect(r)
	r.Put("/v1/withdrawals/"+firstReference(r)+"/return", `{"reason":"the bank called"}`)
	for range 2 {
		assert.Empty(t, collect(r).Targets)
		r.Advance(day)
	}
	assert.Len(t, collect(r).Targets, 1)
}

func TestReturnThatWaitedForApprovalIsRefusedOnceAPartIsBooked(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI, `second_operator_above: {KRW: 40000}`).Start()
	oneAdvance(r)
	collect(r)
	second, withdrawal := secondToken(r), firstReference(r)
	r.Put("/v1/withdrawals/"+withdrawal+"/return", `{"reason":"the bank called"}`)
	r.Decide(r.UntilReview(books.ReportedReturn), books.BookOutside)
	seen := r.UntilReview(books.ReportedReturn)
	r.Bank.Post(withdrawal, -15000, r.Now())
	r.Advance(day)
	reconcile(r, "main", today, recon.Differences)
	r.Decide(r.UntilReview(books.UnrecordedReversal), books.BookOutside)

	assert.Equal(t, http.StatusConflict, statusOf(decideAs(r, second, seen, books.BookOutside)))
	status, body := decideAs(r, second, r.UntilReview(books.ReportedReturn), books.BookOutside)
	assert.Equal(t, http.StatusConflict, status)
	assert.Contains(t, body, "35,000 KRW")
	assert.Equal(t, int64(15000), advance(r, "a-1").Outstanding)
	r.Must("verify")
}

func TestPostgresRefusesAReturnBeyondWhatWasAppliedAndVerifyReportsAnOldOne(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	collect(r)
	const giveBack = `INSERT INTO journal (entry, account, holder, amount, currency, kind, movement, reference, record_id, occurred_at, booked_at)
		SELECT 'by hand', account, holder, amount, 'KRW', 'extra_return', 'back', $1, '', now(), now()
		FROM (VALUES ('bank', 'main', -50001), ('suspense', '', 50001)) lines (account, holder, amount)`
	_, err := r.DB.ExecContext(t.Context(), giveBack, firstReference(r))
	require.ErrorContains(t, err, "more than was applied")

	r.Exec("ALTER TABLE journal DISABLE TRIGGER returns_within_applied")
	r.Exec(giveBack, firstReference(r))
	assert.Contains(t, r.Run("verify").Stdout, "amount returned is 50,001, but 50,000")
}
