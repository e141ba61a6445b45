package store

import (
	"context"
	"crypto/aes"
	"crypto/cipher"
	"errors"
	"time"
)

// keyring encrypts with its first key, and decrypts with any. A label binds a secret to its row.
type keyring []cipher.AEAD

func newKeyring(keys [][]byte) (ring keyring, err error) {
	for _, key := range keys {
		block, err := aes.NewCipher(key)
		if err != nil {
			return nil, err
		}
		aead, err := cipher.NewGCMWithRandomNonce(block)
		if err != nil {
			return nil, err
		}
		ring = append(ring, aead)
	}
	return ring, nil
}

func (k keyring) seal(secret []byte, label string) bytea {
	return k[0].Seal(nil, nil, secret, []byte(label)) // This AEAD makes its own random nonce.
}

func (k keyring) open(sealed []byte, label string) ([]byte, error) {
	if sealed == nil {
		return nil, nil
	}
	for _, key := range k {
		if secret, err := key.Open(nil, nil, sealed, []byte(label)); err == nil {
			return secret, nil
		}
	}
	return nil, errors.New("neither secret_key nor one of old_secret_keys opens what is stored")
}

func sellerLabel(id string) string             { return "seller:" + id }
func credentialLabel(bank, name string) string { return "credential:" + bank + ":" + name }

// Credential returns one of a bank's stored credentials, or nil.
func (s *Store) Credential(ctx context.Context, bank, name string) ([]byte, error) {
	row, _, err := maybe[struct{ Sealed []byte }](s.on(ctx), `SELECT sealed FROM credentials WHERE bank = ? AND name = ?`, bank, name)
	if err != nil {
		return nil, err
	}
	return s.keys.open(row.Sealed, credentialLabel(bank, name))
}

// LeaseCredential takes the right to renew a credential, unless another holds it. It returns the lease's number.
func (s *Store) LeaseCredential(ctx context.Context, bank, name string, duration time.Duration) (int, bool, error) {
	t := s.on(ctx)
	return maybe[int](t, `INSERT INTO credentials (bank, name, lease_until) VALUES (?, ?, ?)
		ON CONFLICT (bank, name) DO UPDATE SET lease_until = excluded.lease_until, leases = credentials.leases + 1
		WHERE credentials.lease_until IS NULL OR credentials.lease_until <= ? RETURNING leases`, bank, name, t.now.Add(duration), t.now)
}

// ReturnCredential ends a lease, and stores the renewed credential unless that is nil. It stores it even if the lease
// has run out, since the bank has by then voided what was stored before.
func (s *Store) ReturnCredential(ctx context.Context, bank, name string, lease int, renewed []byte) error {
	var sealed bytea
	if renewed != nil {
		sealed = s.keys.seal(renewed, credentialLabel(bank, name))
	}
	_, err := s.on(ctx).exec(`UPDATE credentials SET sealed = coalesce(?, sealed), lease_until = CASE WHEN leases <> ? THEN lease_until END
		WHERE bank = ? AND name = ?`, sealed, lease, bank, name)
	return err
}

// Reseal encrypts every stored secret anew with the present key, and returns how many there are.
func (s *Store) Reseal(ctx context.Context, who string) (count int, err error) {
	err = s.transact(ctx, func(t *tx) error {
		type secret struct {
			Bank, Name string
			Sealed     []byte
		}
		accounts, err := all[secret](t, `SELECT id AS name, account_sealed AS sealed FROM sellers ORDER BY id`+forChange)
		if err != nil {
			return err
		}
		credentials, err := all[secret](t, `SELECT bank, name, sealed FROM credentials WHERE sealed IS NOT NULL FOR UPDATE`)
		if err != nil {
			return err
		}
		reseal := func(sealed []byte, label, statement string, key ...any) {
			var plain []byte
			if err == nil {
				plain, err = s.keys.open(sealed, label)
			}
			if err == nil {
				_, err = t.exec(statement, append([]any{s.keys.seal(plain, label)}, key...)...)
			}
		}
		for _, a := range accounts {
			reseal(a.Sealed, sellerLabel(a.Name), `UPDATE sellers SET account_sealed = ? WHERE id = ?`, a.Name)
		}
		for _, c := range credentials {
			reseal(c.Sealed, credentialLabel(c.Bank, c.Name), `UPDATE credentials SET sealed = ? WHERE bank = ? AND name = ?`, c.Bank, c.Name)
		}
		count = len(accounts) + len(credentials)
		t.audit(who, "secret_key.rotate", "", "")
		return err
	})
	return count, err
}
