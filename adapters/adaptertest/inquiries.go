package adaptertest

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/tieout/tieout/adapters"
)

// inquiry is what came of one call of Inquire.
type inquiry struct {
	verdict  adapters.Verdict
	err      error
	requests int64
}

func (t *trial) inquire(ctx context.Context, lookup adapters.Lookup, plan *plan) inquiry {
	var result inquiry
	var answer adapters.Answer
	result.requests = t.wire.during(plan, func() { answer, result.err = t.gateway.Inquire(ctx, lookup) })
	if len(t.wire.takeCancels()) > 0 {
		t.failf("%s: Inquire sent a cancel", lookup.OrderID)
	}
	if result.err != nil {
		return result
	}
	t.forbidSecrets(lookup.OrderID+": the evidence", string(answer.Body))
	result.verdict = t.gateway.Interpret(answer)
	t.forbidSecrets(lookup.OrderID+": the verdict", describe(result.verdict))
	if stored, err := asStored(answer); err != nil {
		t.failf("%s: the evidence is neither JSON nor empty", lookup.OrderID)
	} else if describe(t.gateway.Interpret(stored)) != describe(result.verdict) {
		t.failf("%s: the evidence reads differently once it has been stored", lookup.OrderID)
	}
	return result
}

// asStored reorders and respaces the evidence, as the database does.
func asStored(answer adapters.Answer) (adapters.Answer, error) {
	if len(answer.Body) == 0 {
		return answer, nil
	}
	decoder := json.NewDecoder(bytes.NewReader(answer.Body))
	decoder.UseNumber()
	var tree any
	if !json.Valid(answer.Body) || decoder.Decode(&tree) != nil {
		return answer, errors.New("not JSON")
	}
	body, err := json.MarshalIndent(tree, "", " ")
	return adapters.Answer{Status: answer.Status, Body: body}, err
}

// describe writes a verdict so that two are equal if they mean the same, whatever their time zones.
func describe(verdict adapters.Verdict) string {
	verdict.At, verdict.Deadline, verdict.Refunds = verdict.At.UTC(), verdict.Deadline.UTC(), slices.Clone(verdict.Refunds)
	for index, refund := range verdict.Refunds {
		verdict.Refunds[index].At = refund.At.UTC()
	}
	return fmt.Sprintf("%+v", verdict)
}

func (t *trial) checkVerdicts(ctx context.Context) {
	if !t.hasPayment(adapters.Approved) {
		t.failf("the harness has no payment whose outcome is %q", adapters.Approved)
	}
	if !t.hasPayment(adapters.NotFound) && !t.hasPayment(adapters.Unclear) {
		t.failf("the harness has no payment that the provider does not know")
	}
	for _, payment := range t.Payments {
		t.checkVerdict(ctx, payment)
	}
}

func (t *trial) hasPayment(outcome adapters.Outcome) bool {
	return slices.ContainsFunc(t.Payments, func(payment Payment) bool { return payment.Want.Outcome == outcome })
}

func (t *trial) checkVerdict(ctx context.Context, payment Payment) {
	order := payment.Lookup.OrderID
	switch got := t.inquire(ctx, payment.Lookup, nil); {
	case got.err != nil:
		t.failf("%s: %w", order, got.err)
	case describe(got.verdict) != describe(payment.Want):
		t.failf("%s:\n got %s\nwant %s", order, describe(got.verdict), describe(payment.Want))
	case got.verdict.Outcome == adapters.Approved && (got.verdict.Money.Amount <= 0 || got.verdict.Money.Currency == ""):
		t.failf("%s: an approval needs its amount and currency", order)
	}
}

func (t *trial) checkUnlisted(ctx context.Context) {
	got := t.inquire(ctx, t.Unlisted, nil)
	if got.err != nil {
		t.failf("an unlisted status is an answer, but got the error: %w", got.err)
	} else if got.verdict.Outcome != adapters.Unclear || got.verdict.Code == "" {
		t.failf("an unlisted status must be unclear and keep its code, but got %s", describe(got.verdict))
	}
	for _, body := range []string{"", "null", "{}", "[]", `"text"`} {
		if verdict := t.gateway.Interpret(adapters.Answer{Status: 200, Body: []byte(body)}); verdict.Outcome != adapters.Unclear {
			t.failf("the evidence %q was read as %q", body, verdict.Outcome)
		}
	}
}

// checkBrokenInquiries breaks each request of each inquiry in each way.
func (t *trial) checkBrokenInquiries(ctx context.Context) {
	ended, end := context.WithCancel(ctx)
	end()
	for _, payment := range slices.Concat(t.Payments, t.attemptsByRef()) {
		sound := t.inquire(ctx, payment.Lookup, nil)
		if sound.requests == 0 && sound.verdict.Outcome == adapters.Unclear {
			// The adapter rightly sent nothing, so there is nothing to break.
			continue
		}
		if t.inquire(ended, payment.Lookup, nil).err == nil {
			t.failf("%s: Inquire ignores its context", payment.Lookup.OrderID)
		}
		for before := range sound.requests {
			for _, broken := range breakages {
				t.checkBrokenInquiry(ctx, payment.Lookup, &plan{breakage: broken, from: before + 1})
			}
		}
	}
}

func (t *trial) checkBrokenInquiry(ctx context.Context, lookup adapters.Lookup, plan *plan) {
	what := fmt.Sprintf("%s, with %s for request %d", lookup.OrderID, plan.breakage.name, plan.from)
	got := t.inquire(ctx, lookup, plan)
	switch {
	case got.err != nil:
		t.judgeError(what, plan.breakage, got.err)
	case got.verdict.Outcome != adapters.Unclear:
		t.failf("%s: got the outcome %q", what, got.verdict.Outcome)
	case plan.breakage.kind != "":
		t.failf("%s: got an answer, which uses up an attempt, and not a fault", what)
	}
	if plan.breakage.kind != "" && got.requests > plan.from {
		t.failf("%s: the adapter retried, which is not its job", what)
	}
}

func (t *trial) checkCredentials(ctx context.Context) {
	checker, implemented := t.gateway.(adapters.Checker)
	if !implemented {
		t.skip("the adapter is no Checker")
		return
	}
	if err := checker.Check(ctx); err != nil {
		t.failf("Check refuses a good key: %w", err)
	}
	t.wire.during(&plan{breakage: rejectedKey, from: 1}, func() {
		if err := checker.Check(ctx); err != nil {
			t.judgeError("Check", rejectedKey, err)
		} else {
			t.failf("Check accepts a rejected key")
		}
	})
}
