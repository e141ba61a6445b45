package main

import (
	"fmt"
	"maps"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/drill/referee"
)

const (
	// Each gateway has this many abandoned approvals: two to cancel before the restores, and one after each.
	// The copy has the flags of all but the first.
	owedPerGateway, madeBeforeRestores = 4, 2
	owedPrefix                         = "order-owed-"
	owedAmount                         = 1000
)

// owedCancels are the cancels that the older copy of the database owes. The gateways let one more through in each act
// of the scene and drop the rest, so that a restored database always owes some that were made and some that were not.
type owedCancels struct {
	*stage
	requestedAt time.Time

	mutex sync.Mutex
	// allowed is how many of its cancels each gateway lets through.
	allowed int
	// requests counts the cancel requests of each order, dropped ones too.
	requests tally
}

func owedOrder(gateway string, number int) string {
	return fmt.Sprintf("%s%s-%d", owedPrefix, gateway, number)
}

// oweCancels reports abandoned approvals. No worker may be running.
func (s *stage) oweCancels() *owedCancels {
	o := &owedCancels{stage: s, allowed: madeBeforeRestores, requestedAt: time.Now(), requests: tally{}}
	for _, gateway := range gateways {
		s.Gateways[gateway].ChooseFault(func(request *http.Request) sim.Fault { return o.chooseFault(gateway, request) })
		for number := range owedPerGateway {
			order := owedOrder(gateway, number)
			s.Gateways[gateway].Put(sim.Payment{OrderID: order, Ref: attemptID(order, 1), Amount: owedAmount, Currency: "KRW", State: sim.Paid})
			if number == 0 {
				o.report(gateway, number, "")
			} else {
				o.report(gateway, number, flagged+saidApproved)
			}
		}
	}
	return o
}

// flagAfterTheCopy sends the flags that each restore will lose.
func (o *owedCancels) flagAfterTheCopy() {
	for _, gateway := range gateways {
		o.report(gateway, 0, flagged)
	}
}

func (o *owedCancels) report(gateway string, number int, more string) {
	order := referee.Payment{Gateway: gateway, OrderID: owedOrder(gateway, number), Amount: owedAmount}
	o.putPayment(order, nameAttempt(o.requestedAt, attemptID(order.OrderID, 1))+more)
}

func (o *owedCancels) chooseFault(gateway string, request *http.Request) sim.Fault {
	if !sim.IsCancel(request) {
		return sim.NoFault
	}
	order := orderOf(request)
	o.mutex.Lock()
	defer o.mutex.Unlock()
	o.requests[order]++
	for number := range o.allowed {
		if order == owedOrder(gateway, number) {
			return sim.NoFault
		}
	}
	return sim.Drop
}

func (o *owedCancels) requested() tally {
	o.mutex.Lock()
	defer o.mutex.Unlock()
	return maps.Clone(o.requests)
}

// expectPause requires that the cancels which were made are found by their lookups, and that the others are held.
func (o *owedCancels) expectPause(how string, before tally, messages int) error {
	const cancelWork = `SELECT count(*) FROM work WHERE kind = 'payment:cancel' AND dead_at IS NULL`
	quiet := func() bool { return maps.Equal(before, o.requested()) }
	o.watch(o.patience, cancelWork+` AND last_result IS DISTINCT FROM 'cancels are paused'`,
		func(busy int) bool { return busy == 0 || !quiet() })
	held, toHold := o.count(cancelWork+` AND last_result = 'cancels are paused'`), (owedPerGateway-o.allowed)*len(gateways)
	told := quiet() && o.toldOfRestore(messages, gateways...)
	if held != toHold || !quiet() || !told {
		return fmt.Errorf("%w: after a restore %s, %d of %d cancels were held; none was sent: %t; Slack was told: %t",
			errRed, how, held, toHold, quiet(), told)
	}
	fmt.Printf("After a restore %s, cancels paused: %d held, none sent, Slack told\n", how, held)
	return nil
}

// resume lets the cancels go, and requires that none which was made before the restore is sent again.
func (o *owedCancels) resume(before tally) error {
	o.mutex.Lock()
	made := o.allowed
	o.allowed++
	o.mutex.Unlock()
	for _, gateway := range gateways {
		o.command("resume", gateway, "--reason", "the producer has repeated its reports")
	}
	o.watch(o.patience, unfinished+` AND kind <> 'collection:withdraw'`, none)
	after := o.requested()
	for _, gateway := range gateways {
		for number := range made {
			if order := owedOrder(gateway, number); after[order] != before[order] {
				return fmt.Errorf("%w: after a resume, the cancel of %s was sent again", errRed, order)
			}
		}
	}
	if err := o.expectRefundedOnce(); err != nil {
		return err
	}
	fmt.Printf("After a resume, %d held cancels were made, and none of %d earlier ones was sent again\n", len(gateways), made*len(gateways))
	return nil
}

// expectRefundedOnce requires one whole refund of each payment that was let through, at its gateway and in the books.
// None may have been announced as approved.
func (o *owedCancels) expectRefundedOnce() error {
	for _, gateway := range gateways {
		for number := range o.allowed {
			payment, _ := o.Gateways[gateway].Payment(owedOrder(gateway, number))
			if len(payment.Refunds) != 1 || payment.Refunded() != owedAmount {
				return fmt.Errorf("%w: %s has %d refunds, of %d in all", errRed, payment.OrderID, len(payment.Refunds), payment.Refunded())
			}
		}
	}
	for _, event := range o.events.received() {
		if event.Type == "payment.approved" && strings.HasPrefix(event.Subject, owedPrefix) {
			return fmt.Errorf("%w: payment.approved was sent for %s, which is abandoned", errRed, event.Subject)
		}
	}
	booked := o.count(`SELECT count(*) FROM payments WHERE status = 'cancelled'
		AND order_id IN (SELECT reference FROM journal WHERE account = 'gateway' GROUP BY 1 HAVING sum(amount) = 0)`)
	if made := o.allowed * len(gateways); booked != made {
		return fmt.Errorf("%w: %d cancels were made, and %d are booked", errRed, made, booked)
	}
	return nil
}
