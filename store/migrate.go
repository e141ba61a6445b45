package store

import (
	"context"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
	"github.com/pressly/goose/v3/database"
	"github.com/pressly/goose/v3/lock"

	"github.com/tieout/tieout/internal/phrase"
)

const (
	versionTable = "tieout_db_version"
	// Versions up to lastShared were kept under goose's default name, which the company's own migrations may use too.
	// That table is only ever read, so that an earlier release can be started again.
	sharedVersionTable = "goose_db_version"
	lastShared         = 8
)

//go:embed migrations/*.sql
var migrationFiles embed.FS

// Migrate brings the schema up to date, and returns the names of the migrations that it applied. If a name that it
// needs is taken, it makes nothing.
func (db *DB) Migrate(ctx context.Context) (applied []string, err error) {
	// A session's lock does not hold behind a pooler. So this transaction does nothing but hold the lock, while the
	// migrations run on a second connection. The key is the one that earlier releases take.
	err = db.Transact(ctx, func(tx *Tx) error {
		_, err := tx.Exec(`SELECT set_config('idle_in_transaction_session_timeout', '0', true), pg_advisory_xact_lock(?)`, lock.DefaultLockID)
		if err != nil {
			return err
		}
		if err := db.Transact(Lengthy(ctx), db.createSchema); err != nil {
			return err
		}
		if err := db.Transact(Lengthy(ctx), prepareMigration); err != nil {
			return err
		}
		applied, err = db.applyMigrations(ctx)
		return err
	})
	if err != nil {
		return nil, fmt.Errorf("migrate: %w", err)
	}
	return applied, nil
}

func (db *DB) applyMigrations(ctx context.Context) ([]string, error) {
	files, err := fs.Sub(migrationFiles, "migrations")
	if err != nil {
		return nil, err
	}
	provider, err := goose.NewProvider(goose.DialectPostgres, db.pool, files, goose.WithTableName(versionTable))
	if err != nil {
		return nil, err
	}
	results, err := provider.Up(ctx)
	if err != nil {
		// The cause is flattened, or Transact would take a migration that cannot succeed for a collision.
		return nil, errors.New(err.Error())
	}
	return Map(results, func(result *goose.MigrationResult) string { return result.Source.Path }), nil
}

// prepareMigration refuses a clash of names, and takes over the versions of an earlier release.
func prepareMigration(tx *Tx) error {
	migrations, err := readMigrations()
	if err != nil {
		return err
	}
	version, err := readVersion(tx, migrations)
	if err != nil {
		return err
	}
	if err := refuseClashes(tx, migrations, version.number); err != nil {
		return err
	}
	if !version.shared {
		return nil
	}
	versions, err := database.NewStore(database.DialectPostgres, versionTable)
	if err != nil {
		return err
	}
	if err := versions.CreateVersionTable(tx.ctx, tx.conn); err != nil {
		return err
	}
	_, err = tx.Exec(`INSERT INTO `+versionTable+` (version_id, is_applied, tstamp)
		SELECT version_id, true, min(tstamp) FROM `+sharedVersionTable+` WHERE version_id <= ? GROUP BY version_id ORDER BY version_id`,
		version.number)
	return err
}

type schemaVersion struct {
	number int64
	// shared says that only the table of an earlier release has it yet.
	shared bool
}

// readVersion is the one reader of the schema's version.
func readVersion(tx *Tx, migrations []migration) (schemaVersion, error) {
	own, err := One[bool](tx, `SELECT to_regclass(?) IS NOT NULL`, versionTable)
	if err != nil {
		return schemaVersion{}, err
	}
	if own {
		number, err := One[int64](tx, `SELECT coalesce(max(version_id), 0) FROM `+versionTable)
		return schemaVersion{number: number}, err
	}
	number, err := sharedVersion(tx, migrations)
	return schemaVersion{number: number, shared: number > 0}, err
}

// sharedVersion believes a version in the shared table only if that migration's tables are there, and those of all
// before it. A company's own migrations have the same numbers, but not the same tables.
func sharedVersion(tx *Tx, migrations []migration) (int64, error) {
	present, err := namesInSchema(tx)
	if err != nil || !present[object{"table", sharedVersionTable}.key()] {
		return 0, err
	}
	var version int64
	for _, m := range migrations[:lastShared] {
		if !m.hasTablesIn(present) {
			break
		}
		listed, err := One[bool](tx, `SELECT EXISTS (SELECT FROM `+sharedVersionTable+` WHERE version_id = ? AND is_applied)`, m.version)
		if err != nil {
			return 0, err
		}
		if !listed {
			break
		}
		version = m.version
	}
	return version, nil
}

// CheckSchema refuses a schema that is older than this program. A newer one passes, so that processes of the last
// release keep running while the next is rolled out.
func (db *DB) CheckSchema(ctx context.Context) error {
	migrations, err := readMigrations()
	if err != nil {
		return err
	}
	current, err := readVersion(db.On(ctx), migrations)
	if err != nil {
		return fmt.Errorf("read the schema's version: %w", err)
	}
	if needed := migrations[len(migrations)-1].version; current.number < needed {
		return phrase.New("the database's schema is at version %d and this program needs %d: run `tieout migrate`", current.number, needed)
	}
	return nil
}
