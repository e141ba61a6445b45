package e2e_test

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"

	"github.com/hibiken/asynq"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/tasks"
	"github.com/tieout/tieout/test/rig"
)

func enqueue(r *rig.Rig, queue, taskType, payload string, options ...asynq.Option) {
	r.T.Helper()
	_, err := asynq.NewClientFromRedisClient(r.RedisClient).Enqueue(asynq.NewTask(taskType, []byte(payload)), append(options, asynq.Queue(queue))...)
	require.NoError(r.T, err)
}

func TestPutIsIdempotentAndNamesWhatItRefuses(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	path := paymentPath("toss", order)
	for _, c := range []struct {
		path, body string
		status     int
		names      string
	}{
		{path, facts(), 201, `"unknown"`},
		{path, facts(), 200, `"unknown"`},
		{path, facts(`"status":"approved"`), 200, `"approved"`},
		{path, facts(), 200, `"approved"`},
		{path, `{"amount":1,"currency":"KRW"}`, 409, "amount"},
		{path, `{"amount":48000,"currency":"USD"}`, 409, "currency"},
		{paymentPath("toss", "a%2Fb%20%EC%A3%BC"), facts(), 201, "a/b 주"},
		{path, `{"amount":0,"currency":"KRW"}`, 422, "amount"},
		{path, `{"amount":1.5,"currency":"KRW"}`, 422, "amount"},
		{path, `{"amount":"48000","currency":"KRW"}`, 422, "amount"},
		{path, `{"amount":99999999999999999999,"currency":"KRW"}`, 422, "amount"},
		{path, `{"currency":"KRW"}`, 422, "amount"},
		{path, `{"amount":48000,"currency":"WON"}`, 422, "currency"},
		{path, facts(`"status":"paid"`), 422, "status"},
		{path, facts(`"statsu":"approved"`), 422, "statsu"},
		{path, facts(`"requested_at":"yesterday"`), 422, "requested_at"},
		{path, facts(`"cancelled_amount":48001`), 422, "cancelled_amount"},
		{paymentPath("tos", order), facts(), 422, "gateway"},
		{paymentPath("toss", "a%00b"), facts(), 422, "order_id"},
		{path, facts(`"gateway_ref":"` + strings.Repeat("x", 1<<20) + `"`), 413, ""},
	} {
		status, body := r.Send(http.MethodPut, c.path, c.body)
		assert.Equal(t, c.status, status, "%.80s: %s", c.body, body)
		assert.Contains(t, body, c.names)
	}
	assert.Equal(t, 48000, r.Balance(books.GatewayAccount, "toss"))
	response, err := r.API.Do(t.Context(), http.MethodGet, paymentPath("toss", "nothing"), "")
	require.NoError(t, err)
	assert.Equal(t, http.StatusNotFound, response.Status)
	assert.Equal(t, "application/problem+json", response.Header.Get("Content-Type"))
}

func TestReportThatContradictsTheBooksIsKeptUntilTheGatewayAgreesWithThem(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	atGateway(r, "toss", order, sim.Paid)
	r.Put(paymentPath("toss", order), facts(`"status":"approved"`))

	status, _ := r.Send(http.MethodPut, paymentPath("toss", order), facts(`"status":"failed"`))
	assert.Equal(t, http.StatusConflict, status)
	r.UntilReview(books.ApprovalTakenBack)
	r.Process("worker")
	r.UntilIdle()
	assert.Empty(t, r.Reviews())
	assert.Equal(t, payment.Approved, p(r, "toss", order).Status)
}

func TestReportedTaskIsStoredAndRecovered(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	atGateway(r, "toss", order, sim.Paid)
	options, err := asynq.ParseRedisURI(r.Redis.URL())
	require.NoError(t, err)
	client := tasks.NewClient(options)
	defer client.Close()

	report := tasks.PaymentReport{Gateway: "toss", OrderID: order, Amount: 48000, Currency: "KRW", Origin: tasks.Recurring, RequestedAt: r.Now()}
	require.NoError(t, client.ReportPayment(t.Context(), report))
	r.UntilCount(1, "payments WHERE status = 'approved' AND origin = 'recurring'")

	report.Currency = "won"
	require.ErrorContains(t, client.ReportPayment(t.Context(), report), "currency")
}

func TestBadTaskIsArchivedWithItsCauseAndAlertedNotRetried(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	bad := map[string]string{
		"amount":   `{"gateway":"toss","order_id":"order-1","amount":"much","currency":"KRW"}`,
		"currency": `{"gateway":"toss","order_id":"order-2","amount":1,"currency":"WON"}`,
		"gateway":  `{"gateway":"tos","order_id":"order-3","amount":1,"currency":"KRW"}`,
		"payload":  `not json`,
	}
	for field, payload := range bad {
		enqueue(r, "gateway-toss", tasks.TypePaymentReport, payload, asynq.TaskID("task-"+field))
	}
	enqueue(r, "gateway-toss", "payment:reprot", "{}", asynq.TaskID("task-type"))

	for _, task := range r.UntilArchived("gateway-toss", 5) {
		cause := strings.TrimPrefix(task.ID, "task-") + ": "
		assert.Contains(t, task.LastErr, cause)
		assert.Zero(t, task.Retried)
		assert.Contains(t, r.UntilAlert(task.ID), cause)
	}
	assert.Zero(t, r.Count("payments"))
}

func TestTasksInAQueueThatNobodyReadsAreAlerted(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	enqueue(r, "gateway-tos", tasks.TypePaymentReport, "{}")
	assert.Contains(t, r.UntilAlert("gateway-tos"), "nobody reads")
}

func TestImportReportsEveryBadRowAndStoresAllOrNothing(t *testing.T) {
	r := newRig(t, tossOnly)
	const good = "Order ID;Gateway;Amount;Currency;Status;Approved At\norder-1;toss;\"48,000\";krw;Approved;2026-03-02 23:59:59\n"

	refused := r.Run("import", "payments", r.File(good+"order-2;toss;many;KRW;;\norder-3;tos;5;KRW;;\norder-1;toss;7;KRW;;\n"))
	assert.Equal(t, 1, refused.Status, refused.Stderr)
	for _, cause := range []string{"row 3, Amount", "row 4, gateway", "row 5, amount"} {
		assert.Contains(t, refused.Stdout, cause)
	}
	assert.Zero(t, r.Count("payments"))

	assert.Equal(t, "1 rows stored, 1 of them new", r.Must("import", "payments", "--opening", r.File(good)))
	assert.Equal(t, "1 rows stored, 0 of them new", r.Must("import", "payments", r.File(good)))
	assert.Equal(t, 1, r.Count("journal WHERE amount = 48000 AND occurred_at = $1", rig.At("2026-03-02 23:59:59")))
	assert.Zero(t, r.Count("outbox"), "an opening import sends no events")
}

func TestEveryRouteNeedsATokenOfTheRightRole(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	var description struct {
		Paths map[string]map[string]struct{ Description string }
	}
	_, text := r.Send(http.MethodGet, "/openapi.json", "")
	require.NoError(t, json.Unmarshal([]byte(text), &description))
	require.NotEmpty(t, description.Paths)

	tokens := map[string]string{"nobody": "tieout_guessed"}
	for _, role := range []string{"producer", "viewer", "revoked"} {
		tokens[role] = r.Must("token", "create", role, "--role", strings.Replace(role, "revoked", "operator", 1))
		assert.Zero(t, r.Count("tokens WHERE strpos(tokens::text, $1) > 0", tokens[role]), "the token is stored in the clear")
	}
	r.Must("token", "revoke", "revoked")

	for template, methods := range description.Paths {
		path := strings.NewReplacer("{", "1", "}", "").Replace(template)
		producersOwn := regexp.MustCompile(`^/v1/(payments|sellers|advances|withdrawals|events)`).MatchString(path) &&
			!strings.HasSuffix(path, "/hold") && !strings.HasSuffix(path, "/return")
		for method := range methods {
			allowed := map[string]bool{"viewer": method == "get", "producer": producersOwn}
			for role, token := range tokens {
				r.API.Token = token
				status, _ := r.Send(strings.ToUpper(method), path, "{}")
				switch may, valid := allowed[role]; {
				case !valid:
					assert.Equal(t, http.StatusUnauthorized, status, "%s %s as %s", method, path, role)
				case !may:
					assert.Equal(t, http.StatusForbidden, status, "%s %s as %s", method, path, role)
				default:
					assert.NotContains(t, []int{http.StatusUnauthorized, http.StatusForbidden}, status, "%s %s as %s", method, path, role)
				}
			}
		}
	}
}
