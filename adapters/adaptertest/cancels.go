package adaptertest

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"

	"github.com/tieout/tieout/adapters"
)

// Cancels lets the suite refund payments at the fake, which must carry each cancel out at once.
type Cancels struct {
	// NewPayment adds an approved payment of at least 3 minor units to the fake, outside [Harness.Period]. Its lookup
	// has the GatewayRef. If the provider's cancel takes an amount, the fake must refund just that amount.
	NewPayment func() adapters.Lookup
	// IsCancel tells the cancel call from a lookup. If it is nil, every request but a GET is one.
	IsCancel func(*http.Request) bool
	// NoKey says that the provider has no place for an idempotency key.
	NoKey bool
}

func (c *Cancels) isCancel(request *http.Request) bool {
	switch {
	case c == nil:
		return false
	case c.IsCancel == nil:
		return request.Method != http.MethodGet
	default:
		return c.IsCancel(request)
	}
}

// cancellation is what came of one call of Cancel.
type cancellation struct {
	reply    adapters.CancelReply
	err      error
	requests int64
	// sent has the text of each cancel request that reached the fake.
	sent []string
}

// canCancel says whether cancels can be checked, and reports why not.
func (t *trial) canCancel() bool {
	_, implemented := t.gateway.(adapters.Canceller)
	switch {
	case !implemented:
		t.skip("the adapter is no Canceller")
		return false
	case t.Cancels == nil || t.Cancels.NewPayment == nil:
		t.failf("the adapter cancels, and the harness has no Cancels")
		return false
	default:
		return true
	}
}

// newCancelRequest looks a new payment up, as tieout does before a cancel. That also leaves a connection to be reused.
func (t *trial) newCancelRequest(ctx context.Context) adapters.CancelRequest {
	lookup := t.Cancels.NewPayment()
	got := t.inquire(ctx, lookup, nil)
	if got.verdict.Outcome != adapters.Approved || got.verdict.Refunded != 0 || lookup.GatewayRef == "" {
		t.failf("%s: NewPayment must give an approved payment with its GatewayRef, but got %s", lookup.OrderID, describe(got.verdict))
	}
	return adapters.CancelRequest{Lookup: lookup, Remaining: got.verdict.Money.Amount, Key: newKey(), Reason: "a test of the adapter"}
}

func newKey() string { return "adaptertest-" + rand.Text() }

func (t *trial) cancel(ctx context.Context, what string, request adapters.CancelRequest, plan *plan) cancellation {
	var got cancellation
	got.requests = t.wire.during(plan, func() { got.reply, got.err = t.gateway.(adapters.Canceller).Cancel(ctx, request) })
	got.sent = t.wire.takeCancels()
	if len(got.sent) > 1 {
		t.failf("%s: the cancel was sent %d times", what, len(got.sent))
	}
	evidence := got.reply.Answer.Body
	t.forbidSecrets(what+": the evidence", got.reply.Code+" "+string(evidence))
	if len(evidence) > 0 && !json.Valid(evidence) {
		t.failf("%s: the evidence is neither JSON nor empty", what)
	}
	return got
}

func (t *trial) refunded(ctx context.Context, request adapters.CancelRequest) int64 {
	return t.inquire(ctx, request.Lookup, nil).verdict.Refunded
}

func (t *trial) checkCancel(ctx context.Context) {
	if !t.canCancel() {
		return
	}
	request := t.newCancelRequest(ctx)
	got := t.cancel(ctx, "a cancel", request, nil)
	if got.err != nil {
		t.failf("a cancel: %w", got.err)
	} else if got.reply.Outcome != adapters.CancelAccepted || got.reply.Code == "" {
		t.failf("a cancel must be accepted with a code, but got %q with the code %q", got.reply.Outcome, got.reply.Code)
	}
	t.cancel(ctx, "a repeated cancel", request, nil)
	if refunded := t.refunded(ctx, request); refunded != request.Remaining {
		t.failf("after a cancel and its repeat, a lookup shows %d of %d as refunded", refunded, request.Remaining)
	}
	t.checkCancelKey(ctx)
	t.checkStaleAmount(ctx)
}

// checkCancelKey loses a cancel on its way, so that an adapter which looks up first has to send it again.
func (t *trial) checkCancelKey(ctx context.Context) {
	request := t.newCancelRequest(ctx)
	for _, plan := range []*plan{{losesCancels: true}, nil} {
		got := t.cancel(ctx, "a cancel that is lost and repeated", request, plan)
		if len(got.sent) == 0 {
			t.failf("no cancel request reached the fake")
		} else if !t.Cancels.NoKey && !strings.Contains(got.sent[0], request.Key) {
			t.failf("a cancel request lacks the idempotency key that it was given")
		}
	}
}

// checkStaleAmount gives a wrong Remaining. A request that refunds just that part would refund it again when repeated.
func (t *trial) checkStaleAmount(ctx context.Context) {
	request := t.newCancelRequest(ctx)
	whole := request.Remaining
	request.Remaining /= 3
	t.cancel(ctx, "a cancel with a stale amount", request, nil)
	if refunded := t.refunded(ctx, request); refunded != 0 && refunded != whole {
		t.failf("a cancel refunded %d of %d, so a repeat could refund twice: leave the amount out, or guard it", refunded, whole)
	}
}

// checkBrokenCancels breaks each request of a cancel in each way.
func (t *trial) checkBrokenCancels(ctx context.Context) {
	if !t.canCancel() {
		return
	}
	ended, end := context.WithCancel(ctx)
	end()
	if t.cancel(ended, "a cancel after its context ended", t.newCancelRequest(ctx), nil).err == nil {
		t.failf("Cancel ignores its context")
	}
	for before := range t.cancel(ctx, "a cancel", t.newCancelRequest(ctx), nil).requests {
		for _, broken := range append([]breakage{droppedConnection}, breakages...) {
			what := fmt.Sprintf("a cancel, with %s for request %d", broken.name, before+1)
			switch got := t.cancel(ctx, what, t.newCancelRequest(ctx), &plan{breakage: broken, from: before + 1}); {
			case got.err != nil:
				t.judgeError(what, broken, got.err)
			case got.reply.Outcome != adapters.CancelUnclear:
				t.failf("%s: got the outcome %q", what, got.reply.Outcome)
			case broken.kind != "":
				t.failf("%s: got a reply, and not a fault", what)
			}
		}
	}
}
