package store

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// Server is how PostgreSQL is set up, as our own sessions find it.
type Server struct {
	Major             int
	Fsync, Standby    bool
	SynchronousCommit string
	Clock             time.Time
}

// Server needs no schema.
func (db *DB) Server(ctx context.Context) (Server, error) {
	return One[Server](db.On(ctx), `
		SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('fsync')::boolean AS fsync,
			pg_is_in_recovery() AS standby, current_setting('synchronous_commit') AS synchronous_commit, clock_timestamp() AS clock`)
}

// ErrReadOnly says that the database answers, but would store nothing.
var ErrReadOnly = errors.New("PostgreSQL is read-only")

// CheckWritable returns [ErrReadOnly] for a standby, a database or role that is set to read only, and a role that may
// not write the journal. It needs no schema, and writes nothing.
func (db *DB) CheckWritable(ctx context.Context) error {
	cause, err := One[string](db.On(ctx), `SELECT CASE
		WHEN pg_is_in_recovery() THEN 'it is a standby'
		WHEN current_setting('transaction_read_only')::boolean THEN 'default_transaction_read_only is on'
		WHEN NOT has_table_privilege(to_regclass('journal'), 'INSERT') THEN 'our role may not write to our tables'
		ELSE '' END`)
	if err != nil || cause == "" {
		return err
	}
	return fmt.Errorf("%w: %s", ErrReadOnly, cause)
}

// CheckIdentity calls the function by which collection notices a restore, and without which it sends nothing.
func (db *DB) CheckIdentity(ctx context.Context) error {
	_, err := One[string](db.On(ctx), `SELECT database_identity()`)
	return err
}
