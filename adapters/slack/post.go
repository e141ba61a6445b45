// Package slack posts alerts to a Slack incoming webhook.
package slack

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"regexp"

	"github.com/tieout/tieout/adapters"
)

// errPayloadRefused marks a message that would be refused again if it were sent unchanged.
var errPayloadRefused = errors.New("the message was refused")

// Post sends one message. If Slack refuses its layout, Post sends the beginning once more as bare text.
//
// The error is an [*adapters.Fault] if the same message may get through later: RateLimited, Unavailable, or
// KeyRejected for a webhook that is dead. Any other error means that Slack will not take this message.
// No error holds the webhook's URL.
func Post(ctx context.Context, client *http.Client, webhook adapters.Secret, message Message) error {
	err := send(ctx, client, webhook, message.inBlocks())
	if errors.Is(err, errPayloadRefused) {
		return send(ctx, client, webhook, message.asText(maxFallbackLength))
	}
	return err
}

func send(ctx context.Context, client *http.Client, webhook adapters.Secret, content payload) error {
	body, err := json.Marshal(content)
	if err != nil {
		return fmt.Errorf("encode the message: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, string(webhook), bytes.NewReader(body))
	if err != nil || !isWebAddress(request.URL) {
		// The parser's own error would quote the URL.
		return adapters.Faultf(adapters.KeyRejected, "the Slack webhook is not an http or https URL")
	}
	request.Header.Set("Content-Type", "application/json")

	response, err := adapters.Do(client, request)
	if err != nil {
		return err
	}
	return interpret(response)
}

// deadWebhookCodes may come with any status, so they are looked at before it.
var deadWebhookCodes = map[string]bool{
	"action_prohibited":                 true,
	"channel_is_archived":               true,
	"channel_not_found":                 true,
	"invalid_token":                     true,
	"no_active_hooks":                   true,
	"no_service":                        true,
	"no_service_id":                     true,
	"no_team":                           true,
	"posting_to_general_channel_denied": true,
	"team_disabled":                     true,
}

// errorCode is the only kind of body that an error repeats: a proxy's error page may quote the URL.
var errorCode = regexp.MustCompile(`^[a-z_]{1,40}$`)

func interpret(response adapters.Response) error {
	body := bytes.TrimSpace(response.Body)
	code := string(errorCode.Find(body))
	said := fmt.Sprintf("HTTP %d", response.Status)
	if code != "" {
		said += " " + code
	}

	switch {
	case deadWebhookCodes[code], response.Status == http.StatusNotFound, response.Status == http.StatusGone:
		return adapters.Faultf(adapters.KeyRejected, "the Slack webhook is dead: %s", said)
	case response.Fault() != nil:
		return response.Fault()
	case response.Status/100 != 2:
		return fmt.Errorf("%w: %s", errPayloadRefused, said)
	case bytes.HasPrefix(body, []byte("<")):
		// Services that imitate Slack do not all say "ok", but none of them confirms a message with a web page.
		return adapters.Faultf(adapters.Unavailable, "a web page answered in place of Slack: %s", said)
	default:
		return nil
	}
}
