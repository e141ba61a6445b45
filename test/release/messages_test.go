package release_test

import (
	"slices"
	"strings"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

// storedMessages are the events and alerts that a release had not delivered.
type storedMessages struct {
	lastID int
	// Each event is its webhook id, a space and its body.
	events []string
	// facts are what the alerts must mention, however they are worded.
	facts []string
}

func readMessages(r *rig.Rig) storedMessages {
	return storedMessages{
		lastID: r.Int("SELECT max(id) FROM outbox"),
		events: column(r, "SELECT 'msg_' || uid || ' ' || body FROM outbox WHERE channel = 'events' AND delivered_at IS NULL"),
		// More than five alerts of one stream go out as a summary, which need not name each.
		facts: column(r, `
			WITH waiting AS (
				SELECT body::jsonb AS alert, count(*) OVER (PARTITION BY stream) AS together
				FROM outbox WHERE channel = 'alerts' AND delivered_at IS NULL)
			SELECT DISTINCT fact FROM waiting, coalesce(
				alert #>> '{review,evidence,rows,0,key}', alert #>> '{review,reference}', alert #>> '{pause,reason}',
				alert #>> '{handover,reason}', alert #>> '{outage,source}', alert #>> '{report,date}', alert #>> '{habit,gateway}',
				alert #>> '{discrepancies,0,subject}', alert #>> '{waiting,0,source}', alert ->> 'subject') AS fact
			WHERE together <= 5 AND fact <> ''`),
	}
}

func (m storedMessages) assertDelivered(r *rig.Rig) {
	r.T.Helper()
	r.Until("Slack and the producer are found to be up again", func() bool {
		r.Advance(time.Minute) // A source that has long been down is tried once a minute.
		return r.Count("outages") == 0
	})
	r.UntilCount(0, "outbox WHERE id <= $1 AND delivered_at IS NULL", m.lastID)

	var events []string
	for _, delivery := range r.Producer.Deliveries() {
		events = append(events, delivery.Header.Get("webhook-id")+" "+string(delivery.Body))
	}
	assert.Empty(r.T, missing(m.events, events), "these events did not arrive as they were stored")

	require.NotEmpty(r.T, m.facts)
	assert.Empty(r.T, slices.DeleteFunc(slices.Clone(m.facts), func(fact string) bool { return len(r.Alerts(fact)) > 0 }),
		"no alert mentions these:\n%s", strings.Join(r.Slack.Texts(), "\n\n"))
	// A field that was not read back shows as a zero time, or as a complaint of package fmt.
	assert.Empty(r.T, slices.Concat(r.Alerts("0001-01-01"), r.Alerts("%!")))
}
