package e2e_test

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tieout/tieout/test/rig"
)

func exportToday(r *rig.Rig) string {
	return r.Run("export", "journal", "--from", today, "--to", today).Stdout
}

// importHeldBy starts an import, and returns once it waits for a lock on the table.
func importHeldBy(r *rig.Rig, table string) (finish func()) {
	r.T.Helper()
	holder, err := r.DB.BeginTx(r.T.Context(), nil)
	require.NoError(r.T, err)
	_, err = holder.ExecContext(r.T.Context(), "LOCK TABLE "+table+" IN EXCLUSIVE MODE")
	require.NoError(r.T, err)
	file := r.File("gateway,order_id,amount,currency,status,approved_at\ntoss,late,100,KRW,approved,2026-02-02 12:00:00\n")
	imported := make(chan rig.Output)
	go func() { imported <- r.Run("import", "payments", file) }()
	r.Until("the import waits", func() bool { return r.Count("pg_locks WHERE NOT granted AND relation = to_regclass($1)", table) > 0 })
	return func() {
		require.NoError(r.T, holder.Commit())
		require.Zero(r.T, (<-imported).Status)
	}
}

func TestImportThatBeganBeforeMidnightAddsNothingToTheExportedDay(t *testing.T) {
	r := newRig(t, tossOnly)
	finish := importHeldBy(r, "payments")
	r.Advance(24 * time.Hour)
	exported := exportToday(r)
	finish()
	assert.Equal(t, exported, exportToday(r))
	assert.Contains(t, r.Must("export", "journal", "--from", "2026-03-04"), "2026-03-04T00:00:00+09:00")
}

func TestExportOfADayThatHasEndedWaitsForLinesThatAreNotCommittedYet(t *testing.T) {
	r := newRig(t, tossOnly)
	posting, err := r.DB.BeginTx(t.Context(), nil)
	require.NoError(t, err)
	_, err = posting.ExecContext(t.Context(), `INSERT INTO journal SELECT 'slow', account, '', amount, 'KRW', 'approval', 'in', 'slow', '', $1, $1
		FROM (VALUES ('sales', -1), ('suspense', 1)) line (account, amount)`, r.Now())
	require.NoError(t, err)
	assert.NotContains(t, exportToday(r), "slow", "a day that has not ended waits for nobody")

	r.Advance(24 * time.Hour)
	exported := make(chan string)
	go func() { exported <- exportToday(r) }()
	r.UntilCount(1, "journal_seal WHERE booked_from > final_until")
	book(r, "meanwhile,100,2026-03-02 12:00:00")
	require.NoError(t, posting.Commit())
	assert.Contains(t, <-exported, "slow")
}

func TestMonthIsExportedByTheDaysOnWhichItsMoneyMoved(t *testing.T) {
	r := newRig(t, tossOnly, `accounts: {gateway: "108", gateway/toss: "0108-1"}`)
	book(r, "january,50,2026-01-31 23:59:59", "a,100,2026-02-01 00:00:00,30,2026-02-28 23:59:59", "b,7,2026-02-01 08:00:00", "march,9,2026-03-01 00:00:00")
	lines := func(text string) []string { return strings.Fields(strings.TrimPrefix(text, "\ufeff")) }
	assert.Equal(t, []string{"account,holder,currency,opening,debits,credits,closing", "gateway,toss,KRW,50,107,30,127", "sales,,KRW,-50,30,107,-127"},
		lines(r.Must("export", "trial-balance", "--month", "2026-02")))

	vouchers := r.Run("export", "vouchers", "--month", "2026-02")
	assert.Equal(t, []string{
		"day,code,account,currency,debit,credit,belongs_to", "2026-02-01,0108-1,gateway,KRW,107,0,", "2026-02-01,sales,sales,KRW,0,107,",
		"2026-02-28,0108-1,gateway,KRW,0,30,", "2026-02-28,sales,sales,KRW,30,0,",
	}, lines(vouchers.Stdout))
	assert.Contains(t, vouchers.Stderr, "no code for sales")
	assert.Contains(t, r.Run("export", "vouchers", "--month", "2026-2").Stderr, "not a month")
}
