package e2e_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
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
		"account interest in KRW at the close of 2026-03: the journal"), subjectsOf(r, 1, "--all"))
}

func TestVerifyFindsAClosedMonthsSaleThatIsBookedAgain(t *testing.T) {
	r := newRig(t, tossOnly)
	book(r, "old,100,2026-03-02 12:00:00")
	r.Advance(31 * 24 * time.Hour)
	r.Must("close", "2026-03", "--carry", "--reason", "no statements")
	book(r, "old,100,2026-03-02 12:00:00,40,2026-04-02 12:00:00")
	r.Exec(`INSERT INTO journal SELECT 'again', account, holder, amount, currency, kind, movement, reference, record_id, occurred_at, $1
		FROM journal WHERE kind = 'approval'`, r.Now())
	assert.Equal(t, []string{"payment toss old: the journal"}, subjectsOf(r, 1))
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

	r.Exec(`INSERT INTO close_balances VALUES ('2026-01', 'interest', '', 'USD', 5)`)
	assert.Equal(t, []string{"account interest in USD at the close of 2026-01: the journal"}, subjectsOf(r, 1, "--all"))
}

func TestVerifyChecksLinesThatCameAfterTheirMonthWasClosed(t *testing.T) {
	r := straddlingRig(t)
	book(r, "A,100000,"+soldAt)
	r.Must("close", "2026-09", "--carry", "--reason", "the gateway is late")
	settleLines(r, lineA)
	r.Must("verify")
	r.Exec("DELETE FROM settlement_lines")
	assert.Equal(t, []string{"gateway toss: its open items"}, subjectsOf(r, 1))
}

func TestOrdinaryWorkAcrossClosesLeavesTheBooksVerifiedAndClosedMonthsAlone(t *testing.T) {
	r := straddlingRig(t)
	addSeller(r, 1)
	const grant = `{"seller_id":"seller-1","amount":500,"due_on":"2027-12-31","granted_at":"2026-09-10T00:00:00Z"}`
	r.Put("/v1/advances/a-1", grant)
	repay(r, "a-1", "all", 500)
	r.Put(paymentPath("toss", "dollars"), `{"amount":999,"currency":"USD","status":"approved","approved_at":"2026-09-20T00:00:00Z"}`)
	book(r, "A,100000,"+soldAt)
	settleLines(r, lineA, lineB, lastOfSeptember)

	closed := map[string]map[string][]string{}
	closeMonth := func(month string, then time.Time) func() {
		return func() {
			r.SetTime(then)
			closed[month] = workbookOf(r, month, 0, "--carry", "--reason", "no statements")
		}
	}
	for _, step := range []func(){
		closeMonth("2026-09", rig.At("2026-10-04 06:00:00")),
		func() { book(r, "B,1000000,"+soldAt) },
		func() { settleLines(r, firstOfOctober) },
		func() { r.Put("/v1/advances/late", grant) },
		func() { putEntry(r, "fee", "2026-10-02", "fees", "sundries", 70) },
		closeMonth("2026-11", rig.At("2026-12-02 06:00:00")),
		func() { book(r, "A,100000,"+soldAt+",40000,2026-09-18 12:00:00") },
		func() {
			adjustFirst(r, "back", `"kind":"repayment_reversal","reverses":"all","occurred_at":"2026-09-11T00:00:00Z"`)
		},
		func() { credited(r, payday, 1064910) },
		func() { r.Run("settlement", "check", "toss") },
		func() { r.Must("settlement", "withdraw", "toss", "2", "--reason", "wrong file") },
	} {
		step()
		r.Must("verify")
		r.Must("verify", "--all")
	}
	assert.Equal(t, []int{1000, 0}, []int{r.Balance(books.AdvancesAccount, "seller-1"), r.Balance(books.SuspenseAccount, "")})
	for month, sheets := range closed {
		assert.Equal(t, sheets, workbookOf(r, month, 0), month)
	}

	trialBalances := func() []string {
		return []string{trialBalance(r, "2026-10"), trialBalance(r, "2026-11"), trialBalance(r, "2026-12"), trialBalance(r, "2027-01")}
	}
	fromCloses := trialBalances()
	r.Exec("DROP TRIGGER append_only ON baselines; DELETE FROM baselines")
	assert.Equal(t, trialBalances(), fromCloses)
}
