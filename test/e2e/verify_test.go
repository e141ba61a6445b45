package e2e_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/store/months"
	"github.com/tieout/tieout/test/rig"
)

func subjectsOf(r *rig.Rig, status int, flags ...string) (subjects []string) {
	r.T.Helper()
	for _, found := range rig.RunJSON[months.Verified](r, status, append([]string{"verify"}, flags...)...).Discrepancies {
		subjects = append(subjects, found.Subject+": "+found.Against)
	}
	return subjects
}

func TestVerifyReadsFromTheLastCloseAndAllReadsEverything(t *testing.T) {
	r := newRig(t, tossOnly, collecting)
	r.Process("server")
	addSeller(r, 1)
	for _, id := range []string{"a-1", "repaid"} {
		r.Put("/v1/advances/"+id, `{"seller_id":"seller-1","amount":500,"due_on":"2026-12-31"}`)
	}
	repay(r, "repaid", "all", 500)
	book(r, "old,100,2026-03-02 12:00:00", "refunded,100,2026-03-02 12:00:00")
	r.Advance(31 * 24 * time.Hour)
	book(r, "new,100,2026-04-02 12:00:00")

	r.Exec(`UPDATE payments SET amount = 101 WHERE order_id = 'old'`)
	assert.Contains(t, r.Run("close", "2026-03").Stdout, "The books do not hold at payment toss old")
	r.Exec(`UPDATE payments SET amount = 100`)
	r.Must("close", "2026-03", "--carry", "--reason", "no statements")
	r.Put(paymentPath("toss", "refunded"), `{"amount":100,"currency":"KRW","status":"approved","cancelled_amount":40}`)
	repay(r, "a-1", "part", 200)
	assert.Contains(t, r.Must("verify"), "read from the close of 2026-03")
	assert.Empty(t, subjectsOf(r, 0, "--all"))

	r.Exec(`UPDATE payments SET amount = 101`)
	r.Exec(`UPDATE advances SET in_flight = true`)
	recent := []string{"advance a-1 of seller seller-1: the withdrawals", "payment toss new: the journal", "payment toss refunded: the journal"}
	assert.Equal(t, recent, subjectsOf(r, 1))
	r.Exec(`INSERT INTO close_balances VALUES ('2026-03', 'interest', '', 'KRW', 5)`)
	assert.ElementsMatch(t, append(recent, "advance repaid of seller seller-1: the withdrawals", "payment toss old: the journal",
		"account interest: the journal"), subjectsOf(r, 1, "--all"))
}

func TestEachMonthOpensWithTheBalancesThatTheLastCloseKept(t *testing.T) {
	r := newRig(t, tossOnly)
	book(r, "january,1,2026-01-05 12:00:00", "february,20,2026-02-05 12:00:00", "march,300,2026-03-02 12:00:00")
	r.Must("close", "2026-01", "--carry", "--reason", "no records")
	book(r, "late,4000,2026-01-06 12:00:00")
	r.Must("close", "2026-02", "--carry", "--reason", "no records")
	assert.Equal(t, 2, r.Count("baselines"))
	for month, want := range map[string]string{"2026-01": "0,1,0,1", "2026-02": "1,4020,0,4021", "2026-03": "4021,300,0,4321"} {
		assert.Contains(t, trialBalance(r, month), "gateway,toss,KRW,"+want)
	}
	r.Must("verify", "--all")
}
