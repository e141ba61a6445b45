package store

import (
	"crypto/aes"
	"crypto/cipher"

	"github.com/tieout/tieout/internal/phrase"
)

// Keyring encrypts with its first key, and decrypts with any. A label binds a secret to its row.
type Keyring []cipher.AEAD

func newKeyring(keys [][]byte) (ring Keyring, err error) {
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

// Seal encrypts a secret.
func (k Keyring) Seal(secret []byte, label string) []byte {
	return k[0].Seal(nil, nil, secret, []byte(label)) // This AEAD makes its own random nonce.
}

// Open decrypts a secret. It gives nil for nil.
func (k Keyring) Open(sealed []byte, label string) ([]byte, error) {
	if sealed == nil {
		return nil, nil
	}
	for _, key := range k {
		if secret, err := key.Open(nil, nil, sealed, []byte(label)); err == nil {
			return secret, nil
		}
	}
	return nil, phrase.New("neither secret_key nor one of old_secret_keys opens what is stored")
}

// SellerLabel binds an account to its seller.
func SellerLabel(id string) string { return "seller:" + id }
