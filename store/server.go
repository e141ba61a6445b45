package store

import (
	"context"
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

// CheckIdentity calls the function by which collection notices a restore, and without which it sends nothing.
func (db *DB) CheckIdentity(ctx context.Context) error {
	_, err := One[string](db.On(ctx), `SELECT database_identity()`)
	return err
}
