package e2e_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/store/months"
	"github.com/tieout/tieout/test/rig"
)

func postSuspense(r *rig.Rig, key string, amount int, moved string, booked time.Time) {
	r.T.Helper()
	_, err := r.DB.ExecContext(r.T.Context(), `INSERT INTO journal SELECT $1, account, '', sign * $2::bigint, 'KRW', 'manual', 'in', $1, '',
		$3::text::timestamptz, $4 FROM (VALUES ('interest', -1), ('suspense', 1)) line (account, sign)`, key, amount, moved, booked)
	require.NoError(r.T, err)
}

func TestMonthAtTheEndOfTheCalendarDoesNotClose(t *testing.T) {
	r := newRig(t, tossOnly)
	for _, month := range []string{"9999-12", "0000-01", "0026-02"} {
		assert.Contains(t, r.Run("close", month).Stderr, "not a month")
	}
	assert.Zero(t, r.Count("closes"))
}

func TestCloseKeepsWhatAProcessWithAFasterClockHasBooked(t *testing.T) {
	r := newRig(t, tossOnly)
	postSuspense(r, "found", 100, "2026-02-10", r.Now().Add(-time.Hour))
	postSuspense(r, "cleared", -100, "2026-02-11", r.Now().Add(5*time.Minute))
	before := trialBalance(r, "2026-02")
	r.Must("close", "2026-02")
	assert.Equal(t, before, trialBalance(r, "2026-02"))
}

func TestCloseByASlowerClockKeepsWhatTheCloseBeforeItHolds(t *testing.T) {
	r := newRig(t, tossOnly)
	postSuspense(r, "found", 100, "2026-01-10", r.Now().Add(2*time.Hour))
	r.Advance(3 * time.Hour)
	r.Must("close", "2026-01", "--carry", "--reason", "later")
	r.Advance(-3 * time.Hour)
	r.Must("close", "2026-02", "--carry", "--reason", "later")
	assert.Contains(t, trialBalance(r, "2026-02"), "suspense,,KRW,100,0,0,100")
}

func TestDayThatWasTiedBeforeALateEntryBlocksTheClose(t *testing.T) {
	r := newRig(t, tossFromFile)
	const noon = ",2026-02-28 12:00:00"
	book(r, "a,100"+noon)
	record(r, "toss", "2026-02-28", "2026-02-28", "a,100"+noon)
	reconcile(r, "toss", "2026-02-28", recon.Tied)
	assert.Empty(t, blockersOf(r, 0, "--dry-run"))
	r.Advance(time.Minute)
	book(r, "late,7"+noon)
	assert.Equal(t, []string{"days_not_tied 1 0"}, blockersOf(r, 1, "--dry-run"))
	record(r, "toss", "2026-02-28", "2026-02-28", "a,100"+noon, "late,7"+noon)
	reconcile(r, "toss", "2026-02-28", recon.Tied)
	assert.Empty(t, blockersOf(r, 0))
}

func TestCloseNeedsTheSourcesDayThatHoldsTheMonthsLastHours(t *testing.T) {
	r := newRig(t, `gateways: {toss: {reconcile: {from: file, timezone: Asia/Seoul, since: "2026-02-28"}}}`, "timezone: UTC")
	assert.Equal(t, []string{"days_not_tied 2 0"}, blockersOf(r, 1, "--dry-run"))
}

func TestManualEntriesToAnyFreeAccountLeaveTheBooksVerified(t *testing.T) {
	r := newRig(t, tossOnly)
	r.Process("server")
	book(r, "sales,100,2026-02-28 12:00:00")
	for _, account := range []books.Account{
		"sales", "payouts", "transfers", "reductions", "write_offs", "disputes", "fees", "fee_vat", "held", "opening",
	} {
		assert.Equal(t, http.StatusCreated, putEntry(r, string(account), "2026-02-10", account, "other", 5))
	}
	assert.Equal(t, http.StatusUnprocessableEntity, putEntry(r, "ancient", "0000-01-01", "sales", "other", 5))
	assert.Equal(t, http.StatusUnprocessableEntity, putEntry(r, "huge", "2026-02-10", "sales", "other", 1<<63-1))
	r.Must("verify")
}

func TestSecondOperatorsApprovalGivesUpBehindAPosting(t *testing.T) {
	r := newRig(t, tossOnly, `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	second := secondToken(r)
	postSuspense(r, "found", 100, "2026-02-10", r.Now().Add(-time.Hour))
	blockersOf(r, 1, "--carry", "--reason", "later", "--token", r.API.Token)
	posting, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = posting.ExecContext(t.Context(), "LOCK TABLE journal IN ROW EXCLUSIVE MODE")
	require.NoError(t, err)

	began := time.Now()
	assert.Equal(t, http.StatusServiceUnavailable, decideOpen(r, second, books.RequestedClose, books.Approve))
	assert.Less(t, time.Since(began), 3*time.Second, "every try holds all posting back")
	require.NoError(t, posting.Commit())
	assert.Equal(t, http.StatusOK, decideOpen(r, second, books.RequestedClose, books.Approve))
}

func TestImportThatEndsWhileACloseRunsAddsNothingThatTheCloseHasNotSeen(t *testing.T) {
	r := newRig(t, tossOnly)
	finishImport := importHeldBy(r, "payments")
	holder, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = holder.ExecContext(t.Context(), "LOCK TABLE closes IN SHARE MODE")
	require.NoError(t, err)
	closed := make(chan rig.Output)
	go func() { closed <- r.Run("close", "2026-02") }()
	r.UntilCount(1, "pg_locks WHERE NOT granted AND relation = 'closes'::regclass")
	finishImport()
	require.NoError(t, holder.Commit())
	require.Zero(t, (<-closed).Status)

	assert.Empty(t, workbookOf(r, "2026-02", 0)["Gateways' open items"])
	assert.NotContains(t, trialBalance(r, "2026-02"), "gateway")
}

func TestEveryProcessListsTheSameBlockersSoThatASecondOperatorCanApproveThem(t *testing.T) {
	const untied = `{adapter: file, settings: null, reconcile: {from: file, since: "2026-02-27"}}`
	r := newRig(t, fmt.Sprintf(`banks: {d: %s, b: %[1]s, e: %[1]s, a: %[1]s, c: %[1]s}`, untied), `second_operator_above: {KRW: 1000}`)
	r.Process("server")
	for range 5 {
		state := rig.RunJSON[months.State](r, 1, "close", "2026-02", "--carry", "--reason", "no files yet", "--token", r.API.Token)
		var sources []string
		for _, blocker := range state.Blockers {
			sources = append(sources, blocker.Source)
		}
		assert.Equal(t, []string{"a", "b", "c", "d", "e"}, sources)
	}
	assert.Equal(t, http.StatusOK, decideOpen(r, secondToken(r), books.RequestedClose, books.Approve))
}
