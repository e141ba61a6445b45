package e2e_test

import (
	"context"
	"fmt"
	"io"
	"log"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/cutover"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

// browser is a headless Chromium that can reach nothing but loopback.
type browser struct {
	r   *rig.Rig
	ctx context.Context
}

func newBrowser(r *rig.Rig) browser {
	r.T.Helper()
	var program string
	for _, name := range []string{"google-chrome", "chromium-browser", "chromium"} {
		if path, err := exec.LookPath(name); err == nil {
			program = path
		}
	}
	require.NotEmpty(r.T, program, "this test needs chromium, chromium-browser or google-chrome on PATH")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-proxy-server", true), chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"),
		chromedp.Flag("accept-lang", "en"), chromedp.Flag("allow-insecure-localhost", true))
	ctx, stop := context.WithTimeout(context.Background(), 5*time.Minute)
	r.T.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	r.T.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	r.T.Cleanup(stop)
	b := browser{r: r, ctx: ctx}
	b.do(chromedp.EmulateViewport(1200, 700))
	return b
}

func (b browser) do(steps ...chromedp.Action[chromedp.Void]) {
	b.r.T.Helper()
	require.NoError(b.r.T, chromedp.Do(b.ctx, steps...))
}

// follow clicks, and waits for the page that the click leads to.
func (b browser) follow(selector chromedp.CSS) {
	b.r.T.Helper()
	_, err := chromedp.RunResponse(b.ctx, chromedp.Click(selector))
	require.NoError(b.r.T, err)
}

func ask[T any](b browser, question chromedp.Action[T]) T {
	b.r.T.Helper()
	answer, err := chromedp.Run(b.ctx, question)
	require.NoError(b.r.T, err)
	return answer
}

func (b browser) text() string { return ask(b, chromedp.Text(chromedp.CSS("main"))) }

// signIn opens an address, and signs in on the page that comes in its place.
func (b browser) signIn(address string) {
	b.r.T.Helper()
	addUser(b.r, "on-call", books.Operator)
	b.do(chromedp.Navigate(address), chromedp.SendKeys(chromedp.CSS("[name=name]"), "on-call"),
		chromedp.SendKeys(chromedp.CSS("[name=password]"), password))
	b.follow("button.primary")
}

func TestConsoleLeadsFromAnAlertToADecisionAndAsynqmonRunsADeadTask(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Configure("public_url: " + r.API.URL)
	handedOver(r.Start(), order)
	b := newBrowser(r)
	b.signIn(regexp.MustCompile(`http://[^|>\s]+`).FindString(r.UntilAlert(order)))
	assert.Contains(t, b.text(), "Books 48,000 KRW as approved")

	b.do(chromedp.Click(chromedp.CSS("[value=mark_succeeded]")), chromedp.SendKeys(chromedp.CSS("[name=provider_ref]"), "pay-7"),
		chromedp.SendKeys(chromedp.CSS("[name=reason]"), "paid, says the gateway's console"))
	b.follow("#decide")
	assert.Contains(t, b.text(), "Journal entry: approval")
	assert.Contains(t, b.text(), "+48,000 KRW")
	assert.Equal(t, 48000, r.Balance(books.GatewayAccount, "toss"))
	assert.Equal(t, "pay-7", p(r, "toss", order).GatewayRef)

	r.UntilArchived("gateway-toss", 0)
	handedOver(r, "order-1002")
	dead := r.UntilArchived("gateway-toss", 1)[0]
	atGateway(r, "toss", "order-1002", sim.Paid)
	b.do(chromedp.Navigate(r.API.URL+"/queues/queues/gateway-toss?status=archived"),
		chromedp.WaitReady(chromedp.CSS("tbody input[type=checkbox]")), chromedp.Click(chromedp.CSS("tbody .MuiCheckbox-root")),
		chromedp.Click(chromedp.CSS("button[title=Run]")))
	untilStatus(r, "toss", "order-1002", payment.Approved)
	b.do(chromedp.Navigate(r.API.URL + "/audit"))
	assert.Regexp(t, "archived_tasks:batch_run.*"+dead.ID, b.text())
}

// With TIEOUT_SCREENSHOTS naming a folder, this test leaves a picture of every page there.
func TestConsolePagesFitADeskAndAPhoneEmptyAndFull(t *testing.T) {
	r := newRig(t, busySystem...).Start()
	b := newBrowser(r)
	look := func(prefix string, paths ...string) {
		for _, path := range paths {
			response := ask(b, chromedp.NavigateResponse(r.API.URL+path))
			assert.EqualValues(t, 200, response.Status, path)
			assert.True(t, ask(b, chromedp.Evaluate[bool]("document.documentElement.scrollWidth <= innerWidth")), "%s %s scrolls sideways", prefix, path)
			assert.Zero(t, ask(b, chromedp.Evaluate[int](`[...document.querySelectorAll("input:not([type=hidden]), select, textarea")]
				.filter(field => !field.labels.length && !field.ariaLabel).length`)), "%s has a field without a label", path)
			assert.Empty(t, ask(b, chromedp.Evaluate[[]string](`[...document.querySelectorAll("td, dd, .what")]
				.filter(cell => cell.offsetWidth && cell.offsetWidth < 70 && cell.innerText.length > 12).map(cell => cell.innerText)`)),
				"%s %s has a squeezed column", prefix, path)
			assert.NotContains(t, b.text(), "%!", path)
			if folder := os.Getenv("TIEOUT_SCREENSHOTS"); folder != "" {
				name := fmt.Sprintf("%s%.40s.png", prefix, strings.NewReplacer("/", "-", "?", "-", "&", "-").Replace(path))
				require.NoError(t, os.WriteFile(filepath.Join(folder, name), ask(b, chromedp.FullScreenshot(100)), 0o600))
			}
		}
	}
	look("empty", "/sign-in")
	b.signIn(r.API.URL)
	look("empty", listPages...)
	pages := append(busyDay(r), listPages...)
	nameSeller(r, 2, strings.Repeat("주식회사한국전자상거래", 6))
	grant(r, "advance-with-a-long-id-0001", 2, 987_654_321_000_000)
	pages = append(pages, "/sellers/seller-2")
	look("full", pages...)
	b.follow("[name=language]")
	b.do(chromedp.EmulateViewport(375, 700))
	look("phone", pages...)
	assert.Zero(t, ask(b, chromedp.Evaluate[int](`document.querySelector("nav [href='/queues/']").offsetWidth`)), "Asynqmon does not fit a phone")

	_, err := chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "dark"}},
	})
	require.NoError(t, err)
	b.do(chromedp.EmulateViewport(1200, 700))
	look("dark", "/", pages[0])

	r.Configure(`collection: {mode: cutover}`)
	compare(r, cutover.TargetsStage, "a-9,seller-1,1000")
	look("cutover", "/cutover", "/cutover/targets/"+today, reviewPath(r.UntilReview(books.CutoverDifference)))
	b.do(chromedp.EmulateViewport(375, 700))
	look("cutover-phone", "/cutover", "/cutover/targets/"+today)
}

// behindTLS puts a proxy that ends TLS before the server, and returns its address.
func behindTLS(r *rig.Rig) string {
	server, err := url.Parse(r.API.URL)
	require.NoError(r.T, err)
	proxy := httptest.NewUnstartedServer(&httputil.ReverseProxy{Rewrite: func(request *httputil.ProxyRequest) {
		request.SetURL(server)
		request.SetXForwarded()
	}})
	proxy.Config.ErrorLog = log.New(io.Discard, "", 0)
	proxy.StartTLS()
	r.T.Cleanup(proxy.Close)
	r.Configure(fmt.Sprintf("{public_url: %q, trusted_proxies: [127.0.0.1]}", proxy.URL))
	return proxy.URL
}

func TestBehindTLSASignInThatExpiresKeepsTheReasonAndReturnsToThePage(t *testing.T) {
	r := newRig(t, tossOnly)
	address := behindTLS(r)
	review := handedOver(r.Start(), order)
	b := newBrowser(r)
	b.signIn(address + reviewPath(review))
	const reason = "PG 관리자 화면에서 승인 확인 & 메모"
	b.do(chromedp.Click(chromedp.CSS("[value=mark_succeeded]")), chromedp.SetValue(chromedp.CSS("[name=reason]"), reason))
	r.Exec("DELETE FROM sessions")
	b.follow("#decide")
	assert.Contains(t, b.text(), "Your sign-in has expired")

	b.do(chromedp.SendKeys(chromedp.CSS("[name=name]"), "on-call"))
	for _, typed := range []string{"a slip", password} {
		b.do(chromedp.SendKeys(chromedp.CSS("[name=password]"), typed))
		b.follow("button.primary")
	}
	assert.Equal(t, address+reviewPath(review), ask(b, chromedp.Evaluate[string]("location.href")))
	assert.Zero(t, r.Count("decisions"), "signing in sends nothing")
	b.follow("#decide")
	assert.Equal(t, 1, r.Count("decisions WHERE action = 'mark_succeeded' AND reason = $1", reason))

	b.do(chromedp.Navigate(address+"/queues/"), chromedp.WaitVisible(chromedp.CSS("header")))
	b.follow("#console")
	assert.Contains(t, b.text(), "Open reviews")
}

func TestOddStatementIsMappedAfterAPreviewAndTheNextOneNeedsNoChoices(t *testing.T) {
	r := newRig(t, tossFromFile).Start()
	b, file := newBrowser(r), r.File(oddStatement(t))
	b.signIn(r.API.URL + "/runs/toss/" + yesterday)
	send := func(button chromedp.CSS) {
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[name=file]"), []string{file}))
		b.follow(button)
	}
	send("#upload .primary")
	assert.Contains(t, b.text(), "“Encoding”")
	b.do(chromedp.SetValue(chromedp.CSS("[name=encoding]"), "cp949"))
	send("[name=preview]")
	assert.Regexp(t, `(?s)찍힌때.*우리번호.*받은돈.*order-1\s+63000`, b.text())
	assert.Zero(t, r.Count("records"))

	for column, header := range map[string]string{"occurred_at": "찍힌때", "reference": "우리번호", "amount": "받은돈"} {
		b.do(chromedp.SetValue(chromedp.CSS("#column-"+column), column+"="+header))
	}
	send("#upload .primary")
	assert.Contains(t, b.text(), "Rows read: 1. New: 1.")
	assert.Equal(t, 1, r.Count("records WHERE reference = 'order-1' AND amount = 63000"))

	b.do(chromedp.Navigate(r.API.URL + "/runs/toss/" + today))
	send("#upload .primary")
	assert.Contains(t, b.text(), "Rows read: 1. New: 0.")
}
