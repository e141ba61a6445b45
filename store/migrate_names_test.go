package store_test

import (
	"bytes"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// companysVersions is the table that goose keeps for a company that has 20 migrations of its own.
const companysVersions = `CREATE TABLE public.goose_db_version (
		id serial PRIMARY KEY, version_id bigint NOT NULL, is_applied boolean NOT NULL, tstamp timestamp DEFAULT now());
	INSERT INTO public.goose_db_version (version_id, is_applied) SELECT generate_series(0, 20), true;`

func TestACompanysOwnVersionsAreNotTakenForOurs(t *testing.T) {
	r, db := open(t)
	r.Restore(companysVersions + `CREATE TABLE orders (id int)`)
	require.ErrorContains(t, db.DB.CheckSchema(t.Context()), "at version 0")

	assert.Contains(t, r.Must("migrate"), "applied 00001_frame.sql")
	require.NoError(t, db.DB.CheckSchema(t.Context()))
	assert.Zero(t, r.Count("payments"))
	assert.Equal(t, 21, r.Count("goose_db_version"), "theirs is left alone")
	assert.Equal(t, "the schema is up to date", r.Must("migrate"))
}

func TestAClashOfNamesIsRefusedBeforeAnythingIsMade(t *testing.T) {
	r, _ := open(t)
	r.Restore(companysVersions + `CREATE TABLE payments (id int); CREATE VIEW sellers AS SELECT 1; CREATE TYPE cutover AS ENUM ('a');
		CREATE FUNCTION database_identity() RETURNS int RETURN 1; CREATE FUNCTION journal() RETURNS int RETURN 1`)
	const relations = `pg_class WHERE relnamespace = 'public'::regnamespace`
	before := r.Count(relations)

	output := r.Run("migrate")
	assert.NotZero(t, output.Status)
	assert.Contains(t, output.Stderr, "(payments, sellers, database_identity(), cutover)")
	assert.Equal(t, before, r.Count(relations))

	r.Exec(`CREATE SCHEMA tieout`)
	r.Configure(`database_url: "` + r.DatabaseURL + `&search_path=tieout"`)
	r.Must("migrate")
	assert.Zero(t, r.Count("tieout.payments"), "a schema of its own is the way out")
}

// The names are read from the migrations' text, so a statement that is spelt another way would be missed.
func TestTheCheckForClashesKnowsEveryNameThatMigrationsMake(t *testing.T) {
	r, _ := open(t)
	r.Exec(`DROP TABLE tieout_db_version`)
	refusal := r.Run("migrate").Stderr
	assert.Positive(t, r.Count(`pg_class WHERE relname = 'payments'`))
	var missed string
	require.NoError(t, r.DB.QueryRowContext(t.Context(), `SELECT coalesce(string_agg(name, ' '), '') FROM (
			SELECT relname FROM pg_class c WHERE relnamespace = 'public'::regnamespace
				AND NOT EXISTS (SELECT FROM pg_depend WHERE objid = c.oid AND classid = 'pg_class'::regclass AND deptype = 'i')
			UNION SELECT proname FROM pg_proc WHERE pronamespace = 'public'::regnamespace) made (name)
		WHERE $1 !~ ('\m' || name || '\M')`, refusal).Scan(&missed))
	assert.Empty(t, missed)
}

func TestOnlyOneMigrationNamesTheAdoptersHook(t *testing.T) {
	paths, err := filepath.Glob("migrations/*.sql")
	require.NoError(t, err)
	var naming []string
	for _, path := range paths {
		text, err := os.ReadFile(path)
		require.NoError(t, err)
		if bytes.Contains(bytes.ToLower(text), []byte("on_wallet_change")) {
			naming = append(naming, filepath.Base(path))
		}
	}
	assert.Equal(t, []string{"00016_lending.sql"}, naming, "a later one could replace the adopter's own function")
}
