package payment_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/adapters"
	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
)

func TestAbandonedApprovalIsBookedAndCancelledWithoutBeingAnnounced(t *testing.T) {
	for name, c := range map[string]struct {
		reports func(*order)
		events  events
	}{
		"with the first report": {func(o *order) { o.abandon(unknown, first, "") }, nil},
		"with its approval":     {func(o *order) { o.abandon(approved, first, "A") }, nil},
		"in a later report":     {func(o *order) { o.report(unknown, "", ""); o.abandon(unknown, "", "") }, nil},
		"with a failure":        {func(o *order) { o.abandon(failed, first, "") }, events{books.PaymentFailed}},
		"after a failure":       {func(o *order) { o.report(failed, first, "A"); o.abandon(failed, first, "") }, events{books.PaymentFailed}},
		"before its approval":   {func(o *order) { o.abandon(unknown, first, ""); o.report(approved, first, "A") }, nil},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOrder(t)
			o.gatewayHas("A", 100, adapters.Approved)
			c.reports(o)
			o.finishWork()
			o.abandon(failed, "", "")
			assert.Equal(t, []string{"A"}, o.cancelled)
			assert.Equal(t, append(c.events, books.PaymentCancelled), o.events)
			assert.Equal(t, []any{cancelled, false, false}, []any{o.Status, o.Cancelling, o.InReview})
			assert.Zero(t, o.booked[books.GatewayAccount])
			assert.Empty(t, o.work)
		})
	}
}

func TestAttemptCannotBeAbandonedOnceItIsAnnouncedOrWithoutBeingNamed(t *testing.T) {
	o := newOrder(t)
	o.report(approved, first, "A")
	require.ErrorContains(t, o.tell(payment.PaymentFacts{Status: failed, IfApproved: "cancel"}), "may have shipped")
	assert.Empty(t, o.work)

	o = newOrder(t)
	o.report(unknown, first, "A")
	o.report(unknown, second, "B")
	assert.ErrorContains(t, o.tell(payment.PaymentFacts{IfApproved: "cancel"}), "name one")
}

func TestBuyerWhoPaidAgainKeepsTheOrderWhicheverApprovalIsHeardOfFirst(t *testing.T) {
	for name, c := range map[string]struct {
		meanwhile func(*order)
		events    events
	}{
		"the retry":                      {func(*order) {}, nil},
		"the abandoned one":              {func(o *order) { o.inquire(payment.OpenTries) }, nil},
		"the abandoned one, and its end": {(*order).finishWork, events{books.PaymentCancelled}},
	} {
		for _, status := range []payment.Status{approved, unknown} {
			t.Run(name, func(t *testing.T) {
				o := newOrder(t)
				o.gatewayHas("A", 100, adapters.Approved)
				o.abandon(unknown, first, "A")
				c.meanwhile(o)
				o.gatewayHas("B", 90, adapters.Approved)
				require.NoError(t, o.tell(payment.PaymentFacts{Amount: 90, Status: status, RequestedAt: second, GatewayRef: "B"}))
				o.inquire(payment.OpenTries)
				o.finishWork()
				assert.Equal(t, []string{"A"}, o.cancelled)
				assert.Equal(t, append(c.events, books.PaymentApproved), o.events)
				assert.Equal(t, []any{approved, "B", int64(90), int64(0)}, []any{o.Status, o.GatewayRef, o.Amount, o.CancelledAmount})
				assert.Equal(t, statuses{cancelled, approved}, o.statuses())
				assert.Equal(t, []int64{90, -90, 0},
					[]int64{o.booked[books.GatewayAccount], o.booked[books.SalesAccount], o.booked[books.OwedToBuyersAccount]})
				assert.False(t, o.InReview)
			})
		}
	}
}

func TestNothingIsCancelledWithoutAPersonWhereTheAttemptsCannotBeToldApart(t *testing.T) {
	for name, c := range map[string]struct {
		reports func(*order)
		review  books.ReviewKind
	}{
		"both are unknown": {func(o *order) { o.report(unknown, second, "") }, books.UnresolvedAttempt},
		"the retry failed": {func(o *order) { o.report(failed, second, "") }, books.UnresolvedCancel},
		"the retry is reported after the approval": {
			func(o *order) { o.inquire(payment.OpenTries); o.report(approved, second, "B") }, books.UnresolvedCancel},
	} {
		t.Run(name, func(t *testing.T) {
			o := newOrder(t)
			o.gatewayHas("B", 100, adapters.Approved)
			o.abandon(unknown, first, "")
			c.reports(o)
			o.finishWork()
			assert.Empty(t, o.cancelled)
			assert.Equal(t, []any{approved, c.review, int64(100)}, []any{o.Status, o.Review, o.booked[books.GatewayAccount]})
		})
	}
}

func TestApprovalUnderAnotherIDIsNotTheAbandonedOne(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Failed)
	o.gatewayHas("B", 100, adapters.Approved)
	o.abandon(unknown, first, "A")
	o.finishWork()
	o.report(approved, second, "B")
	assert.Empty(t, o.cancelled)
	assert.Equal(t, statuses{failed, approved}, o.statuses())
	assert.Equal(t, events{books.PaymentApproved}, o.events)
}

func TestCancellingASecondApprovalLeavesTheOrderAlone(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Approved)
	o.gatewayHas("B", 100, adapters.Approved)
	o.report(approved, first, "A")
	o.report(approved, second, "B")
	_, err := payment.Decide(o.Payment, payment.Rules{}, o.review, books.Decision{Action: books.CancelPayment})
	require.ErrorContains(t, err, "cancels: true")
	o.decide(books.CancelPayment)
	assert.True(t, o.Cancelling)
	o.finishWork()
	assert.Equal(t, []string{"B"}, o.cancelled)
	assert.Equal(t, []any{approved, int64(0), int64(100)}, []any{o.Status, o.CancelledAmount, o.booked[books.GatewayAccount]})
	assert.Equal(t, events{books.PaymentApproved}, o.events)
}

func TestPersonCancelsWhatWasApprovedAfterItFailed(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Approved)
	o.report(failed, first, "")
	o.inquire(payment.AllTries)
	o.decide(books.CancelPayment)
	o.finishWork()
	assert.Equal(t, []string{"A"}, o.cancelled)
	assert.Equal(t, events{books.PaymentFailed, books.PaymentCancelled}, o.events)
}

func TestCancelThatDoesNotGoThroughReachesAPersonWhoCanSendItAgain(t *testing.T) {
	for reply, c := range map[adapters.CancelOutcome]struct {
		cause payment.Cause
		sends int
	}{
		adapters.CancelRefused:      {payment.CancelRefused, 1},
		adapters.CancelNeedsAccount: {payment.CancelNeedsAccount, 1},
		adapters.CancelUnclear:      {payment.CancelHadNoEffect, 5},
	} {
		o := newOrder(t)
		o.reply = reply
		o.gatewayHas("A", 100, adapters.Approved)
		o.abandon(unknown, first, "")
		o.finishWork()
		assert.Equal(t, []any{books.UnresolvedCancel, string(c.cause), true}, []any{o.Review, o.review.Evidence.Cause, o.Cancelling})
		assert.Len(t, o.cancelled, c.sends)

		o.reply = adapters.CancelAccepted
		o.decide(books.CancelPayment)
		o.finishWork()
		assert.Equal(t, events{books.PaymentCancelled}, o.events)
	}
}

func TestCancelIsSentOnlyAfterACurrentLookupThatShowsNoSignOfIt(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Approved).refunds = []adapters.Refund{{Amount: 30}}
	o.abandon(unknown, first, "A")
	o.inquire(payment.OpenTries)
	check := func(edit func(*payment.CancelCheck)) payment.Cancelling {
		check := payment.CancelCheck{Try: 1, Verdict: o.verdict(adapters.Lookup{}), Version: o.Version}
		edit(&check)
		return check.Apply(o.Payment, o.rules, o.now)
	}
	for name, edit := range map[string]func(*payment.CancelCheck){
		"an older lookup":    func(c *payment.CancelCheck) { c.Version-- },
		"not found":          func(c *payment.CancelCheck) { c.Verdict.Outcome = adapters.NotFound },
		"another id":         func(c *payment.CancelCheck) { c.Verdict.GatewayRef = "B" },
		"another order":      func(c *payment.CancelCheck) { c.Verdict.OrderID = "other" },
		"another amount":     func(c *payment.CancelCheck) { c.Verdict.Money.Amount = 200 },
		"a refund under way": func(c *payment.CancelCheck) { c.Verdict.RefundPending = 70 },
		"just sent":          func(c *payment.CancelCheck) { c.JustSent = true },
	} {
		assert.NotEqual(t, payment.SendCancel, check(edit).Step, name)
	}

	asItIs := func(*payment.CancelCheck) {}
	sent := check(asItIs)
	require.Equal(t, []any{payment.SendCancel, int64(70)}, []any{sent.Step, sent.Request.Remaining})
	o.save(sent.Change)
	assert.Equal(t, payment.CancelUnderWay, check(asItIs).Step, "the request may still be running")
	o.now = o.now.Add(time.Minute)
	assert.Equal(t, sent.Request, check(asItIs).Request)
	aborted := check(func(c *payment.CancelCheck) { c.Verdict.FailedRefunds = []adapters.FailedRefund{{Amount: 70}} })
	assert.Equal(t, string(payment.CancelFailed), aborted.Opens[0].Evidence.Cause)
}

func TestLaterPaymentOfAGroupIsCancelledOnlyWhileTheEarlierStands(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("B", 100, adapters.Approved)
	report, err := payment.Report{
		Gateway: "g", OrderID: "o", PaymentFacts: payment.PaymentFacts{Amount: 100, Currency: "KRW", Status: approved, Group: "cart"},
	}.Check(o.now)
	require.NoError(t, err)
	change, err := report.Apply(report.NewPayment(o.now), o.rules, 0, o.now)
	require.NoError(t, err)
	require.True(t, change.PaysGroup())
	o.save(change.BesideRival(refundedBy(0)))
	o.decide(books.CancelPayment)
	assert.False(t, o.Stands())
	o.finishWork()
	assert.Empty(t, o.cancelled)
	assert.Equal(t, string(payment.GroupPaidOnce), o.review.Evidence.Cause)
}

func TestCancelsPauseAtTheLimitsAndAResumeLetsOnePass(t *testing.T) {
	limits := payment.CancelLimits{Count: 3, Total: map[adapters.Currency]int64{"KRW": 250}}
	resumed := books.Pause{ResumedAt: new(now.Add(-time.Minute))}
	for name, c := range map[string]struct {
		next   adapters.Money
		recent payment.RecentCancels
		pause  books.Pause
		stops  bool
	}{
		"at both limits":     {adapters.Money{Amount: 50, Currency: "KRW"}, payment.RecentCancels{Count: 2, Total: 200}, books.Pause{}, false},
		"one too many":       {adapters.Money{Amount: 1, Currency: "USD"}, payment.RecentCancels{Count: 3}, resumed, true},
		"too much":           {adapters.Money{Amount: 51, Currency: "KRW"}, payment.RecentCancels{Count: 1, Total: 200}, resumed, true},
		"too much alone":     {adapters.Money{Amount: 300, Currency: "KRW"}, payment.RecentCancels{}, books.Pause{}, true},
		"that, once resumed": {adapters.Money{Amount: 300, Currency: "KRW"}, payment.RecentCancels{}, resumed, false},
	} {
		_, stops := limits.Check(c.next, c.recent, c.pause, now)
		assert.Equal(t, c.stops, stops, name)
	}
}
