package rig

import (
	"os/exec"
	"path/filepath"
	"regexp"

	"github.com/jackc/pgx/v5"
	"github.com/stretchr/testify/require"
)

// Comments, psql's own commands and the timeout settings differ between versions of PostgreSQL.
var unportableLine = regexp.MustCompile(`(?m)^(--.*|\\.*|SET \w+_timeout = 0;|)\n`)

// Dump returns the database as plain SQL that [Rig.Restore] can run on any supported PostgreSQL.
func (r *Rig) Dump() string {
	r.T.Helper()
	dump, err := exec.CommandContext(r.T.Context(), filepath.Join(postgres.Programs, "pg_dump"),
		"--no-owner", "--no-privileges", "--rows-per-insert=1000", "--dbname", r.DatabaseURL).Output()
	require.NoError(r.T, err)
	return unportableLine.ReplaceAllString(string(dump), "")
}

// Restore empties the database, schema included, and runs the dump in it. Call it before any process starts.
func (r *Rig) Restore(dump string) {
	r.T.Helper()
	// A dump changes its session's settings, so it gets a connection of its own.
	connection, err := pgx.Connect(r.T.Context(), r.DatabaseURL)
	require.NoError(r.T, err)
	defer connection.Close(r.T.Context())
	_, err = connection.Exec(r.T.Context(), "DROP SCHEMA public CASCADE; CREATE SCHEMA public;\n"+dump)
	require.NoError(r.T, err)
}
