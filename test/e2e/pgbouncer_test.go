package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/internal/books/recon"
	"github.com/tieout/tieout/internal/sim"
	"github.com/tieout/tieout/store"
	"github.com/tieout/tieout/test/rig"
)

func TestEveryJobWorksBehindPgBouncerInTransactionMode(t *testing.T) {
	r := newRig(t, collecting, tossFromAPI)
	r.Restore("")
	const sessions = 3
	pooled := r.BehindPgBouncer(sessions)

	migrations := make(chan rig.Output, sessions+1)
	for range cap(migrations) {
		go func() { migrations <- r.Run("migrate") }()
	}
	var printed strings.Builder
	for range cap(migrations) {
		output := <-migrations
		require.Zero(t, output.Status, output.Stderr)
		printed.WriteString(output.Stdout)
	}
	assert.Equal(t, 1, strings.Count(printed.String(), "applied 00001"))

	r.Start()
	importUnknown(r, "toss", 20, sim.Paid)
	oneAdvance(r)
	collect(r)
	r.UntilCount(20, "payments WHERE status = 'approved'")
	r.UntilCount(1, "advances WHERE status = 'collected'")
	r.Advance(24 * time.Hour)
	for range 2 {
		assert.EqualValues(t, 20, reconcile(r, "toss", today, recon.Tied).Totals[0].Outside.Count)
	}
	assertBooksEqualBank(r)
	assert.Equal(t, []string{"postgres fsync", "redis persistence"}, diagnose(r).named("failed"))
	assert.NotContains(t, r.Logs(), "SQLSTATE")

	db, err := store.Open(store.Config{URL: pooled, Connections: 2, Now: r.Now})
	require.NoError(t, err)
	defer db.Close()
	const settings = `SELECT current_setting('idle_in_transaction_session_timeout') || ' ' || current_setting('lock_timeout')`
	ours, err := store.Change(t.Context(), db, func(tx *store.Tx) (string, error) { return store.One[string](tx, settings) })
	require.NoError(t, err)
	assert.Equal(t, "30s 200ms", ours, "a frozen process still loses its locks")

	neighbour, err := pgx.Connect(t.Context(), pooled+"&default_query_exec_mode=exec")
	require.NoError(t, err)
	defer neighbour.Close(t.Context())
	for range 2 * sessions {
		var theirs string
		require.NoError(t, neighbour.QueryRow(t.Context(), settings).Scan(&theirs))
		assert.Equal(t, "0 0", theirs, "nothing is left in a session that others share")
	}
}
