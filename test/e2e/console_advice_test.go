package e2e_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/korean"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
)

// hidden returns the value of a page's first hidden field of that name.
func hidden(t *testing.T, page []byte, name string) string {
	t.Helper()
	found := regexp.MustCompile(`type="hidden" name="` + name + `" value="([^"]*)"`).FindSubmatch(page)
	require.NotNil(t, found, "no field %s", name)
	return html.UnescapeString(string(found[1]))
}

// oddStatement has headers that tieout does not know, and is saved as Korean Windows does.
func oddStatement(t *testing.T) string {
	t.Helper()
	saved, err := korean.EUCKR.NewEncoder().String("찍힌때,우리번호,받은돈\n2026-03-02 09:00:00,order-1,63000\n")
	require.NoError(t, err)
	return saved
}

func TestRefusedFileNamesTheFormsFieldsAndNoFlag(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	operator := signedIn(r, "on-call", books.Operator)
	for _, c := range []struct{ file, field, value, want string }{
		{oddStatement(t), "currency", "KRW", "such as “Encoding” ( cp949 )"},
		{oddStatement(t), "encoding", "cp949", "name its header with “Columns” ( occurred_at )"},
		{"reference,amount,occurred_at\na,1,03/02/2026\n", "currency", "KRW", "say which with “Order of dates”"},
		{"order id,gross,date\na,1.234,2026-03-02\n", "currency", "KRW", "“Decimal mark” (1,234.56) or “Decimal mark” (1.234,56)"},
		{"reference,amount,occurred_at\n--sheet,--sheet,2026-03-02\n", "currency", "KRW", `"--sheet" is not`},
		{"x", "values", "Done", `Status words: "Done" has no equals sign`},
		{"x", "first", "soon", "First day:"},
	} {
		refused := operator.upload(c.file, url.Values{"saved_at": {"2026-03-03T09:00"}, c.field: {c.value}})
		assert.Equal(t, http.StatusUnprocessableEntity, refused.Status, c.want)
		assert.Contains(t, plainText(string(refused.Body)), c.want)
	}
	assert.Zero(t, r.Count("upload_choices"), "only an upload that was taken is remembered")

	refused := operator.uploadFiles("/compare", map[string]string{"orders": oddStatement(t), "gateway": oddStatement(t)}, nil)
	assert.Regexp(t, "Our orders: .*“Encoding”", plainText(string(refused.Body)))
}

func TestEmptyDayIsConfirmedOnItsPageOnceAndWithAReason(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {late_days: 0, retry_after: [10ms]}}}`).Start()
	operator, path := signedIn(r, "on-call", books.Operator), "/runs/toss/"+yesterday
	book(r, "order-1,100,2026-03-02 12:00:00")
	operator.submit(path+"/again", nil)
	r.UntilCount(1, "work WHERE dead_at IS NOT NULL")
	assert.Contains(t, operator.text(path), "If the day really is empty, confirm that on this page")

	assert.Contains(t, plainText(string(operator.post(path+"/empty", nil).Body)), "Reason: is required")
	assert.Equal(t, recon.Incomplete, stored(r, "toss", yesterday).Result)
	form := url.Values{"reason": {"the gateway shows no sale"}}
	operator.submit(path+"/empty", form)
	r.UntilReview(books.MissingOutside)
	r.UntilCount(0, "work WHERE source = 'toss'")
	assert.Contains(t, operator.submit(path+"/empty", form), "The day is confirmed as empty", "a double click reports the first result")
	assert.Equal(t, 1, r.Count("audit_log WHERE action = 'reconciliation.trust_empty' AND who = 'on-call' AND detail LIKE '%no sale'"))
}

func TestDeadFetchSaysThatItIsNotTriedAgainAndOffersTheRetry(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {at: "06:00", retry_after: [10ms]}}}`)
	r.Gateways["toss"].SetFault(sim.ServerError)
	r.Start().UntilArchived("gateway-toss", 1)
	operator, path := signedIn(r, "on-call", books.Operator), "/runs/toss/"+yesterday
	assert.Regexp(t, "Run again.*will not try again by itself.*HTTP 500", operator.text(path))

	r.Gateways["toss"].SetFault(sim.NoFault)
	operator.submit(path+"/again", nil)
	r.UntilAlert("toss, 2026-03-02: tied")
}

func TestRefusedFormsKeepTheirTicksAndFilterAndCanSwitchLanguage(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	for _, id := range []string{order, "order-1002", "order-1003"} {
		handedOver(r, id)
	}
	first, second, third := reviewOf(r, order), reviewOf(r, "order-1002"), reviewOf(r, "order-1003")
	r.Gateways["toss"].Put(sim.Payment{OrderID: "odd", Amount: 4800, Currency: "KRW", State: sim.Paid})
	r.Put(paymentPath("toss", "odd"), facts())
	other := r.UntilReview(books.PaymentMismatch)
	nameSeller(r, 1, "Shop")
	operator := signedIn(r, "on-call", books.Operator)

	list := string(operator.get(fmt.Sprintf("/decisions?source=toss&review=%d&review=%d", second.ID, other.ID)).Body)
	assert.Contains(t, list, `<option value="toss" selected>`)
	assert.Equal(t, []string{fmt.Sprintf(`value="%d" checked`, second.ID), fmt.Sprintf(`value="%d" checked`, other.ID)},
		regexp.MustCompile(`value="\d+" checked`).FindAllString(list, -1))

	ticks := url.Values{"review": {fmt.Sprint(first.ID, "@1"), fmt.Sprint(third.ID, "@1")}, "action": {"mark_failed"}}
	for form, page := range map[string]string{
		"/banks/main/pause": "/", "/sellers/seller-1/hold": "/sellers/seller-1", reviewPath(first) + "/undo": reviewPath(first),
		reviewPath(first): reviewPath(first), "/decisions?source=toss": "/decisions?review=1%401&review=3%401&source=toss",
	} {
		// After a second refusal, the page that the browser names is the form's own address.
		operator.header.Set("Referer", r.API.URL+form)
		sent := url.Values{"hold": {"true"}}
		if page == "/decisions?review=1%401&review=3%401&source=toss" {
			sent = ticks
		}
		refused := operator.post(form, sent)
		require.Equal(t, http.StatusUnprocessableEntity, refused.Status, form)
		assert.Equal(t, page, hidden(t, refused.Body, "next"))
		assert.Contains(t, operator.submit("/language", url.Values{"language": {"ko"}, "next": {page}}), `<html lang="ko">`)
	}
	ticks.Set("reason", "not at the gateway")
	assert.Equal(t, "/reviews?source=toss", operator.post("/decisions?source=toss", ticks).Header.Get("Location"))
}

func TestLastOperatorIsRevokedOnlyAfterAWarningEvenFromAnOldPage(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	operator := signedIn(r, "on-call", books.Operator)
	addUser(r, "night-shift", books.Operator)
	assert.NotContains(t, operator.text("/access"), "last operator")
	r.Must("user", "revoke", "night-shift")

	form := url.Values{"sort": {"users"}, "name": {"on-call"}}
	assert.Contains(t, string(operator.post("/access/revoke", form).Body), "This is the last operator")
	assert.Equal(t, 1, r.Count("users WHERE revoked_at IS NULL"))
	form.Set("last", "on")
	operator.post("/access/revoke", form)
	assert.Zero(t, r.Count("users WHERE revoked_at IS NULL"))
}

func TestOutdatedTaskThatIsRunInAsynqmonRunsItsCase(t *testing.T) {
	// Without a scheduler, nothing clears outdated tasks from the archive.
	r := newRig(t, tossOnly)
	r.Process("server")
	r.Process("worker")
	operator := signedIn(r, "on-call", books.Operator)
	const archive = "/queues/api/queues/gateway-toss/archived_tasks"
	for id, run := range map[string]func(task string){
		"one":   func(task string) { operator.post(archive+"/"+task+":run", nil) },
		"batch": func(task string) { operator.send(http.MethodPost, archive+":batch_run", `{"task_ids":["`+task+`"]}`) },
		"all":   func(string) { operator.post(archive+":run_all", nil) },
	} {
		handedOver(r, id)
		outdated := r.UntilArchived("gateway-toss", 1)[0].ID
		r.Must("dead-letter", "retry", "--source", "toss")
		for _, task := range r.UntilArchived("gateway-toss", 2) {
			if task.ID != outdated {
				require.NoError(t, r.Queues.DeleteTask("gateway-toss", task.ID))
			}
		}
		atGateway(r, "toss", id, sim.Paid)
		run(outdated)
		untilStatus(r, "toss", id, payment.Approved)
	}
}
