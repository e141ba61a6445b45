// Package access stores who may do what: tokens, users, their sign-ins, and the banks' credentials.
//
// The package is not part of the offered Go API, and may change in any release.
package access

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"gorm.io/gorm"

	"github.com/tieout/tieout/internal/books"
	"github.com/tieout/tieout/store"
)

// Store is the part of the database that guards the rest.
type Store struct {
	db      *store.DB
	callers *store.Group[[]byte, books.Identity]
}

// New returns the store.
func New(db *store.DB) *Store { return &Store{db: db, callers: store.NewBatchGroup(db, readCallers)} }

// digest is what is stored in place of a token. Tokens are long and random, so a fast hash is enough.
func digest(token string) store.Bytes {
	sum := sha256.Sum256([]byte(token))
	return sum[:]
}

// Register is the table of one sort of identity.
type Register string

// The sorts of identity.
const (
	Tokens Register = "tokens"
	Users  Register = "users"
)

// CreateToken stores a new API token's hash, and returns the token.
func (s *Store) CreateToken(ctx context.Context, identity books.Identity, who string) (string, error) {
	if err := identity.Check(books.Producer, books.Viewer, books.Operator); err != nil {
		return "", err
	}
	token := "tieout_" + rand.Text()
	return token, s.addIdentity(ctx, Tokens, identity, digest(token), who)
}

// AddUser stores a user of the console.
func (s *Store) AddUser(ctx context.Context, identity books.Identity, passwordHash, who string) error {
	if err := identity.Check(books.Viewer, books.Operator); err != nil {
		return err
	}
	return s.addIdentity(ctx, Users, identity, passwordHash, who)
}

func (s *Store) addIdentity(ctx context.Context, sort Register, identity books.Identity, hash any, who string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		added, err := tx.Exec(`INSERT INTO `+string(sort)+` (name, role, hash, created_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			identity.Name, identity.Role, hash, tx.Now)
		if err == nil && added == 0 {
			return books.Conflict("name", "%q is in use: revoke it first, or choose another", identity.Name)
		}
		if err != nil {
			return err
		}
		tx.Audit(who, string(sort)+".add", identity.Name, strings.Join(append([]string{string(identity.Role)}, identity.Gateways...), " "))
		if !identity.IsLimited() {
			return nil
		}
		return tx.Table(string(sort)).Where("hash = ?", hash).Update("gateways", tx.JSON(identity.Gateways)).Error
	})
}

type identityRow struct {
	Name      string
	Role      books.Role
	CreatedAt time.Time
	RevokedAt *time.Time
	Gateways  []string `gorm:"serializer:json"`
}

// identities starts a query of the register. Only tokens can be limited to gateways.
func (sort Register) identities(tx *store.Tx) *gorm.DB {
	columns := "name, role, created_at, revoked_at"
	if sort == Tokens {
		columns += ", gateways"
	}
	return tx.Table(string(sort)).Select(columns)
}

// Identities lists the tokens or the users, revoked ones too.
func (s *Store) Identities(ctx context.Context, sort Register) ([]books.Identity, error) {
	rows, err := store.Find[identityRow](sort.identities(s.db.On(ctx)).Order("name, created_at"))
	return store.Map(rows, func(r identityRow) books.Identity { return books.Identity(r) }), err
}

// Revoke ends a token or a user at once, and with a user the token of that name. seen is the identity's version, or zero.
func (s *Store) Revoke(ctx context.Context, sort Register, name string, seen int64, who string) error {
	return s.db.Transact(ctx, func(tx *store.Tx) error {
		latest, err := store.First[identityRow](sort.identities(tx).Where("name = ?", name).Order("revoked_at DESC").Clauses(store.ForChange))
		if err != nil {
			return err
		}
		if err := books.Identity(latest).CheckRevoke(seen); err != nil || latest.RevokedAt != nil {
			return err
		}
		if err := revoke(tx, sort, "name = ?", name, who); err != nil || sort == Tokens {
			return err
		}
		return revoke(tx, Tokens, "lower(name) = lower(?)", name, who)
	})
}

func revoke(tx *store.Tx, sort Register, condition, name, who string) error {
	ended := tx.Table(string(sort)).Where(condition, name).Where("revoked_at IS NULL").Update("revoked_at", tx.Now)
	if ended.RowsAffected > 0 {
		tx.Audit(who, string(sort)+".revoke", name, "")
	}
	return ended.Error
}

// Authenticate returns the identity of a token that is in force.
func (s *Store) Authenticate(ctx context.Context, token string) (books.Identity, error) {
	identity, err := s.callers.Do(ctx, digest(token))
	if err == nil && identity.Name == "" {
		return identity, books.ErrNotFound
	}
	return identity, err
}

func readCallers(tx *store.Tx, hashes [][]byte) ([]books.Identity, error) {
	identities := make([]books.Identity, len(hashes))
	tx.Queue(func(rows pgx.Rows) error {
		var position int
		var identity books.Identity
		err := rows.Scan(&position, &identity.Name, &identity.Role, &identity.Gateways)
		if err == nil {
			identities[position-1] = identity
		}
		return err
	}, `SELECT ordinality, name, role, gateways FROM unnest($1::bytea[]) WITH ORDINALITY AS key (hash)
		JOIN tokens USING (hash) WHERE revoked_at IS NULL`, hashes)
	return identities, tx.Flush()
}

// User is a user of the console.
type User struct {
	ID int64
	books.Identity
	Hash string
}

// UserNamed returns the user who has the name now.
func (s *Store) UserNamed(ctx context.Context, name string) (User, error) {
	if !books.IsID(name) {
		return User{}, books.ErrNotFound
	}
	return s.userWhere(ctx, "name = ?", name)
}

// User returns a user who has not been revoked.
func (s *Store) User(ctx context.Context, id int64) (User, error) {
	return s.userWhere(ctx, "id = ?", id)
}

type userRow struct {
	ID         int64
	Name, Hash string
	Role       books.Role
	CreatedAt  time.Time
}

func (s *Store) userWhere(ctx context.Context, condition string, value any) (User, error) {
	row, err := store.First[userRow](s.db.On(ctx).Table("users").Where(condition, value).Where("revoked_at IS NULL"))
	return User{ID: row.ID, Identity: books.Identity{Name: row.Name, Role: row.Role, CreatedAt: row.CreatedAt}, Hash: row.Hash}, err
}
