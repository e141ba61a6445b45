package e2e_test

import (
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
