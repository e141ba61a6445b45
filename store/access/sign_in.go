package access

import (
	"context"
	"time"

	"github.com/tieout/tieout/store"
)

// CountSignIn counts an attempt against a name or an address, and returns the count within the window.
func (s *Store) CountSignIn(ctx context.Context, key string, window time.Duration) (int, error) {
	tx := s.db.On(ctx)
	if _, err := tx.Exec(`DELETE FROM sign_in_attempts WHERE expires_at <= ?`, tx.Now); err != nil {
		return 0, err
	}
	return store.One[int](tx, `INSERT INTO sign_in_attempts (hash, attempts, expires_at) VALUES (?, 1, ?)
		ON CONFLICT (hash) DO UPDATE SET attempts = sign_in_attempts.attempts + 1 RETURNING attempts`, digest(key), tx.Now.Add(window))
}

// UncountSignIn takes back an attempt that succeeded.
func (s *Store) UncountSignIn(ctx context.Context, key string) error {
	_, err := s.db.On(ctx).Exec(`UPDATE sign_in_attempts SET attempts = attempts - 1 WHERE hash = ?`, digest(key))
	return err
}

type sessionRow struct {
	Hash      []byte `gorm:"primaryKey"`
	Data      []byte
	ExpiresAt time.Time
}

var sessions = store.NewTable[sessionRow]("sessions")

// Session returns the data of a session that has not expired.
func (s *Store) Session(ctx context.Context, token string) ([]byte, bool, error) {
	session, found, err := store.Optional(sessions.First(sessions.In(s.db.On(ctx)).Where("hash = ? AND expires_at > now()", digest(token))))
	return session.Data, found, err
}

// SaveSession stores a session, and drops those that have expired.
func (s *Store) SaveSession(ctx context.Context, token string, data []byte, expiry time.Time) error {
	tx := s.db.On(ctx)
	sessions.Update.Add(tx, sessionRow{Hash: digest(token), Data: data, ExpiresAt: expiry})
	return sessions.In(tx).Where("expires_at <= now()").Delete(&sessionRow{}).Error
}

// DeleteSession ends a session.
func (s *Store) DeleteSession(ctx context.Context, token string) error {
	return sessions.In(s.db.On(ctx)).Where("hash = ?", digest(token)).Delete(&sessionRow{}).Error
}
