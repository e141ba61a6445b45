package e2e_test

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/tieout/tieout/handlers/api"
	"github.com/tieout/tieout/test/rig"
)

const feedOnly = "events: {}"

// withFeedOnly replaces the rig's section, which has a URL.
func withFeedOnly(t *testing.T, layers ...string) *rig.Rig {
	return newRig(t, append([]string{"events: null", feedOnly}, layers...)...)
}

// feedAfter reads to the end of the feed. It writes each event as its type and its order or advance.
func feedAfter(r *rig.Rig, cursor string) (events []string, next string) {
	r.T.Helper()
	for more := true; more; {
		page := rig.Get[api.Feed](r, "/v1/events?limit=200&cursor="+cursor)
		require.NotEmpty(r.T, page.Next)
		events, cursor, more = append(events, describe(r, page.Items)...), page.Next, page.More
	}
	return events, cursor
}

func describe(r *rig.Rig, events []api.Event) (described []string) {
	for _, event := range events {
		var data struct {
			OrderID string `json:"order_id"`
			ID      json.RawMessage
		}
		assert.NoError(r.T, json.Unmarshal(event.Data, &data))
		described = append(described, fmt.Sprint(event.Type, " ", data.OrderID, strings.Trim(string(data.ID), `"`)))
	}
	return described
}

func approve(r *rig.Rig, orderID string) {
	r.T.Helper()
	r.Put(paymentPath("toss", orderID), facts(`"status":"approved"`))
}

func assertGone(r *rig.Rig, cursor, cause string) {
	r.T.Helper()
	status, answer := r.Send(http.MethodGet, "/v1/events?cursor="+cursor, "")
	assert.Equal(r.T, http.StatusGone, status)
	assert.Contains(r.T, answer, cause)
}

func TestFeedHasWhatWebhooksHaveUnderTheSameID(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	approve(r, order)
	r.UntilIdle()
	delivery := r.Producer.Deliveries()[0]
	page := rig.Get[struct{ Items []json.RawMessage }](r, "/v1/events")
	require.Len(t, page.Items, 1)
	assert.JSONEq(t, fmt.Sprintf(`{"id":%q,%s`, delivery.Header.Get("webhook-id"), delivery.Body[1:]), string(page.Items[0]))
}

func TestFeedNeitherMissesNorWaitsForATransactionThatCommitsLate(t *testing.T) {
	r := withFeedOnly(t, tossOnly)
	r.Process("server")
	// The import has written its event, with the lowest id, when it stops at this lock.
	holder, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = holder.ExecContext(t.Context(), `SELECT pg_advisory_xact_lock(1), pg_current_xact_id()`)
	require.NoError(t, err)
	r.Exec(`CREATE FUNCTION stall() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
		CREATE TRIGGER stall AFTER INSERT ON outbox FOR EACH ROW WHEN (NEW.stream LIKE '%slow') EXECUTE FUNCTION stall()`)
	file := r.File("gateway,order_id,amount,currency,status\ntoss,slow,100,KRW,approved\n")
	imported := make(chan rig.Output, 1)
	go func() { imported <- r.Run("import", "payments", file) }()
	r.UntilCount(1, "pg_stat_activity WHERE datname = current_database() AND wait_event = 'advisory'")

	approve(r, "quick")
	events, cursor := feedAfter(r, "")
	assert.Equal(t, []string{"payment.approved quick"}, events)
	events, unmoved := feedAfter(r, cursor)
	assert.Empty(t, events)
	assert.Equal(t, cursor, unmoved)

	require.NoError(t, holder.Commit())
	require.Zero(t, (<-imported).Status)
	require.Equal(t, 1, r.Count("outbox WHERE stream LIKE '%slow' AND id = (SELECT min(id) FROM outbox)"))
	events, _ = feedAfter(r, cursor)
	assert.Equal(t, []string{"payment.approved slow"}, events)
	events, _ = feedAfter(r, "")
	assert.Equal(t, []string{"payment.approved quick", "payment.approved slow"}, events, "a later reader sees the same order")
}

func TestReadersOfTheFeedAgreeWhilePaymentsChangeAndAreDelivered(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	const payments = 40
	var writers errgroup.Group
	for n := range payments {
		writers.Go(func() error {
			for _, report := range []string{`"status":"approved"`, `"cancelled_amount":8000`, `"status":"cancelled"`} {
				if err := r.API.Call(t.Context(), http.MethodPut, paymentPath("toss", orderNumber(n)), facts(report), nil); err != nil {
					return err
				}
			}
			return nil
		})
	}
	writing, written := context.WithCancel(t.Context())
	var read [3][]string
	var readers sync.WaitGroup
	for i := range read {
		readers.Go(func() {
			var page api.Feed
			for last := false; !last || page.More; {
				last = writing.Err() != nil
				cursor := page.Next
				page = api.Feed{}
				if !assert.NoError(t, r.API.Call(t.Context(), http.MethodGet, "/v1/events?limit=7&cursor="+cursor, "", &page)) {
					return
				}
				read[i] = append(read[i], describe(r, page.Items)...)
			}
		})
	}
	assert.NoError(t, writers.Wait())
	written()
	readers.Wait()

	assert.Equal(t, read[0], read[1])
	assert.Equal(t, read[0], read[2])
	byOrder := map[string][]string{}
	for _, event := range read[0] {
		kind, orderID, _ := strings.Cut(event, " ")
		byOrder[orderID] = append(byOrder[orderID], kind)
	}
	for n := range payments {
		assert.Equal(t, []string{"payment.approved", "payment.refunded", "payment.cancelled"}, byOrder[orderNumber(n)])
	}
}

func TestFeedOnlyEventsAreNotDeliveredAndACursorBehindRetentionIsGone(t *testing.T) {
	r := withFeedOnly(t, tossOnly, `retention: {delivered: 48h}`).Start()
	_, ofEmpty := feedAfter(r, "")
	approve(r, "read")
	_, caughtUp := feedAfter(r, ofEmpty)
	assert.Zero(t, r.Count("work WHERE source = 'events'"))

	pruneAfter(r, 3)
	assert.Zero(t, r.Count("outbox WHERE channel = 'events'"))
	assertGone(r, ofEmpty, "retention")
	events, _ := feedAfter(r, caughtUp)
	assert.Empty(t, events, "a reader that had them all has lost nothing")

	approve(r, "never-read")
	pruneAfter(r, 3)
	approve(r, "kept")
	assertGone(r, caughtUp, "retention")
	events, _ = feedAfter(r, "")
	assert.Equal(t, []string{"payment.approved kept"}, events)
	assert.Empty(t, r.Producer.Calls())
	assert.NotContains(t, r.Run("doctor").Stdout, "events.secret")
}

func TestCursorFromBeforeARestoreIsGoneEvenOnceTheFeedHasGrownPastIt(t *testing.T) {
	r := withFeedOnly(t, tossOnly)
	stop := r.Process("server")
	approve(r, "in-the-backup")
	_, atBackup := feedAfter(r, "")
	backup := r.Dump()
	approve(r, "lost")
	_, ahead := feedAfter(r, atBackup)
	stop()
	r.Restore(backup)
	r.Process("server")

	assertGone(r, ahead, "restored")
	approve(r, "new-1")
	approve(r, "new-2")
	events, _ := feedAfter(r, atBackup)
	assert.Equal(t, []string{"payment.approved new-1", "payment.approved new-2"}, events)
	assertGone(r, ahead, "restored")
}

func TestFeedSaysThatNoEventsAreWritten(t *testing.T) {
	r := newRig(t, "events: null")
	r.Process("server")
	status, answer := r.Send(http.MethodGet, "/v1/events", "")
	assert.Equal(t, http.StatusConflict, status)
	assert.Contains(t, answer, feedOnly)
}
