package release_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

// An upgrade migrates while the last release's processes run. PostgreSQL refuses a prepared statement whose result
// has changed, as that of "SELECT *" does when a column is added.
func TestRunningProcessesKeepWorkingWhenEveryTableGainsAColumn(t *testing.T) {
	t.Parallel()
	// With few connections, each has prepared nearly every statement by the time of the change.
	r := rig.New(t, `{database_connections: 2, gateways: {toss: {reconcile: {from: file, late_days: 0}}}}`,
		`{banks: {main: {}}, collection: {bank: main, mode: live}}`).Start()
	require.Zero(t, r.RunWithInput(password, "user", "add", "operator-1", "--role", "operator").Status)
	browser := signIn(r, "operator-1")
	for round := range 2 {
		useEverything(r, browser, round)
	}

	for _, table := range column(r, "SELECT quote_ident(tablename) FROM pg_tables WHERE schemaname = 'public'") {
		r.Exec("ALTER TABLE " + table + " ADD COLUMN added_later text NOT NULL DEFAULT ''")
	}

	useEverything(r, browser, 2)
	r.Must("verify")
	assert.Len(t, r.Bank.Debits(), 3)
	for _, trouble := range []string{"level=ERROR", "SQLSTATE", "cached plan"} {
		assert.NotContains(t, r.Logs(), trouble)
	}
}

// useEverything takes new cases through each job, and reads them through the API and the console.
func useEverything(r *rig.Rig, browser *http.Client, round int) {
	r.T.Helper()
	paid, stuck := fmt.Sprint("paid-", round), fmt.Sprint("stuck-", round)
	for orderID, state := range map[string]sim.State{paid: sim.Paid, stuck: sim.Pending} {
		r.Gateways["toss"].Put(sim.Payment{OrderID: orderID, Amount: 9000, Currency: "KRW", State: state})
		r.Put("/v1/payments/toss/"+orderID, `{"amount":9000,"currency":"KRW"}`)
	}
	require.NoError(r.T, r.Gateways["toss"].Notify(r.T.Context(), r.API.URL+"/notify/toss", paid))
	unresolved := untilReview(r, "unresolved_payment", stuck)
	decide(r, r.API.Token, unresolved.ID, decision{Action: "mark_failed"})

	seller, advance := fmt.Sprint("s-", round), fmt.Sprint("a-", round)
	r.Put("/v1/sellers/"+seller, fmt.Sprintf(`{"name":"Shop","currency":"KRW","limit":90000,"bank_account":%s}`, openAccount(r, round, 90000)))
	r.Put("/v1/advances/"+advance, fmt.Sprintf(`{"seller_id":%q,"amount":50000,"due_on":"2026-03-03"}`, seller))
	r.Put("/v1/advances/"+advance+"/adjustments/1", `{"kind":"reduction","amount":1000,"reason":"goodwill"}`)
	r.Must("collect")
	r.UntilIdle()
	collected := latestWithdrawal(r, advance)
	require.Equal(r.T, "applied", collected.Status)
	r.Put("/v1/sellers/"+seller+"/hold", `{"reason":"in dispute"}`)
	r.Put("/v1/withdrawals/"+collected.Reference+"/return", `{"reason":"disputed by the seller"}`)

	day, unknown := fmt.Sprint("2026-02-2", round+3), fmt.Sprint("unknown-", round)
	r.Must("statement", "import", "toss", "--from", day,
		csvFile(r, "reference,amount,currency,occurred_at", unknown+",1000,KRW,"+day+" 09:00:00"))
	decide(r, r.API.Token, untilReview(r, "missing_in_ledger", unknown).ID, decision{Action: "book_outside"})
	r.UntilIdle()
	assert.Equal(r.T, []string{"payment.approved"}, r.Events(paid))
	assert.NotEmpty(r.T, r.Alerts(stuck))

	cases := []string{
		"/payments/toss/" + paid, "/sellers/" + seller, "/advances/" + advance, "/withdrawals/" + collected.Reference,
		fmt.Sprint("/reviews/", unresolved.ID), "/reviews", "/dead-letters",
	}
	for _, path := range append(cases, "/sellers/"+seller+"/wallet", "/reconciliations/toss/"+day) {
		status, body := r.Send(http.MethodGet, "/v1"+path, "")
		assert.Equal(r.T, http.StatusOK, status, "%s: %s", path, body)
	}
	for _, path := range append(cases, "/", "/sellers", "/runs", "/runs/toss/"+day, "/payments/toss", "/audit", "/access", "/metrics") {
		assert.Equal(r.T, http.StatusOK, visit(r, browser, http.MethodGet, path, nil).Status, path)
	}
}
