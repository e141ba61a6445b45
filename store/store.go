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

	"gorm.io/driver/postgres"
	"gorm.io/gorm"
	"gorm.io/gorm/logger"

	"github.com/tieout/tieout/internal/books"
)

// Config is what all subjects need to know.
type Config struct {
	URL         string
	Connections int
	// Schema holds all tables. If it is empty, the first of the role's search_path does.
	Schema string
	// Events says whether anyone listens for events. Without a listener none are written.
	Events bool
	// FeedOnly says that they are only read from the feed, and not delivered.
	FeedOnly       bool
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

	connector *connector
	lockWaits *lockWaits
	observer  Observer
}

// Open prepares a pool of connections. The first query connects.
func Open(config Config) (*DB, error) {
	keys, err := newKeyring(config.Keys)
	if err != nil {
		return nil, err
	}
	connector := &connector{schema: config.Schema}
	pool, err := connector.open(config)
	if err != nil {
		return nil, err
	}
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
	return &DB{Keys: keys, gorm: db, pool: pool, config: config, connector: connector, lockWaits: newLockWaits(config.Connections)}, nil
}

// Close closes the connections.
func (db *DB) Close() error { return db.pool.Close() }

// Ping checks that the database answers.
func (db *DB) Ping(ctx context.Context) error { return db.pool.PingContext(ctx) }

// Now is the time by the clock that every rule uses.
func (db *DB) Now() time.Time { return books.Instant(db.config.Now()) }
