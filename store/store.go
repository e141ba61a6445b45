// Package store keeps tieout's state in PostgreSQL. It has the connection, the transaction and the one write path, and
// what all subjects write: journal, outbox, work, reviews and audit log. Each subject has a package below it. None
// calls an adapter, HTTP or Redis.
//
// These packages are not part of the offered Go API, and may change in any release.
package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgtype"
	"github.com/jackc/pgx/v5/stdlib"
	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/tieout/tieout/internal/books"
)

const connectTimeout = 10 * time.Second

// A process that freezes inside a transaction must not keep a case locked for good. Compiling a query takes longer
// than running any of ours.
const sessionSettings = `SET idle_in_transaction_session_timeout = '30s'; SET jit = off`

// Config is what all subjects need to know.
type Config struct {
	URL         string
	Connections int
	// Events says whether anyone listens for events. Without a listener none are written.
	Events         bool
	SecondOperator books.SecondOperator
	// Keys encrypt bank credentials: the present key, then earlier ones.
	Keys [][]byte
	Now  func() time.Time
}

// DB is the database.
type DB struct {
	Keys Keyring

	gorm   *gorm.DB
	pool   *sql.DB
	config Config
}

// Open prepares a pool of connections. The first query connects.
func Open(config Config) (*DB, error) {
	keys, err := newKeyring(config.Keys)
	if err != nil {
		return nil, err
	}
	connection, err := pgx.ParseConfig(config.URL)
	if err != nil {
		// The parser's own message would repeat the URL.
		return nil, errors.New("database_url: not a PostgreSQL URL, or it names a certificate that cannot be read")
	}
	if connection.ConnectTimeout == 0 {
		connection.ConnectTimeout = connectTimeout
	}
	pool := stdlib.OpenDB(*connection, stdlib.OptionAfterConnect(prepareConnection))
	pool.SetMaxOpenConns(config.Connections)
	pool.SetMaxIdleConns(config.Connections)
	pool.SetConnMaxLifetime(time.Hour)

	db, err := gorm.Open(postgres.New(postgres.Config{Conn: pool}), &gorm.Config{
		SkipDefaultTransaction: true,
		DisableAutomaticPing:   true,
		// Every query names its columns, so that a running process bears a column that is added.
		QueryFields: true,
		// GORM's log would hold the values of statements.
		Logger: logger.Discard,
	})
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return &DB{Keys: keys, gorm: db, pool: pool, config: config}, nil
}

func prepareConnection(ctx context.Context, connection *pgx.Conn) error {
	connection.TypeMap().RegisterType(&pgtype.Type{
		Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	_, err := connection.Exec(ctx, sessionSettings)
	return err
}

// Close closes the connections.
func (db *DB) Close() error { return db.pool.Close() }

// Ping checks that the database answers.
func (db *DB) Ping(ctx context.Context) error { return db.pool.PingContext(ctx) }

// Now is the time by the clock that every rule uses.
func (db *DB) Now() time.Time { return books.Instant(db.config.Now()) }
