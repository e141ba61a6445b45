package store

import (
	"context"
	"crypto/rand"
	"crypto/sha256"
	"time"

	"github.com/tieout/tieout/internal/books"
)

// digest is what is stored in place of a token. Tokens are long and random, so a fast hash is enough.
func digest(token string) bytea {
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
	return s.transact(ctx, func(t *tx) error {
		added, err := t.exec(`INSERT INTO `+string(sort)+` (name, role, hash, created_at) VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING`,
			identity.Name, identity.Role, hash, t.now)
		if err == nil && added == 0 {
			return books.Conflict("name", "%q is in use: revoke it first, or choose another", identity.Name)
		}
		t.audit(who, string(sort)+".add", identity.Name, string(identity.Role))
		return err
	})
}

// Identities lists the tokens or the users, revoked ones too.
func (s *Store) Identities(ctx context.Context, sort Register) ([]books.Identity, error) {
	return all[books.Identity](s.on(ctx), `SELECT name, role, created_at, revoked_at FROM `+string(sort)+` ORDER BY name, created_at`)
}

// Revoke ends a token or a user at once, and with a user the token of that name. seen is the identity's version, or zero.
func (s *Store) Revoke(ctx context.Context, sort Register, name string, seen int64, who string) error {
	return s.transact(ctx, func(t *tx) error {
		identity, err := one[books.Identity](t, `SELECT name, created_at, revoked_at FROM `+string(sort)+` WHERE name = ?
			ORDER BY revoked_at DESC LIMIT 1 FOR UPDATE`, name)
		if err != nil {
			return err
		}
		if err := identity.CheckRevoke(seen); err != nil || identity.RevokedAt != nil {
			return err
		}
		t.write(`UPDATE `+string(sort)+` SET revoked_at = ? WHERE name = ? AND revoked_at IS NULL`, t.now, name)
		t.audit(who, string(sort)+".revoke", name, "")
		if sort == Tokens {
			return nil
		}
		tokens, err := all[string](t, `UPDATE tokens SET revoked_at = ? WHERE lower(name) = lower(?) AND revoked_at IS NULL RETURNING name`, t.now, name)
		for _, token := range tokens {
			t.audit(who, string(Tokens)+".revoke", token, "with the user of that name")
		}
		return err
	})
}

// Authenticate returns the identity of a token that is in force.
func (s *Store) Authenticate(ctx context.Context, token string) (books.Identity, error) {
	return one[books.Identity](s.on(ctx), `SELECT name, role FROM tokens WHERE hash = ? AND revoked_at IS NULL`, digest(token))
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
	return one[User](s.on(ctx), `SELECT * FROM users WHERE name = ? AND revoked_at IS NULL`, name)
}

// User returns a user who has not been revoked.
func (s *Store) User(ctx context.Context, id int64) (User, error) {
	return one[User](s.on(ctx), `SELECT * FROM users WHERE id = ? AND revoked_at IS NULL`, id)
}

// CountSignIn counts an attempt against a name or an address, and returns the count within the window.
func (s *Store) CountSignIn(ctx context.Context, key string, window time.Duration) (int, error) {
	t := s.on(ctx)
	t.write(`DELETE FROM sign_in_attempts WHERE expires_at <= ?`, t.now)
	return one[int](t, `INSERT INTO sign_in_attempts VALUES (?, 1, ?)
		ON CONFLICT (hash) DO UPDATE SET attempts = sign_in_attempts.attempts + 1 RETURNING attempts`, digest(key), t.now.Add(window))
}

// UncountSignIn takes back an attempt that succeeded.
func (s *Store) UncountSignIn(ctx context.Context, key string) error {
	_, err := s.on(ctx).exec(`UPDATE sign_in_attempts SET attempts = attempts - 1 WHERE hash = ?`, digest(key))
	return err
}

// Session returns the data of a session that has not expired.
func (s *Store) Session(ctx context.Context, token string) ([]byte, bool, error) {
	session, found, err := maybe[struct{ Data []byte }](s.on(ctx), `SELECT data FROM sessions WHERE hash = ? AND expires_at > now()`, digest(token))
	return session.Data, found, err
}

// SaveSession stores a session, and drops those that have expired.
func (s *Store) SaveSession(ctx context.Context, token string, data []byte, expiry time.Time) error {
	t := s.on(ctx)
	t.write(`DELETE FROM sessions WHERE expires_at <= now() AND hash <> ?`, digest(token))
	t.write(`INSERT INTO sessions VALUES (?, ?, ?) ON CONFLICT (hash) DO UPDATE SET data = excluded.data, expires_at = excluded.expires_at`,
		digest(token), bytea(data), expiry)
	return t.flush()
}

// DeleteSession ends a session.
func (s *Store) DeleteSession(ctx context.Context, token string) error {
	_, err := s.on(ctx).exec(`DELETE FROM sessions WHERE hash = ?`, digest(token))
	return err
}

func (t *tx) audit(who, action, subject, detail string) {
	t.write(`INSERT INTO audit_log (at, who, action, subject, detail) VALUES (?, ?, ?, ?, ?)`,
		t.now, who, action, books.Printable(subject), books.Printable(detail))
}

// Audit records something that a person did outside the database.
func (s *Store) Audit(ctx context.Context, who, action, subject string) error {
	t := s.on(ctx)
	t.audit(who, action, subject, "")
	return t.flush()
}

// AuditLog lists what people did, newest first.
func (s *Store) AuditLog(ctx context.Context, page Page) ([]books.AuditEntry, error) {
	return all[books.AuditEntry](s.on(ctx), `SELECT * FROM audit_log WHERE id < ? ORDER BY id DESC LIMIT ?`, page.before(), page.Limit)
}
