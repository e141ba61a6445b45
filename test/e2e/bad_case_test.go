package e2e_test

import (
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

// failOn answers with a server error to the requests whose address or body has the text.
func failOn(faults *sim.Faults, text string) {
	faults.ChooseFault(func(request *http.Request) sim.Fault {
		body, _ := io.ReadAll(request.Body)
		if strings.Contains(request.URL.String()+string(body), text) {
			return sim.ServerError
		}
		return sim.NoFault
	})
}

// importOrders reports paid orders named prefix-0, prefix-1 and so on, for each prefix in turn.
func importOrders(r *rig.Rig, status string, counts ...orders) {
	var file strings.Builder
	file.WriteString("gateway,order_id,amount,currency,status\n")
	for _, some := range counts {
		for n := range some.count {
			orderID := fmt.Sprintf("%s-%d", some.prefix, n)
			atGateway(r, "toss", orderID, sim.Paid)
			fmt.Fprintf(&file, "toss,%s,48000,KRW,%s\n", orderID, status)
		}
	}
	r.Must("import", "payments", r.File(file.String()))
}

type orders struct {
	prefix string
	count  int
}

func TestOrdersThatAlwaysFailReachReviewsAndDelayNoOther(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Process("worker")
	failOn(&r.Gateways["toss"].Faults, "cursed")
	importOrders(r, "unknown", orders{"cursed", 50}, orders{"healthy", 5}, orders{"more-cursed", 50})
	r.UntilCount(5, "payments WHERE status = 'approved'")

	r.UntilCount(100, "reviews WHERE status = 'open' AND kind = 'unresolved_payment'")
	assert.Zero(t, r.Count("outbox WHERE stream = 'outage:toss'"))
	assert.Zero(t, r.Count("payments WHERE status = 'failed'"))
}

func TestEventsThatAlwaysFailBecomeDeadLettersAndDelayNoOther(t *testing.T) {
	r := newRig(t, tossOnly, `events: {ask_after: [0s, 200ms]}`).Start()
	failOn(&r.Producer.Faults, "cursed")
	importOrders(r, "approved", orders{"cursed", 100}, orders{"healthy", 20})
	r.UntilCount(20, "outbox WHERE channel = 'events' AND delivered_at IS NOT NULL")

	// Payments keep coming. A producer that takes no other event for seconds cannot be told from one that is down.
	more := 0
	r.Until("they are dead letters", func() bool {
		more++
		r.Put(paymentPath("toss", orderNumber(more)), facts(`"status":"approved"`))
		return r.Count("work WHERE source = 'events' AND dead_at IS NOT NULL AND NOT dead_in_outage") == 100
	})
	assert.Zero(t, r.Count("outbox WHERE stream = 'outage:events'"))
}

func TestProducerThatFailsEveryEventIsAnOutage(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Producer.SetFault(sim.ServerError)
	importOrders(r, "approved", orders{"order", 20})
	r.UntilAlert("events: not answering")
	assert.Zero(t, r.Count("work WHERE source = 'events' AND attempts > 0"))

	r.Producer.SetFault(sim.NoFault)
	r.UntilCount(20, "outbox WHERE channel = 'events' AND delivered_at IS NOT NULL")
}

func TestLongRetryAfterIsAnOutageThatIsAnnouncedShownAndProbed(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Gateways["toss"].SetFault(sim.ComeBackTomorrow)
	importUnknown(r, "toss", 1, sim.Paid)
	assert.Contains(t, r.UntilAlert("toss: not answering"), "asks us to wait for 24h")
	assert.Contains(t, r.Must("gateways"), "asks us to wait")
	assert.Len(t, r.Gateways["toss"].Calls(), 1)

	r.Gateways["toss"].SetFault(sim.NoFault)
	assert.Contains(t, r.Run("doctor").Stdout, "asks us to wait")
	r.Advance(time.Minute)
	untilStatus(r, "toss", orderNumber(0), payment.Approved)
	r.UntilAlert("toss: answers again")
}

func TestRateLimitThatNeverEndsIsAnOutage(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Gateways["toss"].SetFault(sim.RateLimit)
	importUnknown(r, "toss", 1, sim.Paid)
	r.UntilCount(1, "work WHERE faults > 0")
	r.Advance(6 * time.Minute)
	r.UntilAlert("toss: not answering")
}

func TestOutageEndsAfterAllItsReviewsWereDecided(t *testing.T) {
	r := newRig(t, `gateways: {toss: {outage_after: 2}}`).Start()
	r.Gateways["toss"].SetFault(sim.ServerError)
	importUnknown(r, "toss", 1, sim.Paid)
	r.UntilCount(1, "outages")
	r.Advance(25 * time.Hour)
	r.Decide(r.UntilReview(books.UnresolvedPayment), books.MarkSucceeded)

	r.Gateways["toss"].SetFault(sim.NoFault)
	r.Advance(time.Minute)
	r.UntilAlert("toss: answers again")
	assert.Zero(t, r.Count("outages"))
}

func TestOutageThatHoldsNothingBackAndCannotBeCheckedIsForgotten(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Exec(`INSERT INTO outages VALUES ('events', 'unavailable', 'HTTP 500', $1, $1)`, r.Now())
	r.UntilCount(0, "outages")
	assert.Zero(t, r.Count("outbox"), "the producer has not answered")
}

func TestOneAnswerInAnOutageDoesNotBlameTheCasesForTheNext(t *testing.T) {
	r := newRig(t, tossOnly, `events: {ask_after: [0s, 200ms]}`).Start()
	var answersNext atomic.Bool
	r.Producer.ChooseFault(func(*http.Request) sim.Fault {
		if answersNext.Swap(false) {
			return sim.NoFault
		}
		return sim.ServerError
	})
	importOrders(r, "approved", orders{"order", 20})
	r.UntilCount(1, "outages")
	// A call that began before the outage cannot end it, so none of those may get the one answer.
	r.UntilCount(0, "work WHERE source = 'events' AND queued")
	answersNext.Store(true)
	r.UntilAlert("events: answers again")
	r.UntilCount(1, "outages")

	r.Producer.SetFault(sim.NoFault)
	r.UntilCount(20, "outbox WHERE channel = 'events' AND delivered_at IS NOT NULL")
}

// untilUnchecked moves the clock past the waits between failed inquiries.
func untilUnchecked(r *rig.Rig) books.Review {
	r.Until("it is in review", func() bool {
		r.Advance(5 * time.Second)
		return r.Count("reviews WHERE kind = 'unchecked_withdrawal'") == 1
	})
	return r.UntilReview(books.UncheckedWithdrawal)
}

// failInquiries has the bank fail every request about the one withdrawal, whose seller can pay again.
func failInquiries(r *rig.Rig) {
	var bankRef string
	require.NoError(r.T, r.DB.QueryRowContext(r.T.Context(), "SELECT bank_ref FROM withdrawals").Scan(&bankRef))
	failOn(&r.Bank.Faults, bankRef)
	r.Bank.Open(banksim.Account(1), 50000)
}

func TestAcceptedUncheckedWithdrawalIsStillAskedAboutBeforeTheNextDebit(t *testing.T) {
	for name, recovers := range map[string]bool{"and the bank has it": true, "and still gets no answer": false} {
		t.Run(name, func(t *testing.T) {
			r := failedThoughPaid(t, 150*time.Minute)
			failInquiries(r)
			r.Advance(24 * time.Hour)
			r.Decide(untilUnchecked(r), books.Accept)
			if recovers {
				r.Bank.SetFault(sim.NoFault)
				collect(r)
				r.UntilReview(books.LateSuccess)
				assert.Len(t, r.Bank.Debits(), 1)
				return
			}
			r.Must("collect")
			r.Until("the advance is debited, as was decided", func() bool {
				r.Advance(time.Second)
				return len(r.Bank.Debits()) == 2
			})
		})
	}
}

func TestDoubtfulWithdrawalThatTheBankCannotBeAskedAboutOpensAReview(t *testing.T) {
	for name, withRecheck := range map[string]bool{"when it is asked about again": true, "before its replacement": false} {
		t.Run(name, func(t *testing.T) {
			r := failedThoughPaid(t, 100*time.Hour)
			failInquiries(r)
			if !withRecheck {
				r.Exec("DELETE FROM work WHERE kind = 'collection:recheck'")
			}
			r.Advance(24 * time.Hour)
			if !withRecheck {
				r.Must("collect")
			}
			review := untilUnchecked(r)
			collect(r)
			assert.Len(t, r.Bank.Debits(), 1)

			r.Decide(review, books.BookOutside)
			assertBooksEqualBank(r)
		})
	}
}
