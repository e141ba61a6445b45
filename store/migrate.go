package store

import (
	"context"
	"embed"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/lock"
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

func (db *DB) migrations() (*goose.Provider, error) {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return nil, err
	}
	locker, err := lock.NewPostgresSessionLocker()
	if err != nil {
		return nil, err
	}
	return goose.NewProvider(goose.DialectPostgres, db.pool, files, goose.WithSessionLocker(locker))
}

// Migrate brings the schema up to date, and returns the names of the migrations that it applied.
func (db *DB) Migrate(ctx context.Context) ([]string, error) {
	provider, err := db.migrations()
	if err != nil {
		return nil, err
	}
	results, err := provider.Up(ctx)
	if err != nil {
		return nil, fmt.Errorf("migrate: %w", err)
	}
	applied := make([]string, len(results))
	for i, result := range results {
		applied[i] = result.Source.Path
	}
	return applied, nil
}

// CheckSchema refuses a schema that is older than this program. A newer one passes, so that processes of the last
// release keep running while the next is rolled out.
func (db *DB) CheckSchema(ctx context.Context) error {
	provider, err := db.migrations()
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	needed := sources[len(sources)-1].Version

	var current int64
	migrated, err := One[bool](db.On(ctx), `SELECT to_regclass('goose_db_version') IS NOT NULL`)
	if migrated {
		current, err = One[int64](db.On(ctx), `SELECT coalesce(max(version_id), 0) FROM goose_db_version`)
	}
	if err != nil {
		return fmt.Errorf("read the schema's version: %w", err)
	}
	if current < needed {
		return fmt.Errorf("the database's schema is at version %d and this program needs %d: run `tieout migrate`", current, needed)
	}
	return nil
}
