package access

import (
	"context"
	"slices"
	"time"

	"github.com/tieout/tieout/store"
)

// secret is a seller's account, which has no bank, or a bank's credential.
type secret struct {
	Bank, Name string
	Sealed     []byte
}

func (s secret) label() string {
	if s.Bank == "" {
		return store.SellerLabel(s.Name)
	}
	return credentialLabel(s.Bank, s.Name)
}

// Credential returns one of a bank's stored credentials, or nil.
func (s *Store) Credential(ctx context.Context, bank, name string) ([]byte, error) {
	row, _, err := store.Optional(store.First[secret](s.db.On(ctx).Table("credentials").Where("bank = ? AND name = ?", bank, name)))
	if err != nil {
		return nil, err
	}
	return s.db.Keys.Open(row.Sealed, credentialLabel(bank, name))
}

func credentialLabel(bank, name string) string { return "credential:" + bank + ":" + name }

// LeaseCredential takes the right to renew a credential, unless another holds it. It returns the lease's number.
func (s *Store) LeaseCredential(ctx context.Context, bank, name string, duration time.Duration) (int, bool, error) {
	tx := s.db.On(ctx)
	return store.Optional(store.One[int](tx, `INSERT INTO credentials (bank, name, lease_until) VALUES (?, ?, ?)
		ON CONFLICT (bank, name) DO UPDATE SET lease_until = excluded.lease_until, leases = credentials.leases + 1
		WHERE credentials.lease_until IS NULL OR credentials.lease_until <= ? RETURNING leases`, bank, name, tx.Now.Add(duration), tx.Now))
}

// ReturnCredential ends a lease, and stores the renewed credential unless that is nil. It stores it even if the lease
// has run out, since the bank has by then voided what was stored before.
func (s *Store) ReturnCredential(ctx context.Context, bank, name string, lease int, renewed []byte) error {
	var sealed store.Bytes
	if renewed != nil {
		sealed = s.db.Keys.Seal(renewed, credentialLabel(bank, name))
	}
	_, err := s.db.On(ctx).Exec(`UPDATE credentials SET sealed = coalesce(?, sealed), lease_until = CASE WHEN leases <> ? THEN lease_until END
		WHERE bank = ? AND name = ?`, sealed, lease, bank, name)
	return err
}

const (
	selectAccounts = `SELECT '' AS bank, id AS name, account_sealed AS sealed FROM sellers`
	selectBankKeys = `SELECT bank, name, sealed FROM credentials WHERE sealed IS NOT NULL`
)

// Reseal encrypts every stored secret anew with the present key, and returns how many there are.
func (s *Store) Reseal(ctx context.Context, who string) (int, error) {
	return store.Change(ctx, s.db, func(tx *store.Tx) (int, error) {
		accounts, err := store.All[secret](tx, selectAccounts+` ORDER BY id FOR NO KEY UPDATE`)
		if err != nil {
			return 0, err
		}
		credentials, err := store.All[secret](tx, selectBankKeys+` FOR UPDATE`)
		if err != nil {
			return 0, err
		}
		for _, row := range slices.Concat(accounts, credentials) {
			if err := s.reseal(tx, row); err != nil {
				return 0, err
			}
		}
		tx.Audit(who, "secret_key.rotate", "", "")
		return len(accounts) + len(credentials), nil
	})
}

func (s *Store) reseal(tx *store.Tx, row secret) error {
	plain, err := s.db.Keys.Open(row.Sealed, row.label())
	if err != nil {
		return err
	}
	sealed := store.Bytes(s.db.Keys.Seal(plain, row.label()))
	if row.Bank == "" {
		return tx.Table("sellers").Where("id = ?", row.Name).Update("account_sealed", sealed).Error
	}
	return tx.Table("credentials").Where("bank = ? AND name = ?", row.Bank, row.Name).Update("sealed", sealed).Error
}

// SealedSecrets counts the stored secrets by the key that opens them.
type SealedSecrets struct{ ByPresentKey, ByOldKey, ByNoKey int }

// TrySecrets tries the keys on every stored secret.
func (s *Store) TrySecrets(ctx context.Context) (found SealedSecrets, err error) {
	opens := func(keys store.Keyring, row secret) bool {
		_, err := keys.Open(row.Sealed, row.label())
		return err == nil
	}
	err = store.Each(s.db.On(ctx), func(row secret) error {
		switch {
		case opens(s.db.Keys[:min(len(s.db.Keys), 1)], row):
			found.ByPresentKey++
		case opens(s.db.Keys, row):
			found.ByOldKey++
		default:
			found.ByNoKey++
		}
		return nil
	}, selectAccounts+` UNION ALL `+selectBankKeys)
	return found, err
}
