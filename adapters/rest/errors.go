package rest

import (
	"encoding/json"
	"net/http"

	"github.com/tieout/tieout/adapters"
)

// Errors is how a provider reports errors.
type Errors struct {
	// Code finds the provider's error code in a response. It returns "" if there is none.
	Code func(adapters.Response) string
	// Faults lists the codes that say nothing about a payment.
	Faults map[string]adapters.FaultKind
}

// Reply is the provider's own word: JSON with status 200, or an error code that is not a fault.
type Reply struct {
	Status    int
	ErrorCode string
	Body      []byte
}

// Read returns the reply in a response, or the [*adapters.Fault] that the response stands for.
func (e Errors) Read(response adapters.Response) (Reply, error) {
	code := e.Code(response)
	if kind, listed := e.Faults[code]; listed {
		fault := adapters.Faultf(kind, "HTTP %d, %s", response.Status, code)
		fault.RetryAfter = response.RetryAfter()
		return Reply{}, fault
	}
	// A 403 with an unlisted code may concern this one payment, and must not stop the inquiries about all others.
	aboutThisRequest := response.Status == http.StatusForbidden && code != ""
	if err := response.Fault(); err != nil && !aboutThisRequest {
		return Reply{}, err
	}
	if code == "" && (response.Status != http.StatusOK || !json.Valid(response.Body)) {
		return Reply{}, Foreign(response.Status)
	}
	return Reply{Status: response.Status, ErrorCode: code, Body: response.Body}, nil
}

// Foreign is the fault of a response that the provider's API did not write, such as a proxy's error page.
func Foreign(status int) error {
	return adapters.Faultf(adapters.Unavailable, "HTTP %d with a body that is not the gateway's answer", status)
}
