package store

import (
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"

	"github.com/pressly/goose/v3"
)

// object is something in a schema that has a name.
type object struct{ Kind, Name string }

// key is equal for two objects that cannot both exist. Functions have names of their own, and all else shares one set.
func (o object) key() string {
	if o.Kind == "function" {
		return o.Name + "()"
	}
	return o.Name
}

type migration struct {
	version int64
	creates []object
}

var creation = regexp.MustCompile(
	`(?m)^CREATE (?:OR REPLACE |UNIQUE |UNLOGGED |MATERIALIZED )?(TABLE|INDEX|SEQUENCE|VIEW|TYPE|FUNCTION) (?:CONCURRENTLY )?(?:IF NOT EXISTS )?(\w+)`)

// readMigrations returns the migrations in their order.
func readMigrations() ([]migration, error) {
	paths, err := fs.Glob(migrationFiles, "migrations/*.sql")
	if err != nil {
		return nil, err
	}
	migrations := make([]migration, len(paths))
	for i, path := range paths {
		if migrations[i].version, err = goose.NumericComponent(path); err != nil {
			return nil, err
		}
		text, err := migrationFiles.ReadFile(path)
		if err != nil {
			return nil, err
		}
		for _, match := range creation.FindAllStringSubmatch(string(text), -1) {
			migrations[i].creates = append(migrations[i].creates, object{Kind: strings.ToLower(match[1]), Name: match[2]})
		}
	}
	return migrations, nil
}

func (m migration) hasTablesIn(present map[string]bool) bool {
	return !slices.ContainsFunc(m.creates, func(o object) bool { return o.Kind == "table" && !present[o.key()] })
}

// namesInSchema returns the keys of all that is in the schema in which migrations create.
func namesInSchema(tx *Tx) (map[string]bool, error) {
	objects, err := All[object](tx, `
		WITH ours AS (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
		SELECT 'table' AS kind, relname::text AS name FROM pg_class WHERE relnamespace IN (TABLE ours)
		UNION SELECT 'type', typname::text FROM pg_type WHERE typnamespace IN (TABLE ours)
		UNION SELECT 'function', proname::text FROM pg_proc WHERE pronamespace IN (TABLE ours)`)
	if err != nil {
		return nil, err
	}
	present := map[string]bool{}
	for _, o := range objects {
		present[o.key()] = true
	}
	return present, nil
}

// refuseClashes names all that the migrations after the version would create, and that someone else has made.
func refuseClashes(tx *Tx, migrations []migration, version int64) error {
	foreign, err := namesInSchema(tx)
	if err != nil {
		return err
	}
	var taken []string
	for _, m := range migrations {
		for _, o := range m.creates {
			if m.version > version && foreign[o.key()] {
				taken = append(taken, o.key())
			}
			// A later migration may replace what an earlier one made.
			delete(foreign, o.key())
		}
	}
	if len(taken) == 0 {
		return nil
	}
	remedy := "give tieout a database or a schema of its own, with database_schema"
	if version > 0 {
		remedy = "rename yours, or move them to another schema"
	}
	return fmt.Errorf("nothing was changed, because the database already has names that tieout needs (%s): %s", strings.Join(taken, ", "), remedy)
}
