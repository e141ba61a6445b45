package rig

import (
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"
	"time"

	"github.com/hibiken/asynq"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
)

// Waits end as soon as their condition holds. This bound only turns a hang into a failure.
const patience = 90 * time.Second

// Until waits for a condition.
func (r *Rig) Until(what string, holds func() bool) {
	r.T.Helper()
	pause := 5 * time.Millisecond
	for deadline := time.Now().Add(patience); !holds(); pause = min(2*pause, 100*time.Millisecond) {
		require.True(r.T, time.Now().Before(deadline), "gave up waiting until %s", what)
		time.Sleep(pause)
	}
}

// Int runs a query for one number.
func (r *Rig) Int(query string, args ...any) (n int) {
	r.T.Helper()
	require.NoError(r.T, r.DB.QueryRowContext(r.T.Context(), query, args...).Scan(&n), query)
	return n
}

// Count counts the rows of "table WHERE condition".
func (r *Rig) Count(from string, args ...any) int {
	r.T.Helper()
	return r.Int("SELECT count(*) FROM "+from, args...)
}

// Exec runs a statement behind tieout's back.
func (r *Rig) Exec(statement string, args ...any) {
	r.T.Helper()
	_, err := r.DB.ExecContext(r.T.Context(), statement, args...)
	require.NoError(r.T, err, statement)
}

// UntilCount waits until "table WHERE condition" has that many rows.
func (r *Rig) UntilCount(want int, from string, args ...any) {
	r.T.Helper()
	r.Until(fmt.Sprint(want, " rows in ", from), func() bool { return r.Count(from, args...) == want })
}

// UntilIdle waits until no work is left but dead letters and what is due more than a few seconds from now.
func (r *Rig) UntilIdle() {
	r.T.Helper()
	r.Until("the work is done", func() bool {
		return r.Count("work WHERE dead_at IS NULL AND due_at < $1", r.Now().Add(10*time.Second)) == 0
	})
}

// Balance is the sum of an account's lines in the journal.
func (r *Rig) Balance(account books.Account, holder string) int {
	r.T.Helper()
	return r.Int("SELECT coalesce(sum(amount), 0) FROM journal WHERE account = $1 AND holder = $2", account, holder)
}

// Reviews lists the open reviews.
func (r *Rig) Reviews() []books.Review {
	r.T.Helper()
	return Get[struct{ Items []books.Review }](r, "/v1/reviews?status=open&limit=500").Items
}

// UntilReview waits for an open review of the kind, and returns the first.
func (r *Rig) UntilReview(kind books.ReviewKind) (review books.Review) {
	r.T.Helper()
	r.Until("a review of kind "+string(kind)+" is open", func() bool {
		reviews := r.Reviews()
		at := slices.IndexFunc(reviews, func(review books.Review) bool { return review.Kind == kind })
		if at >= 0 {
			review = reviews[at]
		}
		return at >= 0
	})
	return review
}

// Decide decides a review, which must succeed.
func (r *Rig) Decide(review books.Review, action books.Action) {
	r.T.Helper()
	require.NoError(r.T, r.API.Call(r.T.Context(), http.MethodPost, fmt.Sprintf("/v1/reviews/%d/decision", review.ID),
		fmt.Sprintf(`{"action":%q,"reason":"checked with the provider","version":%d}`, action, review.Version), nil))
}

// Alerts returns the messages to Slack that contain the text.
func (r *Rig) Alerts(text string) []string {
	return slices.DeleteFunc(r.Slack.Texts(), func(message string) bool { return !strings.Contains(message, text) })
}

// UntilAlert waits for a message to Slack that contains the text, and returns the first.
func (r *Rig) UntilAlert(text string) string {
	r.T.Helper()
	r.Until("Slack hears "+text, func() bool { return len(r.Alerts(text)) > 0 })
	return r.Alerts(text)[0]
}

// Events returns the types of the events that the producer got and that contain the text, in order and each once.
func (r *Rig) Events(text string) (types []string) {
	r.T.Helper()
	seen := map[string]bool{}
	for _, delivery := range r.Producer.Deliveries() {
		if id := delivery.Header.Get("webhook-id"); !seen[id] && strings.Contains(string(delivery.Body), text) {
			seen[id] = true
			var event struct{ Type string }
			require.NoError(r.T, json.Unmarshal(delivery.Body, &event))
			types = append(types, event.Type)
		}
	}
	return types
}

// Archived lists a queue's archive.
func (r *Rig) Archived(queue string) []*asynq.TaskInfo {
	r.T.Helper()
	archived, err := r.Queues.ListArchivedTasks(queue, asynq.PageSize(1000))
	if !errors.Is(err, asynq.ErrQueueNotFound) {
		require.NoError(r.T, err)
	}
	return archived
}

// UntilArchived waits until a queue's archive holds that many tasks.
func (r *Rig) UntilArchived(queue string, want int) []*asynq.TaskInfo {
	r.T.Helper()
	var archived []*asynq.TaskInfo
	r.Until(fmt.Sprint(want, " tasks are archived in ", queue), func() bool {
		archived = r.Archived(queue)
		return len(archived) == want
	})
	return archived
}
