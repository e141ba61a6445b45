package e2e_test

import (
	"fmt"
	"html"
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// text is what a person reads on a page.
func (v *visitor) text(path string) string {
	v.r.T.Helper()
	return plainText(v.read(path))
}

// linkOn returns the first address on a page that begins so.
func linkOn(t *testing.T, page, beginning string) string {
	t.Helper()
	found := regexp.MustCompile(`href="(` + regexp.QuoteMeta(beginning) + `[^"]*)"`).FindStringSubmatch(page)
	require.NotNil(t, found, "no link to %s", beginning)
	return html.UnescapeString(found[1])
}

func nameSeller(r *rig.Rig, n int, name string) {
	r.Put("/v1/sellers/"+sellerID(n),
		fmt.Sprintf(`{"name":%q,"currency":"KRW","limit":999999999999999,"bank_account":{"fintech_use_num":%q}}`, name, banksim.Account(n)))
}

func TestSearchFindsASellerByPartOfTheNameAndIDsInAnyCase(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	oneAdvance(r)
	nameSeller(r, 1, "(주)가나다 상회")
	nameSeller(r, 2, "다라 상회 100%")
	collect(r)
	w := firstReference(r)
	r.Put(paymentPath("toss", "Ord-aB"), facts(`"status":"approved"`, withRef("tGen_Xy9")))
	r.Put(paymentPath("toss", "ord-ab"), facts(`"status":"approved"`))
	viewer := signedIn(r, "watcher", books.Viewer)
	search := func(text string) string { return "/search?q=" + url.QueryEscape(text) }

	for text, want := range map[string]string{
		"가나다": "/sellers/seller-1", "가나다상회": "/sellers/seller-1", "%": "/sellers/seller-2", "SELLER-2": "/sellers/seller-2", "A-1": "/advances/a-1",
		"Ord-aB": "/payments/toss/Ord-aB", "TGEN_xY9": "/payments/toss/Ord-aB", strings.ToLower(w): "/withdrawals/" + w, strings.ToUpper(w): "/withdrawals/" + w,
	} {
		assert.Equal(t, want, viewer.get(search(text)).Header.Get("Location"), text)
	}
	assert.Regexp(t, "Ord-aB.*ord-ab", viewer.text(search("ORD-AB")))
	assert.Regexp(t, "가나다 상회.*다라 상회|다라 상회.*가나다 상회", viewer.text(search("상회")))
	assert.Contains(t, viewer.text(search("ORD-A")), "Nothing was found")
}

func TestCountsOnTodayOpenTheirListsAndAPausedQueueShows(t *testing.T) {
	r := newRig(t, collecting, `gateways: {toss: {}, portone: {}}`).Start()
	handedOver(r, order)
	importUnknown(r, "portone", 1, sim.Pending)
	oneAdvance(r)
	addSeller(r, 2)
	grant(r, "a-2", 2, 7000)
	r.Bank.Refuse(banksim.Account(2), "415")
	collect(r)
	operator := signedIn(r, "on-call", books.Operator)
	front := operator.read("/")

	require.Contains(t, front, `href="/payments"`)
	assert.Regexp(t, order+".*"+orderNumber(0)+"|"+orderNumber(0)+".*"+order, operator.text("/payments"))
	assert.NotContains(t, operator.text(linkOn(t, front, "/payments/portone")), order)
	assert.Contains(t, operator.text("/payments?status=cancelling"), "There is no such payment")
	failed := operator.text(linkOn(t, front, "/withdrawals?day="+today+"&amp;status=failed"))
	assert.Contains(t, failed, "a-2")
	assert.NotContains(t, failed, "a-1")

	assert.NotContains(t, front, "paused in Asynqmon")
	operator.post("/queues/api/queues/gateway-toss:pause", nil)
	assert.Contains(t, operator.text("/"), "The queue gateway-toss is paused in Asynqmon")
}

func TestAuditLogFiltersLinksAndShowsFailedSignInsWithoutAMistypedPassword(t *testing.T) {
	r := newRig(t, collecting, tossOnly).Start()
	review := handedOver(r, order)
	addSeller(r, 1)
	operator := signedIn(r, "on-call", books.Operator)
	operator.submit(reviewPath(review), succeededForm(review, strings.Repeat("가", 700)))
	r.Must("seller", "hold", "seller-1", "--reason", "a dispute", "--by", "night-shift")
	newVisitor(r).post("/sign-in", url.Values{"name": {"on-call"}, "password": {"wrong"}})
	newVisitor(r).post("/sign-in", url.Values{"name": {password}, "password": {"on-call"}})

	failures := operator.text("/audit?action=sign_in.failed")
	assert.Regexp(t, "an unknown name failed to sign in 127.0.0.1 .* on-call failed to sign in", failures)
	assert.NotContains(t, failures, password)
	assert.NotContains(t, failures, "seller-1")

	held := operator.read("/audit?who=Night-Shift")
	assert.Contains(t, plainText(held), "put a seller on hold seller-1 a dispute")
	assert.NotContains(t, held, order)
	assert.Equal(t, "/sellers/seller-1", linkOn(t, held, "/sellers/"))
	decided := operator.read("/audit?subject=" + order + "&from=" + today + "&to=" + today)
	assert.Equal(t, reviewPath(review), operator.get(linkOn(t, decided, "/reviews?reference")).Header.Get("Location"))
	assert.Contains(t, operator.text("/audit?to="+yesterday), "Nothing matches")
	assert.Contains(t, operator.text("/reviews?status=closed"), "mark succeeded, by on-call")
}

func TestReviewNamesItsSellerAndTheSellersPageLeadsBack(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	addSeller(r, 2)
	r.Bank.Refuse(banksim.Account(1), "415")
	collect(r)
	review := r.UntilReview(books.CollectionRefused)
	r.Must("seller", "hold", "seller-1", "--reason", "a dispute")
	viewer := signedIn(r, "watcher", books.Viewer)

	page := viewer.read(reviewPath(review))
	assert.Regexp(t, "Seller Shop 1 .*On hold, and not debited: a dispute.*refused of this advance.*bad account .*415", plainText(page))
	sellers := viewer.read(linkOn(t, page, "/sellers/"))
	assert.Equal(t, linkOn(t, page, "/withdrawals/"), linkOn(t, sellers, "/withdrawals/"))
	assert.Equal(t, reviewPath(review), linkOn(t, sellers, "/reviews/"))
	assert.NotRegexp(t, `href="/(reviews|withdrawals)/`, viewer.read("/sellers/seller-2"))
}

func TestAdvancesTimelineHasEveryEntryAndWhoReturnedWhat(t *testing.T) {
	r := newRig(t, collecting).Start()
	oneAdvance(r)
	collect(r)
	w := firstReference(r)
	r.Put("/v1/withdrawals/"+w+"/return", `{"reason":"the bank called"}`)
	r.Put("/v1/advances/a-1/adjustments/all", `{"kind":"reduction","amount":50000,"reason":"goodwill"}`)
	viewer := signedIn(r, "watcher", books.Viewer)

	page := viewer.text("/advances/a-1")
	assert.Regexp(t, "entry: advance.*entry: collection.*Return of "+w+" reported .* operator-1 · the bank called.*entry: return.*entry: reduction", page)
	assert.Contains(t, page, "Advance reduced to zero")
	assert.Contains(t, viewer.text("/sellers/seller-1"), "a-1 reduced to zero")

	grant(r, "a-2", 1, 7000)
	viewer.header.Set("Accept-Language", "ko")
	assert.Regexp(t, "선지급 잔액 7,000원.*a-2 미회수", viewer.text("/sellers/seller-1"))
	assert.NotContains(t, viewer.text("/withdrawals/"+w), "결과 확인 중")
}

func TestPaymentsTimelineHasTheReportedFailureTheSilentCallsAndTheDeadEvent(t *testing.T) {
	r := newRig(t, tossOnly, `events: {ask_after: [0s, 10ms]}`).Start()
	r.Producer.SetStatus(http.StatusUnprocessableEntity)
	r.Gateways["toss"].SetFault(sim.ServerError)
	r.Put(paymentPath("toss", order), facts())
	r.UntilCount(1, "failed_calls WHERE count > 1")
	r.Put(paymentPath("toss", order), facts(`"status":"failed"`))
	untilStatus(r, "toss", order, payment.Failed)
	r.UntilCount(1, "work WHERE source = 'events' AND dead_at IS NOT NULL")
	viewer := signedIn(r, "watcher", books.Viewer)

	page := viewer.text("/payments/toss/" + order)
	assert.Regexp(t, `\d+ calls got no answer.*HTTP 500`, page)
	assert.Contains(t, page, "The producer reported attempt 1 as: failed")
	assert.Regexp(t, "Event: payment.failed .* it is a dead letter.*Given up.*HTTP 422", page)
	assert.Contains(t, viewer.read("/dead-letters"), `href="/payments/toss/`+order)
}

func TestCutoverShowsEveryDifferenceWithItsCurrencyAndWhatToDoNext(t *testing.T) {
	r := newRig(t, collecting, `collection: {mode: cutover}`).Start()
	oneAdvance(r)
	rows := []string{"a-1,seller-1,49000"}
	for n := range 520 {
		rows = append(rows, fmt.Sprintf(`old-%03d,seller-9,1500`, n))
	}
	compare(r, cutover.TargetsStage, rows...)
	viewer := signedIn(r, "watcher", books.Viewer)

	status := viewer.read("/cutover")
	assert.Regexp(t, "more clean days in a row.*Look at the differences.*tieout cutover compare targets FILE", plainText(status))
	first := viewer.read(linkOn(t, status, "/cutover/targets/"))
	assert.Contains(t, plainText(first), "a-1 amount 49,000 KRW 50,000 KRW")
	assert.Contains(t, viewer.text(linkOn(t, first, "/cutover/targets/"+today+"?after")), "old-519 only there seller_id seller-9, amount 1,500 KRW")
}

func TestAdvancesTimelineHasItsCreditAndNoRepaymentOfTheAdvanceThatTheCreditNames(t *testing.T) {
	r := newRig(t, collecting, bankFromAPI).Start()
	oneAdvance(r)
	grant(r, "a-2", 1, 9000)
	repay(r, "a-1", "march", 30000)
	repay(r, "a-2", "march", 1234)
	r.Bank.Post("a-2", 30000, r.Now())
	r.Advance(day)
	reconcile(r, "main", today, recon.Differences)
	decideWith(r, r.UntilReview(books.MissingInLedger), "--action", "pair", "--partner", "a-1")

	page := signedIn(r, "watcher", books.Viewer).text("/advances/a-1")
	assert.Equal(t, 3, strings.Count(page, "Journal entry"), "the advance, its repayment and the credit")
	assert.NotContains(t, page, "1,234")
}
