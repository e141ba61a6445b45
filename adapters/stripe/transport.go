package stripe

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/internal/rest"
)

// transport lets the SDK see only well-formed successes. Left to itself it would read a body without a limit, lose the
// status of an error page, and quote bodies in its errors.
type transport struct {
	client *http.Client
}

func (t transport) RoundTrip(request *http.Request) (*http.Response, error) {
	if request.Method != http.MethodGet {
		return nil, fmt.Errorf("refused to send a %s: this adapter only reads", request.Method)
	}
	request = request.Clone(request.Context())
	request.Body, request.GetBody = nil, nil
	response, err := adapters.Do(t.client, request)
	if err != nil {
		return nil, err
	}
	reply, err := apiErrors.Read(response)
	switch {
	case err != nil:
		return nil, err
	case reply.ErrorCode == "":
		return &http.Response{StatusCode: reply.Status, Header: response.Header, Body: io.NopCloser(bytes.NewReader(reply.Body)), Request: request}, nil
	case reply.Status == http.StatusForbidden:
		// At Stripe this always means that the key lacks a permission.
		return nil, response.Fault()
	case reply.Status == http.StatusConflict, reply.Status == http.StatusFailedDependency, response.Header.Get("Stripe-Should-Retry") == "true":
		return nil, adapters.Faultf(adapters.Unavailable, "HTTP %d", reply.Status)
	default:
		return nil, &refusal{status: reply.Status, code: reply.ErrorCode}
	}
}

var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var problem struct {
			Error struct {
				Type string `json:"type"`
				Code string `json:"code"`
			} `json:"error"`
		}
		if response.Status != http.StatusOK {
			_ = json.Unmarshal(response.Body, &problem) // Any other body has no code.
		}
		return cmp.Or(problem.Error.Code, problem.Error.Type)
	},
	Faults: map[string]adapters.FaultKind{
		"api_key_expired":     adapters.KeyRejected,
		"secret_key_required": adapters.KeyRejected,
		"rate_limit":          adapters.RateLimited,
		"lock_timeout":        adapters.RateLimited,
	},
}

// refusal is a response that concerns one request, and so is not a fault.
type refusal struct {
	status int
	code   string
}

func (r *refusal) Error() string { return fmt.Sprintf("HTTP %d, %.60q", r.status, r.code) }

// unwrap turns an error of the SDK into the fault or refusal behind it.
func unwrap(err error) error {
	if fault, ok := errors.AsType[*adapters.Fault](err); ok {
		return fault
	}
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused
	}
	// What remains is the SDK's failure to decode a body, which it would quote.
	return &refusal{status: http.StatusOK, code: rest.UnreadableAnswer}
}
