package e2e_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
)

func TestGrantsAndAdjustmentsAreBookedInTheMonthThatTheyState(t *testing.T) {
	r := newRig(t, collecting, `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	addSeller(r, 1)
	const grant = `{"seller_id":"seller-1","amount":50000,"due_on":"2026-03-31","granted_at":`
	assert.Equal(t, http.StatusUnprocessableEntity, statusOf(r.Send(http.MethodPut, "/v1/advances/a-1", grant+`"2026-03-09T00:00:00Z"}`)))
	r.Put("/v1/advances/a-1", grant+`"2026-01-31T15:00:00Z"}`)
	r.Must("import", "advances", r.File("id,seller_id,amount,due_on,granted_at\na-2,seller-1,300,2026-03-31,2026-01-20\n"))
	adjustFirst(r, "small", `"kind":"repayment","amount":700,"occurred_at":"2026-02-10T00:00:00Z"`)
	adjustFirst(r, "undated", `"kind":"repayment","amount":1`)
	adjustFirst(r, "large", `"kind":"reduction","amount":9000,"occurred_at":"2026-02-11T00:00:00Z"`)
	decideOpen(r, r.API.Token, books.RequestedAdjustment, books.Approve)
	decideOpen(r, secondToken(r), books.RequestedAdjustment, books.Approve)

	assert.Contains(t, trialBalance(r, "2026-02"), "advances,seller-1,KRW,300,50000,9700,40600")
	r.Must("verify")
}

func TestMonthsPageShowsWhatBlocksItAndClosesIt(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	operator := signedIn(r, "on-call", books.Operator)
	assert.Contains(t, operator.read("/months/2026-02"), "Nothing blocks")
	putEntry(r, "in", "2026-02-10", books.SuspenseAccount, "interest", 70)
	assert.Contains(t, plainText(string(operator.post("/months/2026-02", nil).Body)), "The suspense account holds")
	assert.Zero(t, r.Count("closes"))

	putEntry(r, "out", "2026-02-11", "sundries", books.SuspenseAccount, 70)
	page := operator.submit("/months/2026-02", nil)
	assert.Contains(t, page, "2026-02 is closed, by on-call")
	assert.Contains(t, page, "-70 KRW")
	assert.Len(t, sheetsOf(t, operator.get("/months/2026-02/xlsx").Body)["Trial balance"], 4)
}
