package e2e_test

import (
	"fmt"
	"net/http"
	"net/http/cookiejar"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

const password = "correct horse battery"

// visitor keeps cookies as a browser does, but follows no redirect.
type visitor struct {
	r      *rig.Rig
	client *http.Client
	header http.Header
}

func newVisitor(r *rig.Rig) *visitor {
	client := adapters.NewClient(time.Minute)
	client.Jar, _ = cookiejar.New(nil)
	return &visitor{r: r, client: client, header: http.Header{"Content-Type": {"application/x-www-form-urlencoded"}}}
}

func addUser(r *rig.Rig, name string, role books.Role) {
	r.T.Helper()
	output := r.RunWithInput(password+"\n", "user", "add", name, "--role", string(role))
	require.Zero(r.T, output.Status, output.Stderr)
}

func signedIn(r *rig.Rig, name string, role books.Role) *visitor {
	r.T.Helper()
	addUser(r, name, role)
	v := newVisitor(r)
	require.Equal(r.T, http.StatusSeeOther, v.post("/sign-in", url.Values{"name": {name}, "password": {password}}).Status)
	return v
}

func (v *visitor) send(method, path, body string) adapters.Response {
	v.r.T.Helper()
	request, err := http.NewRequestWithContext(v.r.T.Context(), method, v.r.API.URL+path, strings.NewReader(body))
	require.NoError(v.r.T, err)
	request.Header = v.header.Clone()
	response, err := adapters.Do(v.client, request)
	require.NoError(v.r.T, err)
	return response
}

func (v *visitor) get(path string) adapters.Response { return v.send(http.MethodGet, path, "") }

func (v *visitor) post(path string, form url.Values) adapters.Response {
	return v.send(http.MethodPost, path, form.Encode())
}

func TestAsynqmonIsBehindTheSignInAndOnlyAnOperatorRunsADeadTask(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	handedOver(r, order)
	run := "/queues/api/queues/gateway-toss/archived_tasks/" + r.UntilArchived("gateway-toss", 1)[0].ID + ":run"
	atGateway(r, "toss", order, sim.Paid)

	nobody, viewer, operator := newVisitor(r), signedIn(r, "watcher", books.Viewer), signedIn(r, "on-call", books.Operator)
	assert.Equal(t, http.StatusSeeOther, nobody.get("/queues/api/queues").Status)
	assert.Equal(t, http.StatusUnauthorized, nobody.post(run, nil).Status)
	assert.Contains(t, string(viewer.get("/queues/api/queues").Body), "gateway-toss")
	assert.Contains(t, viewer.get("/queues/").Header.Get("Content-Security-Policy"), "'sha256-")
	assert.Equal(t, http.StatusForbidden, viewer.post(run, nil).Status)
	operator.header.Set("Sec-Fetch-Site", "cross-site")
	assert.Equal(t, http.StatusForbidden, operator.post(run, nil).Status)
	assert.Equal(t, payment.Unknown, p(r, "toss", order).Status)

	operator.header.Del("Sec-Fetch-Site")
	assert.Equal(t, http.StatusNoContent, operator.post(run, nil).Status)
	untilStatus(r, "toss", order, payment.Approved)
	assert.Equal(t, 1, r.Count("audit_log WHERE who = 'on-call' AND subject = $1", run))

	r.Must("user", "revoke", "on-call")
	assert.Equal(t, http.StatusSeeOther, operator.get("/queues/").Status)
	viewer.post("/sign-out", nil)
	assert.Equal(t, http.StatusSeeOther, viewer.get("/queues/").Status)
}

func TestSignInIsThrottledAndLeadsOnlyToThisSite(t *testing.T) {
	r := newRig(t)
	r.Process("server")
	addUser(r, "on-call", books.Operator)
	assert.Equal(t, 1, r.Count("users WHERE hash LIKE '$argon2id$%'"))
	try := func(password, next string) adapters.Response {
		return newVisitor(r).post("/sign-in", url.Values{"name": {"on-call"}, "password": {password}, "next": {next}})
	}
	for range 5 {
		assert.Equal(t, http.StatusUnauthorized, try("wrong", "").Status)
	}
	assert.Equal(t, http.StatusTooManyRequests, try(password, "").Status)

	r.Advance(16 * time.Minute)
	assert.Equal(t, "/queues/", try(password, "/queues/").Header.Get("Location"))
	assert.Equal(t, "/", try(password, "//elsewhere.example").Header.Get("Location"))
}

// signInFrom tries a name and a password through a proxy, and returns the status.
func (v *visitor) signInFrom(address, name, password string) int {
	v.header.Set("X-Forwarded-For", address)
	return v.post("/sign-in", url.Values{"name": {name}, "password": {password}}).Status
}

// strangersFail makes 100 wrong attempts from one address. All are at one name, so only the first five cost a hash.
func strangersFail(r *rig.Rig, address, name string) {
	stranger := newVisitor(r)
	for range 100 {
		require.Contains(r.T, []int{http.StatusUnauthorized, http.StatusTooManyRequests}, stranger.signInFrom(address, name, "wrong"))
	}
}

func TestStrangersBehindAnUnnamedProxyDoNotLockOutARightPassword(t *testing.T) {
	r := newRig(t)
	r.Process("server")
	regular := signedIn(r, "on-call", books.Operator)
	addUser(r, "newcomer", books.Viewer)
	strangersFail(r, "192.0.2.66", "on-call")

	assert.Equal(t, http.StatusTooManyRequests, newVisitor(r).signInFrom("192.0.2.1", "newcomer", "wrong"))
	other := newVisitor(r)
	assert.Equal(t, http.StatusSeeOther, other.signInFrom("192.0.2.1", "newcomer", password))
	assert.Equal(t, http.StatusSeeOther, regular.signInFrom("192.0.2.1", "on-call", password), "this browser has signed in before")
	assert.Equal(t, http.StatusTooManyRequests, other.signInFrom("192.0.2.1", "on-call", password), "and this one only as someone else")

	for range 5 {
		assert.Equal(t, http.StatusUnauthorized, regular.signInFrom("192.0.2.1", "on-call", "wrong"))
	}
	assert.Equal(t, http.StatusTooManyRequests, regular.signInFrom("192.0.2.1", "on-call", password))
}

func TestBehindATrustedProxyEachClientHasLimitsOfItsOwn(t *testing.T) {
	r := newRig(t, `trusted_proxies: [127.0.0.1, 10.0.0.0/8]`)
	r.Process("server")
	addUser(r, "on-call", books.Operator)
	addUser(r, "newcomer", books.Viewer)
	strangersFail(r, "192.0.2.66", "on-call")

	assert.Equal(t, http.StatusTooManyRequests, newVisitor(r).signInFrom("192.0.2.1, 192.0.2.66", "newcomer", password))
	assert.Equal(t, http.StatusSeeOther, newVisitor(r).signInFrom("192.0.2.1, 10.1.1.1", "on-call", password))
	assert.Equal(t, 1, r.Count("audit_log WHERE action = 'sign_in' AND subject = '192.0.2.1'"))

	for n := range 20 {
		assert.Equal(t, http.StatusUnauthorized, newVisitor(r).signInFrom(fmt.Sprint("198.51.100.", n), "on-call", "wrong"))
	}
	assert.Equal(t, http.StatusTooManyRequests, newVisitor(r).signInFrom("192.0.2.2", "on-call", password), "many addresses gain little")

	r.Configure(`trusted_proxies: [proxy.example]`)
	assert.Contains(t, r.Run("verify").Stderr, `trusted_proxies: "proxy.example" is neither an address`)
}
