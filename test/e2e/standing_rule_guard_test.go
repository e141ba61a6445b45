package e2e_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/test/rig"
)

const todayNoon = "," + today + " 12:00:00"

func bookingAll(source string, kind books.ReviewKind) string {
	return fmt.Sprintf(`"source":%q,"kind":%q,"action":"book_outside","account":"sundries"`, source, kind)
}

func TestRuleThatCoversOpenReviewsStillWaitsForItsSecondOperator(t *testing.T) {
	r := newRig(t, tossFromFile, `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon, "test-2,200"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)

	addRule(r, testPayments, 5000, http.StatusAccepted)
	assert.Zero(t, r.Count("decisions"))
	assert.Equal(t, http.StatusOK, decideOpen(r, secondToken(r), books.RequestedRule, books.Approve))
	assert.Equal(t, -300, r.Balance("test_payments", ""))
}

func TestPaymentReportedAfterARuleBookedItsLineKeepsItsApproval(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	addRule(r, testPayments, 100, http.StatusCreated)
	addRule(r, `"source":"toss","kind":"missing_outside","action":"accept"`, 100, http.StatusCreated)
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Tied)

	book(r, "test-1,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)
	r.Decide(reviewOf(r, "test-1"), books.ReverseOurs)
	assert.True(t, p(r, "toss", "test-1").Paid())
	assert.Equal(t, []int{0, 0, 100}, []int{r.Balance("test_payments", ""), r.Balance(books.SuspenseAccount, ""), r.Balance(books.GatewayAccount, "toss")})
	reconcile(r, "toss", yesterday, recon.Tied)
	r.Must("verify")
}

func TestLineThatVanishesAfterARuleBookedItIsReversedFromTheSameAccount(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate)
	r.Process("server")
	addRule(r, bookingAll("main", books.UnrecordedReversal), 1000, http.StatusCreated)
	record(r, "main", yesterday, yesterday, "수수료,-500"+yesterNoon, "문자,-30"+yesterNoon)
	reconcile(r, "main", yesterday, recon.Tied)

	r.Must("statement", "import", "main", statementFile(r, "문자,-30"+yesterNoon), "--currency", "KRW", "--from", yesterday, "--replace")
	reconcile(r, "main", yesterday, recon.Differences)
	r.Decide(openReview(r, books.MissingOutside), books.ReverseOurs)
	assert.Equal(t, []int{30, 0}, []int{r.Balance("sundries", ""), r.Balance(books.SuspenseAccount, "")})
	reconcile(r, "main", yesterday, recon.Tied)
	r.Must("verify")
}

func TestRuleLeavesToPeopleADebitThatCouldBeAReturn(t *testing.T) {
	r := newRig(t, collecting, bankNeverLate).Start()
	oneAdvance(r)
	collect(r)
	addRule(r, bookingAll("main", books.UnrecordedReversal), 90000, http.StatusCreated)
	r.Advance(day)
	record(r, "main", today, today, firstReference(r)+",50000"+todayNoon, "출금취소,-50000"+todayNoon, "수수료,-500"+todayNoon)
	assert.Equal(t, []string{"출금취소 unrecorded_reversal"}, reconcile(r, "main", today, recon.Differences).kinds())
}

func TestRuleLeavesToPeopleALineThatCouldBeAnUnknownPayment(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	r.Put(paymentPath("toss", "order-1"), facts())
	addRule(r, bookingAll("toss", books.MissingInLedger), 90000, http.StatusCreated)
	r.Advance(day)
	record(r, "toss", today, today, "tx-77,48000"+todayNoon, "tx-78,100"+todayNoon)
	assert.Equal(t, []string{"tx-77 missing_in_ledger"}, reconcile(r, "toss", today, recon.Differences).kinds())
}

func TestOrderThatWasChargedTwiceIsAnnouncedWhateverRuleCoversIt(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	addRule(r, testPayments, 1000, http.StatusCreated)
	record(r, "toss", yesterday, yesterday, "real,50"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)
	alerts := r.Count("outbox WHERE channel = 'alerts'")

	record(r, "toss", yesterday, yesterday, "real,50"+yesterNoon, "test-1,100"+yesterNoon, "test-1,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)
	assert.Equal(t, alerts+1, r.Count("outbox WHERE channel = 'alerts'"))
	assert.Zero(t, r.Count("rule_decisions"))
}

func TestRuleDecidesALateLineOfADayThatWasRunBefore(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	addRule(r, testPayments, 100, http.StatusCreated)
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Tied)
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon, "test-2,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Tied)

	type listed struct{ Differences, Decided []any }
	path := "/v1/reconciliations/toss/" + yesterday
	assert.Empty(t, rig.Get[listed](r, path+"?revision=1").Differences)
	assert.Len(t, rig.Get[listed](r, path).Decided, 2)
}

func TestRunBringsOtherDaysUpToDateThoughARuleLeavesAReviewToPeople(t *testing.T) {
	r := newRig(t, tossFromFile, `gateways: {toss: {reconcile: {late_days: 1}}}`)
	r.Process("server")
	book(r, "fine,100"+yesterNoon, "absent,700"+yesterNoon)
	r.Advance(day)
	record(r, "toss", yesterday, yesterday, "fine,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Tied)

	addRule(r, testPayments, 100, http.StatusCreated)
	r.Put(paymentPath("toss", "test-1"), facts(`"status":"failed"`))
	record(r, "toss", today, today, "test-1,100"+todayNoon)
	reconcile(r, "toss", today, recon.Differences)
	assert.Equal(t, recon.Differences, rig.Get[recon.Report](r, "/v1/reconciliations/toss/"+yesterday).Result)
}

func TestRuleDoesNotBookAGatewaysPayoutAway(t *testing.T) {
	r := settlingRig(t)
	paidOut(r)
	status, body := r.Send(http.MethodPost, "/v1/rules",
		`{`+bookingAll("operating", books.MissingInLedger)+`,"reason":"interest","max_amount":100000,"currency":"KRW","expires_on":"2026-12-31"}`)
	require.Equal(t, http.StatusCreated, status, body)
	r.Advance(day)
	book(r, "B,100000,2026-09-18 12:00:00")
	credited(r, "2026-09-29", 96810)
	r.Run("reconcile", "operating", "--date", "2026-09-29")
	importLines(r, "B,sale,2026-09-18 12:00:00,100000,2900,290,96810,2026-09-29")
	checkSettlement(r, "toss", recon.Tied)
	assert.Zero(t, r.Balance("sundries", ""))
}

func TestRuleDoesNotBookALineUnderAnIDThatTwoPaymentsShare(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	addRule(r, bookingAll("toss", books.MissingInLedger), 90000, http.StatusCreated)
	for _, order := range []string{"a", "b"} {
		r.Put(paymentPath("toss", order), facts(`"status":"failed","gateway_ref":"tx-1"`))
	}
	record(r, "toss", yesterday, yesterday, "tx-1,48000"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)
}

func TestBooksVerifyWhicheverAccountARuleNames(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	var rows []string
	for _, account := range []string{"sales", "payouts", "transfers", "reductions", "write_offs", "disputes", "fees", "fee_vat", "held", "opening", "suspense"} {
		addRule(r, fmt.Sprintf(`"source":"toss","kind":"missing_in_ledger","reference_prefix":"%s-","action":"book_outside","account":%[1]q`, account), 100, http.StatusCreated)
		rows = append(rows, account+"-1,100"+yesterNoon)
	}
	record(r, "toss", yesterday, yesterday, rows...)
	reconcile(r, "toss", yesterday, recon.Tied)
	r.Must("verify")
}

func TestRuleOfARevokedAuthorNeedsTwoOtherOperators(t *testing.T) {
	r := newRig(t, tossFromFile, `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)
	own := r.API.Token
	r.API.Token = secondToken(r)
	addRule(r, testPayments, 5000, http.StatusAccepted)
	r.Must("token", "revoke", "operator-2")

	r.API.Token = own
	addRule(r, testPayments, 5000, http.StatusAccepted)
	assert.Zero(t, r.Count("decisions"))
	r.API.Token = r.Must("token", "create", "operator-3", "--role", "operator")
	assert.Equal(t, "operator-3", addRule(r, testPayments, 5000, http.StatusOK).SecondedBy)
}
