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
func (s *Store) Server(ctx context.Context) (Server, error) {
	return one[Server](s.on(ctx), `
		SELECT current_setting('server_version_num')::int / 10000 AS major, current_setting('fsync')::boolean AS fsync,
			pg_is_in_recovery() AS standby, current_setting('synchronous_commit') AS synchronous_commit, clock_timestamp() AS clock`)
}

// CheckIdentity calls the function by which collection notices a restore, and without which it sends nothing.
func (s *Store) CheckIdentity(ctx context.Context) error {
	_, err := one[string](s.on(ctx), `SELECT database_identity()`)
	return err
}

// SealedSecrets counts the stored secrets by the key that opens them.
type SealedSecrets struct{ ByPresentKey, ByOldKey, ByNoKey int }

// TrySecrets tries the keys on every stored secret.
func (s *Store) TrySecrets(ctx context.Context) (found SealedSecrets, err error) {
	type secret struct {
		Bank, Name string
		Sealed     []byte
	}
	present := s.keys[:min(len(s.keys), 1)]
	err = each(s.on(ctx), func(row secret) error {
		label := sellerLabel(row.Name)
		if row.Bank != "" {
			label = credentialLabel(row.Bank, row.Name)
		}
		if _, err := present.open(row.Sealed, label); err == nil {
			found.ByPresentKey++
		} else if _, err := s.keys.open(row.Sealed, label); err == nil {
			found.ByOldKey++
		} else {
			found.ByNoKey++
		}
		return nil
	}, `SELECT '' AS bank, id AS name, account_sealed AS sealed FROM sellers
		UNION ALL SELECT bank, name, sealed FROM credentials WHERE sealed IS NOT NULL`)
	return found, err
}
