//go:build record

package release_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/hibiken/asynq"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/internal/sim/banksim"
	"github.com/tieout/tieout/test/rig"
)

var liveConfig = []string{
	`{second_operator_above: {KRW: 1000000}, events: {ask_after: [0s, 10ms]}}`,
	`gateways: {toss: {}, portone: {notifies: [checkout], wait_for_notification: 10ms}}`,
	`gateways: {stripe: {outage_after: 1, give_up_after: 1h}, nicepay: {reconcile: {from: file, late_days: 0}}}`,
	`banks: {main: {ask_after: [20ms, 20ms, 30m], reconcile: {from: api, ignore: [{name: fees, text: 수수료}]}}}`,
	`collection: {bank: main, mode: live, max_run_total: 3000000}`,
}

// playLive plays three days of a system that collects. Slack and the producer go down early and stay down, so that
// their messages remain stored.
func playLive(t *testing.T) *scene {
	s := newScene(t, true, liveConfig...)
	signIn(s.Rig, "operator-1")
	s.loseSlackAndProducer()
	s.playPayments()
	s.playBadTasks()
	s.playAdjustments()
	s.playWithdrawals()
	s.playOutage()
	s.playNight()
	s.playReconciliation()
	s.stop["scheduler"]()
	s.SetTime(rig.At("2026-03-05 10:00:00"))
	s.leaveWork()
	s.leaveProposals()
	s.stop["server"]()
	return s
}

func (s *scene) atGateway(gateway, orderID string, amount int64, state sim.State) {
	s.Gateways[gateway].Put(sim.Payment{OrderID: orderID, Amount: amount, Currency: "KRW", State: state})
}

func (s *scene) report(gateway, orderID string, amount int, more string) {
	s.T.Helper()
	s.Put("/v1/payments/"+gateway+"/"+orderID, fmt.Sprintf(`{"amount":%d,"currency":"KRW"%s}`, amount, more))
}

func (s *scene) notify(gateway, orderID string) {
	s.T.Helper()
	require.NoError(s.T, s.Gateways[gateway].Notify(s.T.Context(), s.API.URL+"/notify/"+gateway, orderID))
}

func (s *scene) loseSlackAndProducer() {
	s.act("pause", "main", "--reason", "a trial of the switch")
	s.act("resume", "main")
	s.UntilIdle()
	s.Slack.SetStatus(http.StatusBadGateway)

	for n := range 20 {
		s.atGateway("portone", fmt.Sprint("silent-", n), 1000, sim.Paid)
		s.report("portone", fmt.Sprint("silent-", n), 1000, "")
	}
	s.untilAlert("notification_drift")
	s.UntilCount(0, "work WHERE source = 'events'")

	s.Producer.SetStatus(http.StatusUnprocessableEntity)
	s.report("toss", "event-refused", 48000, `,"status":"approved"`)
	s.untilAlert("dead_letter")
	s.Producer.SetStatus(http.StatusBadGateway)
}

func (s *scene) playPayments() {
	for _, p := range []struct {
		orderID, reported string
		amount            int64
		state             sim.State
	}{
		{"recovered", `,"origin":"recurring"`, 48000, sim.Paid},
		{"declined", "", 48000, sim.Failed},
		{"cancelled", `,"status":"cancelled"`, 48000, sim.Paid},
		{"refunded", `,"status":"approved"`, 48000, sim.Paid},
		{"decided", "", 48000, sim.Pending},
		{"unresolved", "", 48000, sim.Pending},
		{"other-amount", "", 4800, sim.Paid},
		{"paid-after-all", `,"status":"failed"`, 48000, sim.Paid},
		{"taken-back", `,"status":"approved"`, 48000, sim.Failed},
		{"lower-refund", `,"cancelled_amount":8000`, 48000, sim.Paid},
	} {
		s.atGateway("toss", p.orderID, p.amount, p.state)
		s.report("toss", p.orderID, 48000, p.reported)
	}
	s.Gateways["toss"].Refund("refunded", 8000, time.Time{})
	s.Gateways["toss"].Refund("lower-refund", 3000, time.Time{})
	for _, orderID := range []string{"refunded", "paid-after-all", "taken-back", "lower-refund"} {
		s.notify("toss", orderID)
	}
	s.atGateway("portone", "large", 2_000_000, sim.Pending)
	s.report("portone", "large", 2_000_000, "")
	s.Put("/v1/payments/stripe/dollars", `{"amount":1250,"currency":"USD","status":"approved","gateway_ref":"pi_1"}`)
	s.decideAs("unresolved_payment", "decided", decision{Action: "mark_succeeded", ProviderRef: "pay-7"}, "operator-1")
	s.settle()
}

func (s *scene) playBadTasks() {
	client := asynq.NewClientFromRedisClient(s.RedisClient)
	for queue, alert := range map[string]string{"gateway-toss": "bad_task", "gateway-misspelt": "unread_queue"} {
		_, err := client.Enqueue(asynq.NewTask("payment:report", []byte(`{"order_id":"no-amount"}`)), asynq.Queue(queue))
		require.NoError(s.T, err)
		s.untilAlert(alert)
	}
}

func (s *scene) playAdjustments() {
	s.grant("adjusted", 90000)
	s.Put("/v1/advances/a-adjusted/adjustments/1", `{"kind":"repayment","amount":10000,"reason":"by transfer"}`)
	s.Put("/v1/advances/a-adjusted/adjustments/2", `{"kind":"reduction","amount":5000,"reason":"goodwill"}`)
	s.Put("/v1/advances/a-adjusted/adjustments/3", `{"kind":"reschedule","due_on":"2026-04-01","reason":"agreed"}`)
	s.grant("written-off", 7000)
	s.Put("/v1/advances/a-written-off/adjustments/1", `{"kind":"write_off","reason":"insolvent"}`)
	s.grant("held", 8000)
	s.Put("/v1/sellers/s-held/hold", `{"reason":"in dispute"}`)
}

func (s *scene) playWithdrawals() {
	for i, name := range []string{"collected", "returned", "excess", "twice", "given-back", "unapplied"} {
		s.grant(name, 50000+1000*i)
	}
	s.grant("large", 2_000_000)
	s.Bank.Open(s.grant("no-funds", 11000), 100)
	s.Bank.Refuse(s.grant("closed", 12000), "415")
	// Nothing outside can make applying fail, so PostgreSQL refuses it for two advances until the dump is made.
	s.Exec(`CREATE FUNCTION injected() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'injected failure'; END $$;
		CREATE TRIGGER injected AFTER INSERT ON wallet FOR EACH ROW
		WHEN (NEW.amount < 0 AND NEW.advance_id IN ('a-unapplied', 'a-confirmed')) EXECUTE FUNCTION injected()`)
	s.collectWith(sim.NoFault, banksim.Behaviour{})
	s.UntilCount(6, "withdrawals WHERE state = 'applied'")
	s.Put("/v1/advances/a-excess/adjustments/1", `{"kind":"repayment","amount":30000,"reason":"by transfer"}`)
	s.Bank.Post(s.reference("twice"), 53000, s.Now())
	s.Bank.Return(s.reference("given-back"), s.Now())
	s.Bank.Post("이체수수료", -500, s.Now())

	s.grant("posted-late", 13000)
	s.collectWith(sim.NoFault, banksim.Behaviour{PostAfter: 24 * time.Hour})
	s.grant("unresolved", 14000)
	s.grant("doubtful", 15000)
	s.collectWith(sim.Drop, banksim.Behaviour{})
	s.grant("late", 16000)
	s.collectWith(sim.ActThenDrop, banksim.Behaviour{HiddenFor: 3 * time.Hour, PostAfter: 24 * time.Hour})
	s.UntilCount(3, "work WHERE kind = 'collection:confirm' AND attempts = 2 AND lease_until IS NULL")
	s.Advance(31 * time.Minute)
	for _, name := range []string{"doubtful", "late"} {
		s.decideAs("unresolved_withdrawal", s.reference(name), decision{Action: "mark_failed"}, "operator-1")
	}
}

func (s *scene) playOutage() {
	s.Gateways["stripe"].SetFault(sim.ServerError)
	s.atGateway("stripe", "in-outage", 9000, sim.Paid)
	s.report("stripe", "in-outage", 9000, "")
	s.UntilCount(1, "outages WHERE source = 'stripe'")
	s.Advance(61 * time.Minute)
	s.untilAlert("outage_hand_over")
	s.Gateways["stripe"].SetFault(sim.NoFault)
	s.atGateway("stripe", "after-outage", 9000, sim.Paid)
	s.report("stripe", "after-outage", 9000, "")
	s.Advance(2 * time.Minute)
	s.UntilCount(0, "payments WHERE gateway = 'stripe' AND status = 'unknown'")
}

// playNight lets a day pass in which the bank is paused and the books are damaged.
func (s *scene) playNight() {
	s.act("pause", "main", "--reason", "the bank announced maintenance")
	s.grant("dropped", 17000)
	s.act("collect")
	// No command damages the books, so a figure is changed by hand and then changed back.
	s.Exec("UPDATE sellers SET owed = owed + 1 WHERE id = 's-held'")
	s.Advance(25 * time.Hour)
	for _, kind := range []string{"broken_books", "reminder", "unsent"} {
		s.untilAlert(kind)
	}
	s.Exec("UPDATE sellers SET owed = owed - 1 WHERE id = 's-held'")
	untilReview(s.Rig, "unapplied_withdrawal", s.reference("unapplied"))
	untilReview(s.Rig, "late_success", s.reference("late"))
	s.act("resume", "main", "--reason", "the maintenance is over")
}

func (s *scene) playReconciliation() {
	const at = ",2026-03-03 09:00:00"
	s.Must("import", "payments", "--opening", csvFile(s.Rig, "gateway,currency,status,order_id,amount,approved_at",
		"nicepay,KRW,approved,tied,1000"+at, "nicepay,KRW,approved,only-ours,2000"+at,
		"nicepay,KRW,approved,differs,3000"+at, "nicepay,KRW,approved,our-name,4000"+at))
	s.act("statement", "import", "nicepay", "--from", "2026-03-03", "--currency", "KRW", csvFile(s.Rig,
		"reference,amount,occurred_at", "tied,1000"+at, "differs,3300"+at, "their-name,4000"+at,
		"only-theirs,5000"+at, "accepted,6000"+at))
	s.decideAs("missing_in_ledger", "accepted", decision{Action: "accept"}, "operator-1")
	s.decideAs("missing_in_ledger", "their-name", decision{Action: "pair", Partner: "our-name"}, "operator-1")
	s.settle()
	require.Equal(s.T, 1, s.Run("reconcile", "main", "--date", "2026-03-03").Status)
	require.Equal(s.T, 2, s.Run("reconcile", "nicepay", "--date", "2026-03-02").Status)
	s.untilAlert("incomplete")
}

// leaveWork stops the worker with work of every kind waiting.
func (s *scene) leaveWork() {
	s.grant("confirmed", 18000)
	s.collectWith(sim.NoFault, banksim.Behaviour{})
	s.UntilCount(2, "withdrawals WHERE state = 'confirmed'")
	s.UntilCount(1, "advances WHERE id = 'a-dropped' AND status = 'collected'")
	s.grant("sending", 19000)
	s.collectWith(sim.NoFault, banksim.Behaviour{InProgressFor: 20 * time.Minute})
	s.UntilCount(1, "work WHERE kind = 'collection:confirm' AND attempts = 2 AND lease_until IS NULL")
	s.stop["worker"]()
	s.Exec("DROP FUNCTION injected CASCADE")

	s.grant("planned", 20000)
	s.act("collect")
	s.act("pause", "main", "--reason", "before the upgrade")
	s.grant("approved-run", 3_000_000)
	s.act("collect")
	s.decideAs("run_above_limit", "2026-03-05", decision{Action: "approve"}, "operator-1", "operator-2")
	s.grant("waiting-run", 21000)
	s.act("collect")

	for _, orderID := range []string{"waiting", "notified", "unreported"} {
		s.atGateway("toss", orderID, 48000, sim.Paid)
	}
	s.report("toss", "waiting", 48000, "")
	s.report("toss", "notified", 48000, "")
	s.notify("toss", "notified")
	s.notify("toss", "unreported")
	s.act("statement", "import", "nicepay", "--from", "2026-03-04", "--currency", "KRW",
		csvFile(s.Rig, "reference,amount,occurred_at", "next-day,7000,2026-03-04 09:00:00"))
	s.Advance(61 * time.Minute)
	stop := s.Process("scheduler")
	s.UntilCount(3, "work WHERE source = 'books'")
	s.untilAlert("stalled")
	stop()
}

// leaveProposals leaves decisions that wait for a second operator, and a return that needed none.
func (s *scene) leaveProposals() {
	for _, name := range []string{"returned", "large"} {
		s.Bank.Return(s.reference(name), s.Now())
		s.Put("/v1/withdrawals/"+s.reference(name)+"/return", `{"reason":"disputed by the seller"}`)
	}
	s.decideAs("reported_return", s.reference("large"), decision{Action: "book_outside"}, "operator-1")
	paid := decision{Action: "mark_succeeded", OccurredAt: "2026-03-03T10:05:00+09:00", ProviderRef: "pay-8"}
	s.decideAs("unresolved_payment", "large", paid, "operator-1")
}
