package e2e_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

const (
	testPayments = `"source":"toss","kind":"missing_in_ledger","reference_prefix":"test-","action":"book_outside","account":"test_payments"`
	yesterNoon   = "," + yesterday + " 12:00:00"
)

func ruleBody(fields string, most int) string {
	return fmt.Sprintf(`{%s,"reason":"every week","max_amount":%d,"currency":"KRW","expires_on":"2026-03-05"}`, fields, most)
}

func addRule(r *rig.Rig, fields string, most, want int) (rule books.StandingRule) {
	r.T.Helper()
	status, body := r.Send(http.MethodPost, "/v1/rules", ruleBody(fields, most))
	require.Equal(r.T, want, status, body)
	require.NoError(r.T, json.Unmarshal([]byte(body), &rule))
	return rule
}

type reviewList struct{ Items []books.Review }

func TestRuleDecidesWithinItsCapsAndIsCountedInTheDaysMessage(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	addRule(r, testPayments+`,"max_per_day":250`, 100, http.StatusCreated)
	assert.Equal(t, int64(1), addRule(r, testPayments+`,"max_per_day":250`, 100, http.StatusOK).ID)
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon, "test-2,100"+yesterNoon, "test-3,100"+yesterNoon, "test-4,101"+yesterNoon, "real,50"+yesterNoon)

	report := reconcile(r, "toss", yesterday, recon.Differences)
	assert.Equal(t, []string{"test-4 missing_in_ledger", "test-3 missing_in_ledger", "real missing_in_ledger"}, report.kinds())
	assert.Equal(t, report.kinds(), reconcile(r, "toss", yesterday, recon.Differences).kinds())
	assert.Equal(t, []int{-200, 200, 0}, []int{r.Balance("test_payments", ""), r.Balance(books.GatewayAccount, "toss"), r.Count("payments")})
	decided := rig.Get[reviewList](r, "/v1/rules/1/reviews").Items
	require.Len(t, decided, 2)
	decision := rig.Get[books.Review](r, fmt.Sprint("/v1/reviews/", decided[0].ID)).Decisions[0]
	assert.Equal(t, "rule 1 every week test_payments", fmt.Sprint(decision.DecidedBy, " ", decision.Reason, " ", decision.Account))

	r.Process("worker")
	r.UntilIdle()
	require.Len(t, r.Slack.Texts(), 1)
	assert.Contains(t, r.Slack.Texts()[0], "2 differences decided by rule 1: 200 KRW")
	r.Must("verify")
}

func TestDayThatRulesDecideTiesQuietlyUntilTheyAreRevokedOrExpire(t *testing.T) {
	r := newRig(t, tossFromFile, `gateways: {toss: {reconcile: {quiet_when_tied: true}}}`)
	r.Process("server")
	addRule(r, testPayments, 100, http.StatusCreated)
	addRule(r, `"source":"toss","kind":"unrecorded_reversal","reference_prefix":"test-","action":"book_outside","account":"test_payments"`, 100, http.StatusCreated)
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon, "test-1,-100"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Tied)
	assert.Zero(t, r.Count("outbox WHERE channel = 'alerts'"))
	assert.Equal(t, 2, r.Count("decisions"))

	status, _ := r.Send(http.MethodDelete, "/v1/rules/1", "")
	require.Equal(t, http.StatusOK, status)
	r.Advance(72 * time.Hour)
	record(r, "toss", today, today, "test-2,100,"+today+" 12:00:00", "test-3,-100,"+today+" 12:00:00")
	assert.Len(t, reconcile(r, "toss", today, recon.Differences).Differences, 2)
	rules := rig.Get[struct{ Items []books.StandingRule }](r, "/v1/rules").Items
	assert.Equal(t, []books.RuleStatus{books.RuleExpired, books.RuleRevoked}, []books.RuleStatus{rules[0].Status, rules[1].Status})
}

func TestRuleAboveTheThresholdWaitsForASecondOperator(t *testing.T) {
	r := newRig(t, tossFromFile, `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon, "test-2,5000"+yesterNoon)
	rule := addRule(r, testPayments, 5000, http.StatusAccepted)
	addRule(r, testPayments, 5000, http.StatusAccepted)
	assert.Len(t, reconcile(r, "toss", yesterday, recon.Differences).Differences, 2)
	assert.Equal(t, rule.ReviewID, openReview(r, books.RequestedRule).ID)
	assert.Equal(t, http.StatusConflict, decideOpen(r, r.API.Token, books.RequestedRule, books.Approve))

	assert.Equal(t, http.StatusOK, decideOpen(r, secondToken(r), books.RequestedRule, books.Approve))
	assert.Empty(t, r.Reviews())
	reconcile(r, "toss", yesterday, recon.Tied)

	addRule(r, testPayments, 6000, http.StatusAccepted)
	r.Send(http.MethodDelete, "/v1/rules/2", "")
	assert.Empty(t, r.Reviews())
}

func TestRuleLeavesToPeopleWhatStopsASecondDebitOrHasAPayment(t *testing.T) {
	r := newRig(t, collecting, bankFromFile, tossFromFile, `banks: {operating: {adapter: file, settings: null, reconcile: {from: file}}}`).Start()
	oneAdvance(r)
	collect(r)
	reference := r.Bank.Debits()[0].Reference
	atGateway(r, "toss", "test-1", sim.Pending)
	r.Put(paymentPath("toss", "test-1"), facts(`"status":"failed"`))
	for _, source := range []string{"main", "operating", "toss"} {
		for _, kind := range []books.ReviewKind{books.MissingInLedger, books.UnrecordedReversal} {
			addRule(r, fmt.Sprintf(`"source":%q,"kind":%q,"action":"book_outside","account":"sundries"`, source, kind), 90000, http.StatusCreated)
		}
	}
	r.Advance(24 * time.Hour)
	const noon = "," + today + " 12:00:00"
	record(r, "main", today, today, reference+",50000"+noon, reference+",-50000"+noon, "이자,70"+noon, "이체수수료,-500"+noon)
	record(r, "operating", today, today, "이자,30"+noon, "repays a-1,7000"+noon)
	record(r, "toss", today, today, "test-1,48000"+noon)

	assert.Equal(t, []string{reference + " unrecorded_reversal", "이자 missing_in_ledger"}, reconcile(r, "main", today, recon.Differences).kinds())
	assert.Equal(t, []string{"repays a-1 missing_in_ledger"}, reconcile(r, "operating", today, recon.Differences).kinds())
	assert.Equal(t, []string{"test-1 missing_in_ledger"}, reconcile(r, "toss", today, recon.Differences).kinds())
	assert.Equal(t, 470, r.Balance("sundries", ""))
	r.Must("verify")
}

func TestRuleIsPreviewedBeforeItIsAdded(t *testing.T) {
	r := newRig(t, tossFromFile)
	r.Process("server")
	record(r, "toss", yesterday, yesterday, "test-1,100"+yesterNoon, "test-2,100"+yesterNoon, "test-3,900"+yesterNoon)
	reconcile(r, "toss", yesterday, recon.Differences)
	r.Decide(reviewOf(r, "test-1"), books.Accept)

	var preview reviewList
	_, body := r.Send(http.MethodPost, "/v1/rules?dry_run=true", ruleBody(testPayments, 100))
	require.NoError(t, json.Unmarshal([]byte(body), &preview))
	assert.Len(t, preview.Items, 2)

	operator, page := signedIn(r, "on-call", books.Operator), reviewPath(reviewOf(r, "test-2"))+"/rule"
	assert.Contains(t, operator.read(page), "It would have decided 1 review")
	form := url.Values{
		"reference_prefix": {"test-"}, "action": {"accept"}, "max_amount": {"900"}, "expires_on": {"2026-06-01"}, "reason": {"tests"},
		"previewed": {`"test-" "" accept 100 `},
	}
	assert.Contains(t, string(operator.post(page, form).Body), "It would have decided 3 reviews", "a wider rule than was shown is shown first")
	assert.Zero(t, r.Count("rules"))
	form.Set("max_amount", "100")
	assert.Contains(t, operator.submit(page, form), "test-2")
	assert.Len(t, r.Reviews(), 1)
	assert.Contains(t, operator.submit("/rules/1/revoke", nil), "decides nothing more")
}
