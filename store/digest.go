package store

import (
	"crypto/sha256"
	"fmt"
	"io"
	"os"
)

// DigestOf returns the SHA-256 under which a source file is recorded.
func DigestOf(path string) (string, error) {
	file, err := os.Open(path)
	if err != nil {
		return "", err
	}
	defer file.Close()
	hash := sha256.New()
	_, err = io.Copy(hash, file)
	return fmt.Sprintf("%x", hash.Sum(nil)), err
}
