package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
)

// runRetries presses "Run all" once a queue has a task that waits for a retry.
func (v *visitor) runRetries(queue string) {
	v.r.T.Helper()
	v.r.Until("a task waits for a retry", func() bool {
		waiting, _ := v.r.Queues.ListRetryTasks(queue)
		return len(waiting) > 0
	})
	require.Equal(v.r.T, http.StatusOK, v.post("/queues/api/queues/"+queue+"/retry_tasks:run_all", nil).Status)
}

func TestRunningRetriesByHandDoesNotUseUpTheRechecksOfADoubtfulWithdrawal(t *testing.T) {
	r := failedThoughPaid(t, 8*time.Hour)
	operator := signedIn(r, "on-call", books.Operator)
	r.Advance(time.Hour)
	r.UntilCount(1, "work WHERE kind = 'collection:recheck' AND attempts = 1")
	for range 3 {
		asked := r.Count("inquiries")
		operator.runRetries("bank-main")
		r.UntilCount(asked+1, "inquiries")
		r.UntilIdle()
	}
	require.Equal(t, 1, r.Count("work WHERE kind = 'collection:recheck'"))

	r.Advance(6 * time.Hour)
	r.UntilReview(books.LateSuccess)
}
