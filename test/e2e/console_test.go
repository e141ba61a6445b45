package e2e_test

import (
	"bytes"
	"fmt"
	"html"
	"io"
	"io/fs"
	"mime/multipart"
	"net/http"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// read returns a page that must exist.
func (v *visitor) read(path string) string {
	v.r.T.Helper()
	response := v.get(path)
	require.Equal(v.r.T, http.StatusOK, response.Status, path)
	return string(response.Body)
}

// submit posts a form that must be taken, and returns the page that follows.
func (v *visitor) submit(path string, form url.Values) string {
	v.r.T.Helper()
	response := v.post(path, form)
	require.Equal(v.r.T, http.StatusSeeOther, response.Status, "%s", response.Body)
	return v.read(response.Header.Get("Location"))
}

const yesterdaysRun = "/runs/toss/" + yesterday

func (v *visitor) upload(content string, form url.Values) adapters.Response {
	return v.uploadFiles(yesterdaysRun, map[string]string{"file": content}, form)
}

// uploadFiles sends each content as the file of its field.
func (v *visitor) uploadFiles(path string, contents map[string]string, form url.Values) adapters.Response {
	v.r.T.Helper()
	var body bytes.Buffer
	parts := multipart.NewWriter(&body)
	for name := range form {
		require.NoError(v.r.T, parts.WriteField(name, form.Get(name)))
	}
	for field, content := range contents {
		file, err := parts.CreateFormFile(field, "statement.csv")
		require.NoError(v.r.T, err)
		_, _ = io.WriteString(file, content)
	}
	require.NoError(v.r.T, parts.Close())
	uploader := visitor{r: v.r, client: v.client, header: http.Header{"Content-Type": {parts.FormDataContentType()}}}
	return uploader.send(http.MethodPost, path, body.String())
}

func succeededForm(review books.Review, reason string) url.Values {
	return url.Values{"version": {fmt.Sprint(review.Version)}, "action": {string(books.MarkSucceeded)}, "reason": {reason}}
}

func TestConsoleRoutesRefuseStrangersLowRolesAndOtherSites(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	nobody, viewer, elsewhere := newVisitor(r), signedIn(r, "watcher", books.Viewer), signedIn(r, "on-call", books.Operator)
	nobody.header.Set("Authorization", "Bearer "+r.API.Token)
	elsewhere.header.Set("Origin", "https://elsewhere.example")
	audited := r.Count("audit_log")

	// The routes are read from the source, so that a new one cannot go untested.
	source, err := fs.ReadFile(repository, "handlers/console/console.go")
	require.NoError(t, err)
	routes := regexp.MustCompile(`mux\.Handle\("(?:(\w+) )?(\S+)"`).FindAllStringSubmatch(string(source), -1)
	require.Len(t, routes, strings.Count(string(source), "mux.Handle"))
	for _, route := range routes {
		path := regexp.MustCompile(`\{\w+\}`).ReplaceAllString(strings.TrimSuffix(route[2], "{$}"), "1")
		public := slices.Contains([]string{"/static/", "/sign-in", "/language"}, path)
		if route[1] != http.MethodGet {
			assert.Equal(t, http.StatusForbidden, elsewhere.post(path, nil).Status, path)
		}
		if route[1] != http.MethodGet && !public {
			assert.Equal(t, http.StatusUnauthorized, nobody.post(path, nil).Status, path)
			if !slices.Contains([]string{"/sign-out", "/", "/compare"}, path) {
				assert.Equal(t, http.StatusForbidden, viewer.post(path, nil).Status, path)
			}
		}
		if route[1] != http.MethodPost && !public {
			assert.Equal(t, "/sign-in?next="+url.QueryEscape(path), nobody.get(path).Header.Get("Location"))
			response := viewer.get(path)
			assert.Equal(t, slices.Contains([]string{"/access", "/decisions", "/reviews/1/rule"}, path), response.Status == http.StatusForbidden, path)
			assert.Less(t, response.Status, 500, path)
			assert.Contains(t, response.Header.Get("Content-Security-Policy"), "default-src 'self'", path)
		}
	}
	assert.Equal(t, audited, r.Count("audit_log"))
	for _, path := range []string{"/payments/toss/%00", "/sellers/%ff", "/runs/%00/" + today, "/runs/toss/soon", "/reviews/x", "/nowhere"} {
		assert.Equal(t, http.StatusNotFound, viewer.get(path).Status, path)
	}
	for _, path := range []string{"/search?q=%00", "/reviews?source=%ff&after=x", "/sellers?after=%00", "/runs?until=0000-01-01"} {
		viewer.read(path)
	}
}

func TestConsoleShowsOutsideTextAsText(t *testing.T) {
	const hostile = `"><script>alert(1)</script>/?#`
	r := newRig(t, collecting, tossOnly, bankFromFile).Start()
	operator, escaped := signedIn(r, "on-call", books.Operator), url.PathEscape(hostile)
	r.Put("/v1/sellers/"+escaped, fmt.Sprintf(`{"name":%q,"currency":"KRW","limit":1,"bank_account":{"fintech_use_num":%q}}`, hostile, banksim.Account(1)))
	atGateway(r, "toss", hostile, sim.Pending)
	r.Put(paymentPath("toss", escaped), facts())
	unknown := r.UntilReview(books.UnresolvedPayment)
	r.Exec(`INSERT INTO inquiries VALUES ('toss', $1, 'asking', now(), '', $2, json_build_object('status', 200, 'body', $2::text))`, hostile, hostile)
	record(r, "main", yesterday, yesterday, `"`+strings.ReplaceAll(hostile, `"`, `""`)+`",9000,2026-03-02 11:00:00`)
	r.UntilIdle()
	operator.submit("/sellers/"+escaped+"/hold", url.Values{"hold": {"true"}, "reason": {hostile}})

	for _, path := range []string{
		"/", "/reviews", reviewPath(unknown), reviewPath(r.UntilReview(books.MissingInLedger)), "/payments/toss", "/payments/toss/" + escaped,
		"/sellers", "/sellers/" + escaped, "/runs/main/" + yesterday, "/dead-letters", "/audit", "/search?q=" + url.QueryEscape(hostile),
	} {
		page := operator.read(path)
		assert.NotContains(t, page, "<script", path)
		assert.Contains(t, page, html.EscapeString(hostile), path)
	}
	assert.Contains(t, operator.read("/sellers"), `href="/sellers/`+escaped+`"`)
}

func TestConsoleKeepsWhatWasTypedAndWaitsForASecondOperator(t *testing.T) {
	r := newRig(t, tossOnly, `second_operator_above: {KRW: 40000}`).Start()
	stale := handedOver(r, order)
	first, second := signedIn(r, "day-shift", books.Operator), signedIn(r, "night-shift", books.Operator)
	r.Put(paymentPath("toss", order), facts(`"gateway_ref":"pay-1"`))
	refused := first.post(reviewPath(stale), succeededForm(stale, "seen at the gateway"))
	assert.Equal(t, http.StatusUnprocessableEntity, refused.Status)
	assert.Regexp(t, `(?s)the case changed.*"mark_succeeded" required checked.*>seen at the gateway</textarea>`, string(refused.Body))

	review := r.UntilReview(books.UnresolvedPayment)
	form := succeededForm(review, "seen at the gateway")
	form.Set("occurred_at", "2026-03-03T09:00")
	form.Set("advance_id", "left in another action's field")
	assert.Contains(t, first.submit(reviewPath(review), form), "when a second operator agrees")
	review = r.UntilReview(books.UnresolvedPayment)
	again := succeededForm(review, "I agree with myself")
	assert.Contains(t, string(first.post(reviewPath(review), again).Body), "it needs a second operator")
	assert.Zero(t, r.Count("journal"))

	assert.Contains(t, second.submit(reviewPath(review), succeededForm(review, "agreed")), "Decided: mark succeeded")
	assert.Equal(t, 2, r.Count("journal WHERE occurred_at = $1", rig.At("2026-03-03 09:00:00")))
	assert.Equal(t, 1, r.Count("decisions WHERE advance_id = '' AND seconded_by = 'night-shift'"))
}

func TestConsoleDecidesSimilarReviewsTogetherExceptOneThatChanged(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	importUnknown(r, "toss", 52, sim.Pending)
	r.UntilCount(52, "reviews")
	r.UntilIdle()
	operator := signedIn(r, "on-call", books.Operator)
	link := func(page, pattern string) string {
		return html.UnescapeString(regexp.MustCompile(pattern + `[^"]*`).FindString(page))
	}
	for path, row := range map[string]string{"/reviews": "/reviews/", "/payments/toss": "/payments/toss/", "/dead-letters": "/payments/toss/"} {
		assert.Equal(t, 2, strings.Count(operator.read(link(operator.read(path), path+`\?after=`)), `href="`+row), path)
	}

	form := url.Values{"action": {"mark_failed"}, "reason": {"none is at the gateway"}}
	for _, seen := range regexp.MustCompile(`\d+@\d+`).FindAllString(operator.read(link(operator.read("/reviews"), `/decisions\?`)), -1) {
		form.Add("review", seen)
	}
	changed := r.Reviews()[0].Reference
	r.Put(paymentPath("toss", changed), facts(`"gateway_ref":"pay-1"`))
	page := string(operator.post("/decisions", form).Body)
	assert.Contains(t, page, "Decided: 49. Waiting for a second operator: 0. Refused: 1.")
	assert.Contains(t, page, changed)
	assert.Equal(t, 49, r.Count("payments WHERE status = 'failed'"))

	r.Gateways["toss"].Put(sim.Payment{OrderID: order, Amount: 4800, Currency: "KRW", State: sim.Paid})
	r.Put(paymentPath("toss", order), facts())
	form["review"] = []string{fmt.Sprint(r.UntilReview(books.PaymentMismatch).ID, "@1"), fmt.Sprint(r.Reviews()[1].ID, "@1")}
	assert.Contains(t, string(operator.post("/decisions", form).Body), "of one kind and one source")
	assert.Equal(t, 49, r.Count("decisions"))
}

func TestConsoleTakesAStatementAndGivesTheRunAsCSV(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	operator, path := signedIn(r, "on-call", books.Operator), "/runs/toss/"+yesterday
	assert.Contains(t, operator.read(path), "Upload a statement")
	assert.Equal(t, http.StatusNotFound, operator.get(path+"/csv").Status)

	form := url.Values{"currency": {"KRW"}, "saved_at": {"2026-03-02T15:00"}}
	const header = "reference,amount,occurred_at\n"
	// This is larger than any other form may be.
	refused := operator.upload(header+strings.Repeat("order-1,lots,2026-03-02 09:00:00\n", 40000), form)
	assert.Equal(t, http.StatusUnprocessableEntity, refused.Status)
	assert.Contains(t, string(refused.Body), "lots")
	assert.Zero(t, r.Count("records"))

	const file = header + "=1+1,63000,2026-03-02 09:00:00\n"
	operator.upload(file, form)
	assert.Contains(t, operator.read(path), "It completes no day", "it was saved before the day ended")
	form.Set("saved_at", "2026-03-03T09:00")
	operator.upload(file, form)
	r.UntilReview(books.MissingInLedger)
	assert.Contains(t, operator.read(path), "63,000 KRW")
	assert.Contains(t, operator.read("/"), "toss, 2026-03-02: differences")
	assert.Contains(t, operator.read(path+"/csv"), "missing_in_ledger,'=1+1,63000,KRW")
	assert.Equal(t, 2, r.Count("audit_log WHERE who = 'on-call' AND action = 'statement.import'"))
}

func TestConsoleFindsEveryIDAndShowsItsHistory(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	handedOver(r, order)
	r.Put(paymentPath("toss", order), facts(`"gateway_ref":"pay-1"`))
	oneAdvance(r)
	repay(r, "a-1", "first", 10000)
	collect(r)
	w := rig.Get[debt.Withdrawal](r, "/v1/withdrawals/"+r.Bank.Debits()[0].Reference)
	viewer := signedIn(r, "watcher", books.Viewer)
	for id, history := range map[string]string{
		order: "Attempt 1.*Answer: pending.*Review 1 opened.*Given up", "pay-1": order, "#1": "still unknown", "seller-1": "-40,000 KRW",
		w.Reference: "Planned.*Sent to the bank.*reply to the request: approved.*Journal entry: collection", w.BankRef: w.Reference,
		"a-1": "Journal entry: advance.*Journal entry: repayment.*" + w.Reference + ".*advance.collected",
	} {
		assert.Regexp(t, "(?s)"+history, viewer.read(viewer.get("/search?q="+url.QueryEscape(id)).Header.Get("Location")), id)
	}
}

func TestConsoleAsksAgainPausesResumesAndRevokes(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	operator := signedIn(r, "on-call", books.Operator)
	handedOver(r, order)
	atGateway(r, "toss", order, sim.Paid)
	operator.submit(regexp.MustCompile(`/dead-letters/\d+/retry`).FindString(operator.read("/dead-letters")), nil)
	untilStatus(r, "toss", order, payment.Approved)

	assert.Contains(t, operator.submit("/banks/main/pause", url.Values{"reason": {"maintenance"}}), "main is paused since")
	assert.Equal(t, http.StatusUnprocessableEntity, operator.post("/banks/main/resume", url.Values{"reason": {"over"}, "cause": {"restore"}}).Status)
	assert.NotContains(t, operator.submit("/banks/main/resume", url.Values{"reason": {"over"}, "cause": {"person"}}), "is paused")

	assert.Equal(t, http.StatusNotFound, operator.post("/access/revoke", url.Values{"sort": {"sessions"}, "name": {"on-call"}}).Status)
	operator.submit("/access/revoke", url.Values{"sort": {"tokens"}, "name": {"operator-1"}})
	status, _ := r.Send(http.MethodGet, "/v1/reviews", "")
	assert.Equal(t, http.StatusUnauthorized, status)
}

func TestConsoleAndAlertsSpeakKorean(t *testing.T) {
	r := newRig(t, tossOnly, "language: ko").Start()
	review := handedOver(r, order)
	assert.Contains(t, r.UntilAlert(order), "48,000원: 여전히 미확정")

	viewer := signedIn(r, "watcher", books.Viewer)
	for browser, want := range map[string]string{"fr": "여전히 미확정", "fr, ko;q=0.5, en-GB;q=0.8": "still unknown"} {
		viewer.header.Set("Accept-Language", browser)
		assert.Contains(t, viewer.read(reviewPath(review)), want)
	}
	viewer.header.Set("Accept-Language", "en")
	assert.Contains(t, viewer.submit("/language", url.Values{"language": {"ko"}, "next": {reviewPath(review)}}), "여전히 미확정")
}
