package rest

import (
	"cmp"
	"encoding/json"

	"github.com/tieout/tieout/adapters"
)

// CancelCodes gives the outcome of each code in a reply to a cancel. Any other code is [adapters.CancelUnclear].
// An error code that is listed as unclear concerns this one payment, and is no fault even with status 500.
type CancelCodes map[string]adapters.CancelOutcome

// CancelEvidence is a struct of the fields that may be kept from a reply to a cancel.
type CancelEvidence interface {
	// Code is the provider's status or error code. Without one, the body is not a reply.
	Code() string
}

// ReadCancel keeps the fields of E from the response to a cancel, and finds its outcome in the table. It returns the
// [*adapters.Fault] that the response stands for, if any.
func ReadCancel[E CancelEvidence](response adapters.Response, apiErrors Errors, codes CancelCodes) (adapters.CancelReply, error) {
	errorCode := apiErrors.Code(response)
	if outcome, listed := codes[errorCode]; !listed || outcome != adapters.CancelUnclear {
		_, err := apiErrors.Read(response)
		if err != nil {
			return adapters.CancelReply{}, err
		}
	}
	var evidence E
	readable := json.Unmarshal(response.Body, &evidence) == nil
	switch code := cmp.Or(errorCode, evidence.Code()); {
	case code == "":
		return adapters.CancelReply{}, Foreign(response.Status)
	case !readable:
		return adapters.CancelReply{Code: UnreadableAnswer, Answer: Remark(response.Status, UnreadableAnswer)}, nil
	default:
		return adapters.CancelReply{Outcome: codes[code], Code: code, Answer: Keep(response.Status, evidence)}, nil
	}
}

// RefuseCancel is the reply to a cancel that the adapter will not send, with a code of our own such as [NoGatewayRef].
func RefuseCancel(code string) adapters.CancelReply {
	return adapters.CancelReply{Outcome: adapters.CancelRefused, Code: code, Answer: Remark(0, code)}
}

// WithholdCancel is the reply to a cancel that was not sent, because a lookup made for it did not show the approval
// that it names. It is a refusal only if the lookup shows that the attempt took no money.
func WithholdCancel(answer adapters.Answer, verdict adapters.Verdict) adapters.CancelReply {
	reply := adapters.CancelReply{Code: verdict.Code, Answer: answer}
	switch verdict.Outcome {
	case adapters.Failed, adapters.Declined, adapters.Pending:
		reply.Outcome = adapters.CancelRefused
	}
	return reply
}
