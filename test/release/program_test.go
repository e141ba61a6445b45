package release_test

import (
	"encoding/json"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/hibiken/asynq"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/tasks"
	"github.com/tieout/tieout/test/rig"
)

// These differ from run to run, or are sentences for people.
var programLeeway = leeway{anyTime: true, keys: []string{
	"reference", "withdrawal", "bank_ref", "signature", "version", "next",
	"detail", "title", "message", "mend", "cause", "refusal", "last_result",
}}

func TestProgramWrittenAgainstAReleaseGetsTheSameAnswersAndEvents(t *testing.T) {
	t.Parallel()
	present := playProgram(t)
	eachRelease(t, func(t *testing.T, dir directory) {
		assertAnswersKept(t, decode[answers](t, dir.read(t, "program.json")), present, programLeeway)
	})
}

// task is what a producer in any language puts into Asynq.
type task struct {
	Type    string          `json:"type"`
	Queue   string          `json:"queue"`
	Payload json.RawMessage `json:"payload"`
}

func TestWorkerStoresTheTaskThatAReleaseEnqueued(t *testing.T) {
	t.Parallel()
	eachRelease(t, func(t *testing.T, dir directory) {
		released := decode[answers](t, dir.read(t, "program.json"))
		sent := decode[task](t, released["task"].Body)
		r := rig.New(t, `gateways: {toss: {}}`).Start()
		_, err := asynq.NewClientFromRedisClient(r.RedisClient).Enqueue(asynq.NewTask(sent.Type, sent.Payload), asynq.Queue(sent.Queue))
		require.NoError(t, err)
		r.UntilCount(1, "payments")
		const question = "GET /v1/payments/toss/by-task"
		assertAnswersKept(t, answers{question: released[question]}, answers{question: ask(r, question)}, programLeeway)
	})
}

// program uses a new installation as producers' and operators' programs do, and keeps what it is told.
// Steps may be added. A step that a release has recorded must stay as it is.
type program struct {
	*rig.Rig
	heard answers
}

func playProgram(t *testing.T) answers {
	p := program{heard: answers{}, Rig: rig.New(t,
		`gateways: {toss: {reconcile: {from: file, late_days: 0}}}`, `{banks: {main: {}}, collection: {bank: main, mode: live}}`)}
	p.enqueue()
	p.Start()
	p.reportPayments()
	p.decideReviews()
	p.collect()
	p.reconcile()
	p.keepEvents()
	p.compareWithOldBatch()
	p.cancelAndOffset()
	p.settleAndClose()
	return p.heard
}

func (p program) call(step, method, path, body string) {
	p.T.Helper()
	p.heard[step] = callRoute(p.Rig, method, path, body)
}

func (p program) run(step string, args ...string) {
	p.T.Helper()
	p.heard[step] = runCommand(p.Rig, args...)
}

func (p program) ask(question string) {
	p.T.Helper()
	p.heard[question] = ask(p.Rig, question)
}

func (p program) enqueue() {
	redis, err := asynq.ParseRedisURI(p.Redis.URL())
	require.NoError(p.T, err)
	client := tasks.NewClient(redis)
	defer client.Close()
	at := rig.At("2026-03-03 09:00:00")
	require.NoError(p.T, client.ReportPayment(p.T.Context(), tasks.PaymentReport{
		Gateway: "toss", OrderID: "by-task", Amount: 48000, Currency: "KRW", Status: tasks.Approved, Origin: tasks.Recurring,
		RequestedAt: at, ApprovedAt: at.Add(time.Second), GatewayRef: "pay-1", CancelledAmount: 8000, CancelledAt: at.Add(time.Minute),
	}))
	waiting, err := p.Queues.ListPendingTasks(tasks.GatewayQueue("toss"))
	require.NoError(p.T, err)
	require.Len(p.T, waiting, 1)
	p.heard["task"] = answer{Body: encode(p.T, task{waiting[0].Type, waiting[0].Queue, waiting[0].Payload})}
}

func (p program) reportPayments() {
	p.UntilCount(1, "payments")
	p.ask("GET /v1/payments/toss/by-task")
	const path = "/v1/payments/toss/order-1"
	p.call("report a payment", http.MethodPut, path, `{"amount":48000,"currency":"KRW","status":"approved"}`)
	p.call("report it again", http.MethodPut, path, `{"amount":48000,"currency":"KRW","status":"approved"}`)
	p.call("report another amount", http.MethodPut, path, `{"amount":1,"currency":"KRW"}`)
	p.call("report an invalid amount", http.MethodPut, path, `{"amount":-1,"currency":"KRW"}`)
	p.call("report its cancellation", http.MethodPut, path, `{"amount":48000,"currency":"KRW","status":"cancelled"}`)
	p.ask("GET /v1/payments/toss/no-such-order")
	p.ask("GET /healthz")
	p.ask("GET /readyz")
	p.ask("GET /metrics")
	const header = "gateway,order_id,amount,currency,status"
	p.run("import payments", "import", "payments", "--json", csvFile(p.Rig, header, "toss,imported,1000,KRW,failed"))
	p.run("import a bad row", "import", "payments", "--json", csvFile(p.Rig, header, "toss,bad,0,KRW,failed"))
}

func (p program) decideReviews() {
	var seen []review
	for n := range 3 {
		orderID := fmt.Sprint("unresolved-", n)
		p.Gateways["toss"].Put(sim.Payment{OrderID: orderID, Amount: 9000, Currency: "KRW", State: sim.Pending})
		p.Put("/v1/payments/toss/"+orderID, `{"amount":9000,"currency":"KRW"}`)
		seen = append(seen, untilReview(p.Rig, "unresolved_payment", orderID))
	}
	p.call("decide a review", http.MethodPost, fmt.Sprintf("/v1/reviews/%d/decision", seen[0].ID),
		fmt.Sprintf(`{"action":"mark_succeeded","reason":"paid","version":%d,"provider_ref":"pay-2"}`, seen[0].Version))
	p.call("decide several", http.MethodPost, "/v1/decisions", fmt.Sprintf(
		`{"action":"mark_failed","reason":"unpaid","reviews":[{"id":%d,"version":%d},{"id":%d,"version":%d}]}`,
		seen[1].ID, seen[1].Version, seen[0].ID, seen[0].Version))
	p.run("review decide", "review", "decide", fmt.Sprintf("%d@%d", seen[2].ID, seen[2].Version),
		"--action", "mark_failed", "--reason", "unpaid", "--by", "operator-1", "--json")
}

func (p program) collect() {
	for n, funds := range []int64{1_000_000, 0, 0} {
		p.call(fmt.Sprint("add seller ", n), http.MethodPut, fmt.Sprint("/v1/sellers/s-", n),
			fmt.Sprintf(`{"name":"Shop","currency":"KRW","limit":100000,"bank_account":%s}`, openAccount(p.Rig, n, funds)))
		p.call(fmt.Sprint("grant advance ", n), http.MethodPut, fmt.Sprint("/v1/advances/a-", n),
			fmt.Sprintf(`{"seller_id":"s-%d","amount":50000,"due_on":"2026-03-03"}`, n))
	}
	p.call("grant beyond the limit", http.MethodPut, "/v1/advances/a-9", `{"seller_id":"s-0","amount":50001,"due_on":"2026-03-03"}`)
	p.call("repay", http.MethodPut, "/v1/advances/a-0/adjustments/1", `{"kind":"repayment","amount":10000,"reason":"by transfer"}`)
	p.call("hold a seller", http.MethodPut, "/v1/sellers/s-2/hold", `{"reason":"in dispute"}`)
	p.ask("tieout collect --dry-run --json")
	p.ask("tieout collect --json")
	p.UntilIdle()
	p.ask("DELETE /v1/sellers/s-2/hold")
	p.call("reduce", http.MethodPut, "/v1/advances/a-2/adjustments/1", `{"kind":"reduction","amount":1000,"reason":"goodwill"}`)
	p.call("reschedule", http.MethodPut, "/v1/advances/a-2/adjustments/2", `{"kind":"reschedule","due_on":"2026-04-01","reason":"agreed"}`)
	p.call("write off", http.MethodPut, "/v1/advances/a-2/adjustments/3", `{"kind":"write_off","reason":"insolvent"}`)
	p.call("return a withdrawal", http.MethodPut, "/v1/withdrawals/"+latestWithdrawal(p.Rig, "a-0").Reference+"/return",
		`{"reason":"disputed by the seller"}`)
	p.ask("GET /v1/sellers/s-0/wallet")
	p.UntilIdle()
	p.ask("tieout doctor --json")
}

func (p program) reconcile() {
	p.Must("import", "payments", "--opening", csvFile(p.Rig, "gateway,currency,status,order_id,amount,approved_at",
		"toss,KRW,approved,tied,1000,2026-03-02 09:00:00", "toss,KRW,approved,differs,2000,2026-03-02 09:00:00"))
	statement := csvFile(p.Rig, "reference,amount,currency,occurred_at",
		"tied,1000,KRW,2026-03-02 09:00:00", "differs,2200,KRW,2026-03-02 09:00:00")
	p.run("statement show", "statement", "show", statement, "--json")
	p.run("statement import", "statement", "import", "toss", statement, "--date", "2026-03-02", "--json")
	p.UntilIdle()
	p.ask("tieout reconcile toss --date 2026-03-02 --json")
	p.ask("tieout reconcile toss --date 2026-03-02 --csv")
	p.ask("tieout reconcile toss --date 2026-03-01 --json")
}

// keepEvents keeps the first event of each type about each case.
func (p program) keepEvents() {
	p.UntilIdle()
	for _, delivery := range p.Producer.Deliveries() {
		event := decode[struct {
			Type string
			Data struct {
				ID        any
				OrderID   any `json:"order_id"`
				AdvanceID any `json:"advance_id"`
			}
		}](p.T, delivery.Body)
		for _, about := range []any{event.Data.ID, event.Data.OrderID, event.Data.AdvanceID} {
			step := fmt.Sprint("event ", event.Type, " of ", about)
			if _, seen := p.heard[step]; about != nil && !seen {
				p.heard[step] = answer{Body: delivery.Body}
			}
		}
	}
}

func (p program) compareWithOldBatch() {
	p.Rig = rig.New(p.T, `{banks: {main: {}}, collection: {bank: main, mode: cutover}}`)
	p.run("import sellers", "import", "sellers", "--json",
		csvFile(p.Rig, "id,name,currency,limit,fintech_use_num", "s-1,Shop,KRW,100000,100000000000000000000001"))
	p.run("import advances", "import", "advances", "--opening", "--json",
		csvFile(p.Rig, "id,seller_id,amount,due_on,collected_amount", "a-1,s-1,50000,2026-03-03,1000"))
	p.run("cutover compare", "cutover", "compare", "targets", "--date", "2026-03-03", "--json",
		csvFile(p.Rig, "advance_id,seller_id,amount", "a-1,s-1,50000"))
	p.run("cutover compare withdrawals", "cutover", "compare", "withdrawals", "--date", "2026-03-03", "--json",
		csvFile(p.Rig, "advance_id,amount,outcome", "a-1,49000,failed"))
	p.Must("cutover", "promote", "--force", "--reason", "agreed")
	p.ask("tieout cutover export targets --date 2026-03-04")
}
