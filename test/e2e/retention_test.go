package e2e_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

// pruneAfter moves the clock on, and waits for that day's pruning.
func pruneAfter(r *rig.Rig, days int) {
	r.T.Helper()
	r.UntilIdle()
	r.Advance(time.Duration(days) * 24 * time.Hour)
	r.UntilCount(1, "periods WHERE kind = $1 AND subject = $2", books.PruneWork, r.Now().In(rig.Seoul).Format(time.DateOnly))
	r.UntilCount(0, "work WHERE kind = $1", books.PruneWork)
}

func settleByNotification(r *rig.Rig, orderID string) {
	r.T.Helper()
	atGateway(r, "toss", orderID, sim.Paid)
	notify(r, "toss", orderID)
	r.Put(paymentPath("toss", orderID), facts())
	untilStatus(r, "toss", orderID, payment.Approved)
}

func TestRetentionRemovesOldEvidenceAndNeverTheJournalOrDecisions(t *testing.T) {
	r := newRig(t, tossOnly).Start()
	r.Decide(handedOver(r, "order-decided"), books.MarkSucceeded)
	handedOver(r, "order-in-review")
	settleByNotification(r, order)
	const events = "outbox WHERE channel = 'events'"

	pruneAfter(r, 89)
	inquiries, journal := r.Count("inquiries"), r.Count("journal")
	assert.Equal(t, 1, r.Count("notifications"))
	assert.NotZero(t, r.Count(events))

	pruneAfter(r, 2)
	assert.Zero(t, r.Count("notifications"))
	assert.Zero(t, r.Count(events))
	assert.Zero(t, r.Count("inquiries WHERE answer IS NULL"))

	pruneAfter(r, 310)
	assert.Zero(t, r.Count("inquiries WHERE (answer IS NOT NULL) <> (reference = 'order-in-review')"), "only an open review keeps its answers")
	assert.Equal(t, inquiries, r.Count("inquiries WHERE code <> ''"))
	assert.Equal(t, []int{4, 4, 1}, []int{journal, r.Count("journal"), r.Count("decisions")})
	r.Must("verify")
}

func TestRetentionKeepsWhatIsUndeliveredAndAllThatIsSetToZero(t *testing.T) {
	r := newRig(t, tossOnly, `{retention: {answers: 0s, notifications: 0s, delivered: 24h}, events: {ask_after: [0s]}}`)
	r.Producer.SetStatus(http.StatusBadRequest)
	r.Start()
	settleByNotification(r, order)
	pruneAfter(r, 500)
	assert.Equal(t, 1, r.Count("outbox WHERE channel = 'events' AND delivered_at IS NULL"))
	assert.Equal(t, 1, r.Count("notifications"))
	assert.Zero(t, r.Count("inquiries WHERE answer IS NULL"))
}
