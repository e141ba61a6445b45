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
