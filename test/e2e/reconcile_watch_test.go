package e2e_test

import (
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/test/rig"
)

func TestMissedDaysAreCaughtUpInOrderAndEachGoodRunCallsTheHeartbeat(t *testing.T) {
	r := newRig(t)
	monitor := &sim.Inbox{}
	r.Configure(fmt.Sprintf(`gateways: {toss: {reconcile: {at: "06:00", since: "2026-02-27", heartbeat_url: %q}}}`, r.URL(monitor)))
	r.Start().Process("scheduler")
	r.UntilCount(4, "reconciliations WHERE result = 'tied'")
	r.UntilIdle()
	assert.Zero(t, r.Count("reconciliations a, reconciliations b WHERE a.day < b.day AND a.finished_at > b.finished_at"))
	assert.Len(t, monitor.Calls(), 4)

	r.SetTime(rig.At("2026-03-04 05:59:00"))
	r.UntilCount(1, "periods WHERE kind = 'books:verify' AND subject = '2026-03-04'")
	assert.Equal(t, 4, r.Count("periods WHERE source = 'toss'"))
	r.Advance(time.Minute)
	r.UntilAlert("toss, 2026-03-03: tied")
}

func TestFetchThatKeepsFailingIsOneAlertAndADeadLetter(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {at: "06:00", retry_after: [10ms, 10ms]}}}`)
	r.Gateways["toss"].SetFault(sim.ServerError)
	r.Start().UntilArchived("gateway-toss", 1)
	r.UntilIdle()
	assert.Len(t, r.Gateways["toss"].Calls(), 3)
	require.Len(t, r.Slack.Texts(), 1)
	assert.Contains(t, r.Slack.Texts()[0], "incomplete: the record could not be fetched whole")
}

func TestEmptyRecordOnADayWhenTheLedgerMovedIsOneAlertNotADifferencePerRow(t *testing.T) {
	r := newRig(t, tossFromAPI, `gateways: {toss: {reconcile: {late_days: 0}}}`)
	book(r, "order-1,100,2026-03-02 12:00:00", "order-2,100,2026-03-02 13:00:00")
	assert.Equal(t, recon.EmptyRecord, reconcile(r, "toss", yesterday, recon.Incomplete).Shortfall)
	assert.Equal(t, recon.DayNotOver, reconcile(r, "toss", today, recon.Incomplete).Shortfall)
	assert.Zero(t, r.Count("reviews"))
	assert.Equal(t, 1, r.Count("outbox"))
	assert.Len(t, reconcile(r, "toss", yesterday, recon.Differences, "--trust-empty").Differences, 2)
}

func TestMissingFileAlertsAtItsDeadlineAndAnImportRunsTheDay(t *testing.T) {
	r := newRig(t, tossFromFile, `gateways: {toss: {reconcile: {deadline: "12:00", since: "2026-03-02"}}}`).Start()
	r.SetTime(rig.At("2026-03-03 12:00:00"))
	r.UntilAlert("toss, 2026-03-02: incomplete: no statement covers the whole day")
	record(r, "toss", yesterday, yesterday, "lost,100,2026-03-02 12:00:00")
	r.UntilAlert("toss, 2026-03-02: 1 difference")
	assert.Len(t, r.Slack.Texts(), 2)

	r.SetTime(rig.At("2026-03-04 09:00:00"))
	assert.Contains(t, r.UntilAlert("still open"), "toss: 1 × at the provider, but not in the ledger, 100 KRW")
}

func TestDayWithNoRunByItsDeadlineIsNoticedWithoutAScheduler(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {at: "06:00", deadline: "09:00"}}}`)
	r.Process("worker")
	r.UntilAlert("toss, 2026-03-02: incomplete: no run has finished by its deadline")
}

func TestChangedBasisIsAnnouncedAndRowsThatBunchNameTheLikelyDrift(t *testing.T) {
	r := newRig(t, tossFromFile)
	lines := []string{"reference,amount,occurred_at,status,currency", "fine,1,2026-03-02 12:00:00,DONE,KRW"}
	ledger := []string{"fine,1,2026-03-02 12:00:00"}
	for n := range 8 {
		ledger = append(ledger, fmt.Sprintf("edge-%d,100,2026-03-02 23:%02d:00", n, 5+7*n))
		lines = append(lines, fmt.Sprintf("edge-%d,100,2026-03-02 23:%02d:00,SETTLED,KRW", n, 5+7*n))
	}
	book(r, ledger...)
	r.Must("statement", "import", "toss", r.File(strings.Join(lines, "\n")))
	reconcile(r, "toss", yesterday, recon.Tied)

	r.Configure(`gateways: {toss: {reconcile: {statuses: [DONE]}}}`)
	reconcile(r, "toss", yesterday, recon.Differences)
	r.Process("worker")
	alert := r.UntilAlert("8 differences")
	assert.Contains(t, alert, "All 8 unmatched rows fall in 23:00-24:00. The cut-off or the time zone may be wrong by up to 1 h.")
	assert.Contains(t, alert, "All 8 unmatched rows have the status SETTLED")
	assert.Contains(t, alert, `The basis has changed: statuses null → ["DONE"]`)
}
