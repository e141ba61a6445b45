package adaptertest_test

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
	"github.com/tieout/tieout/adapters/internal/stub"
	"github.com/tieout/tieout/internal/sim"
)

// flaw spoils one thing that a sound adapter does.
type flaw struct {
	env          func(*adapters.Env)
	answer       func(adapters.Answer, error) (adapters.Answer, error)
	verdict      func(*adapters.Verdict)
	record       func(adapters.Record, error) (keep bool)
	retries      bool
	trustsAnyone bool
}

type faulty struct {
	stub.Gateway
	flaw
}

func (f faulty) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	answer, err := f.Gateway.Inquire(ctx, lookup)
	if err != nil && f.retries {
		answer, err = f.Gateway.Inquire(ctx, lookup)
	}
	if f.answer != nil {
		return f.answer(answer, err)
	}
	return answer, err
}

func (f faulty) Interpret(answer adapters.Answer) adapters.Verdict {
	verdict := f.Gateway.Interpret(answer)
	if f.verdict != nil {
		f.verdict(&verdict)
	}
	return verdict
}

func (f faulty) Records(ctx context.Context, period adapters.Period) iter.Seq2[adapters.Record, error] {
	return func(yield func(adapters.Record, error) bool) {
		for record, err := range f.Gateway.Records(ctx, period) {
			if (f.record == nil || f.record(record, err)) && !yield(record, err) {
				return
			}
		}
	}
}

func (f faulty) ReadNotification(header http.Header, body []byte) (adapters.Notification, error) {
	notification, err := f.Gateway.ReadNotification(header, body)
	if f.trustsAnyone {
		err = nil
	}
	return notification, err
}

func onError(replace func(error) (adapters.Answer, error)) flaw {
	return flaw{answer: func(answer adapters.Answer, err error) (adapters.Answer, error) {
		if err != nil {
			return replace(err)
		}
		return answer, nil
	}}
}

func TestSuiteCatchesAFaultyAdapter(t *testing.T) {
	const verdicts, broken = "EveryStatusGetsItsExactVerdict", "BrokenResponseSettlesNothing"
	sound := builtins[1].harness(t, 0)
	for _, c := range []struct {
		check, complaint string
		flaw
	}{
		{verdicts, "726.00 USD", flaw{verdict: func(v *adapters.Verdict) { v.Money.Amount -= v.Money.Amount % 100 }}},
		{verdicts, "10:15:31", flaw{verdict: func(v *adapters.Verdict) {
			if !v.At.IsZero() {
				v.At = v.At.Add(9 * time.Hour)
			}
		}}},
		{verdicts, "Env.Client", flaw{env: func(env *adapters.Env) { env.Client = adapters.NewClient(time.Minute) }}},
		{verdicts, "the evidence holds Secrets[0]", flaw{answer: func(answer adapters.Answer, err error) (adapters.Answer, error) {
			answer.Body = fmt.Appendf(nil, `{"card":%q,%s`, sim.CardNumber, answer.Body[1:])
			return answer, err
		}}},
		{"UnlistedStatusIsUnclear", "must be unclear", flaw{verdict: func(v *adapters.Verdict) {
			if v.Outcome == adapters.Unclear {
				v.Outcome = adapters.Failed
			}
		}}},
		{broken, `the outcome "not_found"`, onError(func(error) (adapters.Answer, error) {
			return adapters.Answer{Status: http.StatusNotFound, Body: []byte(`{"type":"PAYMENT_NOT_FOUND"}`)}, nil
		})},
		{broken, `want "key_rejected"`, onError(func(error) (adapters.Answer, error) { return adapters.Answer{}, errors.New("it failed") })},
		{broken, "the error holds Secrets[1]", onError(func(err error) (adapters.Answer, error) {
			return adapters.Answer{}, fmt.Errorf("%s: %w", sim.BuyerName, err)
		})},
		{broken, "retried", flaw{retries: true}},
		{"RecordsAreCompleteForAnyPeriod", "is missing", flaw{record: func(r adapters.Record, _ error) bool { return r.Money.Amount > 0 }}},
		{"HalfARecordIsAnError", "there was no error", flaw{record: func(_ adapters.Record, err error) bool { return err == nil }}},
		{"OnlyGenuineNotificationsAreRead", "is forged", flaw{trustsAnyone: true}},
	} {
		harness := sound
		harness.Provider.NewGateway = func(env adapters.Env) (adapters.Gateway, error) {
			if c.env != nil {
				c.env(&env)
			}
			gateway, err := sound.Provider.NewGateway(env)
			return faulty{gateway.(stub.Gateway), c.flaw}, err
		}
		assert.ErrorContains(t, adaptertest.Problems(t.Context(), c.check, harness), c.complaint)
	}
}

func TestHarnessThatProvesNothingDoesNotPass(t *testing.T) {
	harness := builtins[1].harness(t, 0)
	harness.Payments, harness.Records, harness.Notifications = nil, nil, nil
	for _, check := range []string{"EveryStatusGetsItsExactVerdict", "RecordsAreCompleteForAnyPeriod", "OnlyGenuineNotificationsAreRead"} {
		assert.ErrorContains(t, adaptertest.Problems(t.Context(), check, harness), "the harness has no")
	}
}

// refNotifier reads a notification whose body is the gateway's id of a payment.
type refNotifier struct {
	adapters.Gateway
	spoil func(*adapters.Notification)
}

func (n refNotifier) ReadNotification(_ http.Header, body []byte) (adapters.Notification, error) {
	if body[0] != 'T' {
		return adapters.Notification{}, errors.New("not an id")
	}
	notification := adapters.Notification{ID: "about-" + string(body), GatewayRef: string(body)}
	n.spoil(&notification)
	return notification, nil
}

func TestNotificationMayNameOnlyTheGatewaysID(t *testing.T) {
	problems := func(spoil func(*adapters.Notification)) error {
		harness := kakaoPayHarness()
		harness.Notifications = []adaptertest.Notification{{Body: []byte("T1"), GatewayRef: "T1"}}
		harness.Provider.NewGateway = func(adapters.Env) (adapters.Gateway, error) { return refNotifier{spoil: spoil}, nil }
		return adaptertest.Problems(t.Context(), "OnlyGenuineNotificationsAreRead", harness)
	}
	assert.NoError(t, problems(func(*adapters.Notification) {}))
	assert.ErrorContains(t, problems(func(n *adapters.Notification) { n.GatewayRef = "" }), "got the gateway's id")
	assert.ErrorContains(t, problems(func(n *adapters.Notification) { n.ID = "" }), "its ID must be the same")
}
