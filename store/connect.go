package store

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"sync/atomic"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
)

const connectTimeout = 10 * time.Second

// A process that freezes inside a transaction must not keep a case locked for good. Compiling a query takes longer
// than running any of ours.
const (
	sessionSettings = `SET idle_in_transaction_session_timeout = '30s'; SET jit = off`
	// Behind a pooler a session is shared with others, so each transaction makes the same settings for itself.
	transactionSettings = `SELECT set_config('idle_in_transaction_session_timeout', '30s', true), set_config('jit', 'off', true)`
)

// A session that began read-only stays so after the database takes writes again, so it is kept only this long.
const (
	readOnlyLifetime = 2 * time.Second
	connectedAt      = "connected at"
)

// connector prepares connections, and finds out whether a pooler such as PgBouncer stands before the database.
type connector struct {
	schema string
	pooled atomic.Bool
}

func (c *connector) open(config Config) (*sql.DB, error) {
	connection, err := pgx.ParseConfig(config.URL)
	if err != nil {
		// The parser's own message would repeat the URL.
		return nil, errors.New("database_url: not a PostgreSQL URL, or it names a certificate that cannot be read")
	}
	if connection.ConnectTimeout == 0 {
		connection.ConnectTimeout = connectTimeout
	}
	pool := stdlib.OpenDB(*connection,
		stdlib.OptionBeforeConnect(c.configure), stdlib.OptionAfterConnect(c.prepare), stdlib.OptionResetSession(retireReadOnly))
	pool.SetMaxOpenConns(config.Connections)
	pool.SetMaxIdleConns(config.Connections)
	pool.SetConnMaxLifetime(time.Hour)
	return pool, nil
}

// configure does without named statements behind a pooler, where the next transaction may get another session.
func (c *connector) configure(_ context.Context, config *pgx.ConnConfig) error {
	if c.pooled.Load() && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return nil
}

func (c *connector) prepare(ctx context.Context, connection *pgx.Conn) error {
	connection.TypeMap().RegisterType(&pgtype.Type{
		Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	connection.PgConn().CustomData()[connectedAt] = time.Now()
	err := c.prepareSession(ctx, connection)
	if err != nil {
		_ = connection.Close(ctx)
	}
	return err
}

func (c *connector) prepareSession(ctx context.Context, connection *pgx.Conn) error {
	// PostgreSQL greets a client with its process id. A pooler makes one up.
	var process uint32
	if err := connection.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&process); err != nil {
		return err
	}
	if process == connection.PgConn().PID() {
		_, err := connection.Exec(ctx, sessionSettings+c.searchPath())
		return err
	}
	c.pooled.Store(true)
	if connection.Config().DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		// database/sql answers this by connecting again, and configure now knows better.
		return driver.ErrBadConn
	}
	return c.checkSearchPath(ctx, connection)
}

func retireReadOnly(_ context.Context, connection *pgx.Conn) error {
	session := connection.PgConn()
	if session.ParameterStatus("default_transaction_read_only") != "on" && session.ParameterStatus("in_hot_standby") != "on" {
		return nil
	}
	if since, _ := session.CustomData()[connectedAt].(time.Time); time.Since(since) > readOnlyLifetime {
		return driver.ErrBadConn
	}
	return nil
}
