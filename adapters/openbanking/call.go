package openbanking

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// text is a value in an answer. The service documents strings, but a bare number or padding changes no meaning.
type text string

func (t *text) UnmarshalJSON(raw []byte) error {
	var value string
	if json.Unmarshal(raw, &value) != nil {
		// Anything else is kept as written, so that it fails whatever format is asked of it rather than seem absent.
		value = string(raw)
	}
	*t = text(strings.TrimSpace(value))
	return nil
}

// envelope heads every answer. Its rsp_message is never read: it is free text, and can name the account's holder.
type envelope struct {
	Code serviceCode `json:"rsp_code,omitempty"`
}

// call makes one request with a token, and tells the token's source if the service refused it. An answer that is not
// a JSON object of the expected shape comes back empty, which is to say with no code.
func call[Answer interface{ rspCode() string }](
	client *http.Client, request *http.Request, source tokenSource, token adapters.Secret,
) (answer Answer, response adapters.Response, err error) {
	request.Header.Set("Authorization", "Bearer "+string(token))
	response, err = adapters.Do(client, request)
	if err != nil {
		return answer, response, err
	}
	answer = decode[Answer](response)
	if refusesToken(answer.rspCode()) || response.Status == http.StatusUnauthorized {
		source.refused(token)
	}
	return answer, response, nil
}

func (e envelope) rspCode() string { return string(e.Code) }

func decode[Answer any](response adapters.Response) Answer {
	var answer, empty Answer
	if json.Unmarshal(response.Body, &answer) != nil {
		return empty
	}
	return answer
}

// newPost returns a request that net/http cannot send twice. Without GetBody it has no way to read the body again,
// whether for a redirect, a stale connection or a refused HTTP/2 stream.
func newPost[Body withdrawalRequest | inquiryRequest](ctx context.Context, url string, body Body) (*http.Request, error) {
	encoded, err := json.Marshal(body)
	if err != nil {
		return nil, fmt.Errorf("encode the request: %w", err)
	}
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(encoded))
	if err != nil {
		return nil, fmt.Errorf("make the request: %w", err)
	}
	request.GetBody = nil
	request.Header.Set("Content-Type", "application/json; charset=UTF-8")
	return request, nil
}

// fault explains a call that did not do its job. It is never for a withdrawal, whose codes are verdicts.
func (b *bank) fault(what string, response adapters.Response, rspCode string) error {
	if fault := response.Fault(); fault != nil {
		return fmt.Errorf("%s: %w", what, fault)
	}
	kind := adapters.Unavailable
	switch means := b.codes[rspCode]; {
	case exceedsQuota(rspCode):
		kind = adapters.RateLimited
	case means == ourFault, means == noConsent, means == badAccount:
		kind = adapters.KeyRejected
	}
	return adapters.Faultf(kind, "%s: HTTP %d, %s", what, response.Status, cmp.Or(rspCode, "no readable code"))
}
