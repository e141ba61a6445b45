package main

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"regexp"
	"strings"
	"sync"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/drill/referee"
)

const (
	// One payment in this many is abandoned.
	abandonEvery = 5
	// The two sides of a race start up to this far apart.
	longestHeadStart = 150 * time.Millisecond

	flagged, saidFailed, saidApproved = `,"if_approved":"cancel"`, `,"status":"failed"`, `,"status":"approved"`
)

// plot is what happens around an abandoned attempt.
type plot struct {
	// prepare, if set, changes what the gateway will have.
	prepare func(*sim.Payment)
	play    func(*abandoned)
}

// plots are dealt in turn, so that the smallest load has each.
var plots = []plot{
	{play: (*abandoned).flagAtOnce},
	{play: (*abandoned).flagLater},
	{play: (*abandoned).flagWhileApproving},
	{play: (*abandoned).payAgain},
	{play: (*abandoned).refundToo},
	{play: (*abandoned).flagAtOnce, prepare: func(p *sim.Payment) { p.OnCancel = sim.CancelRefused }},
	{play: (*abandoned).flagLater},
	{play: (*abandoned).flagWhileApproving},
	{play: (*abandoned).payAgain},
	{play: (*abandoned).refundToo},
	{play: (*abandoned).flagLater, prepare: func(p *sim.Payment) { p.State = sim.Failed }},
	{play: (*abandoned).payAgainBeforeTheFlag},
	{play: (*abandoned).refundAheadOfTheCancel},
	{play: (*abandoned).payAgain, prepare: func(p *sim.Payment) { p.State = sim.Failed }},
	{play: (*abandoned).refundAheadOfTheCancel},
}

// abandoned is an attempt for which the buyer was shown a failure. All its choices are drawn before it is played.
type abandoned struct {
	*load
	ours   referee.Payment
	theirs sim.Payment
	// record is filled in as the plot is played.
	record      *referee.Flag
	requestedAt time.Time

	late, knowsID, sureOfNext bool
	notifications             int
	// delay and rivalDelay hold back the two sides of a race.
	delay, rivalDelay time.Duration
	refund            int64
}

// attemptID makes an id that holds the order's, so that every gateway's cancel call names the order. Its form is Stripe's,
// since the other gateways take any.
func attemptID(orderID string, number int) string {
	return fmt.Sprintf("pi_%d_%s", number, strings.ReplaceAll(orderID, "-", "_"))
}

// The drill's order ids end in a number, which sets them apart from a key such as order_id.
var orderPattern = regexp.MustCompile(`order[-\w]*\d`)

// orderOf returns the order that a cancel call is about. [sim.Faults] puts the body back.
func orderOf(cancel *http.Request) string {
	body, _ := io.ReadAll(cancel.Body) // It is in memory.
	return strings.ReplaceAll(orderPattern.FindString(cancel.URL.Path+" "+string(body)), "_", "-")
}

// abandonedPayment draws a payment that the producer flags with `if_approved: "cancel"`.
func (l *load) abandonedPayment(gateway string) func() {
	oneIn := func(count int) bool { return l.random.IntN(count) == 0 }
	headStart := func() time.Duration { return time.Duration(l.random.Int64N(int64(longestHeadStart))) }
	a := &abandoned{
		load: l, late: oneIn(10), knowsID: !oneIn(3), sureOfNext: oneIn(2), notifications: l.random.IntN(3),
		delay: headStart(), rivalDelay: headStart(),
	}
	a.ours, a.theirs = l.order(gateway, time.Time{})
	a.theirs.Ref, a.refund = attemptID(a.ours.OrderID, 1), a.ours.Amount/(1+l.random.Int64N(2))
	a.record = &referee.Flag{Gateway: gateway, OrderID: a.ours.OrderID, Ref: a.theirs.Ref, SaidFailed: oneIn(3)}
	plot := plots[len(l.flags)%len(plots)]
	if plot.prepare != nil {
		plot.prepare(&a.theirs)
	}
	l.payments, l.flags = append(l.payments, a.ours), append(l.flags, a.record)
	return func() {
		a.requestedAt = time.Now()
		if a.late {
			a.theirs.VisibleAt, a.theirs.ListedAt = time.Now().Add(lateness), time.Now().Add(lateness)
		}
		plot.play(a)
	}
}

func (a *abandoned) flagAtOnce() {
	a.charge()
	a.race(a.flag, a.notify)
}

// flagLater lets tieout find the approval first, if it is quick enough.
func (a *abandoned) flagLater() {
	a.charge()
	a.putPayment(a.ours, a.names())
	a.race(a.flag, a.notify)
}

// flagWhileApproving is a producer in which one thread gives up while another gets the gateway's answer.
func (a *abandoned) flagWhileApproving() {
	a.charge()
	a.race(a.flag, func() { a.putPayment(a.ours, a.names()+saidApproved) })
	a.notify()
}

func (a *abandoned) payAgain() {
	a.chargeFirstOfTwo()
	a.flag()
	a.race(a.payWithNext, a.notify)
}

// payAgainBeforeTheFlag has the report of the first attempt arrive after that of the second.
func (a *abandoned) payAgainBeforeTheFlag() {
	a.sureOfNext = true
	a.chargeFirstOfTwo()
	a.payWithNext()
	a.flag()
	a.notify()
}

// refundToo is a producer whose own code refunds the payment as well, in part or whole.
func (a *abandoned) refundToo() {
	a.charge()
	a.flag()
	a.race(a.refundAtGateway, a.notify)
}

// refundAheadOfTheCancel refunds between tieout's lookup and its cancel, a gap that is too short to hit by luck.
func (a *abandoned) refundAheadOfTheCancel() {
	a.outside.beforeCancel(a.ours.OrderID, a.refundAtGateway)
	a.charge()
	a.flag()
	a.notify()
}

func (a *abandoned) gateway() *sim.Gateway { return a.Gateways[a.ours.Gateway] }

func (a *abandoned) charge() { a.gateway().Put(a.theirs) }

func (a *abandoned) chargeFirstOfTwo() {
	// Without an id, nobody could tell the two approvals apart.
	a.knowsID = true
	// PortOne lets only one attempt of an order succeed.
	if a.ours.Gateway == "portone" {
		a.theirs.State = sim.Failed
	}
	a.charge()
}

// names is the fields by which a report names the attempt.
func (a *abandoned) names() string {
	if !a.knowsID {
		return nameAttempt(a.requestedAt, "")
	}
	return nameAttempt(a.requestedAt, a.theirs.Ref)
}

func nameAttempt(requestedAt time.Time, ref string) string {
	fields := fmt.Sprintf(`,"requested_at":%q`, requestedAt.Format(time.RFC3339Nano))
	if ref != "" {
		fields += fmt.Sprintf(`,"gateway_ref":%q`, ref)
	}
	return fields
}

func (a *abandoned) flag() {
	fields := a.names()
	if a.record.SaidFailed {
		fields += saidFailed
	}
	a.record.TooLate = !a.putFlag(a.ours, fields)
}

func (a *abandoned) payWithNext() {
	a.record.NextRef = attemptID(a.ours.OrderID, 2)
	fields := nameAttempt(time.Now(), a.record.NextRef)
	if a.sureOfNext {
		fields += saidApproved
	}
	a.gateway().Put(sim.Payment{OrderID: a.ours.OrderID, Ref: a.record.NextRef, Amount: a.ours.Amount, Currency: "KRW", State: sim.Paid})
	if a.sureOfNext {
		a.putPayment(a.ours, fields)
		return
	}
	// If the order has failed, and tieout finds this approval before it hears of the attempt, a person decides.
	isInReview := func(conflict []byte) bool { return bytes.Contains(conflict, []byte("approved_after_failed")) }
	a.putUnless(isInReview, paymentPath(a.ours), fmt.Sprintf(paymentBody, a.ours.Amount, fields))
}

func (a *abandoned) refundAtGateway() { a.gateway().RefundIfLeft(a.theirs.Ref, a.refund) }

func (a *abandoned) notify() { a.notifyOf(a.ours, a.notifications) }

func (a *abandoned) race(one, rival func()) {
	var both sync.WaitGroup
	both.Go(func() { a.sleep(a.delay - a.rivalDelay); one() })
	both.Go(func() { a.sleep(a.rivalDelay - a.delay); rival() })
	both.Wait()
}
