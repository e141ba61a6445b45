package rest

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"time"

	"github.com/tieout/tieout/adapters"
)

// The codes of answers that tieout, not the provider, found fault with.
const (
	// ImpossibleID is an id that the provider cannot have.
	ImpossibleID = "impossible_order_id"
	// NoGatewayRef is a call that cannot be made without the gateway's own id of the payment.
	NoGatewayRef = "no_gateway_ref"
	// UnreadableAnswer is an answer in which a field has a type that the provider does not document.
	UnreadableAnswer = "unreadable_answer"
)

// Evidence is a struct of the fields that may be kept from a provider's answer. All others are dropped in decoding.
type Evidence interface {
	// Code is the provider's status or error code. Without one, the body is not an answer.
	Code() string
	// Verdict reads the evidence, given the HTTP status that it came with.
	Verdict(status int) adapters.Verdict
}

// remark is stored in place of evidence, under a key that cannot be mistaken for the provider's.
type remark struct {
	Code string `json:"tieout_remark"`
}

// Remark is an unclear answer that has only a code of our own. Status is zero if nothing was asked.
func Remark(status int, code string) adapters.Answer { return Keep(status, remark{code}) }

// Keep stores evidence in an answer.
func Keep(status int, evidence any) adapters.Answer {
	body, err := json.Marshal(evidence)
	if err != nil {
		return Remark(status, UnreadableAnswer)
	}
	return adapters.Answer{Status: status, Body: body}
}

// Ask looks up the payment at path followed by id, and keeps the answer as [ReadAnswer] does.
func Ask[E Evidence](ctx context.Context, api API, path, id string, query url.Values) (adapters.Answer, error) {
	return AskAt[E](ctx, api, path, id, "", query)
}

// AskAt is [Ask] for a path that goes on after the id.
func AskAt[E Evidence](ctx context.Context, api API, before, id, after string, query url.Values) (adapters.Answer, error) {
	segment, possible := PathSegment(id)
	if !possible {
		return Remark(0, ImpossibleID), nil
	}
	response, err := api.Get(ctx, before+segment+after, query)
	if err != nil {
		return adapters.Answer{}, err
	}
	if turnedAwayForItsID(response, id) && api.Errors.Code(response) == "" {
		return Remark(response.Status, ImpossibleID), nil
	}
	return ReadAnswer[E](response, api.Errors)
}

// ReadAnswer keeps the fields of E from the response to a lookup, or returns the [*adapters.Fault] that it stands for.
func ReadAnswer[E Evidence](response adapters.Response, apiErrors Errors) (adapters.Answer, error) {
	reply, err := apiErrors.Read(response)
	if err != nil {
		return adapters.Answer{}, err
	}
	var evidence E
	readable := json.Unmarshal(reply.Body, &evidence) == nil
	switch {
	case evidence.Code() == "":
		return adapters.Answer{}, Foreign(reply.Status)
	case !readable:
		return Remark(reply.Status, UnreadableAnswer), nil
	default:
		return Keep(reply.Status, evidence), nil
	}
}

// turnedAwayForItsID recognises a proxy that will not pass an odd id on. One such order is not an outage.
func turnedAwayForItsID(response adapters.Response, id string) bool {
	switch response.Status {
	case http.StatusBadRequest, http.StatusForbidden, http.StatusNotFound:
		return url.PathEscape(id) != id
	default:
		return response.Status == http.StatusRequestURITooLong
	}
}

// Interpret reads an answer that holds evidence of type E, or a remark.
func Interpret[E Evidence](answer adapters.Answer) adapters.Verdict {
	var evidence E
	if json.Unmarshal(answer.Body, &evidence) == nil && evidence.Code() != "" {
		return evidence.Verdict(answer.Status)
	}
	ours := remark{Code: UnreadableAnswer}
	_ = json.Unmarshal(answer.Body, &ours) // Whatever is not a remark keeps the code above.
	return adapters.Verdict{Code: ours.Code}
}

// Doubt withdraws a verdict's outcome, and adds the reason to its code for the person who will review it.
func Doubt(verdict adapters.Verdict, reason string) adapters.Verdict {
	return adapters.Verdict{Code: verdict.Code + ":" + reason, OrderID: verdict.OrderID, GatewayRef: verdict.GatewayRef}
}

// Approve completes the verdict of an approval, or doubts it if its amounts are missing or do not add up.
func Approve(verdict adapters.Verdict, refunded int64, refunds []adapters.Refund) adapters.Verdict {
	if verdict.Money.Amount <= 0 || verdict.Money.Currency == "" {
		return Doubt(verdict, "unreadable_amount")
	}
	unlisted := refunded
	for _, refund := range refunds {
		if refund.Amount <= 0 || refund.Amount > unlisted {
			return Doubt(verdict, "unreadable_refund")
		}
		unlisted -= refund.Amount
	}
	if refunded < 0 || refunded > verdict.Money.Amount {
		return Doubt(verdict, "unreadable_refund")
	}
	slices.SortStableFunc(refunds, func(a, b adapters.Refund) int { return a.At.Compare(b.At) })
	verdict.Outcome, verdict.Refunded, verdict.Refunds = adapters.Approved, refunded, refunds
	return verdict
}

// Sum adds up refunds.
func Sum(refunds []adapters.Refund) int64 {
	var sum int64
	for _, refund := range refunds {
		sum += refund.Amount
	}
	return sum
}

// Check tests a gateway's credentials by asking about an order that nobody has placed.
func Check(ctx context.Context, gateway adapters.Gateway, now time.Time) error {
	answer, err := gateway.Inquire(ctx, adapters.Lookup{OrderID: "tieout-credentials-check", RequestedAt: now})
	if err != nil {
		return err
	}
	if verdict := gateway.Interpret(answer); verdict.Outcome == adapters.Unclear {
		return fmt.Errorf("a lookup was answered with HTTP %d, %.60q", answer.Status, verdict.Code)
	}
	return nil
}
