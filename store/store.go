// Package store keeps tieout's state in PostgreSQL. Each exported method is one transaction. It calls no adapter, no
// HTTP and no Redis.
//
// The package is not part of the offered Go API, and may change in any release.
package store

import (
	"cmp"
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
	"github.com/tieout/tieout/internal/books/debt"
	"github.com/tieout/tieout/internal/books/payment"
	"github.com/tieout/tieout/internal/books/recon"
)

const connectTimeout = 10 * time.Second

// A process that freezes inside a transaction must not keep a case locked for good. Compiling a query takes longer
// than running any of ours.
const sessionSettings = `SET idle_in_transaction_session_timeout = '30s'; SET jit = off`

// Config is what the store needs to know.
type Config struct {
	URL         string
	Connections int
	// Events says whether anyone listens for events. Without a listener none are written.
	Events bool
	// Gateways and Collection may be filled in after Open, and before the first use.
	Gateways   payment.Gateways
	Collection *debt.Rules
	// Bases holds the basis of each source that is reconciled, and QuietWhenTied those whose tied days are not announced.
	Bases          map[string]recon.Basis
	QuietWhenTied  map[string]bool
	SecondOperator books.SecondOperator
	// Keys encrypt bank credentials: the present key, then earlier ones.
	Keys [][]byte
	Now  func() time.Time
}

// Store is the database.
type Store struct {
	db     *gorm.DB
	pool   *sql.DB
	config Config
	keys   keyring

	// Every attempt begins with a claim and one of these reads.
	claims   gatherer[claim, books.Work]
	payments gatherer[books.WorkKey, payment.Payment]
	errands  gatherer[string, errandRow]
}

// Open prepares a pool of connections. The first query connects.
func Open(config Config) (*Store, error) {
	config.Collection = cmp.Or(config.Collection, &debt.Rules{Zone: books.DefaultZone()})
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
		// GORM's log would hold the values of statements.
		Logger: logger.Discard,
	})
	if err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	s := &Store{db: db, pool: pool, config: config, keys: keys}
	s.claims.query, s.payments.query, s.errands.query = s.makeClaims, s.readPayments, s.readErrands
	return s, nil
}

func prepareConnection(ctx context.Context, connection *pgx.Conn) error {
	connection.TypeMap().RegisterType(&pgtype.Type{
		Name: "timestamptz", OID: pgtype.TimestamptzOID, Codec: &pgtype.TimestamptzCodec{ScanLocation: time.UTC},
	})
	_, err := connection.Exec(ctx, sessionSettings)
	return err
}

// Close closes the connections.
func (s *Store) Close() error { return s.pool.Close() }

// Ping checks that the database answers.
func (s *Store) Ping(ctx context.Context) error { return s.pool.PingContext(ctx) }

// Now is the time by the clock that every rule uses.
func (s *Store) Now() time.Time { return books.Instant(s.config.Now()) }
