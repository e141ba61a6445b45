package release_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// unfinished is what a release left to do, read from its own tables before they are migrated.
type unfinished struct {
	work, reviews []string
	// unsent and sent are the references of the withdrawals in flight that need no person.
	unsent, sent []string
	// payments are the paths of the unknown payments that need no person.
	payments []string
	messages storedMessages
}

func readUnfinished(r *rig.Rig) unfinished {
	return unfinished{
		work: column(r, "SELECT id FROM work"),
		// A close goes first, because each other decision would change what it carries.
		reviews:  column(r, "SELECT id FROM reviews WHERE status = 'open' ORDER BY kind <> 'requested_close', id"),
		unsent:   column(r, "SELECT reference FROM withdrawals WHERE state = 'planned'"),
		sent:     column(r, "SELECT reference FROM withdrawals WHERE state IN ('sending', 'confirmed') AND NOT in_review"),
		payments: column(r, "SELECT '/v1/payments/' || gateway || '/' || order_id FROM payments WHERE status = 'unknown' AND NOT in_review"),
		messages: readMessages(r),
	}
}

func TestPresentCodeFinishesTheWorkThatAReleaseLeft(t *testing.T) {
	t.Parallel()
	eachDatabase(t, func(t *testing.T, dir directory) {
		t.Parallel()
		r, outside := restore(t, dir)
		left := readUnfinished(r)
		// The runbook's steps. Every process had stopped before the dump, so there is no gap to reconcile.
		r.Must("migrate")
		r.Must("pause", "main", "--reason", "restored")
		r.Must("verify")
		r.Start()
		paused := append([]string{"main"}, outside.Cancelling...)
		r.UntilCount(len(paused), "banks WHERE cause = 'restore'")
		r.Must("dead-letter", "retry", "--source", "events")
		left.messages.assertDelivered(r)
		assert.Empty(t, r.Bank.Requests(), "a restored database sends nothing until it is resumed")

		for _, source := range paused {
			r.Must("resume", source, "--reason", "there is no gap")
		}
		r.UntilIdle()
		for _, path := range left.payments {
			assert.Equal(t, "approved", rig.Get[struct{ Status string }](r, path).Status, path)
		}
		decideAll(r, outside, left.reviews)
		finishWork(r, left.work)

		for _, reference := range slices.Concat(left.unsent, left.sent) {
			assertDebitedOnce(r, outside, reference)
		}
		for _, request := range r.Bank.Requests() {
			assert.NotContains(t, left.sent, request.Reference, "it was sent again")
		}
		assert.Zero(t, r.Bank.TokensIssued(), "the stored tokens were not used")
		assert.NotContains(t, r.Logs(), "level=ERROR")
		r.Must("verify")
	})
}

// actions says how each kind of review is decided here.
var actions = map[string]string{
	"unresolved_payment": "mark_failed", "payment_mismatch": "book_outside", "approved_after_failed": "book_outside",
	"approval_taken_back": "reverse_ours", "refund_mismatch": "book_outside",
	"paid_twice": "cancel", "unresolved_attempt": "mark_failed", "unresolved_cancel": "accept", "unresolved_refund": "mark_failed",

	"unresolved_withdrawal": "mark_failed", "unapplied_withdrawal": "mark_succeeded", "late_success": "book_outside",
	"late_refusal": "reverse_ours", "reported_return": "book_outside", "collection_refused": "write_off",
	"excess_collected": "mark_paid_back", "run_above_limit": "approve", "unchecked_withdrawal": "accept",
	"requested_adjustment": "approve", "requested_reversal": "approve", "unmatched_repayment": "reverse_ours",

	"missing_in_ledger": "book_outside", "missing_outside": "reverse_ours", "amount_mismatch": "book_outside",
	"duplicate": "book_outside", "unrecorded_reversal": "book_outside",
	"dispute": "book_outside", "refund_failed": "book_outside", "unclassified": "book_outside",

	"requested_rule": "approve", "requested_close": "approve", "requested_entry": "approve",

	"not_settled": "accept", "line_does_not_add_up": "accept", "fee_mismatch": "accept", "payout_late": "accept",
	"payout_missing": "book_outside", "payout_mismatch": "book_outside", "unexplained_credit": "accept",
	"unmatched_orders": "accept", "changed_lines": "book_outside",

	"old_batch_unclear": "mark_succeeded", "cutover_difference": "old_batch_fault",
}

func TestDumpsHoldAnOpenReviewOfEveryKind(t *testing.T) {
	open := map[string]bool{}
	eachDatabase(t, func(t *testing.T, dir directory) {
		listed := decode[answers](t, dir.read(t, "answers.json"))["tieout reviews --json"]
		for _, review := range decode[struct{ Items []review }](t, listed.Body).Items {
			open[review.Kind] = true
		}
	})
	for kind := range actions {
		assert.True(t, open[kind], kind)
	}
}

// decideAll has operator-1 decide each review, and operator-2 confirm what waits, the release's proposals included.
func decideAll(r *rig.Rig, outside surroundings, ids []string) {
	r.T.Helper()
	require.NotEmpty(r.T, ids)
	decided := map[string]bool{}
	for _, id := range ids {
		review := rig.Get[review](r, "/v1/reviews/"+id)
		if decided[review.Reference] {
			assertClosesWithoutBookingAgain(r, review)
			continue
		}
		decided[review.Reference] = true
		require.Equal(r.T, "open", review.Status, "%s of %s", review.Kind, review.Reference)
		if review.Pending == nil {
			review = decide(r, outside.Tokens["operator-1"], review.ID, decision{Action: actions[review.Kind]})
		}
		if shown := review.Pending; review.Status == "open" && shown != nil {
			same := decision{Action: shown.Action, OccurredAt: shown.OccurredAt, ProviderRef: shown.ProviderRef}
			review = decide(r, outside.Tokens["operator-2"], review.ID, same)
			require.NotEmpty(r.T, review.Decisions, "%s of %s", review.Kind, review.Reference)
			taken := review.Decisions[len(review.Decisions)-1]
			assert.Equal(r.T, []string{"operator-1", "operator-2", shown.Action, shown.ProviderRef},
				[]string{taken.DecidedBy, taken.SecondedBy, taken.Action, taken.ProviderRef})
		}
		assert.Equal(r.T, "closed", review.Status, "%s of %s", review.Kind, review.Reference)
	}
}

// assertClosesWithoutBookingAgain is for a difference that the decision on its withdrawal has already settled.
func assertClosesWithoutBookingAgain(r *rig.Rig, settled review) {
	r.T.Helper()
	again := decision{Action: actions[settled.Kind], Reason: "on the statement", Version: settled.Version}
	status, body := r.Send(http.MethodPost, fmt.Sprintf("/v1/reviews/%d/decision", settled.ID), string(encode(r.T, again)))
	assert.Equal(r.T, http.StatusConflict, status, body)
	assert.Equal(r.T, "closed", getReview(r, settled.ID).Status)
}

// finishWork moves the clock from one due time to the next, until none of the rows is left.
func finishWork(r *rig.Rig, ids []string) {
	r.T.Helper()
	const waiting = "work WHERE id::text = ANY(string_to_array($1, ','))"
	list := strings.Join(ids, ",")
	for range 20 {
		r.UntilIdle()
		due := column(r, "SELECT to_json(due_at) #>> '{}' FROM "+waiting+" AND dead_at IS NULL ORDER BY due_at LIMIT 1", list)
		if len(due) == 0 {
			break
		}
		next, err := time.Parse(time.RFC3339, due[0])
		require.NoError(r.T, err)
		r.Advance(max(0, next.Sub(r.Now())))
	}
	assert.Empty(r.T, column(r, "SELECT concat_ws(' ', kind, subject, last_result) FROM "+waiting, list))
}

func assertDebitedOnce(r *rig.Rig, outside surroundings, reference string) {
	r.T.Helper()
	w := rig.Get[withdrawal](r, "/v1/withdrawals/"+reference)
	assert.Equal(r.T, "applied", w.Status, reference)
	debits := slices.DeleteFunc(r.Bank.Debits(), func(debit banksim.Debit) bool { return debit.Reference != reference })
	require.Len(r.T, debits, 1, reference)
	assert.Equal(r.T, outside.Accounts[w.SellerID], debits[0].Account)
	assert.Equal(r.T, w.Amount, debits[0].Amount)
}
