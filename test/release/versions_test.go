package release_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestMigrateCopiesTheReleasesVersionsAndLeavesItsTableForARollback(t *testing.T) {
	t.Parallel()
	r, _ := restore(t, "testdata/401af59/cutover")
	// The company has since used the same table for migrations of its own.
	r.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (7, true), (8, true), (20260301120000, true)`)
	const shared = `SELECT goose_db_version::text FROM goose_db_version ORDER BY id`
	before := column(r, shared)
	assert.Contains(t, r.Run("verify").Stderr, "at version 6 ")

	applied := r.Must("migrate")
	assert.NotContains(t, applied, "00006")
	assert.Contains(t, applied, "00007")
	assert.Equal(t, before, column(r, shared))
	assert.Equal(t, []string{"0", "1", "2", "3", "4", "5", "6"},
		column(r, `SELECT version_id FROM tieout_db_version JOIN goose_db_version USING (version_id, tstamp) ORDER BY 1`))

	r.Exec(`DROP TABLE goose_db_version`)
	assert.Equal(t, "the schema is up to date", r.Must("migrate"))
	r.Must("verify")
}

func TestMigrateFindsWhatMoneyHadRecoveredOfAWriteOff(t *testing.T) {
	t.Parallel()
	r, _ := restore(t, "testdata/401af59/live")
	// The release booked a repayment of 3,000 on an advance of 7,000 that was written off. Only the wallet tells.
	r.Exec(`UPDATE advances SET written_off_amount = 4000, collected_amount = 3000 WHERE id = 'a-written-off';
		INSERT INTO wallet (seller_id, advance_id, kind, amount, balance_after, available_after, created_at)
		VALUES ('s-written-off', 'a-written-off', 'write_off_reversal', 3000, 3000, 0, now())`)
	r.Must("migrate")
	assert.Equal(t, []string{"a-written-off 3000"}, column(r, `SELECT id || ' ' || recovered_amount FROM advances WHERE recovered_amount <> 0`))
}
