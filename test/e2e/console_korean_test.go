package e2e_test

import (
	"fmt"
	"net/http"
	"net/url"
	"os/user"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/internal/words/wordstest"
)

// readable returns all that a page says, aloud or in print, but for code and raw text, and the addresses that it links.
func readable(t *testing.T, page []byte) (text string, links []string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(string(page)))
	require.NoError(t, err)
	var said []string
	for node := range root.Descendants() {
		if node.Type == html.TextNode && node.Parent.Data != "code" && node.Parent.Data != "pre" {
			said = append(said, node.Data)
		}
		for _, attribute := range node.Attr {
			switch attribute.Key {
			case "aria-label", "alt":
				said = append(said, attribute.Val)
			case "href":
				links = append(links, attribute.Val)
			}
		}
	}
	return strings.Join(said, " "), links
}

// ownWords are the scene's names, reasons and statuses, and the names that the pages give in Latin letters.
var ownWords = []string{
	"toss", "portone", "main", "on-call", "English", "Asia/Seoul", "EUC-KR", "camt", "first", "Shop", "file.csv",
	"checked with the provider", "every week", "by transfer", "none", "test",
}

func TestNoKoreanPageHasAnEnglishWord(t *testing.T) {
	r := newRig(t, append(busySystem, `events: {ask_after: [0s, 10ms]}`)...).Start()
	pending := append(busyDay(r), listPages...)
	addSeller(r, 3)
	grant(r, "a-4", 3, 7000)
	r.Bank.SetFault(sim.NoFault)
	r.Bank.Refuse(banksim.Account(3), "415")
	collect(r)
	r.Put("/v1/withdrawals/"+firstReference(r)+"/return", `{"reason":"은행 요청"}`)
	r.Producer.SetStatus(http.StatusUnprocessableEntity)
	r.Put(paymentPath("toss", "order-3000"), facts(`"status":"approved"`))
	r.UntilAlert("order-3000")
	r.Gateways["portone"].SetFault(sim.ServerError)
	r.Put(paymentPath("portone", "order-3001"), facts())
	r.UntilCount(1, "outages WHERE source = 'portone'")
	r.Configure(`collection: {mode: cutover}`)
	compare(r, cutover.TargetsStage, "a-9,seller-1,1000")

	operator := signedIn(r, "on-call", books.Operator)
	operator.submit("/language", url.Values{"language": {"ko"}})
	login, err := user.Current()
	require.NoError(t, err)
	check := func(path string, page []byte) []string {
		text, links := readable(t, page)
		assert.NotContains(t, text, "`", path)
		english := wordstest.Untranslated(text, append(ownWords, login.Username)...)
		assert.Empty(t, slices.Compact(slices.Sorted(slices.Values(english))), path)
		return links
	}
	day, review := "/runs/toss/"+yesterday, reviewOf(r, order)
	for path, form := range map[string]url.Values{
		"/sign-in":                   {"name": {"on-call"}},
		"/sellers/seller-1/hold":     {"hold": {"true"}, "reason": {strings.Repeat("가", 2001)}},
		"/access/revoke":             {"sort": {"users"}, "name": {"on-call"}},
		"/months/2026-02":            nil,
		day + "/empty":               nil,
		reviewPath(review) + "/undo": {"reason": {"실수"}},
		reviewPath(reviewOf(r, "order-0804")) + "/rule": {"max_amount": {"많이"}},
		reviewPath(review): {
			"action": {"mark_succeeded"}, "reason": {"확인"}, "version": {fmt.Sprint(review.Version)}, "occurred_at": {"2030-01-01T00:00"},
		},
	} {
		refused := operator.post(path, form)
		assert.GreaterOrEqual(t, refused.Status, http.StatusBadRequest, path)
		check(path, refused.Body)
	}
	for _, file := range []string{"", oddStatement(t), "언제,얼마\n1,2\n", "거래일시,금액\n2026-03-02,많이\n", "거래일시,금액\n03/02/2026,1\n"} {
		check(day, operator.upload(file, url.Values{"saved_at": {"2026-03-03T09:00"}}).Body)
		check("/compare", operator.uploadFiles("/compare", map[string]string{"orders": file, "gateway": file}, nil).Body)
	}
	operator.submit("/banks/main/pause", url.Values{"reason": {"점검"}})
	operator.submit("/sellers/seller-3/hold", url.Values{"hold": {"true"}, "reason": {"분쟁"}})
	operator.post("/queues/api/queues/gateway-toss:pause", nil)

	// Every link is followed, so a new page cannot go unread. Days and months go on for ever.
	for seen := map[string]bool{}; len(pending) > 0; pending = pending[1:] {
		path := pending[0]
		if seen[path] {
			continue
		}
		seen[path] = true
		response := operator.get(path)
		assert.Less(t, response.Status, http.StatusInternalServerError, path)
		if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") || response.Status == http.StatusSeeOther {
			continue
		}
		for _, link := range check(path, response.Body) {
			if strings.HasPrefix(link, "/") && !strings.HasPrefix(link, "/queues") && !strings.HasPrefix(link, "/months/") &&
				(!strings.HasPrefix(link, "/runs/") || !strings.HasPrefix(path, "/runs/")) {
				pending = append(pending, link)
			}
		}
	}
}
