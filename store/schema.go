package store

import (
	"context"
	"fmt"
	"strings"

	"github.com/jackc/pgx/v5"
)

// searchPath lets a session see the schema and no other, so that a table of the company's is never taken for ours.
func (c *connector) searchPath() string {
	if c.schema == "" {
		return ""
	}
	return "; SET search_path = " + pgx.Identifier{c.schema}.Sanitize()
}

// checkSearchPath stands in for it behind a pooler, where a session keeps no setting of ours.
func (c *connector) checkSearchPath(ctx context.Context, connection *pgx.Conn) error {
	if c.schema == "" {
		return nil
	}
	var path string
	if err := connection.QueryRow(ctx, `SHOW search_path`, pgx.QueryExecModeExec).Scan(&path); err != nil {
		return err
	}
	if strings.Trim(path, `"`) != c.schema {
		return fmt.Errorf("database_schema: behind a pooler the role must set it. Run ALTER ROLE %s SET search_path = %s, and reconnect the pooler",
			pgx.Identifier{connection.Config().User}.Sanitize(), c.schema)
	}
	return nil
}

// createSchema makes the configured schema if it is missing. It does not start a second, empty set of books by a slip.
func (db *DB) createSchema(tx *Tx) error {
	schema := db.config.Schema
	if schema == "" {
		return nil
	}
	exists, err := One[bool](tx, `SELECT EXISTS (SELECT FROM pg_namespace WHERE nspname = ?)`, schema)
	if err != nil || exists {
		return err
	}
	elsewhere, err := All[string](tx, `SELECT nspname::text FROM pg_proc JOIN pg_namespace n ON n.oid = pronamespace WHERE proname = 'database_identity'`)
	if err != nil {
		return err
	}
	if len(elsewhere) > 0 {
		return fmt.Errorf("nothing was changed: tieout's tables are in the schema %s, and database_schema does not move them. "+
			"To start a second set of books, create the schema %s first", elsewhere[0], schema)
	}
	if _, err := tx.Exec(`CREATE SCHEMA ` + pgx.Identifier{schema}.Sanitize()); err != nil {
		return fmt.Errorf("create the schema %[1]s, or have an administrator run CREATE SCHEMA %[1]s AUTHORIZATION with our role: %[2]w", schema, err)
	}
	return nil
}
