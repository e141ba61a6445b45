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
		cause books.Cause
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
		assert.Equal(t, []any{books.UnresolvedCancel, c.cause, true}, []any{o.Review, o.review.Evidence.Cause, o.Cancelling})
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
	assert.Equal(t, payment.CancelFailed, aborted.Opens[0].Evidence.Cause)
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
	assert.Equal(t, payment.GroupPaidOnce, o.review.Evidence.Cause)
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

func TestFlagReachesTheAttemptWithItsIDThoughItsTimeDiffers(t *testing.T) {
	const aSecondEarlier, aSecondLater = "2026-03-03T01:00:59Z", "2026-03-03T01:01:01Z"
	for name, reports := range map[string]func(*order){
		"a second later":          func(o *order) { o.report(unknown, first, "A"); o.abandon(unknown, aSecondLater, "A") },
		"a second earlier":        func(o *order) { o.report(unknown, first, "A"); o.abandon(failed, aSecondEarlier, "A") },
		"at the timeout":          func(o *order) { o.report(unknown, first, "A"); o.abandon(failed, second, "A") },
		"before the first report": func(o *order) { o.abandon(unknown, second, "A"); o.report(unknown, first, "A") },
		"before the late answer":  func(o *order) { o.abandon(unknown, first, "A"); o.report(approved, aSecondLater, "A") },
	} {
		t.Run(name, func(t *testing.T) {
			o := newOrder(t)
			o.gatewayHas("A", 100, adapters.Approved)
			reports(o)
			o.finishWork()
			assert.Equal(t, []string{"A"}, o.cancelled)
			assert.NotContains(t, o.events, books.PaymentApproved)
			assert.False(t, o.InReview)
		})
	}

	o := newOrder(t)
	o.report(approved, first, "A")
	require.ErrorContains(t, o.tell(payment.PaymentFacts{RequestedAt: second, GatewayRef: "A", IfApproved: "cancel"}), "may have shipped")
}

func TestFlagWithAnIDGoesToTheAttemptThatHasTheID(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Approved)
	o.report(unknown, first, "")
	o.report(unknown, "2026-03-03T01:01:01Z", "A")
	o.abandon(unknown, first, "A")
	o.finishWork()
	assert.Equal(t, events{books.PaymentCancelled}, o.events)
}

func TestRetryUnderTheIDOfTheAbandonedAttemptPaysTheOrder(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("A", 100, adapters.Approved)
	o.report(unknown, second, "A")
	o.abandon(failed, first, "A")
	o.finishWork()
	assert.Empty(t, o.cancelled)
	assert.Equal(t, events{books.PaymentApproved}, o.events)
}

func TestPersonHearsOfAnApprovalThatMayBeTheAbandonedOneUnderAnotherSortOfID(t *testing.T) {
	for _, bound := range []time.Duration{0, time.Minute} {
		for _, status := range []payment.Status{unknown, failed} {
			o := newOrder(t)
			o.rules.NotFoundAfter = map[adapters.Origin]time.Duration{adapters.Checkout: bound}
			o.gatewayHas("A", 100, adapters.Approved)
			o.report(unknown, first, "")
			o.abandon(status, second, "session-1")
			o.finishWork()
			assert.Empty(t, o.cancelled)
			assert.Equal(t, books.UnresolvedAttempt, o.Review, "%s, not found after %s", status, bound)

			rules := o.rules
			o = newOrder(t)
			o.rules = rules
			o.gatewayHas("A", 100, adapters.Approved)
			o.report(unknown, first, "A")
			o.abandon(status, first, "session-1")
			o.finishWork()
			assert.Equal(t, books.UnresolvedAttempt, o.Review, "%s at the same time, not found after %s", status, bound)
		}
	}
}

func TestAbandonedApprovalThatIsReportedUnderAnotherSortOfIDDoesNotPayTheOrder(t *testing.T) {
	for _, requestedAt := range []string{first, ""} {
		o := newOrder(t)
		o.gatewayHas("A", 100, adapters.Approved)
		o.abandon(unknown, first, "A")
		o.inquire(payment.OpenTries)
		o.report(approved, requestedAt, "receipt-1")
		assert.EqualValues(t, 100, o.booked[books.GatewayAccount])
		o.finishWork()
		assert.Equal(t, events{books.PaymentCancelled}, o.events)
		assert.Equal(t, books.UnresolvedAttempt, o.Review)
	}
}

func TestApprovalIsNotCancelledWhileItMayBeTheRetrysUnderAnotherSortOfID(t *testing.T) {
	o := newOrder(t)
	o.gatewayHas("B", 100, adapters.Approved)
	o.abandon(unknown, first, "")
	o.inquire(payment.OpenTries)
	o.report(approved, second, "receipt-2")
	o.finishWork()
	assert.Empty(t, o.cancelled)
	assert.Equal(t, payment.AttemptUncertain, o.review.Evidence.Cause)
}

func TestAbandonedApprovalBecomesASecondOneOnlyWhenALookupShowsIt(t *testing.T) {
	for outcome, want := range map[adapters.Outcome][]string{adapters.Approved: {"A"}, adapters.Failed: nil} {
		o := newOrder(t)
		o.gatewayHas("A", 100, outcome)
		o.gatewayHas("B", 100, adapters.Approved)
		o.abandon(approved, first, "A")
		o.report(approved, second, "B")
		assert.Zero(t, o.OwedToBuyer)
		o.finishWork()
		assert.Equal(t, want, o.cancelled)
		assert.Equal(t, []any{"B", int64(100), false}, []any{o.GatewayRef, o.booked[books.GatewayAccount], o.InReview})
	}
}

func TestSecondApprovalIsCancelledOnlyWhileTheFirstStands(t *testing.T) {
	o := newOrder(t)
	paid := o.gatewayHas("A", 100, adapters.Approved)
	o.gatewayHas("B", 100, adapters.Approved)
	o.report(approved, first, "A")
	o.report(approved, second, "B")
	o.finishWork()
	// Support has refunded the other one in the gateway's console.
	paid.refunds = []adapters.Refund{{Amount: 100, At: o.now}}
	o.decide(books.CancelPayment)
	o.finishWork()
	require.Empty(t, o.cancelled)
	assert.Equal(t, payment.OrderPaidOnce, o.review.Evidence.Cause)

	o.decide(books.CancelPayment)
	o.finishWork()
	assert.Equal(t, []string{"B"}, o.cancelled)
}
