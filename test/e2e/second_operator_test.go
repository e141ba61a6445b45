package e2e_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/sim"
)

const twoOperators = `second_operator_above: {KRW: 1000000}`

func TestSecondOperatorIsJudgedByTheLargerSideInEveryCurrency(t *testing.T) {
	r := newRig(t, twoOperators, `gateways: {portone: {}}`).Start()
	for n, outside := range []adapters.Money{{Amount: 50_000_000, Currency: "KRW"}, {Amount: 900_000, Currency: "USD"}} {
		r.Gateways["portone"].Put(sim.Payment{OrderID: orderNumber(n), Amount: outside.Amount, Currency: string(outside.Currency), State: sim.Paid})
		r.Put(paymentPath("portone", orderNumber(n)), facts())
		r.UntilCount(n+1, "reviews")
		assert.Equal(t, http.StatusAccepted, statusOf(decideAs(r, r.API.Token, r.Reviews()[n], books.BookOutside)), outside)
	}
	assert.Zero(t, r.Count("journal"))
}

func TestLargeWriteOffIsKeptAsAReviewEvenWhenItIsSplit(t *testing.T) {
	r := newRig(t, collecting, twoOperators).Start()
	addSeller(r, 1)
	grant(r, "a-1", 1, 5_000_000)
	adjust := func(key, body string) (status int, reviewID int64) {
		status, answer := r.Send(http.MethodPut, "/v1/advances/a-1/adjustments/"+key, body)
		var problem struct {
			ReviewID int64 `json:"review_id"`
		}
		require.NoError(t, json.Unmarshal([]byte(answer), &problem))
		return status, problem.ReviewID
	}
	const part, rest = `{"kind":"reduction","amount":600000,"reason":"goodwill"}`, `{"kind":"write_off","reason":"insolvent"}`
	status, _ := adjust("1", part)
	require.Equal(t, http.StatusCreated, status)
	for range 2 {
		status, id := adjust("2", part)
		assert.Equal(t, []int64{http.StatusConflict, 1}, []int64{int64(status), id})
	}
	assert.Empty(t, collect(r).Targets)
	r.Decide(r.UntilReview("requested_adjustment"), books.Reject)
	status, _ = adjust("2", part)
	assert.Equal(t, http.StatusConflict, status)
	assert.Empty(t, r.Reviews(), "a producer that repeats a rejected request opens no second review")

	_, id := adjust("3", rest)
	review := r.UntilReview("requested_adjustment")
	assert.Equal(t, []int64{id, 4_400_000}, []int64{review.ID, review.Amount})
	r.Decide(review, "approve")
	assert.Equal(t, int64(4_400_000), advance(r, "a-1").Outstanding)
	assert.Equal(t, http.StatusOK, statusOf(decideAs(r, secondToken(r), review, "approve")))
	assert.Equal(t, debt.AdvanceWrittenOff, advance(r, "a-1").Status)
	status, _ = adjust("3", rest)
	assert.Equal(t, http.StatusOK, status)
	assert.Equal(t, 1, r.Count("audit_log WHERE action = 'advance.reduction' AND who = 'operator-1' AND subject = 'a-1'"))
	r.Must("verify")
}

func TestImportIsInTheAuditLog(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Must("import", "payments", r.File("gateway,order_id,amount,currency\ntoss,o,1,KRW\n"), "--by", "night-shift")
	assert.Equal(t, 1, r.Count("audit_log WHERE action = 'import.payments' AND who = 'night-shift' AND subject = 'file.csv'"))
}

func TestSecondOperatorCannotConfirmWhatWasNotOnThePage(t *testing.T) {
	for _, detail := range []string{`"occurred_at":"2026-03-03T09:59:00+09:00"`, `"provider_ref":"pay-7"`} {
		t.Run(detail, func(t *testing.T) {
			r := newRig(t, tossOnly, `second_operator_above: {KRW: 1}`).Start()
			seen, second := handedOver(r, order), secondToken(r)
			require.Equal(t, http.StatusAccepted, statusOf(decideAs(r, r.API.Token, seen, books.MarkSucceeded, detail)))
			require.Equal(t, http.StatusConflict, statusOf(decideAs(r, second, seen, books.MarkSucceeded)))

			require.Equal(t, http.StatusAccepted, statusOf(decideAs(r, second, r.Reviews()[0], books.MarkFailed)))
			page := signedIn(r, "watcher", books.Viewer).read(reviewPath(seen))
			assert.Contains(t, page, "Proposed: mark succeeded", "a proposal that was replaced stays in the timeline")
		})
	}
}

func TestRevokingAUserEndsTheirTokenAndTheirProposal(t *testing.T) {
	r := newRig(t, tossOnly, `second_operator_above: {KRW: 1}`).Start()
	review, leaver := handedOver(r, order), secondToken(r)
	addUser(r, "operator-2", books.Operator)
	require.Equal(t, http.StatusAccepted, statusOf(decideAs(r, leaver, review, books.MarkSucceeded)))
	r.Must("user", "revoke", "operator-2")

	assert.Equal(t, http.StatusUnauthorized, statusOf(decideAs(r, leaver, review, books.MarkFailed)))
	assert.Nil(t, r.Reviews()[0].Pending)
	assert.Equal(t, http.StatusAccepted, statusOf(decideAs(r, r.API.Token, r.Reviews()[0], books.MarkSucceeded)))
	assert.Zero(t, r.Count("journal"))
}

func TestDecideTogetherMarksTheRowsThatWillWait(t *testing.T) {
	r := newRig(t, tossOnly, `second_operator_above: {KRW: 48000}`).Start()
	handedOver(r, order)
	r.Gateways["toss"].Put(sim.Payment{OrderID: "large", Amount: 48001, Currency: "KRW", State: sim.Pending})
	r.Put(paymentPath("toss", "large"), `{"amount":48001,"currency":"KRW"}`)
	r.UntilCount(2, "reviews")

	page := signedIn(r, "on-call", books.Operator).read("/decisions?review=1&review=2")
	assert.Equal(t, 1, strings.Count(page, "will wait for a second operator"))
	assert.Contains(t, page, "1 of 2 need two operators")
}
