package e2e_test

import (
	"bufio"
	"fmt"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"

	webhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/world"
)

func TestPythonProducerReportsAPaymentAndVerifiesItsEvent(t *testing.T) {
	r := newRig(t, tossOnly)
	token := r.Must("token", "create", "shop", "--role", "producer", "--gateway", "toss")
	python := func(args ...string) *exec.Cmd {
		command := exec.CommandContext(t.Context(), "python3", append([]string{"../../examples/python/producer.py"}, args...)...)
		command.Env = append(os.Environ(), "TIEOUT_URL="+r.API.URL, "TIEOUT_TOKEN="+token, "EVENTS_SECRET="+world.EventsSecret, "no_proxy=*")
		return command
	}
	must := func(args ...string) string {
		printed, err := python(args...).CombinedOutput()
		require.NoError(t, err, "%s", printed)
		return strings.TrimSpace(string(printed))
	}

	listener := python("listen", "0")
	output, err := listener.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, listener.Start())
	t.Cleanup(func() { _ = listener.Wait() })
	heard := bufio.NewScanner(output)
	require.True(t, heard.Scan(), "it says where it listens")
	url := strings.TrimPrefix(heard.Text(), "listening on ")

	const body = `{"type":"payment.approved","data":{"order_id":"by hand"}}`
	signer, err := webhooks.NewWebhook(world.EventsSecret)
	require.NoError(t, err)
	post := func(sent string, at time.Time) int {
		signature, err := signer.Sign("msg_1", at, []byte(body))
		require.NoError(t, err)
		request, err := http.NewRequestWithContext(t.Context(), http.MethodPost, url, strings.NewReader(sent))
		require.NoError(t, err)
		request.Header.Set(webhooks.HeaderWebhookID, "msg_1")
		request.Header.Set(webhooks.HeaderWebhookTimestamp, strconv.FormatInt(at.Unix(), 10))
		request.Header.Set(webhooks.HeaderWebhookSignature, signature)
		response, err := adapters.Do(http.DefaultClient, request)
		require.NoError(t, err)
		return response.Status
	}
	assert.Equal(t, http.StatusUnauthorized, post(body+" ", time.Now()), "changed on the way")
	assert.Equal(t, http.StatusUnauthorized, post(body, time.Now().Add(-time.Hour)), "too old")

	r.Configure(fmt.Sprintf("events: {url: %q}", url))
	r.Start()
	atGateway(r, "toss", order, sim.Paid)
	assert.Equal(t, order+" is unknown", must("report", "toss", order, "48000"))
	r.UntilCount(1, "outbox WHERE channel = 'events' AND delivered_at IS NOT NULL")
	require.True(t, heard.Scan())
	assert.Regexp(t, `^msg_\S+ payment.approved `+order+`$`, heard.Text())

	cursor := filepath.Join(t.TempDir(), "cursor")
	assert.Equal(t, heard.Text(), must("follow", cursor, "--once"), "the feed has the same event under the same id")
	assert.Empty(t, must("follow", cursor, "--once"))
}
