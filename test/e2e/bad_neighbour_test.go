package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/hibiken/asynq"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/tasks"
)

func TestWorkComesBackWhenRedisLosesOneKey(t *testing.T) {
	t.Run("pending", func(t *testing.T) {
		r := newRig(t, tossOnly)
		r.Process("scheduler")
		importUnknown(r, "toss", 3, sim.Paid)
		r.Until("all are queued", func() bool { return r.RedisClient.LLen(t.Context(), "asynq:{gateway-toss}:pending").Val() == 3 })
		require.NoError(t, r.RedisClient.Del(t.Context(), "asynq:{gateway-toss}:pending").Err())
		r.Process("worker")
		r.UntilCount(3, "payments WHERE status = 'approved'")
	})
	t.Run("retry", func(t *testing.T) {
		r := newRig(t, `gateways: {toss: {ask_after: [10ms, 1h]}}`).Start()
		importUnknown(r, "toss", 1, sim.Pending)
		r.Until("the retry is lost", func() bool { return r.RedisClient.Del(t.Context(), "asynq:{gateway-toss}:retry").Val() == 1 })
		atGateway(r, "toss", orderNumber(0), sim.Paid)
		r.Advance(time.Hour)
		untilStatus(r, "toss", orderNumber(0), payment.Approved)
	})
}

func TestWorkerWhoseClockIsFastAlertsAndFailsNothingByTime(t *testing.T) {
	r := newRig(t, `gateways: {toss: {not_found_after: {checkout: 10m}}}`)
	r.SetTime(time.Now())
	r.Must("import", "payments", r.File("gateway,order_id,amount,currency\ntoss,not-there-yet,48000,KRW\n"))
	importUnknown(r, "toss", 1, sim.Paid)
	r.Advance(15 * time.Minute)
	r.Start()

	assert.Regexp(t, "is 1[45] min ahead of the database's", r.UntilAlert("The clock of the worker"))
	untilStatus(r, "toss", orderNumber(0), payment.Approved)
	assert.Equal(t, "not-there-yet", r.UntilReview(books.UnresolvedPayment).Reference)
}

func TestReportWithNoRetriesThatMeetsADatabaseErrorIsAlertedAndTheLogIsNotFlooded(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	breakWrites(r, "INSERT ON payments")
	const reports = 100
	for n := range reports {
		enqueue(r, "gateway-toss", tasks.TypePaymentReport,
			`{"gateway":"toss","order_id":"`+orderNumber(n)+`","amount":1,"currency":"KRW"}`, asynq.MaxRetry(0))
	}
	r.UntilCount(reports, "outbox WHERE type = 'failed_task'")
	assert.Contains(t, r.UntilAlert("could not be stored and has no retries left"), "injected failure")
	assert.Less(t, strings.Count(r.Logs(), "injected failure"), reports/2)
}
