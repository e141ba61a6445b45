package adaptertest_test

import (
	"bytes"
	"context"
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/adapters/adaptertest"
	"github.com/tieout/tieout/internal/sim"
)

const (
	cancels       = "CancelRefundsEverythingOnce"
	brokenCancels = "BrokenCancelIsAFaultAndIsNotRepeated"
	attempts      = "LookupByRefIsAboutThatAttempt"
	screening     = "NothingIsSentAboutAnUnaskablePayment"
)

// cancelFlaw spoils one thing that a sound adapter does with a cancel.
type cancelFlaw struct {
	// body rewrites what is sent, and replayable lets net/http read it again.
	body       func(sent []byte, request adapters.CancelRequest) []byte
	replayable bool
	request    func(*adapters.CancelRequest)
	reply      func(adapters.CancelReply, error) (adapters.CancelReply, error)
	retries    bool
	onlySaysSo bool
}

type faultyCanceller struct {
	adapters.Gateway
	cancelFlaw
	next    http.RoundTripper
	current adapters.CancelRequest
}

func (f *faultyCanceller) RoundTrip(request *http.Request) (*http.Response, error) {
	if !sim.IsCancel(request) {
		return f.next.RoundTrip(request)
	}
	body, err := io.ReadAll(request.Body)
	if err != nil {
		return nil, err
	}
	if f.body != nil {
		body = f.body(body, f.current)
	}
	request = request.Clone(request.Context())
	request.Body, request.ContentLength = io.NopCloser(bytes.NewReader(body)), int64(len(body))
	if f.replayable {
		request.GetBody = func() (io.ReadCloser, error) { return io.NopCloser(bytes.NewReader(body)), nil }
	}
	return f.next.RoundTrip(request)
}

func (f *faultyCanceller) Cancel(ctx context.Context, request adapters.CancelRequest) (adapters.CancelReply, error) {
	if f.onlySaysSo {
		return adapters.CancelReply{Outcome: adapters.CancelAccepted, Code: "done"}, nil
	}
	if f.request != nil {
		f.request(&request)
	}
	f.current = request
	sound := f.Gateway.(adapters.Canceller)
	reply, err := sound.Cancel(ctx, request)
	if err != nil && f.retries {
		reply, err = sound.Cancel(ctx, request)
	}
	if f.reply != nil {
		return f.reply(reply, err)
	}
	return reply, err
}

func onCancelError(reply adapters.CancelReply, replacement error) cancelFlaw {
	return cancelFlaw{reply: func(genuine adapters.CancelReply, err error) (adapters.CancelReply, error) {
		if err != nil {
			return reply, replacement
		}
		return genuine, nil
	}}
}

func TestSuiteCatchesAFaultyCanceller(t *testing.T) {
	sound := builtins[0].harness(t, 0)
	for _, c := range []struct {
		check, complaint string
		cancelFlaw
	}{
		{cancels, "shows 0 of 9000 as refunded", cancelFlaw{onlySaysSo: true}},
		{cancels, "lacks the idempotency key", cancelFlaw{request: func(r *adapters.CancelRequest) { r.Key = rand.Text() }}},
		{cancels, "could refund twice", cancelFlaw{body: func(sent []byte, request adapters.CancelRequest) []byte {
			return fmt.Appendf(nil, `{"cancelAmount":%d,%s`, request.Remaining, sent[1:])
		}}},
		{cancels, "must be accepted", cancelFlaw{body: func([]byte, adapters.CancelRequest) []byte { return []byte("{}") }}},
		{cancels, "the evidence holds Secrets[0]", cancelFlaw{reply: func(r adapters.CancelReply, err error) (adapters.CancelReply, error) {
			r.Answer.Body = fmt.Appendf(nil, "%q", sim.CardNumber)
			return r, err
		}}},
		{brokenCancels, "dropped connection for request 1: the cancel was sent 2 times", cancelFlaw{replayable: true}},
		{brokenCancels, "status 502 for request 1: the cancel was sent 2 times", cancelFlaw{retries: true}},
		{brokenCancels, `got the outcome "cancel_refused"`, onCancelError(adapters.CancelReply{Outcome: adapters.CancelRefused}, nil)},
		{brokenCancels, "got a reply, and not a fault", onCancelError(adapters.CancelReply{}, nil)},
		{brokenCancels, `want "key_rejected"`, onCancelError(adapters.CancelReply{}, errors.New("it failed"))},
	} {
		harness := sound
		harness.Provider.NewGateway = func(env adapters.Env) (adapters.Gateway, error) {
			faulty := &faultyCanceller{cancelFlaw: c.cancelFlaw, next: env.Client.Transport}
			env.Client.Transport = faulty
			gateway, err := sound.Provider.NewGateway(env)
			faulty.Gateway = gateway
			return faulty, err
		}
		assert.ErrorContains(t, adaptertest.Problems(t.Context(), c.check, harness), c.complaint)
	}
}

// rewriter changes each lookup before a sound adapter sees it, and screens as it is told.
type rewriter struct {
	adapters.Gateway
	rewrite func(*adapters.Lookup)
	screen  func(adapters.Lookup) adapters.Obstacle
}

func (r rewriter) Inquire(ctx context.Context, lookup adapters.Lookup) (adapters.Answer, error) {
	if r.rewrite != nil {
		r.rewrite(&lookup)
	}
	return r.Gateway.Inquire(ctx, lookup)
}

func (r rewriter) Screen(lookup adapters.Lookup) adapters.Obstacle {
	if r.screen != nil {
		return r.screen(lookup)
	}
	return r.Gateway.(adapters.Screener).Screen(lookup)
}

func TestSuiteCatchesAnAdapterThatAsksAboutTheWrongThing(t *testing.T) {
	always := func(obstacle adapters.Obstacle) rewriter {
		return rewriter{screen: func(adapters.Lookup) adapters.Obstacle { return obstacle }}
	}
	toss, kakaoPay := builtins[0].harness(t, 0), kakaoPayHarness()
	for _, c := range []struct {
		sound            adaptertest.Harness
		check, complaint string
		rewriter
	}{
		{toss, attempts, "order-tried-twice:\n got {Outcome:pending", rewriter{rewrite: func(l *adapters.Lookup) { l.ByRef = false }}},
		{kakaoPay, screening, `got the obstacle "", want "never_askable"`, always(adapters.NoObstacle)},
		{kakaoPay, screening, `got the obstacle "never_askable", want ""`, always(adapters.NeverAskable)},
		{kakaoPay, screening, "must send nothing", rewriter{rewrite: func(l *adapters.Lookup) { l.GatewayRef = l.OrderID }}},
	} {
		harness := c.sound
		harness.Provider.NewGateway = func(env adapters.Env) (adapters.Gateway, error) {
			gateway, err := c.sound.Provider.NewGateway(env)
			return rewriter{gateway, c.rewrite, c.screen}, err
		}
		assert.ErrorContains(t, adaptertest.Problems(t.Context(), c.check, harness), c.complaint)
	}
}

func TestHarnessMustCoverCancelsAndScreening(t *testing.T) {
	harness := kakaoPayHarness()
	harness.Cancels, harness.Unaskable, harness.Attempts = nil, nil, harness.Attempts[:1]
	for _, check := range []string{cancels, brokenCancels, screening, attempts} {
		assert.ErrorContains(t, adaptertest.Problems(t.Context(), check, harness), "the harness has no")
	}
}

func TestWhatAnAdapterDoesNotImplementIsSkipped(t *testing.T) {
	harness := kakaoPayHarness()
	newGateway := harness.Provider.NewGateway
	harness.Attempts, harness.Provider.NewGateway = nil, func(env adapters.Env) (adapters.Gateway, error) {
		gateway, err := newGateway(env)
		return struct{ adapters.Gateway }{gateway}, err
	}
	for _, check := range []string{
		cancels, brokenCancels, screening, attempts, "RecordsAreCompleteForAnyPeriod", "HalfARecordIsAnError",
		"OnlyGenuineNotificationsAreRead", "CheckTellsAGoodKeyFromARejectedOne",
	} {
		assert.ErrorIs(t, adaptertest.Problems(t.Context(), check, harness), adaptertest.ErrSkipped, check)
	}
}
