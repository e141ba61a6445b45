package slack_test

import (
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"
	"unicode/utf16"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/slack"
	"github.com/tieout/tieout/internal/sim"
)

const (
	secretPath = "/services/T0/B0/hunter2"
	reviewURL  = "https://tieout.example/reviews/7"
)

func post(t *testing.T, handler http.Handler, message slack.Message) error {
	t.Helper()
	server := httptest.NewServer(handler)
	defer server.Close()
	err := slack.Post(t.Context(), adapters.NewClient(time.Minute), adapters.Secret(server.URL+secretPath), message)
	if err != nil {
		assert.NotContains(t, err.Error(), "hunter2")
	}
	return err
}

func answering(status int, body string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) { http.Error(w, body, status) }
}

func TestUsersTextStaysText(t *testing.T) {
	var inbox sim.Inbox
	require.NoError(t, post(t, &inbox, slack.Message{
		Text: "<!channel> *A&B* :smile:\nsecond line", LinkURL: reviewURL + "?a=1&b=x|y", LinkLabel: "Open <7>",
	}))

	require.Len(t, inbox.Deliveries(), 1)
	assert.JSONEq(t, `{
		"text": "&lt;!channel&gt; *A&amp;B* :smile:\nsecond line\nOpen &lt;7&gt;: https://tieout.example/reviews/7?a=1&amp;b=x%7Cy",
		"mrkdwn": false, "parse": "none", "link_names": false, "unfurl_links": false, "unfurl_media": false,
		"blocks": [
			{"type": "section", "text": {"type": "plain_text", "emoji": false,
				"text": "&lt;!channel&gt; *A&amp;B* :smile:\nsecond line"}},
			{"type": "section", "text": {"type": "mrkdwn", "verbatim": true,
				"text": "<https://tieout.example/reviews/7?a=1&amp;b=x%7Cy|Open &lt;7&gt;>"}}
		]}`, string(inbox.Deliveries()[0].Body))
}

func TestLongTextIsCutBetweenCharactersAndKeepsItsLink(t *testing.T) {
	for unit, pattern := range map[string]string{
		"&": `^(&amp;)+…?$`, "가<": `^(가|&lt;)+…?$`, "😀": `^😀+…?$`, "a line\n": `^(a line\n)+…?$`,
	} {
		var inbox sim.Inbox
		require.NoError(t, post(t, &inbox, slack.Message{Text: strings.Repeat(unit, 5000), LinkURL: reviewURL}))

		var sent struct {
			Text   string
			Blocks []struct{ Text struct{ Text string } }
		}
		require.NoError(t, json.Unmarshal(inbox.Deliveries()[0].Body, &sent))
		require.Len(t, sent.Blocks, 3)
		assert.Less(t, len(utf16.Encode([]rune(sent.Text))), 4000)
		assert.Equal(t, sent.Blocks[0].Text.Text+sent.Blocks[1].Text.Text+"\nOpen: "+reviewURL, sent.Text)
		for _, section := range sent.Blocks[:2] {
			assert.Regexp(t, pattern, section.Text.Text)
			assert.LessOrEqual(t, len(utf16.Encode([]rune(section.Text.Text))), 3000)
		}
	}
}

func TestLinkThatCannotWorkIsLeftOut(t *testing.T) {
	var inbox sim.Inbox
	require.NoError(t, post(t, &inbox, slack.Message{Text: "alert", LinkURL: "/reviews/7"}))
	assert.Equal(t, []string{"alert"}, inbox.Texts())
}

func TestRefusedLayoutIsSentOnceMoreAsShortText(t *testing.T) {
	var inbox sim.Inbox
	inbox.ChooseFault(func(r *http.Request) sim.Fault {
		inbox.SetStatus(http.StatusOK)
		if body, _ := io.ReadAll(r.Body); strings.Contains(string(body), `"blocks"`) {
			inbox.SetStatus(http.StatusBadRequest)
		}
		return sim.NoFault
	})
	require.NoError(t, post(t, &inbox, slack.Message{Text: strings.Repeat("x", 900), LinkURL: reviewURL}))
	assert.Equal(t, []string{strings.Repeat("x", 499) + "…\nOpen: " + reviewURL}, inbox.Texts())
}

func TestMessageRefusedTwiceIsNotAFault(t *testing.T) {
	var inbox sim.Inbox
	inbox.SetStatus(http.StatusBadRequest)
	err := post(t, &inbox, slack.Message{Text: "alert"})

	require.ErrorContains(t, err, "refused: HTTP 400")
	_, isFault := errors.AsType[*adapters.Fault](err)
	assert.False(t, isFault)
	assert.Len(t, inbox.Calls(), 2)
	assert.Empty(t, inbox.Deliveries())
}

func TestDeadWebhookIsARejectedKey(t *testing.T) {
	for status, body := range map[int]string{
		400: "invalid_token", 403: "action_prohibited", 404: "no page at " + secretPath, 410: "channel_is_archived",
	} {
		var fault *adapters.Fault
		require.ErrorAs(t, post(t, answering(status, body), slack.Message{Text: "alert"}), &fault)
		assert.Equal(t, adapters.KeyRejected, fault.Kind, status)
	}

	err := slack.Post(t.Context(), adapters.NewClient(time.Minute), "://hunter2", slack.Message{Text: "alert"})
	require.EqualError(t, err, "key_rejected: the Slack webhook is not an http or https URL")
}

func TestOutageOrRateLimitIsAFaultAndIsNotResent(t *testing.T) {
	for met, want := range map[sim.Fault]adapters.Fault{
		sim.RateLimit:   {Kind: adapters.RateLimited, RetryAfter: time.Second},
		sim.ServerError: {Kind: adapters.Unavailable},
		sim.ErrorPage:   {Kind: adapters.Unavailable},
		sim.Drop:        {Kind: adapters.Unavailable},
	} {
		var inbox sim.Inbox
		inbox.SetFault(met)
		var fault *adapters.Fault
		require.ErrorAs(t, post(t, &inbox, slack.Message{Text: "alert"}), &fault)
		assert.Equal(t, want.Kind, fault.Kind, met)
		assert.Equal(t, want.RetryAfter, fault.RetryAfter, met)
		assert.Len(t, inbox.Calls(), 1, met)
	}
}
