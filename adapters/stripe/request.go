package stripe

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/rest"
)

// get reads one object or list. Any response but a readable success is a fault or a [*refusal].
func get[T any](ctx context.Context, api rest.API, path string, query url.Values) (T, error) {
	var value, none T
	response, err := api.Get(ctx, path, query)
	if err != nil {
		return none, err
	}
	reply, err := api.Errors.Read(response)
	if err != nil {
		return none, err
	}
	if reply.ErrorCode != "" {
		return none, faultOrRefusal(response, reply.ErrorCode)
	}
	err = json.Unmarshal(reply.Body, &value)
	if err != nil {
		// The decoder's error can quote the body.
		return none, &refusal{status: reply.Status, code: rest.UnreadableAnswer}
	}
	return value, nil
}

// expanding is a query that asks for these fields as objects rather than as ids.
func expanding(fields ...string) url.Values {
	query := url.Values{}
	for index, field := range fields {
		query.Set(fmt.Sprintf("expand[%d]", index), field)
	}
	return query
}

func faultOrRefusal(response adapters.Response, code string) error {
	switch {
	case response.Status == http.StatusForbidden:
		// At Stripe this always means that the key lacks a permission.
		return response.Fault()
	case response.Status == http.StatusConflict,
		response.Status == http.StatusFailedDependency,
		response.Header.Get("Stripe-Should-Retry") == "true":
		return adapters.Faultf(adapters.Unavailable, "HTTP %d", response.Status)
	default:
		return &refusal{status: response.Status, code: code}
	}
}

var apiErrors = rest.Errors{
	Code: func(response adapters.Response) string {
		var problem struct {
			Error errorObject `json:"error"`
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
